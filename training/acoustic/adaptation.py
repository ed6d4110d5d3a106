"""Teaches Vosk's own network to hear a voice from a noisy room as it hears the dry one."""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from training.acoustic.scenes import LENGTH, Scenes, Talk
from training.acoustic.speech_model import AcousticModel, cepstra
from training.acoustic.teaching import BATCH, NOBODY, begin, fit, ideal, mishearing, stacked
from voicehost.hearing.frontend.mask import masked
from voicehost.hearing.frontend.spectrum import HOP

TALKS, TAKES = 2600, 2  # each talk is heard in this many scenes
STEPS = 1700
STEP = 1 / 64  # of an array's standard deviation, in which its changes are stored
CHILDRENS_WARP = 0.87  # the teacher knows only adults, so it is given a child's voice deepened
CUT_CLOSE = 0.6  # the share of scenes that start just before the talker, as the second pass's do
HISS = 1e-4


def train(public: Path, seed: int, made_from: str, file: Path) -> None:
    model, rng = begin(seed)
    scenes = Scenes(public / "speech", rng)
    lessons = [take for _ in range(TALKS) for take in _takes(scenes, model, rng)]
    pupil = deepcopy(model)
    # In standard deviations of each array, so that one rate suits them all.
    changes = {
        (part, name): torch.zeros_like(model.parts[part][name], requires_grad=True)
        for part, name in model.offsets
        if part.startswith("tdnn") and name in ("LinearParams", "BiasParams")
    }

    def loss() -> Tensor:
        for (part, name), change in changes.items():
            stock = model.parts[part][name]
            pupil.parts[part][name] = stock + stock.std() * change
        heard, speaking, wanted = stacked(lessons[n] for n in rng.choice(len(lessons), BATCH))
        return mishearing(model, pupil.listen(heard), wanted, speaking)

    fit(list(changes.values()), loss, STEPS, 5e-3)
    steps = {
        str(model.offsets[array]): (change / STEP).round().clamp(-127, 127).char().ravel().numpy()
        for array, change in changes.items()
    }
    np.savez_compressed(file, made_from=made_from, step=STEP, **steps)


def _takes(
    scenes: Scenes, model: AcousticModel, rng: np.random.Generator
) -> Iterator[tuple[np.ndarray, ...]]:
    empty = rng.random() < NOBODY
    dry, talker = Talk(np.zeros(LENGTH, np.float32), "nobody") if empty else scenes.talk()
    speaking, wanted = ideal(dry, model, CHILDRENS_WARP if talker == "children" else 1.0)
    for _ in range(TAKES):
        voice, _ = masked(scenes.nobody() if empty else scenes.heard(dry))
        if rng.random() < CUT_CLOSE:
            voice[: max(0, np.argmax(speaking) - rng.integers(10, 35)) * HOP] = 0
        heard = cepstra(torch.tensor(voice)[None] + HISS * torch.randn(LENGTH))[0]
        yield heard.numpy(), speaking, wanted
