"""Named records, and what the host needs of a place to keep them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

Records = dict[str, bytes]  # by "kind/name"
Changes = Mapping[str, bytes | None]  # None deletes

MEMORY = "memory/"


class UnreadError(Exception):
    """The store holds records that the host has not seen, as when a drive is mounted late."""

    def __init__(self, held: Records, unread: Records) -> None:
        self.held, self.unread = held, unread


class Store(Protocol):
    def write(self, changes: Changes) -> None:
        """All or nothing, and durable on return. Raises OSError or UnreadError."""

    def scrub(self) -> None:
        """Leave no trace of what was deleted. Raises OSError."""

    def set_aside(self) -> list[Path]:
        """Files that could not be read, and so are never erased."""


def of_kind(records: Records, kind: str) -> Records:
    split = ((name.partition("/"), value) for name, value in records.items())
    return {rest: value for (first, _, rest), value in split if first == kind}


def changed(records: Records, changes: Changes) -> Records:
    return {name: value for name, value in {**records, **changes}.items() if value is not None}


def difference(before: Records, after: Records) -> dict[str, bytes | None]:
    names = before.keys() | after.keys()
    return {name: after.get(name) for name in names if after.get(name) != before.get(name)}
