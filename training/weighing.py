"""Fits the weight of each of hearing's clues, to what the recognisers make of practice clips."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from unittest.mock import patch

import msgspec
import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from benchmarks.hearing import trials
from benchmarks.hearing.feeding import fed
from benchmarks.hearing.sounds import Sounds, last_sound, read
from benchmarks.hearing.systems import interpreter
from benchmarks.hearing.trials import NOTHING, Trial
from tests.support.model import fetch_speech_model, fetch_whisper
from training.acoustic.rooms import room
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import DISMISS, QUESTION, UNCLEAR, Chances, Intent, Moment
from voicehost.hearing import second_pass
from voicehost.hearing.clues import Transcripts, candidates
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.weighing import Weights

RESTRAINT = 0.3  # against large weights
UNEXPLAINED = 0.003  # the chance of a label that no transcript suggests
ROUNDS, SIMULATED_ROOMS = 42, 40
# Every kind of clip meets every room, or noise itself would come to suggest a meaning.
ROOMS = (
    *(("home", snr) for snr in (6, 10, 10, 15, 20)),
    *(("harsh", snr) for snr in (7, 10, 15)),
    ("dry", 45),
)

Example = tuple[Transcripts, str]  # with the meanings that would be right, as `Trial.accepted`


class Practice(Sounds):
    """The benchmark's tuning split, with simulated homes. Half its recordings check the fit."""

    def __init__(self, folder: Path, seed: int, half: int = 0) -> None:
        super().__init__(folder, "tuning")
        self._used = slice(half, None, 2)
        self._home = cache(lambda place: room(np.random.default_rng([seed, half, place])))

    def clips(self, subfolder, **options):
        return super().clips(subfolder, **options)[self._used]

    def practice(self, kinds, rng):
        """What hundreds of real speakers said, with its sound."""
        rows = trials.table(self.folder / "practice/clips.tsv")
        for row in trials.shuffled([row for row in rows if row["file"].startswith(kinds)], rng):
            start, end = (int(float(row[edge]) * RATE) for edge in ("start", "end"))
            speech = read(self.folder / "practice" / row["file"])[start:end]
            if len(speech) < 4 * RATE and np.abs(speech).max() > 0.02:
                yield row["text"], speech

    def _room(self, kind, rng):
        """In half of the homes, the noise is as near as the talker."""
        if kind != "home":
            return super()._room(kind, rng)
        home = self._home(rng.integers(SIMULATED_ROOMS))
        near, far = rng.permutation(home.near)
        responses = near, far if rng.random() < 0.5 else home.far
        return tuple(np.roll(np.fft.irfft(each), 16)[:RATE] for each in responses)


def real_options(sounds, rng):
    said = sounds.practice(("adults", "children"), rng)
    for (text, speech), (rival, _) in zip(said, said, strict=False):
        yield trials.beside_a_rival(text, speech, [rival], rng)


def real_talk(sounds, rng):
    for text, speech in sounds.practice(("adults", "children"), rng):
        if set(text.split()).isdisjoint(trials.NUMBERS):
            yield Trial(text, speech, trials.awaiting_an_answer(sounds, rng), NOTHING)


def real_words(sounds, rng):
    keys = {word: str(place) for place, word in enumerate(trials.NUMBERS, 1)}
    for text, speech in sounds.practice(("words",), rng):
        if text in keys or text in ("left", "down"):
            yield Trial(text, speech, trials.FIGURES, keys.get(text, NOTHING))


# The clips of one round. About a third mean nothing, and the fit takes that for how tables talk.
ROUND = {
    trials.natural: 10,
    trials.options: 7,
    trials.calls: 4,
    trials.one_breath: 1,
    trials.yes_and_no: 1,
    trials.numbers: 1,
    real_words: 2,
    trials.orders: 2,
    real_options: 2,
    trials.unrelated: 2,
    trials.commands: 2,
    trials.menus: 1,
    trials.loud_noises: 1,
    trials.table_talk: 1,
    real_talk: 1,
    trials.overheard: 1,
    trials.open_wording: 1,
    trials.talk_at_a_menu: 1,
}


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
        right += (UNCLEAR, DISMISS, QUESTION) * (NOTHING in right)
        found = candidates(heard, interpreter(trials.DEFAULT_WAKE))
        rows += [(place, each.clues, each.name in right) for each in found]
        rows.append((place, {}, NOTHING in right))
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
    sounds = Practice(public / "speech", seed)
    rngs = {task: np.random.default_rng([seed, place]) for place, task in enumerate(ROUND)}
    endless = {task: task(sounds, rng) for task, rng in rngs.items()}
    with closing(Pipeline(fetch_speech_model())) as pipeline:
        pipeline.start_second_opinion([fetch_whisper("base")])
        for task in [task for task, clips in ROUND.items() for _ in range(clips)] * ROUNDS:
            trial, rng = next(endless[task]), rngs[task]
            scene = sounds.scene(trial.speech, *ROOMS[rng.integers(len(ROOMS))], rng)
            yield from turns(pipeline, trial, *scene)


def turns(pipeline: Pipeline, trial: Trial, audio: np.ndarray, end: float) -> list[Example]:
    """Any hearing of the room alone, and the first of the whole sentence, which stops at `end`."""

    def note(heard: Transcripts, _reader: object) -> Chances:
        is_room = heard.speech.end <= end - last_sound(trial.speech) or heard.speech.start >= end
        (others if is_room else said).append(heard)
        return {Intent(UNCLEAR): 0.5}  # so that no earlier fit decides where a turn ends

    said: list[Transcripts] = []
    others: list[Transcripts] = []
    listener = pipeline.listener(interpreter(trial.wake))
    listener.expect(msgspec.convert(trial.moment, Moment))
    listener.invite(trial.invited)
    with patch.object(second_pass, "weigh", note):
        early = 0
        for at, _ in fed(listener, audio):
            if at <= end:
                early = len(said)
            elif len(said) > early:
                break
    return [*((each, NOTHING) for each in others), *((each, trial.accepted) for each in said[-1:])]
