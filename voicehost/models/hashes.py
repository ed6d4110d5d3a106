"""Whether a model's files are still as they were downloaded."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import msgspec

from voicehost.errors import HostError

RECORD = "sha256.json"  # an archive is not kept, so the hashes of what it held are


class DamagedModelError(HostError):
    """The folder is a model's, but cannot be used. A game goes on without it."""


def record(folder: Path) -> None:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    hashes = {file.relative_to(folder).as_posix(): _sha256(file) for file in files}
    (folder / RECORD).write_bytes(msgspec.json.encode(hashes))


def recorded(folder: Path) -> dict[str, str] | None:
    try:
        return msgspec.json.decode((folder / RECORD).read_bytes(), type=dict[str, str])
    except (OSError, msgspec.DecodeError):
        return None


def changed(folder: Path, hashes: Mapping[str, str]) -> list[str]:
    """The names of the files that are missing, or have another hash."""
    return [name for name, sha256 in hashes.items() if not matches(folder / name, sha256)]


def matches(file: Path, sha256: str) -> bool:
    try:
        return _sha256(file) == sha256
    except OSError:
        return False


def _sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
