"""Everyday words, which a speech model nearly always knows: what they are and how they sound."""

import gzip
import re
import string
from enum import StrEnum
from functools import cache

from voicehost import packs
from voicehost.language.words import unaccented

_CONSONANTS = str.maketrans("", "", string.ascii_lowercase + "'")


class Kind(StrEnum):
    THING = "t"  # a noun that can be pictured
    NOUN = "n"
    MEASURE = "m"  # of time or amount
    VERB = "v"
    ADJECTIVE = "j"
    ADVERB = "r"


class LabelWords:
    def __init__(self, language: str) -> None:
        config = packs.table(language, "labels.toml")
        self._spelling = config["spelling"]
        self.possessive: str = self._spelling["possessive"]
        packed = packs.path(language, "label-words.tsv.gz").read_bytes()
        self._entries = dict(
            line.split("\t") for line in gzip.decompress(packed).decode().splitlines()
        )

    def __contains__(self, word: str) -> bool:
        return bool(self._entry(word))

    def kinds(self, word: str) -> str:
        """Its `Kind`s, commonest first. A word not listed is most often a name."""
        return (self._entry(word) or Kind.THING).partition(" ")[0]

    def sounds(self, word: str) -> str:
        """A letter a phone, with a capital for each syllable; from the spelling if not listed."""
        if entry := self._entry(word):
            return entry.partition(" ")[2]
        spelling = self._spelling
        if word.endswith(self.possessive):
            owner = word.removesuffix(self.possessive)
            return f"{self.sounds(owner)}{spelling['possessive_sound']}"
        voiced = re.sub(spelling["silent"], "", word)
        return re.sub(spelling["vowels"], lambda vowels: vowels[0][0].upper(), voiced)

    def root(self, word: str) -> str:
        """The same for "sock" and "socks", "dance" and "dancing", or "hair" and "hare"."""
        root = sounds = self.sounds(word)
        for ending in self._spelling["endings"]:
            root = re.sub(ending, "", root)
        return root or sounds

    def _entry(self, word: str) -> str:
        return self._entries.get(word) or self._entries.get(unaccented(word), "")


def syllables(sounds: str) -> int:
    return len(sounds.translate(_CONSONANTS))


@cache
def label_words(language: str) -> LabelWords:
    return LabelWords(language)
