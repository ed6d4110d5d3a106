"""An invented question, where speech arrives as words."""

import pytest

from tests.support.hearings import sure
from tests.support.party import Party
from voicehost.decks.library import Library

WHOLE = "Okay, I've got one. Would you rather lick a slug, or hug a cactus?"
OPTIONS = "lick a slug", "hug a cactus"


@pytest.fixture
def party(interpreter):
    return Party(reader=interpreter, secrets="hands", paced=True).turn_of("Ana", Ana=12)


@pytest.mark.parametrize(
    "sentences",
    [
        [WHOLE],
        ["would you rather lick a slug", "or hug a cactus"],
        ["pass the crisps, Ben", "would you rather, um", WHOLE, "ewww Ana!"],
        ["would you rather eat a worm or a moth", "no", WHOLE],
        ["would you rather eat a worm or a moth", f"No, wait. {WHOLE}"],
    ],
)
def test_only_the_question_is_kept_and_it_is_read_out_once(party, sentences):
    said = " ".join([*map(party.say, sentences), party.wait(6)])
    assert (party.kind, party.play.question.options) == ("hide", OPTIONS)
    assert said.count("one, lick a slug, or two, hug a cactus?") == 1


def test_yes_lets_it_stand_at_once_and_undo_reopens_it(party):
    party.say(WHOLE)
    party.say("yes")
    assert party.kind == "hide"
    party.say("okay narrator, undo")
    assert party.kind == "invent"


def test_its_author_may_think_for_as_long_as_they_like(party):
    party.wait(90)
    assert party.host.prompter.listening.window.is_open(party.now)


def test_the_tables_talk_is_no_request_but_half_a_question_outlasts_one(party):
    party.say("would you rather lick a slug")
    assert party.say("scores") == ""
    assert "to go" in party.say("okay narrator, scores")
    assert "lick a slug" in party.hear(sure("dictation", text="hug a cactus"))


@pytest.mark.parametrize(
    "sentences",
    [
        ["okay narrator, add a question: would you rather lick a slug or hug a cactus"],
        ["okay narrator, add a question", WHOLE],
        ["okay narrator, add a question", "would you rather lick a slug", "or hug a cactus"],
    ],
)
def test_a_question_can_be_added_to_the_tables_own(interpreter, tmp_path, sentences):
    party = Party(reader=interpreter, library=Library(tmp_path))
    for words in (*sentences, "yes"):
        party.say(words)
    kept = [each.text for each in party.evening.stock.own_deck.questions()]
    assert kept == ["Would you rather lick a slug, or hug a cactus?"]


@pytest.mark.parametrize(
    "words",
    [
        *("no, I said lick a snail", "no it's a snail not a slug", "I said snail"),
        *("okay narrator, let me redo it", "okay narrator, let me do that again"),
    ],
)
def test_a_question_that_is_turned_down_in_any_words_is_not_voted_on(party, words):
    party.say(WHOLE)
    party.say(words)
    party.wait(10)
    assert party.kind == "invent"
