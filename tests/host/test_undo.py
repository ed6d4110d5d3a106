import pytest

from tests.support.party import FLY_HIGH, Party
from voicehost.core.table import UNDO_DEPTH


@pytest.fixture
def party():
    return Party().turn_of("Ana")


def test_correcting_an_answer_keeps_the_secret_and_gives_the_same_roll(party):
    party.play_card(right=True)
    moved = party.positions
    assert party.press(".").startswith("Undone: the table's answer.")
    assert (party.kind, party.positions["Ana"]) == ("consensus", 0)
    assert "predicted... glitter" in party.press(2)
    party.press(".", 1)
    assert party.positions == moved


def test_going_back_past_a_revealed_secret_restarts_the_turn_with_a_new_card(party):
    card = party.game.card
    party.play_card(right=True)
    moved = party.positions
    assert "That secret is out" in party.press(".", ".", ".")
    assert (party.kind, party.player, party.positions["Ana"]) == ("prediction", "Ana", 0)
    assert party.game.card != card
    party.play_card(right=True)
    assert party.positions == moved


def test_going_back_a_turn_says_whose_it_is(party):
    party.play_card(right=False)
    assert "It's Ana's turn" in party.press(".")
    assert party.player == "Ana"


def test_an_extra_minute_is_a_decision(party):
    party.press(1, "enter", "+", ".")
    assert (party.kind, party.ask["seconds"]) == ("debate", 180)


def test_an_unrevealed_secret_is_simply_asked_for_again(party):
    card = party.game.card
    party.seal(1)
    assert party.say("okay narrator undo").startswith("Undone: Ana's prediction.")
    assert party.game.card == card
    assert "predicted... gravy" in party.press(2, "enter", "enter", 1)


def test_it_goes_several_turns_back(party):
    for _ in range(3):
        party.play_card(right=True)
    party.press(*["."] * 7)
    assert (party.kind, party.ask["who"]) == ("consensus", ["Ben", "Cy"])
    assert set(party.positions.values()) == {0}


def test_it_has_a_stated_depth(party):
    party.press(*["-"] * (UNDO_DEPTH + 5))
    assert party.press(*["."] * (UNDO_DEPTH + 1)).count("Undone") == UNDO_DEPTH
    assert party.said.endswith("There's nothing to undo.")


def test_a_ballot_is_taken_back_alone_until_the_tally_is_out():
    party = Party(players="Ana,Ben,Cy,Di").turn_of("Ana", Ana=12)
    party.press("enter")
    party.seal(1, 1)
    assert party.press(".").startswith("Undone: Cy's vote.")
    assert party.ask["who"] == ["Cy", "Di"]
    party.seal(1, 1)
    party.press(".")
    assert (party.kind, party.player) == ("invent", "Ana")


def test_a_win_can_be_undone_and_the_game_is_saved_again():
    party = Party(FLY_HIGH, steps=1)
    party.play_round([1, 2], 1)
    (first,) = party.last("over")["winners"]
    party.press(".")
    party.restart().press("enter", 2)
    assert party.last("over")["winners"] not in ([first], [])


def test_ids_never_rewind(party):
    party.play_card(right=True)
    party.press(".", ".", "*", "enter")
    party.restart().press("enter")
    ids = [ask["id"] for ask in party.events("ask")]
    assert ids == sorted(set(ids))


def test_undoing_a_ban_lifts_it(party):
    card = party.game.card
    party.say("okay narrator never ask that again")
    party.press(".")
    assert (party.game.card, party.archive.banned) == (card, {})
