"""Which seat a phone holds, and how it comes by one. A taken seat needs the table's consent."""

from dataclasses import dataclass

from voicehost.core.ask import Ask
from voicehost.core.lines import Line, line, who
from voicehost.core.seats import Seat
from voicehost.host.agenda import Agenda
from voicehost.host.controls import requests
from voicehost.host.menus.dialogs import Dialog, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError
from voicehost.host.seats.roster import Roster

CONSENT_SECONDS = 45
CONSENT_REST_SECONDS = 60  # after a refusal, so that asking cannot be used to hold up the game


@dataclass
class Claims:
    _agenda: Agenda
    _out: Announcer
    _roster: Roster

    def __post_init__(self) -> None:
        self._asking: tuple[str, Ask | None] | None = None  # a phone, and the ask about its claim
        self._refused_at: dict[int, float] = {}  # by seat
        self._notices: dict[str, Line] = {}  # by phone

    def seat(self, phone: str | None) -> Seat | None:
        return self._roster.seating.find(self._roster.phones.seat_of(phone))

    def awaiting_consent(self, phone: str | None) -> bool:
        return self._asking == (phone, self._agenda.dialogs.ask)

    def notice(self, phone: str | None) -> str:
        """Why a phone that had a seat, or asked for one, has none."""
        if phone is None or self.seat(phone) or self.awaiting_consent(phone):
            return ""
        removed = line("seat-removed") if self._roster.phones.was_seen(phone) else ""
        return self._out.wording.text(self._notices.get(phone, removed))

    def join(self, phone: str, name: str, after: int | None) -> None:
        self._give(phone, self._roster.join(name, after, phone=phone).id)

    def claim(self, phone: str, seat_id: int, key: str, now: float) -> None:
        if self._roster.seating.find(seat_id) is None:
            raise RefusedError(line("seats-changed"))
        holder = self._roster.phones.holder(seat_id) or phone
        handed_over = holder == phone or key == requests.handover_key(holder)
        if handed_over or not self._roster.phones.guards(seat_id):
            self._out.say(line("phone-seated", name=who(seat_id)))
            self._give(phone, seat_id)
            return
        resting = now < self._refused_at.get(seat_id, -CONSENT_REST_SECONDS) + CONSENT_REST_SECONDS
        if resting or (self._agenda.dialogs and self._agenda.ask.seconds):
            raise RefusedError(line("ask-later"))
        self._refused_at[seat_id] = now
        self._agenda.open(self._consent(phone, seat_id))
        self._asking = phone, self._agenda.dialogs.ask
        self._notices[phone] = line("seat-refused")  # however the asking ends, short of a yes

    def switch(self, seat_id: int, *, keypad: bool) -> None:
        self._roster.phones.vote_on_keypad(seat_id, keypad=keypad)
        if self._agenda.pad == seat_id and not keypad:
            self._agenda.pass_pad(None)

    def _consent(self, phone: str, seat_id: int) -> Dialog[None]:
        agreed = yield from confirm(line("take-over", name=who(seat_id)), seconds=CONSENT_SECONDS)
        self._asking = None
        if agreed and self._roster.seating.find(seat_id):
            del self._refused_at[seat_id]
            self._out.say(line("phone-seated", name=who(seat_id)))
            self._give(phone, seat_id)

    def _give(self, phone: str, seat_id: int) -> None:
        if former := self._roster.phones.holder(seat_id):
            self._notices[former] = line("seat-moved")
        self._notices.pop(phone, None)
        self._roster.claim(seat_id, phone)
        self.switch(seat_id, keypad=False)
