"""Helps the table to be heard: says once what would help, if their sound keeps being poor."""

from collections import deque

from voicehost.core.hearing import Quality
from voicehost.core.lines import Line, line

POOR, OUT_OF = 3, 4  # of the last things said to the host


class Audibility:
    def __init__(self) -> None:
        self._recent: deque[Quality | None] = deque(maxlen=OUT_OF)
        self._advised: set[Quality | None] = {None, "clear"}

    def advice(self, quality: Quality | None) -> list[Line]:
        """Given how each thing that the host replies to sounded."""
        self._recent.append(quality)
        if quality in self._advised or self._recent.count(quality) < POOR:
            return []
        self._advised.add(quality)
        return [line(f"sound-{quality}")]


def sound_check(quality: str) -> list[Line]:
    """The answer to "can you hear me?", from how that very question sounded."""
    if quality in ("", "clear"):
        return [line("heard-clearly" if quality else "heard-typed")]
    return [line("heard-poorly"), line(f"sound-{quality}")]
