"""Trains the network that isolates the nearest talker. It needs PyTorch.

python -m training SPEECH_DIR; docs/hearing.md says what the folder holds.
"""

from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from benchmarks.hearing.sounds import Sounds
from tests.support.model import fetch_speech_model
from training.acoustic_model import SUBSAMPLING, AcousticModel
from training.network import Network, synthesised
from training.scenes import LENGTH, Scenes
from voicehost.audio import isolation, spectrum

BATCH, TALKS = 8, 3000
NOBODY = 0.04  # the share of scenes with no near talker
SPEAKING = 28.0  # decibels under the talker's loudest
SPEECH_WEIGHT = 3.0  # of a frame with speech in it, against one without
HISS = 3e-4  # left in the ideal sound, for the speech model has never met true silence


class Lessons:
    """Scenes, each with what should be left of it and what the speech model makes of that."""

    def __init__(self, scenes: Scenes, model: AcousticModel, rng: np.random.Generator) -> None:
        self._scenes, self._model, self._rng = scenes, model, rng
        self._talks = [self._ideal(scenes.talk()) for _ in range(TALKS)]
        self._silence = self._ideal(np.zeros(LENGTH, np.float32))

    def batch(self) -> list[Tensor]:
        rows = []
        for _ in range(BATCH):
            empty = self._rng.random() < NOBODY
            dry, *ideal = self._silence if empty else self._talks[self._rng.integers(TALKS)]
            frames = isolation.prepared(self._scenes.nobody() if empty else self._scenes.heard(dry))
            rows.append((frames, isolation.features(frames), *ideal))
        return [torch.tensor(np.stack(column)) for column in zip(*rows, strict=True)]

    def _ideal(self, dry: np.ndarray) -> tuple[np.ndarray, ...]:
        bands = spectrum.band_powers(isolation.prepared(dry))
        speaking = bands.sum(axis=1) > 10 ** ((spectrum.LEVEL - SPEAKING) / 10)
        clean = torch.tensor(spectrum.synthesised(spectrum.levelled(spectrum.analysed(dry))))
        shared = self._model.listen(clean[None] + HISS * torch.randn(LENGTH))[0]
        return dry, bands, speaking.astype(np.float32), shared.numpy()


def loss(network: Network, batch: list[Tensor], model: AcousticModel | None) -> Tensor:
    """How far the result is from the dry voice: as sound, or to the speech model if given."""
    frames, features, ideal_bands, speaking, ideal_shared = batch
    outputs = network(features)
    error = functional.binary_cross_entropy_with_logits(
        outputs[..., -1], speaking, pos_weight=torch.tensor(SPEECH_WEIGHT)
    )
    least, most = isolation.LEAST_GAIN, isolation.MOST_GAIN
    gains = least + (most - least) * outputs[..., :-1].sigmoid()
    if not model:
        bands = torch.tensor(spectrum.band_powers(frames.numpy())) * gains**2
        loudness, ideal_loudness = ((each + 1e-8) ** 0.15 for each in (bands, ideal_bands))
        return error + 200 * functional.mse_loss(loudness, ideal_loudness)
    shared = model.listen(synthesised(frames * (gains @ torch.tensor(spectrum.SHARES.T))))
    weights = (1 + (SPEECH_WEIGHT - 1) * speaking[:, 1::SUBSAMPLING])[:, : shared.shape[1], None]
    for head in ("chain", "xent"):
        heard, ideal = (model.sounds(each, head) for each in (shared, ideal_shared))
        errors = functional.kl_div(heard, ideal, reduction="none", log_target=True)
        error = error + (weights * errors).sum() / weights.sum()
    return error


def train(
    network: Network,
    lessons: Lessons,
    steps: int,
    rate: float,
    model: AcousticModel | None,
    file: Path,
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.05)
    recent: list[float] = []
    for step in (progress := trange(steps, mininterval=30)):
        error = loss(network, lessons.batch(), model)
        optimiser.zero_grad()
        error.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent = [*recent[-199:], error.item()]
        progress.set_postfix(loss=np.mean(recent), refresh=False)
        if (steps - step) % 250 == 1:
            network.save(file)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("speech_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--sound-steps", type=click.IntRange(1), default=4000, help="These come first.")
@click.option("--model-steps", type=click.IntRange(1), default=4000, help="Five times as slow.")
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), default=isolation.WEIGHTS
)
def main(speech_dir: Path, sound_steps: int, model_steps: int, seed: int, output: Path) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    rng, network = np.random.default_rng(seed), Network()
    model = AcousticModel(fetch_speech_model())
    lessons = Lessons(Scenes(Sounds(speech_dir, "tuning"), rng), model, rng)
    train(network, lessons, sound_steps, 2e-3, None, output)
    train(network, lessons, model_steps, 7e-4, model, output)


if __name__ == "__main__":
    main()
