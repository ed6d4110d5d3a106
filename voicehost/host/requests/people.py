"""The requests about who is at the table. Each asks only for what its sentence left out."""

from collections.abc import Callable, Sequence

from voicehost.core.hearing import MISHEARD, Command
from voicehost.core.lines import Line, line, who
from voicehost.core.seats import Seat
from voicehost.host.evening import Evening
from voicehost.host.menus import lobby
from voicehost.host.menus.dialogs import Dialog, Take, confirm
from voicehost.host.refusal import said_aloud
from voicehost.language.names import nearest

MISHEARD_LIKENESS = 45  # of 100: Billy for Lily

Names = Sequence[str]


def change(
    evening: Evening, about: str, beside: str, other_side: str, number: int | None
) -> Dialog[bool | None]:
    """`about`: the change, if it was said but not for whom."""
    if about == Command.JOIN:
        return join(evening, (), beside, other_side, number)
    changes: dict[str, Callable[[Evening, Names], Dialog[bool]]] = {
        Command.LEAVE: leave,
        Command.AWAY: step_away,
        Command.BACK: come_back,
    }
    return changes[about](evening, ()) if about in changes else evening.menu("players")


def join(
    evening: Evening, names: Names, beside: str = "", other_side: str = "", number: int | None = 0
) -> Dialog[None]:
    after = _place(evening.seating.seats, _meant(evening, beside), _meant(evening, other_side))
    if not (any(names) or evening.can_spell):
        yield from evening.seat_menu.add()
        return
    if gathering := evening.dialogs.showing("count"):
        evening.roster.start_afresh()
    for name in names or [""] * min(number or 1, len(evening.seating.seats) + 1):
        if not name and evening.can_spell and evening.roster.has_room:
            take = yield evening.seat_menu.ask_name(line("ask-newcomer"))
            if not isinstance(take, Take):
                return
            name = take.text
        with said_aloud(evening.out.refuse):
            seat = _admit(evening, name, after)
            after = after and seat.id
    if gathering:
        lobby.restart(evening, lobby.how_many)


def leave(evening: Evening, names: Names) -> Dialog[bool]:
    for name in names or [""]:
        if not (seat := (yield from _whom(evening, name, line("title-leave")))):
            return False
        # Between games there is no undo, and coming again brings back no phone or recording.
        has_more = evening.roster.phones.holder(seat.id) or seat.id in evening.archive.names
        plain = evening.roster.called(name) is seat and (evening.table or not has_more)
        if not (plain or (yield from confirm(line("sure-leave", name=who(seat.id))))):
            return False
        with said_aloud(evening.out.refuse):
            evening.roster.leave(seat.id)
    return True


def step_away(evening: Evening, names: Names) -> Dialog[bool]:
    for name in names or [""]:
        seat = yield from _whom(evening, name, line("title-away"), evening.seating.present)
        if not seat:
            return False
        with said_aloud(evening.out.refuse):
            evening.roster.step_away(seat.id)
    return True


def come_back(evening: Evening, names: Names) -> Dialog[bool]:
    """Someone who has no seat to come back to is given one."""
    for name in names or [""]:
        away = [seat for seat in evening.seating.seats if seat.status == "away"]
        seat = _meant(evening, name, away)
        if not seat and (name or not away):
            yield from join(evening, [name])
            continue
        seat = seat or (None if away[1:] else away[0])
        if not (seat := seat or (yield from _whom(evening, "", line("title-back"), away))):
            return False
        with said_aloud(evening.out.refuse):
            evening.roster.come_back(seat.id)
    return True


def name(evening: Evening, names: Names, beside: str, about: str) -> Dialog[None]:
    """`beside`: whose name it is, if that was said."""
    roster = evening.roster
    new = [each for each in names if each and not roster.called(each)]
    known = [seat for each in names if (seat := roster.called(each))]
    if not any(names):
        yield from (evening.seat_menu.name_all if roster.unnamed else evening.seat_menu.name_one)()
    elif not new and not beside:
        for seat in known:
            evening.out.say(line("hello-again", name=who(seat.id)))
    for each in new or [each for each in names if each and beside]:
        if beside or (len(new), len(known)) == (1, 1):  # "It's Lily, not Billy."
            seat = _meant(evening, beside) if beside else known[0]
        elif about == MISHEARD:
            seat = _meant(evening, each, least=MISHEARD_LIKENESS)
        else:
            # Until a game begins, one seat without a name is as good as another.
            unnamed = roster.unnamed
            seat = unnamed[0] if len(unnamed) == 1 or (unnamed and not evening.table) else None
        seat = seat or (yield from _whom(evening, "", line("title-who-is", name=each)))
        if seat:
            with said_aloud(evening.out.refuse):
                roster.rename(seat.id, each)


def _place(seats: list[Seat], one: Seat | None, other: Seat | None) -> int | None:
    """The seat to sit after. Between two, it is whichever comes first going round."""
    if one and other and seats[seats.index(one) - 1] is other:
        return other.id
    neighbour = one or other
    return neighbour.id if neighbour else None


def _admit(evening: Evening, name: str, after: int | None) -> Seat:
    """Someone who has a seat already is back, or has moved."""
    roster = evening.roster
    if (seat := roster.called(name)) is None:
        return roster.arrive(name, after)
    if after and seat.status != "away":
        roster.place(seat.id, after)
    else:
        roster.come_back(seat.id)
    return seat


def _whom(
    evening: Evening, name: str, title: Line, among: list[Seat] | None = None
) -> Dialog[Seat | None]:
    if seat := _meant(evening, name):
        return seat
    if name:
        evening.out.say(line("no-one-called", name=name))
    seats = evening.seating.seats if among is None else among
    return (
        evening.seating.find((yield from evening.seat_menu.pick(title, seats))) if seats else None
    )


def _meant(evening: Evening, name: str, among: list[Seat] | None = None, **how: int) -> Seat | None:
    """The same name is not always spelt the same way twice."""
    seats = {seat.name: seat for seat in (evening.seating.seats if among is None else among)}
    near = nearest(name, filter(None, seats), evening.setup.language, **how)
    return evening.roster.called(name) or (seats[near] if near else None)
