"""Time to an answer by the clock, and processor time. Each yields its lines of the report."""

import numpy as np
import psutil

from benchmarks.hearing.clips import clips
from benchmarks.hearing.sounds import at_level
from benchmarks.hearing.systems import system
from benchmarks.hearing.trials import debate
from voicehost.audio.timeline import RATE

TIMED_TASKS = ("natural-home", "options-home", "calls-home", "yes-no", "numbers")
TIMED_CLIPS = 8  # of each task
CPU_SECONDS = 30


def latency(names, sounds, _rng):
    """From the end of speech to a right answer. The systems take turns, clip by clip."""
    timed = [clip for task in TIMED_TASKS for clip in clips(sounds, task, TIMED_CLIPS)]
    delays = {name: [] for name in names}
    for name in names:
        system(name).hear(timed[0].trial, timed[0].take()[0])  # loads the models
    for clip in timed:
        (audio, end), accepted = clip.take(), clip.trial.accepted.split("|")
        for name in names:
            heard = system(name).hear(clip.trial, audio, real_time_from=end)
            right = [at for at, meaning, how in heard if how == "act" and meaning in accepted]
            delays[name] += [at - end for at in right[:1]]
    for name, seconds in delays.items():
        median, late = np.percentile(seconds, [50, 95])
        yield f"{name}: median {median:.2f} s, 95th percentile {late:.2f} s, of {len(seconds)}"


def cpu(names, sounds, rng):
    trial = debate(sounds, CPU_SECONDS, rng)
    scenes = {
        "a still room": rng.normal(0, 1e-3, CPU_SECONDS * RATE).astype(np.float32),
        "babble": at_level(sounds.noise("babble", CPU_SECONDS * RATE, rng), -30).astype(np.float32),
        "a debate": sounds.scene(trial.speech, "home", 15, rng)[0],
    }
    for title, audio in scenes.items():
        for name in names:
            system(name).hear(trial, audio[:RATE])
            before = _cpu_seconds()
            system(name).hear(trial, audio)
            share = (_cpu_seconds() - before) / (len(audio) / RATE)
            yield f"{name}, {title}: {share:.4f} s of CPU a second"


def _cpu_seconds():
    """Whisper and the last release have processes of their own."""
    us = psutil.Process()
    return sum(sum(each.cpu_times()[:2]) for each in (us, *us.children(recursive=True)))
