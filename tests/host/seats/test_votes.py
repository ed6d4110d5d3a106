"""Who may vote, and that no later change gives a vote away."""

import msgspec
import pytest

from tests.support.party import Party
from voicehost.errors import HostError
from voicehost.host.controls import requests
from voicehost.host.typed_options import options_problem

FOUR = "Ana,Ben,Cy,Di"


def voting(players=FOUR, **setup):
    """Ana, in the centre, has put her question."""
    party = Party(players=players, **setup).turn_of("Ana", Ana=12)
    party.say("Would you rather tea or coffee?", typed=True)
    return party


def on_a_quagmire(players):
    party = Party(players=players).turn_of("Ana", Ana=4)
    party.press(1, "enter")
    return party


def away(party, name):
    return party.menu("change players", "someone steps away", name)


def test_a_team_cannot_play_against_one():
    with pytest.raises(HostError, match="a team needs two people against it"):
        Party(players="Ana+Ben,Cy")


def test_a_team_that_is_left_with_one_opponent_waits_or_plays_on_as_two():
    party = on_a_quagmire("Ana+Ben,Cy+Di")
    party.claim("Ben")
    said = away(party, "Di")
    assert ("One voter can't split" in said, "play on" in said) == (True, False)
    party.phone("Ben", requests.Presence(away=True))
    party.pick("play on")
    assert party.ask["who"] == ["Cy", "Ana"]


def test_an_author_who_swaps_teams_gets_no_vote():
    party = voting("Ana+Ben,Cy+Di")
    assert "turn is void" in party.menu("change players", "swap", "Ana", "Cy")
    assert (party.kind, party.view().question) == ("invent", None)


def test_an_authors_vote_lapses_when_a_third_player_returns():
    party = on_a_quagmire("Ana,Ben,Cy")
    away(party, "Cy")
    party.pick("play on")
    party.press("+", 2, "enter")
    assert "no longer counts" in party.menu("change players", "someone is back")
    assert "Everyone chose the first" in party.seal(1, 1)


@pytest.mark.parametrize("saved_by_an_earlier_release", [False, True])
def test_a_vote_sealed_among_three_is_taken_again_between_two(saved_by_an_earlier_release):
    party = on_a_quagmire("Ana,Ben,Cy")
    party.seal(1)
    away(party, "Cy")
    if saved_by_an_earlier_release:
        game = msgspec.json.decode(party.store.records["game/1"])
        del game["table"]["now"]["company"]
        party.store.records["game/1"] = msgspec.json.encode(game)
        party.restart().press("enter")
    assert "take that vote again" in party.pick("play on")
    assert party.ask["who"] == ["Ben", "Ana"]
    assert "You both chose the second" in party.seal(2, 2)


def test_so_is_a_verdict_when_two_had_already_agreed_to_play_on():
    party = on_a_quagmire("Ana,Ben,Cy")
    away(party, "Cy")
    party.pick("play on")
    party.menu("change players", "someone is back")
    party.menu("objection", "mere preference")
    party.seal(1)
    assert "take that vote again" in away(party, "Cy")
    assert (party.kind, party.ask["who"]) == ("objection", ["Ben", "Ana"])


def test_a_sealed_vote_stands_if_the_table_waits_for_the_third():
    party = on_a_quagmire("Ana,Ben,Cy")
    party.seal(1)
    away(party, "Cy")
    party.pick("change players", "someone is back")
    assert party.ask["who"] == ["Cy"]


def test_between_two_people_a_third_persons_vote_lapses():
    party = on_a_quagmire("Ana,Ben,Cy")
    party.seal(2)
    away(party, "Ben")
    party.pick("play on")
    assert "You both chose the first" in party.seal(1, 1)


@pytest.mark.parametrize(("phone", "name"), [("Ben", "Ben"), ("Ben", "Bo"), ("another", "Bo")])
def test_someone_who_leaves_and_joins_again_has_one_vote(phone, name):
    party = voting("Ana,Ben,Cy")
    party.claim("Ben")
    party.tap("Ben", 1)
    party.menu("change players", "someone leaves", "Ben", "yes")
    party.phone(phone, requests.Join(name))
    own_vote = 2 if party.tap(phone, 2).accepted else 1
    assert "Everyone chose" in party.seal(own_vote)


