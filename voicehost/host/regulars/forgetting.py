"""Finding out whom "forget me" means. Two tables may each have a Margaret."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.core.lines import Phrase, line, who
from voicehost.core.seats import MAX_NAME_LENGTH, Seat
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.erasing import asking
from voicehost.host.erasing.asking import Erasing
from voicehost.host.erasing.scope import Erasure
from voicehost.host.menus.dialogs import Dialog, choose, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.regulars.facts import described
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.roster import Roster


@dataclass
class Forgetting:
    _agenda: Agenda
    _out: Announcer
    _roster: Roster
    _archive: Archive
    _regulars: Regulars
    _erasing: Erasing

    def forget_person(self, names: Sequence[str]) -> Dialog[bool]:
        """With no name, it is whoever asked on their own phone, or else the host asks who."""
        name = names[0] if names else ""
        seating, regulars, alike = self._roster.seating, self._regulars, self._roster.names.alike
        seat = self._roster.called(name) if name else seating.find(self._agenda.sender.seat)
        if not (seat or name):
            if (chosen := (yield from self._whom())) is None:
                return False
            seat, name = chosen
        name = seat.name if seat else name
        ours = regulars.circle(seating)
        circles: dict[str, tuple[str, ...]] = {}
        for circle in regulars.known:
            if spelt := circle.spelling(name, alike):
                others = described(tuple(each for each in circle.people if each != spelt))
                question = line("same-person", name=spelt, others=others)
                if circle == ours or (yield from confirm(question, seconds=asking.SECONDS)):
                    circles[circle.id] = (spelt,)
        seats = {seat.id} if seat else set()
        for table in (saved.table for saved in self._archive.unfinished):
            if (theirs := regulars.circle(table.seating)) and theirs.id in circles:
                seats |= {s.id for s in table.seating.seats + table.leavers if alike(s.name, name)}
        if not (seats or circles):
            self._out.refuse(line("not-known", name=name[:MAX_NAME_LENGTH]))
            return False
        called = self._out.wording.name(seat) if seat else name
        erasure = Erasure("person", frozenset(), tuple(seats), circles, called)
        return (yield from self._erasing.erase(erasure))

    def _whom(self) -> Dialog[tuple[Seat | None, str] | None]:
        """Those at the table, and then its regulars who have not come."""
        seating, recorded = self._roster.seating, self._roster.is_recorded
        ours = self._regulars.circle(seating)
        entries: list[tuple[Phrase, tuple[Seat | None, str]]] = [
            (who(seat.id), (seat, "")) for seat in seating.seats if seat.name or recorded(seat)
        ]
        people = ours.people if ours else ()
        entries += [(name, (None, name)) for name in people if not self._roster.called(name)]
        if not entries:
            self._out.refuse(line("nobody-to-forget"))
            return None
        return (yield from choose("forget-one", line("title-forget-one"), entries))
