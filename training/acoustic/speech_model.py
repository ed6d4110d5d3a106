"""The small English Vosk model's network in PyTorch, so that its errors can be traced back.

Vosk gives only words, which have no gradient. Kaldi's estimate of the voice is left neutral.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import torch
from scipy.fft import dct
from torch import Tensor
from torch.nn import functional

from voicehost.audio.timeline import RATE

FRAME, HOP, FFT, CEPSTRA = 400, 160, 512, 40
SUBSAMPLED_FROM, LAST_LAYER, SUBSAMPLING = 5, 12, 3
BYPASS = 0.75

_COMPONENT = re.compile(rb"<ComponentName> (\S+) <(\w+)>(.*?)</\2>", re.DOTALL)
_ARRAY = re.compile(rb"<(\w+)> (?:FM \x04(....)|FV )\x04(....)", re.DOTALL)

_WINDOW = torch.hann_window(FRAME, periodic=False) ** 0.85
_HERTZ = np.fft.rfftfreq(FFT, 1 / RATE)
_CENTRES, _STEP = np.linspace(*np.log1p([20 / 700, 7600 / 700]), CEPSTRA + 2, retstep=True)
_LIFTER = 1 + 11 * np.sin(np.pi * np.arange(CEPSTRA) / 22)
_COSINES = torch.tensor(dct(np.eye(CEPSTRA), norm="ortho") * _LIFTER).float()


def cepstra(samples: Tensor, warp: float = 1.0) -> Tensor:
    """The model's input for a batch of recordings. A `warp` under one deepens the voice."""
    mels = np.log1p(np.interp(_HERTZ, [0, 6000, RATE / 2], [0, 6000 * warp, RATE / 2]) / 700)
    bands = torch.tensor(np.maximum(0, 1 - np.abs(mels[:, None] - _CENTRES[1:-1]) / _STEP)).float()
    pcm = 32767 * samples + torch.randn_like(samples)
    frames = (pcm[:, 1:] - 0.97 * pcm[:, :-1]).unfold(-1, FRAME, HOP)
    spectra = torch.fft.rfft(frames * _WINDOW, FFT)
    return ((spectra.real**2 + spectra.imag**2) @ bands).log() @ _COSINES


class AcousticModel:
    def __init__(self, stored: bytes) -> None:
        """`stored` is the content of the model's am/final.mdl."""
        self.parts: dict[str, dict[str, Tensor]] = defaultdict(dict)
        self.offsets: dict[tuple[str, str], int] = {}
        for component in _COMPONENT.finditer(stored):
            for array in _ARRAY.finditer(stored, *component.span(3)):
                shape = [int.from_bytes(size, "little") for size in array.groups()[1:] if size]
                if not all(shape):
                    continue
                values = np.frombuffer(stored, "<f4", math.prod(shape), array.end())
                part, name = component[1].decode(), array[1].decode()
                self.parts[part][name] = torch.tensor(values.reshape(shape))
                self.offsets[part, name] = array.end()

    def listen(self, now: Tensor) -> Tensor:
        """The last shared layer for a batch of cepstra, a frame every 30 ms."""
        back2, back, _, ahead, ahead2 = _shifted(now, range(-2, 3))
        state = self._norm("delta", torch.cat([now, ahead - back, back2 + ahead2 - 2 * now], -1))
        state = self._affine("tdnn1.affine", functional.pad(state, (0, 30)))
        state = self._norm("tdnn1.batchnorm", state.relu())
        for layer in range(2, LAST_LAYER + 1):
            if layer == SUBSAMPLED_FROM:
                state = state[:, ::SUBSAMPLING]
            narrow = self._affine(f"tdnnf{layer}.linear", state, beside=-1)
            wide = self._affine(f"tdnnf{layer}.affine", narrow, beside=1)
            state = self._norm(f"tdnnf{layer}.batchnorm", wide.relu()).add(state, alpha=BYPASS)
        return self._affine("prefinal-l", state)

    def sounds(self, shared: Tensor, head: str) -> Tensor:
        """Scores for the model's sounds, by its "chain" or its "xent" output."""
        state = self._affine(f"prefinal-{head}.affine", shared).relu()
        state = self._norm(f"prefinal-{head}.batchnorm1", state)
        state = self._affine(f"prefinal-{head}.linear", state)
        state = self._norm(f"prefinal-{head}.batchnorm2", state)
        output = "output" if head == "chain" else "output-xent"
        return self._affine(f"{output}.affine", state)

    def _affine(self, name: str, state: Tensor, beside: int = 0) -> Tensor:
        part = self.parts[name]
        weights = part["LinearParams"] if "LinearParams" in part else part["Params"]
        width = state.shape[-1]
        if weights.shape[1] == width:
            return functional.linear(state, weights, part.get("BiasParams"))
        if beside > 0:
            both = torch.cat(_shifted(state, (0, 1)), -1)
            return functional.linear(both, weights, part.get("BiasParams"))
        (earlier,) = _shifted(functional.linear(state, weights[:, :width]), (-1,))
        return earlier + functional.linear(state, weights[:, width:])

    def _norm(self, name: str, state: Tensor) -> Tensor:
        scale = (self.parts[name]["StatsVar"] + 1e-3) ** -0.5
        return torch.addcmul(-self.parts[name]["StatsMean"] * scale, state, scale)


def _shifted(state: Tensor, offsets: Iterable[int]) -> list[Tensor]:
    frames = torch.arange(state.shape[1])
    return [state.index_select(1, (frames + offset).clamp(0, frames[-1])) for offset in offsets]
