import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, Party
from voicehost.core.hearing import Command
from voicehost.host.controls import requests


@pytest.fixture
def party():
    return Party(players="Ana,Ben,Cy,Di").turn_of("Ana", Ana=5, Ben=3, Cy=2, Di=7)


@pytest.fixture
def voting(party):
    party.turn_of("Ana", Ana=12).press("enter")
    return party


def test_a_latecomer_joins_between_turns_in_their_real_seat_level_with_the_last(party):
    party.menu("change players", "add a player", "Ana")
    party.seal(1)
    assert party.ask["who"] == ["Ben", "Cy", "Di"]
    party.press("enter", 2)
    assert (party.player, party.positions["Purple"]) == ("Purple", 2)


def test_a_latecomer_to_fly_high_is_level_with_the_last():
    party = Party(FLY_HIGH)
    for _ in range(3):
        party.play_round([1, 1], 1)
    party.phone("Di", requests.Join("Di"))
    party.play_round([1, 1], 2)
    assert party.positions["Di"] == 2


def test_a_ninth_player_is_refused():
    party = Party(players="A,B,C,D,E,F,G,H")
    assert "full" in party.menu("change players", "add a player")
    assert "full" in party.phone("I", requests.Join("I")).message


def test_someone_away_keeps_their_place_and_is_skipped_until_they_return(party):
    party.menu("change players", "someone steps away", "Ben")
    party.play_card(right=False)
    assert (party.player, party.positions["Ben"]) == ("Cy", 3)
    party.menu("change players", "someone is back")
    party.seal(1)
    assert party.ask["who"] == ["Di", "Ana", "Ben"]


@pytest.mark.parametrize("how", [("someone steps away", "Ana"), ("someone leaves", "Ana", "yes")])
def test_the_zobbers_going_voids_the_turn_and_its_secret_goes_unread(party, how):
    party.seal(1)
    said = party.menu("change players", *how)
    assert "void" in said
    assert "predicted" not in said
    assert (party.player, party.play.table.now.envelopes) == ("Ben", {})


def test_play_goes_on_from_the_empty_chair(party):
    party.turn_of("Cy").menu("change players", "someone leaves", "Cy", "yes")
    assert (party.player, list(party.positions)) == ("Di", ["Ana", "Ben", "Di"])


def test_leaving_can_be_undone(party):
    party.menu("change players", "someone leaves", "Di", "yes")
    assert party.press(".").startswith("Undone: Di leaving.")
    assert party.positions["Di"] == 7


def test_a_missing_vote_is_never_counted(voting):
    voting.seal(1, 1)
    voting.say("okay narrator carry on without them")
    assert "Everyone chose the first one" in voting.pick("Di")


def test_a_lone_vote_is_not_revealed(voting):
    voting.seal(1)
    voting.menu("change players", "carry on", "Cy")
    said = voting.menu("change players", "carry on", "Di")
    assert "first one" not in said
    assert (voting.kind, voting.player) == ("invent", "Ana")


def test_a_sealed_ballot_counts_though_its_voter_has_stepped_away(voting):
    voting.seal(1)
    voting.menu("change players", "someone steps away", "Ben")
    assert "1 for the first, 2 for the second" in voting.seal(2, 2)


def test_with_too_few_left_the_game_waits_for_someone_to_return():
    party = Party().turn_of("Ana")
    party.seal(2)
    party.menu("change players", "someone steps away", "Ben")
    assert party.kind == "short-handed"
    party.pick("change players", "someone is back")
    assert "predicted... gravy" in party.press("enter", 1)


def test_two_who_are_left_can_talk_over_the_cards_and_keep_their_game():
    party = Party()
    party.menu("change players", "someone steps away", "Ben", "just the cards")
    assert (party.game.name, len(party.archive.games)) == ("conversation", 2)


def test_seats_can_be_put_in_order_by_keypad(party):
    party.menu("change players", "put the seats in order", "Di", "Ben")
    party.seal(1)
    assert party.ask["who"] == ["Di", "Ben", "Cy"]


@pytest.mark.parametrize("words", ["Cy", "green", "seat three"])
def test_a_menu_knows_a_player_by_name_colour_or_seat_number(voting, words):
    voting.say("okay narrator carry on without them")
    assert "without Cy" in voting.say(words)


def test_a_missing_voter_stays_excused_through_an_objection(voting):
    voting.menu("change players", "carry on", "Ben")
    voting.menu("objection", "mere preference")
    voting.seal(2, 2, 2)
    assert (voting.kind, voting.ask["who"]) == ("ballot", ["Cy", "Di"])


def test_a_newcomer_does_not_inherit_a_leavers_record(party):
    party.play_card(right=True)
    party.menu("change players", "someone leaves", "Ana", "yes")
    party.phone("Zed", requests.Join("Zed"))
    party.turn_of("Ben", Ben=12).press("enter")
    assert "read the room" not in party.seal(1, 2, 1)
    assert party.last("over")["winners"] == ["Ben"]


def test_teams_are_introduced():
    assert "Team Red is Ana and Ben. Team Blue is Cy and Di." in Party(players="Ana+Ben,Cy+Di").said


LEAD_ELSEWHERE = {"save-game": "game"}
GO_ON = ("undo", "wrong", "join", "back")  # Ben is back, or someone has come in his place.


@pytest.mark.parametrize("command", list(Command))
def test_no_command_can_upset_a_game_that_is_waiting_for_players(command):
    party = Party().turn_of("Ana")
    party.seal(2)
    party.menu("change players", "someone steps away", "Ben")
    party.hear(sure(command))
    party.say("okay narrator resume")
    assert party.kind == LEAD_ELSEWHERE.get(
        command, "debate" if command in GO_ON else "short-handed"
    )
