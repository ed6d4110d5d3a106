"""A private PulseAudio server that real sounddevice streams open as their sound card.

What the host plays goes to the sink "speaker". Its microphone hears the sink "room".
"""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

RATE = 16_000
START_SECONDS = 30
# Linux shares the processor out by session, so that busy tests then cannot make the sound stutter.
_APART = {"start_new_session": True}


class Room:
    """With `echo_ms`, the microphone also hears the speaker, that much later."""

    def __init__(self, echo_ms=None):
        # Not pytest's tmp_path, which can be too long for a socket's name.
        self._folder = Path(tempfile.mkdtemp(prefix="room-"))
        self._server = None
        self._recordings = []
        self._write_configuration(echo_ms)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for recording in self._recordings:
            recording.stop()
        self.kill()
        shutil.rmtree(self._folder)

    @property
    def variables(self):
        """What a process must have in its environment before it imports sounddevice."""
        return {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": f"{self._folder}/cookie",
            "PULSE_CLIENTCONFIG": f"{self._folder}/client.conf",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
            "ALSA_CONFIG_PATH": f"{self._folder}/alsa.conf",
            "JACK_NO_START_SERVER": "1",
            "JACK_DEFAULT_SERVER": "virtual-room-none",
        }

    @property
    def env(self):
        """A whole environment for a subprocess in this room."""
        return os.environ | self.variables

    @property
    def pid(self):
        return self._server.pid

    def say(self, samples, rate=RATE, *, sink="room"):
        """Play float32 samples to the microphone, returning when they have been played."""
        command = ["pacat", "--playback", f"--device={sink}", *_raw_format(rate)]
        audio = np.asarray(samples, dtype="<f4").tobytes()
        timeout = len(samples) / rate + START_SECONDS
        subprocess.run(command, input=audio, env=self.env, check=True, timeout=timeout, **_APART)

    def record(self, sink="speaker", rate=RATE):
        """Start recording the speaker, or with "room" what the microphone hears."""
        file = self._folder / f"recording-{len(self._recordings)}.raw"
        self._recordings.append(Recording(file, sink, rate, self.env))
        return self._recordings[-1]

    def start(self):
        """Start the server, or bring it back after `kill`."""
        self.kill()
        folder = str(self._folder)
        private = dict.fromkeys(["HOME", "XDG_CONFIG_HOME"], folder) | {
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "PULSE_STATE_PATH": f"{folder}/state",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        # setpriv ends the server even if the test run is killed outright.
        command = ["setpriv", "--pdeathsig=KILL", "pulseaudio", "-n", "-F", f"{folder}/room.pa"]
        command += ["--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"]
        command += ["--realtime=no", "--high-priority=no"]
        with (self._folder / "log").open("w") as log:
            self._server = subprocess.Popen(
                command,
                env=self.env | private,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **_APART,
            )
        _wait_until(lambda: self._server.poll() is not None or self._answers())
        assert self._server.poll() is None, (self._folder / "log").read_text()

    def kill(self):
        """As if the sound card were pulled out."""
        if self._server:
            self._server.kill()
            self._server.wait()
        (self._folder / "socket").unlink(missing_ok=True)

    def freeze(self):
        """Streams stay open, but no audio moves."""
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def _answers(self):
        probe = subprocess.run(
            ["pactl", "get-sink-volume", "room"], env=self.env, capture_output=True
        )
        return probe.returncode == 0

    def _write_configuration(self, echo_ms):
        folder = self._folder
        modules = [
            f"native-protocol-unix socket={folder}/socket auth-cookie={folder}/cookie",
            "null-sink sink_name=speaker rate=48000 channels=1 norewinds=1",
            "null-sink sink_name=room rate=48000 channels=1 norewinds=1",
        ]
        if echo_ms is not None:
            modules.append(
                f"loopback source=speaker.monitor sink=room latency_msec={echo_ms} adjust_time=0"
            )
        (folder / "room.pa").write_text("".join(f"load-module module-{m}\n" for m in modules))
        (folder / "alsa.conf").write_text("pcm.default { type pulse }\n")
        (folder / "client.conf").write_text("autospawn = no\nenable-shm = no\n")


class Recording:
    """Audio from a sink, until `stop` or the server's death."""

    def __init__(self, file, sink, rate, env):
        self.rate = rate
        self._file = file
        command = ["pacat", "--record", f"--device={sink}.monitor", *_raw_format(rate)]
        with file.open("wb") as stream:
            self._recorder = subprocess.Popen(command, stdout=stream, env=env, **_APART)
        _wait_until(lambda: file.stat().st_size > 0)

    @property
    def samples(self):
        """Everything so far, as float32."""
        return np.fromfile(self._file, dtype="<f4", count=self._file.stat().st_size // 4)

    def stop(self):
        self._recorder.kill()
        self._recorder.wait()
        return self.samples


def _raw_format(rate):
    return ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}", "--latency-msec=60"]


def _wait_until(condition):
    deadline = time.monotonic() + START_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "The virtual room did not answer."
        time.sleep(0.02)
