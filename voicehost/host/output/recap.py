"""Keeps the last result, to tell again."""

from voicehost.core.lines import Line, Sides, line
from voicehost.core.story import Moved, Notice, Reveal, TurnStarted


class Recap:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """Another game has come onto the table."""
        self._reveal: list[Line] = []
        self._moves: list[Line] = []
        self._to_go: dict[str, int] = {}
        self._goal, self._same_turn = 0, False

    @property
    def lines(self) -> list[Line]:
        return self._reveal + self._moves or [line("nothing-to-recap")]

    def note(self, notice: Notice) -> None:
        match notice:
            case Reveal(rows=rows):
                said = tuple(line("result-row", title=title, value=value) for title, value in rows)
                self._reveal = [line("recap", rows=said)]
                self._moves, self._same_turn = [], True
            case Moved(board):
                to_go = {piece.colour: piece.to_go for piece in board.pieces}
                # In a later turn it is an undo, which may have taken the move back.
                if board.goal == self._goal and (moves := _moves(self._to_go, to_go)):
                    self._moves = moves if self._same_turn else []
                self._to_go, self._goal = to_go, board.goal  # A longer board moves nobody.
            case TurnStarted():
                self._same_turn = False


def _moves(before: dict[str, int], after: dict[str, int]) -> list[Line]:
    movers: dict[int, list[str]] = {}
    for colour, to_go in after.items():
        if gain := before.get(colour, to_go) - to_go:
            movers.setdefault(gain, []).append(colour)
    return [
        line("recap-ahead" if gain > 0 else "recap-back", names=Sides(tuple(who)), steps=abs(gain))
        for gain, who in movers.items()
    ]
