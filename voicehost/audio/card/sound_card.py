"""The speaker and the microphone, kept working. Nothing here raises or hangs for a bad device."""

import threading
import time
from collections.abc import Callable

from voicehost.audio.card.connection import Connection, Opened
from voicehost.audio.card.microphone import Microphone
from voicehost.audio.card.speaker import Speaker
from voicehost.settings import Settings

OPENING_SECONDS = 10.0


class SoundCard:
    """
    `on_fault` is called from any thread, once for each change, with "no-portaudio",
    "microphone-silent" or "microphone-clipping"; or, for ROLE of "speaker" or "microphone", with
    "no-ROLE", "ROLE-unmatched" (none has the name in the settings, so another is in use),
    "ROLE-lost" or "ROLE-back".
    """

    def __init__(self, settings: Settings, on_fault: Callable[[str], None]) -> None:
        self.speaker = Speaker()
        self.microphone = Microphone(on_fault)
        self._on_fault = on_fault
        self._no_library = threading.Lock()  # taken by whichever direction finds out first
        scanning = threading.Lock()
        voice, listening = settings.voice, settings.listening
        self._output = Connection(
            self.speaker, self.microphone, voice.speaker, voice.sample_rate, scanning, self._report
        )
        self._input = Connection(
            self.microphone,
            self.speaker,
            listening.microphone,
            listening.sample_rate,
            scanning,
            self._report,
        )

    def start(self, *, microphone: bool = True) -> None:
        """Returns once each direction is open or reported missing."""
        deadline = time.monotonic() + OPENING_SECONDS
        connections = [self._output, self._input] if microphone else [self._output]
        for connection in connections:
            connection.start()
        for connection in connections:
            connection.settled.wait(deadline - time.monotonic())

    def close(self) -> None:
        self._input.give_up()  # or it would take its turn to scan as the output lets go
        self._output.close()
        self._input.close()

    @property
    def speakers(self) -> list[str]:
        return self._output.present

    @property
    def microphones(self) -> list[str]:
        return self._input.present

    @property
    def opened(self) -> dict[str, Opened | None]:
        return {"speaker": self._output.opened, "microphone": self._input.opened}

    def step_mixer(self, *, up: bool) -> bool:
        """False if the speaker has no mixer of its own, or it can go no further."""
        opened = self._output.opened
        return bool(opened and opened.mixer and opened.mixer.step(up=up))

    def mixer_moved(self, *, up: bool) -> bool:
        """Whether something else has turned the speaker that way since we last looked."""
        opened = self._output.opened
        return bool(opened and opened.mixer and opened.mixer.moved_by_itself(up=up))

    def use_speaker(self, name: str) -> bool:
        """Blocks while it opens. If it will not open, the best of the others is used."""
        if self.speaker.name != name:
            self._output.move_to(name)
            self._output.settled.wait(OPENING_SECONDS)
        return self.speaker.name == name

    def next_speaker(self) -> str | None:
        """Moves on to the next speaker that opens, going round, and gives its name."""
        names = sorted(self.speakers)
        after = names.index(self.speaker.name) + 1 if self.speaker.name in names else 0
        return next(filter(self.use_speaker, names[after:] + names[:after]), None)

    def _report(self, fault: str) -> None:
        if fault != "no-portaudio" or self._no_library.acquire(blocking=False):
            self._on_fault(fault)
