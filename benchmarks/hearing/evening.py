"""A whole evening's answers, in measured rooms at 15 dB, with the table talking between them.

The players talk before each answer, and again after each read-back. They say yes to a right guess,
and otherwise repeat themselves. Their talk is what real people said over a game, or in a debate,
argument that names the options.
"""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from benchmarks.hearing import trials
from benchmarks.hearing.accuracy import outcome
from benchmarks.hearing.sounds import at_level, last_sound
from benchmarks.hearing.systems import system
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Command

SNR, MOST_TRIES = 15, 4
GAP_SECONDS = (1.0, 1.8)  # between the talk and the answer
# The tasks of one round, in turn.
ROUND = (trials.one_breath, trials.options, trials.calls, trials.yes_and_no, trials.options)
ROUND += (trials.one_breath, trials.calls, trials.numbers, trials.options, trials.calls)
MOVES = {Command.SKIP, Command.UNDO, Command.END_GAME}


def report(names, sounds, rng, answers):
    said = trials.remarks(sounds, "game-talk.tsv", rng)
    remarks = (trials.voiced(sounds, text, rng) for text in said)
    tasks = {task: task(sounds, rng) for task in ROUND}
    yeses = (trial for trial in trials.yes_and_no(sounds, rng) if trial.said == "yes")
    script = [
        (next(tasks[task]), next(remarks), next(remarks), next(yeses).speech)
        for task in islice(cycle(ROUND), answers)
    ]
    for name in names:
        tally = Counter()
        for place, lines in enumerate(script):
            tally += _answer(system(name), sounds, np.random.default_rng(place), *lines)
        yield (
            f"{name}, {answers} answers: {tally['wrong']} wrong moves, {tally['tries']} second "
            f"tries, {tally['uncalled']} uncalled-for replies, {tally['lost']} answers given up"
        )


def _answer(listener, sounds, rng, trial, before, after, yes):
    def hear(trial, speech, retry=False):
        audio, end = sounds.scene(speech, "home", SNR, rng)
        return listener.hear(trial, audio, retry=retry), end

    talk = np.pad(at_level(before, -26), (0, int(rng.uniform(*GAP_SECONDS) * RATE)))
    heard, end = hear(trial, np.concatenate([talk, at_level(trial.speech, -26)]))
    began = end - last_sound(trial.speech)
    tally = _interruptions([each for each in heard if each[0] <= began])
    heard = [each for each in heard if each[0] > began]
    result = outcome(trial, heard)
    for _ in range(MOST_TRIES - 1):
        if result == "confirmed":
            asked = replace(trial, moment=trial.moment | {"suggested": trial.accepted})
            heard, _ = hear(replace(asked, invited=True), yes)
        elif result == "missed":
            heard, _ = hear(trial, trial.speech, retry=True)
        else:
            break
        tally["tries"] += 1
        result = outcome(trial, heard)
    tally["wrong" if result == "wrong" else "lost"] += result != "right"
    if trial.moment["kind"] in ("options", "polar"):
        read_back = replace(trial, moment=trial.moment | {"correcting": True}, invited=True)
        heard, _ = hear(read_back, after)
        tally += _interruptions([it for it in heard if it[1:] != (trial.accepted, "act")])
    return tally


def _interruptions(heard):
    """Of talk that was not meant for the host."""
    return Counter(
        "wrong" if how == "act" and (meaning.isdigit() or meaning in MOVES) else "uncalled"
        for _, meaning, how in heard
    )
