"""What a turn's transcripts say for each meaning. Each transcript is read as if it were typed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from voicehost.core.hearing import DICTATION, DISMISS, QUESTION, UNCLEAR, Chances, Command, Moment
from voicehost.hearing.frontend.recent import Interval
from voicehost.hearing.recognisers import Transcript
from voicehost.language.words import UNKNOWN, Words, bare, words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.lexicon import Lexicon

GRAMMAR_SCORE, FREE_SCORE = 0.67, 0.4  # both recognisers are more certain than they deserve
TOO_SHORT = 1.8  # against far fewer words than the speech had time for
WORD_SECONDS = 0.5  # for a slow talker
NEGLIGIBLE = 0.005  # a share of the likelihood that is not worth reading
MOST_READ = 5  # of the second opinion's transcripts, as each costs a run of the sentence model
CLOSE = 3.0  # nats under the best, within which a transcript is nearly as likely
BARE_LABEL = 2  # words


class Transcripts(Struct, frozen=True):
    """Of one turn, each list with the likeliest first."""

    moment: Moment
    addressed: bool
    speech: Interval
    wide: Sequence[Transcript]  # by the moment's whole grammar
    narrow: Sequence[Transcript]  # of a short turn, by a grammar of its answers alone
    free: Sequence[Transcript]  # by the second opinion, which has scored the grammars' too

    @property
    def best(self) -> Transcript:
        return max(self.free, key=self.odds, default=self.wide[0])

    @property
    def room(self) -> float:
        """How many words the speech had time for."""
        return (self.speech.end - self.speech.start) / WORD_SECONDS

    def odds(self, free: Transcript) -> float:
        """The second opinion favours short texts, and may stop at a pause."""
        unfilled = max(1, self.room / (1 + len(words(free.text))))
        return FREE_SCORE * free.score - TOO_SHORT * math.log(unfilled)


class Candidate(NamedTuple):
    name: str
    intents: Chances  # that have this name, each with its share
    # Its chance by each of these:
    as_written: float  # the best transcript
    at_most: float  # the kindest of those that are nearly as likely
    grammars_best: float  # the wide grammar's best
    by_wide: float  # all of that grammar's
    by_narrow: float
    clues: dict[str, float]


def candidates(heard: Transcripts, reader: Interpreter) -> list[Candidate]:
    """Each meaning that some transcript has."""
    moment, best = heard.moment, heard.best

    @cache
    def read(text: str, freely: bool) -> Chances:
        parts = reader.split_at_wake(text)
        text = parts[1] if parts else text
        return reader.read(text, moment, addressed=heard.addressed, freely=freely)

    def summed(weighted: Iterable[tuple[Transcript, float]], *, freely: bool = False) -> Chances:
        chances: Chances = defaultdict(float)
        for transcript, share in weighted:
            for intent, chance in (
                read(transcript.text, freely).items() if share > NEGLIGIBLE else ()
            ):
                chances[intent] += share * chance
        return chances

    def mentions(weighted: Sequence[tuple[Transcript, float]], name: str) -> float:
        """The share that has it, among whatever other words."""
        near = ((each, share) for each, share in weighted if share > NEGLIGIBLE)
        return sum(share for each, share in near if name in by_name(read(each.text, False)))

    likeliest = sorted(heard.free, key=heard.odds, reverse=True)[:MOST_READ]
    free = list(zip(likeliest, normalised(list(map(heard.odds, likeliest))), strict=True))
    wide, narrow = (list(zip(x, shares(x), strict=True)) for x in (heard.wide, heard.narrow))
    readings = summed(free, freely=True), summed(free), summed(wide), summed(narrow)
    understood, set_phrase, by_wide, by_narrow = map(by_name, readings)
    near_best = [best, *(each for each in likeliest if each.score > best.score - CLOSE)]
    close = [by_name(read(each.text, bool(free))) for each in near_best]
    in_grammar, said = by_name(read(heard.wide[0].text, False)), words(best.text)
    # How unsure the second opinion is of its words, and so how little the odd ones should count.
    doubt = math.log(0.3 + max(0, -best.score) / math.sqrt(len(said) or 1))
    is_bare, is_list = len(said) <= BARE_LABEL, moment.kind in ("menu", "confirm")
    labelled = _labelled(words(heard.wide[0].text), reader.lexicon(moment))

    found = []
    for name in understood | set_phrase | by_wide | by_narrow:
        # The slots are the second opinion's if it has any, as a grammar cannot spell a name.
        source = next((x for x in readings if by_name(x).get(name)), {})
        intents = {it: x / by_name(source)[name] for it, x in source.items() if it.name == name}
        is_answer, in_wide = name[-1].isdigit(), mentions(wide, name)
        clues = {
            "any": 1,
            "addressed": heard.addressed,
            "an answer": is_answer,
            "an answer that any grunt is close to": is_answer and is_list,
            "asks nothing": name in (UNCLEAR, DISMISS, QUESTION),
            "outside any grammar": name in (Command.SET_UP, DICTATION)
            and moment.kind in ("menu", "wake"),
            "wide grammar": _log_odds(by_wide[name]),
            "wide grammar missed a word": UNKNOWN in heard.wide[0].text,
            "narrow grammar": by_narrow[name],
            "narrow grammar asked": bool(narrow),
            "bare, by a grammar": is_bare * max(in_wide, by_narrow[name]),
        }
        second_opinion = {
            "understood": _log_odds(understood[name]),
            "understood, in doubt": _log_odds(understood[name]) * doubt,
            "doubt": doubt,
            "whole label, by the wide grammar": name in labelled,
            "both mention": mentions(free, name) * in_wide,
            "no speech": best.no_speech,
        }
        clues |= second_opinion if free else {}
        written = close[0][name], max(each[name] for each in close), in_grammar[name]
        found.append(Candidate(name, intents, *written, by_wide[name], by_narrow[name], clues))
    return found


def by_name(chances: Chances) -> dict[str, float]:
    """Whatever their slots. Any other name has no chance."""
    totals: dict[str, float] = defaultdict(float)
    for intent, chance in chances.items():
        totals[intent.name] += chance
    return totals


def shares(transcripts: Sequence[Transcript]) -> list[float]:
    """Of a grammar's likelihood."""
    return normalised([GRAMMAR_SCORE * each.score for each in transcripts])


def normalised(log_odds: Sequence[float]) -> list[float]:
    return [math.exp(each - np.logaddexp.reduce(log_odds)) for each in log_odds]


def _labelled(said: Words, lexicon: Lexicon) -> set[str]:
    """The options whose whole label is among these words, if none of them is negative."""
    if lexicon.moment.kind != "options" or not lexicon.negatives.isdisjoint(bare(said)):
        return set()
    return {it.key for it in lexicon.moment.choices if " ".join(words(it.label)) in " ".join(said)}


def _log_odds(chance: float) -> float:
    """From -1 to 1."""
    return math.log((chance + 0.02) / (1.02 - min(chance, 1))) / 4
