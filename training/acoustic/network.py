"""The network of voicehost.hearing.frontend.mask, in a form that can be trained."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from voicehost.hearing.frontend.mask import REACHES
from voicehost.hearing.frontend.spectrum import BANDS, HOP, OVERLAP, WINDOW

WIDTH = 96


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(2 * BANDS, WIDTH)
        self.look = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in REACHES)
        self.mix = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in REACHES)
        self.last = nn.Linear(WIDTH, BANDS + 1)

    def forward(self, features: Tensor) -> Tensor:
        state = self.first(features)
        for reach, look, mix in zip(REACHES, self.look, self.mix, strict=True):
            padded = functional.pad(state, (0, 0, reach, reach))
            around = torch.cat([padded[:, : state.shape[1]], state, padded[:, 2 * reach :]], -1)
            state = state + mix(look(around).relu())
        return self.last(state)


def synthesised(frames: Tensor) -> Tensor:
    """spectrum.synthesised, for a batch."""
    hops = (torch.fft.irfft(frames) * torch.tensor(WINDOW)).unflatten(-1, (OVERLAP, HOP))
    early, middle, late = hops.unbind(-2)
    early, late = functional.pad(early, (0, 0, -1, 1)), functional.pad(late, (0, 0, 1, -1))
    return (early + middle + late).flatten(1)
