from datetime import date
from pathlib import Path

import msgspec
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


def play_turns(party, count):
    for _ in range(count):
        party.play_card(right=False)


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
    play_turns(party, 2)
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
    play_turns(party, 2)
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


def with_two_browsers(party, *entry):
    party.menu("stop playing", *entry)
    tap(party, "Gus", "yes")
    tap(party, "Ben", "yes")


@pytest.mark.parametrize("entry", ERASURES)
@pytest.mark.parametrize("turns", [0, 1])
def test_a_seat_that_was_claimed_moments_ago_does_not_count(entry, turns):
    party = two_groups()
    play_turns(party, 2)
    party.phone("Gus", requests.Join("Gus"))
    party.claim("Ben")
    play_turns(party, turns)
    with_two_browsers(party, entry)
    assert "in play for a whole turn" in party.said
    assert saved_tables(party) == ["Ana", "Di"]


def test_turns_that_are_void_or_played_twice_prove_no_phone():
    party = two_groups(players="Ana,Ben,Cy,Di")
    party.phone("Gus", requests.Join("Gus"))
    party.claim("Ben")
    play_turns(party, 1)
    party.press(".", 2)
    for _ in range(2):
        party.menu("change players", "someone steps away", party.player)
        party.menu("change players", "someone is back")
    with_two_browsers(party, "erase everything")
    assert saved_tables(party) == ["Ana", "Di"]


def test_two_new_phones_erase_no_results_when_no_game_is_unfinished():
    party = Party(FLY_HIGH, steps=1)
    party.play_round([1, 1], 1)
    party.restart(resume=False).claim("Ben")
    party.phone("Gus", requests.Join("Gus"))
    with_two_browsers(party, "erase everything")
    assert party.evening.regulars.known


@pytest.mark.parametrize("taken_over", [False, True])
def test_a_phone_from_an_earlier_release_counts_but_not_one_that_takes_its_seat(taken_over):
    party = two_groups()
    party.claim("Ben")
    memory = msgspec.json.decode(party.store.records["memory/"])
    del memory["phones"]["phone of Ben"]["turns_to_prove"]
    party.store.records["memory/"] = msgspec.json.encode(memory)
    party.restart().phone("Gus", requests.Join("Gus"))
    party.menu("stop playing", "erase everything")
    tap(party, "Gus", "yes")
    if taken_over:
        party.phone("Gus 2", requests.Claim(party.seat("Ben").id))
    tap(party, "Gus 2" if taken_over else "Ben", "yes")
    assert len(saved_tables(party)) == 2 * taken_over


def is_forgotten_aloud(party, name):
    party.menu("stop playing", "forget one person", name)
    party.say("yes")
    return name.encode() not in b"".join(party.store.records.values())


@pytest.mark.parametrize(
    "replies", [[], ["yes"], ["no"], ["no", "yes"], ["no", "yes", "Fly High", "start"]]
)
def test_a_voice_forgets_no_one_of_a_table_that_has_not_played_this_evening(replies):
    party = Party().restart(resume=False)
    party.pick(*replies)
    assert not is_forgotten_aloud(party, "Ana")
    assert "a voice is not enough" in party.said
    assert "Forgotten" in party.press(1)


def test_a_voice_will_do_once_the_table_has_played_a_turn_and_only_on_that_day():
    day = [date(2025, 3, 4)]
    party = Party(today=lambda: day[0]).restart()
    party.press("enter")
    play_turns(party, 1)
    assert is_forgotten_aloud(party, "Ana")
    day[0] = date(2025, 3, 5)
    assert not is_forgotten_aloud(party, "Ben")


@pytest.mark.parametrize(("phone", "forgotten"), [("Ana", True), ("stranger", False)])
def test_before_any_play_only_the_phone_that_played_forgets_its_owner(phone, forgotten):
    party = Party()
    party.claim("Ana")
    play_turns(party, 2)
    party.restart(resume=False).phone(phone, requests.Claim(party.seat("Ana").id))
    party.phone(phone, requests.Order(party.ask["id"], "forget-me"))
    tap(party, phone, "yes")
    assert ("Forgotten" in party.said) == forgotten


def test_everything_can_be_asked_for_with_no_menu(interpreter):
    party = two_groups(reader=interpreter)
    assert "other groups' too" in party.say("okay narrator, erase everything")
    party.press(1)
    assert saved_tables(party) == []


@pytest.mark.parametrize(
    ("reply", "forgotten"),
    [
        ("yes", True),
        ("yes, later", False),
        ("yes, after this round", False),
        ("yes, but not Ana", False),
    ],
)
def test_forgetting_someone_takes_a_yes_with_no_reservation(interpreter, reply, forgotten):
    party = Party(reader=interpreter)
    play_turns(party, 1)
    party.say("okay narrator, forget Ana")
    assert party.kind == "confirm"
    said = party.say(reply)
    assert ("Forgotten" in said) == forgotten
    assert "Goodbye, Ana" not in said
