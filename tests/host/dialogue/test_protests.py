"""With secrets in the hand, a protest is about the last answer, and is never the secret."""

import pytest

from tests.support.party import FLY_HIGH, Party


@pytest.fixture(params=[False, True], ids=["typed", "paced"])
def party(request):
    """The host has read back "glitter", and asks Ana for her hand."""
    party = Party(secrets="hands", paced=request.param).turn_of("Ana")
    for words in ("ready", "okay narrator, glitter"):
        tell(party, words)
    assert party.kind == "show"
    return party


def tell(party, words):
    return f"{party.say(words)} {party.wait(2)}"


@pytest.mark.parametrize(
    "words",
    [
        *("No, we said gravy!", "no, the gravy", "we said gravy"),
        *("No no no, we went for gravy.", "Not glitter, gravy!"),
        *("Nah, sorry, I meant the gravy.", "Actually no, scratch that, the gravy."),
    ],
)
def test_a_protest_corrects_the_tables_answer(party, words):
    assert "Gravy." in tell(party, words)
    assert (party.kind, party.player) == ("show", "Ana")
    tell(party, "empty")
    assert party.positions["Ana"] > 0


@pytest.mark.parametrize(
    "words", ["no", "Wrong one!", "okay narrator, no, that's not what we said"]
)
def test_a_bare_no_takes_it_back(party, words):
    tell(party, words)
    assert (party.kind, party.player) == ("debate", "Ana")


@pytest.mark.parametrize("words", ["no, I had gravy", "no coin", "nope, empty"])
def test_a_player_who_admits_a_miss_is_not_protesting(party, words):
    tell(party, words)
    assert (party.player, party.positions["Ana"]) == ("Ben", 0)


def test_a_misreported_hand_is_corrected_in_words(party):
    tell(party, "coin")
    assert party.positions["Ana"] > 0
    tell(party, "no wait, sorry, it was empty")
    assert (party.player, party.positions["Ana"]) == ("Ben", 0)


def test_a_groan_after_the_result_takes_nothing_back(party):
    tell(party, "empty")
    assert party.say("no") == ""
    assert party.player == "Ben"


def test_a_call_and_a_list_are_corrected_in_the_same_way():
    party = Party(FLY_HIGH, "Ana,Ben,Cy", secrets="hands").turn_of("Ana")
    party.press(1, "enter", "enter", 1)
    assert "doesn't fly high" in party.say("no, we said low").lower()
    party.say("Ben")
    party.say("no, sorry, Cy")
    assert party.positions == {"Ana": 0, "Ben": 0, "Cy": 1}


@pytest.mark.parametrize("words", ["Nooo, we said the gravy!", "Not glitter! We chose gravy."])
def test_a_protest_in_any_words_brings_its_answer_with_it(interpreter, words):
    party = Party(secrets="hands", reader=interpreter).turn_of("Ana")
    party.press("enter", "enter", 1)
    assert "Gravy." in party.say(words)
    assert party.kind == "show"


def test_the_card_is_not_read_again_for_a_correction(party):
    tell(party, "coin")
    said = party.say("no, it was empty")
    assert said.partition("Gravy.")[0] == "Undone: what the hand held. It's Ana's turn. "


def test_no_one_is_an_answer_and_no_protest(interpreter):
    party = Party(FLY_HIGH, secrets="hands", reader=interpreter).turn_of("Ana")
    party.press(1, "enter", "enter", 2)
    assert "Undone" not in party.say("No one, they were all great.")


@pytest.mark.parametrize(
    ("words", "right"),
    [
        ("He guessed the same", True),
        ("They said glitter and so did I", True),
        ("I was right", True),
        ("that's what I had", True),
        ("nope, I had the other one", False),
    ],
)
def test_a_hand_may_be_told_by_how_it_compares(party, words, right):
    tell(party, words)
    assert (party.player, party.positions["Ana"] > 0) == ("Ben", right)


@pytest.mark.parametrize(("paced", "words"), [(False, "wait, Di too"), (True, "and Di")])
def test_a_name_is_added_to_the_list_just_given(paced, words):
    party = Party(FLY_HIGH, "Ana,Ben,Cy,Di", secrets="hands", paced=paced).turn_of("Ana")
    party.press(1, "enter", "enter", "enter", 1)
    party.say("Ben")
    tell(party, words)
    assert party.positions == {"Ana": 0, "Ben": 1, "Cy": 0, "Di": 1}


@pytest.fixture
def reveal(interpreter):
    party = Party(secrets="hands", reader=interpreter).turn_of("Ana")
    for words in ("ready", "okay narrator, glitter"):
        tell(party, words)
    return party


@pytest.mark.parametrize(
    "words",
    [
        "I had gravy but they said glitter",
        "They said glitter but I had gravy",
        "I thought they'd say gravy but they said glitter",
        "I guessed gravy, I should have gone with glitter",
        "I nearly picked glitter but went gravy",
    ],
)
def test_the_secret_is_what_the_player_hid_whatever_else_is_named(reveal, words):
    tell(reveal, words)
    assert (reveal.player, reveal.positions["Ana"]) == ("Ben", 0)


@pytest.mark.parametrize(
    "words",
    ["they said gravy", "they said glitter", "the table said gravy", "our answer was gravy"],
)
def test_what_the_table_said_is_never_the_secret(reveal, words):
    tell(reveal, words)
    assert (reveal.kind, reveal.player) == ("show", "Ana")


@pytest.mark.parametrize(
    "words",
    ["neither Ben nor Cy", "me and Di have coins", "everyone but me", "all but the last one"],
)
def test_a_list_that_does_not_say_who_is_on_it_moves_nobody(interpreter, words):
    party = Party(FLY_HIGH, "Ana,Ben,Cy,Di", secrets="hands", reader=interpreter).turn_of("Ana")
    party.press(1, "enter", "enter", "enter", 1)
    tell(party, words)
    assert (party.kind, party.player) == ("list", "Ana")
