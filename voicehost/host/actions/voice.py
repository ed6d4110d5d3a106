"""The host's rate, volume and talkativeness, which the table may change."""

from collections.abc import Iterable

from voicehost.core.hearing import Command
from voicehost.core.lines import line
from voicehost.host.archive import Memory
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Tune
from voicehost.host.setup import Setup

RATES = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
VOLUMES = (0.08, 0.14, 0.25, 0.45, 0.8, 1.4)  # 5 dB apart; any more would distort
AUDIBLE_RATIO = 1.39  # nearly 3 dB


def adjust(command: Command, memory: Memory, setup: Setup, out: Announcer) -> None:
    rate = memory.rate or setup.rate
    match command:
        case Command.FASTER | Command.SLOWER:
            memory.rate = _step(RATES, rate, up=command is Command.FASTER)
            changed = memory.rate != rate
        case Command.LOUDER | Command.QUIETER:
            changed = _step_volume(memory, setup, up=command is Command.LOUDER)
        case _:
            memory.brief, changed = command is Command.LESS_TALK, True
    out.cues.append(tuning(memory, setup))
    out.say(line(f"did-{command}" if changed else "at-limit"))


def press_volume_button(memory: Memory, setup: Setup, out: Announcer, *, up: bool) -> None:
    """It never cuts the host off, and speaks only if there is nothing else to judge it by."""
    if setup.speakers and setup.speakers.mixer_moved(up=up):  # the speakerphone took the step
        if not out.speaking:
            out.say(line(f"did-{Command.LOUDER if up else Command.QUIETER}"))
    elif out.speaking:
        _step_volume(memory, setup, up=up)
        out.cues.append(tuning(memory, setup))
    else:
        adjust(Command.LOUDER if up else Command.QUIETER, memory, setup, out)


def tuning(memory: Memory, setup: Setup) -> Tune:
    return Tune(memory.rate or setup.rate, memory.volume or setup.volume)


def _step_volume(memory: Memory, setup: Setup, *, up: bool) -> bool:
    """The card's mixer is the cleaner way, so our own gain leaves its setting last of all."""
    volume = memory.volume or setup.volume
    returning = volume < setup.volume if up else volume > setup.volume
    if not returning and setup.speakers and setup.speakers.step_mixer(up=up):
        return True
    apart = (it for it in VOLUMES if max(it / volume, volume / it) >= AUDIBLE_RATIO)
    memory.volume = _step(apart, volume, up=up)
    return memory.volume != volume


def _step(levels: Iterable[float], now: float, *, up: bool) -> float:
    if up:
        return min((level for level in levels if level > now), default=now)
    return max((level for level in levels if level < now), default=now)
