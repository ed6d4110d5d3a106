"""Sound cards that take one format only and can be unplugged, which the virtual room cannot be."""

import json
import os
from pathlib import Path

import numpy as np

from voicehost.audio.card import connection

TONE_HERTZ = 500


class Hardware:
    def __init__(self, folder, monkeypatch):
        self._folder = folder
        self._devices = []
        self._count = 0
        self._publish()
        monkeypatch.setenv("FAKE_HARDWARE", str(folder))
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("fake_portaudio")))
        # Or amixer would turn the real cards that have the same numbers.
        monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
        monkeypatch.setattr(connection, "SOUND_CARDS", folder / "devices.json")

    def plug(
        self, name, *, inputs=0, outputs=0, rate=48_000, claimed_rate=None, shortest_buffer=0,
        mistaken_rates=(), iec958=False, default=False,
    ):  # fmt: skip
        """
        Each of its microphones hears a tone at half of full scale. It accepts `mistaken_rates`,
        but runs at its own all the same. With `iec958` it takes no plain samples at all. The
        `default` is a sound server's route, and has no card number.
        """
        self._count += 1
        device = {
            "id": self._count,
            "name": name if default else f"{name} (hw:{self._count},0)",
            "inputs": inputs,
            "outputs": outputs,
            "rate": rate,
            "claimed_rate": claimed_rate or rate,
            "shortest_buffer": shortest_buffer,
            "mistaken_rates": list(mistaken_rates),
            "iec958": iec958,
            "default": default,
        }
        tone = 16_384 * np.sin(2 * np.pi * TONE_HERTZ * np.arange(rate // 10) / rate)
        tone.astype("<i2").repeat(inputs).tofile(self._folder / f"{self._count}.inputs")
        self._devices.append(device)
        self._publish()
        return device

    def plug_television(self, port=0):
        """A Pi's HDMI, as in raspberrypi/linux issue 6015."""
        return self.plug(f"vc4-hdmi-{port}: MAI PCM i2s-hifi-0", outputs=2, iec958=True)

    def unplug(self, device):
        self._devices.remove(device)
        self._publish()

    def remove_library(self):
        (self._folder / "no-library").touch()

    def played(self, device):
        """Everything so far, a column for each channel."""
        pcm = np.frombuffer((self._folder / f"{device['id']}.outputs").read_bytes(), "<i2")
        return pcm.reshape(-1, device["outputs"]) / 32_768

    def _publish(self):
        draft = self._folder / "draft.json"
        draft.write_text(json.dumps(self._devices))
        draft.replace(self._folder / "devices.json")
