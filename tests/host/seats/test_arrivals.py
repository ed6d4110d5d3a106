"""Whoever was welcomed is seated, once, and in a team that makes sense."""

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, Party
from voicehost.host.controls import requests
from voicehost.host.inputs import Connected

NINE = "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal,Ivy"


def names(party):
    return [seat.name for seat in party.view().seats]


def teams(party):
    return ["+".join(team.members) for team in party.view().teams]


def join(party, *people, after=None):
    for name in people:
        assert party.phone(name, requests.Join(name, after and party.seat(after).id)).accepted
    return party.said


def next_week(players="Ana,Ben,Cy", phones=()):
    """At "Same table?"."""
    party = Party(None, players)
    if not players:
        party.press(3)
    party.claim(*phones)
    return party.restart(resume=False)


@pytest.mark.parametrize("power_cut", [False, True])
def test_someone_who_joins_or_is_renamed_before_a_game_is_resumed_is_in_it(power_cut):
    party = Party().restart(resume=False)
    join(party, "Di")
    party.claim("Ben")
    party.phone("Ben", requests.Rename("Benji"))
    said = party.restart().said if power_cut else party.say("yes")
    assert "Welcome, Di. You're in from the next turn." in said
    assert names(party) == ["Ana", "Benji", "Cy", "Di"]
    assert party.view("Di").own.seat == party.seat("Di").id


def test_a_player_of_the_resumed_game_who_joined_afresh_gets_their_old_seat():
    party = Party().restart(resume=False)
    party.press(2, 2)
    join(party, "Ben")
    party.press(3)
    party.pick("unfinished games", "Would You Rather", "go on")
    assert names(party) == ["Ana", "Ben", "Cy"]
    assert party.view("Ben").own.seat == party.seat("Ben").id


def test_someone_who_does_not_fit_in_the_resumed_game_is_told():
    party = Party(players="Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal").restart(resume=False)
    join(party, "Zed")
    assert "Zed will have to sit it out" in party.say("yes")


def test_no_to_the_same_table_keeps_whoever_has_come_forward():
    party = next_week()
    party.claim("Ben")
    join(party, "Di")
    party.press(2, 3)
    assert names(party) == ["Ben", "Di", "Green"]


def test_typed_names_keep_someone_who_joined_by_phone():
    party = Party(None, "")
    join(party, "Zed", "Ben")
    party.say("Ana, Ben, Cy", typed=True)
    assert names(party) == ["Ana", "Ben", "Cy", "Zed"]
    assert party.view("Ben").own.seat == party.seat("Ben").id


def test_a_counted_seat_is_kept_for_its_player_until_it_has_played():
    party = Party(None, "")
    party.press(5)
    join(party, "Ana", "Ben", "Cy")
    party.press(1, 1)
    party.turn_of("Purple").seal(1)
    party.restart()
    join(party, "Di", "Ed")
    assert names(party) == ["Ana", "Ben", "Cy", "Di", "Purple", "Ed"]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(
    ("beside", "seated"), [("", "Ana Ben Cy Priya"), ("Ana", "Ana Priya Ben Cy")]
)
def test_a_counted_seat_goes_to_someone_who_is_announced_aloud(begun, beside, seated):
    party = Party(None, "")
    party.press(4)
    join(party, "Ana", "Ben", "Cy")
    party.press(*[1, 1] * begun)
    party.hear(sure("join", names=("Priya",), beside=beside))
    assert (names(party), party.seat("Priya").colour) == (seated.split(), "yellow")


def one_to_come(*, begun=True):
    party = Party(None, "")
    party.press(4)
    join(party, "Ana", "Ben", "Cy")
    party.press(*[1, 1] * begun)
    return party


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("beside", ["", "Ana"])
@pytest.mark.parametrize("away", [False, True])
def test_undo_straight_after_an_arrival_empties_the_counted_seat_again(begun, beside, away):
    party = one_to_come(begun=begun)
    party.seal(*[1] * begun)
    if away:
        party.hear(sure("away", names=("Yellow",)))
    before = party.kind, party.view().seats
    party.hear(sure("join", names=("Priya",), beside=beside))
    assert "Undone: Priya joining" in party.say("okay narrator, undo")
    assert (party.kind, party.view().seats) == before
    party.hear(sure("join", names=("Tom",)))
    assert names(party) == ["Ana", "Ben", "Cy", "Tom"]


def test_saying_that_she_has_left_is_no_undo_and_takes_the_seat_away():
    party = one_to_come()
    party.hear(sure("join", names=("Priya",)))
    party.hear(sure("leave", names=("Priya",)))
    assert names(party) == ["Ana", "Ben", "Cy"]


def test_her_neighbour_may_be_named_just_after_she_has_taken_a_counted_seat():
    party = one_to_come()
    party.hear(sure("join", names=("Priya",)))
    party.hear(sure("players", about="join", beside="Ana"))
    assert names(party) == ["Ana", "Priya", "Ben", "Cy"]


def test_undoing_a_move_passes_over_an_arrival_that_moved_a_counted_seat():
    party = one_to_come()
    party.seal(1)
    party.hear(sure("join", names=("Priya",), beside="Ana"))
    party.say("okay narrator, scores")
    assert "Undone: Ana's prediction" in party.say("okay narrator, undo")
    assert names(party) == ["Ana", "Priya", "Ben", "Cy"]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("way", ["join", "back", "phone"])
