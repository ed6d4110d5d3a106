"""The host's end of a voice's process."""

import os
import re
import signal
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from voicehost.children import Child, UnresponsiveError, command
from voicehost.speaking.voices import child
from voicehost.speaking.voices.levels import Samples, from_pcm

# Engines read these as markup: <ssml>, [[phonemes]], and eSpeak's control-character commands.
_MARKUP = re.compile(r"[<>\[\]\x00-\x1f\x7f-\x9f]")
_ENVIRONMENT = {
    # eSpeak connects to the sound server even to write a file, and hangs if that is frozen.
    "PULSE_SERVER": f"unix:{os.devnull}",
    # Cached scraps would pin Piper's freed buffers in the heap; huge pages speed the mapped ones.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.hugetlb=1",
}
_WATCH_SECONDS = 0.25


class EngineError(Exception):
    """The engine crashed, hung or could not start."""


@dataclass(frozen=True)
class Patience:
    """Seconds to wait before an engine counts as stuck."""

    to_load: float
    per_sentence: float
    per_character: float


PYTTSX3_PATIENCE = Patience(to_load=10, per_sentence=3, per_character=0.02)
PIPER_PATIENCE = Patience(to_load=30, per_sentence=5, per_character=0.15)


class Engine:
    """Renders for one thread at a time; `cancel`, `pause` and `close` may come from any.

    On Linux the process also ends with the thread that started it.
    """

    def __init__(self, name: str, argument: str, patience: Patience) -> None:
        self.name = name
        self._command = command(Path(child.__file__), name, argument)
        self._patience = patience
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._loaded = self._paused = self._closed = False

    @classmethod
    def pyttsx3(cls, language: str) -> "Engine":
        return cls("pyttsx3", language, PYTTSX3_PATIENCE)

    @classmethod
    def piper(cls, voice: Path) -> "Engine":
        return cls("piper", str(voice), PIPER_PATIENCE)

    def start(self) -> Child:
        """Begin loading, unless that has been done."""
        with self._lock:
            if self._closed:
                raise EngineError(f"{self.name} is closed")
            try:
                self._child = self._child or Child(self._command, _ENVIRONMENT)
            except UnresponsiveError as error:
                raise EngineError(f"{self.name} could not start") from error
            return self._child

    def render(self, text: str, rate: float, sample_rate: int) -> Samples | None:
        """None if cancelled. After an EngineError, the next call starts a new process."""
        process, left = self.start(), self._seconds_for(text)
        process.send(_MARKUP.sub(" ", text), rate)
        try:
            while not (reply := process.reply(_WATCH_SECONDS)):
                left -= 0 if self._paused else _WATCH_SECONDS
                if left <= 0:
                    raise UnresponsiveError
        except UnresponsiveError as error:
            self._stop()
            raise EngineError(f"{self.name} crashed or hung") from error
        self._loaded, (native_rate, pcm) = True, reply
        if native_rate == child.CANCELLED:
            return None
        return np.asarray(soxr.resample(from_pcm(pcm), native_rate, sample_rate))

    def cancel(self) -> None:
        """Have the render in progress give up, if its engine can."""
        if process := self._child:
            process.send()

    def pause(self, paused: bool) -> None:
        """Freeze the render in progress, or let it go on from where it was."""
        with self._lock:
            if sys.platform != "win32" and self._child and paused != self._paused:
                self._paused = paused
                self._child.process.send_signal(signal.SIGSTOP if paused else signal.SIGCONT)

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _seconds_for(self, text: str) -> float:
        patience = self._patience
        loading = 0 if self._loaded else patience.to_load
        return loading + patience.per_sentence + patience.per_character * len(text)

    def _stop(self) -> None:
        with self._lock:
            process, self._child = self._child, None
            self._loaded = self._paused = False
        if process:
            process.kill()
