"""A language's ways of reading things aloud, from config/LANGUAGE/speakable.toml."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from voicehost import packs

Noun = tuple[str, str]  # the singular and the plural


class Currency(Struct, frozen=True):
    whole: Noun
    part: Noun


class Neighbours(Struct, frozen=True):
    """Patterns for the words beside something, which settle how it is read."""

    before_a_year: str
    before_a_description: str
    described: str
    not_nouns: str
    plural: str
    after_a_length: str
    screens: list[str]
    before_a_phone_number: str
    after_a_phone_number: str
    before_k: str
    after_k: str
    rulers: str
    before_a_numeral: str
    after_a_noun: str
    before_a_picture: str


class Readings(Struct, frozen=True):
    ordinal_endings: list[str]
    decade_ending: str
    plurals: dict[str, str]
    halves_of_day: list[str]
    initialisms: frozenset[str]
    initialisms_after: dict[str, str]
    picture_padding: str
    neighbours: Neighbours
    words: dict[str, str]
    currencies: dict[str, Currency]
    currency_codes: dict[str, str]
    scales: dict[str, str]
    units: dict[str, Noun]
    abbreviations: dict[str, str]
    titles: dict[str, str]
    streets: dict[str, str]
    rates: dict[str, str]
    symbols: dict[str, str]


@cache
def readings_for(language: str) -> Readings:
    return packs.read(language, "speakable.toml", Readings)


def any_of(choices: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))


# Neighbours are sought only this near, so that a long text takes no longer for each of its words.
_REACH = 40


def follows(words: str, match: re.Match[str]) -> bool:
    """Whether the match comes straight after one of the words, given as a pattern."""
    before = match.string[max(0, match.start() - _REACH) : match.start()]
    return bool(re.search(rf"(?<![\w'’])(?:{words})[ ]+$", before, re.I | re.X))


def precedes(words: str, match: re.Match[str]) -> bool:
    after = match.string[match.end() : match.end() + _REACH]
    return bool(re.match(rf"[ -]+(?:{words})(?![\w'’])", after, re.I | re.X))
