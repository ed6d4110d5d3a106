"""The state of one evening: who is seated, the game in play, and any dialog on top of it."""

from collections.abc import Callable
from copy import deepcopy

from voicehost.core.ask import Ask
from voicehost.core.countdown import Countdown
from voicehost.core.game import Question
from voicehost.core.hearing import Intent
from voicehost.core.seats import Seating
from voicehost.core.table import Table
from voicehost.decks.own import OwnDeck
from voicehost.games import AnyGame
from voicehost.host.actions.clock import Clock
from voicehost.host.actions.delivery import Delivery
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.actions.sparks import Sparks
from voicehost.host.actions.starting import Starter
from voicehost.host.actions.stock import Stock
from voicehost.host.actions.stopping import Stopping
from voicehost.host.agenda import Agenda
from voicehost.host.answers.replays import Replays
from voicehost.host.answers.typed import TypedAnswers
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.dealer import Dealer, LoadCards
from voicehost.host.door import Door
from voicehost.host.equipment import Equipment
from voicehost.host.erasing.asking import Erasing
from voicehost.host.erasing.eraser import Eraser
from voicehost.host.gameplay import Gameplay
from voicehost.host.inputs import Sender
from voicehost.host.menus.deck_menu import DeckMenu
from voicehost.host.menus.dialogs import Dialog, Take
from voicehost.host.menus.explaining import Explainer
from voicehost.host.menus.question_menu import QuestionMenu
from voicehost.host.menus.saved_games import SavedGames
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.menus.short_handed import ShortHanded
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Tune
from voicehost.host.output.wording import Wording
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.rehearsal import Rehearsal
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.requests.navigation import Navigation
from voicehost.host.seats.handsets import Handsets
from voicehost.host.seats.names import Names
from voicehost.host.seats.roster import Roster
from voicehost.host.setup import Setup
from voicehost.language.script import Script


class Evening:
    def __init__(
        self,
        setup: Setup,
        archive: Archive,
        load_cards: LoadCards,
        own_deck: OwnDeck | None,
        menu: Callable[[str], Dialog[bool]],
        carry_out: Callable[[Intent], None],
    ) -> None:
        """`menu` is handed in, as menus are made of requests that themselves open menus."""
        self.setup, self.archive, self.own_deck = setup, archive, own_deck
        plan = self.plan = deepcopy(setup.plan)
        self.menu, self.carry_out = menu, carry_out
        dealer = self.dealer = Dealer(load_cards, archive, setup.seed, setup.rating)
        dealer.use(setup.decks)
        script = Script(setup.language, wake=setup.wake)
        pronounce = {name.casefold(): sound for name, sound in setup.pronounce.items()}
        self.wording = Wording(
            script, lambda: self.seating, archive, pronounce, setup.seed, lambda: self.in_hands
        )
        out = self.out = Announcer(self.wording)
        regulars = self.regulars = Regulars(archive, Names(script).alike, setup.today)
        replays = self.replays = Replays(setup.ears, archive, out)
        play = self.play = Gameplay(archive, out, dealer, regulars, replays)
        equipment = self.equipment = Equipment(setup, plan, play, Handsets(archive))
        agenda = self.agenda = Agenda(play, out, equipment, archive)
        dialogs = self.dialogs = agenda.dialogs
        roster = self.roster = Roster(play, agenda, out, archive, equipment.phones)
        stock = self.stock = Stock(play, out, own_deck)
        prompter = self.prompter = Prompter(play, agenda, out, equipment, stock)
        self.rehearsal = Rehearsal(play, agenda, out, prompter, archive)
        self.typed_answers = TypedAnswers()
        self.door = Door(play, out, equipment, archive)
        self.delivery = Delivery(out, archive, Tune(setup.rate, setup.volume), setup.speakers)
        self.clock = Clock(play, dialogs, out, plan, setup.plan.timer)
        self.moves = Moves(play, out, archive)
        self.reports = Reports(play, out, plan)
        self.secrecy = Secrecy(play, agenda, out, equipment, plan)
        self.sparks = Sparks(play, agenda, out, archive)
        self.starter = Starter(play, dialogs, out, equipment, roster, regulars, plan)
        self.stopping = Stopping(play, agenda, out, roster, archive)
        eraser = Eraser(play, out, archive, replays, self.stopping, self.delivery)
        self.erasing = Erasing(play, agenda, out, equipment, archive, regulars, eraser.carry_out)
        self.saved_games = SavedGames(play, agenda, out, roster, archive, self.erasing, setup)
        self.short_handed = ShortHanded(
            play, dialogs, self.moves, self.starter, self.stopping, menu
        )
        self.seat_menu = SeatMenu(play, out, equipment, roster)
        self.deck_menu = DeckMenu(play, out, stock)
        self.questions = QuestionMenu(play, out, equipment, stock)
        self.explainer = Explainer(play, agenda, out, prompter)
        self.navigation = Navigation(play, agenda, out, prompter, self.moves, menu)

        # For the functions that are still given the whole evening.
        self.open, self.reply, self.answer = agenda.open, agenda.reply, agenda.answer
        self.close_menus, self.expire_ask = agenda.close_menus, agenda.expire_ask
        self.propose, self.tell, self.move_on = agenda.propose, play.tell, play.move_on

    @property
    def table(self) -> Table[AnyGame] | None:
        return self.play.table

    @property
    def playing(self) -> Table[AnyGame] | None:
        return self.play.playing

    @property
    def seating(self) -> Seating:
        return self.play.seating

    @property
    def game_ask(self) -> Ask | None:
        return self.play.ask

    @property
    def question(self) -> Question | None:
        return self.play.question

    @property
    def countdown(self) -> Countdown | None:
        return self.play.countdown

    @property
    def saved(self) -> SavedGame | None:
        return self.play.saved

    @property
    def takes(self) -> list[Take]:
        return self.play.takes

    @property
    def last_invented(self) -> tuple[str, ...] | None:
        return self.play.last_invented

    @property
    def ask(self) -> Ask:
        return self.agenda.ask

    @property
    def ask_expired(self) -> bool:
        return self.agenda.ask_expired

    @property
    def proposed(self) -> str | None:
        return self.agenda.proposed

    @property
    def pad(self) -> int | None:
        return self.agenda.pad

    @property
    def sender(self) -> Sender:
        return self.agenda.sender

    @property
    def in_hands(self) -> bool:
        return self.equipment.in_hands

    @property
    def can_record(self) -> bool:
        return self.equipment.can_record

    @property
    def can_spell(self) -> bool:
        return self.equipment.can_spell

    @property
    def has_keypad(self) -> bool:
        return self.equipment.has_keypad
