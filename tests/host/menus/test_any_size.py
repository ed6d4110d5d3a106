"""The lobby for one, for nine to sixteen, and for more."""

from collections import Counter

import pytest

from tests.support.party import FLY_HIGH, Party
from voicehost.core.seats import MAX_TEAM, even_teams
from voicehost.host.controls import requests

NINE = "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal,Ivy"


@pytest.fixture
def party():
    return Party(None, "", steps=None)


def sizes(party):
    return list(Counter(seat.colour for seat in party.view().seats).values())


@pytest.mark.parametrize("players", range(9, 17))
def test_teams_are_even(players):
    teams = even_teams(players)
    assert sum(teams) == players
    assert max(teams) - min(teams) == (players in (11, 13))
    assert len(teams) >= 3
    assert max(teams) <= MAX_TEAM


@pytest.mark.parametrize(
    "give",
    [
        lambda party: party.say("there are twelve of us"),
        lambda party: party.press(1, 2, physical=True),
        lambda party: party.press(12),
    ],
)
def test_twelve_can_say_or_key_their_number(party, give):
    assert "Teams of 3, from you leftwards: Red, Blue, Green and Yellow" in give(party)
    party.pick("Fly High", "start")
    assert len(party.positions) == 4


@pytest.mark.parametrize("keys", [[1, 7], [40]])
def test_more_than_sixteen_hear_what_is_possible(party, keys):
    assert "two tables" in party.say("twenty two")
    assert "two tables" in party.press(*keys)
    assert party.kind == "count"


@pytest.mark.parametrize("give", [lambda p: p.say("just me"), lambda p: p.press(1, "enter")])
def test_one_player_is_offered_the_cards(party, give):
    assert "I can read you cards" in give(party)
    party.pick("Just the cards", "start")
    assert party.kind == "debate"


def test_two_are_told_which_game_needs_a_third_and_offered_it_when_one_comes(party):
    assert "Fly High needs 3" in party.say("two")
    for name in ("Ana", "Ben", "Cy"):
        party.phone(name, requests.Join(name))
    assert "Fly High" in [option["label"] for option in party.ask["options"]]


def test_listed_players_are_told_their_teams_of_neighbours_and_may_swap():
    party = Party(None, NINE)
    assert "Team Blue is Di, Ed and Flo." in party.said
    for words in ("swap", "Ivy", "Ana"):
        party.say(words)
    teams = {seat.name: seat.colour for seat in party.view().seats}
    assert (teams["Ivy"], teams["Ana"], party.kind) == ("red", "green", "game")


def test_a_swap_cannot_carry_a_secret_to_another_team():
    party = Party(players=NINE).turn_of("Ana")
    party.seal(1)
    assert "turn is void" in party.menu("change players", "swap", "Ben", "Di")
    assert (party.kind, party.ask["who"]) == ("prediction", ["Ana", "Di", "Cy"])


def test_phones_may_go_on_joining_up_to_sixteen(party):
    for number in range(1, 17):
        assert party.view().can_join
        assert party.phone(f"P{number}", requests.Join(f"P{number}")).accepted
        assert ("so it's teams" in party.said) == (number == 9)
        assert sizes(party) == (even_teams(number) if number > 8 else [1] * number)
    assert not party.view().can_join
    assert not party.phone("Zed", requests.Join("Zed")).accepted


def test_a_team_gives_one_answer_in_fly_high():
    party = Party(FLY_HIGH, NINE).turn_of("Ana")
    party.press(1)
    judged = []
    for verdict in (1, 2):
        judged.append(party.ask["about"])
        party.seal(verdict)
    assert (judged, party.ask["who"]) == (["Team Blue", "Team Green"], ["Gus", "Hal", "Ivy"])
    party.press(1)
    assert party.positions == {"Team Red": 0, "Team Blue": 1, "Team Green": 0}


def test_a_tally_of_twelve_takes_two_digits_from_a_keypad():
    party = Party(players=f"{NINE},Jo,Kit,Lou,Max,Ned,Oz,Pat", secrets="hands")
    party.turn_of("Ana", Ana=12).press("enter", "enter")
    party.now += 5
    assert "Only 12 of you" in party.press(1, 5, physical=True)
    assert "11 to 1" in party.press(1, 1, physical=True)
