"""A language's pack: the folder under config/ that holds all that is particular to it."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from voicehost import paths

T = TypeVar("T")


def path(language: str, name: str) -> Path:
    return paths.CONFIG / language / name


def read(language: str, name: str, shape: type[T]) -> T:
    """A TOML file, checked against `shape`."""
    return msgspec.toml.decode(path(language, name).read_bytes(), type=shape)


def table(language: str, name: str) -> dict[str, Any]:
    return read(language, name, dict)
