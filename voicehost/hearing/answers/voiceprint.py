"""Sums up a stretch of speech as a unit vector, which lies close to others in the same voice.

It measures the pitch, and how each kind of sound differs from most people's. A linear map then
keeps what varies more between people than within one. `training/voiceprints.py` fits it.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost import paths
from voicehost.audio.timeline import FRAME, RATE

WEIGHTS = paths.MODELS / "voiceprints.npz"
BANDS, CEPSTRA = 64, 32
BROAD = 8  # the first cepstra, which tell one kind of sound from another
LOUD = 0.1  # of the mean frame's power; quieter frames say little of the voice
PRIOR_FRAMES = 3  # for which a kind of sound is taken to be like most people's
PITCHES = np.geomspace(70, 520, 32)  # hertz
CLARITIES = np.linspace(0.1, 0.9, 5)

_SIZE = 1024
_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_HERTZ = np.fft.rfftfreq(_SIZE, 1 / RATE)
_PLACES = np.interp(np.log1p(_HERTZ / 1000), np.log1p([0.05, 7.6]), [-1, BANDS])
_SHARES = np.maximum(0, 1 - np.abs(_PLACES[:, None] - np.arange(BANDS)))
_SHARES = (_SHARES * (1 + _HERTZ[:, None] / 500)).astype(np.float32)  # lifts the treble
_COSINES = np.cos(np.outer(np.arange(BANDS) + 0.5, range(1, CEPSTRA + 1)) * np.pi / BANDS)
_HARMONICS = _HERTZ < 2000
_CANDIDATES = np.geomspace(PITCHES[0], PITCHES[-1], 140)
_COMBS = np.cos(2 * np.pi * _HERTZ[_HARMONICS, None] / _CANDIDATES).astype(np.float32)


def frames_of(samples: np.ndarray) -> np.ndarray:
    """For each whole frame: its power, its pitch, how clear that is, and its cepstra."""
    padded = np.pad(samples[: len(samples) // FRAME * FRAME].astype(np.float32), FRAME // 2)
    windows = sliding_window_view(padded, len(_WINDOW))[::FRAME] * _WINDOW
    sizes = np.abs(np.fft.rfft(windows, _SIZE)) + 1e-9
    bands = sizes**2 @ _SHARES
    power = bands.mean(axis=1, keepdims=True)
    low = sizes[:, _HARMONICS] * (_HERTZ[_HARMONICS] > 60)
    fits = (low - low.mean(axis=1, keepdims=True)) @ _COMBS / low.sum(axis=1, keepdims=True)
    cepstra = np.log(bands / power + 1e-4) @ _COSINES
    columns = [power, _CANDIDATES[fits.argmax(axis=1)], fits.max(axis=1), cepstra]
    return np.column_stack(columns).astype(np.float32)


def loud_frames(frames: np.ndarray) -> np.ndarray:
    return np.asarray(frames[frames[:, 0] >= LOUD * frames[:, 0].mean()])


def measures(frames: np.ndarray, fitted: Mapping[str, np.ndarray]) -> np.ndarray:
    loud = loud_frames(frames)
    pitch, clarity, cepstra = loud[:, 1], loud[:, 2], loud[:, 3:] / fitted["spread"]
    distances = ((cepstra[:, None, :BROAD] - fitted["kinds"][:, :BROAD]) ** 2).sum(axis=2)
    kinds = np.exp((distances.min(axis=1, keepdims=True) - distances) / 2)
    kinds /= kinds.sum(axis=1, keepdims=True)
    counts = kinds.sum(axis=0)[:, None]
    offsets = (kinds.T @ cepstra - counts * fitted["kinds"]) / (counts + PRIOR_FRAMES)
    pitches = _histogram(np.log(pitch), np.log(PITCHES), clarity.clip(0.01) ** 2)
    clarities = _histogram(clarity, CLARITIES, np.ones(len(loud)))
    overall = cepstra.mean(axis=0), cepstra.std(axis=0)
    return np.concatenate([offsets.ravel(), *overall, pitches, clarities])


def voiceprint(frames: np.ndarray) -> np.ndarray:
    fitted = _fitted()
    return unit((measures(frames, fitted) - fitted["mean"]) @ fitted["map"])


def unit(vector: np.ndarray) -> np.ndarray:
    return np.asarray(vector / np.linalg.norm(vector))


def _histogram(values: np.ndarray, centres: np.ndarray, weights: np.ndarray) -> np.ndarray:
    nearness = np.exp(-(((values[:, None] - centres) / (centres[1] - centres[0])) ** 2) / 2)
    return np.asarray(np.sqrt(weights @ nearness / weights.sum()))


@cache
def _fitted() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name] for name in stored.files}
