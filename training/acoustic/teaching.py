"""What both trainings share: the stock speech model, hearing a dry voice, is their teacher."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from tests.support.model import fetch_speech_model
from training.acoustic.speech_model import SUBSAMPLING, AcousticModel, cepstra
from voicehost.hearing.frontend import mask, spectrum

BATCH = 6
NOBODY = 0.04  # the share of scenes with no near talker
SPEAKING = 28.0  # decibels under the talker's loudest
SPEECH_WEIGHT = 3.0  # of a frame with speech in it, against one without
HISS = 3e-4  # left in the ideal sound, for the speech model has never met true silence
SHARPNESS = {"chain": 2.0, "xent": 1.0}  # the first's scores are flat until the search scales them


def begin(seed: int) -> tuple[AcousticModel, np.random.Generator]:
    """The teacher, and the source of every random choice that PyTorch does not make."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    stored = (fetch_speech_model() / "am/final.mdl").read_bytes()
    return AcousticModel(stored), np.random.default_rng(seed)


def ideal(dry: np.ndarray, model: AcousticModel, warp: float = 1.0) -> tuple[np.ndarray, ...]:
    """In which hops the talker speaks, and what the model makes of their dry voice."""
    powers = spectrum.band_powers(mask.prepared(dry)).sum(axis=1)
    speaking = powers > 10 ** ((spectrum.LEVEL - SPEAKING) / 10)
    clean = torch.tensor(spectrum.synthesised(spectrum.levelled(spectrum.analysed(dry))))
    shared = model.listen(cepstra(clean[None] + HISS * torch.randn(len(clean)), warp))[0]
    return speaking.astype(np.float32), shared.numpy()


def mishearing(model: AcousticModel, shared: Tensor, wanted: Tensor, speaking: Tensor) -> Tensor:
    """How far the sounds that the model hears are from those that it should."""
    weights = (1 + (SPEECH_WEIGHT - 1) * speaking[:, 1::SUBSAMPLING])[:, : shared.shape[1]]
    errors = torch.zeros_like(weights)
    for head, sharpness in SHARPNESS.items():
        heard, right = (
            (sharpness * model.sounds(each, head)).log_softmax(-1) for each in (shared, wanted)
        )
        errors = errors + functional.kl_div(heard, right, reduction="none", log_target=True).sum(-1)
    return (weights * errors).sum() / weights.sum()


def stacked(rows: Iterable[tuple[np.ndarray, ...]]) -> list[Tensor]:
    return [torch.tensor(np.stack(column)) for column in zip(*rows, strict=True)]


def fit(weights: list[Tensor], loss: Callable[[], Tensor], steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(weights, rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.05)
    recent: list[float] = []
    for _ in (progress := trange(steps, mininterval=30)):
        error = loss()
        optimiser.zero_grad()
        error.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()
        recent = [*recent[-199:], error.item()]
        progress.set_postfix(loss=np.mean(recent), refresh=False)
