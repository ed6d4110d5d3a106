"""What the table can do to the debate clock: this debate's time, or every debate's."""

from voicehost.core.countdown import EXTRA_SECONDS, duration
from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.host.actions import moves, status
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.setup import USUAL_TIMER

TIMERS = (60, 120, 180, 240, 300, None)  # in this order, each one's key is its minutes
SHORTEST, LONGEST = 10, 3600  # seconds. "Give us a second" means no such thing.
STEP = {"quick": -EXTRA_SECONDS, "long": EXTRA_SECONDS}


def more_time(evening: Evening, seconds: int | None = None) -> None:
    table, seconds = evening.playing, _meant(seconds)
    if table is None:
        _stretch(evening, seconds)
    elif table.now.countdown:
        table.shift_clock(seconds)
        evening.out.say(line("did-more-time" if seconds == 60 else "added", time=duration(seconds)))
    elif seconds == EXTRA_SECONDS or Command.MORE_TIME not in table.game.interruptions():
        moves.interrupt(evening, Command.MORE_TIME)
    else:
        evening.move_on(table.reopen_debate(seconds, evening.dealer.deal))


def less_time(evening: Evening, seconds: int | None = None) -> None:
    table, seconds = evening.playing, _meant(seconds)
    if table and (countdown := table.now.countdown):
        table.shift_clock(-min(seconds, max(0.0, countdown.left - SHORTEST)))
        evening.out.say(status.time_left(countdown))
    else:
        _stretch(evening, -seconds)


def change(evening: Evening, seconds: int | None = None, length: str = "") -> Dialog[bool]:
    """`length`: only which way, as in "shorter debates"."""
    if seconds:
        set_to(evening, seconds)
    elif length in STEP:
        _stretch(evening, STEP[length])
    elif chosen := (
        yield from choose("timer", line("title-timer"), [(duration(s), [s]) for s in TIMERS])
    ):
        set_to(evening, *chosen)
    else:
        return False
    return True


def turn_on(evening: Evening, seconds: int | None = None) -> None:
    if not seconds and evening.countdown:
        evening.out.say(status.time_left(evening.countdown))
    else:
        set_to(evening, seconds or _setting(evening) or evening.setup.plan.timer or USUAL_TIMER)


def set_to(evening: Evening, seconds: int | None) -> None:
    """For every debate, starting with any that is under way. None is no limit."""
    table = evening.playing
    if table and not table.game.spec.timed:
        evening.out.say(line("game-has-no-clock", game=table.game.spec.title))
        return
    evening.plan.timer = seconds and min(max(seconds, SHORTEST), LONGEST)
    debating = bool(table and table.ask and table.ask.needs_wake and not evening.dialogs.ask)
    changed = debating and _setting(evening) != evening.plan.timer
    evening.out.say(Line("timer-set", {"time": duration(evening.plan.timer)}, "now" * changed))
    if evening.table:
        evening.tell(evening.table.retime(evening.plan.timer, evening.dealer.deal))


def _stretch(evening: Evening, by: int) -> None:
    """Taking a minute from a minute leaves half of one, and no limit cannot grow."""
    now = _setting(evening)
    if now is None:
        set_to(evening, None if by > 0 else USUAL_TIMER)
    else:
        set_to(evening, now + by if now + by > 0 else now // 2)


def _setting(evening: Evening) -> int | None:
    return evening.table.game.rules.timer if evening.table else evening.plan.timer


def _meant(seconds: int | None) -> int:
    return min(seconds, LONGEST) if seconds and seconds >= SHORTEST else EXTRA_SECONDS
