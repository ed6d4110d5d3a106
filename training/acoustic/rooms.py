"""Simulated rooms, from a small kitchen to a bare hall, each with a microphone on a table."""

from typing import NamedTuple

import numpy as np
import pyroomacoustics as acoustics
from scipy import fft

from voicehost.audio.timeline import RATE

PADDED = 1 << 16  # samples of room for a scene and its echo
SEATS = 2
MOST_REFLECTIONS = 36
OCTAVES = [250, 500, 1000, 2000, 4000]
_HERTZ = fft.rfftfreq(PADDED, 1 / RATE)


class Room(NamedTuple):
    """Frequency responses, to the microphone."""

    near: list[np.ndarray]  # from each seat
    far: np.ndarray  # from the other end of the room


def room(rng: np.random.Generator) -> Room:
    size = rng.uniform([3.2, 3.2, 2.3], [8, 6.5, 3.4])
    absorption, order = acoustics.inverse_sabine(rng.uniform(0.2, 0.75), size)
    # Furniture mostly takes the treble first.
    by_octave = absorption * 2 ** (rng.uniform(-0.1, 0.3) * np.log2(np.array(OCTAVES) / 1000))
    walls = acoustics.Material({"coeffs": list(by_octave.clip(0, 0.95)), "center_freqs": OCTAVES})
    acoustics.random.seed(int(rng.integers(2**31)))
    box = acoustics.ShoeBox(
        size, fs=RATE, materials=walls, max_order=min(order, MOST_REFLECTIONS), use_rand_ism=True
    )
    microphone = np.array([*(size[:2] * rng.uniform(0.3, 0.7, 2)), rng.uniform(0.7, 1.1)])
    seats = [_seat(microphone, size, rng) for _ in range(SEATS)]
    box.add_microphone(microphone)
    for place in (*seats, size * rng.choice([0.1, 0.9], 3)):
        box.add_source(place)
    box.compute_rir()
    *near, far = (
        _response(echoes, np.linalg.norm(source.position - microphone), rng)
        for echoes, source in zip(box.rir[0], box.sources, strict=True)
    )
    return Room(near, far)


def _seat(microphone: np.ndarray, size: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    reach = rng.uniform(0.3, 1.7) if rng.random() < 0.8 else rng.uniform(0.04, 0.3)
    turn, rise = rng.uniform(0, 2 * np.pi), rng.uniform(0.1, 0.5)
    return (microphone + reach * np.array([np.cos(turn), np.sin(turn), rise])).clip(0.2, size - 0.2)


def _response(echoes: np.ndarray, metres: float, rng: np.random.Generator) -> np.ndarray:
    """Moved so that the direct sound comes at once, and coloured as by a cheap microphone."""
    constant = acoustics.constants.get
    delay = metres / constant("c") + constant("frac_delay_length") // 2 / RATE
    response = fft.rfft(echoes[:RATE], PADDED) * np.exp(2j * np.pi * _HERTZ * delay)
    knots = np.log([60, 150, 300, 600, 1200, 2400, 4500, 8000])
    curve = np.convolve(rng.normal(0, rng.uniform(0, 7), len(knots) + 1), [0.7, 0.7], "valid")
    colour = 10 ** (np.interp(np.log(_HERTZ + 1), knots, curve) / 20) * np.minimum(1, _HERTZ / 70)
    return (response * colour).astype(np.complex64)
