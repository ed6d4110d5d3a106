"""Requests, protests and questions that come with other words round them."""

import pytest
from msgspec.structs import replace

from tests.understanding.test_set_phrases import CARD, menu
from voicehost.core.hearing import Intent, Moment
from voicehost.decks.splitting import split_dilemma
from voicehost.host.typed_options import from_its_opening

NAMES = ("Ann", "Ben", "Dev")
HIDING = Moment("wake", asks_if_ready=True, names=NAMES)
LIST = replace(menu(*NAMES, "nobody", "everyone"), form="several", correcting=True)
TALLY = replace(CARD, kind="menu", form="tally", voters=5, correcting=True)


def meant(interpreter, sentence, moment, *, addressed=True):
    chances = interpreter.read(sentence, moment, addressed=addressed)
    return next((it for it, chance in chances.items() if chance >= 0.75), Intent("nothing"))


@pytest.mark.parametrize(
    "said",
    [
        "Would you rather sing or dance? Ben, sit down.",
        "Would you rather sing or dance, what do you reckon?",
        "Would you rather, um, would you rather sing or, um, dance?",
        "Would you rather sing or hum, no, wait, would you rather sing or dance?",
        "Would you rather sing or hum, sorry, or dance?",
        "Would you rather sing or would you rather dance?",
    ],
)
def test_talk_is_left_out_of_a_question(interpreter, said):
    text = meant(interpreter, said, Moment("wake", dictating="question")).text
    assert split_dilemma(from_its_opening(text, "en")) == ("sing", "dance")


@pytest.mark.parametrize(
    ("said", "standing", "wanted"),
    [
        ("Wait, not Ben.", "+1+2", "+1"),
        ("Sorry, it was Dev, not Ben.", "+1+2", "+1+3"),
        ("Oh, and Ben as well, sorry.", "+1", "+1+2"),
    ],
)
def test_a_list_is_mended_by_one_name(interpreter, said, standing, wanted):
    prior = replace(LIST, suggested=standing, names=NAMES)
    moment = replace(menu("question one", "question two"), names=NAMES, prior=prior)
    assert meant(interpreter, said, moment, addressed=False) == Intent("wrong", about=wanted)


@pytest.mark.parametrize("said", ["It's not four, it's three.", "I miscounted, there's three."])
def test_a_tally_is_corrected_with_no_no(interpreter, said):
    got = meant(interpreter, said, Moment("wake", prior=TALLY), addressed=False)
    assert got == Intent("wrong", about=meant(interpreter, "three", TALLY).name)


@pytest.mark.parametrize(
    ("said", "first", "second"),
    [
        ("turn it up, say the question again", "louder", "repeat"),
        ("slow down a bit, read it again", "slower", "repeat"),
        ("skip it, no wait, repeat the question", "repeat", None),
        ("pause, that's the oven", "pause", None),
        ("hold on, that's the radio", "wait", None),
    ],
)
def test_a_comma_parts_a_request_from_another_or_from_its_reason(interpreter, said, first, second):
    got = meant(interpreter, said, CARD)
    assert (got.name, got.then and got.then.name) == (first, second)


@pytest.mark.parametrize(
    ("said", "name", "seconds"),
    [
        ("put the clock back on, two minutes", "timer-on", 120),
        ("give them forty five seconds and no more", "timer", 45),
        ("less time please, just thirty seconds", "timer", 30),
        ("take just thirty seconds off", "less-time", 30),
        ("one minute is nothing, can we have three?", "timer", 180),
        ("can we have five minutes instead?", "timer", 300),
        ("give us five minutes on the clock for this one", "timer", 300),
        ("put another minute on the clock", "more-time", 60),
    ],
)
def test_a_length_is_set_or_added_as_worded(interpreter, said, name, seconds):
    got = meant(interpreter, said, CARD)
    assert (got.name, got.seconds) == (name, seconds)


@pytest.mark.parametrize(
    "said", ["Somebody put the kettle on, then.", "Have you got any change? I've only got a card."]
)
def test_talk_while_a_secret_is_hidden_asks_for_nothing(interpreter, said):
    assert meant(interpreter, said, HIDING, addressed=False).name == "nothing"


def test_where_a_newcomer_sits_is_no_second_request(interpreter):
    said = "and we've brought someone new, she's called Lucia, and she's after Ben"
    got = meant(interpreter, said, HIDING)
    assert (got.name, got.names, got.then) == ("join", ("Lucia",), None)


def test_a_return_is_not_a_go_ahead(interpreter):
    got = meant(interpreter, "Dev's back in.", HIDING)
    assert (got.name, got.names) == ("back", ("Dev",))


def test_a_name_after_and_me_is_the_speakers(interpreter):
    got = meant(interpreter, "Grace, Lorna and myself, Tom.", menu(*"12345678"))
    assert got.names == ("Grace", "Lorna", "Tom")


def test_a_list_keeps_its_twins_and_seats_its_speaker_once(interpreter):
    said = "It's me Nora, my husband Walt and the twins Kit and Pip."
    assert meant(interpreter, said, menu(*"12345678")).names == ("Nora", "Walt", "Kit", "Pip")


@pytest.mark.parametrize(
    ("said", "name", "names"),
    [
        ("Ben isn't leaving after all.", "back", ("Ben",)),
        ("Ben and Dev have to go home.", "leave", ("Ben", "Dev")),
        ("Dev's taking Ben's car to the shop, she'll be ten minutes.", "nothing", ()),
        ("Ben's nipping out, carry on without him for a bit.", "away", ("Ben",)),
    ],
)
def test_only_those_who_go_lose_their_turns(interpreter, said, name, names):
    got = meant(interpreter, said, HIDING)
    assert (got.name, got.names, got.then) == (name, names, None)


def test_that_one_is_a_roll_and_not_the_first_player(interpreter):
    assert meant(interpreter, "Only Dev in that one.", LIST) == meant(interpreter, "Dev", LIST)


@pytest.mark.parametrize("moment", [CARD, HIDING, LIST, Moment("polar")])
def test_a_worry_about_being_recorded_gets_an_answer(interpreter, moment):
    got = meant(interpreter, "are you recording all this and sending it somewhere?", moment)
    assert (got.name, got.about) in [("explain", "privacy"), ("about-memory", "")]
