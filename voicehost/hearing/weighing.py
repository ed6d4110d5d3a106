"""Adds up what the recognisers wrote: an intent's chance is summed over their transcripts."""

import math
from collections import defaultdict
from collections.abc import Sequence

from voicehost.core.hearing import Chances, Heard
from voicehost.hearing.evidence import Evidence
from voicehost.hearing.recognisers import Transcript
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.templates import DOUBTFUL

TEMPERATURE = 1.5  # the recognisers' scores are more certain than they deserve
LEAST_SHARE = 0.02  # of the likelihood, for a transcript to be worth reading
GRAMMAR_ALONE = 0.98  # how far a grammar's plainest words are believed, with no second opinion


def weigh(evidence: Evidence, interpreter: Interpreter) -> Heard:
    def summed(transcripts: Sequence[Transcript], *, freely: bool) -> Chances:
        chances: Chances = defaultdict(float)
        for transcript, share in zip(transcripts, shares(transcripts), strict=True):
            if share >= LEAST_SHARE:
                parts = interpreter.split_at_wake(transcript.text, evidence.moment)
                text, addressed = parts[1] if parts else transcript.text, evidence.addressed
                read = interpreter.read(text, evidence.moment, addressed=addressed, freely=freely)
                for intent, chance in read.items():
                    chances[intent] += share * chance
        return chances

    first, second = evidence.first, evidence.second
    grammar = summed(first.open, freely=False)
    if not second.closed:
        return Heard({it: GRAMMAR_ALONE * x for it, x in grammar.items()}, evidence.addressed)
    chances = summed(second.closed, freely=True)
    surest = max(grammar.values(), default=0.0)
    for intent in chances.keys() | grammar.keys():
        ours = grammar.get(intent, 0.0)
        # The grammar bears out what it heard too, and casts doubt only where it heard a rival.
        chances[intent] += (1 - chances[intent]) * ours * 0.6
        chances[intent] *= 1 - 0.3 * (surest - ours) * (surest > DOUBTFUL)
    total = max(1.0, sum(chances.values()))
    return Heard({it: x / total for it, x in chances.items()}, evidence.addressed)


def doubted(heard: Heard) -> Heard:
    """With no answer sure enough to act on."""
    chances = {it: min(x, DOUBTFUL) if it.is_answer else x for it, x in heard.chances.items()}
    return Heard(chances, heard.addressed)


def shares(transcripts: Sequence[Transcript]) -> list[float]:
    likelihoods = [math.exp((t.score - transcripts[0].score) / TEMPERATURE) for t in transcripts]
    return [likelihood / sum(likelihoods) for likelihood in likelihoods]
