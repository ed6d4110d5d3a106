"""What the table can do to the debate clock: this debate's time, or every debate's."""

from collections.abc import Callable
from dataclasses import dataclass

from voicehost.core import timekeeping
from voicehost.core.countdown import EXTRA_SECONDS, duration
from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.host.actions import status
from voicehost.host.actions.timing import SHORTEST_GAME, TimeLimit
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Dialogs, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.setup import USUAL_TIMER, Plan

TIMERS = (60, 120, 180, 240, 300, None)  # in this order, each one's key is its minutes
SHORTEST, LONGEST = 10, 3600  # seconds. "Give us a second" means no such thing.
WHICH_LIMIT = "which-limit"
STEP = {"quick": -EXTRA_SECONDS, "long": EXTRA_SECONDS}


@dataclass
class Clock:
    _play: Gameplay
    _dialogs: Dialogs
    _out: Announcer
    _plan: Plan
    _at_launch: int | None
    _time_limit: TimeLimit
    _quote_again: Callable[[], None]  # the lobby's offer, which names the game's length

    def more_time(self, seconds: int | None) -> None:
        if seconds and self._is_for_the_game(seconds):
            self._time_limit.shift(seconds)
            return
        table, seconds = self._play.playing, _meant(seconds)
        if table is None:
            self._stretch(seconds)
        elif table.now.countdown:
            timekeeping.shift_debate(table, seconds)
            key = "did-more-time" if seconds == 60 else "added"
            self._out.say(line(key, time=duration(seconds)))
        elif seconds == EXTRA_SECONDS or Command.MORE_TIME not in table.game.interruptions():
            self._play.interrupt(Command.MORE_TIME)
        else:
            self._play.move_on(timekeeping.reopen_debate(table, seconds, self._play.dealer.deal))

    def less_time(self, seconds: int | None) -> None:
        if seconds and self._is_for_the_game(seconds):
            self._time_limit.shift(-seconds)
            return
        table, seconds = self._play.playing, _meant(seconds)
        if table and (countdown := table.now.countdown):
            timekeeping.shift_debate(table, -min(seconds, max(0.0, countdown.left - SHORTEST)))
            self._out.say(status.time_left(countdown))
        else:
            self._stretch(-seconds)

    def change(self, seconds: int | None = None, length: str = "") -> Dialog[bool]:
        """`length`: only which way, as in "shorter debates"."""
        timers = [(duration(each), [each]) for each in TIMERS]
        if seconds:
            self.time_debates(seconds)
        elif length in STEP:
            self._stretch(STEP[length])
        elif chosen := (yield from choose("timer", line("title-timer"), timers)):
            self.time_debates(*chosen)
        else:
            return False
        return True

    def turn_on(self, seconds: int | None) -> None:
        if not seconds and self._play.countdown:
            self._out.say(status.time_left(self._play.countdown))
        else:
            self.time_debates(seconds or self._setting or self._at_launch or USUAL_TIMER)

    def set_to(self, seconds: int | None) -> None:
        """As the table put it. None is "no time limit", which may be about the whole game."""
        table = self._play.playing
        limited = table.schedule.limit if table else self._plan.minutes
        game = table.game if table else self._plan.game
        clocked = self._setting and (game is None or game.spec.timed)
        if asked := (top := self._dialogs.ask) and top.kind == WHICH_LIMIT:
            self._dialogs.close(keep=len(self._dialogs) - 1)  # "Turn the clock off" answers that.
        if seconds or asked or not limited or self._dialogs.showing("timer"):
            self.time_debates(seconds)
        elif not clocked or (table and table.schedule.just_set):
            self._lift_limit()
        else:
            self._dialogs.open(self._ask_which())

    def time_debates(self, seconds: int | None) -> None:
        """Every one, starting with any that is under way. None is no limit."""
        play, table = self._play, self._play.playing
        if table and not table.game.spec.timed:
            self._out.say(line("game-has-no-clock", game=table.game.spec.title))
            return
        timer = self._plan.timer = seconds and min(max(seconds, SHORTEST), LONGEST)
        debating = bool(table and table.ask and table.ask.needs_wake and not self._dialogs.ask)
        changed = debating and self._setting != timer
        self._out.say(Line("timer-set", {"time": duration(timer)}, "now" * changed))
        if play.table:
            play.tell(timekeeping.time_debates(play.table, timer, play.dealer.deal))

    def _is_for_the_game(self, seconds: int) -> bool:
        """Its limit is the only clock. An untimed debate may still want a minute or two."""
        table = self._play.playing
        if not (table and table.schedule.limit):
            return False
        game = table.game
        return not game.spec.timed or (not game.rules.timer and seconds >= SHORTEST_GAME)

    def _ask_which(self) -> Dialog[None]:
        entries = [(line(f"limit-of-{each}"), each) for each in ("game", "debates", "both")]
        chosen = yield from choose(WHICH_LIMIT, line("title-which-limit"), entries)
        if chosen in ("debates", "both"):
            self.time_debates(None)
        if chosen in ("game", "both"):
            self._lift_limit()

    def _lift_limit(self) -> None:
        self._time_limit.set_to(None)
        if self._dialogs.showing("setup"):
            self._quote_again()

    @property
    def _setting(self) -> int | None:
        return self._play.table.game.rules.timer if self._play.table else self._plan.timer

    def _stretch(self, by: int) -> None:
        """Taking a minute from a minute leaves half of one, and no limit cannot grow."""
        if (now := self._setting) is None:
            self.time_debates(None if by > 0 else USUAL_TIMER)
        else:
            self.time_debates(now + by if now + by > 0 else now // 2)


def _meant(seconds: int | None) -> int:
    return min(seconds, LONGEST) if seconds and seconds >= SHORTEST else EXTRA_SECONDS
