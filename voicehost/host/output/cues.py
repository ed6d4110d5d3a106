"""What the host wants done. Cues are carried out in order, in step with the speech."""

from typing import Any

from msgspec import Struct

from voicehost.core.hearing import Moment
from voicehost.core.signals import Sound


class Say(Struct, frozen=True):
    text: str
    spoken: tuple[str | bytes, ...]  # the same, with names respelt, and recordings as PCM


class Chime(Struct, frozen=True):
    sound: Sound
    caption: str


class Publish(Struct, frozen=True):
    event: dict[str, Any]


class Cut(Struct, frozen=True):
    """Stop talking. What was still to be said is printed all the same."""


class Listen(Struct, frozen=True):
    tag: int  # comes back with whatever is heard, so that late words cannot answer a later ask
    moment: Moment


class Invite(Struct, frozen=True):
    """The window in which an answer needs no wake phrase has opened, or shut."""

    welcome: bool


class Prepare(Struct, frozen=True):
    """These may be said next, whatever the secrets are."""

    texts: tuple[str, ...]


class Tune(Struct, frozen=True):
    rate: float
    volume: float


class PowerOff(Struct, frozen=True):
    pass


Cue = Say | Chime | Publish | Cut | Listen | Invite | Prepare | Tune | PowerOff
