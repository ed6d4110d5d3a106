"""Sentences that are not set phrases, with the real model and without it."""

import csv
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.understanding.reader import moment_of
from tests.understanding.test_set_phrases import (
    CARD,
    CASES,
    HOST,
    MOMENTS,
    REFUSALS,
    heard,
    options,
)
from training.understanding.corpus import OPTION_MARK, read_sentences
from voicehost.core.cards import Dilemma
from voicehost.core.hearing import QUESTION, Intent
from voicehost.decks.library import Library
from voicehost.language.words import words

with Path(__file__).with_name("table-talk.tsv").open(encoding="utf-8", newline="") as file:
    TABLE_TALK = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

# As in test_set_phrases.py. The examples of docs/hearing.md are among them.
FREE = {
    "card": {
        "1": "the sparkles | we'd take the glitter over the gravy any day",
        "2": """we'd rather have the gravy than the glitter | three to one for gravy
            | gravy, because glitter gets everywhere | one of us says glitter and four say gravy
            | it's three to none for the second one | four votes to nothing for gravy
            | we pick glitter, oh hang on, they all want gravy""",
        "3": "just toss for it",
        "3?": "we're completely split on this",
        "2?": "we're sort of leaning towards gravy",
        "?": "gravy is worse | nobody here wants gravy | glitter or gravy | glitter, no wait"
        "| no gravy, absolutely no gravy",
        "dismiss": "we'll take the gravy, actually forget I said that",
        "": """my nan makes great gravy | I can't decide | what did you pick, Ben?
            | how big is the glitter | I bet she picked the glitter
            | you would look good in glitter""",
    },
    "polar": {
        "1": "I reckon that one really soars",
        "2": "no way that flies high",
        "2?": "it never gets off the runway",
    },
    "confirm": {"1": "sounds good", "2": "that's a no from us"},
    "figures": {"4": "me plus three friends | we're a group of four tonight"},
    "players": {"1": "let's knock Priya back"},
    "correcting": {"wrong": "you misheard us | we never said that", "": "pass the crisps"},
    "suggested": {
        "2": "that's the one | you got it",
        "wrong": "that isn't what we want",
        "1": "no, we'd rather have the glitter",
        "louder": "we can't hear you",
    },
    "commands": {
        "quieter": "could you lower your voice",
        "pause": "hold on, someone's at the door",
        "dismiss": "sorry, I wasn't talking to you",
    },
}


@pytest.fixture
def host(interpreter):
    return interpreter


def action(host, row):
    said = heard(row["sentence"], moment_of(row), row["during"] != "debate", host)
    return next(
        (x for x in said if x[-1] != "?" and x not in ("wake", "dismiss", "question")), "none"
    )


def test_free_wording_has_its_meaning(host):
    misread = [
        (sentence, meaning, got)
        for moment, meanings in FREE.items()
        for meaning, sentences in meanings.items()
        for sentence in sentences.split("|")
        if (got := "".join(heard(sentence, MOMENTS[moment], host=host))) != meaning
    ]
    assert misread == []


@pytest.mark.parametrize("row", TABLE_TALK, ids=lambda row: row["sentence"])
def test_table_talk(host, row):
    accepted = row["accepted"].split("|")
    assert action(host, row) in accepted
    assert action(HOST, row) in [*accepted, "none"]


def test_no_long_sentence_of_those_is_trained_on():
    taught = {words(OPTION_MARK.sub(r"\3", each.text)) for each in read_sentences("en")}
    tested = {words(row["sentence"].removeprefix("okay narrator")) for row in TABLE_TALK}
    assert [sentence for sentence in tested & taught if len(sentence) > 4] == []


def test_the_set_phrases_keep_their_meaning_beside_the_model(host):
    changed = [
        (sentence, meaning, got)
        for moment, sentence, meaning in CASES
        if meaning and "?" not in meaning
        if (got := heard(sentence, MOMENTS[moment], host=host)) != [meaning]
    ]
    assert changed == []


def test_turning_an_option_down_never_chooses_it(host):
    assert [each for each in REFUSALS.split("|") if "2" in heard(each, CARD, host=host)] == []


NEGATIONS = "no not never don't doesn't"


@pytest.mark.parametrize(
    ("refusal", "alike"),
    [
        ("not the {}", NEGATIONS),
        ("no {}", NEGATIONS),
        ("we don't want the {}", NEGATIONS),
        ("no way are we picking {}", NEGATIONS),
        ("{} is worse", "worst horse works worm"),
        ("{} loses", "lose loves loose close"),
    ],
)
def test_nor_when_the_refusal_is_like_a_word_of_the_option(host, refusal, alike, tmp_path):
    box = [card for card in Library(tmp_path).cards() if isinstance(card, Dilemma)]
    cards = [options(*zip(card.labels, card.options, strict=True)) for card in box]
    refused = [
        (choice, card)
        for card in cards
        for choice in card.choices
        if set(alike.split()).intersection(words(choice.text))
    ]
    chosen = [
        choice.label
        for choice, card in refused
        if choice.key in heard(refusal.format(choice.label), card, host=host)
    ]
    assert refused
    assert chosen == []


@pytest.mark.parametrize("sentence", ["the sparkles win it", "gravy, since glitter is worse"])
def test_neither_option_is_favoured(host, sentence):
    swapped = options(*((choice.label, choice.text) for choice in reversed(CARD.choices)))
    one, other = (host.read(sentence, card, addressed=True) for card in (CARD, swapped))
    first, second = Intent("1"), Intent("2")
    assert first in one or second in one
    assert [one.get(first, 0), one.get(second, 0)] == pytest.approx(
        [other.get(second, 0), other.get(first, 0)], abs=0.01
    )


def test_a_request_says_what_it_is_about(host):
    def read(sentence):
        chances = host.read(sentence, CARD, addressed=True)
        intent = max(chances, key=chances.get)
        return intent.name, intent.about

    assert read("sorry, we missed the second option") == ("repeat", "2")
    assert read("how big is the glitter") == ("explain", "card")
    assert read("remind me what a Zobber does") == ("explain", "zobber")
    assert read("what's the capital of France?") == (QUESTION, "")


@pytest.mark.parametrize("moment", [*MOMENTS.values(), replace(CARD, choices=())])
def test_no_text_upsets_it(host, moment):
    for sentence in ("?", "[unk]", "ü" * 500, "你好 🙂 '", "gravy " * 59, "1e9 of ½", ", , a , ,"):
        assert 0 <= sum(host.read(sentence, moment, addressed=True).values()) <= 1.001


@pytest.mark.parametrize(
    "sentence",
    [
        "once more, slowly",
        "please repeat, but more slow",
        "would you speak more slowly, please, and a little louder",
    ],
)
def test_slower_is_never_taken_for_faster(host, sentence):
    *_, said = host.understand(f"okay narrator, {sentence}", MOMENTS["commands"], invited=False)
    best = max(said.chances, key=said.chances.get)
    assert "slower" in (best.name, best.then and best.then.name)


@pytest.mark.parametrize(
    ("sentence", "ready"),
    [
        ("I've got what I need", True),
        ("I haven't got a coin", False),
        ("is it raining?", False),
    ],
)
def test_news_for_a_host_that_waits_means_ready(host, sentence, ready):
    said = heard(f"okay narrator, {sentence}", MOMENTS["hiding"], host=host)
    assert ("ready" in said) == ready


def test_one_word_is_no_topic(host):
    chances = host.read("can you call us a cab?", MOMENTS["commands"], addressed=True)
    assert max(chances, key=chances.get) == Intent(QUESTION)
