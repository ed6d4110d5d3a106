"""What a new table asks about the evening, and its replies to the host's own questions."""

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, Party
from voicehost.core.hearing import Moment
from voicehost.language.words import words


@pytest.mark.parametrize(
    ("question", "game", "reply"),
    [
        ("what's the difference between Fly High and the other", FLY_HIGH, "is the shorter"),
        ("what's the thingummy", "", "is the shorter"),
        ("what's Fly High like", FLY_HIGH, "In Fly High, you give"),
        ("how long does Fly High take", FLY_HIGH, "how many minutes you have"),
        ("what do we need", "", "You each need a coin"),
        ("how many people does it take", "", "Two to sixteen"),
        ("is it for children", "", "only family cards"),
    ],
)
def test_between_games_it_answers_and_opens_no_menu(question, game, reply):
    party = Party(None, "", has_keys=lambda: False)
    about = party.reader.lexicon(Moment("wake")).subject(words(question))
    assert reply in party.hear(sure("explain", about=about, game=game))
    assert party.kind == "count"


def test_it_does_not_call_adult_cards_fit_for_children():
    party = Party(rating="adult")
    assert party.hear(sure("explain", about="children")).startswith("Adult cards are in.")


def test_a_question_on_a_topic_that_it_knows_is_answered_only_if_it_is_asked(interpreter):
    party = Party(secrets="hands", reader=interpreter)
    assert party.say("Is that square bad, Ben?") == ""
    assert party.say("okay narrator, is that square bad?").startswith("A Quagmire is")


def test_the_two_options_are_not_option_two():
    party = Party()
    party.seal(1)
    assert "glitter" in party.say("okay narrator, repeat the two")


@pytest.mark.parametrize(
    ("reply", "kind"), [("yes", "debate"), ("Got it!", "debate"), ("no", "hide")]
)
def test_ready_is_a_question_like_any_other(reply, kind):
    party = Party(secrets="hands")
    party.say(reply)
    assert party.kind == kind
