"""What a player may be called."""

from collections.abc import Sequence

from voicehost.core.lines import line
from voicehost.core.seats import COLOURS, MAX_NAME_LENGTH, MAX_TEAM, name_fault
from voicehost.host.refusal import RefusedError
from voicehost.language.names import sound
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
        return sound(name, self._language)


def _labels(colour: str, script: Script) -> list[str]:
    called = script.text(f"colour-{colour}", {})
    return [
        called,
        script.text("team", {"colour": called}),
        *(script.text("team-member", {"colour": called, "number": n + 1}) for n in range(MAX_TEAM)),
    ]
