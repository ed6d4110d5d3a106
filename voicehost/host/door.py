"""Which browsers may see the table. The pages check the code, and ask here about all else."""

from collections import deque

from voicehost.core.lines import line
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer

MOST_BROWSERS = 1024  # past this the oldest must show the code again, which its page does unasked
MOST_SCREENS = 8  # that are saved with a game


class Door:
    def __init__(
        self, play: Gameplay, out: Announcer, equipment: Equipment, archive: Archive
    ) -> None:
        self._play, self._out, self._archive = play, out, archive
        self._phones, self._address = equipment.phones, equipment.address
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

    def announce_newcomers(self) -> None:
        count, self._unannounced = self._unannounced, 0
        if count:
            self._out.say(line("newcomers", count=count))

    def say_address(self) -> None:
        if address := not self.closed and self._address():
            code = " ".join(self._archive.memory.code)
            self._out.say_spelt(line("address", address=address, code=code), address)
        else:
            self._out.say(line("door-is-closed" if self.closed else "no-address"))

    def close(self) -> None:
        """Whoever has no seat, and is not a TV, is shown out."""
        self.closed = True
        self._let_in.clear()
        self._out.say(line("door-closed"))

    def open(self) -> None:
        self.closed = False
        self.openings += 1
        self._out.say(line("door-opened"))

    def _has_place(self, browser: str) -> bool:
        """A seat or a TV from an earlier start counts only for a game that is under way."""
        seat, game = self._play.seating.find(self._phones.seat_of(browser)), self._game_at_hand()
        if seat and (game or self._out.finale or self._phones.was_seen(browser)):
            return True
        return game is not None and browser in game.screens

    def _game_at_hand(self) -> SavedGame | None:
        """The one on the table, or else the one that these very seats left unfinished."""
        seats, saved = [seat.id for seat in self._play.seating.seats], self._archive.unfinished
        theirs = (game for game in saved if [s.id for s in game.table.seating.seats] == seats)
        return self._play.saved or next(theirs, None)
