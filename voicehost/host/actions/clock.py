"""What the table can do to the debate clock: this debate's time, or every debate's."""

from dataclasses import dataclass

from voicehost.core import timekeeping
from voicehost.core.countdown import EXTRA_SECONDS, duration
from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.host.actions import status
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Dialogs, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.setup import USUAL_TIMER, Plan

TIMERS = (60, 120, 180, 240, 300, None)  # in this order, each one's key is its minutes
SHORTEST, LONGEST = 10, 3600  # seconds. "Give us a second" means no such thing.
STEP = {"quick": -EXTRA_SECONDS, "long": EXTRA_SECONDS}


@dataclass
class Clock:
    _play: Gameplay
    _dialogs: Dialogs
    _out: Announcer
    _plan: Plan
    _at_launch: int | None

    def more_time(self, seconds: int | None) -> None:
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
            self.set_to(seconds)
        elif length in STEP:
            self._stretch(STEP[length])
        elif chosen := (yield from choose("timer", line("title-timer"), timers)):
            self.set_to(*chosen)
        else:
            return False
        return True

    def turn_on(self, seconds: int | None) -> None:
        if not seconds and self._play.countdown:
            self._out.say(status.time_left(self._play.countdown))
        else:
            self.set_to(seconds or self._setting or self._at_launch or USUAL_TIMER)

    def set_to(self, seconds: int | None) -> None:
        """For every debate, starting with any that is under way. None is no limit."""
        play, table = self._play, self._play.playing
        if table and not table.game.spec.timed:
            if table.schedule.limit and seconds is None:  # It is the only limit that there is.
                play.tell([line("no-time-limit"), *timekeeping.limit(table, 0)])
            else:
                self._out.say(line("game-has-no-clock", game=table.game.spec.title))
            return
        timer = self._plan.timer = seconds and min(max(seconds, SHORTEST), LONGEST)
        debating = bool(table and table.ask and table.ask.needs_wake and not self._dialogs.ask)
        changed = debating and self._setting != timer
        self._out.say(Line("timer-set", {"time": duration(timer)}, "now" * changed))
        if play.table:
            play.tell(timekeeping.time_debates(play.table, timer, play.dealer.deal))

    @property
    def _setting(self) -> int | None:
        return self._play.table.game.rules.timer if self._play.table else self._plan.timer

    def _stretch(self, by: int) -> None:
        """Taking a minute from a minute leaves half of one, and no limit cannot grow."""
        if (now := self._setting) is None:
            self.set_to(None if by > 0 else USUAL_TIMER)
        else:
            self.set_to(now + by if now + by > 0 else now // 2)


def _meant(seconds: int | None) -> int:
    return min(seconds, LONGEST) if seconds and seconds >= SHORTEST else EXTRA_SECONDS
