"""Adds up the clues for each meaning, into its chance against the others and against mere talk.

`python -m training` fits the weights, once for both recognisers and once for a grammar alone.
"""

import math
from functools import cache

import msgspec
from msgspec.structs import replace

from voicehost import paths
from voicehost.core.hearing import DICTATION, Chances, Command, Heard
from voicehost.hearing.clues import (
    BARE_LABEL,
    Candidate,
    Transcripts,
    by_name,
    candidates,
    normalised,
)
from voicehost.language.words import words
from voicehost.understanding.grounds import EVERYDAY
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.templates import DOUBTFUL, FAINT

WEIGHTS = paths.MODELS / "weighing.json"
SET_PHRASE = 8  # words, at most, that a grammar is believed about with no second opinion
UNHEARD = 3  # and how many more the speech may have had time for
TRACE = 0.1  # of a grammar's likelihood
PLAINLY = 2  # the power of the second opinion's chance for its words, at which they stand alone

_UNASKED_FOR = set(Command) - {Command.WRONG, Command.READY, Command.SET_UP, Command.NAME}


class Weights(msgspec.Struct, frozen=True):
    made_from: str
    both: dict[str, float]
    alone: dict[str, float]


def weigh(heard: Transcripts, reader: Interpreter) -> Chances:
    weights, found = _weights().both if heard.free else _weights().alone, candidates(heard, reader)
    odds = [sum(weights[clue] * x for clue, x in each.clues.items()) for each in found]
    chances: Chances = {}
    for each, fitted in zip(found, normalised([*odds, 0]), strict=False):
        most = _ceiling(each, found, heard) if heard.free else _ceiling_alone(each, heard)
        # Words that are also everyday talk are no surer for having been heard clearly.
        is_everyday = DOUBTFUL < each.as_written <= EVERYDAY
        chance = min(fitted, most, EVERYDAY if is_everyday else 1.0)
        if each.name == DICTATION:  # It is read back, so its spellings must not split its chance.
            chances[max(each.intents, key=each.intents.__getitem__)] = chance
        else:
            chances |= {intent: chance * share for intent, share in each.intents.items()}
    return chances


def _ceiling_alone(it: Candidate, heard: Transcripts) -> float:
    """A grammar turns any talk into its own words, so only a short, clear set phrase is sure."""
    is_clear = max(it.by_wide, min(it.as_written, it.by_narrow)) > DOUBTFUL
    is_short = heard.room - UNHEARD <= len(words(heard.best.text)) <= SET_PHRASE
    return 1.0 if is_clear and is_short else min(DOUBTFUL, max(it.by_wide, it.by_narrow))


def _ceiling(it: Candidate, found: list[Candidate], heard: Transcripts) -> float:
    """What no fit may overrule."""
    length, kind = len(words(heard.best.text)), heard.moment.kind
    if it.as_written < FAINT / 2 and max(it.grammars_best, it.by_wide) <= DOUBTFUL:
        return FAINT if kind == "confirm" else DOUBTFUL  # Neither wrote it.
    disputed = any(
        max(rival.as_written, rival.by_wide) > DOUBTFUL
        or (kind != "menu" and rival.at_most > DOUBTFUL and rival.by_wide > TRACE)
        for rival in found
        if rival is not it and rival.name[-1].isdigit()
    )
    # A prompt makes the second opinion find its labels in any sound.
    is_label = kind == "options" and it.name.isdigit() and length <= BARE_LABEL
    invented = is_label and not (it.by_wide or it.by_narrow)
    # A sentence that was plainly heard means what it would if typed. One word is never so plain.
    plainness = math.exp(PLAINLY * heard.best.score) * (length > 1)
    return min(DOUBTFUL if disputed or invented else 1, 1 - plainness * (1 - it.at_most))


def doubted(heard: Heard) -> Heard:
    """With nothing sure enough to act on, but a protest."""
    share = DOUBTFUL / max([DOUBTFUL, *by_name(heard.chances).values()])
    chances = {
        it: x if it.name == Command.WRONG and not it.about else x * share
        for it, x in heard.chances.items()
    }
    return replace(heard, chances=chances)


def overlapped(heard: Heard) -> Heard:
    """A reply to the host is to be confirmed. Any other request is likelier the tail of talk."""
    chances = {it: x for it, x in heard.chances.items() if it.name not in _UNASKED_FOR}
    return doubted(replace(heard, chances=chances))


@cache
def _weights() -> Weights:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights)
