"""Trains the network that isolates the nearest talker: to match the dry voice, then to be heard."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.acoustic.network import Network, synthesised
from training.acoustic.scenes import LENGTH, Scenes
from training.acoustic.speech_model import AcousticModel, cepstra
from training.acoustic.teaching import (
    BATCH,
    NOBODY,
    SPEECH_WEIGHT,
    begin,
    fit,
    ideal,
    mishearing,
    stacked,
)
from voicehost.hearing.frontend import mask, spectrum

TALKS = 3600
STEPS_BY_SOUND, STEPS_BY_HEARING = 5000, 2300


class Lessons:
    """Scenes, each with what should be left of it and what the speech model makes of that."""

    def __init__(self, scenes: Scenes, model: AcousticModel, rng: np.random.Generator) -> None:
        self._scenes, self._model, self._rng = scenes, model, rng
        self._talks = [self._ideal(scenes.talk().samples) for _ in range(TALKS)]
        self._silence = self._ideal(np.zeros(LENGTH, np.float32))

    def batch(self) -> list[Tensor]:
        rows = []
        for _ in range(BATCH):
            empty = self._rng.random() < NOBODY
            dry, *wanted = self._silence if empty else self._talks[self._rng.integers(TALKS)]
            frames = mask.prepared(self._scenes.nobody() if empty else self._scenes.heard(dry))
            rows.append((frames, mask.features(frames), *wanted))
        return stacked(rows)

    def _ideal(self, dry: np.ndarray) -> tuple[np.ndarray, ...]:
        return dry, spectrum.band_powers(mask.prepared(dry)), *ideal(dry, self._model)


def loss(network: Network, batch: list[Tensor], model: AcousticModel | None) -> Tensor:
    """How far the result is from the dry voice: as sound, or to the speech model if given."""
    frames, features, ideal_bands, speaking, ideal_shared = batch
    outputs = network(features)
    error = functional.binary_cross_entropy_with_logits(
        outputs[..., -1], speaking, pos_weight=torch.tensor(SPEECH_WEIGHT)
    )
    least, most = mask.LEAST_GAIN, mask.MOST_GAIN
    gains = least + (most - least) * outputs[..., :-1].sigmoid()
    if not model:
        bands = torch.tensor(spectrum.band_powers(frames.numpy())) * gains**2
        loudness, ideal_loudness = ((each + 1e-8) ** 0.15 for each in (bands, ideal_bands))
        return error + 200 * functional.mse_loss(loudness, ideal_loudness)
    voice = synthesised(frames * (gains @ torch.tensor(spectrum.SHARES.T)))
    return error + mishearing(model, model.listen(cepstra(voice)), ideal_shared, speaking)


def train(public: Path, seed: int, made_from: str, file: Path) -> None:
    model, rng = begin(seed)
    network, lessons = Network(), Lessons(Scenes(public / "speech", rng), model, rng)
    weights = list(network.parameters())
    fit(weights, lambda: loss(network, lessons.batch(), None), STEPS_BY_SOUND, 2e-3)
    fit(weights, lambda: loss(network, lessons.batch(), model), STEPS_BY_HEARING, 7e-4)
    arrays = {name: each.half().numpy() for name, each in network.state_dict().items()}
    np.savez(file, made_from=made_from, **arrays)
