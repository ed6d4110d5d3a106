"""What every game is: a state that says what it needs next, and takes the outcome.

Ground rules:

- A game never holds a secret. The table keeps the envelopes and hands them over on `Open`.
- A game never rolls or draws. Chance and cards are inputs, so an undo gets the same roll.
- `need` changes nothing. It reads the seating afresh, so players may come and go at any moment.
- Every field is saved. A new one needs a default; any other change needs a migration.
"""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import ClassVar

from msgspec import Struct

from voicehost.core.ask import Ask, Option
from voicehost.core.board import Board
from voicehost.core.cards import Card
from voicehost.core.hearing import Command, Form
from voicehost.core.lines import Line, Sides, line
from voicehost.core.seats import Seating
from voicehost.core.signals import Sound
from voicehost.core.spec import MAX_STEPS, Spec
from voicehost.core.story import Ended, Story, TurnEnded
from voicehost.core.turns import Deed, Guess, Pick, Talk, Turn


class Roll(Struct, frozen=True):
    """A number from 1 to `sides`. Within a turn, the same purpose always gets the same number."""

    purpose: str
    sides: int = 6


class Draw(Struct, frozen=True):
    game: str
    category: str | None = None


class Open(Struct, frozen=True):
    kind: str  # of the secret ask whose envelopes these are
    options: tuple[Option, ...]  # its two, as they may now be spoken of
    # What the game will read: a choice, the totals alone, or which seats got `key`.
    form: Form = "one"
    key: str = ""


Need = Ask | Roll | Draw | Open

ROOM_TO_SPARE = 1.25  # on a board picked to fit the time, as it may not be won early
FEWEST_STEPS = 3


class Rules(Struct, frozen=True):
    steps: int
    timer: int | None
    variants: tuple[str, ...] = ()
    whole_rounds: bool = False  # it ends only when everyone has had as many turns


class Ending(Struct, frozen=True):
    """A point at which everyone will have had as many turns."""

    turns: float  # from the start of this one; a short turn counts for less
    whole: bool = True  # it is also the end of a round


class Question(Struct, frozen=True):
    reading: Line
    options: tuple[str, ...] = ()
    category: str | None = None
    public: bool = True  # otherwise only the side whose turn it is may see it
    invented: bool = False


