"""What a trained file was made from, so that one which has gone stale is noticed."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx

ROOT = Path(__file__).parents[1]
KEY = "made_from"


def fingerprint(sources: Iterable[str]) -> str:
    """Of the project's files that match these patterns. Comments and blank lines do not count."""
    digest = hashlib.sha256()
    for pattern in sources:
        files = sorted(ROOT.glob(str(pattern)))
        if not files:
            raise FileNotFoundError(f"No file of the project matches {pattern}.")
        for file in files:
            lines = map(str.strip, file.read_text("utf-8").splitlines())
            digest.update("\n".join(x for x in lines if x and not x.startswith("#")).encode())
    return digest.hexdigest()


def recorded(model: Path) -> str:
    """The fingerprint that a trained file holds, or nothing."""
    if not model.exists():
        return ""
    if model.suffix == ".onnx":
        return {each.key: each.value for each in onnx.load(model).metadata_props}.get(KEY, "")
    stored = np.load(model) if model.suffix == ".npz" else json.loads(model.read_bytes())
    return str(stored.get(KEY, ""))
