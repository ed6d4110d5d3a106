"""Fits the map that tells voices apart: linear discriminants, which have a closed form."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy import linalg, signal
from sklearn.cluster import MiniBatchKMeans

from training.speakers import speakers
from voicehost.audio.timeline import FRAME, RATE, span
from voicehost.hearing.answers import voiceprint

SPEEDS = (0.92, 1.09)  # each makes another person of the same recordings
PIECE, MOST_PIECES = span(3), 6
SPANS = span(0.6) // FRAME, span(2.2) // FRAME
SPANS_A_PIECE = 3
KINDS, SIZE = 12, 64
SHRINKAGE = 0.05
NOISES = ("kitchen_dishes", "cafe_restaurant", "music_jazz", "party_crowd")


def train(public: Path, seed: int, made_from: str, file: Path) -> None:
    rng = np.random.default_rng(seed)
    talk = [np.concatenate(clips) for clips in speakers(public / "speech", "training").values()]
    noises = [soundfile.read(public / f"speech/noise/{name}.flac")[0] for name in NOISES]

    def nobody() -> np.ndarray:
        sources = [noises[rng.integers(len(noises))]]
        if rng.random() < 0.6:
            sources = [talk[each] for each in rng.integers(len(talk), size=rng.integers(3, 7))]
        return _unit(sum(_unit(_cut(source, PIECE, rng)) for source in sources))

    behind = [nobody() for _ in range(100)]

    def heard(sound: np.ndarray) -> list[np.ndarray]:
        noise = behind[rng.integers(len(behind))][: len(sound)] * 10 ** (-rng.uniform(15, 40) / 20)
        return _spans(voiceprint.frames_of(_in_a_room(sound, rng) + noise), rng)

    people = [
        [each for piece in _pieces(speech, speed) for each in heard(piece)]
        for speech in talk
        for speed in SPEEDS
    ]
    np.savez_compressed(file, made_from=made_from, **_fit(people, seed))


def _fit(people: list[list[np.ndarray]], seed: int) -> dict:
    people = [spans for spans in people if len(spans) > SPANS_A_PIECE]
    cepstra = np.concatenate([voiceprint.loud_frames(spans[0]) for spans in people])[:, 3:]
    spread = cepstra.std(axis=0)
    cepstra /= spread
    kinds = MiniBatchKMeans(KINDS, random_state=seed).fit_predict(cepstra[:, : voiceprint.BROAD])
    centres = np.stack([cepstra[kinds == kind].mean(axis=0) for kind in range(KINDS)])
    fitted = {"spread": spread, "kinds": centres}
    each = [
        np.stack([voiceprint.measures(frames, fitted) for frames in spans]).astype(np.float32)
        for spans in people
    ]
    means = np.stack([rows.mean(axis=0) for rows in each])
    within = np.cov(np.concatenate([rows - rows.mean(axis=0) for rows in each]).T)
    within += SHRINKAGE * np.diag(np.diag(within))
    _, directions = linalg.eigh(np.cov(means.T), within)
    fitted |= {"mean": means.mean(axis=0), "map": directions[:, -SIZE:]}
    return {name: value.astype(np.float32) for name, value in fitted.items()}


def _pieces(speech: np.ndarray, speed: float) -> list[np.ndarray]:
    speech = soxr.resample(speech[: MOST_PIECES * PIECE], RATE * speed, RATE, "LQ")
    return [speech[start : start + PIECE] for start in range(0, len(speech) - PIECE // 2, PIECE)]


def _spans(frames: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
    """Leaves out any that fall in a pause."""
    lengths = np.minimum(len(frames), rng.integers(*SPANS, SPANS_A_PIECE))
    starts = rng.integers(len(frames) - lengths + 1)
    spans = [frames[start : start + length] for start, length in zip(starts, lengths, strict=True)]
    return [each for each in spans if each[:, 0].mean() > 0.3 * frames[:, 0].mean()]


def _in_a_room(sound: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    seconds = np.arange(span(0.4)) / RATE
    response = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / rng.uniform(0.2, 0.6))
    response[0] = np.linalg.norm(response) * 10 ** (rng.uniform(-3, 12) / 20)
    response[1:4] += response[0] * rng.normal(0, 0.12, 3)  # the microphone's own colour
    return _unit(signal.fftconvolve(sound, response.astype(np.float32))[: len(sound)])


def _cut(sound: np.ndarray, length: int, rng: np.random.Generator) -> np.ndarray:
    start = rng.integers(len(sound))
    return sound.take(np.arange(start, start + length), mode="wrap")


def _unit(sound: np.ndarray) -> np.ndarray:
    return sound / (np.std(sound) + 1e-9)
