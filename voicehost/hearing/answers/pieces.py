"""Cuts what is said into pieces that are short enough to be in one voice."""

from dataclasses import dataclass

import numpy as np

from voicehost.audio.timeline import FRAME, RATE, Samples, span
from voicehost.hearing.answers import voiceprint

FRAME_SECONDS = FRAME / RATE
LOUD_RUN = span(0.08) // FRAME  # longer than a key's click
GAP = span(0.24) // FRAME  # that ends a piece
SHORTEST = span(0.16) // FRAME
LONGEST = span(2.2) // FRAME  # then it is cut where it is quietest, between these:
CUT_FROM, CUT_TO = span(0.9) // FRAME, span(1.6) // FRAME
VARIED = 16.5  # the spread of the first cepstra
GLIDE, STEADY = 0.06, 0.7  # the change in log pitch between frames, and the share within it


@dataclass(frozen=True, eq=False)
class Piece:
    start: int  # in frames, from when the player was called on
    end: int
    frames: np.ndarray
    print: np.ndarray
    is_talk: bool  # and not laughter or clatter
    level: float

    @property
    def seconds(self) -> float:
        return (self.end - self.start) * FRAME_SECONDS


class Cutter:
    def __init__(self) -> None:
        self.sound: list[Samples] = []
        self.pieces: list[Piece] = []
        self.last_loud = 0  # the frame after the last loud one
        self._levels: list[float] = []
        self._began: int | None = None
        self._run = 0

    @property
    def in_a_piece(self) -> bool:
        return self._began is not None

    def add(self, samples: Samples, level: float, *, loud: bool) -> None:
        self.sound.append(samples)
        self._levels.append(level)
        self._run, now = (self._run + 1) * loud, len(self.sound)
        if self._run >= LOUD_RUN:
            self.last_loud = now
            self._began = now - self._run if self._began is None else self._began
        if self._began is None:
            return
        if now - self.last_loud >= GAP and not loud:
            self.flush()
        elif self.last_loud - self._began >= LONGEST:
            levels = self._levels[self._began + CUT_FROM : self._began + CUT_TO]
            cut = self._began + CUT_FROM + int(np.convolve(levels, [1, 1, 1], "valid").argmin()) + 1
            self._cut(self._began, cut)
            self._began = cut

    def flush(self) -> None:
        if self._began is not None and self.last_loud - self._began >= SHORTEST:
            self._cut(self._began, self.last_loud)
        self._began = None

    def _cut(self, start: int, end: int) -> None:
        frames = voiceprint.frames_of(np.concatenate(self.sound[start:end]))
        level = float(np.percentile(self._levels[start:end], 80))
        voice = voiceprint.voiceprint(frames)
        self.pieces.append(Piece(start, end, frames, voice, is_talk(frames), level))


def is_talk(frames: np.ndarray) -> bool:
    """Words have many sounds and an "um" has one pitch. A laughing table has neither."""
    loud = voiceprint.loud_frames(frames)
    leaps = np.abs(np.diff(np.log(loud[:, 1]), prepend=0))
    return bool(loud[:, 3:9].std(axis=0).mean() >= VARIED or np.mean(leaps < GLIDE) >= STEADY)
