"""The game on the table, if there is one, and the telling of each change to it."""

from copy import deepcopy

from msgspec.structs import replace

from voicehost.core.ask import Ask
from voicehost.core.countdown import Countdown
from voicehost.core.game import Question
from voicehost.core.hands import IN_HAND
from voicehost.core.hearing import Command
from voicehost.core.lines import line
from voicehost.core.seats import Seat, Seating
from voicehost.core.story import Ended, Finale, Notice, TurnStarted
from voicehost.core.table import Position, Table
from voicehost.games import AnyGame
from voicehost.host.answers.replays import Replays
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.commentary.chronicle import Chronicle
from voicehost.host.commentary.commentator import Commentator
from voicehost.host.dealer import Dealer
from voicehost.host.menus.dialogs import Take
from voicehost.host.output.announcer import Announcer
from voicehost.host.regulars.regulars import Regulars


class Gameplay:
    def __init__(
        self, archive: Archive, out: Announcer, dealer: Dealer, regulars: Regulars, replays: Replays
    ) -> None:
        self._archive, self._out, self._regulars, self._replays = archive, out, regulars, replays
        self._story_so_far = Chronicle()  # for the next game to start from
        self.dealer = dealer
        self.saved: SavedGame | None = None
        self.takes: list[Take] = []  # the invented question as it was said; never saved
        self.last_invented: tuple[str, ...] | None = None  # its options, if they are in writing
        self.asks_ended = 0

    def fork(self, secret: str, archive: Archive, out: Announcer) -> "Gameplay":
        """A copy to try a move on, with `secret` in every envelope."""
        assert self.saved is not None
        now = deepcopy(self.saved.table.now)
        for envelopes in now.envelopes.values():
            envelopes |= {seat: secret for seat, key in envelopes.items() if key != IN_HAND}
        dealer, regulars = self.dealer.fork(archive), self._regulars.fork(archive)
        twin = Gameplay(archive, out, dealer, regulars, Replays(None, archive, out))
        table = replace(self.saved.table, now=now, history=[], proposed=None)
        twin.saved = replace(self.saved, table=table, chronicle=self.saved.chronicle.fork())
        twin.takes = self.takes
        return twin

    @property
    def table(self) -> Table[AnyGame] | None:
        return self.saved.table if self.saved else None

    @property
    def playing(self) -> Table[AnyGame] | None:
        """The table, while its game is unfinished."""
        return self.table if self.table and not self.table.game.winners else None

    @property
    def seating(self) -> Seating:
        return self.table.seating if self.table else self._archive.memory.seating

    @property
    def ask(self) -> Ask | None:
        """What the game waits for, even under a dialog."""
        return self.table.ask if self.table else None

    @property
    def vote(self) -> Ask | None:
        return self.table.vote if self.table else None

    @property
    def called_on(self) -> Seat | None:
        """Whose turn it is to answer aloud."""
        return self.seating.find(ask.about) if (ask := self.ask) else None

    @property
    def question(self) -> Question | None:
        return self.table.game.question(self.seating) if self.table else None

    @property
    def countdown(self) -> Countdown | None:
        return self.table.now.countdown if self.table else None

    def tell(self, notices: list[Notice]) -> None:
        """Announce a change to the table that may leave the ask standing, as one vote does."""
        assert self.saved is not None
        table, memory, out = self.saved.table, self._archive.memory, self._out
        has_line = out.wording.script.has
        commentator = Commentator(self.saved.chronicle, has_line, table.seed, silent=memory.brief)
        for notice in commentator.follow(notices, table.game, table.seating):
            if isinstance(notice, Finale):
                out.say(*self._regulars.congratulate(self.saved))
            self._replays.follow(notice, table.seating)
            out.tell([notice])
        if any(isinstance(each, Ended) for each in notices):
            memory.finale = out.finale
        elif self.playing:
            memory.finale = out.finale = None  # An undo has taken the win back.
        if (question := self.question) and question.invented:
            self.last_invented = question.options
        self._drop_stale_takes(new_turn=any(isinstance(each, TurnStarted) for each in notices))

    def move_on(self, notices: list[Notice]) -> None:
        """Announce a change to the table that ends the ask."""
        self.asks_ended += 1
        self.tell(notices)

    def set_takes(self, takes: list[Take]) -> None:
        """Each option of a spoken question is asked for separately."""
        self.asks_ended += 1
        self.takes = takes

    def interrupt(self, command: Command) -> None:
        table = self.playing
        if table is None or table.ask is None or command not in table.game.interruptions():
            self._out.refuse(line(f"cannot-{command}"))
            return
        untimed = command is Command.MORE_TIME and table.game.rules.timer is None
        self._out.say(line("did-more-time-untimed" if untimed else f"did-{command}"))
        self.move_on(table.interrupt(command, self.dealer.deal))

    def replace_forbidden_card(self) -> None:
        """A resume, an undo or a change of rating may have left one in play."""
        table = self.playing
        if table and (card := table.game.card) and not self.dealer.allows(card):
            banned = card.id in self._archive.banned
            self._out.say(line("banned-card-put-back" if banned else "adult-card-put-back"))
            self.move_on(table.interrupt(Command.SKIP, self.dealer.deal))

    def lay_out(self, game: AnyGame) -> Table[AnyGame]:
        """Put a new game on the table, ready to start."""
        memory = self._archive.memory
        self._archive.tidy()
        if self._archive.on_offer:
            self._out.say(line("old-game-kept"))
        memory.last_game += 1
        table = Table(f"{self.dealer.seed}/{memory.last_game}", Position(game, self.seating))
        self.saved = SavedGame(memory.last_game, table, self.dealer.decks)
        self.saved.chronicle = self._story_so_far.fork()
        self._out.recap.clear()
        return table

    def bring_back(self, saved: SavedGame) -> None:
        self.saved, self._out.finale = saved, None
        saved.resumed, saved.ended = True, False
        self._out.recap.clear()
        saved.chronicle.said = list(dict.fromkeys(saved.chronicle.said + self._story_so_far.said))

    def put_away(self, *, keep: bool = True) -> None:
        """`keep`: an unfinished game stays saved."""
        self.stow()
        saved, self.saved, self.takes = self.saved, None, []
        self._out.finale = self._out.reveal = None
        self._replays.forget()
        self._archive.tidy()
        if saved:
            self._story_so_far = saved.chronicle.next_game()
            if not keep:
                self._archive.drop_game(saved.id)

    def forget_the_story(self) -> None:
        """Leave nothing to recall of the evening so far."""
        self._story_so_far, self.last_invented = Chronicle(), None
        self._out.recap.clear()

    def stow(self, screens: tuple[str, ...] = ()) -> None:
        """Bring the archive up to date with the game, and with the TVs that are showing it."""
        if self.saved is None:
            return
        memory = self._archive.memory
        memory.seating, self.saved.last_ask = deepcopy(self.seating), memory.last_ask
        self.saved.decks, self.saved.screens = self.dealer.decks, screens or self.saved.screens
        self._regulars.note(self.saved)
        if self.playing:
            self._archive.keep_game(self.saved)
        else:
            self._archive.drop_game(self.saved.id)

    def _drop_stale_takes(self, *, new_turn: bool) -> None:
        question, ask = self.question, self.ask
        half_said = len(self.takes) == 1 and not new_turn
        if not (question and question.invented) and not (half_said and ask and ask.dictated):
            self.takes = []
