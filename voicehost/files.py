"""Writing a file whole or not at all."""

import os
import tempfile
from pathlib import Path


def write_whole(file: Path, text: str, *, mode: int | None = None) -> None:
    """The text is on the disk before it takes the file's name, so a power cut leaves no half."""
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=file.parent) as scratch:
        draft = Path(scratch, "draft")
        with draft.open("wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(file)
