"""Time passing at a table, and changes to its debate clock and its time limit."""

from typing import Any

from msgspec.structs import replace

from voicehost.core.countdown import Countdown
from voicehost.core.hearing import Command
from voicehost.core.lines import line
from voicehost.core.signals import ENTER, Sound
from voicehost.core.story import Notice
from voicehost.core.table import Deal, Table
from voicehost.core.turns import Talk


def spend(table: Table[Any], seconds: float, *, playing: bool, debating: bool) -> None:
    """Any time at all, whoever is talking. `playing`: no pause or menu is open."""
    table.schedule = table.schedule.after(seconds, playing=playing, debating=debating)


def elapse(table: Table[Any], seconds: float, deal: Deal) -> list[Notice]:
    """The table has had this long to itself."""
    countdown, game = table.now.countdown, table.game
    if game.deliberating:
        spare = max(0.0, countdown.left - seconds) if countdown else game.talk.spare
        game.talk = Talk(game.talk.seconds + seconds, spare)
    if countdown is None:
        return []
    warning = countdown.run(seconds)
    if not countdown.left:
        table.proposed = None
        story = game.answer(ENTER, table.seating)
        return [Sound.TIME_UP, line("time-up"), *table.settle(deal, story)]
    return [Sound.WARNING, line("warning", seconds=warning)] if warning else []


def limit(table: Table[Any], seconds: float) -> list[Notice]:
    """The game is to last this long from now. 0 takes the limit away."""
    was_limited, was_last = table.schedule.limit, table.game.last_round
    table.schedule = replace(table.schedule, limit=seconds, left=seconds, just_set=True)
    for game in (table.game, *(decision.before.game for decision in table.history)):
        game.last_round, game.told_of_miss = bool(game.finishers), False
    game = table.game
    game.use(replace(game.rules, whole_rounds=bool(seconds)))
    in_a_turn = game.turn and not game.between_turns
    told = list(table.schedule.steer(game, table.seating)) if in_a_turn else []
    if was_limited:
        _give_back_debate_time(table)
    if was_last and not game.last_round:
        return [line("last-round-off"), *told]
    return [line("last-round-stands")] if game.finishers else told


def _give_back_debate_time(table: Table[Any]) -> None:
    """The one under way may have been cut to fit a limit that no longer holds."""
    countdown, ask = table.now.countdown, table.ask
    if countdown and ask and ask.seconds:
        due = table.schedule.debate(ask.seconds, table.game, table.seating)
        if due > countdown.total:
            countdown.left, countdown.total = countdown.left + due - countdown.total, due


def shift_debate(table: Table[Any], seconds: float) -> None:
    assert table.now.countdown is not None
    table.remember((Command.MORE_TIME if seconds > 0 else Command.LESS_TIME).value)
    table.now.countdown.shift(seconds)


def reopen_debate(table: Table[Any], seconds: int, deal: Deal) -> list[Notice]:
    told = table.interrupt(Command.MORE_TIME, deal)
    table.now.countdown = table.now.countdown and Countdown(seconds, seconds)
    return told


def time_debates(table: Table[Any], timer: int | None, deal: Deal) -> list[Notice]:
    """Every one from now on, starting with any that is under way."""
    table.game.rules = replace(table.game.rules, timer=timer)
    table.now.countdown, table.schedule = None, replace(table.schedule, just_set=False)
    return table.settle(deal)
