"""The last few seconds of sound, and how loud they were."""

import math
from typing import NamedTuple

import numpy as np

from voicehost.audio.timeline import FRAME, RATE
from voicehost.hearing.tuning import Tuning

FRAMES_PER_SECOND = RATE // FRAME
VOICE_BAND = (200, 4000)  # hertz: above most bass, below most clatter
SILENCE = -100.0  # decibels

_WINDOW = np.hanning(FRAME)
_FREQUENCIES = np.fft.rfftfreq(FRAME, 1 / RATE)
_IN_BAND = (VOICE_BAND[0] <= _FREQUENCIES) & (VOICE_BAND[1] >= _FREQUENCIES)


class Interval(NamedTuple):
    start: float
    end: float


class RecentSound:
    """Levels are in decibels, and times in seconds since the first frame."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._samples = np.zeros(0, np.float32)
        self._powers = np.zeros(0)
        self._frames = 0

    @property
    def now(self) -> float:
        return self._frames / FRAMES_PER_SECOND

    @property
    def oldest(self) -> float:
        return self.now - len(self._samples) / RATE

    def add(self, samples: np.ndarray) -> None:
        """Takes a whole number of frames."""
        spectra = np.fft.rfft(samples.reshape(-1, FRAME) * _WINDOW)[:, _IN_BAND]
        powers = np.sum(np.abs(spectra) ** 2, axis=1) / FRAME**2
        kept = self._tuning.memory_s
        self._samples = np.concatenate([self._samples[-kept * RATE :], samples])
        self._powers = np.concatenate([self._powers[-kept * FRAMES_PER_SECOND :], powers])
        self._frames += len(powers)

    def forget(self) -> None:
        """Forgets the sound, but not how loud the room is."""
        self._samples = np.zeros(0, np.float32)

    def samples(self, start: float) -> np.ndarray:
        """`start` is no earlier than `oldest`."""
        return self._samples[round((start - self.oldest) * RATE) :]

    def level(self, start: float, end: float) -> float:
        """Of the louder half of the stretch, so that a word's vowel speaks for it."""
        powers = np.sort(self.powers(start, end))
        return decibels(powers[len(powers) // 2 :].mean()) if len(powers) else SILENCE

    def background(self) -> float:
        powers = np.sort(self.powers(self.now - self._tuning.background_s, self.now))
        return decibels(powers[len(powers) // 4]) if len(powers) else SILENCE

    def crowd_level(self, before: float) -> float:
        """How loud the sound kept getting, in the seconds up to `before`."""
        tuning = self._tuning
        earliest = max(self.now - tuning.memory_s, 0, before - tuning.background_s)
        starts = np.arange(before - tuning.word_s, earliest, -tuning.word_s)
        levels = [self.level(start, start + tuning.word_s) for start in starts]
        return float(np.percentile(levels, 85)) if levels else SILENCE

    def powers(self, start: float, end: float) -> np.ndarray:
        oldest = self._frames - len(self._powers)
        first, last = (max(0, round(t * FRAMES_PER_SECOND) - oldest) for t in (start, end))
        return self._powers[first:last]


def decibels(power: float) -> float:
    return 10 * math.log10(power + 10 ** (SILENCE / 10))
