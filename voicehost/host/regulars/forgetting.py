"""Finding out whom "forget me" means. Two tables may each have a Margaret."""

from collections.abc import Sequence

from voicehost.core.lines import Phrase, line, who
from voicehost.core.seats import MAX_NAME_LENGTH, Seat
from voicehost.host.erasing import asking
from voicehost.host.erasing.scope import Erasure
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, choose, confirm
from voicehost.host.regulars.welcoming import described


def forget_person(evening: Evening, names: Sequence[str]) -> Dialog[bool]:
    """With no name, it is whoever asked on their own phone, or else the host asks who."""
    name = names[0] if names else ""
    seating, regulars, alike = evening.seating, evening.regulars, evening.roster.names.alike
    seat = evening.roster.called(name) if name else seating.find(evening.sender.seat)
    if not (seat or name):
        if (chosen := (yield from _whom(evening))) is None:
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
    for table in (saved.table for saved in evening.archive.unfinished):
        if (theirs := regulars.circle(table.seating)) and theirs.id in circles:
            seats |= {s.id for s in table.seating.seats + table.leavers if alike(s.name, name)}
    if not (seats or circles):
        evening.out.refuse(line("not-known", name=name[:MAX_NAME_LENGTH]))
        return False
    called = evening.wording.name(seat) if seat else name
    return (
        yield from evening.erasing.erase(
            Erasure("person", frozenset(), tuple(seats), circles, called)
        )
    )


def _whom(evening: Evening) -> Dialog[tuple[Seat | None, str] | None]:
    """Those at the table, and then its regulars who have not come."""
    seating, recorded = evening.seating, evening.archive.names
    ours = evening.regulars.circle(seating)
    entries: list[tuple[Phrase, tuple[Seat | None, str]]] = [
        (who(seat.id), (seat, "")) for seat in seating.seats if seat.name or seat.id in recorded
    ]
    people = ours.people if ours else ()
    entries += [(name, (None, name)) for name in people if not evening.roster.called(name)]
    if not entries:
        evening.out.refuse(line("nobody-to-forget"))
        return None
    return (yield from choose("forget-one", line("title-forget-one"), entries))
