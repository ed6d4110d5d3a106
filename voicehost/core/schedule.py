"""How long a game's turns are taking, and what follows for a table that has only so long.

A game with a time limit stops only where everyone has had as many turns. At each turn the host aims
afresh for the ending that fits best, and names it the last round once the table's own pace leaves
no doubt, or else at its last turn. Debates are cut to fit that aim, and the board is made longer if
the game could otherwise be won far too soon.
"""

import math
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core.game import Ending, Game
from voicehost.core.lines import Line, line
from voicehost.core.seats import Seating
from voicehost.core.spec import MAX_STEPS
from voicehost.core.story import Moved, Story

PROMISED = 0.2  # of the limit, either way
CLOSE_ENOUGH = PROMISED / 2  # to aim for, as turns vary
WORTH_SAYING = 0.15  # a forecast that is this far out may well end outside the promise
DOUBT = 0.3  # how much quicker a table may prove than it was in a single turn
USUAL_TURNS = 1  # that the expected pace counts for, beside this game's own turns
BUSY_SECONDS = 45.0  # of a turn, outside its debate, until that has been measured
SHORTEST_DEBATE, DEBATE_STEP = 30, 15


class Schedule(Struct, frozen=True):
    """In seconds. An undo gives no time back."""

    usual: float = 0.0  # a turn, as expected before the game
    limit: float = 0.0  # none
    left: float = 0.0  # of the limit; less than nothing once it is overrun
    turns: int = 0  # that are over
    played: float = 0.0  # in those turns, leaving out pauses and menus
    debated: float = 0.0  # the part of that with a clock running
    this_turn: tuple[float, float] = (0.0, 0.0)  # played and debated
    just_set: bool = False  # the limit was, in this turn and since the debate clock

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
            just_set=False,
        )

    @property
    def turn(self) -> float:
        return max(1.0, self._mean(self.played, self.usual))

    def begin_turn(self, game: Game, seating: Seating) -> Story:
        yield from self.steer(game, seating)
        if self.limit and game.last_round and not (game.finishers or game.told_of_miss):
            miss = self._miss(next(game.endings(seating)), game)
            if abs(miss) > max(60, WORTH_SAYING * self.limit):
                game.told_of_miss = True
                yield line("ending-late" if miss > 0 else "ending-early", minutes=round(miss / 60))

    def steer(self, game: Game, seating: Seating) -> Story:
        """For the start of each turn, and for when the limit changes."""
        if not self.limit or game.last_round or not game.can_go_on(seating):
            return
        soonest = next(game.endings(seating))
        # The host stands by a last round, so the call waits while it can and there is doubt.
        paces = (1, self._quickest) if soonest.turns > 1 else (1,)
        if all(pace and self._aim(game, seating, pace) == soonest for pace in paces):
            yield from game.call_last_round(seating)
        elif self.turns and len(game.had_turn) == 1:
            yield from self._keep_the_goal_away(game, seating)

    def is_up(self, game: Game, seating: Seating) -> bool:
        """After a turn that leaves all even: whether going on is now out of the question.

        A long pause may have brought that about, or the leaving of those whose turns were to come.
        """
        if not self.limit:
            return False
        here, further = islice(game.endings(seating), 2)
        late = self.after_turn()._miss(Ending(further.turns - here.turns), game)
        return late > max(PROMISED * self.limit, 2 * self.left)

    def debate(self, seconds: int, game: Game, seating: Seating) -> int:
        """Shorter if it must be, to leave time for the turns of this round and the next."""
        if not self.limit:
            return seconds
        turns = min(self._aim(game, seating).turns, game.turns_left(seating) + len(seating.playing))
        time = self._time + CLOSE_ENOUGH * self.limit
        # An equal share, or more if the other turns are not expected to need theirs.
        fits = max(time / turns, time - (turns - 1) * self.turn) - self._busy
        return min(seconds, max(SHORTEST_DEBATE, DEBATE_STEP * int(fits / DEBATE_STEP)))

    def warning(self, game: Game, seating: Seating) -> list[Line]:
        """For a limit that has just been set, if no fair ending comes near it."""
        if not self.limit or not game.can_go_on(seating):
            return []
        miss = self._miss(self._aim(game, seating), game)
        minutes = max(1, round((self.left + miss) / 60))
        unfit = abs(miss) > PROMISED * self.limit and minutes != round(self.limit / 60)
        return [line("even-turns-take", minutes=minutes)] if unfit else []

    def footnotes(self, game: Game) -> list[Line]:
        if game.winners or not (self.limit or game.last_round):
            return []
        minutes = max(1, round(self.left / 60))
        return [line("in-last-round") if game.last_round else line("minutes-left", minutes=minutes)]

    def _aim(self, game: Game, seating: Seating, pace: float = 1) -> Ending:
        """Of endings that fit, a whole round is best, and then the one that needs least hurry."""
        endings = []
        for ending in game.endings(seating):
            endings.append(ending)
            if game.last_round or self._miss(ending, game, pace) > CLOSE_ENOUGH * self.limit:
                break

        def unfitness(ending: Ending) -> tuple[float, bool, float]:
            miss = max(abs(self._miss(ending, game, pace)), CLOSE_ENOUGH * self.limit)
            return miss, not ending.whole, abs(ending.turns * self.turn * pace - self._time)

        return min(endings, key=unfitness)

    def _miss(self, ending: Ending, game: Game, pace: float = 1) -> float:
        """How late it would come, even with debates cut short; or how early, with none cut."""
        clocked = game.spec.timed and game.rules.timer
        hurried = min(self.turn, self._busy + SHORTEST_DEBATE) if clocked else self.turn
        least, most = (ending.turns * turn * pace - self._time for turn in (hurried, self.turn))
        return max(least, min(0.0, most))

    def _keep_the_goal_away(self, game: Game, seating: Seating) -> Story:
        """The goal moves only as a round begins, and never once someone has got there."""
        board, players = game.board(), len(seating.playing)
        assert board is not None
        lead = max(piece.position for piece in board.pieces)
        reach = lead + game.reach((self.left - CLOSE_ENOUGH * self.limit) / self.turn, players)
        if lead < board.goal <= reach and not any(piece.returning for piece in board.pieces):
            ahead = game.steps_to_last(self.left / self.turn, players, game.rules.variants)
            game.use(replace(game.rules, steps=min(MAX_STEPS, max(reach + 1, lead + ahead))))
            yield Moved(game.board() or board)
            yield line("board-longer", steps=game.rules.steps)

    @property
    def _time(self) -> float:
        """What was left as this turn began."""
        return self.left + self.this_turn[0]

    @property
    def _quickest(self) -> float:
        """The least that a turn may prove to take, against `turn`. A guess rules nothing out."""
        if not self.turns:
            return 0.0
        seen = max(1.0, self.played / self.turns)
        return min(1.0, seen / self.turn) * (1 - DOUBT / math.sqrt(self.turns))

    @property
    def _busy(self) -> float:
        return self._mean(self.played - self.debated, min(self.usual, BUSY_SECONDS))

    def _mean(self, total: float, expected: float) -> float:
        return (total + USUAL_TURNS * expected) / (self.turns + USUAL_TURNS)
