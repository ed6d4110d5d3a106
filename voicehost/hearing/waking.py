"""The chance that the wake phrase was said, from what both recognisers made of it."""

import math
from collections.abc import Sequence
from functools import cache

import msgspec
import numpy as np
from rapidfuzz import fuzz

from voicehost import paths
from voicehost.hearing.evidence import Evidence
from voicehost.hearing.frontend.vad import Interval
from voicehost.hearing.recognisers import Transcript
from voicehost.hearing.weighing import shares
from voicehost.language.words import words
from voicehost.understanding.interpreter import Interpreter

Features = dict[str, float]

FAR = 20.0  # a gap in log likelihood past which a wider one says no more
WEIGHTS = paths.MODELS / "decision.json"


class Classifier(msgspec.Struct, frozen=True):
    """Logistic regression on the features, and on one hidden layer of them if there is one."""

    weights: dict[str, list[float]]  # for each feature: to the output, then to each hidden unit
    biases: list[float]  # in the same order
    hidden: list[float]  # from each hidden unit to the output

    def chance(self, features: Features) -> float:
        values = np.array([features.get(name, 0.0) for name in self.weights])
        direct, *units = values @ np.array(list(self.weights.values())) + self.biases
        return float(0.5 + 0.5 * np.tanh((direct + np.tanh(units) @ self.hidden) / 2))


@cache
def load_classifiers() -> dict[str, Classifier]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Classifier])


class WakeCheck:
    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter, self._classifiers = interpreter, load_classifiers()

    def wake_chance(self, evidence: Evidence) -> float:
        classifier = self._classifiers["wake, both" if evidence.second.closed else "wake, alone"]
        return classifier.chance(wake_features(evidence, self._interpreter))

    def find_wake(
        self, transcripts: Sequence[Transcript], since: float, least: float
    ) -> Interval | None:
        """Where the wake phrase is after `since`, if transcripts with that much share have it."""
        found, total = [], 0.0
        for transcript, share in zip(transcripts, shares(transcripts), strict=True):
            words = [word for word in transcript.words if word.middle > since]
            if places := self._interpreter.find_wake(tuple(word.text for word in words)):
                found.append(Interval(words[places[0]].start, words[places[-1]].end))
                total += share
        return found[0] if total >= least else None


def wake_features(evidence: Evidence, interpreter: Interpreter) -> Features:
    def wakes(transcript: Transcript) -> bool:
        said = interpreter.lexicon(evidence.moment).spell(transcript.text)
        return interpreter.find_wake(said) is not None

    def share(transcripts: Sequence[Transcript]) -> float:
        return sum(
            s for each, s in zip(transcripts, shares(transcripts), strict=True) if wakes(each)
        )

    def best(transcripts: Sequence[Transcript]) -> float:
        return max((each.score for each in transcripts if wakes(each)), default=-math.inf)

    def likeness(transcript: Transcript) -> float:
        return fuzz.ratio(" ".join(words(transcript.text)), " ".join(interpreter.wake)) / 100

    first, second = evidence.first, evidence.second.closed
    found = {
        "snr": min(evidence.snr_db, 30) / 10 - 1.5,
        "one word": float(len(interpreter.wake) == 1),
        "first open share": share(first.open),
        "first open likeness": likeness(first.open[0]),
        "first closed share": share(first.closed),
        "first shortfall": _squashed(first.open[0].score - best(first.closed)),
    }
    if second:
        found |= {
            "second share": share(second),
            "second likeness": likeness(second[0]),
            "second shortfall": _squashed(second[0].score - best(second)),
            "second doubt": _squashed(-best(second)),
        }
    return found


def _squashed(gap: float) -> float:
    return math.asinh(max(-FAR, min(gap, FAR)) / 2) / 2
