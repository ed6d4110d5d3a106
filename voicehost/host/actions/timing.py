"""Fitting a game to the time that the table has."""

from dataclasses import dataclass

from voicehost.core import timekeeping
from voicehost.core.countdown import duration
from voicehost.core.lines import line
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.setup import MOST_MINUTES, Plan

OFFERED = (*(60 * minutes for minutes in (10, 15, 20, 30, 45, 60, 90)), None)
SHORTEST_GAME = 300  # seconds; a shorter time can only be meant for the debates


@dataclass
class TimeLimit:
    _play: Gameplay
    _out: Announcer
    _plan: Plan

    def set_to(self, seconds: int | None) -> None:
        """The game in play, from now, or else the next one. None takes the limit away."""
        table, out = self._play.playing, self._out
        if seconds is not None and not 60 <= seconds <= 60 * MOST_MINUTES:
            out.refuse(line("minutes-unusable", most=MOST_MINUTES))
            return
        if table and not table.game.spec.lengths:
            out.refuse(line("nothing-to-time"))
            return
        minutes = round(seconds / 60) if seconds else None
        promise = line("time-limit", minutes=minutes) if minutes else line("no-time-limit")
        if table:
            told = timekeeping.limit(table, seconds or 0)
            warning = table.schedule.warning(table.game, table.seating)
            self._play.tell([*(warning or [promise]), *told])
        else:
            out.say(promise)
        if not (table and minutes):  # A limit that is lifted does not come back with a rematch.
            self._plan.minutes = minutes

    def shift(self, seconds: int) -> None:
        """The limit of the game in play. One that is overrun counts from now."""
        assert self._play.table is not None
        left = max(0, round(self._play.table.schedule.left))
        self.set_to(max(60, left + seconds))

    def choose(self) -> Dialog[bool]:
        entries = [(duration(seconds), [seconds]) for seconds in OFFERED]
        chosen = yield from choose("time-limit", line("title-time-limit"), entries)
        if chosen:
            self.set_to(*chosen)
        return bool(chosen)
