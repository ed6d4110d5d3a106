"""Which phone holds which seat, and which of those phones are here this evening."""

from collections.abc import Sequence, Set

from voicehost.core.seats import Seating
from voicehost.host.archive import Archive, Phone

TURNS_TO_PROVE = 2  # the one in which it took its seat, and a whole one


class Handsets:
    """A seat has at most one phone. A phone from another evening may never come back."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._seen: set[str] = set()  # heard from since the host started
        self._working: set[str] = set()  # counted on to show a card or take a vote

    def __bool__(self) -> bool:
        return bool(self._working)

    @property
    def _held(self) -> dict[str, Phone]:
        return self._archive.memory.phones

    def seat_of(self, phone: str | None) -> int | None:
        held = self._held.get(phone or "")
        return held.seat if held else None

    def holder(self, seat_id: int) -> str | None:
        return next((phone for phone, held in self._held.items() if held.seat == seat_id), None)

    def was_seen(self, phone: str | None) -> bool:
        return phone in self._seen

    def guards(self, seat_id: int) -> bool:
        """Whether another phone would need the table's consent to take this seat."""
        return self.was_seen(self.holder(seat_id))

    def shows_keypad_user(self, seats: Sequence[int]) -> bool:
        """Whether whoever uses the keypad for these seats can have read their private card."""
        phones = [phone for phone in map(self.holder, seats) if phone and phone in self._seen]
        return len(phones) == len(seats) or any(self._held[phone].keypad for phone in phones)

    def hear_from(self, phone: str) -> bool:
        """True if that is news."""
        news = phone in self._held and not (phone in self._seen and phone in self._working)
        if news:
            self._seen.add(phone)
            self._working.add(phone)
        return news

    def expect_back(self, seating: Seating) -> None:
        """A resumed game's phones were here a moment before the power went."""
        holders = (
            self.holder(seat.id) for seat in seating.seats if seat.has_phone or seat.on_phone
        )
        self._working.update(filter(None, holders))

    def give(self, phone: str, seat_id: int) -> None:
        if self.seat_of(phone) != seat_id:
            self._held.pop(self.holder(seat_id) or "", None)
            self._held[phone] = Phone(seat_id, turns_to_prove=TURNS_TO_PROVE)
        self._held[phone].keypad = False
        self.hear_from(phone)

    def count_turn(self, seating: Seating) -> None:
        present = {seat.id for seat in seating.present}
        for held in self._held.values():
            if held.seat in present and held.turns_to_prove:
                held.turns_to_prove -= 1

    def proven(self, seats: Set[int]) -> set[str]:
        """The phones that have held these seats through a whole turn, on any evening."""
        held = self._held.items()
        return {phone for phone, each in held if each.seat in seats and not each.turns_to_prove}

    def vote_on_keypad(self, seat_id: int, *, keypad: bool = True) -> None:
        """This says nothing of where they read."""
        if phone := self.holder(seat_id):
            self._held[phone].keypad = keypad

    def give_up_on(self, seat_id: int) -> None:
        """Until that seat's phone is heard from again."""
        self._working.discard(self.holder(seat_id) or "")

    def mark(self, seating: Seating) -> None:
        working = {held.seat: held for phone, held in self._held.items() if phone in self._working}
        for seat in seating.seats:
            seat.has_phone = seat.id in working
            seat.on_phone = seat.has_phone and not working[seat.id].keypad
