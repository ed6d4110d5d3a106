"""Whisper's own process, so that it can load, lag or crash while the host plays on."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.audio.timeline import span
from voicehost.children import Child, UnresponsiveError, command
from voicehost.errors import HostError
from voicehost.hearing.recognisers.whisper.conversion import GRAPHS, convert
from voicehost.hearing.tuning import Tuning

_log = logging.getLogger(__name__)

FAULT = "second-opinion"
TRIALS = 3
FROZEN_SECONDS = 60  # for one answer, loading included, after which the child is killed
_TRIAL_SOUND = np.zeros(span(2.5), np.float32)
_TRIAL_SENTENCES = ["We would like the first one", "Not that, but the second", "Neither of them"]
_BROKEN = (UnresponsiveError, HostError)


class WhisperProcess:
    """Runs the first of `folders` that works and is quick enough here, or none.

    With `measure` off, any that works will do. When `patient`, as for a recording, a call waits for
    its answer unless the child has frozen.
    """

    def __init__(
        self,
        folders: Sequence[Path],
        tuning: Tuning,
        on_fault: Callable[[str], None],
        *,
        measure: bool,
        patient: bool,
    ) -> None:
        self.folder: Path | None = None  # of the model that is running
        self.seconds: dict[str, float] = {}  # for a typical turn, by each model that was tried
        self._folders, self._tuning, self._on_fault = list(folders), tuning, on_fault
        self._measure, self._patient = measure, patient
        self._child: Child | None = None
        self._restarts = self._late = 0
        self._closed = False
        self._thread = ThreadPoolExecutor(1, "whisper")
        self._starting = self._thread.submit(self._start)

    @property
    def is_expected(self) -> bool:
        """A model is running, or one is still being tried."""
        return not self._starting.done() or self.folder is not None

    def wait_until_started(self) -> None:
        self._starting.result()

    def submit(self, method: str, *arguments: Any) -> Future[Any] | None:
        """Calls a method of network.Network. None if no model is running yet."""
        if self._patient:
            self.wait_until_started()
        if self._closed or not (self._starting.done() and self.folder):
            return None
        return self._thread.submit(self._call, method, *arguments)

    def result(self, call: Future[Any] | None) -> Any:
        """None if the answer is late or lost."""
        if call is None:
            return None
        try:
            answer = call.result(None if self._patient else self._tuning.second_opinion_wait_s)
        except TimeoutError:
            call.cancel()
            self._late += 1
            if self._late >= self._tuning.late_turns:
                self._restart("Whisper keeps being late")
            return None
        except CancelledError:
            return None
        except _BROKEN:
            self._restart("Whisper crashed")
            return None
        self._late = 0
        return answer

    def close(self) -> None:
        self._closed = True
        self._kill()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _restart(self, why: str) -> None:
        """Measuring again moves to a smaller model if the machine has become too busy for this."""
        if self._closed or not self.folder:
            return
        _log.error(why)
        self.folder, self._late = None, 0
        self._kill()
        self._restarts += 1
        if self._restarts <= self._tuning.restarts:
            self._starting = self._thread.submit(self._start)
        else:
            self._on_fault(FAULT)

    def _start(self) -> None:
        """A child that froze or was killed says nothing of its model, so each has a second try."""
        broken = False
        for folder in self._folders:
            seconds = self._timed(folder) or self._timed(folder)
            if seconds and self._fits(folder, seconds):
                self.folder = folder
                return
            broken |= not seconds
        self._kill()
        if broken and not self._closed:
            self._on_fault(FAULT)

    def _timed(self, folder: Path) -> float | None:
        """Starts a model, and times it by the clock. A slow first try may be only the launch."""
        best = math.inf
        try:
            self._launch(folder)
            for _ in range(TRIALS):
                began = time.monotonic()
                self._call("transcribe", _TRIAL_SOUND, " ".join(_TRIAL_SENTENCES))
                self._call("score", _TRIAL_SENTENCES)
                best = self.seconds[folder.name] = min(best, time.monotonic() - began)
                if self._fits(folder, best):
                    break
        except _BROKEN:
            if not self._closed:
                _log.exception("Cannot start Whisper from %s", folder)
            return None
        return best

    def _launch(self, folder: Path) -> None:
        self._kill()
        convert(folder)
        if not self._closed:
            network = command(Path(__file__).with_name("network.py"), folder, folder / GRAPHS)
            self._child = Child(network, {"OPENBLAS_NUM_THREADS": "1"})
        self._call("transcribe", _TRIAL_SOUND[:0], "")  # returns once it has loaded

    def _fits(self, folder: Path, seconds: float) -> bool:
        """The last choice may take twice as long, as the grammar alone is far worse."""
        allowed = self._tuning.second_opinion_fits_s * (1 + (folder == self._folders[-1]))
        return not self._measure or seconds <= allowed

    def _call(self, *request: Any) -> Any:
        if not (child := self._child):
            raise UnresponsiveError
        return child.ask(*request, within=FROZEN_SECONDS)

    def _kill(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
