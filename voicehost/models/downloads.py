"""Fetching models, and checking them later. A model's folder is whole or it is absent."""

import errno
import os
import shutil
import zipfile
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests
from filelock import FileLock, Timeout
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from voicehost.errors import HostError
from voicehost.models import hashes
from voicehost.models.manifest import File, Model

CONNECT_SECONDS, STALL_SECONDS = 5, 30
# The pauses are 0, 2, 4 and 8 seconds. A machine with no network is not kept waiting for them all.
RETRIES = Retry(
    total=4,
    connect=2,
    backoff_factor=1,
    status_forcelist=(408, 429, 500, 502, 503, 504),
    raise_on_status=False,
    respect_retry_after_header=False,  # it may ask for hours
)
MAX_EXPANSION = 10  # an archive may unpack to this many times its size

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EFBIG, errno.EIO)

Progress = Callable[[int], None]
"""Takes the bytes of the model fetched so far, which falls back when a file must start again."""


class _BadDownloadError(Exception):
    pass


class _CutError(OSError):
    pass


def download(model: Model, folder: Path, progress: Progress) -> None:
    """Replaces what is in `folder`, but only with files whose hashes are right.

    What a cut download had fetched is kept in a hidden folder, and the next one goes on from there.
    """
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock", blocking=False):
            partial = folder.with_name(f".{folder.name}.partial")
            _fetch_all(model, partial, progress)
            _install(model, partial, folder)
    except Timeout as error:
        raise HostError(
            f"Another download into {folder.parent} is running. Wait for it."
        ) from error
    except OSError as error:
        raise HostError(
            f"Cannot write to {folder.parent}: {error.strerror}. "
            "Make room there, or choose another folder with --models-dir."
        ) from error


def damaged_files(model: Model, folder: Path) -> list[str]:
    """The names of those that are missing, or changed since they were downloaded."""
    expected = {file.name: file.sha256 for file in model.files if not _is_archive(file)}
    if any(map(_is_archive, model.files)):
        if (unpacked := hashes.recorded(folder)) is None:
            return [hashes.RECORD]
        expected |= unpacked
    return hashes.changed(folder, expected)


def _fetch_all(model: Model, partial: Path, progress: Progress) -> None:
    partial.mkdir(exist_ok=True)
    done = 0
    for file in model.files:
        _fetch(file, partial / file.name, progress, done)
        done += file.size


def _install(model: Model, partial: Path, folder: Path) -> None:
    staging = folder.with_name(".staging")
    shutil.rmtree(staging, ignore_errors=True)  # left by a power cut
    staging.mkdir()
    try:
        new = partial.rename(staging / "new")
        for file in filter(_is_archive, model.files):
            _unpack(new / file.name)
        _flush(new)
        if folder.exists():
            folder.rename(staging / "old")
        new.rename(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _fetch(file: File, target: Path, progress: Progress, done_before: int) -> None:
    failures = []
    for url in file.urls:
        try:
            _complete(url, file, target, lambda size: progress(done_before + size))
            return
        except (OSError, _BadDownloadError) as error:  # network errors are OSErrors too
            if getattr(error, "errno", None) in _DISK_ERRORS:
                raise
            failures.append(f"{urlsplit(url).hostname} {_reason(error)}")
    raise HostError(
        f"Could not download {file.name}: {', and '.join(failures)}. "
        "Check the internet connection, then run `voicehost models download`."
    )


def _complete(url: str, file: File, target: Path, progress: Progress) -> None:
    """Fetches what `target` lacks, and starts afresh if what it already held proves to be bad."""
    target.touch()
    held = target.stat().st_size
    if held < file.size:
        _append_through_cuts(url, target, file.size, progress)
    if hashes.matches(target, file.sha256):
        progress(file.size)
        return
    target.unlink()
    if not held:
        raise _BadDownloadError
    _complete(url, file, target, progress)


def _append_through_cuts(url: str, target: Path, size: int, progress: Progress) -> None:
    """The adapter tries a request again, but not a body that breaks off. Progress renews tries."""
    retries, furthest, was_cut = RETRIES, target.stat().st_size, False
    while True:
        try:
            return _append(url, target, size, progress)
        except (_CutError, requests.ConnectionError) as error:
            was_cut = was_cut or isinstance(error, _CutError)
            if (held := target.stat().st_size) > furthest:
                retries, furthest = RETRIES, held
            if not (was_cut and retries.total):
                raise
            retries = retries.increment()
            retries.sleep()


def _append(url: str, target: Path, size: int, progress: Progress) -> None:
    """Stops once the file has run past `size`."""
    held = target.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    timeout = (CONNECT_SECONDS, STALL_SECONDS)
    with (
        _session() as session,
        session.get(url, headers=headers, stream=True, timeout=timeout) as response,
    ):
        response.raise_for_status()
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with target.open("ab" if resumed else "wb") as stream:
            try:
                for chunk in response.iter_content(1 << 16):
                    stream.write(chunk)
                    if stream.tell() > size:
                        return
                    progress(stream.tell())
            except requests.RequestException as error:
                raise _CutError from error
            # With neither header, a connection that is cut looks like the end of the body.
            framed = any(it in response.headers for it in ("Content-Length", "Transfer-Encoding"))
            if stream.tell() < size and not framed:
                raise _CutError


def _session() -> requests.Session:
    session = requests.Session()
    for scheme in ("https://", "http://"):
        session.mount(scheme, HTTPAdapter(max_retries=RETRIES))
    return session


def _reason(error: Exception) -> str:
    if isinstance(error, _BadDownloadError):
        return "sent a file that failed its hash check"
    if (response := getattr(error, "response", None)) is not None:
        return f"answered with error {response.status_code}"
    return "stopped part-way" if isinstance(error, _CutError) else "could not be reached"


def _unpack(archive: Path) -> None:
    """Replaces the archive with the contents of its one top folder."""
    folder = archive.parent
    unpacked = folder / ".unpacked"
    try:
        with zipfile.ZipFile(archive) as contents:
            members = contents.infolist()
            if sum(member.file_size for member in members) > MAX_EXPANSION * archive.stat().st_size:
                raise _BadDownloadError
            # extractall keeps every path inside the target, and makes no links.
            contents.extractall(unpacked)
        tops = list(unpacked.glob("*"))
        if len(tops) != 1 or not tops[0].is_dir():
            raise _BadDownloadError
    except (zipfile.BadZipFile, _BadDownloadError) as error:
        raise HostError(
            f"{archive.name} is not a model's archive. Fetch a model yourself, and use --model."
        ) from error
    hashes.record(tops[0])
    archive.unlink()
    for entry in list(tops[0].iterdir()):
        entry.rename(folder / entry.name)
    shutil.rmtree(unpacked)


def _flush(folder: Path) -> None:
    """Or a Pi unplugged soon afterwards could keep the folder's name without its contents."""
    for file in filter(Path.is_file, folder.rglob("*")):
        with file.open("r+b") as stream:
            os.fsync(stream.fileno())


def _is_archive(file: File) -> bool:
    return file.name.endswith(".zip")
