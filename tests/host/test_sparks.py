import pytest
from rapidfuzz import fuzz, process

from tests.support.party import Party
from voicehost.core.cards import Dilemma
from voicehost.decks.library import Library
from voicehost.language.script import Script

STUCK = "okay narrator I can't think of one"


@pytest.fixture
def party():
    return Party().turn_of("Ana", Ana=12)


def test_asking_gets_a_theme_and_then_half_a_dilemma_which_the_screens_show(party):
    assert party.say(STUCK).startswith("Try a theme: two ")
    assert party.press("+").startswith("Here's half of one: ")
    assert party.view().outcome.headline.startswith("Would you rather ")
    assert party.kind == "invent"


def test_none_comes_twice_even_after_a_restart(party):
    sparks = [party.say(STUCK).split(".")[0] for _ in range(20)]
    party.restart().press("enter")
    sparks += [party.say(STUCK).split(".")[0] for _ in range(20)]
    assert len(set(sparks)) == 40


def test_a_long_silence_gets_one_unasked_and_only_one(party):
    asked = party.ask["id"]
    assert party.wait(10) == ""
    assert party.wait(120).count("Try a theme") == 1
    assert party.ask["id"] == asked


def test_a_spark_cannot_be_convicted_as_a_card(party):
    party.say(STUCK)
    party.say("okay narrator objection")
    assert "it's on no card" in party.pick("taken from the deck")
    assert party.kind == "invent"


def test_no_half_is_an_option_of_a_card(tmp_path):
    cards = Library(tmp_path, "en").cards(())
    options = [text for card in cards if isinstance(card, Dilemma) for text in card.options]
    halves = [Script("en").text(f"spark-half-{n}", {}) for n in range(1, 21)]
    assert process.cdist(halves, options, scorer=fuzz.ratio).max() < 80


def test_a_card_that_is_copied_after_a_spark_still_can(party):
    party.say(STUCK)
    party.say("Would you rather sneeze glitter in family food land 1 or sweat gravy?", typed=True)
    party.say("okay narrator objection")
    party.pick("taken from the deck")
    assert party.kind == "objection"


def test_a_player_who_cannot_think_of_an_answer_is_come_back_to():
    party = Party("fly-high")
    party.press(1)
    name = party.ask["about"]
    assert f"I'll come back to you, {name}" in party.say("okay narrator, I can't think of one")
