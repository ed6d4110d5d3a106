"""A sound card's own playback volume and mute switches, through ALSA's `amixer`."""

import os
import re
import subprocess
from typing import NamedTuple

STEP_DB = 5
AUDIBLE_DB = 3
STEP_PERCENT = 15  # for a control that has no scale in decibels
QUIETEST_DB = -40  # nobody should be able to lose the host altogether
RAISED_DB, RAISED_PERCENT = -20, 50  # for a control that is found quieter than that
REPLY_SECONDS = 1.0

# A card's other playback controls may be its microphone's sidetone.
_MAIN_CONTROLS = ("Master", "PCM", "Speaker", "Headphone", "Headset", "Digital", "Playback")
_ALWAYS_IN_THE_PATH = "PCM"
_CONTROL = re.compile(r"'(.+)',(\d+)\n")
_LEVEL = re.compile(r": (?:Playback )?-?\d+ \[(\d+)%\](?: \[(-?[\d.]+)dB\])?")
_MUTED = re.compile(r": (?:Playback )?(?:-?\d+ )?(?:\[[^\]]*\] )*\[off\]")


class Control(NamedTuple):
    name: str
    number: int  # a speakerphone may have 'PCM',0 and 'PCM',1, and its sound passes through both
    percent: int | None  # None for a switch alone
    decibels: float | None
    muted: bool

    @property
    def too_quiet(self) -> bool:
        return self.percent == 0 or (self.decibels is not None and self.decibels < QUIETEST_DB)

    @property
    def loudness(self) -> float:
        return (self.percent or 0) if self.decibels is None else self.decibels


class Mixer:
    def __init__(self, card: int) -> None:
        self._card = card
        self._seen: list[Control] = []  # the volumes, as we last left them

    def controls(self) -> list[Control]:
        """Those that the sound passes through; none if there is no amixer."""
        found = _parsed(self._amixer("scontents"))
        with_volume = {each.name for each in found if each.percent is not None}
        main = next((name for name in _MAIN_CONTROLS if name in with_volume), None)
        path = [each for each in found if each.name in (main, _ALWAYS_IN_THE_PATH)]
        return sorted(path, key=lambda each: each.name != main)

    def make_audible(self) -> None:
        """A table with no screen could never find a control that is muted or turned right down."""
        for control in self.controls():
            if control.muted:
                self._set(control, "unmute")
            if control.too_quiet:
                is_scaled = control.decibels is not None and control.decibels < RAISED_DB
                self._set(control, f"{RAISED_DB}dB" if is_scaled else f"{RAISED_PERCENT}%")
        self._seen = self._volumes()

    def moved_by_itself(self, *, up: bool) -> bool:
        """Since it was last looked at, as when a speakerphone acts on its own button."""
        before, self._seen = self._seen, self._volumes()
        return any(
            now.loudness != was.loudness and (now.loudness > was.loudness) == up
            for was, now in zip(before, self._seen, strict=False)
        )

    def step(self, *, up: bool) -> bool:
        """Whether it moved far enough to be plainly heard. Twin controls take turns."""
        if up:
            self.make_audible()
        volumes = sorted(self._volumes(), key=lambda each: each.loudness, reverse=not up)
        moved = any(self._step(control, up=up) for control in volumes)
        self._seen = self._volumes()
        return moved

    def _step(self, before: Control, *, up: bool) -> bool:
        size = f"{STEP_PERCENT}%" if before.decibels is None else f"{STEP_DB}dB"
        if not (after := self._set(before, size + ("+" if up else "-"))):
            return False
        if not up and after.too_quiet:
            was = f"{before.percent}%" if before.decibels is None else f"{before.decibels}dB"
            self._set(before, was)
            return False
        least = STEP_PERCENT / 2 if before.decibels is None else AUDIBLE_DB
        return abs(after.loudness - before.loudness) >= least

    def _volumes(self) -> list[Control]:
        volumes = [each for each in self.controls() if each.percent is not None]
        return [each for each in volumes if each.name == volumes[0].name]

    def _set(self, control: Control, value: str) -> Control | None:
        # Without "playback", a headset's control would move its microphone's level too.
        reply = self._amixer("sset", f"{control.name},{control.number}", "playback", value)
        return next(iter(_parsed(reply)), None)

    def _amixer(self, *words: str) -> str:
        try:
            return subprocess.run(
                ["amixer", "--device", f"hw:{self._card}", "--", *words],
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=REPLY_SECONDS,
            ).stdout
        except (OSError, subprocess.TimeoutExpired):
            return ""


def _parsed(listing: str) -> list[Control]:
    controls = []
    for entry in listing.split("Simple mixer control "):
        if named := _CONTROL.match(entry):
            level = _LEVEL.search(entry)
            percent = int(level[1]) if level else None
            decibels = float(level[2]) if level and level[2] else None
            muted = bool(_MUTED.search(entry))
            controls.append(Control(named[1], int(named[2]), percent, decibels, muted))
    return controls
