"""Short spoken names for a dilemma's two options.

A label is the shortest run of its option's words that keeps the option's sense, tells it from the
other and can be heard. Failing that it is the option's own words, or its number.
"""

import tomllib
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from voicehost import packs, paths
from voicehost.decks.labels.sense import DETERMINER, GRAMMAR, Option, sense_for
from voicehost.decks.labels.sharing import completed
from voicehost.language.speakable import speakable
from voicehost.language.word_list import Kind, label_words, syllables
from voicehost.language.words import PAUSE, Words, tokens, unaccented
from voicehost.understanding.interpreter import Interpreter

MAX_WORDS = 12
MIN_SYLLABLES = 2
MAX_LIKENESS = 0.7  # the share of phones in common above which two labels are confused

Labels = tuple[str, str]


def derive_labels(first: str, second: str, language: str = "en") -> Labels:
    """Lower-case, never empty and never equal. No model is used, so every machine agrees."""
    return labeller_for(language).labels(first, second)


@cache
def labeller_for(language: str) -> "Labeller":
    return Labeller(language)


class Labeller:
    def __init__(self, language: str) -> None:
        config = packs.table(language, "labels.toml")
        defaults = tomllib.loads((paths.CONFIG / "settings.toml").read_text("utf-8"))
        self._language = language
        self._listed = label_words(language)
        self._sense = sense_for(language)
        self._by_number: Labels = tuple(config["by_number"])
        self.interpreter = Interpreter(language, defaults["listening"]["wake"])
        self._reserved = self.interpreter.reserved_words
        self._vague = frozenset(config["vague"].split())
        self._root = lru_cache(maxsize=50_000)(self._listed.root)

    def labels(self, first: str, second: str) -> Labels:
        choices = [
            runs or [tuple(number.split())]
            for runs, number in zip(self._runs(first, second), self._by_number, strict=True)
        ]
        pairs = list(zip(*choices, strict=False))
        one, two = next((pair for pair in pairs if not self._sound_alike(*pair)), pairs[0])
        if list(map(self._root, one)) == list(map(self._root, two)):
            return self._by_number
        return " ".join(one), " ".join(two)

    def checked(self, labels: Labels, options: tuple[str, str]) -> Labels:
        """For labels that an earlier release may have made. Any in other words are a person's."""
        said = [speakable(option, self._language) for option in options]
        own = set(map(unaccented, tokens(" ".join((*said, *options)))))
        # Figures have not always been read out as they are now.
        has_figures = any(char.isdigit() for option in options for char in option)
        are_ours = all(
            label.islower() and (has_figures or own.issuperset(map(unaccented, tokens(label))))
            for label in labels
        )
        if not are_ours:
            return labels
        allowed = [{unaccented(" ".join(run)) for run in runs} for runs in self._runs(*options)]
        keep = all(unaccented(label) in each for label, each in zip(labels, allowed, strict=True))
        return labels if keep else self.labels(*options)

    def _runs(self, first: str, second: str) -> tuple[list[Words], list[Words]]:
        """What each option could be called, the best first."""
        written = self._parse(first), self._parse(second)
        one, two, shares = completed(*written, self._sense)
        return (
            self._usable(one, two or written[1], to_the_end=shares) if one else [],
            self._usable(two, written[0], to_the_end=False) if two else [],
        )

    def _parse(self, option: str) -> Option:
        words = tokens(speakable(option, self._language))
        return self._sense.parse(tuple(word for word in words if word != PAUSE))

    def _usable(self, option: Option, other: Option, *, to_the_end: bool) -> list[Words]:
        telling = self._telling(option, other)
        runs = [
            (end, run)
            for end, run in self._sense.runs(option, to_the_end=to_the_end)
            if 0 < len(run) <= MAX_WORDS
            and (not telling.isdisjoint(run) if telling else run == option.words)
        ]
        # One syllable is easily misheard, but is better than a label that runs on.
        runs.sort(key=lambda each: (each[0], self._is_curt(each[1]), len(each[1])))
        return [run for _, run in runs]

    def _telling(self, option: Option, other: Option) -> set[str]:
        """The best of the words that the other lacks. A label needs one of them."""
        theirs = set(map(self._root, other.words))
        merits = {
            word: (
                kind not in (GRAMMAR, DETERMINER) or word in self._sense.words["denying"],
                at < option.end and kind != Kind.MEASURE and word not in self._vague,
                word not in self._reserved,
                word in self._listed,
            )
            for at, (word, kind) in enumerate(zip(option.words, option.kinds, strict=True))
            if self._root(word) not in theirs
        }
        best = max(merits.values(), default=None)
        return {word for word, merit in merits.items() if merit == best}

    def _is_curt(self, run: Words) -> bool:
        return syllables(self._sounds(run)) < MIN_SYLLABLES

    def _sound_alike(self, one: Words, two: Words) -> bool:
        return likeness(self._sounds(one), self._sounds(two)) > MAX_LIKENESS

    def _sounds(self, run: Words) -> str:
        return "".join(map(self._listed.sounds, run))


def likeness(sounds: str, others: str) -> float:
    """From 0 to 1."""
    return Levenshtein.normalized_similarity(sounds, others)
