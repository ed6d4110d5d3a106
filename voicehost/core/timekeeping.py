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
    table.schedule = replace(table.schedule, limit=seconds, left=seconds)
    for game in (table.game, *(decision.before.game for decision in table.history)):
        game.last_round = bool(game.finishers)
    game = table.game
    game.use(replace(game.rules, whole_rounds=bool(seconds)))
    in_a_turn = game.turn and not game.between_turns
    return list(table.schedule.steer(game, table.seating)) if in_a_turn else []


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
    table.now.countdown = None
    return table.settle(deal)
