"""Adds up what the recognisers wrote: an intent's chance is summed over their transcripts.

Each transcript is read as if it were typed, and counts by its log odds. The weights of those odds
suit the hearing benchmark's tuning split.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz

from voicehost.core.hearing import DISMISS, QUESTION, Chances, Command, Heard, Moment
from voicehost.hearing.recognisers import Transcript
from voicehost.language.words import words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.templates import DOUBTFUL

FAR = 8.0  # nats under the likeliest transcript, past which one is not worth reading
GRAMMAR_SCORE, FREE_SCORE = 0.67, 0.5  # both recognisers are more certain than they deserve
WIDE_AGREES, NARROW_AGREES = 1.9, 1.1  # for a meaning that each grammar found too
SAME_WORDS = 2.4  # for being spelt like the grammar's best
EXPECTED = 2.5  # for asking something of the host; but not where any grunt could be an answer
TOO_SHORT = 1.4  # against far fewer words than the speech had time for
# For none of the transcripts being what was said: by the best one's doubt, and by no speech at all.
DOUBT, NO_SPEECH = 0.7, 3.3
WORD_SECONDS = 0.5  # for a slow talker
BARE_LABEL = 2  # words
SET_PHRASE = 6  # words, at most, that a grammar is believed about with no second opinion

_UNASKED_FOR = set(Command) - {Command.WRONG, Command.READY, Command.SET_UP, Command.NAME}


class Transcripts(Struct, frozen=True):
    """Of one turn, each list with the likeliest first."""

    wide: Sequence[Transcript]  # by the moment's whole grammar
    narrow: Sequence[Transcript]  # of a short turn, by a grammar of its answers alone
    free: Sequence[Transcript]  # by the second opinion, which has scored the grammars' too
    seconds: float

    @property
    def best(self) -> Transcript:
        return (self.free or self.wide)[0]


def weigh(heard: Transcripts, moment: Moment, reader: Interpreter, *, addressed: bool) -> Chances:
    @cache
    def read(text: str, freely: bool = False) -> Chances:
        parts = reader.split_at_wake(text, moment)
        return reader.read(parts[1] if parts else text, moment, addressed=addressed, freely=freely)

    wide, narrow, free = _near(heard.wide), _near(heard.narrow), _near(heard.free)
    by_narrow = _summed([read(each.text) for each in narrow], shares(narrow))
    readings = [read(each.text) for each in wide]
    if not free:
        odds = [
            GRAMMAR_SCORE * each.score + 2 * NARROW_AGREES * _agreement(reading, by_narrow)
            for each, reading in zip(wide, readings, strict=True)
        ]
        # A grammar turns any talk into its own words.
        length = len(words(wide[0].text))
        most = 1.0 if heard.seconds / WORD_SECONDS - 1.5 <= length <= SET_PHRASE else DOUBTFUL
        return {it: min(x, most) for it, x in _summed(readings, _normalised(odds)).items()}

    def own_odds(each: Transcript) -> float:
        room = heard.seconds / WORD_SECONDS / (1 + len(words(each.text)))
        return FREE_SCORE * (each.score - free[0].score) - TOO_SHORT * math.log(max(1, room))

    by_wide, best, odds = _summed(readings, shares(wide)), max(free, key=own_odds), []
    for each in free:
        reading, said = read(each.text, True), words(each.text)
        asks = sum(x for it, x in reading.items() if it.name not in (DISMISS, QUESTION))
        odds.append(
            own_odds(each)
            + WIDE_AGREES * math.sqrt(_agreement(reading, by_wide))
            + NARROW_AGREES * _agreement(reading, by_narrow)
            + SAME_WORDS * fuzz.ratio(" ".join(said), " ".join(words(wide[0].text))) / 100
            + EXPECTED * asks * (moment.kind not in ("menu", "confirm"))
        )
    doubt = min(5, -best.score / math.sqrt(len(words(best.text)) or 1))
    odds.append(DOUBT * doubt + NO_SPEECH * best.no_speech)
    chances = _summed([*(read(each.text, True) for each in free), {}], _normalised(odds))
    # However the odds fall, an answer is checked if either recogniser plainly wrote another.
    bests = (*read(best.text, True).items(), *by_wide.items())
    written = {it for it, x in bests if it.is_answer and x > DOUBTFUL}
    # So is a bare label of which the grammars found no trace, since a prompt's words get invented.
    labels = read(best.text) if len(words(best.text)) <= BARE_LABEL else {}
    invented = labels.keys() - by_wide.keys() - by_narrow.keys()
    return {
        it: min(x, DOUBTFUL) if it.is_answer and (written - {it} or it in invented) else x
        for it, x in chances.items()
    }


def wake_lead(transcripts: Sequence[Transcript], reader: Interpreter) -> float:
    """How much likelier the best with the wake phrase is than the best without, up to FAR."""
    spell = reader.lexicon(Moment("wake")).spell
    best = {reader.find_wake(spell(it.text)) is not None: it.score for it in reversed(transcripts)}
    return max(-FAR, min(FAR, best.get(True, -math.inf) - best.get(False, -math.inf)))


def doubted(heard: Heard) -> Heard:
    """With nothing sure enough to act on, but a protest."""
    surest = max(by_name(heard.chances).values(), default=0.0)
    share = DOUBTFUL / max(DOUBTFUL, surest)
    chances = {
        it: x * (1 if it.name == Command.WRONG and not it.about else share)
        for it, x in heard.chances.items()
    }
    return replace(heard, chances=chances)


def by_name(chances: Chances) -> dict[str, float]:
    """Whatever their slots."""
    return {
        it.name: sum(x for each, x in chances.items() if each.name == it.name) for it in chances
    }


def overlapped(heard: Heard) -> Heard:
    """A reply to the host is to be confirmed. Any other request is likelier the tail of talk."""
    chances = {it: x for it, x in heard.chances.items() if it.name not in _UNASKED_FOR}
    return doubted(replace(heard, chances=chances))


def shares(transcripts: Sequence[Transcript]) -> list[float]:
    """Of a grammar's likelihood."""
    return _normalised([GRAMMAR_SCORE * each.score for each in transcripts])


def _near(transcripts: Sequence[Transcript]) -> list[Transcript]:
    return [each for each in transcripts if each.score > transcripts[0].score - FAR]


def _normalised(log_odds: Sequence[float]) -> list[float]:
    return [math.exp(each - np.logaddexp.reduce(log_odds)) for each in log_odds]


def _summed(readings: Iterable[Chances], weights: Iterable[float]) -> Chances:
    chances: Chances = defaultdict(float)
    for reading, weight in zip(readings, weights, strict=True):
        for intent, chance in reading.items():
            chances[intent] += weight * chance
    return dict(chances)


def _agreement(ours: Chances, theirs: Chances) -> float:
    return sum(
        x * y for it, x in ours.items() for other, y in theirs.items() if it.name == other.name
    )
