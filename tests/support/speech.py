"""Synthetic speech in generated rooms and noise, and what a listener makes of it."""

from functools import cache
from itertools import product

import numpy as np
from scipy.signal import fftconvolve

from tests.support.hearings import outcomes
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Choice, Moment
from voicehost.hearing.replay import replay
from voicehost.speaking.voices.players import FlitePlayer

VOICES = ("slt", "rms", "awb", "kal16")
CARD = Moment(
    "options",
    (
        Choice("1", "glitter", "sneeze glitter for a year"),
        Choice("2", "gravy", "sweat gravy for a month"),
    ),
)
FIGURES = Moment("menu", tuple(Choice(key, key) for key in "12345678"))
CHATTER = (
    "My sister moved to the coast last spring and has been painting boats ever since.",
    "The kettle had been whistling for ages before anybody thought of making tea.",
    "Nobody remembered where they parked, so the walk took most of the evening.",
    "There is a lovely bakery round the corner that sells bread until midnight.",
)


@cache
def say(text, voice="rms"):
    speech = FlitePlayer(voice).speak(text)
    spoken = np.flatnonzero(np.abs(speech) > 0.01)
    return level(speech[spoken[0] : spoken[-1]], -26)


def level(samples, decibels):
    return samples * 10 ** (decibels / 20) / np.std(samples)


def quiet(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def in_a_room(speech, snr, rng):
    """With 0.3 s of reverberation, and eight people chatting without a break."""
    echoes = rng.normal(0, 0.03, int(0.3 * RATE)) * np.logspace(0, -3, int(0.3 * RATE))
    echoes[0] = 1
    wet = level(fftconvolve(speech, echoes), -26)
    scene = np.concatenate([quiet(0.7), wet, quiet(1)])
    talkers = [say(text, voice) for text, voice in product(CHATTER, VOICES[::2])]
    babble = sum(np.resize(np.roll(each, rng.integers(len(each))), len(scene)) for each in talkers)
    return scene + level(babble, -26 - snr)


def hear(listener, moment, *pieces, invited=True):
    """As `outcomes`."""
    listener.expect(moment)
    return outcomes((heard for _, heard in replay(listener, pieces, invited=invited)), moment)


def acts(listener, moment, *pieces, invited=True):
    heard = hear(listener, moment, *pieces, invited=invited)
    return [each for each in heard if "?" not in each and each not in ("dismiss", "question")]
