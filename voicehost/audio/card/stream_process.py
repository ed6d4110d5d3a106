"""The parent's end of `stream_child`. No method waits on the child for longer than a set time."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from voicehost.audio.card.choosing import Device, Format, Kind

REPLY_SECONDS = 8.0  # a scan on a slow board that is also loading the models takes a few
_CHILD = Path(__file__).with_name("stream_child.py")

Message = tuple[Any, ...]


class UnresponsiveError(Exception):
    """The child died or hung, and must be replaced."""


class NoPortAudioError(Exception):
    """The library is not installed."""


class StreamProcess:
    def __init__(self, default_card: int | None = None) -> None:
        """ALSA's "sysdefault" device leads to `default_card`, in this process alone."""
        card = {} if default_card is None else {"ALSA_PCM_CARD": str(default_card)}
        self.blocks = 0
        self.flowing = threading.Event()
        self.on_block: Callable[..., None] | None = None
        self._requests: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", _CHILD],
                env=os.environ | card,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise UnresponsiveError from error
        threading.Thread(target=self._write, name="audio-pipe", daemon=True).start()
        self._reader = threading.Thread(target=self._read, name="audio-pipe", daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def scan(self) -> list[Device]:
        reply = self._ask("scan")
        if reply[0] == "no-portaudio":
            raise NoPortAudioError
        _, devices, api = reply
        return [Device.from_portaudio(api, *fields) for fields in devices]

    def open(self, kind: Kind, device: Device, form: Format, buffer_seconds: float) -> bool:
        reply = self._ask("open", kind, device.index, form.rate, form.channels, buffer_seconds)
        return reply == ("opened",)

    def probe(self, kind: Kind, device: Device, rates: Sequence[int]) -> list[int]:
        """Those that it says it takes, as 16-bit samples."""
        channels = {min(device.channels[kind], 2), device.channels[kind]}
        return list(self._ask("probe", kind, device.index, rates, channels)[1])

    def play(self, clip: int, pcm: bytes, *, whole: bool) -> None:
        self._requests.put(("play", clip, pcm, whole))

    def kill(self) -> None:
        self.on_block = None
        self._process.kill()
        self._replies.put(None)
        self._requests.put(None)
        # A process stuck in a dead driver may not go at once, even when killed.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=0.3)
            # The reader holds a resampler, which complains on stderr if it outlives Python.
            self._reader.join(timeout=0.3)

    def _ask(self, *request: object) -> Message:
        self._requests.put(request)
        with contextlib.suppress(queue.Empty):
            if reply := self._replies.get(timeout=REPLY_SECONDS):
                return reply
        raise UnresponsiveError

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while request := self._requests.get():
                pickle.dump(request, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with contextlib.suppress(EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
            while True:
                message = pickle.load(pipe)
                if message[0] != "block":
                    self._replies.put(message)
                    continue
                self.blocks += 1
                self.flowing.set()
                if on_block := self.on_block:
                    on_block(*message[1:])
        self._replies.put(None)
