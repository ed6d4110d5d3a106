"""A small file that counts a pair's writes, and so shows when both copies have lost the latest."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from voicehost.files import write_whole

SUFFIX = ".writes"


def read(file: Path) -> int | None:
    """None if it is missing or damaged."""
    with suppress(OSError, ValueError, IndexError):
        held = file.read_bytes().decode()
        if held.isdecimal():  # an earlier release's, with no checksum
            return int(held)
        writes = int(held.split()[1])
        if held == _text(writes):
            return writes
    return None


def start(file: Path, writes: int) -> None:
    """Before the copies are written, so that they are never without a count."""
    with suppress(OSError):
        write_whole(file, _text(writes), mode=0o600)


def update(file: Path, writes: int) -> None:
    """Once both copies hold them. The length never changes, so it works on a full disk."""
    with suppress(OSError), file.open("r+b", buffering=0) as stream:
        stream.write(_text(writes).encode())
        os.fsync(stream.fileno())


def _text(writes: int) -> str:
    return f"writes {writes:012} {zlib.crc32(str(writes).encode()):08x}\n"
