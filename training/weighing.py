"""Fits the weight of each of hearing's clues to the hearing benchmark's tuning split."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import msgspec
import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from benchmarks.hearing import trials
from benchmarks.hearing.feeding import fed
from benchmarks.hearing.sounds import Sounds, last_sound
from benchmarks.hearing.systems import interpreter
from tests.support.model import fetch_speech_model, fetch_whisper
from voicehost.core.hearing import DISMISS, QUESTION, UNCLEAR, Chances, Intent, Moment
from voicehost.hearing import second_pass
from voicehost.hearing.clues import Transcripts, candidates
from voicehost.hearing.frontend.recent import Interval
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.weighing import Weights

RESTRAINT = 0.3  # against large weights
UNEXPLAINED = 0.003  # the chance of a label that no transcript suggests
ROUNDS = 52
# The clips of one round. About a third mean nothing, and the fit takes that for how tables talk.
ROUND = {
    trials.natural: 8,
    trials.options: 5,
    trials.calls: 3,
    trials.one_breath: 1,
    trials.yes_and_no: 1,
    trials.numbers: 2,
    trials.orders: 2,
    trials.children: 1,
    trials.unrelated: 2,
    trials.commands: 2,
    trials.menus: 1,
    trials.loud_noises: 1,
    trials.table_talk: 2,
    trials.overheard: 1,
    trials.open_wording: 1,
    trials.talk_at_a_menu: 1,
}
# Every kind of clip meets every room, or noise itself would come to suggest a meaning.
ROOMS = (*(("harsh", snr) for snr in (6, 8, 10, 10, 12, 15, 20)), ("dry", 45))

Example = tuple[Transcripts, str]  # with the meanings that would be right, as `Trial.accepted`


def train(public: Path, seed: int, made_from: str, file: Path) -> None:
    both = list(examples(public, seed))
    alone = [(replace(heard, free=()), accepted) for heard, accepted in both]
    weights = Weights(made_from, fit(both), fit(alone))
    file.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


def fit(turns: list[Example]) -> dict[str, float]:
    """The weights under which the right meanings are likeliest. Talk is a row with no clues."""
    rows: list[tuple[int, dict[str, float], bool]] = []
    for place, (heard, accepted) in enumerate(turns):
        right = accepted.split("|")
        right += (UNCLEAR, DISMISS, QUESTION) * (trials.NOTHING in right)
        found = candidates(heard, interpreter(trials.DEFAULT_WAKE))
        rows += [(place, each.clues, each.name in right) for each in found]
        rows.append((place, {}, trials.NOTHING in right))
    names = list(dict.fromkeys(name for _, clues, _ in rows for name in clues))
    table = np.array([[clues.get(name, 0) for name in names] for _, clues, _ in rows], float)
    turn = np.array([place for place, _, _ in rows])
    credit = np.array([1 if is_right else UNEXPLAINED for _, _, is_right in rows])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((table @ weights).clip(-60, 60))
        chances = odds / np.bincount(turn, odds)[turn]
        earned = np.bincount(turn, chances * credit)
        slope = table.T @ (chances - chances * credit / earned[turn]) + RESTRAINT * weights
        return RESTRAINT * weights @ weights / 2 - np.log(earned).sum(), slope

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(2).tolist(), strict=True))


def examples(public: Path, seed: int) -> Iterator[Example]:
    sounds = Sounds(public / "speech", "tuning")
    rngs = {task: np.random.default_rng([seed, place]) for place, task in enumerate(ROUND)}
    endless = {task: task(sounds, rng) for task, rng in rngs.items()}
    with closing(Pipeline(fetch_speech_model())) as pipeline:
        pipeline.start_second_opinion([fetch_whisper("base")])
        for task in [task for task, clips in ROUND.items() for _ in range(clips)] * ROUNDS:
            trial, rng = next(endless[task]), rngs[task]
            audio, end = sounds.scene(trial.speech, *ROOMS[rng.integers(len(ROOMS))], rng)
            yield from _turns(pipeline, trial, audio, Interval(end - last_sound(trial.speech), end))


def _turns(
    pipeline: Pipeline, trial: trials.Trial, audio: np.ndarray, said: Interval
) -> list[Example]:
    """The first hearing of the whole sentence, and any of the room alone."""

    def note(heard: Transcripts, _reader: object) -> Chances:
        noted.append(heard)
        return {Intent(UNCLEAR): 0.5}  # so that no earlier fit decides where a turn ends

    noted: list[Transcripts] = []
    found: list[Example] = []
    listener = pipeline.listener(interpreter(trial.wake))
    listener.expect(msgspec.convert(trial.moment, Moment))
    listener.invite(trial.invited)
    with patch.object(second_pass, "weigh", note):
        for at, _ in fed(listener, audio):
            if not noted:
                continue
            heard = noted.pop()
            if heard.speech.end <= said.start or heard.speech.start >= said.end:
                found.append((heard, trials.NOTHING))
            elif at > said.end:
                return [*found, (heard, trial.accepted)]
    return found
