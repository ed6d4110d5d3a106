"""The state of one evening: who is seated, the game in play, and any dialog on top of it."""

from collections.abc import Callable
from copy import copy, deepcopy

from msgspec.structs import replace

from voicehost.core.ask import Ask
from voicehost.core.countdown import Countdown
from voicehost.core.game import Question
from voicehost.core.hands import HIDE, IN_HAND
from voicehost.core.lines import Who, line, side
from voicehost.core.seats import Seating
from voicehost.core.story import Ended, Finale, Notice, TurnStarted
from voicehost.core.table import Table
from voicehost.decks.own import OwnDeck
from voicehost.games import AnyGame
from voicehost.host.answers.replays import Replays
from voicehost.host.answers.typed import TypedAnswers
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.commentary.chronicle import Chronicle
from voicehost.host.commentary.commentator import Commentator
from voicehost.host.dealer import Dealer, LoadCards
from voicehost.host.door import Door
from voicehost.host.inputs import Sender
from voicehost.host.menus.dialogs import Dialog, Dialogs, Reply, Take
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.recap import Recap
from voicehost.host.output.wording import Wording
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.roster import Move, Roster
from voicehost.host.setup import Setup
from voicehost.language.script import Script


class Evening:
    def __init__(
        self,
        setup: Setup,
        archive: Archive,
        load_cards: LoadCards,
        own_deck: OwnDeck | None,
        open_menu: Callable[["Evening", str], Dialog[bool]],
    ) -> None:
        """`open_menu` is handed in, as menus are made of requests that themselves open menus."""
        self._open_menu = open_menu
        self.setup, self.archive, self.plan = setup, archive, deepcopy(setup.plan)
        self.dealer = Dealer(load_cards, archive, setup.seed, setup.rating)
        self.dealer.use(setup.decks)
        self.own_deck = own_deck
        pronounce = {name.casefold(): sound for name, sound in setup.pronounce.items()}
        self.wording = Wording(
            Script(setup.language, wake=setup.wake),
            lambda: self.seating,
            archive,
            pronounce,
            setup.seed,
            lambda: self.in_hands,
        )
        self.out = Announcer(self.wording)
        self.dialogs = Dialogs()
        self.saved: SavedGame | None = None
        self.story_so_far = Chronicle()  # for the next game to start from
        self.takes: list[Take] = []  # the invented question as it was said; never saved
        self.last_invented: tuple[str, ...] | None = None  # its options, if they are in writing
        self.pad: int | None = None  # who has the keypad, while they are awaited
        self.roster = Roster(
            archive,
            self.out,
            table=lambda: self.table,
            play=self._reseat,
            clear_table=self._back_to_the_lobby,
        )
        self.regulars = Regulars(archive, self.roster.names.alike, setup.today)
        self.replays = Replays(setup.ears, archive, self.out)
        self.typed_answers = TypedAnswers()
        self.has_keypad = setup.has_keys()  # or a key has been pressed this evening
        self.has_devices = self.has_keypad  # or a phone has been used
        self.door = Door(self._has_place)
        self.sender = Sender()  # of the input being handled
        self._ask_expired = False

    def fork(self, secret: str) -> "Evening":
        """A copy of the game in play to try a move on, with `secret` in every envelope."""
        assert self.saved is not None
        now = deepcopy(self.saved.table.now)
        for envelopes in now.envelopes.values():
            envelopes |= {seat: secret for seat, key in envelopes.items() if key != IN_HAND}
        twin = copy(self)
        twin.saved = replace(
            self.saved, table=replace(self.saved.table, now=now, history=[], proposed=None)
        )
        twin.saved.chronicle = self.saved.chronicle.fork()
        twin.archive, twin.dialogs = self.archive.fork(), Dialogs()
        twin.dealer = self.dealer.fork(twin.archive)
        twin.wording = self.wording.fork(lambda: twin.seating)
        twin.out = Announcer(twin.wording)
        twin.regulars = self.regulars.fork(twin.archive)
        twin.replays = Replays(None, twin.archive, twin.out)
        return twin

    @property
    def table(self) -> Table[AnyGame] | None:
        return self.saved.table if self.saved else None

    @property
    def seating(self) -> Seating:
        return self.table.seating if self.table else self.archive.memory.seating

    @property
    def playing(self) -> Table[AnyGame] | None:
        """The table, while its game is unfinished."""
        return self.table if self.table and not self.table.game.winners else None

    @property
    def game_ask(self) -> Ask | None:
        """What the game waits for, even under a dialog."""
        return self.table.ask if self.table else None

    @property
    def question(self) -> Question | None:
        return self.table.game.question(self.seating) if self.table else None

    @property
    def countdown(self) -> Countdown | None:
        return self.table.now.countdown if self.table else None

    @property
    def proposed(self) -> str | None:
        """The spoken answer that is being held for its read-back."""
        return self.table.proposed if self.table and not self.dialogs else None

    @property
    def in_hands(self) -> bool:
        """How secrets are kept in this game, or else how they will be in the next."""
        if self.table:
            return self.table.in_hands
        return self.plan.secrets == "hands" if self.plan.secrets else not self.has_devices

    @property
    def can_record(self) -> bool:
        return self.setup.recorder is not None and self.setup.recorder.can_record

    @property
    def can_spell(self) -> bool:
        """Names and questions arrive as words, as they always do with no microphone."""
        return self.setup.recorder is None or self.setup.recorder.can_spell

    @property
    def records_takes(self) -> bool:
        return self.can_record and not self.can_spell

    @property
    def ask(self) -> Ask:
        if ask := self.dialogs.ask:
            return replace(ask, who=ask.who or tuple(seat.id for seat in self.seating.seats))
        ask = self.game_ask
        assert ask is not None
        if ask.dictated or self._question_lost(ask):
            return self._dictation()
        if not ask.secret:
            return ask
        on_phone = {seat.id for seat in self.seating.seats if seat.on_phone}
        queue = sorted(ask.who, key=lambda seat: (seat != self.pad, seat in on_phone))
        return replace(ask, who=tuple(queue))

    @property
    def ask_expired(self) -> bool:
        """The ask that was last put is over. The next is a new one, even if it looks the same."""
        return self._ask_expired

    def expire_ask(self) -> None:
        self._ask_expired = True

    def begin_ask(self) -> Ask:
        """For the prompter, which is about to put it."""
        self._ask_expired, self.pad = False, None
        return self.ask

    def take_input_from(self, sender: Sender) -> None:
        self.sender = sender

    def open(self, dialog: Dialog[object]) -> None:
        self.expire_ask()
        self.dialogs.open(dialog)

    def menu(self, kind: str) -> Dialog[bool]:
        return self._open_menu(self, kind)

    def reply(self, reply: Reply) -> None:
        self.expire_ask()
        self.dialogs.reply(reply)

    def close_menus(self) -> None:
        """Back to the game or, between games, to the lobby."""
        self.expire_ask()
        self.dialogs.close(keep=0 if self.playing else 1)

    def answer(self, key: str, seat: int | None = None, *, read_back: bool = True) -> None:
        """A checked answer to the current ask. With no seat, it is the keypad holder's."""
        ask = self.ask
        if self.dialogs:
            self.reply(key)
            return
        assert self.table is not None
        option = ask.option(key)
        if option and read_back and ask.heard_as != "menu":
            self.out.say(line("read-back", label=option.label))
        if (option or ask.kind == HIDE) and not ask.keeps_reveal:
            self.out.reveal = None
        told = self.table.answer(key, ask.who[0] if seat is None else seat, self.dealer.deal)
        # Phones vote all at once, and the chime is enough for them.
        if ask.secret and not (ask.each and seat is not None):
            one_of_many = ask.each or ask.about is not None
            told.insert(1, line("sealed-one-of-many" if one_of_many else "sealed"))
        if ask.each:
            self.tell(told)
        else:
            self.move_on(told)

    def propose(self, key: str | None) -> None:
        """Hold a spoken answer for its read-back. None withdraws it."""
        if self.table and not self.dialogs:
            self.table.proposed = key

    def move_to_keypad(self, seats: tuple[int, ...]) -> None:
        for seat in seats:
            self.roster.phones.vote_on_keypad(seat)
        self.out.say(line("on-keypad", names=Who(seats)))

    def tell(self, notices: list[Notice]) -> None:
        """Announce a change to the table that may leave the ask standing, as one vote does."""
        assert self.saved is not None
        table, memory = self.saved.table, self.archive.memory
        has_line = self.wording.script.has
        commentator = Commentator(self.saved.chronicle, has_line, table.seed, silent=memory.brief)
        for notice in commentator.follow(notices, table.game, table.seating):
            if isinstance(notice, Finale):
                self.out.say(*self.regulars.congratulate(self.saved))
            self.replays.follow(notice, table.seating)
            self.out.tell([notice])
        if any(isinstance(each, Ended) for each in notices):
            memory.finale = self.out.finale
        elif self.playing:
            memory.finale = self.out.finale = None  # An undo has taken the win back.
        if (question := self.question) and question.invented:
            self.last_invented = question.options
        self._drop_stale_takes(new_turn=any(isinstance(each, TurnStarted) for each in notices))

    def move_on(self, notices: list[Notice]) -> None:
        """Announce a change to the table that ends the ask."""
        self.expire_ask()
        self.tell(notices)

    def set_takes(self, takes: list[Take]) -> None:
        """Each option of a spoken question is asked for separately."""
        self.expire_ask()
        self.takes = takes

    def leave_table(self) -> None:
        """Keep the seats and put the game away. An unfinished one stays saved."""
        self.stow()
        if self.saved:
            self.story_so_far = self.saved.chronicle.next_game()
        self.out.finale = None
        self.saved, self.takes, self.out.reveal = None, [], None
        self.replays.forget()
        self.roster.end_game()
        self.archive.tidy()

    def begin_again(self) -> None:
        """With no game on the table, and nothing to recall of the evening so far."""
        self._back_to_the_lobby()
        self.story_so_far, self.out.recap, self.last_invented = Chronicle(), Recap(), None

    def stow(self) -> None:
        """Bring the archive up to date with the game in play."""
        if self.saved is None:
            return
        memory = self.archive.memory
        memory.seating, self.saved.last_ask = deepcopy(self.seating), memory.last_ask
        self.saved.decks = self.dealer.decks
        self.saved.screens = self.door.screens or self.saved.screens
        self.regulars.note(self.saved)
        if self.playing:
            self.archive.keep_game(self.saved)
        else:
            self.archive.drop_game(self.saved.id)

    def sync_phones(self) -> None:
        self.roster.phones.mark(self.seating)
        self.has_keypad = self.has_keypad or self.setup.has_keys()
        self.has_devices = self.has_devices or self.has_keypad or bool(self.roster.phones)

    def _has_place(self, browser: str) -> bool:
        """A seat or a TV from an earlier start counts only for a game that is under way."""
        seat, game = self.seating.find(self.roster.phones.seat_of(browser)), self._game_at_hand
        if seat and (game or self.out.finale or self.roster.phones.was_seen(browser)):
            return True
        return game is not None and browser in game.screens

    @property
    def _game_at_hand(self) -> SavedGame | None:
        """The one on the table, or else the one that these very seats left unfinished."""
        seats = [seat.id for seat in self.seating.seats]
        theirs = (
            game
            for game in self.archive.unfinished
            if [seat.id for seat in game.table.seating.seats] == seats
        )
        return self.saved or next(theirs, None)

    def _reseat(self, move: Move) -> None:
        assert self.table is not None
        stalled = self.table.short_handed
        self.tell(move(self.table, self.dealer.deal))
        if stalled and not self.table.short_handed:
            self.close_menus()

    def _back_to_the_lobby(self) -> None:
        self.leave_table()
        self.dialogs.close()

    def _question_lost(self, ask: Ask) -> bool:
        """The voters need a recording that a restart has taken with it."""
        question = self.question
        spoken_only = question is not None and question.invented and not question.options
        return spoken_only and ask.secret and len(self.takes) < 2 and self.can_record

    def _dictation(self) -> Ask:
        assert self.table is not None
        author, kind = self.table.game.player, self.table.game.spec.dictation
        # A question that can be recorded is taken an option at a time.
        part = "-second" if self.takes else "-first" if self.records_takes else ""
        part = part or "-whole" * self.can_spell
        prompt = line(f"ask-{kind}{part}", name=side(author))
        return Ask(kind=kind, prompt=(prompt,), who=self.seating.members(author), dictated=True)

    def _drop_stale_takes(self, *, new_turn: bool) -> None:
        question, ask = self.question, self.game_ask
        half_said = len(self.takes) == 1 and not new_turn
        if not (question and question.invented) and not (half_said and ask and ask.dictated):
            self.takes = []
