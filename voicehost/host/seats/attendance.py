"""Who is known to be in the room. Anyone can name a seat or claim one, so only play shows it."""

from collections.abc import Callable
from datetime import date

from voicehost.core.seats import Seat
from voicehost.host.gameplay import Gameplay
from voicehost.host.seats.handsets import Handsets


class Attendance:
    def __init__(self, play: Gameplay, phones: Handsets, today: Callable[[], date | None]) -> None:
        self._play, self._phones, self._today = play, phones, today
        self._seen_on: dict[int, date | None] = {}  # by seat, as an appliance stays on for weeks
        self._latest_turn: dict[int, int] = {}  # by game

    @property
    def here(self) -> list[Seat]:
        today, seen_on = self._today(), self._seen_on
        return [s for s in self._play.seating.seats if s.id in seen_on and seen_on[s.id] == today]

    def vouch_for_all(self) -> None:
        self._seen_on |= {seat.id: self._today() for seat in self._play.seating.present}

    def take(self) -> None:
        """A turn that was void, or was undone and played again, shows nothing."""
        if (saved := self._play.saved) is None:
            return
        played_out = (turn for turn in reversed(saved.chronicle.turns) if turn.deeds)
        latest = next((turn.number for turn in played_out), 0)
        if latest > self._latest_turn.setdefault(saved.id, latest):
            self._latest_turn[saved.id] = latest
            self.vouch_for_all()
            self._phones.count_turn(self._play.seating)
