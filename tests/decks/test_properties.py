import csv
import io
import json
import tempfile
from pathlib import Path

import pytest
import tomli_w
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.decks.deckfile import dumps, read_complete
from voicehost.decks.importing import read_deck
from voicehost.decks.vouching import rated_today
from voicehost.errors import HostError

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)

VERBS = ["eat", "wear", "lick", "juggle", "marry"]
WORDS = ["soup", "café", "Zoë’s", '"hot"', "$1,000", "mud;", "3.5", "no", "a:b", "x\\y", "50%", "é"]
NOUNS = ["hats", "worms", "gravel", "socks", "bees"]
options = st.tuples(
    st.sampled_from(VERBS), st.lists(st.sampled_from(WORDS), max_size=3), st.sampled_from(NOUNS)
).map(lambda parts: " ".join([parts[0], *parts[1], parts[2]]))
decks = st.lists(options, min_size=2, max_size=10, unique=True).map(
    lambda texts: list(zip(texts[::2], texts[1::2], strict=False))
)


def sentences(pairs):
    return [f"Would you rather {first} or {second}?" for first, second in pairs]


def table(rows, separator):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


WRITERS = {
    "lines.txt": lambda pairs: "\n".join(sentences(pairs)),
    "bullets.md": lambda pairs: "".join(f"* {each}\n" for each in sentences(pairs)),
    "sentences.csv": lambda pairs: table([[each] for each in sentences(pairs)], ","),
    "pairs.csv": lambda pairs: table([("A", "B"), *pairs], ";"),
    "pairs.tsv": lambda pairs: table(pairs, "\t"),
    "pairs.json": lambda pairs: json.dumps([{"a": a, "b": b} for a, b in pairs]),
    "sentences.yaml": lambda pairs: yaml.safe_dump(sentences(pairs)),
    "pairs.toml": lambda pairs: tomli_w.dumps({"questions": [{"options": p} for p in pairs]}),
}


def read(name, raw):
    with tempfile.TemporaryDirectory() as folder:
        file, kept = Path(folder, name), Path(folder, "kept.toml")
        file.write_bytes(raw)
        deck = read_deck(file, "en")
        if deck.cards:
            kept.write_text(dumps(deck), "utf-8")
            assert rated_today(read_complete(kept).cards, "en") == deck.cards
        return deck


@pytest.mark.parametrize("name", WRITERS)
@seeded
@given(decks, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_what_is_written_is_read_back(name, pairs, encoding):
    deck = read(name, WRITERS[name](pairs).encode(encoding))
    assert [card.options for card in deck.cards] == pairs


@seeded
@given(decks, st.data())
def test_every_line_is_a_card_or_is_named(pairs, data):
    lines = [each[: data.draw(st.integers(20, 2 * len(each)))] for each in sentences(pairs)]
    deck = read("a.txt", "\n".join(lines).encode())
    places = [*deck.places.values(), *(problem.place for problem in deck.problems)]
    assert {place.line for place in places} == set(range(1, len(lines) + 1))


PIECES = [*" \n\t,;|\"'[]{}:-#*?=&1é\\\0", " or ", "Would you rather ", "hop", "Why", "a) ", "b) "]
scraps = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@pytest.mark.parametrize("name", WRITERS)
@seeded
@given(decks, st.lists(st.tuples(st.integers(0, 200), st.integers(0, 9), scraps), max_size=4))
def test_a_damaged_file_gives_sound_cards_or_a_message(name, pairs, edits):
    content = WRITERS[name](pairs)
    for start, length, scrap in edits:
        content = content[:start] + scrap + content[start + length :]
    assert_sound(name, content)


def test_a_question_mark_alone_is_no_question():
    deck = read("a.txt", b"Why are you so sticky?\n? or \nWho ate my hat?\n")
    assert "?" not in [question for card in deck.cards for question in card.questions]


keys = st.sampled_from(["a", "b", "questions", "options", "cards", "id", "labels", "rating", "x"])
trees = st.recursive(
    st.none() | st.booleans() | st.integers() | scraps | options,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | scraps, inner, max_size=3),
    max_leaves=8,
)


@settings(seeded, max_examples=100)
@given(trees)
def test_any_tree_gives_sound_cards_or_a_message(tree):
    assert_sound("a.json", json.dumps(tree))


def assert_sound(name, content):
    try:
        outcome = [str(problem) for problem in read(name, content.encode()).problems]
    except HostError as error:
        outcome = [str(error)]
    assert all(name in message and message.isprintable() for message in outcome)
