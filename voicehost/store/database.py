"""One SQLite file of named, checksummed records."""

import os
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from voicehost.host.records import Changes, Records, difference
from voicehost.store import formats

_UNLOCKED = "win32-none" if os.name == "nt" else "unix-none"


class DamagedError(Exception):
    pass


class NewerError(Exception):
    pass


def exists(file: Path) -> bool:
    """Even if its journal is all that is left."""
    return file.exists() or _beside(file, "-wal").exists()


def delete(file: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        _beside(file, suffix).unlink(missing_ok=True)


def _beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def read(file: Path) -> Records:
    """Migrated to today's format. It never changes the file, whatever is in it."""
    if not (file.exists() and file.stat().st_size):
        raise DamagedError  # SQLite would delete its journal
    uri = file.absolute().as_uri()
    try:
        try:
            return _read(f"{uri}?mode=ro")
        except sqlite3.OperationalError:
            # In a full or read-only folder SQLite cannot make the index that a reader shares.
            if _beside(file, "-wal").exists():
                return _read(f"{uri}?mode=ro&vfs={_UNLOCKED}", private_index=True)
            return _read(f"{uri}?immutable=1")
    except (sqlite3.Error, UnicodeDecodeError, TypeError) as error:
        raise DamagedError from error


def _read(uri: str, *, private_index: bool = False) -> Records:
    with closing(sqlite3.connect(uri, uri=True)) as database:
        if private_index:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > formats.FORMAT:
            raise NewerError
        if version < 1 or database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise DamagedError
        rows = database.execute("SELECT name, value, checksum FROM records").fetchall()
    if any(_checksum(name, value) != checksum for name, value, checksum in rows):
        raise DamagedError
    return formats.migrate({name: value for name, value, _ in rows}, version)


class Database:
    def __init__(self, file: Path, records: Records) -> None:
        """Opens a file that has just been read, and brings it level with these records.

        Raises sqlite3.Error or OSError.
        """
        if not file.exists():
            _create(file)
        self._connection = sqlite3.connect(file)
        try:
            self._connection.execute("PRAGMA secure_delete = ON")
            self._connection.execute("PRAGMA synchronous = FULL")
            held = dict(self._connection.execute("SELECT name, value FROM records"))
            self.write(difference(held, records), stamp=True)
        except sqlite3.Error:
            self.close()
            raise

    def write(self, changes: Changes, *, stamp: bool = False) -> None:
        with self._connection as database:
            database.execute("BEGIN IMMEDIATE")
            for name, value in changes.items():
                if value is None:
                    database.execute("DELETE FROM records WHERE name = ?", (name,))
                else:
                    row = name, value, _checksum(name, value)
                    database.execute("REPLACE INTO records VALUES (?, ?, ?)", row)
            if stamp:
                database.execute(f"PRAGMA user_version = {formats.FORMAT}")

    def scrub(self) -> None:
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()


def _create(file: Path) -> None:
    """Under another name, so that a crash here cannot leave what looks like a damaged save."""
    draft = file.with_suffix(".new")
    for leftover in file.parent.glob(f"{draft.name}*"):
        leftover.unlink()
    os.close(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600))
    with closing(sqlite3.connect(draft)) as database:
        database.execute(formats.SCHEMA)
        database.execute(f"PRAGMA user_version = {formats.FORMAT}")
        database.execute("PRAGMA journal_mode = WAL")
    draft.replace(file)


def _checksum(name: str, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(name.encode()))
