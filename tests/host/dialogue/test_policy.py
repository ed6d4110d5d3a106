"""The policy's rules, from words to an outcome, with the real sentence model and without it."""

import logging

import pytest
from msgspec.structs import replace

from tests.support.hearings import outcomes
from tests.support.party import Party
from tests.understanding.test_set_phrases import CARD, HOST, MOMENTS, heard, options
from voicehost.core.hearing import UNCLEAR, Heard, Intent, Moment
from voicehost.host.dialogue.policy import decide

CAMELS = options(("camel", "ride a camel to work"), ("canoe", "paddle a canoe to work"))
REMARKS = [
    "I put the bins out before we left",
    "has anyone seen my reading glasses?",
    "no, the other cupboard, next to the mugs",
    "she was so high up that we couldn't see her",
    "we should go with your car tomorrow",
    "wait until you see the kitchen",
    "my nan makes great gravy",
]


@pytest.fixture(params=["model", "no model"])
def host(request, interpreter):
    return interpreter if request.param == "model" else HOST


def acts(host, sentence, moment):
    return [each for each in heard(sentence, moment, host=host) if each[-1] != "?"]


@pytest.mark.parametrize(
    ("name", "chance", "addressed", "outcome"),
    [
        ("2", 0.95, False, "act"),
        ("2", 0.85, False, "confirm"),
        ("2", 0.85, True, "act"),
        ("2", 0.35, True, "confirm"),
        ("2", 0.35, False, "quiet"),
        ("2", 0.1, True, "again"),
        ("skip", 0.6, True, "confirm"),
        ("scores", 0.6, True, "act"),
        ("scores", 0.6, False, "quiet"),
        (UNCLEAR, 0.9, False, "again"),
    ],
)
def test_the_dearer_a_mistake_the_surer_the_host_must_be(name, chance, addressed, outcome):
    assert decide(Heard({Intent(name): chance}, addressed), CARD).outcome == outcome


def test_two_things_at_once_cost_as_much_as_the_dearer():
    both = Heard({Intent("louder", then=Intent("skip")): 0.6}, addressed=True)
    assert outcomes([both], CARD) == ["louder?"]


def test_how_often_it_has_asked_counts():
    unclear, doubtful = Heard({Intent(UNCLEAR): 0.9}), Heard({Intent("2"): 0.6})
    assert [decide(unclear, CARD, misses).outcome for misses in (1, 2)] == ["again", "quiet"]
    asked = replace(CARD, suggested="2")
    assert [decide(doubtful, asked, misses).outcome for misses in (0, 1)] == ["confirm", "act"]


@pytest.mark.parametrize("moment", ["confirm", "polar", "figures", "card", "players"])
def test_an_answer_needs_grounds(host, moment):
    unrelated = ["bird", "happy", "wardrobe", "a teapot", "the window", "wow", "forward"]
    unrelated += ["Marvin"] * (moment != "figures")  # there it says who is playing
    unrelated += ["tight", "prong"]  # each a letter away from an answer
    taken = [word for word in unrelated if heard(word, MOMENTS[moment], host=host)]
    assert taken == []


@pytest.mark.parametrize("moment", ["card", "polar", "correcting"])
def test_talk_gets_silence(host, moment):
    assert [each for each in REMARKS if heard(each, MOMENTS[moment], host=host)] == []


def test_talk_is_not_counted_as_a_miss():
    party = Party().turn_of("Ana")
    party.press(2, "enter", "enter")
    assert [party.say(each) for each in REMARKS] == [""] * len(REMARKS)
    assert party.say("glitter or gravy") == "Sorry, was that glitter, or gravy?"


@pytest.mark.parametrize("wake", ["", "okay narrator, "])
@pytest.mark.parametrize("mark", ["?", ""])
@pytest.mark.parametrize(
    "question", ["did we skip this one", "did you undo that", "do camels spit"]
)
def test_a_question_is_not_a_command_or_an_answer(host, wake, question, mark):
    assert set(acts(host, wake + question + mark, CAMELS)) <= {
        "wake",
        "question",
        "explain",
        "recap",
    }


def test_a_polite_question_is_a_request(host):
    assert acts(host, "okay narrator, can we skip this one?", CAMELS) == ["wake", "skip"]


@pytest.mark.parametrize("label", ["admit it", "return it", "go without", "no towels", "sauna"])
@pytest.mark.parametrize("complaint", ["{} is terrible", "{} lost", "{} is worse", "we hate {}"])
def test_a_complaint_never_picks_the_thing_complained_of(host, label, complaint):
    card = options((label, f"{label} for a year"), ("raft", "share a raft"))
    said = heard(f"okay narrator, {complaint.format(label)}", card, host=host)
    assert not {"1", "1?"} & set(said)


@pytest.mark.parametrize(
    "sentence", ["gravy, because it's warm", "I suppose we'll settle for the gravy"]
)
def test_with_no_model_it_confirms_what_it_would_have_acted_on(interpreter, sentence):
    said = f"okay narrator, {sentence}"
    assert heard(said, CARD, host=interpreter) == ["wake", "2"]
    assert heard(said, CARD, host=HOST) == ["wake", "2?"]


def test_each_decision_is_logged_with_its_numbers_and_without_its_words(caplog):
    with caplog.at_level(logging.DEBUG, "voicehost"):
        decide(Heard({Intent("name", names=("Margaret",)): 0.42}, True), Moment("wake"), 1)
    assert "confirm: name at 0.42" in caplog.text
    assert "misses 1" in caplog.text
    assert "Margaret" not in caplog.text
