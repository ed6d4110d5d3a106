"""What a player may be called, and how that sounds, by config/LANGUAGE/names.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from voicehost import paths
from voicehost.core.lines import line
from voicehost.core.seats import COLOURS, MAX_NAME_LENGTH, MAX_TEAM, name_fault, plain_name
from voicehost.host.refusal import RefusedError
from voicehost.language.script import Script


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
    first, last = _pack(language)[0]
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", name))
    return all(first <= ord(letter) <= last for letter in letters)


@lru_cache(maxsize=1_000)
def _sound(name: str, language: str) -> str:
    sound = plain_name(name)
    for spelling, same in _pack(language)[1]:
        sound = re.sub(spelling, same, sound)
    return sound


@cache
def _pack(language: str) -> tuple[list[int], list[list[str]]]:
    pack = tomllib.loads((paths.CONFIG / language / "names.toml").read_text("utf-8"))
    return pack["alphabet"], pack["same_sounds"]


def _labels(colour: str, script: Script) -> list[str]:
    called = script.text(f"colour-{colour}", {})
    return [
        called,
        script.text("team", {"colour": called}),
        *(script.text("team-member", {"colour": called, "number": n + 1}) for n in range(MAX_TEAM)),
    ]
