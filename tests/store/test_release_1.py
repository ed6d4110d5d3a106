"""A data folder as commit 0336679 left it: a deck imported, and a game of it killed in a debate.

If this fails, mend the code. The files stand for those on people's disks, and are never rewritten.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.process import events_of, run
from voicehost.decks.library import Library

WRITTEN = Path(__file__).with_name("release-1.0")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(WRITTEN, tmp_path / "data")


def test_the_deck_opens_whole(folder):
    assert [(card.id, card.options, card.labels) for card in Library(folder).cards(["ours"])] == [
        ("ours/266b7af634de", ("sneeze glitter", "sweat gravy"), ("glitter", "gravy")),
        (
            "ours/09ad83e8e8fa",
            ("juggle pineapples", "wrestle penguins"),
            ("pineapples", "penguins"),
        ),
        (
            "ours/a70bec79951b",
            ("eat crème brûlée", "owe £100"),
            ("eat crème brûlée", "owe one hundred pounds"),
        ),
    ]


@pytest.mark.parametrize("journal_bytes", [None, 0, 60_000], ids=["whole", "emptied", "halved"])
def test_the_game_goes_on_as_it_did_in_that_release(folder, journal_bytes):
    if journal_bytes is not None:
        os.truncate(folder / "saves/saves-1.sqlite3-wal", journal_bytes)
    played = run("--resume", "--events", "-", lines=["[enter]", "[enter]", "[2]"])
    events = events_of(played.stdout)
    boards = [event["positions"] for event in events if event["type"] == "board"]
    asks = [event for event in events if event["type"] == "ask"]
    # Ben's sealed prediction was the penguins, and his coming roll a three.
    assert boards == [{"Ana": 3, "Ben": 0, "Zoë": 4}, {"Ana": 3, "Ben": 3, "Zoë": 4}]
    assert [ask["kind"] for ask in asks] == ["paused", "debate", "consensus", "dip"]
    assert [option["label"] for option in asks[2]["options"][:2]] == ["pineapples", "penguins"]
    assert played.stderr.count("damaged") == (journal_bytes is not None)
