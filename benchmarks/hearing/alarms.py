"""Sound that should get no response. Each function yields its lines of the report."""

from dataclasses import replace
from itertools import product

import numpy as np

from benchmarks.hearing.sounds import at_level, read
from benchmarks.hearing.systems import system
from benchmarks.hearing.trials import CALL, CONFIRM, FIGURES, debate
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import WAKE

DEBATES, DEBATE_SECONDS = 6, 60
NOISE_SECONDS = 10
NOISES = ("laughter", "jazz", "song", "kitchen", "babble and kitchen")


def in_debate(names, sounds, rng):
    """Half is at 20 dB and half at 10."""
    trials = [debate(sounds, DEBATE_SECONDS, rng) for _ in range(DEBATES)]
    scenes = [
        (t, sounds.scene(t.speech, "home", (20, 10)[n % 2], rng)[0]) for n, t in enumerate(trials)
    ]
    return _alarms("debate", names, scenes)


def in_chatter(names, sounds, rng):
    trial = debate(sounds, 1, rng)
    scenes = [(trial, at_level(read(file), -26)) for file in sounds.chatter()]
    return _alarms("meetings and readings", names, scenes)


def at_an_open_prompt(names, sounds, rng):
    """Nobody near is speaking, though a bare answer would be welcome."""
    trial, length = debate(sounds, 1, rng), NOISE_SECONDS * RATE
    noises = [np.zeros(length), *(0.03 * sounds.noise(kind, length, rng) for kind in NOISES)]
    scenes = [
        (replace(trial, moment=moment, invited=True), np.pad(noise, RATE).astype(np.float32))
        for moment, noise in product((trial.moment, CALL, CONFIRM, FIGURES), noises)
    ]
    return _alarms("silence, laughter, music and noise", names, scenes)


def _alarms(title, names, scenes):
    minutes = sum(len(audio) for _, audio in scenes) / RATE / 60
    for name in names:
        heard = [each for trial, audio in scenes for each in system(name).hear(trial, audio)]
        acts = [meaning for _, meaning, how in heard if how == "act"]
        wakes, asked = acts.count(WAKE), len(heard) - len(acts)
        yield (
            f"{name}, {title}, {minutes:.0f} min: {wakes} false wakes, "
            f"{len(acts) - wakes} false actions, {asked} needless questions"
        )
