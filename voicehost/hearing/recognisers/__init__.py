"""What hearing asks of a recogniser. Times are seconds since the listener's first audio."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from voicehost.audio.timeline import Samples
from voicehost.core.hearing import Moment


class Segment(Struct, frozen=True, eq=False):
    """A piece of sound that holds one turn."""

    start: float
    samples: Samples


class Word(Struct, frozen=True):
    text: str
    start: float
    end: float

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


class Transcript(Struct, frozen=True):
    text: str
    score: float  # a log likelihood, comparable only with that recogniser's for that segment
    words: tuple[Word, ...] = ()  # needed only from the first opinion
    no_speech: float = 0.0  # the chance that nobody spoke at all


class Scope(Enum):
    """What a recogniser may take a segment for."""

    OPEN = auto()  # anything at all
    ANSWERS = auto()  # one of the moment's short answers or commands
    WAKE = auto()  # the wake phrase


class Recogniser(Protocol):
    def prepare(self, moment: Moment, segment: Segment | None = None) -> None:
        """A hint of what will be asked, so that work can start early. It may be ignored."""

    def transcribe(
        self, segment: Segment, moment: Moment, scope: Scope, rivals: Sequence[str] = ()
    ) -> Sequence[Transcript]:
        """The likeliest first, or none for no opinion. `rivals` are sentences worth scoring too."""


class WakeSpotter(Protocol):
    """Cheap enough to run on all speech. It only suspects the phrase."""

    def suspects(self, voice: Samples) -> bool:
        """Whether the phrase seems to have been said once more, given this further audio."""

    def reset(self) -> None: ...