def test_a_counted_seat_that_was_marked_away_is_in_play_once_it_is_taken(begun, way):
    party = one_to_come(begun=begun)
    party.hear(sure("away", names=("Yellow",)))
    if way == "phone":
        join(party, "Priya")
    else:
        party.hear(sure(way, names=("Priya",)))
    assert (party.seat("Priya").colour, party.seat("Priya").status) == ("yellow", "here")


def test_a_table_that_goes_by_its_colours_keeps_them_when_others_are_announced():
    party = Party(None, "")
    party.press(3, 1, 1)
    party.hear(sure("join", names=("Priya", "Tom")))
    assert names(party) == ["Red", "Blue", "Green", "Priya", "Tom"]


def test_last_times_colours_are_taken_by_tonights_phones():
    party = next_week("")
    party.say("yes")
    join(party, "Ana", "Ben", "Cy")
    assert names(party) == ["Ana", "Ben", "Cy"]


def test_a_smaller_count_is_a_new_table():
    party = next_week("Ana,Ben,Cy,Di,Ed")
    party.press(1, ".", 3)
    assert names(party) == ["Red", "Blue", "Green"]


def test_between_games_teams_stay_even_and_neighbours():
    party = Party(None, NINE)
    assert "Team Blue is Jo and Cy" in join(party, "Jo", after="Ben")
    assert teams(party) == ["Ana+Ben", "Jo+Cy", "Di+Ed", "Flo+Gus", "Hal+Ivy"]
    party.phone("Jo", requests.Arrange(tuple(s.id for s in party.view().seats)[::-1]))
    assert teams(party) == ["Ivy+Hal", "Gus+Flo", "Ed+Di", "Cy+Jo", "Ben+Ana"]
    assert "changes the teams" in party.pick("change players", "someone leaves", "Ivy", "yes")
    assert "no more teams" in party.pick("change players", "someone leaves", "Hal", "yes")
    assert teams(party) == []


def test_teams_that_the_table_chose_are_left_alone():
    party = Party(None, "Ana+Ben,Cy+Di")
    assert "You're in Team Red" in join(party, "Ed", after="Ana")
    assert teams(party) == ["Ana+Ed+Ben", "Cy+Di"]


def test_a_latecomer_never_parts_a_team_and_teams_are_evened_after_the_game():
    party = Party(FLY_HIGH, f"{NINE},Jo,Kit,Lou,Max,Ned,Oz", steps=1)
    party.menu("change players", "add a player", "Team Red")
    assert teams(party)[:2] == ["Ana+Ben+Cy+Red 4", "Di+Ed+Flo"]
    assert "changes the teams" in party.menu("stop playing", "end this game", "yes")
    assert [team.count("+") for team in teams(party)] == [3] * 4
    party = Party(players="Ana+Ben+Cy+Di,Ed+Flo+Gus+Hal")
    join(party, "Zed", after="Ben")
    assert teams(party) == ["Ana+Ben+Cy+Di", "Zed", "Ed+Flo+Gus+Hal"]


def test_the_last_team_has_no_one_to_swap_with():
    party = Party(None, "Ana+Ben,Cy")
    party.menu("change players", "someone leaves", "Cy", "yes")
    assert "Ana and Ben are in the same team" in party.pick("swap", "Ana")


def test_the_list_of_games_follows_who_is_here():
    party = Party(None)
    party.claim("Cy")
    party.phone("Cy", requests.Presence(away=True))
    assert "Fly High needs 3" in party.said
    party.say("okay narrator, change players")
    assert "Fly High" in party.pick("someone is back")
    assert "needs" not in party.said


def test_a_seat_is_guarded_only_by_a_phone_that_has_been_seen_this_evening():
    party = Party()
    party.claim("Ana", "Ben")
    party.restart().handle(Connected("phone of Ben"))
    party.phone("new", requests.Claim(party.seat("Ana").id))
    assert (party.said, bool(party.view("new").own)) == ("Ana is on a phone.", True)
    party.phone("other", requests.Claim(party.seat("Ben").id))
    assert party.view("other").awaiting_consent


def test_undo_passes_over_an_arrival():
    party = Party().turn_of("Ana")
    party.play_card(right=False)
    join(party, "Di")
    assert party.press(".").startswith("Undone: the table's answer.")
    party.press(1)
    assert (party.positions["Ana"] > 0, party.positions["Di"]) == (True, 0)


def test_someone_who_leaves_and_comes_again_has_one_seat_whatever_is_undone():
    party = Party(players="Ana,Ben,Cy,Di").turn_of("Ana", Ben=5)
    party.menu("change players", "someone leaves", "Ben", "yes")
    join(party, "Zed", "Ben")
    party.press(".")
    assert (names(party), party.positions["Ben"]) == (["Ana", "Ben", "Cy", "Di", "Zed"], 5)


def test_a_recap_is_only_of_this_game():
    party = Party(FLY_HIGH, steps=1)
    party.play_round([1, 1], 1)
    party.pick("rematch")
    fresh = Party(FLY_HIGH).say("okay narrator, what just happened")
    assert party.say("okay narrator, what just happened") == fresh
