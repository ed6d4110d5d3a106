"""Each thing that a player can ask for: what it does, what a mistake would cost, its slots, and
its key, its button and its place in the menus.

They are in the order of a phone's buttons, the most used first.
"""

from functools import partial

from voicehost.core.hearing import Command
from voicehost.host.actions.clock import Clock
from voicehost.host.actions.delivery import Delivery
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.actions.sparks import Sparks
from voicehost.host.actions.stopping import Stopping
from voicehost.host.answers.floor import Floor
from voicehost.host.answers.replays import Replays
from voicehost.host.door import Door
from voicehost.host.erasing.asking import Erasing
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.deck_menu import DeckMenu
from voicehost.host.menus.explaining import Explainer
from voicehost.host.menus.question_menu import QuestionMenu
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.regulars.forgetting import Forgetting
from voicehost.host.requests.navigation import Navigation
from voicehost.host.requests.people import People
from voicehost.host.requests.request import (
    Aside,
    Cost,
    Entry,
    Errand,
    Move,
    Query,
    Request,
    Setting,
    Steering,
)
from voicehost.host.requests.setting_up import SettingUp
from voicehost.host.requests.situation import Situation

_TIMES = ("clock", "seconds", "longer")
_DELIVERY = (
    Command.LOUDER,
    Command.QUIETER,
    Command.FASTER,
    Command.SLOWER,
    Command.LESS_TALK,
    Command.MORE_TALK,
)


def _always(now: Situation) -> bool:
    return True


def _says(key: str) -> Query:
    return Query(partial(Reports.say, key=key))


