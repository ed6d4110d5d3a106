"""The sentences of each measure, as rows for `reader`. `accepted` lists the right meanings."""

import csv
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.understanding.reader import HANDS
from training.understanding.corpus import read_meetings
from voicehost.core.cards import Dilemma
from voicehost.decks.library import Library

HERE = Path(__file__).parent
CARDS = 80
# The questions that count something other than a party, which the host never asks about.
_NOT_A_PARTY = re.compile(r"bed|bath|room|day|night|stay|how long|check.?out|date", re.I)


def reporting(sentences):
    """Nothing here is trained or tuned on. `sentences` is the folder of the public files."""
    replies = rows(sentences / "replies.tsv")
    for reply in replies:
        reply["accepted"] = {"yes": "1", "no": "2"}.get(reply["means"], reply["means"])
    numbers = [reply for reply in replies if reply["during"] == "number"]
    lines = (HERE / "everyday.txt").read_text("utf-8").splitlines()
    return {
        **_talk([row["sentence"] for row in rows(sentences / "game-talk.tsv")]),
        "everyday": [
            {"during": during, "sentence": word}
            for during in ("confirm", "call", "number")
            for word in lines
            if word and not word.startswith("#")
        ],
        "yes or no": [reply for reply in replies if reply["during"] == "confirm"],
        "how many": numbers,
        "how many of you": [each for each in numbers if not _NOT_A_PARTY.search(each["question"])],
        "natural": rows(HERE / "reporting.tsv"),
    }


def tuning(sentences):
    """The meetings that training leaves out, and sentences of our own."""
    remarks = read_meetings(sentences / "meetings.tsv", ours=[])
    return {
        **_talk([each.text for each in remarks if each.held_out]),
        "natural": rows(HERE / "tuning.tsv"),
    }


def rows(file):
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def _talk(remarks):
    """At a card or a call, while it is open and after a read-back; and as hands are shown."""
    with TemporaryDirectory() as empty:
        box = [card for card in Library(Path(empty)).cards() if isinstance(card, Dilemma)]
    cards = Random(1).sample(sorted(box, key=lambda card: card.id), CARDS)
    at_cards, at_calls = remarks[::2], remarks[1::2]
    talk = [{"during": "call", "sentence": each} for each in at_calls]
    for place, sentence in enumerate(at_cards):
        card = cards[place * CARDS // len(at_cards)]
        options = dict(zip(("first", "second"), card.options, strict=True))
        talk.append({"during": "consensus", "sentence": sentence, "labels": card.labels} | options)
    return {
        "talk": talk,
        "after a read-back": [row | {"read_back": True} for row in talk],
        "at hands": [
            {"during": during, "sentence": each}
            for place, during in enumerate(HANDS)
            for each in remarks[place :: len(HANDS)]
        ],
    }
