"""Which runs of an option's words still say what the option says.

Nothing here looks for denials, which take too many forms. Words are left out only where they are
known to be safe to leave out, and in any doubt they stay.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from voicehost import packs
from voicehost.language.word_list import Kind, LabelWords, label_words
from voicehost.language.words import Words

# Kinds of word, beside the word list's. The last is "end" in "wars end", and in "dead end".
DETERMINER, GRAMMAR, NOUN_OR_VERB = "d", "g", "x"
NOUNS = (Kind.THING, Kind.NOUN, Kind.MEASURE, NOUN_OR_VERB)
_IN_A_NOUN_PHRASE = (*NOUNS, Kind.ADJECTIVE, DETERMINER)


class Option(NamedTuple):
    """With places in its words, as in "always | live in | a | lighthouse | for a year"."""

    words: Words
    kinds: str  # a letter a word
    verb: int
    phrase: int  # the same as `verb`, unless that is a plain one
    noun: int
    end: int
    is_plain: bool  # it has a verb that denies nothing, or no verb

    @property
    def said(self) -> Words:
        return self.words[: self.end]

    @property
    def is_a_name(self) -> bool:
        """It has no verb, like "hot chocolate"."""
        return self.is_plain and self.phrase == self.verb


@cache
def sense_for(language: str) -> "Sense":
    return Sense(packs.table(language, "labels.toml"), label_words(language))


class Sense:
    def __init__(self, config: Mapping[str, Any], listed: LabelWords) -> None:
        def run_of(name: str, count: str) -> re.Pattern[str]:
            return re.compile(f"(?:(?:{patterns[name]}) ){count}")

        patterns = {name: text.replace("\n", "") for name, text in config["patterns"].items()}
        self._helpers, self._place = run_of("helpers", "*"), run_of("places", "?")
        self._portion = run_of("portions", "?")
        self._durations = re.compile(f"(?: (?:{patterns['durations']})){{1,3}}$")
        self._wordy = re.compile(f"{patterns['wordy']} ")
        self._plural = re.compile(patterns["plural"])
        self._participle = re.compile(patterns["participle"])
        self.listed = listed
        self.verbs = {name: frozenset(text.split()) for name, text in config["verbs"].items()}
        self.words = {name: frozenset(text.split()) for name, text in config["words"].items()}
        self._plain_verbs = self.verbs["carriers"] | self.verbs["plain"]
        self._determiners = self.any_of("articles", "determiners", "numbers")
        self._adding = self.any_of("adding", "adding_a_clause")
        self._grammar = self._adding | self.any_of("joining", "linking", "denying", "grammar")

    def any_of(self, *names: str) -> frozenset[str]:
        return frozenset().union(*(self.words[name] for name in names))

    def parse(self, words: Words) -> Option:
        words = tuple(self._wordy.sub("", " ".join(words)).split())
        end = len(self._durations.sub("", " ".join(words)).split())
        if end and words[end - 1] in self._grammar:  # "only | while hopping"
            end = len(words)
        verb = phrase = _past(self._helpers, words[:end], 0)
        kinds = ""
        for _ in words:
            kinds += self._next_kind(words, kinds, verb)
        if verb == end:
            return Option(words, kinds, 0, 0, 0, end, is_plain=False)
        if has_plain_verb := words[verb] in self._plain_verbs and kinds[verb] == Kind.VERB:
            phrase = _past(self._place, words[:end], verb + 1)
        noun = _past(self._portion, words[:end], phrase)
        noun += noun + 1 < end and words[noun] in self.words["articles"]
        may_lead = verb + 1 < end and kinds[verb] == Kind.NOUN and self.may_be_a_verb(words[verb])
        has_no_verb = kinds[verb] in _IN_A_NOUN_PHRASE and not may_lead  # as "ban" may
        return Option(words, kinds, verb, phrase, noun, end, has_plain_verb or has_no_verb)

    def runs(self, option: Option, *, to_the_end: bool) -> Iterator[tuple[int, Words]]:
        """Every run that may stand for the option, the whole of it among them, with its end."""
        words = option.words
        ends = {len(words), *(() if to_the_end else (option.end, *self._early_ends(option)))}
        for end in sorted(ends):
            for start in sorted({0, option.verb, *self._late_starts(option, end)}):
                yield end, words[start:end]

    def may_be_a_verb(self, word: str) -> bool:
        return Kind.VERB in self.listed.kinds(word) and not self.is_participle(word)

    def may_be_a_noun(self, word: str) -> bool:
        return any(kind in NOUNS for kind in self.listed.kinds(word))

    def may_describe(self, word: str) -> bool:
        return Kind.ADJECTIVE in self.listed.kinds(word) or Kind.ADVERB in self.listed.kinds(word)

    def is_grammar(self, word: str) -> bool:
        return word in self._determiners or word in self._grammar

    def is_plural(self, word: str) -> bool:
        return bool(self._plural.fullmatch(word))

    def is_participle(self, word: str) -> bool:
        return bool(self._participle.fullmatch(word))

    def causes(self, option: Option) -> bool:
        """Whether its noun may be the subject of words yet to come."""
        return option.phrase == option.verb or (
            option.words[option.verb] in self.verbs["causing"] and option.phrase == option.verb + 1
        )

    def only_names(self, option: Option, start: int, *, wary: bool = False) -> bool:
        """Whether from `start` it is noun phrases, linked by words that deny nothing.

        "A ban on" may deny. If `wary`, so may "cold turkey on", though it can be pictured.
        """
        links = self.any_of("adding", "linking")
        for at in range(start, option.end):
            word, before = option.words[at], option.kinds[at - 1]
            if option.kinds[at] in _IN_A_NOUN_PHRASE:
                continue
            governs = word in self.words["governing"] and (before != Kind.THING or wary)
            follows_a_name = before in NOUNS or word in self.words["joining"]
            if word not in links or (at > start and (governs or not follows_a_name)):
                return False
        return True

    def _late_starts(self, option: Option, end: int) -> tuple[int, ...]:
        """Past a carrier, "eat a worm" is "a worm" or "worm"."""
        words, kinds, verb, phrase, noun, *_ = option
        if not option.is_plain or noun >= end:
            return ()
        is_one_phrase = self._adding.isdisjoint(words[noun:end])
        names_a_thing = is_one_phrase and any(kind in NOUNS for kind in kinds[noun:end])
        opens_well = kinds[noun] in _IN_A_NOUN_PHRASE or words[noun] in self.words["denying"]
        is_carried = words[verb] in self.verbs["carriers"] and names_a_thing
        is_weak = words[verb] in self.verbs["weakest"] and phrase == verb + 1
        return (phrase, noun) if opens_well and (verb == phrase or is_carried or is_weak) else ()

    def _early_ends(self, option: Option) -> Iterator[int]:
        """Before words that only add to a noun. "Not on Sundays" is more than an addition."""
        words, kinds = option.words, option.kinds
        if not option.is_plain:
            return
        for at in range(option.phrase, option.end):
            if at > option.noun and kinds[at - 1] in NOUNS and self._only_adds(option, at):
                yield at
            if kinds[at] == Kind.VERB or words[at] in self.words["denying"]:
                return

    def _only_adds(self, option: Option, at: int) -> bool:
        word, rest = option.words[at], option.kinds[at : option.end]
        if word in self.words["joining"] and len(rest) > 1:
            opens = option.words[at + 1] in self.any_of("openers", "before_verbs")
            return opens or (rest[1] == Kind.VERB and not self.causes(option))
        if not self.causes(option):
            return word in self._adding or word in self.words["describing"]
        ends_plainly = rest[-1] in NOUNS and NOUN_OR_VERB not in rest
        return word in self._adding and ends_plainly and self.only_names(option, at)

    def _next_kind(self, words: Words, known: str, verb: int) -> str:
        """Of the first word whose kind is not yet `known`."""
        at = len(known)
        word, kinds = words[at], self.listed.kinds(words[at]).replace(Kind.ADVERB, Kind.ADJECTIVE)
        if word in self._determiners:
            return DETERMINER
        if word in self._grammar:
            return GRAMMAR
        if word.endswith(self.listed.possessive) or word in self.words["degrees"]:
            return Kind.ADJECTIVE
        if Kind.VERB not in kinds:
            return kinds[0]
        otherwise = kinds.replace(Kind.VERB, "")[:1]
        follows_a_noun = at > verb and known[-1] in NOUNS
        if self.is_participle(word):
            # "Fried food" is a thing, and "food fried" says what befalls it.
            return Kind.VERB if follows_a_noun else otherwise or Kind.ADJECTIVE
        if at <= verb:
            following = "".join(words[at + 1 : at + 2])
            leads = following and (at or self.is_grammar(following) or word in self._plain_verbs)
            return Kind.VERB if leads else kinds[0]
        if words[at - 1] in self.words["before_verbs"] or not otherwise:
            return Kind.VERB
        if words[at - 1] in self.any_of("infinitive", "joining"):
            return kinds[0]
        return NOUN_OR_VERB if follows_a_noun and kinds[0] != Kind.THING else otherwise


def _past(pattern: re.Pattern[str], words: Words, start: int) -> int:
    """The place after what the pattern matches at `start`. It never takes the last word."""
    match = pattern.match(" ".join(words[start:]))
    return start + (match[0].count(" ") if match else 0)
