"""A game's board and reveals, as anyone may see them. A piece is known by its colour."""

from typing import Literal

from msgspec import Struct


class Piece(Struct, frozen=True):
    colour: str
    position: int  # steps from the start
    to_go: int
    start: int | None = 0  # which start space, from 0, clockwise; None until it has one
    spaces: tuple[str, ...] = ()  # the category of each space of its path, short of the centre
    returning: bool = False


class Board(Struct, frozen=True):
    shape: Literal["paths", "track"]
    goal: int
    pieces: tuple[Piece, ...]
    quagmires: tuple[int, ...] = ()
    starts: tuple[str, ...] = ()  # the category of each start space, taken or not

    def place(self, piece: Piece, winners: tuple[str, ...] = ()) -> int:
        """Winners come first, as others may be in the centre without having won."""

        def distance(each: Piece) -> tuple[bool, int]:
            return each.colour not in winners, each.to_go

        return 1 + sum(distance(other) < distance(piece) for other in self.pieces)
