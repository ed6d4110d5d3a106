from pathlib import Path

import pytest

from tests.support.party import FLY_HIGH, Party
from voicehost.host.archive import check_records
from voicehost.host.controls import requests

ERASURES = {"forget us": 1, "erase everything": 0}  # and how many games each leaves


def saved_tables(party):
    _, games = check_records(party.store.records)
    return sorted(game.table.seating.seats[0].name for game in games.values())


def two_groups(**setup):
    """Di's group left a game unfinished and banned a card, and now Ana's is playing."""
    earlier = Party(FLY_HIGH, "Di,Ed,Flo")
    earlier.say("okay narrator never ask that again")
    return Party(store=earlier.store, **setup)


def tap(party, name, label):
    key = next(each["key"] for each in party.ask["options"] if each["label"] == label)
    assert party.tap(name, key).accepted


@pytest.mark.parametrize(("yes", "left"), [("yes", ["Di"]), (None, [])])
def test_only_a_key_loses_a_game_by_resuming_and_ending_it(yes, left):
    party = Party(FLY_HIGH, "Di,Ed,Flo").restart()
    party.say("okay narrator, end the game")
    assert "Game over" in (party.say(yes) if yes else party.press(1, physical=True))
    assert saved_tables(party) == left
    assert "Go on with it" not in party.restart().said
    if left:
        party.pick("yes", "more", "unfinished games", "Fly High", "go on")
        assert party.kind == "paused"


def test_forget_us_says_what_would_go_and_takes_only_this_tables():
    party = two_groups()
    party.claim("Ana")
    asked = party.menu("stop playing", "forget us")
    assert "Ana, Ben and Cy" in asked
    assert "one unfinished game. One game with other players stays." in asked
    assert "Forgotten" in party.pick("yes")
    assert saved_tables(party) == ["Di"]
    assert b"Ana" not in b"".join(party.store.records.values())
    assert (party.view("Ana").own, party.archive.memory.phones) == (None, {})
    assert len(party.restart().archive.banned) == 1


def test_a_tables_games_from_earlier_evenings_go_too():
    party = Party(store=Party(FLY_HIGH, "Di,Ed,Flo", store=Party().store).store)
    assert "2 unfinished games" in party.menu("stop playing", "forget us")
    party.pick("yes")
    assert saved_tables(party) == ["Di"]


def test_everything_goes_only_when_it_is_asked_for_by_name():
    party = two_groups()
    party.claim("Ana")
    party.say("okay narrator louder")
    assert "2 unfinished games" in party.menu("stop playing", "erase everything")
    party.pick("yes")
    assert list(party.store.records) == ["memory/"]
    memory, _ = check_records(party.store.records)
    assert (memory.seating.seats, memory.phones, memory.volume) == ([], {}, None)
    assert party.kind == "count"


@pytest.mark.parametrize("entry", ERASURES)
def test_a_voice_alone_erases_nothing_but_a_key_can_second_it(entry):
    party = two_groups()
    party.menu("stop playing", entry)
    for _ in range(3):
        assert "a voice is not enough" in party.say("yes")
    assert saved_tables(party) == ["Ana", "Di"]
    party.press(1)
    assert len(saved_tables(party)) == ERASURES[entry]


@pytest.mark.parametrize("entry", ERASURES)
def test_a_guest_with_a_voice_and_two_browsers_needs_someone_who_has_played(entry):
    party = two_groups()
    party.claim("Ben")
    for name in ("Gus", "Hal"):
        assert party.phone(name, requests.Join(name)).accepted
    party.menu("stop playing", entry)
    for name in ("Gus", "Gus", "Hal"):
        tap(party, name, "yes")
        party.say("yes")
    assert saved_tables(party) == ["Ana", "Di"]
    tap(party, "Ben", "yes")
    assert len(saved_tables(party)) == ERASURES[entry]


def test_one_players_phone_is_not_enough_and_silence_is_a_no():
    party = two_groups()
    party.claim("Ana")
    party.menu("stop playing", "forget us")
    tap(party, "Ana", "yes")
    tap(party, "Ana", "yes")
    assert "Nothing is erased" in party.wait(61)
    assert saved_tables(party) == ["Ana", "Di"]


def test_throwing_a_game_away_needs_the_same_consent():
    party = two_groups().restart(resume=False)
    party.pick("no", "yes", "unfinished games", "Fly High", "throw it away")
    party.say("yes")
    assert saved_tables(party) == ["Ana", "Di"]
    assert "Thrown away" in party.press(1)
    assert saved_tables(party) == ["Ana"]


@pytest.mark.parametrize("then", ["the plug", "no", "okay narrator resume"])
def test_with_nothing_to_press_pulling_the_plug_shows_who_is_at_the_machine(then):
    party = two_groups(appliance=True, has_keys=lambda: False)
    party.menu("stop playing", "forget us")
    assert "unplug me" in party.say("yes")
    if then != "the plug":
        party.say(then)
    assert ("Forget Ana, Ben and Cy" in party.restart().said) == (then == "the plug")
    party.say("yes")
    assert saved_tables(party) == (["Di"] if then == "the plug" else ["Ana", "Di"])
    assert "Forget" not in party.restart().said


def test_the_restart_does_not_put_another_groups_game_in_the_way_of_the_erasure():
    party = two_groups(appliance=True, has_keys=lambda: False)
    party.menu("stop playing", "end this game", "yes")
    party.menu("stop playing", "forget us")
    party.say("yes")
    assert "Forget Ana, Ben and Cy" in party.restart().said
    party.say("yes")
    assert saved_tables(party) == ["Di"]
    assert b"Ana" not in b"".join(party.store.records.values())


def test_files_that_could_not_be_read_are_said_to_remain():
    party = Party()
    party.store.set_aside = lambda: [Path("saves/saves-1.sqlite3")]
    assert "one damaged file is still in saves" in party.menu("stop playing", "forget us", "yes")
