from datetime import date, timedelta

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, WYR, MemoryStore, Party, TapeRecorder
from voicehost.host.controls import requests

CLUB, FAMILY = "Margaret,Harold,Joan", "Margaret,Tom,Lily"
TUESDAY = date(2025, 3, 4)


@pytest.fixture
def store():
    return MemoryStore()


def evening(store, players=CLUB, winner=None, week=0, game=FLY_HIGH):
    day = TUESDAY + timedelta(weeks=week)
    party = Party(game, players, steps=1, store=store, today=lambda: day)
    party.greeting = party.said
    if winner:
        win(party, winner)
    return party


def win(party, winner):
    while party.kind != "again":
        party.press(1)
        while party.kind == "verdict":
            party.seal(1 if party.ask["about"] == winner else 2)
        party.press(1)


def stored(store):
    return b"".join(store.records.values()).decode()


def ask_to_forget(party, name):
    party.menu("stop playing", "forget one person", name)


def test_a_second_evening_greets_the_first_ones_people_and_a_newcomer(store):
    assert "again" not in evening(store, winner="Joan").greeting
    greeting = evening(store, f"{CLUB},Priya").greeting
    assert "Good to see you again, Margaret, Harold and Joan. And welcome, Priya." in greeting
    assert "Joan, you won last time." in greeting


@pytest.mark.parametrize(
    ("heard", "replies", "greeted"),
    [
        ("Catherine,Alan,Doreen", [], "Catherine, Alan and Doreen."),
        ("Catherine,Allen,Dorian", ["yes"], "Catherine, Allen and Doreen."),
        ("Catherine,Ellen,Dorian", ["yes", "yes"], "Catherine, Alan and Doreen."),
        ("Katherine,Alan,Dorian", ["no"], "Katherine and Alan. And welcome, Dorian."),
        ("Katherine,Alan,Priya", [], "Katherine and Alan. And welcome, Priya."),
    ],
)
def test_a_regular_is_found_by_a_name_heard_differently_if_they_agree(
    store, heard, replies, greeted
):
    evening(store, "Katherine,Alan,Doreen", winner="Alan")
    party = Party(None, heard, store=store, recorder=TapeRecorder())
    assert f"Good to see you again, {greeted}" in party.pick("Fly High", "start", *replies)


def test_wins_a_week_apart_are_told_by_their_day(store):
    for week in range(3):
        evening(store, winner="Margaret", week=week)
    assert "Margaret, you've won 3 Tuesdays running." in evening(store, week=3).greeting


def test_a_missed_week_makes_them_evenings_and_a_loss_ends_them(store):
    for week in (0, 2):
        evening(store, winner="Margaret", week=week)
    assert "won 2 evenings running" in evening(store, winner="Joan", week=3).greeting
    assert "Margaret, you" not in evening(store, week=4).greeting


def test_two_tables_each_have_their_own_margaret(store):
    evening(store, winner="Margaret")
    assert "again" not in evening(store, FAMILY, winner="Tom").greeting
    assert "Margaret, you won last time" in evening(store).greeting
    assert "Tom, you won last time" in evening(store, FAMILY).greeting


def test_at_most_two_such_things_are_said_in_an_evening(store):
    evening(store, winner="Joan")
    party = evening(store, week=1)
    for _ in range(5):
        win(party, "Joan")
        party.pick("rematch")
    assert sum(count for key, count in party.wording.uses.items() if "regular-" in key) == 2


def test_it_knows_how_well_one_reads_another(store):
    party = Party(WYR, "Ana,Ben", steps=99, store=store)
    for _ in range(12):
        party.play_card(right=party.player == "Ana")
    assert "Ana has read Ben rightly 6 times in 6" in evening(store, "Ana,Ben", game=WYR).greeting


def test_an_undone_win_is_no_win(store):
    evening(store, winner="Joan").press(".")
    assert "won" not in evening(store).greeting


def test_what_is_kept_does_not_depend_on_a_secret():
    def kept(votes):
        party = Party(players="Ana,Ben,Cy,Di").turn_of("Ana", Ana=12)
        party.press("enter")
        party.seal(*votes)
        return {name: raw for name, raw in party.store.records.items() if "circle" in name}

    assert kept([1, 1, 2]) == kept([2, 1, 1]) != {}


def test_forgetting_one_person_leaves_no_trace_and_loses_no_game(store):
    evening(store, winner="Joan")
    evening(store, winner="Harold")
    evening(store).press(1)
    party = evening(store)
    party.press(1)
    ask_to_forget(party, "Joan")
    assert "Forgotten. That seat is Green from now on." in party.say("yes")
    assert "Joan" not in stored(store)
    assert (party.kind, len(party.archive.games)) == ("verdict", 2)
    assert (
        "Good to see you again, Margaret and Harold. And welcome, Joan" in evening(store).greeting
    )


def test_a_namesake_at_another_table_stays_unless_someone_at_the_machine_says_so(store):
    evening(store, winner="Margaret")
    party = evening(store, FAMILY, winner="Tom")
    ask_to_forget(party, "Margaret")
    assert "also a Margaret who plays with Harold and Joan" in party.said
    party.say("yes")
    assert "a voice is not enough" in party.say("yes")
    party.say("no")
    ask_to_forget(party, "Margaret")
    party.say("no")
    party.say("yes")
    assert [each.people for each in party.evening.regulars.known] == [
        ("Tom", "Lily"),
        ("Margaret", "Harold", "Joan"),
    ]


