"""The two copies of a save, and which of them is ahead.

A copy with a torn journal still opens cleanly, at some earlier write. Its twin shows that, and if
both are torn, so does the count of writes in a small file beside them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from voicehost.host.records import MEMORY, Records
from voicehost.store import count, database
from voicehost.store.database import DamagedError, NewerError

LEDGER = "ledger/"

Check = Callable[[Records], object]


class Ledger(Struct, frozen=True):
    """The store's own record, which is part of every write. Release 1.0 has none."""

    writes: int = 0
    torn: frozenset[str] = frozenset()  # files that still open, but must never be taken in


class _Asked(Struct):
    last_ask: int = 0


class Files(NamedTuple):
    main: Path
    spare: Path
    counter: Path

    @classmethod
    def of(cls, folder: Path, generation: int) -> "Files":
        suffixes = ".sqlite3", ".spare.sqlite3", count.SUFFIX
        return cls(*(folder / f"saves-{generation}{suffix}" for suffix in suffixes))


@dataclass(frozen=True)
class Copy:
    file: Path
    records: Records
    ledger: Ledger
    counted: bool  # it has a ledger, so a count was kept beside it
    last_ask: int

    @property
    def progress(self) -> tuple[int, int, int]:
        """Without a ledger there is the ask's id, and within one ask a vote adds to the size."""
        return self.last_ask, self.ledger.writes, sum(map(len, self.records.values()))


@dataclass(frozen=True)
class Pair:
    newest: Copy | None
    whole: list[Path]
    torn: list[Path]  # never to be taken in
    unreadable: dict[Path, str]  # "damaged", "behind" or "newer"; the torn are among them
    doubts: dict[Path, str]  # the count is "unsure" if it cannot vouch for the copies


def read_pair(files: Files, check: Check, *, ignoring: frozenset[str]) -> Pair:
    main, spare, counter = files
    copies, unreadable = [], {}
    for file in (main, spare):
        try:
            if database.exists(file) and file.name not in ignoring:
                copies.append(_read(file, check))
        except NewerError:
            unreadable[file] = "newer"
        except (DamagedError, ValueError):
            unreadable[file] = "damaged"
    newest = max(copies, key=lambda copy: copy.progress, default=None)
    writes = count.read(counter)
    lost = (newest.ledger.writes if newest else 0) < (writes or 0)
    torn = [copy.file for copy in copies if newest and (lost or not _keeps_up(copy, newest, spare))]
    whole = [copy.file for copy in copies if copy.file not in torn]
    unreadable |= dict.fromkeys(torn, "damaged")
    if lost and "newer" not in unreadable.values():
        unreadable[newest.file if newest else main] = "behind"
    elif newest and writes is not None and not lost:
        # Its twin has it all. Read later, it could only bring back what has since been erased.
        torn = [file for file, why in unreadable.items() if why == "damaged"]
    in_use = newest.counted if newest else counter.exists() or "damaged" in unreadable.values()
    unsure = in_use and writes is None
    return Pair(newest, whole, torn, unreadable, {counter: "unsure"} if unsure else {})


def _read(file: Path, check: Check) -> Copy:
    records = database.read(file)
    counted = LEDGER in records
    ledger = msgspec.json.decode(records.pop(LEDGER, b"{}"), type=Ledger)
    check(records)
    asked = msgspec.json.decode(records.get(MEMORY, b"{}"), type=_Asked)
    return Copy(file, records, ledger, counted, asked.last_ask)


def _keeps_up(copy: Copy, newest: Copy, spare: Path) -> bool:
    """The spare is written second, so a cut can leave it behind with nothing wrong."""
    if copy.records == newest.records:
        return True
    if copy.file != spare:
        return False
    if newest.ledger.writes:
        return copy.ledger.writes == newest.ledger.writes - 1
    # Release 1.0 did not sync the spare. At the same ask, it cannot be shown to be the one behind.
    return copy.last_ask < newest.last_ask
