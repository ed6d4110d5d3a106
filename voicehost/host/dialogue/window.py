"""The only record of when an answer needs no wake phrase. Hearing is told as it opens and shuts.

the host falls quiet        players talk          silence
|-- open ------------------ | extended -------- | ---- SECONDS ----| shut
the wake phrase
|-- open, and addressed ---- until the host next speaks or listens afresh
"""

import math

SECONDS = 10.0
LONGEST_SECONDS = 45.0  # however long the players talk among themselves


class Window:
    def __init__(self) -> None:
        self.addressed = False  # the wake phrase opened it
        self._opened = self._ends = -math.inf

    def is_open(self, now: float) -> bool:
        return now < self._ends

    def open(self, now: float, *, addressed: bool = False) -> None:
        self.addressed = addressed or (self.addressed and self.is_open(now))
        self._opened, self._ends = now, now + SECONDS

    def extend(self, now: float) -> bool:
        """Keeps it from running out while players talk. False if that is too late."""
        if extended := now < min(self._ends, self._opened + LONGEST_SECONDS):
            self._ends = now + SECONDS
        return extended

    def shut(self) -> None:
        self.addressed, self._ends = False, -math.inf

    def lapse(self, now: float) -> bool:
        """Shuts it if its time is up. True if it has just done so."""
        if lapsed := -math.inf < self._ends <= now:
            self.shut()
        return lapsed
