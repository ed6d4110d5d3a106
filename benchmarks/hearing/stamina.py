"""Long audio: false alarms, CPU time and memory. Each function returns its lines of the report."""

from dataclasses import replace

import numpy as np
import psutil

from benchmarks.hearing import hearers
from benchmarks.hearing.accuracy import cpu_seconds
from benchmarks.hearing.sounds import at_level, read
from benchmarks.hearing.trials import DEFAULT_WAKE, debate, one_breath
from voicehost.audio.recognition import RATE
from voicehost.core.hearing import BARE_ANSWER_SECONDS, WAKE

DEBATES, DEBATE_SECONDS = 3, 600
TALK_SECONDS = 90


def false_alarms_in_chatter(sounds, seed):
    """All of the chatter, whichever the split, since the target is set on all of it."""
    trial = debate(sounds, 1, np.random.default_rng(seed))
    talk = [at_level(read(file), -26) for file in sorted(sounds.folder.glob("chatter/*.flac"))]
    return [_alarms("chatter", [(trial, audio) for audio in talk])]


def false_alarms_in_debate(sounds, seed):
    rng = np.random.default_rng(seed)
    trials = [debate(sounds, DEBATE_SECONDS, rng) for _ in range(DEBATES)]
    scenes = [(t, sounds.scene(t.speech, (20, 10)[n % 2], rng)[0]) for n, t in enumerate(trials)]
    return [_alarms("synthesised debate", scenes)]


def _alarms(title, scenes):
    acts = [meaning for trial, audio in scenes for _, meaning in hearers.listener(trial, audio)]
    minutes = sum(len(audio) for _, audio in scenes) / RATE / 60
    wakes = acts.count(WAKE)
    return f"{title}: {wakes} false wakes, {len(acts) - wakes} false actions in {minutes:.0f} min"


def cpu(sounds, seed, seconds=60):
    rng = np.random.default_rng(seed)
    trial = debate(sounds, 1, rng)
    babble = at_level(sounds.noise("babble", seconds * RATE, rng), -30).astype(np.float32)
    runs = {
        "baseline": (hearers.baseline, trial),
        "listener, in a debate": (hearers.listener, trial),
        "listener, awaiting an answer": (hearers.listener, replace(trial, invited=True)),
    }
    lines = []
    for title, (hear, asked) in runs.items():
        hear(asked, babble[:RATE])  # loads the model
        factor = cpu_seconds(hear, asked, babble) / seconds
        lines.append(f"{title}: {factor:.3f} s of CPU for each second of babble")
    return lines


def memory(sounds, seed, hours=3):
    """One listener, through turns of debate, wake phrase, answer and lull, card after card."""
    rng = np.random.default_rng(seed)
    ear = hearers.new_listener(DEFAULT_WAKE)
    talk = sounds.scene(debate(sounds, TALK_SECONDS, rng).speech, 15, rng)[0]
    lull = rng.normal(0, 0.001, TALK_SECONDS * RATE).astype(np.float32)
    turns = [(t.moment, sounds.scene(t.speech, 15, rng)[0]) for t in one_breath(sounds, 20, rng)]
    seconds, sizes = 0.0, []
    while seconds < hours * 3600:
        moment, answer = turns[len(sizes) % len(turns)]
        ear.expect(moment)
        ear.invite(BARE_ANSWER_SECONDS)
        for audio in (talk, answer, lull):
            for start in range(0, len(audio), RATE):
                ear.feed(audio[start : start + RATE])
            seconds += len(audio) / RATE
        sizes.append((seconds, psutil.Process().memory_info().rss / 1e6))
    early = max(size for at, size in sizes if at <= 1800)
    late = max(size for at, size in sizes if at > seconds - 1800)
    return [
        f"memory: {early:.0f} MB in the first half hour, {late:.0f} MB in the last of {hours} h"
    ]
