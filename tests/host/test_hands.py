"""Secrets in the hand: the same games, with nothing to press."""

import random
from types import SimpleNamespace

import pytest

from tests.support.hearings import doubtful
from tests.support.party import FLY_HIGH, WYR, Party, TapeRecorder
from voicehost.host.controls import requests
from voicehost.host.output.cues import Say

READY = "okay narrator, we're ready"
SIXTEEN = ",".join(f"{letter}{letter.lower()}" for letter in "ABCDEFGHIJKLMNOP")


def hands(game=WYR, players="Ana,Ben,Cy,Di", **flags):
    return Party(game, players, secrets="hands", **flags)


def voting(party):
    party.turn_of("Ana", Ana=4).press(1, "enter")
    return party


def listing(players="Ana,Ben,Cy,Di", call="flies high"):
    """With Ana as the Leader."""
    party = hands(FLY_HIGH, players).turn_of("Ana")
    party.say("question one")
    while party.kind == "hide":
        party.say(READY)
    party.say(call)
    return party


def movers(party):
    return [name for name, steps in party.positions.items() if steps]


def answer_by_label(party, chance):
    labels = [option["label"] for option in party.ask["options"]]
    wake = chance.choice(["", "okay narrator, "])
    party.say(wake + (chance.choice(labels) if labels else "we're ready"))


@pytest.mark.parametrize(
    ("game", "players", "variants"),
    [
        (WYR, "Ana,Ben,Cy,Di", ["out-and-back", "choose-starts", "strict"]),
        (WYR, "Ana,Ben", []),
        (WYR, SIXTEEN, []),
        (FLY_HIGH, "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal", []),
        (FLY_HIGH, SIXTEEN, []),
    ],
)
def test_labels_and_were_ready_are_enough_for_a_game_and_its_rematch(game, players, variants):
    party, chance = hands(game, players, steps=5, variants=variants), random.Random(1)
    for _ in range(2):
        while party.kind != "again":
            asked = party.ask
            answer_by_label(party, chance)
            assert party.ask["id"] > asked["id"], (asked, party.said)
        party.say("rematch")
    assert [bool(over["winners"]) for over in party.events("over")] == [True, True]
    assert not any(ask["secret"] for ask in party.events("ask"))
    spoken = " ".join(cue.text for cue in party.cues if isinstance(cue, Say)).lower()
    assert [word for word in ("enter", "press", "keypad", "plus") if f" {word}" in spoken] == []


@pytest.mark.parametrize(
    ("held", "right"), [("gravy", True), ("it was empty", True), ("a coin", False)]
)
def test_a_prediction_is_asked_for_only_after_the_tables_answer(held, right):
    party = hands().turn_of("Ana")
    party.say("ready")
    assert "open" in party.say("okay narrator, we pick gravy").lower()
    assert (party.kind, party.ask["who"]) == ("show", ["Ana"])
    party.say(held)
    assert movers(party) == ["Ana"] * right


def test_the_gesture_is_taught_once():
    party = hands()
    assert "any small thing" in party.said
    assert "any small thing" not in party.say("okay narrator skip")


def test_a_vote_goes_into_a_sock_and_its_tally_must_add_up():
    party = voting(hands())
    assert "fist in the sock" in party.said
    party.say("ready")
    assert "3 of you voted" in party.say("two coins and two empty")
    assert party.kind == "tally"
    assert "A split" in party.say("two coins and one empty")
    assert "stays put" in party.press(".") + party.say("no coins")


def test_an_objection_is_tallied_too():
    party = voting(hands())
    for words in ("okay narrator objection", "taken from the deck", "ready"):
        party.say(words)
    assert "attempt fails" in party.say("two guilty")


@pytest.mark.parametrize(
    ("call", "said", "moved"),
    [
        ("flies high", "Di and Ben", ["Ben", "Di"]),
        ("flies high", "green flew high", ["Cy"]),
        ("low", "everyone but Cy", ["Ben", "Di"]),
        ("low", "everyone", ["Ben", "Cy", "Di"]),
        ("low", "nobody", []),
    ],
)
def test_a_round_of_fly_high_takes_four_things_said(call, said, moved):
    party = listing(call=call)
    party.say(said)
    assert (movers(party), party.kind) == (moved, "question")


def test_a_list_is_read_back_and_can_be_corrected():
    party = hands(FLY_HIGH, paced=True).turn_of("Ana")
    party.press(1, "enter", "enter", "enter", 1)
    assert party.say("Ben and Cy") == "Ben and Cy."
    assert party.say("no, Ben and Di") == "Ben and Di."
    party.wait(2)
    assert movers(party) == ["Ben", "Di"]


def test_keys_and_phones_give_a_list_one_name_at_a_time():
    party = listing()
    party.claim("Ana")
    assert party.press(3) == "Di. Anyone else?"
    party.tap("Ana", 1)
    assert not party.phone("Ana", requests.Tap(party.ask["id"], "+1+9")).accepted
    party.pick("nobody else")
    assert movers(party) == ["Ben", "Di"]


def test_undo_asks_again_what_the_hand_held_but_cannot_close_it():
    party = hands().turn_of("Ana")
    party.press("enter", "enter", 1, 2)
    card = party.press(".") and party.game.card
    assert party.kind == "show"
    assert "starts afresh" in party.press(*"...")
    assert (party.kind, party.game.card != card) == ("hide", True)


