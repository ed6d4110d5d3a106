"""How long a game's turns are taking, and what follows for a table that has only so long.

A game with a time limit ends only when a round does, so that everyone has had as many turns. It is
steered three ways: the choice of last round, a shorter debate clock near the end, and a longer
board if the game could otherwise be won far too soon.
"""

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core.game import Game
from voicehost.core.lines import Line, line
from voicehost.core.seats import Seating
from voicehost.core.spec import MAX_STEPS
from voicehost.core.story import Moved, Story

CLOSE_ENOUGH = 0.1  # of the limit; half of what is promised, as turns vary
USUAL_TURNS = 1  # that the expected pace counts for, beside this game's own turns
BUSY_SECONDS = 45.0  # of a turn, outside its debate, until that has been measured
HURRIED_DEBATE, SHORTEST_DEBATE, DEBATE_STEP = 60, 30, 15


class Schedule(Struct, frozen=True):
    """In seconds. An undo gives no time back."""

    usual: float = 0.0  # a turn, as expected before the game
    limit: float = 0.0  # none
    left: float = 0.0  # of the limit; less than nothing once it is overrun
    turns: int = 0  # that are over
    played: float = 0.0  # in those turns, leaving out pauses and menus
    debated: float = 0.0  # the part of that with a clock running
    this_turn: tuple[float, float] = (0.0, 0.0)  # played and debated

    def after(self, seconds: float, *, playing: bool, debating: bool) -> "Schedule":
        played, debated = self.this_turn
        this_turn = played + seconds * playing, debated + seconds * debating
        return replace(self, left=self.left - seconds * bool(self.limit), this_turn=this_turn)

    def after_turn(self) -> "Schedule":
        played, debated = self.this_turn
        return replace(
            self,
            turns=self.turns + 1,
            played=self.played + played,
            debated=self.debated + debated,
            this_turn=(0.0, 0.0),
        )

    @property
    def turn(self) -> float:
        return max(1.0, self._mean(self.played, self.usual))

    def steer(self, game: Game, seating: Seating) -> Story:
        """For the start of each turn, and for when the limit changes."""
        if not self.limit or game.last_round:
            return
        left, turns = self.left + self.this_turn[0], game.turns_left(seating)
        spare = left - turns * self.turn
        overrun = (turns + len(seating.playing)) * self._hurried(game) - left
        if spare <= max(CLOSE_ENOUGH * self.limit, overrun):
            game.last_round = True
            yield line("last-round")
        elif self.turns and len(game.had_turn) == 1:
            yield from self._keep_the_goal_away(game, seating)

    def debate(self, seconds: int, game: Game, seating: Seating) -> int:
        """Shorter if it must be, to leave time for every turn that is sure to be played."""
        if not self.limit:
            return seconds
        turns = game.turns_left(seating) + len(seating.playing) * (not game.last_round)
        fits = (self.left + self.this_turn[0] + CLOSE_ENOUGH * self.limit) / turns - self._busy
        return min(seconds, max(SHORTEST_DEBATE, DEBATE_STEP * int(fits / DEBATE_STEP)))

    def warning(self, game: Game, seating: Seating) -> list[Line]:
        """For a limit that has just been set, if even turns cannot be had within it."""
        needed = (game.turns_left(seating) - (not game.turn)) * self._hurried(game)
        late = self.limit and needed > (1 + 2 * CLOSE_ENOUGH) * self.limit
        return [line("one-round-is-longer", minutes=round(needed / 60))] if late else []

    def footnotes(self, game: Game) -> list[Line]:
        if game.winners or not (self.limit or game.last_round):
            return []
        minutes = max(1, round(self.left / 60))
        return [line("in-last-round") if game.last_round else line("minutes-left", minutes=minutes)]

    def _hurried(self, game: Game) -> float:
        """A turn, with its debate cut short."""
        clocked = game.spec.timed and game.rules.timer
        return min(self.turn, self._busy + HURRIED_DEBATE) if clocked else self.turn

    def _keep_the_goal_away(self, game: Game, seating: Seating) -> Story:
        """The goal moves only as a round begins, and never once someone has got there."""
        board, lengths, players = game.board(), game.spec.lengths, len(seating.playing)
        assert board is not None
        assert lengths is not None
        lead = max(piece.position for piece in board.pieces)
        reach = lead + game.best_round(players)
        soonest = (1 + game.rounds_at_the_goal) * players * self.turn
        too_soon = reach >= board.goal and self.left - soonest > CLOSE_ENOUGH * self.limit
        if too_soon and lead < board.goal and not any(piece.returning for piece in board.pieces):
            ahead = game.steps_to_last(self.left / self.turn, players, game.rules.variants)
            game.use(replace(game.rules, steps=min(MAX_STEPS, max(reach + 1, lead + ahead))))
            yield Moved(game.board() or board)
            yield line("board-longer", steps=game.rules.steps)

    @property
    def _busy(self) -> float:
        return self._mean(self.played - self.debated, min(self.usual, BUSY_SECONDS))

    def _mean(self, total: float, expected: float) -> float:
        return (total + USUAL_TURNS * expected) / (self.turns + USUAL_TURNS)
