"""Each thing that a player can ask for: what it does, what a mistake would cost, its slots, and
its key, its button and its place in the menus.

They are in the order of a phone's buttons, the most used first.
"""

from functools import partial

from voicehost.core.hearing import Command, Intent
from voicehost.core.lines import line
from voicehost.host import sparks
from voicehost.host.actions import clock, moves, status
from voicehost.host.answers import floor
from voicehost.host.dialogue.audibility import sound_check
from voicehost.host.erasing import asking as erasing
from voicehost.host.evening import Evening
from voicehost.host.menus import game_menu, question_menu, seat_menu
from voicehost.host.menus.dialogs import Dialog
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.regulars.forgetting import forget_person
from voicehost.host.requests import people, setting_up, steering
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


def _always(evening: Evening) -> bool:
    return True


def _paused(evening: Evening) -> bool:
    return evening.ask.kind == "paused"


def _in_play(evening: Evening) -> bool:
    return steering.in_game(evening) and evening.game_ask is not None


def _interrupts(command: Command, evening: Evening) -> bool:
    return evening.playing is not None and command in evening.playing.game.interruptions()


def _allowed(command: Command, evening: Evening) -> bool:
    return _in_play(evening) and _interrupts(command, evening)


def _card_in_play(evening: Evening) -> bool:
    return evening.playing is not None and evening.playing.game.card is not None


def _someone_is_away(evening: Evening) -> bool:
    return any(seat.status == "away" for seat in evening.seating.seats)


def _timed(evening: Evening) -> bool:
    return _in_play(evening) and evening.countdown is not None


def _voting(evening: Evening) -> bool:
    return bool(evening.game_ask and evening.game_ask.each)


def _carry_on(evening: Evening) -> Dialog[bool]:
    return seat_menu.carry_on(evening) if _voting(evening) else evening.menu("players")


def _add_question(evening: Evening, text: str) -> Dialog[bool]:
    return question_menu.add_question(evening, text)


def _says(key: str) -> Query:
    return Query(lambda evening: evening.out.say(line(key)))


