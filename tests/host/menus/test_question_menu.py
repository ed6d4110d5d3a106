"""The table's own questions, with a keypad and a voice."""

import pytest

from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.decks.library import Library
from voicehost.decks.own import OURS
from voicehost.host.controls import requests

CATS = "Would you rather herd cats, or count ants?"
GOLDFISH = "What would your goldfish say about you?"
OURS_MENU = "cards", "our own questions"


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def stored(party):
    return [each.text for each in party.evening.stock.own_deck.questions()]


def add(party, text):
    party.menu(*OURS_MENU, "add a question")
    return party.say(text, typed=True)


def test_a_question_is_read_back_kept_played_by_name_and_still_played_after_a_restart(library):
    party = Party(library=library).turn_of("Ana")
    assert CATS in add(party, "would you rather herd cats or count ants")
    assert stored(party) == []
    assert "Kept, for Would You Rather" in party.pick("yes")
    assert (stored(party), party.kind) == ([CATS], "prediction")
    assert any(card.options[0] == "herd cats" for card in party.play.dealer.dilemmas)

    said = party.menu(*OURS_MENU, "choose what to play", "our questions")
    assert "one question for Would You Rather" in said
    party.restart().press("enter")
    assert "herd cats" in party.press("-")


def test_a_no_or_something_that_is_no_question_adds_nothing(library):
    party = Party(library=library)
    add(party, GOLDFISH)
    assert "Nothing added" in party.pick("no")
    assert "cut off" in add(party, "would you rather herd cats or")
    assert "isn't a question" in add(party, "we had pie for tea.")
    assert library.names() == ["box"]


def test_an_invented_question_can_be_kept_after_its_turn_and_only_once(library):
    party = Party(library=library).turn_of("Ana", Ana=4)
    party.claim("Ben")
    assert "No one has invented" in party.phone("Ben", requests.Keep()).message
    party.press(1)
    party.say(CATS, typed=True)
    party.seal(1, 1)
    assert party.player == "Ben"
    assert "Kept" in party.menu(*OURS_MENU, "keep")
    party.phone("Ben", requests.Keep())
    assert "yours already" in party.said
    assert stored(party) == [CATS]


def test_a_question_that_was_only_spoken_has_to_be_said_again_to_be_kept(library):
    party = Party(library=library).turn_of("Ana", Ana=4)
    party.press(1, "enter")
    party.seal(1, 1)
    party.menu(*OURS_MENU, "keep")
    party.say(CATS, typed=True)
    party.pick("yes")
    assert stored(party) == [CATS]


@pytest.mark.parametrize(
    ("deck", "refusal"),
    [(OURS, "nothing for Would You Rather"), ("decks/our-questions.toml", "no deck of that name")],
)
def test_a_deck_that_cannot_be_played_is_refused(library, monkeypatch, deck, refusal):
    monkeypatch.chdir(library.folder.parent)
    party = Party(WYR, library=library)
    party.claim("Ben")
    party.evening.stock.own_deck.add_one((GOLDFISH,))
    assert refusal in party.phone("Ben", requests.Play(deck)).message
    assert party.play.dealer.decks == ()


@pytest.mark.parametrize("other", [[], [CATS]])
def test_removing_the_last_question_in_play_goes_back_to_all_the_cards(library, other):
    party = Party(FLY_HIGH, library=library)
    party.claim("Ben")
    deck = party.evening.stock.own_deck
    deck.add("\n".join([GOLDFISH, *other]), "list.txt", "unknown")
    assert party.phone("Ben", requests.Play(OURS)).accepted
    gone = {each.id for each in deck.questions() if each.text == GOLDFISH}
    party.host.restock(party.seat("Ben").id, deck.remove(gone), party.now)
    assert "Ben removed one of your own questions. Back to all the cards." in party.wait(1)
    party.press("-")
    assert party.game.card.id.startswith("box/")
