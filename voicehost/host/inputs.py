"""What can happen to the host, apart from phones' requests."""

from msgspec import Struct

from voicehost.core.hearing import Heard


class Press(Struct, frozen=True):
    key: str
    physical: bool = True  # a finger, which may bounce; not a pipe


class VolumeButton(Struct, frozen=True):
    up: bool


class Said(Struct, frozen=True):
    """A line of text that stands for speech."""

    text: str
    typed: bool = False  # by a person, who needs longer than a speaker does


class Hearing(Struct, frozen=True):
    tag: int
    heard: Heard


class Paired(Struct, frozen=True):
    """A browser has given the table's code."""

    phone: str


class Connected(Struct, frozen=True):
    """A browser has opened the phone's page, or the TV's."""

    phone: str
    tv: bool = False


class Quiet(Struct, frozen=True):
    """Every cue so far has been carried out."""


class Tick(Struct, frozen=True):
    considering: bool = False  # someone may be in the middle of an answer


class Fault(Struct, frozen=True):
    name: str
    detail: str = ""


class Goodbye(Struct, frozen=True):
    """The process is about to end."""


class Sender(Struct, frozen=True):
    """Who gave an input, so far as the host can tell. Of a voice it can tell nothing."""

    at_machine: bool = False
    phone: str = ""
    seat: int | None = None  # the phone's


Input = Press | VolumeButton | Said | Hearing | Paired | Connected | Quiet | Tick | Fault | Goodbye
