"""Finding regulars whose names were heard differently tonight, as Allen for Alan."""

from dataclasses import dataclass

from voicehost.core.lines import line, who
from voicehost.host.equipment import Equipment
from voicehost.host.menus.dialogs import DOUBT_SECONDS, Dialog, confirm
from voicehost.host.regulars.circle import Circle, circle_of
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.roster import Roster
from voicehost.language.names import nearest

WORTH_ASKING = 60  # of 100: Dorian for Doreen, but not Harold for Margaret


@dataclass
class Recognising:
    _equipment: Equipment
    _roster: Roster
    _regulars: Regulars
    _language: str

    def check_names(self) -> Dialog[None]:
        """Carla may be Carl misheard, or a newcomer, so the host asks and never guesses."""
        if not self._equipment.can_record or (circle := self._likely_circle()) is None:
            return
        roster = self._roster
        for seat in roster.seating.present:
            if not seat.name or circle.spelling(seat.name, roster.names.alike):
                continue
            absent = [name for name in circle.people if not roster.called(name)]
            if regular := nearest(seat.name, absent, self._language, WORTH_ASKING):
                question = line("same-regular", name=who(seat.id), regular=regular)
                if (yield from confirm(question, seconds=DOUBT_SECONDS)):
                    roster.respell(seat.id, regular)

    def _likely_circle(self) -> Circle | None:
        def near(known: str, heard: str) -> bool:
            return nearest(heard, [known], self._language) is not None

        seating = self._roster.seating
        names = [seat.name for seat in seating.seats if seat.name]
        return self._regulars.circle(seating) or circle_of(names, self._regulars.known, near)
