"""Telling what is amiss with the sound of an answer."""

import numpy as np
import pytest
from scipy.signal import fftconvolve

from tests.support.speech import VOICES, level, quiet, say
from voicehost.audio.timeline import FRAME, RATE
from voicehost.hearing.frontend.quality import quality
from voicehost.hearing.frontend.recent import Interval, RecentSound
from voicehost.hearing.tuning import Tuning


def in_a_room(speech, rt60, direct):
    """The direct sound is `direct` decibels over its echoes."""
    length = int(rt60 * RATE)
    echoes = np.random.default_rng(0).normal(size=length) * np.logspace(0, -3, length)
    echoes[0] = np.linalg.norm(echoes) * 10 ** (direct / 20)
    return level(fftconvolve(speech, echoes)[: len(speech)], -26)


@pytest.mark.parametrize(
    ("spoil", "noise", "fault"),
    [
        (lambda speech: speech, 1e-4, "clear"),
        (lambda speech: in_a_room(speech, 0.3, 3), 2e-3, "clear"),
        (lambda speech: in_a_room(speech, 1.0, -6), 5e-4, "echoing"),
        (lambda speech: (15 * speech).clip(-1, 1), 1e-3, "clipped"),
        (lambda speech: speech / 50, 1e-5, "faint"),
        (lambda speech: speech, 0.04, "faint"),
    ],
)
@pytest.mark.parametrize("voice", VOICES)
def test_the_fault_is_named(spoil, noise, fault, voice):
    speech = say("Okay narrator, can you hear me?", voice)
    scene = np.concatenate([quiet(1), spoil(np.concatenate([speech, quiet(0.2)]))])
    scene = scene + np.random.default_rng(1).normal(0, noise, len(scene))
    sound = RecentSound(Tuning())
    sound.add(scene[: len(scene) // FRAME * FRAME].astype(np.float32))
    assert quality(sound, Interval(1, 1 + len(speech) / RATE)) == fault
