import msgspec
import pytest

from benchmarks.pairs import share_won
from tests.support.party import Party


@pytest.fixture
def party():
    return Party(players="Ana,Ben")


def test_each_predicts_the_others_choice_for_a_roll(party):
    for predictor, chooser in [("Ana", "Ben"), ("Ben", "Ana")]:
        party.turn_of(predictor).seal(2)
        assert party.ask["who"] == [chooser]
        party.say("okay narrator gravy")
        assert party.positions[predictor] == party.last("roll")["value"]


@pytest.mark.parametrize(("votes", "then"), [((1, 2), "reward"), ((2, 2), "prediction")])
def test_both_vote_on_a_quagmire_and_must_differ(party, votes, then):
    assert "House rule" in party.turn_of("Ana", Ana=4, Ben=1).press(1, "enter")
    assert party.ask["who"] == ["Ben", "Ana"]
    party.seal(*votes)
    assert party.kind == then


def test_two_right_predictions_running_win_in_the_centre(party):
    assert "Read Ben twice running" in party.turn_of("Ana", Ana=12).said
    party.play_card(right=True)
    party.restart().press("enter")
    assert (party.kind, party.ask["who"], party.events("over")) == ("prediction", ["Ana"], [])
    party.play_card(right=True)
    assert party.last("over")["winners"] == ["Ana"]


def test_a_miss_in_the_centre_starts_the_count_again(party):
    party.turn_of("Ana", Ana=12).play_card(right=True)
    party.play_card(right=False)
    assert party.player == "Ben"
    party.play_card(right=False)
    party.play_card(right=True)
    assert (party.player, party.events("over")) == ("Ana", [])


def test_out_and_back_gives_a_roll_for_them():
    party = Party(players="Ana,Ben", variants=["out-and-back"]).turn_of("Ana", Ana=12)
    party.play_card(right=True)
    party.play_card(right=True)
    assert party.positions["Ana"] == 12 - party.last("roll")["value"]


def test_the_better_predictor_wins_three_games_in_four():
    assert share_won(steps=12, games=300) >= 0.75


def test_a_game_saved_before_that_rule_is_won_by_differing(party):
    saved = msgspec.json.decode(party.store.records["game/1"])
    del saved["table"]["now"]["game"]["reads_needed"]
    party.store.records["game/1"] = msgspec.json.encode(saved)
    party.restart().press("enter")
    party.turn_of("Ana", Ana=12).press("enter")
    party.seal(1, 2)
    assert party.last("over")["winners"] == ["Ana"]


def test_one_player_alone_cannot_uphold_an_objection(party):
    party.turn_of("Ana", Ana=4).press(1)
    party.say("okay narrator objection")
    party.press(2)
    assert "The question stands" in party.seal(1, 2)


def test_with_a_third_the_inventor_stops_voting(party):
    party.menu("change players", "add a player", "Ben")
    party.turn_of("Ana", Ana=12).press("enter")
    assert party.ask["who"] == ["Ben", "Green"]


def test_the_scores_give_the_distance_to_the_next_quagmire():
    party = Party(players="Ana,Ben,Cy,Di", variants=["out-and-back"])
    said = party.turn_of("Ana", Ana=4, Ben=7, Cy=9, Di=14).press("/")
    assert "Quagmire: right here for Ana, one step for Ben and 2 steps for Di." in said


def test_two_who_are_left_may_play_on_with_what_was_sealed():
    party = Party().turn_of("Ana")
    party.seal(2)
    party.menu("change players", "someone steps away", "Cy")
    party.pick("play on as we are")
    party.say("okay narrator gravy")
    assert party.positions["Ana"] > 0


@pytest.mark.parametrize("keys", [(), ("enter",), ("enter", 1, "enter")])
def test_two_who_play_on_in_the_centre_go_over_to_cards(keys):
    party = Party().turn_of("Ana", Ana=12)
    party.press(*keys)
    party.menu("change players", "someone steps away", "Cy")
    assert "Read Ben twice running" in party.pick("play on as we are")
    assert (party.kind, party.player, party.play.table.sealed("ballot")) == (
        "prediction",
        "Ana",
        (),
    )


def test_cards_do_not_win_in_the_centre_once_a_third_is_back():
    party = Party()
    party.menu("change players", "someone steps away", "Cy")
    party.pick("play on as we are")
    party.turn_of("Ana", Ana=12).play_card(right=True)
    assert "starts again" in party.menu("change players", "someone is back")
    assert (party.kind, party.player) == ("invent", "Ana")
