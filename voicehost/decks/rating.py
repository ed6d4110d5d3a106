"""Telling from its words whether a question may be unfit for a family table."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from voicehost import packs
from voicehost.decks.phrases import Phrases
from voicehost.decks.wording import gist
from voicehost.language.words import unaccented

# Nobody masks a harmless word.
_MASKED = re.compile(
    r"""(?<![\w*]) (?:
        [a-z]+ (?: \*+ [a-z]+ | \*{2,} | \#+ [a-z]+ )     # f*ck, f***, f#ck
      | [a-z]{1,2} _+ [a-z]{1,4}                          # sh_t
      | [a-z] (?: -{2,} | _{2,} | — ) [a-z]{0,3} (?<!I—)  # f---, s__t
      | [a-z]{1,2} [#@$%&*!]{2,} (?<!!!) [a-z]{0,3}       # f@#$, s#!t
      | \*{1,2} [a-z]{2,} (?![^*]*\*)                     # *ss, but not *emphasis*
      | \*{3,} [a-z]*
      | (?=[!$]*[#@%&*]) [#@$%&*!]{4,}
    ) (?![\w*])""",
    re.I | re.X,
)
_SPELT_OUT = re.compile(r"\b[a-z]([ .*_/-])[a-z](?:\1[a-z])+\b")
_SIGN_WITHIN = re.compile(r"(?<=[a-z])[-.?!@%&^+~•](?=[a-z])")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*\b(?!['’])")
_APOSTROPHE = re.compile("['’]")

_INNOCENT = ("innocent", "")


class Concern(NamedTuple):
    kind: str
    words: str
    is_sure: bool


class _Kind(Struct):
    sure: str
    doubtful: str
    together: list[tuple[str, str]] = []
    pictures: str = ""


class _Config(Struct):
    a_name: str
    masked: str
    vowels: list[str]
    lookalikes: dict[str, str]
    innocent: str
    kinds: dict[str, _Kind]
    hints: dict[str, str]
    shorthand: dict[str, str]


@cache
def rater_for(language: str) -> "Rater":
    return Rater(language)


class Rater:
    def __init__(self, language: str) -> None:
        self._config = config = packs.read(language, "ratings.toml", _Config)
        lists = {_INNOCENT: config.innocent}
        lists |= {("hint", name): lines for name, lines in config.hints.items()}
        for name, kind in config.kinds.items():
            lists |= {("sure", name): kind.sure, ("doubtful", name): kind.doubtful}
        self._phrases = Phrases(lists, config.shorthand)
        self._pictures = {p: name for name, kind in config.kinds.items() for p in kind.pictures}
        self._lookalikes = str.maketrans(config.lookalikes)
        signs = re.escape("".join(config.lookalikes))
        self._disguised = re.compile(
            rf"(?<![a-z{signs}])(?=[{signs}]*[a-z])[a-z]*[{signs}][a-z{signs}]*(?<!!)"
        )

    def concern(self, text: str) -> Concern | None:
        """The first that is sure, or else the first."""
        concerns = [each for reading in self._readings(text) for each in self._concerns(reading)]
        if masked := _MASKED.search(text):
            concerns.append(Concern(self._config.masked, masked[0], is_sure=True))
        for picture in sorted(self._pictures.keys() & text):
            concerns.append(Concern(self._pictures[picture], picture, is_sure=False))
        return max(concerns, key=lambda concern: concern.is_sure, default=None)

    def _readings(self, text: str) -> dict[str, None]:
        """The text, then what it would be without its names, and without each kind of disguise."""
        plain = unaccented(text.lower())
        readings = [plain, _NAME.sub(self._config.a_name, text).lower()]
        readings.append(self._disguised.sub(lambda m: m[0].translate(self._lookalikes), plain))
        if _SPELT_OUT.search(plain):
            readings.append(_SPELT_OUT.sub(lambda m: m[0][::2], plain))
            readings.append(_SPELT_OUT.sub(lambda m: m[0][2::2], plain))  # "a s e x"
        if _STRETCHED.search(plain):
            readings += [_STRETCHED.sub(kept, plain) for kept in (r"\1", r"\1\1")]
        if _SIGN_WITHIN.search(plain):
            readings += [_SIGN_WITHIN.sub(letter, plain) for letter in ("", *self._config.vowels)]
        return dict.fromkeys(readings)

    def _concerns(self, reading: str) -> Iterator[Concern]:
        found = list(self._phrases.find(gist(_APOSTROPHE.sub(" ", reading))))
        if not found:
            return
        excused = [match for tag, match in found if tag == _INNOCENT]
        hints = {}
        for (strength, name), match in found:
            if any(match.start() < each.end() and each.start() < match.end() for each in excused):
                continue
            if strength == "hint":
                hints[name] = match[0]
            else:
                yield Concern(name, match[0], is_sure=strength == "sure")
        for name, kind in self._config.kinds.items():
            for one, other in kind.together:
                if one in hints and other in hints:
                    yield Concern(name, f"{hints[one]} ... {hints[other]}", is_sure=False)
