"""What an erasure takes, settled before anyone is asked so that no more goes than was said."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from voicehost.core.seats import Seating


class Erasure(Struct, frozen=True):
    kind: Literal["game", "person", "table", "everything"]
    games: frozenset[int]
    seats: tuple[int, ...] = ()
    regulars: dict[str, tuple[str, ...]] = {}  # names, by their circle; none for all of it
    name: str = ""  # of the person


def one_game(game_id: int) -> Erasure:
    return Erasure("game", frozenset({game_id}))


def this_table(table: Seating, games: Mapping[int, Seating]) -> Erasure:
    """A game stays if any of its players is not here. Each evening may give a player a new seat."""
    ids = tuple(seat.id for seat in table.seats)
    names = {seat.name.casefold() for seat in table.seats if seat.name}
    theirs = (
        game_id
        for game_id, players in games.items()
        if all(seat.id in ids or seat.name.casefold() in names for seat in players.seats)
    )
    return Erasure("table", frozenset(theirs), ids)


def everything(games: Mapping[int, Seating]) -> Erasure:
    return Erasure("everything", frozenset(games))
