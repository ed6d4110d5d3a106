"""Sentences that hold the words of an answer or a request, and mean something else."""

import pytest

from tests.support.party import FLY_HIGH, Party

FOUR = "Ana,Ben,Cy,Di"


def tell(party, *sentences):
    return " ".join(f"{party.say(words)} {party.wait(2)}" for words in sentences)


@pytest.fixture
def debate(interpreter):
    party = Party(players=FOUR, secrets="hands", reader=interpreter).turn_of("Ana")
    tell(party, "ready")
    return party


@pytest.fixture
def roll(interpreter):
    """The host asks who flew high."""
    party = Party(FLY_HIGH, FOUR, secrets="hands", reader=interpreter).turn_of("Ana")
    party.press(1, "enter", "enter", "enter", 1)
    return party


@pytest.fixture
def sock(interpreter):
    party = Party(players=FOUR, secrets="hands", reader=interpreter).turn_of("Ana", Ana=12)
    tell(party, "would you rather eat a bee or lick a slug", "yes", "okay narrator, ready")
    assert party.kind == "tally"
    return party


@pytest.fixture
def lobby(interpreter):
    return Party(None, "", steps=None, reader=interpreter, has_keys=lambda: False)


@pytest.mark.parametrize(
    "words",
    [
        *("Di's here today", "Di hasn't left", "Ben and Di didn't swap seats"),
        *("did Ben and Di swap seats?", "Ben and Di swapped drinks"),
        *("Priya will take over from Di later", "don't switch the timer off"),
        *("I don't want the clock off", "we don't want to play without a clock"),
        *("is there no time limit?", "no need to be louder", "don't make it louder"),
        *("don't slow down", "it's two all", "I'll take over from Di", "Nobody is replacing Di"),
    ],
)
def test_a_denial_or_a_question_changes_nothing(debate, words):
    said = debate.say(f"okay narrator, {words}")
    assert [seat.name for seat in debate.play.seating.present] == FOUR.split(",")
    assert (debate.game.rules.timer, debate.play.ask.kind) == (180, "debate")
    assert not {"Louder.", "Quieter.", "Faster.", "Slower."}.intersection(said.split())


@pytest.mark.parametrize(
    ("words", "ends"),
    [
        *(("yes", True), ("yes please", True), ("yes, goodbye", True)),
        *(("yes, what's the score", True), ("yes, no wait", False)),
        *(("okay, let's keep going", False), ("yes, after this round", False)),
    ],
)
def test_only_a_plain_yes_ends_a_game(debate, words, ends):
    debate.say("okay narrator, end game")
    debate.say(words)
    assert (debate.play.playing is None) == ends


@pytest.mark.parametrize(
    "words",
    [
        *("I bet she had gravy", "my money's on gravy", "I think she's got a coin"),
        *("Ben voted for gravy", "coin for glitter, empty for gravy", "we said glitter"),
    ],
)
def test_talk_at_a_reveal_scores_nothing(debate, words):
    tell(debate, "okay narrator, glitter")
    assert "Undone" not in tell(debate, words)
    assert (debate.kind, debate.player) == ("show", "Ana")


@pytest.mark.parametrize(
    "words", ["they said glitter and I said gravy", "they picked glitter and I had gravy"]
)
def test_a_miss_that_is_told_with_the_tables_answer_is_a_miss(debate, words):
    tell(debate, "okay narrator, glitter", words)
    assert (debate.player, debate.positions["Ana"]) == ("Ben", 0)


@pytest.mark.parametrize(
    ("sentences", "moved"),
    [
        (["Ben and Cy don't, Di does"], ["Di"]),
        (["Ben flew high, Cy and Di didn't"], ["Ben"]),
        (["Ben didn't get one, Cy and Di did"], ["Cy", "Di"]),
        (["Ben yes, Cy no, Di yes"], []),
        (["Ben dropped his coin"], []),
        (["Ben and Di", "no, Ben didn't"], ["Di"]),
        (["Ben", "wait, Ben didn't have one"], []),
        (["Ben and Di", "not Ben"], ["Di"]),
        (["Ben and Di", "Cy, not Ben"], ["Cy", "Di"]),
    ],
)
def test_only_those_who_are_said_to_hold_a_coin_move(roll, sentences, moved):
    tell(roll, *sentences)
    assert [name for name, steps in roll.positions.items() if steps] == moved


@pytest.mark.parametrize(
    ("words", "reply"),
    [("one, two, three", "3 coins."), ("two didn't", "One coin."), ("one second", "")],
)
def test_a_sock_is_counted_as_people_count(sock, words, reply):
    assert "".join(sock.say(words).partition(".")[:2]) == reply


@pytest.mark.parametrize("words", ["no, that's right", "okay narrator, don't redo it"])
def test_an_invented_question_stands_if_the_no_is_no_protest(interpreter, words):
    party = Party(secrets="hands", reader=interpreter, paced=True).turn_of("Ana", Ana=12)
    party.say("go on then")
    party.say("would you rather eat a bee or lick a slug")
    assert "lick a slug" in party.say("okay narrator, say that again")
    party.say(words)
    assert party.play.question.options == ("eat a bee", "lick a slug")


@pytest.mark.parametrize("words", ["not Fly High", "anything but Fly High"])
def test_a_game_that_is_turned_down_is_not_picked(lobby, words):
    lobby.say(f"Maya, Ben and Lily, {words}")
    assert lobby.kind == "game"


def test_a_slip_replaces_only_the_last_name(lobby):
    assert lobby.say("Maya, Ben, Lily, no sorry, Lucy").startswith("Maya, Ben and Lucy.")


def test_the_game_waits_for_a_yes_and_takes_what_comes_with_it(lobby):
    lobby.say("Maya, Ben and Lily")
    lobby.say("Would You Rather")
    lobby.say("don't start yet")
    assert lobby.kind == "setup"
    lobby.say("yes, and no clock")
    assert lobby.game.rules.timer is None


def test_not_knowing_is_no_refusal(debate):
    assert "On your turn" in debate.say("okay narrator, I don't get how to play")


@pytest.mark.parametrize("words", ["yes, end it", "yes end the game", "yes, it's bedtime"])
def test_a_yes_that_says_it_twice_only_ends_the_game(debate, words):
    debate.say("okay narrator, end game")
    debate.say(words)
    assert debate.kind == "game"


@pytest.mark.parametrize(
    "words",
    ["empty, which means gravy", "they said glitter, empty", "I should have known, gravy"],
)
def test_a_hand_is_told_among_other_remarks(debate, words):
    tell(debate, "okay narrator, glitter", words)
    assert (debate.player, debate.positions["Ana"]) == ("Ben", 0)


@pytest.mark.parametrize(
    ("words", "stands"),
    [
        *(("that's what I said", True), ("no changes", True), ("okay narrator, no timer", True)),
        *(("I don't think that's right", False), ("no, don't keep it", False)),
    ],
)
def test_only_a_refusal_scratches_an_invented_question(interpreter, words, stands):
    party = Party(secrets="hands", reader=interpreter, paced=True).turn_of("Ana", Ana=12)
    party.say("would you rather eat a bee or lick a slug")
    assert ("Scratch that" not in party.say(words)) == stands
