"""The voice's process: `child.py pyttsx3 LANGUAGE` or `child.py piper FILE`.

Engines hang and crash, and Piper and eSpeak NG are GPL, so they are loaded only here. This script
imports nothing from voicehost, which keeps it small and quick to start.

In, as pickles: (text, rate), or () to cancel the last request.
Out, for each request: the sample rate and 16-bit mono PCM. Any failure ends the process.
"""

import ctypes
import json
import os
import pickle
import platform
import queue
import signal
import sys
import tempfile
import threading
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

CANCELLED = 0  # in place of a sample rate

_PR_SET_PDEATHSIG = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_WORDS_A_MINUTE = 170


class Request:
    def __init__(self, text: str, rate: float) -> None:
        self.text = text
        self.rate = rate
        self.cancelled = False
        self.on_cancel: Callable[[], None] = lambda: None

    def cancel(self) -> None:
        self.cancelled = True
        self.on_cancel()


class Pyttsx3:
    def __init__(self, language: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._run()  # until its first run, the engine holds properties back
        if self._engine.driver_name == "espeak":
            self._engine.setProperty("voice", language)
        self._rate = 0.0

    def render(self, request: Request) -> tuple[int, bytes]:
        if request.rate != self._rate:
            self._rate = request.rate
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * request.rate))
        with _scratch_file() as file:
            self._finished.clear()
            self._engine.save_to_file(request.text, str(file))
            self._run()
            self._finished.wait()  # runAndWait can return before the file is written
            self._settle()
            rate, pcm = _read_audio(file)
        if not pcm:
            raise RuntimeError("pyttsx3 wrote no audio")
        return rate, pcm

    def _run(self) -> None:
        self._settle()
        self._engine.runAndWait()

    def _settle(self) -> None:
        """runAndWait cancels whatever eSpeak is still doing, which loses a new rate or a line."""
        if self._engine.driver_name == "espeak":
            from pyttsx3.drivers import _espeak

            _espeak.Synchronize()


class Piper:
    def __init__(self, file: str) -> None:
        if sys.platform != "win32":
            os.nice(10)  # on a busy machine, listening comes first
        self._glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
        import onnxruntime  # type: ignore[import-untyped]
        from piper import PiperConfig, PiperVoice

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(4, max(1, _usable_cores() // 2))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The arena would keep for ever all the memory that the longest sentence needed.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        # Optimising the graph slows the start and does not speed these voices.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        self._run_options = onnxruntime.RunOptions()
        config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
        self._voice = PiperVoice(session=self, config=config)
        if self._glibc:
            # Each layer reuses the last one's memory, as fresh pages are slow. Only the largest
            # buffers stay off the heap, which they would fragment.
            self._glibc.mallopt(_M_MMAP_THRESHOLD, 8 << 20)
            self._glibc.mallopt(_M_TRIM_THRESHOLD, 256 << 20)

    def run(self, outputs: Any, inputs: Any) -> Any:
        """Piper calls this as it would its session, so that a run can be stopped part-way."""
        return self._session.run(outputs, inputs, self._run_options)

    def render(self, request: Request) -> tuple[int, bytes]:
        from onnxruntime import RunOptions
        from piper import SynthesisConfig

        options = self._run_options = RunOptions()
        request.on_cancel = lambda: setattr(options, "terminate", True)
        pace = SynthesisConfig(length_scale=self._voice.config.length_scale / request.rate)
        try:
            chunks = [] if request.cancelled else list(self._voice.synthesize(request.text, pace))
        except Exception:
            if not request.cancelled:
                raise
            chunks = []
        if self._glibc:
            self._glibc.malloc_trim(0)
        if request.cancelled and not chunks:
            return CANCELLED, b""
        return self._voice.config.sample_rate, b"".join(c.audio_int16_bytes for c in chunks)


def _usable_cores() -> int:
    """`os.cpu_count` counts cores that a container or `taskset` has ruled out."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """In memory on Linux: players' own questions stay off the disk, and an SD card is spared."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("line")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "line.wav")


def _read_audio(file: Path) -> tuple[int, bytes]:
    if not file.exists() or not file.stat().st_size:
        return 0, b""
    try:
        with wave.open(str(file)) as audio:
            return audio.getframerate(), audio.readframes(audio.getnframes())
    except wave.Error:  # macOS writes AIFF, whatever the name
        import soundfile

        samples, rate = soundfile.read(file, dtype="int16")
        return rate, samples.tobytes()


def _read_requests(requests: queue.SimpleQueue[Request]) -> None:
    latest = Request("", 1.0)
    try:
        while True:
            if request := pickle.load(sys.stdin.buffer):
                requests.put(latest := Request(*request))
            else:
                latest.cancel()
    finally:
        os._exit(0)  # the host has gone


def main(engine_name: str, argument: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # Die with the host even when too stuck to notice that its pipe has closed.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # Engines print, so the audio gets a descriptor that they know nothing of.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=[requests], daemon=True).start()
    engine = Piper(argument) if engine_name == "piper" else Pyttsx3(argument)
    while True:
        pickle.dump(engine.render(requests.get()), replies)
        replies.flush()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)  # a normal exit would wait for an engine's threads
