"""All that the rest of the host knows of a game, besides its asks and what it tells the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from voicehost.core.ask import Ask
from voicehost.core.cards import Card
from voicehost.core.demo import Act
from voicehost.core.lines import Line, line

LENGTHS = ("quick", "standard", "long")
MAX_STEPS = 200
_FIRST_COLUMN = 3  # players; fewer use the same lengths


class Pace(Struct, frozen=True):
    turns_per_step: float
    turns_per_step_each: float
    extra_turns_each: float
    turn_minutes: float
    turn_minutes_each: float


class Lengths(Struct, frozen=True):
    """config/boards.toml explains the fields."""

    steps: dict[str, tuple[int, ...]]
    pace: Pace

    def steps_for(self, length: str, players: int) -> int:
        return self.steps[length][max(0, players - _FIRST_COLUMN)]

    def minutes_for(self, steps: int, players: int, pace: float | None = None) -> int:
        """`pace` is the length of this table's turns, over `turn_seconds`."""
        turns = steps * self._turns_a_step(players) + self.pace.extra_turns_each * players
        minutes = turns * self.turn_seconds(players) * (pace or 1) / 60
        return max(5, 5 * round(minutes / 5))

    def turn_seconds(self, players: int) -> float:
        return 60 * (self.pace.turn_minutes + self.pace.turn_minutes_each * players)

    def steps_in(self, turns: float, players: int) -> float:
        """How far the winner of a game that long would have gone."""
        return (turns - self.pace.extra_turns_each * players) / self._turns_a_step(players)

    def _turns_a_step(self, players: int) -> float:
        return self.pace.turns_per_step + self.pace.turns_per_step_each * players


@dataclass(frozen=True, kw_only=True)
class Spec:
    name: str  # in flags, saves and views, and in the keys of its lines
    aliases: tuple[str, ...] = ()  # for --game
    variant_of: str = ""  # it is chosen with --variant, and draws from that game's decks
    cards: type[Card]
    box: Mapping[str | None, int] = field(default_factory=dict)  # bundled cards due, by category
    fewest: int = 3  # players or teams
    teams: bool = False
    timed: bool = False  # it has a use for `Rules.timer`
    variants: tuple[str, ...] = ()
    lengths: Lengths | None = None  # None: there is no board
    spoken: tuple[Ask, ...] = ()  # the kinds of ask that `voicehost hear --during` can try
    dictation: str = ""  # the kind of ask that takes down a player's own question
    answers_aloud: bool = False  # while it deliberates, the others each answer in their own words
    demo: type[Act] | None = None  # decoded from the game's section of demo.toml

    @property
    def deck(self) -> str:
        return self.variant_of or self.name

    @property
    def title(self) -> Line:
        return line(f"game-{self.name}")
