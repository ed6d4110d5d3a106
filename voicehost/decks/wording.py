"""The words by which question files are understood, from config/LANGUAGE/decks.toml."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from voicehost import packs
from voicehost.core.cards import Rating

_PLAIN_ASCII = re.sub(rb"[^a-z0-9]", b" ", bytes(range(256)).lower())


class CardWording:
    def __init__(self, language: str) -> None:
        words = packs.table(language, "decks.toml")
        self.language = language
        self.stem: str = words["stem"]
        self.joiner: str = words["joiner"]
        self.openers = frozenset(words["openers"].split())
        self.prompting = frozenset(words["prompting"].split())
        self.name: str = words["name"]
        self.letters: list[str] = words["letters"]
        self.ticks = frozenset(words["ticks"])
        self.twins = frozenset(map(tuple, words["twins"]))
        self.own_words = frozenset(words["own_words"].split())
        self.foreign_words = frozenset(words["foreign_words"].split())
        self.foreign_joiners = frozenset(words["foreign_joiners"].split())
        self.conditions = frozenset(words["conditions"])
        # Patterns, for the modules that build on them.
        self.stems = rf"\b(?:{'|'.join(words['stems'])})\b"
        self.asking = f"(?:{'|'.join(words['asking'])})"
        self.rivals = _any(words["rivals"])
        self.counters = _any(words["counters"])
        self.idioms = _any(words["idioms"])
        self.dangling = _any(words["dangling"])
        self.trailing = _any(words["trailing"])
        self.alphabet = re.compile(words["alphabet"])
        self.last_letter = re.compile(f"(?:{words['last_letter']})$")
        self.confession = _whole_words(words["confession"])
        self.confessing = _whole_words(words["confessing"])
        self.before_a_deed = _whole_words(words["before_a_deed"])
        self.past = _whole_words(words["past"])
        self.past_or_present = frozenset(words["past_or_present"].split())
        self.describing = frozenset(words["describing"].split())
        self.topic = _whole_words(words["topic"])
        self.inverted = _whole_words(words["inverted"])
        self.about_the_list = _whole_words(words["about_the_list"])
        self.about_the_game = _whole_words(words["about_the_game"])
        self.listing = _whole_words(words["listing"])
        self.answering = _whole_words(words["answering"])
        self.filler = re.compile(rf"{self.stems}|\b{_any(words['filler'])}\b")

        self.categories = _by_alias(words["categories"])
        self.ratings = _by_alias(words["ratings"])
        self.answers = _by_alias(words["answers"])
        self._headings = re.compile(
            "|".join(f"(?P<{role}>{pattern})" for role, pattern in words["headings"].items())
        )
        self.role = lru_cache(maxsize=1_000)(self._role)

    def _role(self, heading: str) -> str | None:
        """What a column or key holds: a name under [headings], or None for a heading not known."""
        match = self._headings.fullmatch(gist(heading))
        return match.lastgroup if match else None

    def rating(self, words: str) -> Rating | None:
        """From a name or an age, as in "18+"."""
        if not words:
            return None
        name = gist(words)
        adult = self.ratings.get(name) == "adult" or bool(re.fullmatch(r"1[3-9]|21", name))
        return "adult" if adult else "family" if name in self.ratings else None

    def option_mark(self, place: int) -> str:
        """A pattern for "A:", "(a)", "[1]", "Option A -" and the like. The first place is 0."""
        letter, figure = self.letters[place], place + 1
        named = rf"{self.counters} ?(?:{letter}|{figure})\b ?[-–—=:.)](?!\d)"
        bare = rf"[(\[]?(?:{letter}|{figure})(?:[)\]][.:]?|\.\)|\. | ?:(?!\d)| ?= | [-–—] (?!\d))"
        return f"(?:{named}|{bare})"

    def sentence(self, options: tuple[str, str]) -> str:
        return f"{self.stem} {options[0]}, {self.joiner} {options[1]}?"


@cache
def wording_for(language: str) -> CardWording:
    return CardWording(language)


def gist(text: str) -> str:
    """What is left of text without its case, accents and punctuation."""
    if text.isascii():  # nearly always, and much quicker
        return " ".join(text.encode().translate(_PLAIN_ASCII, b"'").decode().split())
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("'", "").replace("’", "")))


def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(r"\b(?:" + pattern.replace("\n", "") + r")\b")


def _any(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})"


def _by_alias(aliases: dict[str, list[str]]) -> dict[str, str]:
    return {alias: name for name, each in aliases.items() for alias in each}
