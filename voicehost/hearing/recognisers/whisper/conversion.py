"""Keeps the graphs that are built from a download, inside it."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

from voicehost.children import command
from voicehost.errors import HostError

GRAPHS = "onnx-1"  # a folder inside the download; raise the number when graphs.py changes
CONVERTING_SECONDS = 600
_CHECKSUM = "sha256"
_GRAPH_FILES = ("encoder.onnx", "encoder.weights", "decoder.onnx", "decoder.weights")


def convert(folder: Path) -> None:
    """Builds the graphs inside a download, unless they are there and whole. Raises HostError."""
    if _is_converted(folder):
        return
    try:
        with (
            FileLock(folder / f"{GRAPHS}.lock", timeout=CONVERTING_SECONDS),
            tempfile.TemporaryDirectory(dir=folder) as scratch,
        ):
            if not _is_converted(folder):
                (built := Path(scratch, GRAPHS)).mkdir()
                build = command(Path(__file__).with_name("graphs.py"), folder, built)
                subprocess.run(build, check=True, capture_output=True, timeout=CONVERTING_SECONDS)
                (built / _CHECKSUM).write_bytes(_checksum(built))
                shutil.rmtree(folder / GRAPHS, ignore_errors=True)
                built.rename(folder / GRAPHS)
    except (TimeoutError, subprocess.TimeoutExpired) as error:
        raise HostError(f"Cannot prepare {folder}: it took too long. Try again.") from error
    except OSError as error:
        raise HostError(f"Cannot prepare {folder}: {error.strerror}.") from error
    except subprocess.CalledProcessError as error:
        why = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise HostError(
            f"Cannot prepare {folder}: {why}. Run `voicehost models download`."
        ) from error


def _is_converted(folder: Path) -> bool:
    try:
        return (folder / GRAPHS / _CHECKSUM).read_bytes() == _checksum(folder / GRAPHS)
    except OSError:
        return False


def _checksum(graphs: Path) -> bytes:
    digests = b""
    for name in _GRAPH_FILES:
        with (graphs / name).open("rb") as file:
            digests += hashlib.file_digest(file, "sha256").digest()
    return digests
