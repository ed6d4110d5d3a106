"""The written record: printed lines, and the event stream. A failed write never stops play."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from voicehost.core.seats import is_showable
from voicehost.errors import HostError


class Transcript:
    def __init__(self, events: str | None, *, unattended: bool = False) -> None:
        """`events` is a file name, or "-" for standard output to itself.

        A log gets faults alone: talk has names, questions and the code in it, and "forget us"
        cannot reach it there. What an `unattended` host prints is a log, except on a terminal.
        """
        self._console = sys.stderr if events == "-" else sys.stdout
        self._is_log = _is_journal(self._console) or (unattended and not self._console.isatty())
        self._events: TextIO | None = sys.stdout if events == "-" else None
        if events and events != "-":
            try:
                self._events = Path(events).open("w", encoding="utf-8")  # noqa: SIM115
            except OSError as error:
                raise HostError(
                    f"Cannot write the events to {events}: {error.strerror}. Choose another file."
                ) from error

    def print(self, text: str) -> None:
        if not self._is_log:
            self._print(text)

    def _print(self, text: str) -> None:
        # A card from someone's file must not be able to drive the terminal.
        self.echo("".join(char if is_showable(char) else " " for char in text) + "\n")

    def echo(self, text: str) -> None:
        encoding = self._console.encoding or "utf-8"
        _write(self._console, text.encode(encoding, errors="replace").decode(encoding))

    def publish(self, event: dict[str, Any]) -> None:
        if self._is_log and event["type"] == "fault":
            self._print(event["message"])
        if self._events and (reason := _write(self._events, json.dumps(event) + "\n")):
            self.close()
            _write(sys.stderr, f"voicehost: The event stream has stopped: {reason}.\n")

    def close(self) -> None:
        if self._events and self._events is not sys.stdout:
            self._events.close()
        self._events = None


def _is_journal(stream: TextIO) -> bool:
    """As systemd.exec(5) says to tell. The variable alone may only have been inherited."""
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    status = os.fstat(stream.fileno())
    return journal == f"{status.st_dev}:{status.st_ino}"


def _write(stream: TextIO, text: str) -> str | None:
    """Returns why it failed, if it did."""
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Or what is left in the buffer would fail again at exit.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        return error.strerror
    return None
