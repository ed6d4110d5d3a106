"""The host's rate, volume and talkativeness, which the table may change."""

from collections.abc import Iterable
from dataclasses import dataclass

from voicehost.core.hearing import Command
from voicehost.core.lines import line
from voicehost.host.archive import Archive
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Tune
from voicehost.host.setup import Speakers

RATES = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
VOLUMES = (0.08, 0.14, 0.25, 0.45, 0.8, 1.4)  # 5 dB apart; any more would distort
AUDIBLE_RATIO = 1.39  # nearly 3 dB


@dataclass
class Delivery:
    _out: Announcer
    _archive: Archive
    _at_launch: Tune
    _speakers: Speakers | None

    @property
    def tuning(self) -> Tune:
        memory, usual = self._archive.memory, self._at_launch
        return Tune(memory.rate or usual.rate, memory.volume or usual.volume)

    def retune(self) -> None:
        self._out.cues.append(self.tuning)

    def adjust(self, command: Command) -> None:
        with self._out.by_the_way():
            self._adjust(command)

    def press_volume_button(self, *, up: bool) -> None:
        """It never cuts the host off, and speaks only if there is nothing else to judge it by."""
        command = Command.LOUDER if up else Command.QUIETER
        if self._speakers and self._speakers.mixer_moved(up=up):  # the speakerphone took the step
            if not self._out.speaking:
                self._out.say(line(f"did-{command}"))
        elif self._out.speaking:
            self._step_volume(up=up)
            self.retune()
        else:
            self._adjust(command)

    def say_volume(self) -> None:
        level = max(1, sum(each <= self.tuning.volume for each in VOLUMES))
        self._out.say(line("about-volume", level=level, most=len(VOLUMES)))

    def _adjust(self, command: Command) -> None:
        memory, rate = self._archive.memory, self.tuning.rate
        match command:
            case Command.FASTER | Command.SLOWER:
                memory.rate = _step(RATES, rate, up=command is Command.FASTER)
                changed = memory.rate != rate
            case Command.LOUDER | Command.QUIETER:
                changed = self._step_volume(up=command is Command.LOUDER)
            case _:
                memory.brief, changed = command is Command.LESS_TALK, True
        self.retune()
        self._out.say(line(f"did-{command}" if changed else "at-limit"))

    def _step_volume(self, *, up: bool) -> bool:
        """The card's mixer is the cleaner way, so our own gain leaves its setting last of all."""
        memory, volume, usual = self._archive.memory, self.tuning.volume, self._at_launch.volume
        returning = volume < usual if up else volume > usual
        if not returning and self._speakers and self._speakers.step_mixer(up=up):
            return True
        apart = (it for it in VOLUMES if max(it / volume, volume / it) >= AUDIBLE_RATIO)
        memory.volume = _step(apart, volume, up=up)
        return memory.volume != volume


def _step(levels: Iterable[float], now: float, *, up: bool) -> float:
    if up:
        return min((level for level in levels if level > now), default=now)
    return max((level for level in levels if level < now), default=now)