def test_a_phone_alone_forgets_only_its_owner(store):
    party = evening(store)
    party.claim("Joan", "Harold")
    party.phone("Joan", requests.Order(party.ask["id"], "forget-me"))
    assert "Forget Joan for good?" in party.said
    party.tap("Harold", 1)
    assert "Joan" in stored(store)
    party.press(2)
    party.phone("Joan", requests.Order(party.ask["id"], "forget-me"))
    party.tap("Joan", 1)
    assert "Joan" not in stored(store)


def test_forgetting_a_table_leaves_the_others(store):
    evening(store, winner="Joan")
    evening(store, FAMILY, winner="Tom").menu("stop playing", "forget us", "yes")
    assert ("Tom" in stored(store), "Harold" in stored(store)) == (False, True)


def test_a_table_before_the_last_is_offered_by_its_names(store):
    evening(store, winner="Joan")
    evening(store, FAMILY, winner="Tom")
    party = Party(None, "", store=store)
    party.pick("no", "Margaret, Harold and Joan")
    assert [seat.name for seat in party.play.seating.seats] == CLUB.split(",")


@pytest.mark.parametrize("players", ["Ana,Ben,Cy,Quentin", "Ana,Quentin"])
def test_someone_who_has_left_is_forgotten_beyond_undo(store, players):
    party = Party(WYR, players, store=store)
    party.menu("change players", "someone leaves", "Quentin", "yes")
    ask_to_forget(party, "Quentin")
    assert "Forgotten" in party.say("yes")
    assert "Quentin" not in stored(store) + party.press(".") + stored(store)


@pytest.mark.parametrize("tonight", ["Ana,Ben,Cy", CLUB])
def test_someone_who_left_a_game_that_is_put_away_is_forgotten(store, interpreter, tonight):
    Party(WYR, "Ana,Ben,Cy,Quentin", store=store).say("okay narrator, Quentin has to go home")
    party = Party(WYR, tonight, store=store, reader=interpreter)
    assert "Quentin" in stored(store)
    asked = party.say("okay narrator, forget Quentin")
    if tonight == CLUB:
        assert "also a Quentin who plays with Ana, Ben and Cy" in asked
        party.say("yes")
        assert "a voice is not enough" in party.say("yes")
        party.press(1)
    else:
        party.say("yes")
    assert "Quentin" not in stored(store)


@pytest.mark.parametrize("regulars", [CLUB, f"{CLUB},Tom"])
def test_the_last_of_a_table_to_be_forgotten_is_no_namesake(store, regulars):
    evening(store, regulars, winner="Joan")
    evening(store).press(1)
    party = evening(store)
    for name in CLUB.split(","):
        ask_to_forget(party, name)
        assert f"Forget {name} for good?" in party.said
        party.say("yes")
        assert name not in stored(store)


@pytest.mark.parametrize("last", [("forget one person", "Joan"), ("forget us",)])
def test_nor_are_they_on_a_later_evening(store, last):
    party = evening(store, winner="Joan")
    for name in ("Margaret", "Harold"):
        party.menu("stop playing", "forget one person", name, "yes")
    assert "also a" not in party.restart(resume=False).menu("stop playing", *last, "yes")
    assert "Joan" not in stored(store)


@pytest.mark.parametrize("later", [False, True])
def test_a_forgotten_table_leaves_no_name_in_a_game_that_stays(store, later):
    evening(store, FAMILY)
    party = evening(store, f"{CLUB},Quentin")
    if later:
        party = evening(store)
    else:
        party.menu("stop playing", "save")
        party.hear(sure("leave", names=("Quentin",)))
    party.menu("stop playing", "forget us", "yes")
    tables = {
        tuple(s.name for s in each.seats) for each in party.restart().archive.seatings.values()
    }
    assert tables == {("", "", "", "Quentin"), ("Margaret", "Tom", "Lily")}
    assert "Harold" not in stored(store)


def test_a_tables_game_goes_with_it_however_a_name_was_spelt_that_evening(store):
    evening(store, "Catherine,Harold,Joan")
    evening(store, "Kathryn,Harold,Joan").menu("stop playing", "forget us", "yes")
    assert "Catherine" not in stored(store)
    assert not Party(None, "", store=store).archive.games


def test_a_namesake_keeps_her_name_in_her_own_tables_unfinished_game(store):
    evening(store, FAMILY)
    party = evening(store)
    ask_to_forget(party, "Margaret")
    party.pick("no", "yes")
    firsts = [each.seats[0].name for each in party.restart().archive.seatings.values()]
    assert sorted(firsts) == ["", "Margaret"]


@pytest.mark.parametrize("winner", [None, "Joan"])
def test_everyone_who_is_named_is_forgotten(store, winner):
    party = evening(store, winner=winner)
    asked = party.hear(sure("forget-me", names=("Harold", "Joan")))
    assert "Forget Harold and Joan for good?" in asked
    party.say("yes")
    assert [name in stored(store) for name in CLUB.split(",")] == [True, False, False]


def test_a_phone_does_not_forget_someone_else_along_with_its_owner(store):
    party = evening(store)
    party.claim("Joan")
    party.hear(sure("forget-me", names=("Harold", "Joan")))
    party.tap("Joan", 1)
    assert "two phones" in party.said
    assert "Harold" in stored(store)


def test_the_screens_are_sent_no_result_with_a_forgotten_name():
    party = Party(WYR, CLUB).turn_of("Joan")
    party.play_card(right=True)
    ask_to_forget(party, "Joan")
    party.say("yes")
    assert "Joan" not in repr(party.view())
