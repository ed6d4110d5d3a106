"""Would You Rather's board: a path each to the centre, and perhaps back out."""

from msgspec import Struct

from voicehost.core.board import Board, Piece
from voicehost.games.boards import board_config
from voicehost.games.would_you_rather.spec import NAME


class Layout(Struct, frozen=True):
    categories: tuple[str, ...]
    quagmire_every: int


LAYOUT = board_config(NAME, Layout)
START_SPACES = 8


class Pawn(Struct):
    progress: int = 0  # counts on past the centre on the way back
    start: int | None = None
    spent: bool = False  # has succeeded on this Quagmire space since landing on it
    on_probation: bool = False


class Paths(Struct):
    centre: int = 0
    finish: int = 0  # the centre, or twice that for out and back
    pawns: dict[str, Pawn] = {}
    # Saved with the game, so that editing the layout cannot move a piece in play.
    categories: tuple[str, ...] = LAYOUT.categories
    quagmire_every: int = LAYOUT.quagmire_every

    @property
    def quagmires(self) -> tuple[int, ...]:
        return tuple(range(self.quagmire_every, self.centre, self.quagmire_every))

    @property
    def free_starts(self) -> list[int]:
        taken = {pawn.start for pawn in self.pawns.values()}
        return [start for start in range(START_SPACES) if start not in taken]

    def position(self, colour: str) -> int:
        return self.centre - abs(self.centre - self.pawns[colour].progress)

    def to_go(self, colour: str) -> int:
        return self.finish - self.pawns[colour].progress

    def category(self, colour: str) -> str:
        return self.category_at(self.pawns[colour].start or 0, self.position(colour))

    def category_at(self, start: int, position: int) -> str:
        return self.categories[(start + position) % len(self.categories)]

    def in_centre(self, colour: str) -> bool:
        return self.pawns[colour].progress == self.centre

    def is_home(self, colour: str) -> bool:
        return self.pawns[colour].progress == 2 * self.centre

    def may_dip(self, colour: str) -> bool:
        return self.position(colour) in self.quagmires and not self.pawns[colour].spent

    def to_quagmire(self, colour: str) -> int | None:
        """0 on one that is still to be used. None if there is none before the next stop."""
        progress = self.pawns[colour].progress
        marks = [2 * self.centre - n if progress > self.centre else n for n in self.quagmires]
        nearest = 0 if self.may_dip(colour) else 1
        return min((mark - progress for mark in marks if mark - progress >= nearest), default=None)

    def can_go_back(self, colour: str) -> bool:
        return not self.in_centre(colour) and self.pawns[colour].progress > self._floor(colour)

    def advance(self, colour: str, steps: int) -> None:
        pawn = self.pawns[colour]
        stop = self.centre if pawn.progress < self.centre else self.finish
        pawn.progress, pawn.spent = min(stop, pawn.progress + steps), False

    def send_back(self, colour: str, steps: int) -> None:
        pawn = self.pawns[colour]
        pawn.progress, pawn.spent = max(self._floor(colour), pawn.progress - steps), False

    def seat(self, colours: list[str]) -> None:
        """A newcomer starts level with whoever is last."""
        staying = [pawn.progress for colour, pawn in self.pawns.items() if colour in colours]
        last = min(staying, default=0)
        self.pawns = {colour: self.pawns.get(colour) or Pawn(last) for colour in colours}

    def board(self) -> Board:
        pieces = []
        for colour, pawn in self.pawns.items():
            start = pawn.start
            spaces = tuple(self.category_at(start or 0, step) for step in range(self.centre))
            returning = pawn.progress > self.centre
            pieces.append(
                Piece(colour, self.position(colour), self.to_go(colour), start, spaces, returning)
            )
        starts = tuple(self.category_at(start, 0) for start in range(START_SPACES))
        return Board("paths", self.centre, tuple(pieces), self.quagmires, starts)

    def _floor(self, colour: str) -> int:
        return self.centre + 1 if self.pawns[colour].progress > self.centre else 0