REQUESTS: dict[str, Request] = {
    Command.REPEAT: Steering(Navigation.repeat, slots=("about",), key="0", offered=_always),
    Command.PAUSE: Steering(
        Navigation.pause, key="*", offered=lambda now: now.playing and not now.paused
    ),
    Command.RESUME: Steering(Navigation.resume, offered=lambda now: now.playing and now.in_menu),
    Command.MORE_TIME: Setting(
        Clock.more_time,
        slots=("seconds",),
        key="+",
        offered=lambda now: now.on_the_clock or now.allows(Command.MORE_TIME),
    ),
    Command.OBJECTION: Move(
        partial(Gameplay.interrupt, command=Command.OBJECTION),
        offered=lambda now: now.allows(Command.OBJECTION),
        menu=Entry("menu", 3, lambda now: Command.OBJECTION in now.interruptions),
    ),
    Command.SPARK: Move(
        Sparks.offer,
        offered=lambda now: now.in_play and now.inventing,
        menu=Entry("help", 8, lambda now: now.inventing),
    ),
    Command.PASS: Move(
        Floor.pass_turn,
        Cost.SETBACK,
        offered=lambda now: now.in_play and now.answering,
        menu=Entry("cards", 7, lambda now: now.answering),
    ),
    Command.SKIP: Steering(
        Navigation.skip,
        Cost.GRAVE,
        key="-",
        offered=lambda now: now.allows(Command.SKIP) or now.in_finale,
        menu=Entry(
            "cards",
            2,
            lambda now: now.has_card,
            does=partial(Gameplay.interrupt, command=Command.SKIP),
        ),
    ),
    Command.UNDO: Steering(
        Navigation.go_back, Cost.GRAVE, key=".", offered=lambda now: now.can_undo or now.in_menu
    ),
    Command.CARRY_ON: Errand(
        People.carry_on,
        Cost.GRAVE,
        offered=lambda now: now.in_play and now.voting,
        menu=Entry("players", 7, lambda now: now.voting),
    ),
    Command.SCORES: Query(Reports.scores, offered=lambda now: now.has_game),
    Command.WHOSE_TURN: Query(Reports.whose_turn, offered=lambda now: now.playing),
    Command.TIME_LEFT: Query(
        Reports.time_left, offered=lambda now: now.on_the_clock or now.time_limited
    ),
    Command.HELP: Query(Explainer.say_help, key="9", offered=_always),
    Command.RECAP: Query(Reports.recap, offered=lambda now: now.has_game, menu=Entry("help", 6)),
    Command.EXPLAIN: Steering(
        Explainer.explain,
        slots=("about", "game", "variant"),
        offered=_always,
        menu=Entry("help", 5, does=Explainer.menu),
    ),
    Command.RULES: Query(Reports.rules, slots=("game",), offered=_always, menu=Entry("help", 1)),
    Command.NEVER_AGAIN: Move(
        Moves.ban,
        Cost.GRAVE,
        offered=lambda now: now.allows(Command.SKIP),
        menu=Entry("cards", 3, lambda now: now.has_card),
    ),
    Command.PLAYERS: Errand(
        People.change,
        slots=("about", "beside", "other_side", "number"),
        offered=_always,
        menu=Entry("menu", 1),
    ),
    Command.ADDRESS: Query(Door.say_address, offered=_always, menu=Entry("help", 3)),
    Command.HANDS: Aside(
        partial(Secrecy.keep, way="hands"),
        offered=lambda now: not now.in_hands,
        menu=Entry("menu", 7, lambda now: not now.in_hands),
    ),
    Command.DEVICES: Aside(
        partial(Secrecy.keep, way="devices"),
        offered=lambda now: now.in_hands,
        menu=Entry("menu", 7, lambda now: now.in_hands),
    ),
    **{
        each: Aside(
            partial(Delivery.adjust, command=each),
            offered=_always,
            menu=Entry("voice", place, stays=True),
        )
        for place, each in enumerate(_DELIVERY, 1)
    },
    Command.MENU: Steering(Navigation.open_menu, offered=_always),
    Command.END_GAME: Steering(
        Stopping.ask_to_end,
        offered=lambda now: now.playing,
        menu=Entry("stop", 2, lambda now: now.playing, does=Stopping.end_if_sure),
    ),
    Command.TIME_LIMIT: Errand(
        SettingUp.limit_time,
        Cost.SETBACK,
        slots=("seconds",),
        offered=lambda now: now.has_board,
        menu=Entry("stop", 7),
    ),
    Command.NO_REPLAYS: Aside(
        partial(Replays.switch, on=False),
        offered=lambda now: now.answers_aloud and now.replays,
        menu=Entry("voice", 7, lambda now: now.replays, label="entry-replays-off"),
    ),
    Command.REPLAYS: Aside(
        partial(Replays.switch, on=True),
        Cost.GRAVE,
        menu=Entry("voice", 7, lambda now: not now.replays, label="entry-replays-on"),
    ),
    Command.FORGET_ME: Errand(
        Forgetting.forget_person,
        slots=("names",),
        offered=_always,
        menu=Entry("stop", 6, label="entry-forget-one"),
    ),
    Command.READY: Steering(Navigation.ready),
    Command.WRONG: Steering(Navigation.go_back, Cost.NONE, slots=("about",)),
    Command.NEITHER: Steering(Navigation.refuse_neither),
    Command.SOUND_CHECK: Aside(Reports.sound, slots=("about",)),
    Command.TEAMS: Query(Reports.teams, menu=Entry("help", 7, lambda now: now.teams)),
    Command.FORGET_US: Errand(Erasing.forget_table, menu=Entry("stop", 4)),
    Command.ERASE_EVERYTHING: Errand(Erasing.erase_everything, menu=Entry("stop", 5)),
    Command.WAIT: Steering(Navigation.wait),
    Command.MORE_CHOICES: Steering(Navigation.more_choices),
    Command.LESS_TIME: Setting(Clock.less_time, Cost.SETBACK, slots=("seconds",)),
    Command.TIMER: Errand(
        Clock.change,
        Cost.SETBACK,
        slots=("seconds", "length"),
        menu=Entry("menu", 4, lambda now: now.timed),
    ),
    Command.TIMER_OFF: Setting(partial(Clock.set_to, seconds=None), Cost.SETBACK),
    Command.TIMER_ON: Setting(Clock.turn_on, Cost.SETBACK, slots=("seconds",)),
    Command.SET_UP: Errand(
        SettingUp.set_up,
        Cost.SETBACK,
        slots=("names", "number", "game", "length", "deck", "variant", *_TIMES),
    ),
    Command.REMATCH: Errand(SettingUp.rematch, Cost.SETBACK),
    Command.SAVE_GAME: Move(
        Stopping.save_game, Cost.GRAVE, menu=Entry("stop", 1, lambda now: now.playing)
    ),
    Command.GOODBYE: Errand(Stopping.say_goodbye, Cost.GRAVE),
    Command.JOIN: Errand(
        People.join,
        Cost.GRAVE,
        slots=("names", "beside", "other_side"),
        menu=Entry("players", 2, label="entry-add-player", does=SeatMenu.add),
    ),
    Command.LEAVE: Errand(
        People.leave,
        Cost.GRAVE,
        slots=("names", "about"),
        menu=Entry("players", 4, lambda now: now.seats > 1),
    ),
    Command.AWAY: Errand(
        People.step_away,
        Cost.GRAVE,
        slots=("names",),
        menu=Entry("players", 3, lambda now: now.present, label="entry-step-away"),
    ),
    Command.BACK: Errand(
        People.come_back,
        Cost.SETBACK,
        slots=("names",),
        menu=Entry("players", 1, lambda now: now.someone_away, label="entry-come-back"),
    ),
    Command.NAME: Errand(
        SettingUp.introduce,
        Cost.SETBACK,
        slots=("names", "beside", "about"),
        menu=Entry(
            "players", 5, lambda now: now.seats, label="entry-name-player", does=SeatMenu.name_one
        ),
    ),
    Command.WHO_PLAYS: Query(Reports.who_plays),
    Command.ADULT_CARDS: Errand(
        partial(DeckMenu.set_rating, rating="adult"),
        menu=Entry("cards", 5, lambda now: not now.adult),
    ),
    Command.FAMILY_CARDS: Errand(
        partial(DeckMenu.set_rating, rating="family"), menu=Entry("cards", 5, lambda now: now.adult)
    ),
    Command.READ_ALOUD: Errand(
        Secrecy.read_card,
        menu=Entry("cards", 1, lambda now: now.private, does=Secrecy.make_card_public),
    ),
    Command.ADD_QUESTION: Errand(QuestionMenu.add, slots=("text",), menu=Entry("our-questions", 1)),
    Command.KEEP_QUESTION: Errand(
        QuestionMenu.keep, menu=Entry("our-questions", 4, lambda now: now.has_invented)
    ),
    Command.HOW_TO_ADD: Query(QuestionMenu.say_how_to_add, menu=Entry("our-questions", 3)),
    Command.CLOSE_DOOR: Aside(Door.close, Cost.SETBACK, menu=Entry("door", 1)),
    Command.OPEN_DOOR: Aside(Door.open, Cost.GRAVE, menu=Entry("door", 2)),
    Command.ABOUT_HOST: _says("about-host"),
    Command.ABOUT_MEMORY: _says("about-memory"),
    Command.ABOUT_LANGUAGE: _says("about-language"),
    Command.ABOUT_VOLUME: Query(Delivery.say_volume),
    Command.ABOUT_WAKE: _says("about-wake"),
}
KEYS = {request.key: Command(name) for name, request in REQUESTS.items() if request.key}
