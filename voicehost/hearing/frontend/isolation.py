"""Picks the nearest talker out of a stretch of sound, and leaves the room's echo and noise."""

import math

import numpy as np
from msgspec import Struct

from voicehost.hearing.frontend.mask import masked
from voicehost.hearing.frontend.spectrum import HOP, HOPS_PER_SECOND


class Voice(Struct, frozen=True):
    """The talker's voice from `start` seconds, with the chance that it sounds in each hop."""

    start: float
    samples: np.ndarray
    presence: np.ndarray

    def between(self, start: float, end: float) -> "Voice":
        first, last = (max(0, round((t - self.start) * HOPS_PER_SECOND)) for t in (start, end))
        samples = self.samples[first * HOP : last * HOP]
        return Voice(self.start + first / HOPS_PER_SECOND, samples, self.presence[first:last])


def isolate(samples: np.ndarray, start: float, since: float = -math.inf) -> Voice:
    """What comes before `since` only shows who is nearest, and what is noise."""
    skipped = round(max(0, since - start) * HOPS_PER_SECOND)
    return Voice(start + skipped / HOPS_PER_SECOND, *masked(samples, skipped))
