"""A script in a process of its own, which can hang or crash while the host plays on.

Messages go both ways as pickles, over its standard input and output.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any


class UnresponsiveError(Exception):
    """The child died, hung or could not start, and must be replaced."""


def command(script: Path, *arguments: object) -> list[str]:
    return [sys.executable, "-P", str(script), *map(str, arguments)]


class Child:
    """No method waits on it for longer than it is told to."""

    def __init__(self, command: list[str], env: Mapping[str, str], *, apart: bool = True) -> None:
        """`apart`: out of reach of the terminal's Ctrl-C, which is for the host."""
        self._killed = False
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        try:
            self.process = subprocess.Popen(
                command,
                env={**os.environ, **env},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                process_group=0 if apart else None,
            )
        except OSError as error:
            raise UnresponsiveError from error
        threading.Thread(target=self._write, name="to-child", daemon=True).start()
        self._reader = threading.Thread(target=self._read, name="from-child", daemon=True)
        self._reader.start()

    def send(self, *request: object) -> None:
        self._requests.put(request)

    def reply(self, seconds: float) -> Any:
        """None if there is none yet."""
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            return None
        if reply is None:
            self._replies.put(None)  # for whoever asks next
            raise UnresponsiveError
        return reply

    def ask(self, *request: object, within: float) -> Any:
        """One that is late is killed, or its reply could pass for that to the next request."""
        self.send(*request)
        if self._killed or (reply := self.reply(within)) is None:
            self.kill()
            raise UnresponsiveError
        return reply

    def kill(self, seconds: float = 5) -> None:
        """One that is stuck in a dead driver may not go in that time."""
        self._killed = True
        self.process.kill()
        self._replies.put(None)
        self._requests.put(None)
        self._reader.join(seconds)

    def _received(self, message: Any) -> None:
        self._replies.put(message)

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while (request := self._requests.get()) is not None:
                pickle.dump(request, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        try:
            with (
                suppress(EOFError, ValueError, pickle.UnpicklingError),
                self.process.stdout as pipe,
            ):
                while True:
                    self._received(pickle.load(pipe))
        finally:
            self._replies.put(None)
            self.process.kill()
            self.process.wait()
