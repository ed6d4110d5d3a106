"""Where a game has got to, and what can be read off that."""

from typing import Literal

from msgspec import field

from voicehost.core.ask import Option
from voicehost.core.board import Board
from voicehost.core.cards import Dilemma
from voicehost.core.game import Game, Question, Rules
from voicehost.core.lines import AllOf, Line, Phrase, Sides, Who, line, side
from voicehost.core.seats import Seating
from voicehost.games.would_you_rather import dilemmas
from voicehost.games.would_you_rather.paths import Paths

Phase = Literal[
    "first-roll", "start",
    "draw", "prediction", "debate", "consensus", "coin", "compare", "advance",
    "dip", "invent", "ballot", "count", "reward", "target", "setback",
    "offence", "objection", "judge", "mercy",
]  # fmt: skip

DIE = 6  # the best roll
CENTRE_TURN = 0.3  # of a usual one, as an invented question has no debate
READS_NEEDED = 2
OFFENCES = ("preference", "from-deck", "heard-before")


def is_pair(seating: Seating) -> bool:
    """The rule for two is for two people, and not for two sides: a team could split by itself."""
    return len(seating.present) == len(seating.playing) == 2


class State(Game, kw_only=True):
    phase: Phase = "first-roll"
    paths: Paths = field(default_factory=Paths)
    contenders: dict[str, int] = {}  # in the roll for first turn; 0 has yet to roll
    roll_round: int = 0
    overtime: bool = False
    choice: str = ""
    invented: tuple[str, str] | None = None
    target: str = ""
    offence: str = ""
    objected_in: Phase = "invent"
    for_two: bool = False  # it does not wait for a third player
    # In the centre, one of two people must predict this many cards running. 0 in a game saved
    # before that rule, which ends with an invented question as a larger table's does.
    reads_needed: int = 0
    reads: int = 0  # so far this turn

    def __post_init__(self) -> None:
        self.use(self.rules)

    def use(self, rules: Rules) -> None:
        self.rules = rules
        self.paths.centre, self.paths.finish = rules.steps, self.distance(rules)

    @staticmethod
    def reach(turns: float, players: int) -> int:
        return DIE * (turns >= (1 + CENTRE_TURN) * players)

    @staticmethod
    def playable(seating: Seating) -> bool:
        return Game.playable(seating) or is_pair(seating)

    def can_go_on(self, seating: Seating) -> bool:
        return self.playable(seating) if self.for_two else Game.playable(seating)

    def go_on_short(self) -> None:
        self.for_two = True

    @staticmethod
    def distance(rules: Rules) -> int:
        return rules.steps * (2 if "out-and-back" in rules.variants else 1)

    def board(self) -> Board:
        return self.paths.board()

    def question(self, seating: Seating) -> Question | None:
        if isinstance(self.card, Dilemma):
            return dilemmas.as_question(
                self.card, self.category, public=not self.is_hidden(seating)
            )
        objecting = self.phase in ("offence", "objection", "judge", "mercy")
        posed = (self.objected_in if objecting else self.phase) in ("ballot", "count")
        if self.between_turns or not posed:
            return None
        if self.invented:
            return Question(dilemmas.reading(self.invented), self.invented, invented=True)
        return Question(line("own-question", name=side(self.player)), invented=True)

    def footnotes(self) -> list[Line]:
        names = tuple(colour for colour, pawn in self.paths.pawns.items() if pawn.on_probation)
        probation = [line("on-probation", names=Sides(names))] if names else []
        return probation if self.winners else [*self._next_quagmires(), *probation]

    def match_point(self) -> tuple[str, ...]:
        paths = self.paths
        return tuple(
            colour
            for colour, pawn in paths.pawns.items()
            if not paths.to_go(colour)
            or (pawn.progress > paths.centre and paths.to_go(colour) <= DIE)
        )

    @property
    def deliberating(self) -> bool:
        return self.phase in ("debate", "consensus")

    def _next_quagmires(self) -> list[Line]:
        ahead: dict[int, list[str]] = {}
        for colour in self.paths.pawns:
            if (steps := self.paths.to_quagmire(colour)) is not None:
                ahead.setdefault(steps, []).append(colour)
        distances = tuple(
            line("quagmire-distance", steps=steps, names=Sides(tuple(ahead[steps])))
            for steps in sorted(ahead)
        )
        return [line("next-quagmire", distances=AllOf(distances))] if ahead else []

    def voters(self, seating: Seating) -> tuple[int, ...]:
        others = seating.others(self.player)
        return others + seating.members(self.player) if is_pair(seating) else others

    def may_vote(self, seat_id: int, seating: Seating) -> bool:
        if is_pair(seating):
            return seat_id in self.voters(seating)
        return Game.may_vote(self, seat_id, seating) and not any(
            seat.id == seat_id for seat in seating.team(self.player)
        )

    def ends_on_cards(self, seating: Seating) -> bool:
        """Two who vote on a question only toss a coin, so the centre tests what they know."""
        return self.reads_needed > 0 and is_pair(seating)

    def is_outdated(self, seating: Seating) -> bool:
        inventing = self.phase in ("invent", "ballot", "count")
        on_a_card = self.phase in ("draw", "prediction", "debate", "consensus")
        out_of_place = inventing if self.ends_on_cards(seating) else on_a_card
        return out_of_place and self.paths.in_centre(self.player)

    def worded(self, seating: Seating, key: str, /, **args: Phrase) -> Line:
        """A line that may be put differently when the player has only one other to read."""
        others = seating.others(self.player)
        return Line(key, {"other": Who(others), **args}, "two" if len(others) == 1 else "")

    @property
    def dilemma(self) -> Dilemma:
        assert isinstance(self.card, Dilemma)
        return self.card

    @property
    def category(self) -> str:
        """The space's, unless that pile had run out."""
        return self.dilemma.category or self.paths.category(self.player)

    def deals_privately(self, seating: Seating) -> bool:
        has_phone = any(s.has_phone and s.colour == self.player for s in seating.present)
        return "strict" in self.rules.variants and (has_phone or self.player not in self.read_aloud)

    def is_hidden(self, seating: Seating) -> bool:
        return self.phase == "prediction" and self.is_private(seating)

    def roller(self, seating: Seating) -> str:
        waiting = [colour for colour, rolled in self.contenders.items() if not rolled]
        return (waiting or seating.playing)[0]

    def startless(self, seating: Seating) -> list[str]:
        """Clockwise from the first player."""
        colours = seating.colours
        first = colours.index(self.player) if self.player in colours else 0
        return [c for c in colours[first:] + colours[:first] if self.paths.pawns[c].start is None]

    def targets(self, seating: Seating) -> tuple[Option, ...]:
        """Someone who is away keeps their place, so they are not offered."""
        return tuple(
            Option(str(number), side(colour), aliases=(line(f"colour-{colour}"),))
            for number, colour in enumerate(seating.numbered, 1)
            if colour != self.player and seating.members(colour) and self.paths.can_go_back(colour)
        )
