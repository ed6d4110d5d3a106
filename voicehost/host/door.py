"""Which browsers may see the table. The pages check the code, and ask here about all else."""

from collections import deque
from collections.abc import Callable

from voicehost.core.lines import Line, line

MOST_BROWSERS = 1024  # past this the oldest must show the code again, which its page does unasked
MOST_SCREENS = 8  # that are saved with a game


class Door:
    def __init__(self, has_place: Callable[[str], bool]) -> None:
        """A browser that `has_place`, as in a resumed game, needs no code."""
        self._has_place = has_place
        self._let_in: deque[str] = deque(maxlen=MOST_BROWSERS)
        self._screens: deque[str] = deque(maxlen=MOST_SCREENS)
        self._unannounced = 0
        self.closed = False
        self.openings = 0  # Each one wipes the record of wrong codes.

    @property
    def screens(self) -> tuple[str, ...]:
        """The browsers that have shown the TV page this evening."""
        return tuple(self._screens)

    def admits(self, browser: str) -> bool:
        return browser in self._let_in or browser in self._screens or self._has_place(browser)

    def let_in(self, browser: str) -> None:
        """It has given the code."""
        self._unannounced += not self.admits(browser)
        if browser not in self._let_in:
            self._let_in.append(browser)

    def note_screen(self, browser: str) -> None:
        if browser not in self._screens:
            self._screens.append(browser)

    def announcements(self) -> list[Line]:
        count, self._unannounced = self._unannounced, 0
        return [line("newcomers", count=count)] if count else []

    def close(self) -> None:
        """Whoever has no seat, and is not a TV, is shown out."""
        self.closed = True
        self._let_in.clear()

    def open(self) -> None:
        self.closed = False
        self.openings += 1