def test_someone_left_out_of_a_ballot_votes_on_an_objection():
    party = voting()
    party.menu("change players", "carry on", "Ben")
    party.menu("objection", "mere preference")
    assert party.ask["who"] == ["Ben", "Cy", "Di"]
    party.menu("change players", "carry on", "Ben")
    party.seal(2, 2)
    assert (party.kind, party.ask["who"]) == ("ballot", ["Cy", "Di"])


@pytest.mark.parametrize("until", [True, False])
def test_an_earlier_releases_excused_voter_is_still_excused(until):
    party = voting()
    ben, ((name, saved),) = (
        party.seat("Ben").id,
        (each for each in party.store.records.items() if each[0].startswith("game/")),
    )
    game = msgspec.json.decode(saved)
    del game["table"]["now"]["sitting_out"]
    game["table"]["now"] |= {"excused": [ben], "excused_until": {ben: "ballot"} if until else {}}
    party.store.records[name] = msgspec.json.encode(game)
    party.restart().press("enter")
    assert party.ask["who"] == ["Cy", "Di"]


@pytest.mark.parametrize(
    "again",
    [("tea", "coffee"), ("Coffee!", "TEA"), ("have tea", "coffee"), ("drink tea", "drink coffee"),
     ("tea", "a coffee"), ("tea", "coffee please"), ("just a cup of coffee", "some teas")],
)  # fmt: skip
def test_a_convicted_question_cannot_be_put_again(again):
    party = voting()
    party.claim("Ana")
    draft = party.view().round
    party.menu("objection", "mere preference")
    party.seal(1, 1, 1)
    assert party.view().round != draft
    assert "thrown that" in party.phone("Ana", requests.Write(party.ask["id"], *again)).message
    assert "thrown that" in party.say("Would you rather {} or {}?".format(*again), typed=True)
    better = requests.Write(party.ask["id"], "tea with a slug in it", "coffee with a worm in it")
    assert party.phone("Ana", better).accepted


@pytest.mark.parametrize(
    ("convicted", "new"),
    [
        (("tea", "coffee"), ("sweat tea", "sweat coffee")),
        (("tea", "coffee"), ("never drink tea", "never drink coffee")),
        (("tea", "coffee"), ("tea", "toffee")),
        (("own a cat", "own a dog"), ("eat a cat", "eat a dog")),
        (("eat", "drink"), ("read", "play")),
        (("🍵", "☕"), ("🐈", "🐕")),
    ],
)
def test_a_word_that_changes_the_choice_makes_a_new_question(convicted, new):
    assert options_problem(new, [convicted], "en") is None


def test_a_change_to_hands_takes_a_part_sealed_vote_again():
    party = voting()
    party.seal(2)
    said = party.menu("keep secrets in our hands")
    assert ("take that vote again" in said, "still counts" in said) == (True, False)
    assert party.ask["who"] == ["Ben", "Cy", "Di"]
    party.say("ready")
    assert "All for the first" in party.say("three coins")


def test_a_vote_in_the_sock_counts_though_its_voter_has_stepped_away():
    party = voting(secrets="hands")
    party.say("ready")
    away(party, "Di")
    assert "2 to 1" in party.say("two coins")


def test_a_vote_cannot_be_taken_out_of_the_sock_so_a_leaver_means_voting_again():
    party = voting(secrets="hands")
    party.say("ready")
    assert "take it again" in party.menu("change players", "someone leaves", "Di", "yes")
    assert (party.kind, party.ask["who"]) == ("hide", ["Ben", "Cy"])
    assert party.view().question.options == ("tea", "coffee")


def test_undo_cannot_count_the_same_sealed_votes_with_one_more():
    party = voting()
    party.seal(1, 1)
    party.menu("objection")
    away(party, "Di")
    assert "Everyone chose" in party.pick("withdraw")
    assert "starts afresh" in party.press(".")


def test_a_vote_in_the_sock_carries_on_without_a_missing_voter():
    party = voting(secrets="hands")
    party.say("okay narrator, carry on without them")
    assert "Carrying on without Di" in party.pick("Di")
    party.say("okay narrator, ready")
    assert party.ask["who"] == ["Ben", "Cy"]
    assert "All for the first" in party.say("two coins")
