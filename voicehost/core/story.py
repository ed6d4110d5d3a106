"""What a game has to tell the table. All of it is public."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from voicehost.core.board import Board
from voicehost.core.lines import Line, Phrase
from voicehost.core.signals import Sound
from voicehost.core.turns import Turn


class TurnStarted(Struct, frozen=True):
    colour: str


class TurnEnded(Struct, frozen=True):
    turn: Turn


class Rolled(Struct, frozen=True):
    colour: str
    value: int


class Moved(Struct, frozen=True):
    board: Board


class Reveal(Struct, frozen=True):
    headline: Line
    rows: tuple[tuple[Line, Phrase], ...]
    success: bool
    colours: tuple[str, ...]
    lifted: Literal["high", "low"] | None = None


class Encore(Struct, frozen=True):
    """The moment to hear again what these sides answered this turn."""

    colours: tuple[str, ...]
    lead: str  # the line that introduces one of them


class Finale(Struct, frozen=True):
    headline: Line  # the game has said it already
    moments: tuple[Line, ...]
    awards: tuple[Line, ...]  # from last place to first


class Ended(Struct, frozen=True):
    winners: tuple[str, ...]


class Shred(Struct, frozen=True):
    """This turn's envelopes are to be thrown away unread."""


_Outcome = Rolled | Moved | Reveal | Encore | Finale | Ended
Notice = Line | Sound | TurnStarted | TurnEnded | _Outcome | Shred
Story = Iterator[Notice]
