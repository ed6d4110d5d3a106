"""The host's lines, from config/LANGUAGE/lines/*.ftl. `game.ftl` explains the attributes."""

from collections.abc import Mapping
from functools import cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import MAX_PART_LENGTH

from voicehost import packs, paths
from voicehost.errors import HostError

FULL_USES = 2


@cache
def _load(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in sorted(packs.path(language, "lines").glob("*.ftl")):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


class Script:
    def __init__(self, language: str, **constants: str) -> None:
        """Constants are arguments that every line may use."""
        self.language, self.constants = language, constants
        self._bundle = _load(language)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def text(self, key: str, args: Mapping[str, str | int], form: str = "") -> str:
        """One form of a line; its plain one if it has no such form."""
        if not self.has(key):
            raise HostError(f"The line {key} is missing from {paths.CONFIG}; add it.")
        message = self._bundle.get_message(key)
        pattern = message.attributes.get(form, message.value)
        assert pattern is not None
        values = {
            name: value[:MAX_PART_LENGTH] if isinstance(value, str) else value
            for name, value in {**self.constants, **args}.items()
        }
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise HostError(f"The line {key} in {paths.CONFIG} is faulty: {errors[0]}.")
        return " ".join(str(text).split())

    def forms(self, key: str, uses: int, *, brief: bool, shuffle: int) -> list[str]:
        """Which forms to say, given how often the line has been said before."""
        has = self._bundle.get_message(key).attributes if self.has(key) else {}
        if brief:
            return ["brief"]
        lesson = ["teach"] if "teach" in has and not uses else []
        if "full" in has and uses < FULL_USES:
            return [*lesson, "full"]
        wordings = ["", *(form for form in has if form.startswith("or"))]
        return [*lesson, wordings[(uses + shuffle) % len(wordings)]]