class Game(Struct, kw_only=True, tag_field="game"):
    spec: ClassVar[Spec]

    rules: Rules
    turn: int = 0
    restarts: int = 0  # how many of those turns were a second try
    player: str = ""  # the colour whose turn it is
    between_turns: bool = False
    goes_again: bool = False
    had_turn: list[str] = []  # in this round, `player` included
    last_round: bool = False
    told_of_miss: bool = False  # that it will end well before or after its time limit
    finishers: tuple[str, ...] = ()  # they will win when it is over
    spark: str = ""  # the idea that the host has given for this turn's invented question
    card: Card | None = None
    private_card: bool = False  # it was dealt in private
    card_is_out: bool = False  # it has been read out instead
    read_aloud: list[str] = []  # colours that have agreed to hear their cards with everyone
    struck_out: list[tuple[str, str]] = []  # invented questions that may not be put again
    winners: tuple[str, ...] = ()
    record: dict[str, dict[str, int]] = {}  # feat -> colour -> how many times
    deeds: list[Deed] = []  # of this turn, as are the next three
    guesses: list[Guess] = []
    pick: Pick | None = None
    talk: Talk = Talk()

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def turn_number(self) -> int:
        return self.turn - self.restarts

    @property
    def deliberating(self) -> bool:
        """Whether the table is talking over the card."""
        return False

    @staticmethod
    def playable(seating: Seating) -> bool:
        """Everyone needs two others, since a single voter is always unanimous."""
        playing = seating.playing
        return bool(playing) and all(len(seating.others(colour)) >= 2 for colour in playing)

    def can_go_on(self, seating: Seating) -> bool:
        """A game may wait for more players than the fewest that it could start with."""
        return self.playable(seating)

    def go_on_short(self) -> None:
        """The table would rather not wait for them."""

    @staticmethod
    def distance(rules: Rules) -> int:
        """The steps that a winner travels, from which the lobby guesses the minutes."""
        return rules.steps

    @classmethod
    def steps_to_last(cls, turns: float, players: int, variants: tuple[str, ...]) -> int:
        assert cls.spec.lengths is not None
        distance = ROOM_TO_SPARE * cls.spec.lengths.steps_in(turns, players)
        steps = round(distance / cls.distance(Rules(1, None, variants)))
        return min(MAX_STEPS, max(FEWEST_STEPS, steps))

    @staticmethod
    def reach(turns: float, players: int) -> int:
        """How far ahead the goal may be, for a piece to get there in the next round and the game
        to be over within this many turns."""
        return int(turns >= players)

    def use(self, rules: Rules) -> None:
        self.rules = rules

    def turns_left(self, seating: Seating) -> int:
        """In this round, counting the one being played."""
        to_come = seating.after(self.player)
        return 1 + len(list(takewhile(lambda colour: colour not in self.had_turn, to_come)))

    def endings(self, seating: Seating) -> Iterator[Ending]:
        """The soonest first, and without end."""
        return map(Ending, count(self.turns_left(seating) - (not self.turn), len(seating.playing)))

    def ends_on_cards(self, seating: Seating) -> bool:
        """Whether a pair finishes on cards, as it does unless it was saved before that rule."""
        return len(seating.present) == 2

    def ends_even(self, seating: Seating) -> bool:
        """Whether everyone will have had as many turns after this one."""
        return self.turns_left(seating) == 1

    def call_last_round(self, seating: Seating) -> Story:
        """The game is to stop at the soonest of its endings."""
        self.last_round = True
        turns = self.turns_left(seating)
        yield Line("last-round", {"turns": turns}, "begun" * (turns < len(seating.playing)))

    def left_out(self, seating: Seating) -> tuple[str, ...]:
        """The colours that take no part in this turn, so that the others can catch up."""
        return ()

    def need(self, seating: Seating) -> Need:
        raise NotImplementedError

    def start_turn(self, seating: Seating) -> Story:
        """`player` has just been set."""
        raise NotImplementedError

    def answer(self, key: str, seating: Seating) -> Story:
        """A public answer. For a secret ask, Enter: the envelopes are in."""
        raise NotImplementedError

    def may_vote(self, seat_id: int, seating: Seating) -> bool:
        """Whether a vote that this seat has cast counts now. Stepping away does not lose it."""
        seat = seating.find(seat_id)
        return seat is not None and seat.status != "joining"

    def is_outdated(self, seating: Seating) -> bool:
        """Whether this turn follows a rule that no longer applies to those who are here."""
        return False

    def vote_again(self) -> None:
        """The votes that were about to be opened have been thrown away."""
        self.end_turn(again=True)

    def deals_privately(self, seating: Seating) -> bool:
        """Whether a card dealt now would be for the player's eyes alone."""
        return False

    def is_private(self, seating: Seating) -> bool:
        """A private card stays so, whatever becomes of the phone, until its player gives it up."""
        return self.private_card or (self.deals_privately(seating) and not self.card_is_out)

    def give_up_privacy(self) -> None:
        self.private_card, self.card_is_out = False, True
        if self.player not in self.read_aloud:
            self.read_aloud.append(self.player)

    def deal(self, card: Card) -> Story:
        raise NotImplementedError

    def roll(self, value: int, seating: Seating) -> Story:
        raise NotImplementedError

    def reveal(self, envelopes: dict[int, str], seating: Seating) -> Story:
        """Envelopes are by the seat that they are about, or else by the seat that sealed them."""
        raise NotImplementedError

    def compose(self, options: tuple[str, str] | None) -> None:
        """The answer to a dictated ask: its text, or None if it was only spoken."""
        raise NotImplementedError

    def may_pass(self, seating: Seating) -> bool:
        """Whether the player whom the ask is about could answer after the others instead."""
        return False

    def pass_over(self, seating: Seating) -> None:
        raise NotImplementedError

    def interruptions(self) -> set[Command]:
        return {Command.SKIP} if self.card else set()

    def interrupt(self, command: Command) -> Story:
        raise NotImplementedError

    def reseat(self, seating: Seating) -> None:
        """Give every colour a piece, and take away those of players who have left."""

    def board(self) -> Board | None:
        return None

    def question(self, seating: Seating) -> Question | None:
        raise NotImplementedError

    def match_point(self) -> tuple[str, ...]:
        """The colours that could win at their next chance."""
        return ()

    def footnotes(self) -> list[Line]:
        """Anything to add to the scores."""
        return []

    def end_turn(self, *, again: bool = False) -> None:
        self.between_turns, self.goes_again, self.card = True, again, None

    def credit(self, feat: str, colour: str, by: str = "") -> None:
        """The language pack may have remarks and awards for any feat."""
        counts = self.record.setdefault(feat, {})
        counts[colour] = counts.get(colour, 0) + 1
        self.deeds.append(Deed(feat, colour, by))

    def sum_up(self) -> Story:
        """Tells how the turn came out, and clears the slate for the next."""
        deeds, rest = tuple(self.deeds), (self.pick, self.talk, tuple(self.guesses))
        self.deeds, self.guesses, self.pick, self.talk = [], [], None, Talk()
        if (board := self.board()) and self.turn:
            to_go = {piece.colour: piece.to_go for piece in board.pieces}
            deeds = tuple(deed for deed in deeds if deed.colour in to_go)
            turn = Turn(self.turn_number, self.player, deeds, to_go, self.match_point(), *rest)
            yield TurnEnded(turn)

    def finish(self, colours: tuple[str, ...], seating: Seating) -> Story:
        """They have done what it takes to win."""
        if not (self.rules.whole_rounds or self.last_round):
            yield from self.win(colours)
            return
        if colours != self.finishers and not self.ends_even(seating):
            yield Sound.FANFARE
            yield Line("round-goes-on", {"names": Sides(colours)}, self.name)
        self.finishers, self.last_round = colours, True

    def close_last_round(self) -> Story:
        board = self.board()
        assert board is not None
        finishers = tuple(piece.colour for piece in board.pieces if piece.colour in self.finishers)
        if not finishers:
            yield line("time-is-up")
        front = tuple(piece.colour for piece in board.pieces if board.place(piece) == 1)
        yield from self.win(finishers or front)

    def win(self, winners: tuple[str, ...]) -> Story:
        self.winners, self.card = winners, None
        yield Sound.FANFARE
        yield line("wins", names=Sides(winners), count=len(winners))
        yield from self.sum_up()
        yield Ended(winners)


def standings(board: Board, winners: tuple[str, ...] = ()) -> Line:
    """The places of all but the winners, with those who are level named together."""
    chasing = [piece for piece in board.pieces if piece.colour not in winners]
    levels = sorted({piece.to_go for piece in chasing})
    if len(levels) == 1 and not winners:
        return line("all-level", left=levels[0])
    places = []
    for level in levels:
        tied = [piece for piece in chasing if piece.to_go == level]
        names = Sides(tuple(piece.colour for piece in tied))
        places.append(line("place", place=board.place(tied[0], winners), names=names, left=level))
    return line("standings", places=tuple(places))
