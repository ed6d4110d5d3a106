"""What a player may be called, and how that sounds, by config/LANGUAGE/names.toml."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec

from voicehost import paths
from voicehost.core.lines import line
from voicehost.core.seats import COLOURS, MAX_NAME_LENGTH, MAX_TEAM, name_fault, plain_name
from voicehost.host.refusal import RefusedError
from voicehost.language.script import Script


class _Pack(msgspec.Struct, frozen=True):
    """names.toml explains the fields."""

    alphabet: tuple[int, int]
    initials: str
    same_sounds: list[tuple[str, str]]

    def respell(self, word: str) -> str:
        if not re.fullmatch(self.initials, word):
            for spelling, same in self.same_sounds:
                word = re.sub(spelling, same, word)
        return word


class Names:
    def __init__(self, script: Script) -> None:
        self._language = script.language
        self._colours = {
            self._sound(label): colour for colour in COLOURS for label in _labels(colour, script)
        }

    def alike(self, one: str, other: str) -> bool:
        return bool(one and other) and self._sound(one) == self._sound(other)

    def colour_meant(self, name: str) -> str | None:
        """The colour that the table would take this name for, as with Blue or Team Blue."""
        return self._colours.get(self._sound(name))

    def check(self, name: str, taken: Sequence[str]) -> None:
        """Raises RefusedError."""
        if fault := name_fault(name, taken):
            shown = name[:MAX_NAME_LENGTH]
            raise RefusedError(line(f"name-{fault}", name=shown, most=MAX_NAME_LENGTH))
        for other in taken:
            if self.alike(name, other):
                raise RefusedError(line("name-alike", name=name, other=other))

    def _sound(self, name: str) -> str:
        return _sound(name, self._language)


def can_say(name: str, language: str) -> bool:
    first, last = _pack(language).alphabet
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", name))
    return all(first <= ord(letter) <= last for letter in letters)


@lru_cache(maxsize=1_000)
def _sound(name: str, language: str) -> str:
    pack = _pack(language)
    return "".join(pack.respell(plain_name(word)) for word in name.split())


@cache
def _pack(language: str) -> _Pack:
    return msgspec.toml.decode((paths.CONFIG / language / "names.toml").read_bytes(), type=_Pack)


def _labels(colour: str, script: Script) -> list[str]:
    called = script.text(f"colour-{colour}", {})
    return [
        called,
        script.text("team", {"colour": called}),
        *(script.text("team-member", {"colour": called, "number": n + 1}) for n in range(MAX_TEAM)),
    ]
