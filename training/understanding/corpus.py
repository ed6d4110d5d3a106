"""The sentences to learn from: ours, whose README gives the format, and the public ones."""

import csv
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from rapidfuzz import fuzz, process, utils

FOLDER = Path(__file__).parents[1] / "sentences"
OPTION_MARK = re.compile(r"\[(\d+)([~v#]?n?) ?([^\]]*)\]")
PERSON_MARK = re.compile(r"\[(@@|[@>_+]) ?([^\]]*)\]")
HELD_OUT = 20  # one card, sentence or meeting in this many is kept for calibration
TALK = ("opinion", "question", "story")  # a remark of real people's may be any of these
LONGEST_REMARK = 26  # words
LIKE_OURS = 88  # rapidfuzz's ratio, above which a remark may be a real answer or request

_EITHER = re.compile(r"\(([^()]*)\)")
# CLINC150's intents. Its speed and volume carry no direction, so either will do.
_CLINC = {
    "yes": ("yes-no", "decision", "1"),
    "no": ("yes-no", "decision", "2"),
    "maybe": ("yes-no", "undecided", ""),
    "repeat": ("commands", "repeat", ""),
    "flip_coin": ("commands", "coin", ""),
    "change_speed": ("commands", "faster slower", ""),
    "change_volume": ("commands", "louder quieter", ""),
    "oos": ("out-of-scope", "question", ""),
}
# A line that only wants the players changed may well say how.
_ALSO = {"players": ("join", "leave", "away", "back", "name")}


@dataclass(frozen=True)
class Sentence:
    topic: str  # its file's name, less any number
    text: str
    kinds: tuple[str, ...]  # any of these is right
    answer: str = ""
    card: tuple[str, ...] = ()
    held_out: bool = False

    @property
    def is_pattern(self) -> bool:
        return "(" in self.text


def either(pattern: str, chance: Random) -> str:
    """With one side of each (this|that) chosen."""
    while _EITHER.search(pattern):
        pattern = _EITHER.sub(lambda group: chance.choice(group[1].split("|")), pattern)
    return pattern


def read_sentences(language: str) -> Iterator[Sentence]:
    for file in sorted((FOLDER / language).glob("*.txt")):
        topic, card = re.sub(r"-\d+$", "", file.stem), ()
        for line in file.read_text("utf-8").splitlines():
            if line.startswith("="):
                card = tuple(option.strip() for option in line[1:].split("|"))
            elif line and not line.startswith("#"):
                kind, answer, text = line.split(" ", 2)
                if kind == "command":
                    kind, answer = answer, "-"
                kinds = (kind, *_ALSO.get(kind, ()))
                sentence = Sentence(topic, text, kinds, answer.strip("-"), card)
                held = not sentence.is_pattern and topic != "menus"
                unit = card[0] if card else text
                yield replace(sentence, held_out=held and _lot(unit, HELD_OUT))


def read_clinc(file: Path) -> Iterator[Sentence]:
    """Less the third that `is_for_reporting`."""
    for row in _rows(file):
        topic, kinds, answer = _CLINC[row["intent"]]
        if not is_for_reporting(text := row["sentence"]):
            held_out = _lot(text, HELD_OUT)
            yield Sentence(topic, _unmarked(text), tuple(kinds.split()), answer, (), held_out)


def read_meetings(file: Path, ours: list[Sentence]) -> list[Sentence]:
    """Real talk, less what a player could fairly say to the host, such as "say that again"."""
    chance = Random(0)
    meant = {
        either(each.text, chance)
        for each in ours
        if each.topic in ("commands", "calls", "read-backs") and each.kinds[0] not in TALK
        for _ in range(20 if each.is_pattern else 1)
    }
    short = sorted({utils.default_process(text) for text in meant if len(text.split()) < 7})

    def may_be_meant(text: str) -> bool:
        said = utils.default_process(text)
        return len(said.split()) < 7 and bool(
            process.extractOne(said, short, scorer=fuzz.ratio, score_cutoff=LIKE_OURS)
        )

    return [
        Sentence("meetings", _unmarked(text), TALK, held_out=_lot(row["meeting"], HELD_OUT))
        for row in _rows(file)
        if len((text := row["sentence"]).split()) <= LONGEST_REMARK and not may_be_meant(text)
    ]


def is_for_reporting(clinc_sentence: str) -> bool:
    return _lot(clinc_sentence, 3)


def _rows(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


def _unmarked(text: str) -> str:
    return re.sub(r"[][(){}<>]", "", text)


def _lot(text: str, one_in: int) -> bool:
    return zlib.crc32(text.encode()) % one_in == 0
