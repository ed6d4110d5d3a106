"""Runs any game: feeds it chance, cards and answers, keeps its secrets, and undoes decisions.

Every method that changes the table returns what there is to tell, and leaves it settled: waiting
for a person, short of players, or over.
"""

import random
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core import hands, votes
from voicehost.core.ask import Ask
from voicehost.core.board import Board
from voicehost.core.cards import Card
from voicehost.core.countdown import Countdown
from voicehost.core.game import Draw, Game, Need, Open, Roll
from voicehost.core.hearing import Command
from voicehost.core.lines import Line, Who, line, side
from voicehost.core.schedule import Schedule
from voicehost.core.seats import Seat, Seating
from voicehost.core.signals import ENTER, Sound
from voicehost.core.story import Moved, Notice, Shred, Story, TurnStarted
from voicehost.core.turns import Talk

UNDO_DEPTH = 20
ANY_VOTE = ""  # in place of a kind: every vote of this turn
QUORUM = 2  # the tally of fewer votes would be one person's vote

G = TypeVar("G", bound=Game)
Deal = Callable[[Draw], Card]


class Position(Struct, Generic[G]):
    """All that an undo puts back."""

    game: G
    seating: Seating
    envelopes: dict[str, dict[int, str]] = {}  # ask's kind -> seat -> key
    sitting_out: dict[str, list[int]] = {}  # vote's kind -> seats that it has carried on without
    company: dict[str, int] = {}  # vote's kind -> how many were here when its last vote was cast
    countdown: Countdown | None = None
    named: list[int] = []  # seats picked so far, a key at a time, in answer to a list
    # How earlier releases saved `sitting_out`: the seats, and for most of them the vote's kind.
    excused: list[int] = []
    excused_until: dict[int, str] = {}

    def __post_init__(self) -> None:
        for seat in self.excused:
            self.sitting_out.setdefault(self.excused_until.get(seat, ANY_VOTE), []).append(seat)
        self.excused, self.excused_until = [], {}


class Decision(Struct, Generic[G]):
    what: str  # an ask's kind, a command, or a kind of seat change
    before: Position[G]
    seat: int | None = None
    during: str = ""  # the kind of secret that was being collected
    revealed: bool = False  # that secret has since been opened, and no one can forget it


