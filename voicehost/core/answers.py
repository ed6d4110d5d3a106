"""What the host can learn of an answer that a player gives aloud, without knowing its words."""

from typing import Literal, Protocol

from msgspec import Struct

# Waiting: the player has yet to begin, whatever else there is to hear.
# Doubtful: someone has spoken and stopped, but it did not sound like the player.
Progress = Literal["waiting", "speaking", "finished", "doubtful"]


class Clip(Struct, frozen=True):
    pcm: bytes  # 16 kHz mono 16-bit
    seconds: float
    laughter: float  # how long and loud the table was afterwards; only for comparing


class Ears(Protocol):
    """Everything that it keeps is in memory."""

    @property
    def quiet_seconds(self) -> float:
        """Since anyone spoke, the host included."""

    @property
    def progress(self) -> Progress: ...

    def follow(self, speaker: int) -> None:
        """From the host's last word."""

    def drop(self) -> None:
        """What was being followed was no answer."""

    def trust(self) -> None:
        """The table has gone on, so a voice that was in doubt was the player's after all."""

    def finish(self, *, keep_sound: bool) -> int:
        """Gives the answer a number."""

    def clip(self, number: int) -> Clip | None:
        """Only if it is whole, and surely in the voice of the player who was called on."""

    def forget(self) -> None: ...
