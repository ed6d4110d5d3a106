"""What the host is given at launch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, Protocol

from voicehost.core.answers import Ears
from voicehost.core.cards import Rating
from voicehost.core.game import Rules
from voicehost.core.schedule import CLOSE_ENOUGH, Schedule
from voicehost.core.seats import Seating
from voicehost.games import AnyGame

Secrets = Literal["devices", "hands"]
MOST_MINUTES = 240
USUAL_TIMER = 180  # seconds


class Recorder(Protocol):
    """Keeps the microphone's audio in memory, for an invented question or a name."""

    @property
    def can_record(self) -> bool: ...

    @property
    def can_spell(self) -> bool:
        """Any words can be written down as they are said, so there is no need to record them."""

    def start_recording(self, max_seconds: float) -> None: ...

    def stop_recording(self, *, trim_wake: bool) -> bytes: ...


class Speakers(Protocol):
    def try_next_speaker(self) -> None: ...

    def speaker_in_use(self) -> str: ...

    def step_mixer(self, *, up: bool) -> bool: ...

    def mixer_moved(self, *, up: bool) -> bool: ...


@dataclass
class Plan:
    """The next game, so far as it has been decided."""

    game: type[AnyGame] | None = None
    length: str = "standard"
    steps: int | None = None  # in place of `length`
    minutes: int | None = None  # that the table has, in place of either
    timer: int | None = USUAL_TIMER
    variants: set[str] = field(default_factory=set)
    secrets: Secrets | None = None  # None: hands if the lobby finds nothing to press
    awaits_players: bool = False  # the lobby is asking who they are
    asked_enough: bool = False  # so naming the game starts it

    def rules(self, seating: Seating, pace: float | None = None) -> Rules:
        """`pace` is this table's, if the host has seen them play the game."""
        assert self.game is not None
        game, lengths, players = self.game, self.game.spec.lengths, len(seating.numbered)
        variants = tuple(each for each in game.spec.variants if each in self.variants)
        if lengths and self.minutes:
            turns = 60 * self.minutes / self.schedule(seating, pace).usual
            # The goal must not be reached before it can be moved, even if a new table is quick.
            least = game.reach(turns * (1 - CLOSE_ENOUGH if pace else 2), players) + 1
            steps = max(least, game.steps_to_last(turns, players, variants))
            return Rules(steps, self.timer, variants, whole_rounds=True)
        steps = (self.steps or lengths.steps_for(self.length, players)) if lengths else 0
        return Rules(steps, self.timer, variants)

    def schedule(self, seating: Seating, pace: float | None) -> Schedule:
        if not (lengths := self.game and self.game.spec.lengths):
            return Schedule()
        limit = 60 * (self.minutes or 0)
        return Schedule(lengths.turn_seconds(len(seating.numbered)) * (pace or 1), limit, limit)


@dataclass(frozen=True)
class Setup:
    seed: int
    plan: Plan = field(default_factory=Plan)
    sides: tuple[tuple[str, ...], ...] = ()  # names, by team; a lone player is a team of one
    teams: bool = False
    resume: bool = False
    resume_with: Secrets | None = None  # in place of the saved game's way
    decks: tuple[str, ...] = ()
    rating: Rating = "family"
    language: str = "en"
    wake: str = "okay narrator"
    pronounce: Mapping[str, str] = field(default_factory=dict)
    rate: float = 1.0
    volume: float = 0.8
    paced: bool = False  # there is a voice, so there are pauses for effect
    appliance: bool = False  # started at boot, with no screen
    recorder: Recorder | None = None
    ears: Ears | None = None
    today: Callable[[], date | None] = lambda: None
    speakers: Speakers | None = None
    can_hear: Callable[[str], bool] = lambda _name: True
    has_keys: Callable[[], bool] = lambda: True  # a terminal or a keypad is attached
    has_pages: bool = False  # phones may join, though perhaps not yet
    address: Callable[[], str | None] = lambda: None  # of the pages, if they are being served
