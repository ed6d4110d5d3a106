"""The debate timer. It holds time remaining, never a deadline, so no clock can move it."""

import math

from msgspec import Struct

from voicehost.core.lines import Line, line

WARNINGS = (60, 30)
EXTRA_SECONDS = 60


class Countdown(Struct):
    left: float
    total: int

    @property
    def whole_seconds(self) -> int:
        return math.ceil(self.left)

    @property
    def spoken_seconds(self) -> int:
        """To five seconds, which is shorter to say and still true once it has been said."""
        return (
            min(self.total, 5 * math.ceil(self.left / 5)) if self.left > 10 else self.whole_seconds
        )

    def run(self, seconds: float) -> int | None:
        """Returns the last warning that was passed, if any."""
        before, self.left = self.left, max(0.0, self.left - seconds)
        return min((mark for mark in WARNINGS if self.left <= mark < before), default=None)

    def shift(self, seconds: float) -> None:
        self.left += seconds
        self.total = max(self.total, self.whole_seconds)


def duration(seconds: int | None) -> Line:
    if seconds is None:
        return line("untimed")
    minutes, rest = divmod(seconds, 60)
    shape = "both" if minutes and rest else "minutes" if minutes else "seconds"
    return line(f"duration-{shape}", minutes=minutes, seconds=rest)
