"""Written text as the words that a person would read aloud."""

import re
import unicodedata
from functools import cache

from voicehost.language.speakable.capitals import with_numerals_read, without_shouting
from voicehost.language.speakable.figures import Figures
from voicehost.language.speakable.pictures import with_pictures_named
from voicehost.language.speakable.readings import any_of, precedes, readings_for

_PUNCTUATION = frozenset(".,;:!?'’‘\"“”()-–—")
_PLAIN = re.compile(r"[A-Za-z .,;:!?'’-]*")


def speakable(text: str, language: str = "en") -> str:
    """Only letters and ordinary punctuation come out, so no voice can take any of it for markup."""
    return _reader(language).read(text)


@cache
def _reader(language: str) -> "_Reader":
    return _Reader(language)


class _Reader:
    def __init__(self, language: str) -> None:
        self._language = language
        self._say = readings_for(language)
        self._figures = Figures(language)
        known = any_of(self._say.abbreviations)
        self._abbreviation = re.compile(
            rf"(?<![\w/'’.-])({known})(?:(?<=/)|(?![\w/'’-])(?:\.(?=.))?)", re.I
        )
        short = any_of(self._say.titles | self._say.streets)
        self._title = re.compile(rf"(?<![\w/'’.-])({short})(?:\.(?=.)|(?![\w/'’-]))", re.I)

    def read(self, text: str) -> str:
        if not _PLAIN.fullmatch(text):
            text = self._standardised(with_pictures_named(text, self._language))
        text = without_shouting(with_numerals_read(text, self._language), self._language)
        text = self._title.sub(self._as_a_title, self._abbreviation.sub(self._in_full, text))
        if not _PLAIN.fullmatch(text):
            text = "".join(char if _is_spoken(char) else " " for char in self._figures.read(text))
            text = re.sub(r" (?=[.,;:!?)]|-\w)|(?<=\() |(?<=\w-) ", "", " ".join(text.split()))
        return " ".join(text.split())

    def _standardised(self, text: str) -> str:
        text = re.sub(r"(?<=\d) ?(?=[¼½¾⅓⅔])", f" {self._say.words['and']} ", text)
        text = unicodedata.normalize("NFKC", re.sub("[™℠ℹ]", "", text)).replace("\u2044", "/")
        return "".join(
            str(unicodedata.decimal(char, char))
            for char in text
            if unicodedata.category(char) != "Cf"
        )

    def _as_a_title(self, match: re.Match[str]) -> str:
        """A title stands before a name, and a street after one."""
        say, short = self._say, match[1].lower()
        is_marked = match[0].endswith(".") and match[1].istitle()
        has_a_name = precedes(r"(?-i:[A-ZÀ-Þ])\w*(?:['’]s)?", match) or (
            (is_marked or short in say.streets)
            and precedes(rf"(?!(?:{say.neighbours.not_nouns})\b)[^\W\d]+(?:['’]s)?", match)
        )
        if short in say.titles and has_a_name and (match[1].istitle() or short in say.streets):
            return say.titles[short]
        return say.streets.get(short, match[0])

    def _in_full(self, match: re.Match[str]) -> str:
        words = self._say.abbreviations.get(match[1].lower(), match[0])
        return words + " " if match[1].endswith("/") else words


def _is_spoken(char: str) -> bool:
    if "\ufe00" <= char <= "\ufe0f":  # emoji's variation selectors count as marks
        return False
    return char in _PUNCTUATION or unicodedata.category(char) in ("Lu", "Ll", "Lo", "Mn", "Mc")