class Table(Struct, Generic[G]):
    seed: str
    now: Position[G]
    history: list[Decision[G]] = []
    proposed: str | None = None  # a spoken answer, read back but still open to correction
    in_hands: bool = False  # where secrets go from now on; those already kept stay where they are
    schedule: Schedule = Schedule()

    @property
    def game(self) -> G:
        return self.now.game

    @property
    def seating(self) -> Seating:
        return self.now.seating

    @property
    def short_handed(self) -> bool:
        return not self.game.can_go_on(self.seating) and not self.game.winners

    @property
    def ask(self) -> Ask | None:
        match need := self._need:
            case Ask(secret=True) if self.in_hands:
                return hands.hiding(need, self.game.player)
            case Ask():
                return need
            case Open() if held := self._held(need):
                return hands.showing(need, held, self.now.named, self.game.player, self.seating)
        return None

    @property
    def contestable(self) -> Ask | None:
        """The ask that was answered last, while a hand is being opened or has just been.

        The host has only the table's word for either answer, so the table may still correct it.
        """
        if not self.history or self.proposed:
            return None
        last = self.history[-1]
        then = replace(self, now=last.before)
        ask, opening = then.ask, Open in (type(then._need), type(self._need))
        return ask if opening and ask and ask.kind == last.what and ask.option("2") else None

    @property
    def vote(self) -> Ask | None:
        """The one that is being collected, whether sealed or in the sock."""
        need = self._need
        return need if isinstance(need, Ask) and need.each else None

    @property
    def opening(self) -> bool:
        """Whether it waits to be told what the hands held."""
        return isinstance(self._need, Open)

    @property
    def _need(self) -> Need | None:
        """What the game waits for, less the voters who are done."""
        if self.game.between_turns or self.game.winners or self.short_handed:
            return None
        need = self.game.need(self.seating)
        if not (isinstance(need, Ask) and need.each):
            return need
        out = self.now.sitting_out
        done = {*self.sealed(need.kind), *out.get(need.kind, ()), *out.get(ANY_VOTE, ())}
        return replace(need, who=tuple(seat for seat in need.who if seat not in done))

    @property
    def leavers(self) -> list[Seat]:
        """Those whom an undo could bring back, as they were when they left."""
        seats = {seat.id: seat for each in self.history for seat in each.before.seating.seats}
        return [seat for seat in seats.values() if not self.seating.find(seat.id)]

    def sealed(self, kind: str) -> tuple[int, ...]:
        return tuple(self.now.envelopes.get(kind, ()))

    def start(self, deal: Deal) -> list[Notice]:
        return self._place_pieces(None) + self.settle(deal)

    def resume(self, deal: Deal) -> list[Notice]:
        """A game that was saved under older rules may have steps to take under today's."""
        return self.settle(deal)

    def keep_secrets(self, deal: Deal, *, in_hands: bool) -> list[Notice]:
        self.in_hands = in_hands
        return self.settle(deal)

    def answer(self, key: str, seat: int, deal: Deal) -> list[Notice]:
        ask, need = self.ask, self._need
        assert ask is not None
        self.remember(ask.kind, seat if ask.secret else None)
        if isinstance(need, Open):
            return self.settle(deal, self._show(need, key))
        if ask.kind == hands.HIDE:
            assert isinstance(need, Ask)
            return [Sound.SEALED, *self.settle(deal, self._hide(need))]
        if ask.secret:
            return [Sound.SEALED, *self.settle(deal, self._seal(ask, seat, key))]
        return self.settle(deal, self.game.answer(key, self.seating))

    def compose(self, options: tuple[str, str] | None, deal: Deal) -> list[Notice]:
        self.remember(self.game.spec.dictation)
        self.game.compose(options)
        return self.settle(deal)

    def interrupt(self, command: Command, deal: Deal, what: str = "") -> list[Notice]:
        self.remember(what or command.value)
        return self.settle(deal, self.game.interrupt(command))

    def excuse(self, seat: int, deal: Deal) -> list[Notice]:
        ask = self.vote
        assert ask is not None
        self.remember(Command.CARRY_ON.value, seat)
        self.now.sitting_out.setdefault(ask.kind, []).append(seat)
        return self.settle(deal)

    def pass_over(self) -> None:
        self.remember("pass")
        self.game.pass_over(self.seating)

    def go_on_short(self, deal: Deal) -> list[Notice]:
        self.remember("go-on-short")
        self.game.go_on_short()
        return self.settle(deal)

    def reseat(self, seating: Seating, what: str, seat: int | None, deal: Deal) -> list[Notice]:
        self.remember(what, seat)
        return self._reseat(seating, deal)

    def seat_newcomer(self, sit: Callable[[Seating], bool], deal: Deal) -> list[Notice]:
        """An arrival is no decision. They join the past too, as far back as it has room."""
        for depth, decision in enumerate(reversed(self.history)):
            if not sit(decision.before.seating):
                del self.history[: len(self.history) - depth]
                break
        seating, self.proposed = deepcopy(self.seating), None
        sit(seating)
        return self._reseat(seating, deal)

    def _reseat(self, seating: Seating, deal: Deal) -> list[Notice]:
        """The turn is void if it is now nobody's."""
        game, before, board = self.game, self.seating, self.game.board()
        finished = bool(game.winners)
        self.now.seating = seating
        told: list[Notice] = []
        if game.player and not seating.members(game.player) and not finished:
            if not game.between_turns:
                told.append(line("turn-void"))
            game.end_turn()
            self._shred()
            if game.player not in seating.colours:
                # Play goes on to the left of the empty chair.
                staying = [each for each in before.after(game.player) if each in seating.colours]
                game.player = staying[-1] if staying else ""
        elif self._is_compromised(before):
            told.append(line("turn-void"))
            game.end_turn(again=True)
            self._shred()
        if self.short_handed:
            seating.admit_joiners()
        return told + self._place_pieces(board) + self.settle(deal)

    def undo(self, deal: Deal) -> tuple[Decision[G], list[Notice]]:
        decision, later = self.history.pop(), self.now
        self.now, self.proposed = decision.before, None
        # Names, phones and the timer setting are not decisions of play.
        self.game.use(later.game.rules)
        if self.game.rules.timer is None:
            self.now.countdown = None
        for seat in self.seating.seats:
            if same := later.seating.find(seat.id):
                seat.name, seat.vacant = same.name, same.vacant
                seat.on_phone, seat.has_phone = same.on_phone, same.has_phone
        if self.short_handed:
            self.seating.admit_joiners()
        if decision.revealed:
            while self.history and self.history[-1].before.game.turn == self.game.turn:
                self.history.pop()
            self.game.end_turn(again=True)
            self._shred()
        told = self._place_pieces(later.game.board())
        game = self.game
        if game.turn != later.game.turn and game.player and game.turn and not game.between_turns:
            told += [TurnStarted(game.player), line("whose-turn", name=side(game.player))]
        return decision, told + self.settle(deal)

    def _is_compromised(self, before: Seating) -> bool:
        """Whether someone has changed sides who knows a secret, or the question being made up."""
        colours = {seat.id: seat.colour for seat in before.seats}
        moved = [s for s in self.seating.seats if colours.get(s.id, s.colour) != s.colour]
        game = self.game
        if not moved or not game.turn or game.between_turns or game.winners:
            return False
        need = game.need(before)
        decided = isinstance(need, Ask) and need.keeps_reveal
        changed_the_side = any(seat.colour == game.player for seat in moved)
        return bool(self.now.envelopes) or (changed_the_side and not decided)

    def remember(self, what: str, seat: int | None = None) -> None:
        """Before a decision, so that it can be undone."""
        ask = self._need
        during = ask.kind if isinstance(ask, Ask) and ask.secret else ""
        self.history.append(Decision(what, deepcopy(self.now), seat, during))
        del self.history[:-UNDO_DEPTH]
        self.proposed = None

    def settle(self, deal: Deal, story: Iterable[Notice] | None = ()) -> list[Notice]:
        """After any change: tells the story, and plays on until a person is needed."""
        told: list[Notice] = []
        while story is not None:
            for notice in story:
                if isinstance(notice, Shred):
                    self._shred()
                else:
                    told.append(notice)
            story = self._step(deal)
        return told

    def _step(self, deal: Deal) -> Story | None:
        """Meet the game's next need, unless only a person can."""
        game = self.game
        if game.winners or self.short_handed:
            return None
        if not game.between_turns and game.is_outdated(self.seating):
            game.end_turn(again=True)
            self._shred()
            return iter([line("turn-outdated")])
        has_phone = any(seat.has_phone for seat in self.seating.team(game.player))
        if self.in_hands and game.player and not has_phone:
            game.give_up_privacy()  # There is no plus key with which to stop waiting for one.
        need = self._need
        if not isinstance(need, Ask) or need.seconds is None:
            self.now.countdown = None
        if news := self._check_votes(need):
            return iter(news)
        match need:
            case None:
                return self._next_turn()
            case Roll(purpose, sides):
                dice = random.Random(f"{self.seed}/{game.turn_number}/{purpose}")
                # random() is the one method whose results Python promises never to change.
                return game.roll(1 + int(dice.random() * sides), self.seating)
            case Draw():
                game.private_card, game.card_is_out = game.deals_privately(self.seating), False
                game.talk = Talk()
                return game.deal(deal(need))
            case Open() if not self._held(need):
                return game.reveal(self._open(need), self.seating)
            case Ask(each=True, kind=kind, who=()):
                return self._close_vote(kind)
            case Ask(seconds=int(seconds)) if self.now.countdown is None:
                seconds = self.schedule.debate(seconds, game, self.seating)
                self.now.countdown = Countdown(seconds, seconds)
        return None

    def _check_votes(self, need: Need | None) -> list[Notice]:
        """Throws away those that no longer stand, and says so."""
        match need:
            case Ask(each=True, kind=kind) | Open(form="tally", kind=kind):
                cast = self.now.envelopes.get(kind, {})
            case _:
                return []
        collecting = isinstance(need, Ask)
        may_vote = partial(self.game.may_vote, seating=self.seating)
        # Earlier releases did not save the company.
        company = self.now.company.get(kind, len(self.seating.seats))
        kept = votes.standing(
            cast,
            may_vote,
            sock_is_out=collecting and self.in_hands,
            down_to_two=len(self.seating.present) == 2 < company,
        )
        if kept == cast:
            return []
        if kept is not None:
            self.now.envelopes[kind] = kept
            return [line("vote-lapsed")]
        del self.now.envelopes[kind]
        if not collecting:
            self.game.vote_again()
        return [line("vote-again" if collecting else "sock-spoilt")]

    def _seal(self, ask: Ask, seat: int, key: str) -> Story:
        self.now.envelopes.setdefault(ask.kind, {})[seat if ask.about is None else ask.about] = key
        for each in filter(None, map(self.seating.find, (seat, ask.about))):
            each.vacant = False
        if ask.each:
            self.now.company[ask.kind] = len(self.seating.present)
        else:
            yield from self.game.answer(ENTER, self.seating)

    def _hide(self, ask: Ask) -> Story:
        for seat in ask.who if ask.each else ask.who[:1]:
            yield from self._seal(ask, seat, hands.IN_HAND)

    def _show(self, need: Open, key: str) -> Story:
        shown = hands.contents(need, self._held(need), self.now.named, key)
        if shown is None:
            return
        envelopes = self.now.envelopes[need.kind]
        envelopes.update(shown)
        # What the table has just told the host needs no drum roll.
        no_news = len(shown) == len(envelopes)
        for notice in self.game.reveal(self._open(need), self.seating):
            if no_news and isinstance(notice, Line) and not notice.variant:
                notice = replace(notice, variant="shown")
            yield notice

    def _close_vote(self, kind: str) -> Story:
        """Short of a quorum, the game gets no envelopes at all, so it cannot read one out."""
        now = self.now
        now.sitting_out.pop(kind, None)
        if len(self.sealed(kind)) < QUORUM:
            now.envelopes.pop(kind, None)
        return self.game.answer(ENTER, self.seating)

    def _next_turn(self) -> Story:
        game, board = self.game, self.game.board()
        again = game.goes_again and bool(self.seating.members(game.player))
        may_stop = not again and game.ends_even(self.seating)
        if may_stop and (game.last_round or self.schedule.is_up(game, self.seating)):
            yield Shred()
            yield from game.close_last_round()
            return
        if game.turn and not again:
            self.schedule = self.schedule.after_turn()
        yield from game.sum_up()
        if joiners := self.seating.admit_joiners():
            yield line("joiners-in", names=Who(tuple(seat.id for seat in joiners)))
        yield from self._place_pieces(board)
        if not (game.goes_again and self.seating.members(game.player)):
            game.player = self.seating.after(game.player)[0]
            game.had_turn = [] if game.player in game.had_turn else game.had_turn
        if game.player not in game.had_turn:
            game.had_turn, game.spark = [*game.had_turn, game.player], ""
        game.restarts += game.goes_again and game.turn > 0
        game.turn += 1
        game.between_turns = game.goes_again = False
        yield Shred()
        yield from self.schedule.begin_turn(game, self.seating)
        yield from game.start_turn(self.seating)

    def _place_pieces(self, before: Board | None) -> list[Notice]:
        self.game.reseat(self.seating)
        for counts in self.game.record.values():
            for colour in counts.keys() - self.seating.colours:
                del counts[colour]
        board = self.game.board()
        return [Moved(board)] if board and board != before else []

    def _held(self, need: Open) -> list[int]:
        """The seats whose secrets are still in a hand, or in the sock."""
        envelopes = self.now.envelopes.get(need.kind, {})
        held = [seat for seat, key in envelopes.items() if key == hands.IN_HAND]
        if need.form != "several":
            return held
        in_play = {seat.id for seat in self.seating.seats if seat.status != "joining"}
        return [seat for seat in held if seat in in_play]

    def _open(self, need: Open) -> dict[int, str]:
        kept, self.now.named = self.now.envelopes.pop(need.kind, {}), []
        envelopes = {seat: key for seat, key in kept.items() if key != hands.IN_HAND}
        if need.form == "tally" and len(envelopes) < QUORUM:
            return {}
        for decision in self.history if envelopes else ():
            # Counting some of the same votes again, with others, would give the others away.
            cast = decision.before.envelopes.get(need.kind, {}).values()
            recount = need.form == "tally" and any(key != hands.IN_HAND for key in cast)
            if decision.before.game.turn == self.game.turn:
                decision.revealed |= decision.during == need.kind or recount
        return envelopes

    def _shred(self) -> None:
        self.now.envelopes, self.now.sitting_out, self.now.named = {}, {}, []
