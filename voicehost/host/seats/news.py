"""What the table is told of who sits where."""

from voicehost.core.lines import Everyone, Line, Phrase, Who, line, who
from voicehost.core.seats import Seat, Seating
from voicehost.host.actions import status


def introductions(seating: Seating) -> list[Line]:
    if seating.teams:
        return status.teams(seating)
    if any(seat.name for seat in seating.seats):
        return [line("seats-are", names=Everyone())]
    first, *rest = (seat.id for seat in seating.seats)
    return [line("who-is-who", first=who(first), rest=Who(tuple(rest)))] if rest else []


def greeting(key: str, seat: Seat, after: int | None, seating: Seating) -> Line:
    args: dict[str, Phrase] = {"name": who(seat.id), "neighbour": who(after or 0)}
    return Line(key, args, "after" * bool(seating.find(after) and not seating.teams))


def changed_teams(before: Seating, seating: Seating) -> list[Line]:
    """Nothing if everyone is in the team that they were in."""
    count, was = len(seating.seats), {seat.id: seat.colour for seat in before.seats}
    if seating.teams and not before.teams:
        return [line("so-teams", count=count), *status.teams(seating), line("may-swap")]
    if before.teams and not seating.teams:
        return [line("so-singles", count=count), *introductions(seating)]
    moved = any(was.get(seat.id, seat.colour) != seat.colour for seat in seating.seats)
    return [line("new-teams"), *status.teams(seating)] if moved else []
