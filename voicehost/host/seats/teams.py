"""Who plays with whom: putting seats into teams, and finding a newcomer's."""

from collections.abc import Sequence

from voicehost.core.seats import COLOURS, MAX_PLAYERS, MAX_TEAM, Seat, Seating, even_teams


def group(seating: Seating, sizes: Sequence[int]) -> None:
    """Neighbours go together."""
    colours = (colour for colour, size in zip(COLOURS, sizes, strict=False) for _ in range(size))
    for seat, colour in zip(seating.seats, colours, strict=True):
        seat.colour = colour
    seating.teams = True


def disband(seating: Seating) -> None:
    group(seating, [1] * len(seating.seats))
    seating.teams = seating.even = False


def even_out(seating: Seating) -> None:
    """More than eight play in even teams of neighbours, unless they have chosen their own."""
    if seating.teams and not seating.even:
        return
    if len(seating.seats) > len(COLOURS):
        group(seating, even_teams(len(seating.seats)))
        seating.even = True
    elif seating.teams:
        disband(seating)


def colour_for_newcomer(
    seating: Seating, neighbour: Seat | None, liked: Sequence[str]
) -> str | None:
    """Their neighbour's team, or the smallest, or else the first free colour that is liked."""
    # Two against one could never split a vote, so a third person gets a piece of their own.
    if seating.teams and len(seating.seats) > 2:
        by_size = sorted(seating.numbered, key=lambda colour: len(seating.team(colour)))
        for colour in [neighbour.colour, *by_size] if neighbour else by_size:
            if len(seating.team(colour)) < MAX_TEAM:
                return colour
    if len(seating.seats) >= MAX_PLAYERS:
        return None
    return next((colour for colour in (*liked, *COLOURS) if not seating.team(colour)), None)


def has_place(seating: Seating, colour: str) -> bool:
    return len(seating.team(colour)) < (MAX_TEAM if seating.teams else 1)


def colour_in(seating: Seating, wanted: Sequence[str | None]) -> None:
    """A piece each. `wanted` is by seat, so that someone called Blue gets blue."""
    owners = {colour: seat.id for seat, colour in zip(seating.seats, wanted, strict=False)}
    own = {seat_id: colour for colour, seat_id in owners.items()}
    spare = (colour for colour in COLOURS if colour not in owners)
    for seat in seating.seats:
        seat.colour = own.get(seat.id) or next(spare)


def sit(seating: Seating, seat: Seat, after: int | None) -> bool:
    """As near to that neighbour as can be without parting a team. False if the colour is full."""
    team, neighbour = seating.team(seat.colour), seating.find(after)
    if not has_place(seating, seat.colour):
        return False
    if neighbour not in team:
        beside = team or (seating.team(neighbour.colour) if neighbour else [])
        neighbour = beside[-1] if beside else None
    insert(seating, seat, neighbour)
    return True


def insert(seating: Seating, seat: Seat, neighbour: Seat | None) -> None:
    place = seating.seats.index(neighbour) + 1 if neighbour else len(seating.seats)
    seating.seats.insert(place, seat)