@pytest.mark.parametrize("keys", [[], ["enter"], ["enter", "enter", 1]])
def test_a_restart_comes_back_to_the_same_ask_with_no_flag(keys):
    party = hands()
    party.press(*keys)
    before = party.ask
    party.restart().say(READY)
    assert (party.kind, party.ask["options"]) == (before["kind"], before["options"])


def test_a_flag_changes_the_way_of_a_resumed_game():
    party = Party().restart(resume_with="hands")
    party.say(READY)
    assert party.kind == "hide"


def test_a_sealed_prediction_survives_a_change_to_hands():
    party = Party().turn_of("Ana")
    party.seal(2)
    assert "still counts" in party.say("okay narrator, we don't have a keypad")
    party.say("okay narrator, gravy")
    assert (movers(party), party.kind) == (["Ana"], "hide")


def test_a_hidden_prediction_survives_a_change_to_devices():
    party = hands().turn_of("Ana")
    party.press("enter")
    party.menu("use the keypad")
    party.press("enter", 2)
    assert party.kind == "show"
    party.press(2)
    assert (movers(party), party.kind) == (["Ana"], "prediction")


def test_only_the_hearts_that_are_not_sealed_are_asked_for():
    party = Party(FLY_HIGH, "Ana,Ben,Cy,Di").turn_of("Ana")
    party.press(1, 1, "enter")
    party.menu("keep secrets in our hands")
    party.press("enter", "enter", 1)
    assert [option["label"] for option in party.ask["options"]][:2] == ["Cy", "Di"]
    party.say("Di")
    assert movers(party) == ["Ben", "Di"]


@pytest.mark.parametrize("words", ["go on", "done", "skip", "gravy"])
def test_the_start_of_a_debate_is_still_no_answer(words):
    party = hands()
    party.say("ready")
    asked = party.ask
    assert (party.say(words), party.ask) == ("", asked)


def test_a_table_that_misses_the_window_is_told_of_the_wake_phrase():
    party = Party(None, "", has_keys=lambda: False)
    party.wait(15)
    assert party.say("four") == ""
    assert "okay narrator" in party.wait(10)


@pytest.mark.parametrize("device", [None, "keys", "phone", "flags"])
def test_the_lobby_chooses_hands_only_if_it_finds_nothing_to_press(device):
    game, players = (WYR, "Ana,Ben,Cy") if device == "flags" else (None, "")
    party = Party(game, players, has_keys=lambda: device == "keys")
    if device == "phone":
        party.phone("Ana", requests.Join("Ana"))
    for words in ("three", "would you rather", "start") if game is None else ():
        party.say(words)
    assert party.kind == ("prediction" if device else "hide")


@pytest.mark.parametrize("has_keys", [False, True])
@pytest.mark.parametrize("count", ["two", "four", "eight", "thirteen", "fourteen"])
@pytest.mark.parametrize("game", ["would you rather", "fly high"])
def test_a_new_table_hears_its_first_question_within_eighty_words(game, count, has_keys):
    party = Party(None, "", has_keys=lambda: has_keys, address=lambda: "10.0.0.2:8765")
    for words in (count, "would you rather" if count == "two" else game, "start"):
        party.say(words)
    spoken = " ".join(cue.text for cue in party.cues if isinstance(cue, Say))
    card = party.game.card
    lead_up, found, _ = spoken.partition((getattr(card, "options", None) or card.questions)[0])
    assert found
    assert len(lead_up.split()) <= 80


def test_names_are_said_in_turn_with_no_enter():
    tape = TapeRecorder()
    party = Party(None, "", has_keys=lambda: False, recorder=tape)
    party.say("two")
    party.say("give our names")
    for clip in (b"\1\1", b"\2\2"):
        tape.room = clip
        party.wait(3.5)
    assert (party.kind, [*party.archive.names.values()]) == ("game", [b"\1\1", b"\2\2"])


def test_the_first_boot_finds_its_speaker_by_voice():
    speakers = SimpleNamespace(speaker_in_use=lambda: "USB")
    party = Party(None, "", has_keys=lambda: False, appliance=True, speakers=speakers)
    assert "say ready" in party.said
    party.say("ready")
    assert (party.kind, party.archive.memory.speaker) == ("count", "USB")


def test_an_answer_that_is_always_doubted_gets_through_the_second_time():
    party = Party(None, "", has_keys=lambda: False)
    kinds = [party.hear(doubtful("4")) and party.kind for _ in range(2)]
    assert kinds == ["confirm", "game"]


@pytest.mark.parametrize("told", ["I had gravy", "I went with the gravy", "my guess was gravy"])
def test_a_prediction_may_be_told_in_the_past_tense_but_the_tables_answer_may_not(told):
    party = hands().turn_of("Ana")
    party.say("ready")
    party.say(f"okay narrator, {told}")
    assert party.kind != "show"
    party.say("okay narrator, we pick gravy")
    party.say(told)
    assert movers(party) == ["Ana"]


def test_help_says_what_the_coin_stands_for():
    assert "for glitter, or nothing for gravy" in hands().say("okay narrator, help")
