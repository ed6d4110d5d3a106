"""What an erasure takes, settled before anyone is asked so that no more goes than was said."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from voicehost.core.seats import Seat, Seating
from voicehost.host.regulars.circle import Alike


class Erasure(Struct, frozen=True):
    kind: Literal["game", "person", "table", "everything"]
    games: frozenset[int]
    seats: tuple[int, ...] = ()
    regulars: dict[str, tuple[str, ...]] = {}  # names, by their circle; none for all of it
    name: str = ""  # of the person, or of each of them
    former_seats: tuple[int, ...] = ()  # a table's, in games of other evenings that stay
    spared: frozenset[int] = frozenset()  # games in which one of the seats is a namesake's


def one_game(game_id: int) -> Erasure:
    return Erasure("game", frozenset({game_id}))


def this_table(table: Seating, games: Mapping[int, Seating], alike: Alike) -> Erasure:
    """A game stays if any of its players is not here. Each evening may give a player a new seat."""
    ids = tuple(seat.id for seat in table.seats)

    def is_here(seat: Seat) -> bool:
        return seat.id in ids or any(alike(seat.name, each.name) for each in table.seats)

    theirs = (game_id for game_id, players in games.items() if all(map(is_here, players.seats)))
    return Erasure("table", frozenset(theirs), ids)


def everything(games: Mapping[int, Seating]) -> Erasure:
    return Erasure("everything", frozenset(games))
