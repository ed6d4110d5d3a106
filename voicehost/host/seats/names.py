"""What a player may be called."""

from collections.abc import Sequence

from voicehost.core.lines import line
from voicehost.core.seats import COLOURS, MAX_NAME_LENGTH, MAX_TEAM, name_fault, sound_of
from voicehost.host.refusal import RefusedError
from voicehost.language.script import Script


class Names:
    def __init__(self, script: Script) -> None:
        self._colours = {
            sound_of(label): colour for colour in COLOURS for label in _labels(colour, script)
        }

    def alike(self, one: str, other: str) -> bool:
        return bool(one and other) and sound_of(one) == sound_of(other)

    def colour_meant(self, name: str) -> str | None:
        """The colour that the table would take this name for, as with Blue or Team Blue."""
        return self._colours.get(sound_of(name))

    def check(self, name: str, taken: Sequence[str]) -> None:
        """Raises RefusedError."""
        if fault := name_fault(name, taken):
            shown = next((each for each in taken if self.alike(each, name)), name)
            raise RefusedError(line(f"name-{fault}", name=shown, most=MAX_NAME_LENGTH))


def _labels(colour: str, script: Script) -> list[str]:
    called = script.text(f"colour-{colour}", {})
    return [
        called,
        script.text("team", {"colour": called}),
        *(script.text("team-member", {"colour": called, "number": n + 1}) for n in range(MAX_TEAM)),
    ]
