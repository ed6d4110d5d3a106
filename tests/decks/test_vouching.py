"""No imported question is dealt unasked until a person has vouched for it."""

import os
import pty
import subprocess
import sys

import pytest

from voicehost.decks.deck import questions_of
from voicehost.decks.keeping import keep, plan_import, vouch
from voicehost.decks.library import Library

HOP, HUM, NAKED = (f"Would you rather {each} or crawl?\n" for each in ("hop", "hum", "be naked"))


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr(Library, "box_files", lambda _: [])
    return Library(tmp_path / "data")


def ratings(cards):
    return {texts[0]: card.rating for card in cards for texts in questions_of(card)}


@pytest.mark.parametrize(
    ("name", "content", "flag", "dealt"),
    [
        ("a.txt", HOP + NAKED, None, {}),
        ("a.txt", HOP, "family", {"hop": "family"}),
        ("a.txt", HOP, "adult", {"hop": "adult"}),
        ("a.csv", "a,b,rating\nhop,crawl,kids\nhum,crawl,\n", None, {"hop": "family"}),
        ("a.toml", 'format = 1\n[[questions]]\noptions = ["hop", "crawl"]', None, {}),
        ("a.csv", "question,rating\nWho hums?,kids\nWho hops?,\n", None, {"Who hums?": "family"}),
    ],
)
def test_only_a_persons_rating_puts_a_question_in_the_default_deal(
    library, write, name, content, flag, dealt
):
    keep(planned := plan_import(library, write(name, content), rating=flag))
    assert ratings(library.cards()) == dealt
    assert library.waiting.get("a", 0) == len(ratings(planned.deck.cards)) - len(dealt)
    assert ratings(library.cards(["a"])) == ratings(planned.deck.cards)


@pytest.mark.parametrize("rating", ["family", "adult"])
def test_vouching_never_makes_an_adult_question_a_family_one(library, write, rating):
    keep(plan_import(library, write("a.txt", HOP + NAKED)))
    vouch(library, "a", rating)
    assert ratings(library.cards()) == {"hop": rating, "be naked": "adult"}


@pytest.mark.parametrize(("old", "new"), [(HOP, HUM), ("Who hops?\n", "Who hums?\n")])
def test_an_update_keeps_what_was_vouched_for_and_vouches_for_nothing_new(library, write, old, new):
    keep(plan_import(library, write("a.txt", old), rating="family"))
    before = library.cards()
    keep(plan_import(library, write("a.txt", old + new)))
    assert (library.cards(), library.waiting) == (before, {"a": 1})


def test_a_deck_from_an_earlier_release_is_rated_by_todays_patterns(library):
    library.folder.mkdir(parents=True)
    (library.folder / "old.toml").write_text(
        'format = 1\ngame = "fly-high"\n[[cards]]\nid = "a"\nquestions = ["Who is good in bed?"]'
    )
    assert library.cards() == []
    assert [card.rating for card in library.cards(["old"])] == ["adult"]


@pytest.mark.parametrize(("answer", "dealt"), [(b"family\n", {"hop": "family"}), (b"\n", {})])
def test_the_import_asks_at_a_terminal(library, write, answer, dealt):
    ours, theirs = pty.openpty()
    os.write(ours, answer)
    command = [sys.executable, "-m", "voicehost", "decks", "import", write("a.txt", HOP)]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, check=True)
    assert b"whom are they fit for?" in os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
    assert ratings(library.cards()) == dealt
