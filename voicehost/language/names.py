"""How players' names sound, by config/LANGUAGE/names.toml."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec
from rapidfuzz import fuzz

from voicehost import packs
from voicehost.core.seats import plain_name

NEAR = 75  # of 100: Pria for Priya and Maia for Maya, but not Ken for Ben


class _Pack(msgspec.Struct, frozen=True):
    """names.toml explains the fields."""

    alphabet: tuple[int, int]
    initials: str
    same_names: str
    same_sounds: list[tuple[str, str]]

    def respell(self, word: str) -> str:
        if not re.fullmatch(self.initials, word):
            lines = map(str.split, self.same_names.splitlines())
            word = next((spellings[0] for spellings in lines if word in spellings), word)
            for spelling, same in self.same_sounds:
                word = re.sub(spelling, same, word)
        return word


def nearest(heard: str, names: Iterable[str], language: str, least: int = NEAR) -> str | None:
    """The one of these that a recogniser may have spelt as `heard`. None if two are as likely."""
    likeness = {name: fuzz.ratio(sound(heard, language), sound(name, language)) for name in names}
    best = max([least, *likeness.values()])
    likeliest = [name for name, each in likeness.items() if each == best]
    return likeliest[0] if len(likeliest) == 1 else None


def can_say(name: str, language: str) -> bool:
    first, last = _pack(language).alphabet
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", name))
    return all(first <= ord(letter) <= last for letter in letters)


@lru_cache(maxsize=1_000)
def sound(name: str, language: str) -> str:
    """The same for any two names that no one could tell apart by ear."""
    pack = _pack(language)
    return "".join(pack.respell(plain_name(word)) for word in name.split())


@cache
def _pack(language: str) -> _Pack:
    return packs.read(language, "names.toml", _Pack)
