"""The parent's end of `stream_child`."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from voicehost.audio.card.choosing import Device, Format, Kind
from voicehost.children import Child, command

REPLY_SECONDS = 8.0  # a scan on a slow board that is also loading the models takes a few


class NoPortAudioError(Exception):
    """The library is not installed."""


class StreamProcess(Child):
    def __init__(self, default_card: int | None = None) -> None:
        """ALSA's "sysdefault" device leads to `default_card`, in this process alone."""
        card = {} if default_card is None else {"ALSA_PCM_CARD": str(default_card)}
        self.blocks = 0
        self.flowing = threading.Event()
        self.on_block: Callable[..., None] | None = None
        # With the host, so that Ctrl-Z stops the microphone too.
        super().__init__(command(Path(__file__).with_name("stream_child.py")), card, apart=False)

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def scan(self) -> list[Device]:
        reply = self.ask("scan", within=REPLY_SECONDS)
        if reply[0] == "no-portaudio":
            raise NoPortAudioError
        _, devices, api = reply
        return [Device.from_portaudio(api, *fields) for fields in devices]

    def open(self, kind: Kind, device: Device, form: Format, buffer_seconds: float) -> bool:
        stream = kind, device.index, form.rate, form.channels, buffer_seconds
        return bool(self.ask("open", *stream, within=REPLY_SECONDS) == ("opened",))

    def probe(self, kind: Kind, device: Device, rates: Sequence[int]) -> list[int]:
        """Those that it says it takes, as 16-bit samples."""
        channels = {min(device.channels[kind], 2), device.channels[kind]}
        return list(self.ask("probe", kind, device.index, rates, channels, within=REPLY_SECONDS)[1])

    def play(self, clip: int, pcm: bytes, *, whole: bool) -> None:
        self.send("play", clip, pcm, whole)

    def kill(self, seconds: float = 0.6) -> None:
        self.on_block = None  # It holds a resampler, which complains if it outlives Python.
        super().kill(seconds)

    def _received(self, message: Any) -> None:
        if message[0] != "block":
            super()._received(message)
            return
        self.blocks += 1
        self.flowing.set()
        if on_block := self.on_block:
            on_block(*message[1:])