REQUESTS: dict[str, Request] = {
    Command.REPEAT: Steering(steering.repeat, slots=("about",), key="0", offered=_always),
    Command.PAUSE: Steering(
        steering.pause, key="*", offered=lambda e: e.playing and not _paused(e)
    ),
    Command.RESUME: Steering(
        steering.resume, offered=lambda e: e.playing and e.dialogs and not _paused(e)
    ),
    Command.MORE_TIME: Setting(
        clock.more_time,
        slots=("seconds",),
        key="+",
        offered=lambda e: _timed(e) or _allowed(Command.MORE_TIME, e),
    ),
    Command.OBJECTION: Move(
        partial(moves.interrupt, command=Command.OBJECTION),
        offered=partial(_allowed, Command.OBJECTION),
        menu=Entry("menu", 3, partial(_interrupts, Command.OBJECTION)),
    ),
    Command.SPARK: Move(
        sparks.offer,
        offered=lambda e: _in_play(e) and sparks.is_wanted(e),
        menu=Entry("help", 8, sparks.is_wanted),
    ),
    Command.PASS: Move(
        floor.pass_turn,
        Cost.SETBACK,
        offered=lambda e: _in_play(e) and floor.called_on(e),
        menu=Entry("cards", 7, floor.called_on),
    ),
    Command.SKIP: Steering(
        steering.skip,
        Cost.GRAVE,
        key="-",
        offered=lambda e: _allowed(Command.SKIP, e) or e.archive.memory.finale,
        menu=Entry("cards", 2, _card_in_play, does=partial(moves.interrupt, command=Command.SKIP)),
    ),
    Command.UNDO: Steering(
        steering.go_back,
        Cost.GRAVE,
        key=".",
        offered=lambda e: (e.playing and e.playing.history) or (e.dialogs and not _paused(e)),
    ),
    Command.CARRY_ON: Errand(
        _carry_on,
        Cost.GRAVE,
        offered=lambda e: _in_play(e) and _voting(e),
        menu=Entry("players", 7, _voting),
    ),
    Command.SCORES: Query(lambda e: e.out.say(*status.scores(e.table)), offered=lambda e: e.table),
    Command.WHOSE_TURN: Query(
        lambda e: e.out.say(*status.whose_turn(e.table)), offered=lambda e: e.playing
    ),
    Command.TIME_LEFT: Query(lambda e: e.out.say(status.time_left(e.countdown)), offered=_timed),
    Command.HELP: Query(steering.say_help, key="9", offered=_always),
    Command.RECAP: Query(game_menu.say_recap, offered=lambda e: e.table, menu=Entry("help", 6)),
    Command.EXPLAIN: Steering(
        steering.explain,
        slots=("about", "game", "variant"),
        offered=_always,
        menu=Entry("help", 5, does=game_menu.explain),
    ),
    Command.RULES: Query(
        game_menu.say_rules, slots=("game",), offered=_always, menu=Entry("help", 1)
    ),
    Command.NEVER_AGAIN: Move(
        moves.never_again,
        Cost.GRAVE,
        offered=partial(_allowed, Command.SKIP),
        menu=Entry("cards", 3, _card_in_play),
    ),
    Command.PLAYERS: Errand(
        people.change,
        slots=("about", "beside", "other_side", "number"),
        offered=_always,
        menu=Entry("menu", 1),
    ),
    Command.ADDRESS: Query(game_menu.say_address, offered=_always, menu=Entry("help", 3)),
    Command.HANDS: Aside(
        partial(moves.keep_secrets, way="hands"),
        offered=lambda e: not e.in_hands,
        menu=Entry("menu", 7, lambda e: not e.in_hands),
    ),
    Command.DEVICES: Aside(
        partial(moves.keep_secrets, way="devices"),
        offered=lambda e: e.in_hands,
        menu=Entry("menu", 7, lambda e: e.in_hands),
    ),
    **{
        each: Aside(
            partial(game_menu.adjust_voice, command=each),
            offered=_always,
            menu=Entry("voice", place, stays=True),
        )
        for place, each in enumerate(game_menu.VOICE_COMMANDS, 1)
    },
    Command.MENU: Steering(steering.open_menu, offered=_always),
    Command.END_GAME: Steering(
        steering.end_game,
        offered=lambda e: e.playing,
        menu=Entry("stop", 2, lambda e: e.playing, does=game_menu.end_game),
    ),
    Command.NO_REPLAYS: Aside(
        lambda e: e.replays.switch(on=False),
        offered=lambda e: e.playing and e.playing.game.spec.answers_aloud and e.replays.wanted,
        menu=Entry(
            "voice", 7, lambda e: not e.archive.memory.no_replays, label="entry-replays-off"
        ),
    ),
    Command.FORGET_ME: Errand(
        lambda e, names: forget_person(e, *names[:1]),
        slots=("names",),
        offered=_always,
        menu=Entry("stop", 6, label="entry-forget-one"),
    ),
    Command.READY: Steering(steering.ready),
    Command.WRONG: Steering(steering.go_back, Cost.NONE, slots=("about",)),
    Command.NEITHER: Steering(steering.refuse_neither),
    Command.SOUND_CHECK: Aside(lambda e, about: e.out.say(*sound_check(about)), slots=("about",)),
    Command.TEAMS: Query(game_menu.say_teams, menu=Entry("help", 7, lambda e: e.seating.teams)),
    Command.FORGET_US: Errand(erasing.forget_table, menu=Entry("stop", 4)),
    Command.WAIT: Steering(steering.wait),
    Command.MORE_CHOICES: Steering(steering.more_choices),
    Command.LESS_TIME: Setting(clock.less_time, Cost.SETBACK, slots=("seconds",)),
    Command.TIMER: Errand(
        clock.change,
        Cost.SETBACK,
        slots=("seconds", "length"),
        menu=Entry("menu", 4, lambda e: e.playing and e.playing.game.spec.timed),
    ),
    Command.TIMER_OFF: Setting(partial(clock.set_to, seconds=None), Cost.SETBACK),
    Command.TIMER_ON: Setting(clock.turn_on, Cost.SETBACK, slots=("seconds",)),
    Command.SET_UP: Errand(
        setting_up.set_up,
        Cost.SETBACK,
        slots=(
            "names",
            "number",
            "game",
            "length",
            "deck",
            "variant",
            "clock",
            "seconds",
            "longer",
        ),
    ),
    Command.REMATCH: Errand(setting_up.rematch, Cost.SETBACK),
    Command.SAVE_GAME: Move(
        setting_up.save_game, Cost.GRAVE, menu=Entry("stop", 1, lambda e: e.playing)
    ),
    Command.GOODBYE: Errand(setting_up.say_goodbye, Cost.GRAVE),
    Command.JOIN: Errand(
        people.join,
        Cost.GRAVE,
        slots=("names", "beside", "other_side"),
        menu=Entry("players", 2, label="entry-add-player", does=seat_menu.add),
    ),
    Command.LEAVE: Errand(
        people.leave,
        Cost.GRAVE,
        slots=("names",),
        menu=Entry("players", 4, lambda e: e.seating.seats[1:]),
    ),
    Command.AWAY: Errand(
        people.step_away,
        Cost.GRAVE,
        slots=("names",),
        menu=Entry("players", 3, lambda e: e.seating.present, label="entry-step-away"),
    ),
    Command.BACK: Errand(
        people.come_back,
        Cost.SETBACK,
        slots=("names",),
        menu=Entry("players", 1, _someone_is_away, label="entry-come-back"),
    ),
    Command.NAME: Errand(
        setting_up.introduce,
        Cost.SETBACK,
        slots=("names", "beside", "about"),
        menu=Entry(
            "players",
            5,
            lambda e: e.seating.seats,
            label="entry-name-player",
            does=seat_menu.name_one,
        ),
    ),
    Command.WHO_PLAYS: Query(people.say_who_plays),
    Command.ADULT_CARDS: Errand(
        partial(game_menu.set_rating, rating="adult"),
        menu=Entry("cards", 5, lambda e: e.dealer.rating != "adult"),
    ),
    Command.FAMILY_CARDS: Errand(
        partial(game_menu.set_rating, rating="family"),
        menu=Entry("cards", 5, lambda e: e.dealer.rating == "adult"),
    ),
    Command.READ_ALOUD: Errand(
        game_menu.read_aloud,
        menu=Entry(
            "cards", 1, lambda e: e.game_ask and e.game_ask.private, does=moves.read_card_aloud
        ),
    ),
    Command.ADD_QUESTION: Errand(_add_question, slots=("text",), menu=Entry("our-questions", 1)),
    Command.KEEP_QUESTION: Errand(
        question_menu.keep_question,
        menu=Entry("our-questions", 4, lambda e: e.last_invented is not None),
    ),
    Command.HOW_TO_ADD: Query(question_menu.say_how_to_add, menu=Entry("our-questions", 3)),
    Command.CLOSE_DOOR: Aside(game_menu.close_door, Cost.SETBACK, menu=Entry("door", 1)),
    Command.OPEN_DOOR: Aside(game_menu.open_door, Cost.GRAVE, menu=Entry("door", 2)),
    Command.ABOUT_HOST: _says("about-host"),
    Command.ABOUT_MEMORY: _says("about-memory"),
    Command.ABOUT_LANGUAGE: _says("about-language"),
    Command.ABOUT_VOLUME: Query(game_menu.say_volume),
    Command.ABOUT_WAKE: _says("about-wake"),
}
KEYS = {request.key: Command(name) for name, request in REQUESTS.items() if request.key}


def carry_out(intent: Intent, evening: Evening, prompter: Prompter) -> None:
    REQUESTS[intent.name].carry_out(intent, evening, prompter)


def offered(evening: Evening) -> list[Command]:
    return [Command(name) for name, request in REQUESTS.items() if request.offered(evening)]
