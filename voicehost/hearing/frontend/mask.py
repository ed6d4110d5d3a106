"""A small network that turns each band of each frame up or down, to leave the nearest talker.

It also says whether that talker is speaking. `python -m training` makes its weights.
"""

from functools import cache

import numpy as np

from voicehost import paths
from voicehost.hearing.frontend import spectrum

WEIGHTS = paths.MODELS / "isolation.npz"
REACHES = (1, 2, 4, 8, 16, 1, 3, 9)  # frames to either side that each layer looks at
# A word turned off is lost, while noise turned down does little harm.
LEAST_GAIN, MOST_GAIN = 0.2, 3.0
QUIETEST = 1e-8  # the power below which bands all look alike


def masked(samples: np.ndarray, skipped: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """The voice, and the chance that it sounds in each hop. Skipped hops are only context."""
    frames = prepared(samples)
    lead_in = min(skipped, sum(REACHES))
    outputs = _network(features(frames)[skipped - lead_in :])[lead_in:]
    shares = 0.5 + 0.5 * np.tanh(outputs / 2)  # a sigmoid that cannot overflow
    gains = (LEAST_GAIN + (MOST_GAIN - LEAST_GAIN) * shares[:, :-1]) @ spectrum.SHARES.T
    return spectrum.synthesised(frames[skipped:] * gains), shares[:, -1]


def prepared(samples: np.ndarray) -> np.ndarray:
    return spectrum.levelled(spectrum.equalised(spectrum.analysed(samples)))


def features(frames: np.ndarray) -> np.ndarray:
    """Each band's level, and beside it the level of the background in that band."""
    levels = (np.log10(spectrum.band_powers(frames) + QUIETEST) + 5) / 1.5
    background = np.sort(levels, axis=0)[len(levels) // 4]
    return np.hstack([levels, np.broadcast_to(background, levels.shape)], dtype=np.float32)


def _network(inputs: np.ndarray) -> np.ndarray:
    def layer(name: str, values: np.ndarray) -> np.ndarray:
        return np.asarray(values @ _weights()[f"{name}.weight"].T + _weights()[f"{name}.bias"])

    state = layer("first", inputs)
    for place, reach in enumerate(REACHES):
        edge = np.zeros((reach, state.shape[1]), np.float32)
        padded = np.concatenate([edge, state, edge])
        around = np.concatenate([padded[: len(state)], state, padded[2 * reach :]], axis=1)
        state = state + layer(f"mix.{place}", np.maximum(0, layer(f"look.{place}", around)))
    return layer("last", state)


@cache
def _weights() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files if "." in name}
