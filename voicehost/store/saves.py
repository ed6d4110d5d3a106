"""The saves folder: a database, a spare copy of it, and a lock against a second host.

Every write is synced to both files, so either can stand in for the other. A file that is torn or
cannot be read is never written to: play goes on in the next numbered pair. The records of one that
could not be read are taken in if it can be read later.

Nothing is deleted or overwritten unread. A drive may be mounted or swapped at any moment, so the
folder is read each time that its files are opened, and they are opened anew if they have moved.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from voicehost.errors import HostError
from voicehost.host.records import Changes, Records, UnreadError, changed, difference
from voicehost.store import count, database
from voicehost.store.copies import LEDGER, Check, Files, Ledger
from voicehost.store.database import Database
from voicehost.store.folder import Contents, generation_by_file, read_folder

NEARLY_FULL_BYTES = 100_000


class Saves:
    def __init__(self, data_dir: Path, check: Check) -> None:
        """`check` raises ValueError for records that make no sense."""
        self._folder, self._check = data_dir / "saves", check
        self._lock = FileLock(self._folder / "lock", timeout=0, mode=0o600)
        self._open: list[Database] = []
        self._held: dict[Path, tuple[int, int] | None] = {}  # which file each path led to
        self._seen: set[int] = set()  # hashes of records that were in the folder, or may have been
        with suppress(OSError):  # Nothing can be written then, and the first write says so.
            self._claim()
        try:
            found = read_folder(self._folder, check)
        except OSError:
            found = Contents(unreadable={self._folder: "missing"})
        self.records, self.generation, self._ledger = found.records, found.generation, found.ledger
        self.unreadable = found.unreadable  # why: "damaged", "behind", "unsure", "newer", "missing"
        self.on_unreadable: Callable[[Path, str], None] = lambda _file, _why: None  # found later

    def write(self, changes: Changes) -> None:
        wanted = changed(self.records, changes)
        try:
            if not self._try_open_files(changes):
                self._write_both(difference(self._reopen(), wanted))
        except (sqlite3.Error, OSError, HostError) as error:
            self._disconnect()
            raise OSError(self._cause(error)) from error
        self.records = wanted

    def scrub(self) -> None:
        try:
            for each in self._open:
                each.scrub()
        except sqlite3.Error as error:
            raise OSError(self._cause(error)) from error

    def set_aside(self) -> list[Path]:
        with suppress(OSError):
            files = generation_by_file(self._folder).items()
            old = (file for file, generation in files if generation != self.generation)
            return sorted(file for file in old if file.suffix != count.SUFFIX)
        return []

    def close(self) -> None:
        self._disconnect()
        self._lock.release(force=True)

    def _try_open_files(self, changes: Changes) -> bool:
        """If this fails, reopening empties the journals, which on a nearly full disk makes room."""
        if self._open and all(_identity(file) == held for file, held in self._held.items()):
            with suppress(sqlite3.Error):
                self._write_both(changes)
                return True
        return False

    def _write_both(self, changes: Changes) -> None:
        ledger = Ledger(self._ledger.writes + 1, self._ledger.torn)
        try:
            for each in self._open:
                each.write({**changes, LEDGER: msgspec.json.encode(ledger)})
        except sqlite3.Error:
            self._seen.update(map(hash, changes.items()))  # One copy may have taken them.
            raise
        self._ledger = ledger
        count.update(Files.of(self._folder, self.generation).counter, ledger.writes)

    def _reopen(self) -> Records:
        """Returns what the files hold. Raises UnreadError if any of that is news."""
        self._disconnect()
        self._claim()
        found = read_folder(self._folder, self._check)
        self._seen.update(map(hash, self.records.items()))
        unread = dict(item for item in found.records.items() if hash(item) not in self._seen)
        self._name_unreadable(found.unreadable, all_in_hand=bool(self.records) and not unread)
        if unread:
            self.records = found.records
            raise UnreadError(found.records, unread)
        self._connect(found)
        return found.records

    def _name_unreadable(self, unreadable: dict[Path, str], *, all_in_hand: bool) -> None:
        for file, why in unreadable.items():
            if file not in self.unreadable and not (all_in_hand and why in ("behind", "unsure")):
                self.unreadable[file] = why
                self.on_unreadable(file, why)

    def _connect(self, found: Contents) -> None:
        self.generation, self._ledger = found.generation, found.ledger
        files = Files.of(self._folder, self.generation)
        if count.read(files.counter) is None:
            count.start(files.counter, self._ledger.writes * files.main.exists())
        records = found.records | {LEDGER: msgspec.json.encode(self._ledger)}
        for file in (files.main, files.spare):
            self._open.append(Database(file, records))
        self._hold(self._folder / "lock", files.main, files.spare)
        with suppress(OSError):
            self.scrub()  # Earlier evenings then rest in the files, and not in their journals.
        _sync_names(self._folder)
        # Its records now live in the new pair, and a stray copy could not be forgotten.
        for file in found.superseded:
            database.delete(file)

    def _disconnect(self) -> None:
        while self._open:
            self._open.pop().close()

    def _claim(self) -> None:
        lock_file = self._folder / "lock"
        if self._lock.is_locked and _identity(lock_file) == self._held.get(lock_file):
            return
        self._lock.release(force=True)  # It was on a folder that is no longer there.
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise HostError(
                f"Another voicehost is already using {self._folder.parent}. "
                "Stop it, or give this one its own --data-dir."
            ) from None
        self._hold(lock_file)

    def _hold(self, *files: Path) -> None:
        self._held = {file: _identity(file) for file in files}

    def _cause(self, error: Exception) -> str:
        # SQLite calls a full disk an I/O error if it is full on opening.
        with suppress(OSError):
            if shutil.disk_usage(self._folder).free < NEARLY_FULL_BYTES:
                return "the disk is full"
        if isinstance(error, FileExistsError):  # from mkdir, at a link to nowhere
            return "the folder is missing"
        return getattr(error, "strerror", None) or str(error)


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _sync_names(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
