"""Reads all that a saves folder holds, and changes none of it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from voicehost.host import merging
from voicehost.host.records import Records
from voicehost.store.copies import Check, Files, Ledger, read_pair

_SAVE = re.compile(r"saves-(\d+)(?:(?:\.spare)?\.sqlite3(?:-wal)?|\.writes)")


@dataclass
class Contents:
    generation: int = 1  # the pair to write to
    records: Records = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    unreadable: dict[Path, str] = field(default_factory=dict)  # in the latest pair
    superseded: list[Path] = field(default_factory=list)  # read whole, and not to be written again


def read_folder(folder: Path, check: Check) -> Contents:
    """Raises OSError if it cannot be listed, which is not the same as being empty."""
    generations = sorted(set(generation_by_file(folder).values()), reverse=True)
    found = Contents(max(generations, default=1))
    writes, torn = 0, frozenset[str]()
    for generation in generations:
        pair = read_pair(Files.of(folder, generation), check, ignoring=torn)
        torn |= {file.name for file in pair.torn}
        if pair.newest:
            # An earlier pair was set aside. An upgrade may have made it readable since.
            found.records = merging.merge(found.records, pair.newest.records)
            writes = max(writes, pair.newest.ledger.writes)
            torn |= pair.newest.ledger.torn
        if generation == generations[0]:
            found.unreadable = pair.unreadable | pair.doubts
            found.generation += bool(pair.unreadable)
        if generation != found.generation:
            found.superseded += pair.whole
    found.ledger = Ledger(writes, torn)
    return found


def generation_by_file(folder: Path) -> dict[Path, int]:
    names = ((file, _SAVE.fullmatch(file.name)) for file in folder.iterdir())
    return {file: int(match[1]) for file, match in names if match}
