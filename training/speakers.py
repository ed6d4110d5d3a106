"""The people in SPEECH_DIR/practice who say sentences, in three groups that share nobody."""

import csv
import zlib
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile
import soxr

from voicehost.audio.timeline import RATE

Split = Literal["training", "tuning", "reporting"]
_HELD_OUT: dict[int, Split] = {0: "tuning", 1: "reporting"}  # of every twelve


def speakers(speech_dir: Path, split: Split) -> dict[str, list[np.ndarray]]:
    """Each one's clips, by a name such as "children/0001"."""
    folder = speech_dir / "practice"
    with (folder / "clips.tsv").open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if _split(row) == split]
    clips = defaultdict(list)
    for file, its_rows in groupby(rows, key=lambda row: row["file"]):
        with soundfile.SoundFile(folder / file) as sound:
            for row in its_rows:
                start, end = (round(float(row[at]) * sound.samplerate) for at in ("start", "end"))
                sound.seek(start)
                clip = sound.read(end - start, dtype="float32")
                clips[_name(row)].append(soxr.resample(clip, sound.samplerate, RATE))
    return dict(clips)


def _name(row: dict[str, str]) -> str:
    return f"{Path(row['file']).parent}/{row['speaker']}"


def _split(row: dict[str, str]) -> Split | None:
    if row["file"].startswith("words/"):
        return None
    return _HELD_OUT.get(zlib.crc32(_name(row).encode()) % 12, "training")
