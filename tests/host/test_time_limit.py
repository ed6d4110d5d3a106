from collections import Counter

import pytest

from benchmarks.timing import play
from tests.support.party import FLY_HIGH, WYR, MemoryStore, Party
from voicehost.core.hearing import Command, Heard, Intent
from voicehost.games import FlyHigh, WouldYouRather
from voicehost.host.inputs import Tick


def spend(party, seconds):
    party.now += seconds
    party.handle(Tick())


def limited(game, minutes, **flags):
    party = Party(game, **flags)
    party.menu("stop playing", "fit the time", f"{minutes} minutes")
    return party


def turns_had(party):
    return set(Counter(turn["player"] for turn in party.events("turn")).values())


@pytest.mark.parametrize("game", [WouldYouRather, FlyHigh])
@pytest.mark.parametrize("pace", [0.4, 1.0])
def test_a_game_ends_within_a_fifth_after_a_last_round_with_equal_turns(game, pace):
    for seed in range(4):
        minutes, turns, lines = play(game, 3, 40, pace, seed, known=False)
        assert minutes == pytest.approx(40, rel=0.2)
        assert len(set(turns)) == 1
        assert {"last-round", "round-goes-on"} & set(lines)


@pytest.mark.parametrize("game", [WouldYouRather, FlyHigh])
@pytest.mark.parametrize("pace", [0.6, 1.4])
def test_so_does_one_whose_round_would_take_most_of_the_time_or_more(game, pace):
    minutes, turns, _ = play(game, 8, 20, pace, 1, known=False)
    assert minutes == pytest.approx(20, rel=0.2)
    assert len(set(turns)) == 1


def test_a_longer_board_leaves_the_last_result_on_the_screens_and_in_the_recap():
    party = limited(WYR, 90, steps=3)
    while party.events("board")[-1]["goal"] == 3:
        party.press(1, "enter", "enter", 2)
        party.wait(2)
    assert party.view().reveal
    assert "went back" not in party.say("okay narrator, recap")


class TestFlyHighStoppingInMidRound:
    @pytest.fixture
    def party(self):
        """Two of six have led, and the third is about to."""
        party = limited(FLY_HIGH, 10, players="Ana,Ben,Cy,Di,Ed,Flo")
        party.led = []
        for _ in range(2):
            party.led.append(party.player)
            spend(party, 250)
            party.play_round([1] * 5, 1)
        return party

    def test_only_those_who_led_answer_the_last_question_and_it_evens_the_scores(self, party):
        assert "Last round! It's only for {} and {}".format(*party.led) in party.said
        party.restart().press("enter")
        party.play_round([1, 1], 1)
        assert len(party.last("over")["winners"]) == 6

    def test_everyone_answers_if_those_who_led_have_gone(self, party):
        for name in party.led:
            party.menu("change players", "someone leaves", name, "yes")
        party.play_round([1, 2, 2], 1)
        assert len(party.last("over")["winners"]) == 1

    def test_everyone_answers_if_there_turns_out_to_be_time(self, party):
        party.menu("stop playing", "fit the time", "60 minutes")
        party.play_round([1] * 5, 1)
        assert (party.kind, party.events("over")) == ("question", [])


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
@pytest.mark.parametrize("with_model", [False, True])
def test_saying_the_time_in_mid_game_fits_that_game_to_it(game, with_model, interpreter):
    party = Party(game, reader=interpreter if with_model else None)
    table, kind = party.play.table, party.kind
    said = party.say("okay narrator, we've got twenty minutes")
    assert said.startswith("I'll wrap it up in about 20 minutes.")
    assert (party.play.table is table, party.kind, table.schedule.left) == (True, kind, 1200)


def test_where_there_is_no_debate_clock_talk_of_time_is_about_the_game():
    party = limited(FLY_HIGH, 20)
    spend(party, 300)
    assert party.say("okay narrator, how long is left") == "About 15 minutes of play left."
    assert party.say("okay narrator, timer off").startswith("No time limit")
    assert party.play.table.schedule.limit == 0
    party.hear(Heard({Intent(Command.SET_UP, seconds=240): 1.0}, addressed=True))
    assert party.play.table.schedule.limit == 240


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
@pytest.mark.parametrize("staying", [0, 1])
def test_a_limit_may_be_set_while_the_game_waits_for_players(game, staying):
    party = Party(game)
    for seat in party.play.seating.seats[staying:]:
        party.evening.roster.step_away(seat.id)
    party.handle(Tick())
    assert "about 20 minutes" in party.say("okay narrator, we've got twenty minutes")


def test_a_time_that_cannot_be_kept_is_not_promised():
    party = limited(WYR, 10, players="Ana,Ben,Cy,Di,Ed,Flo", timer=None)
    assert "will take about 15 minutes" in party.said
    assert "10 minutes" not in party.said.partition("untimed.")[2]


def test_a_limit_set_in_mid_game_survives_a_restart_and_whoever_is_in_front_wins():
    party = limited(FLY_HIGH, 10)
    began = party.now
    party.restart().press("enter")
    while party.kind != "again":
        spend(party, 100)
        party.play_round([1, 2], 1 + (party.player == "Ana"))
    assert party.now - began == 600
    assert party.wording.uses["last-round"] == 1
    front = max(party.positions.values())
    assert party.last("over")["winners"] == [n for n, at in party.positions.items() if at == front]


def test_a_win_on_the_board_waits_for_the_others_turns():
    party = Party(WYR, steps=1)
    first = party.player
    for _ in range(3):
        party.play_card(right=party.player == first)
    party.menu("stop playing", "fit the time", "30 minutes")
    party.press("enter")
    assert "We'll finish the round" in party.seal(1, 2)
    for _ in range(2):
        party.play_card(right=True)
    assert (party.last("over")["winners"], turns_had(party)) == ([first], {2})


def test_the_last_round_shortens_the_debates_to_fit():
    party = limited(WYR, 10, players="Ana,Ben,Cy,Di,Ed,Flo")
    assert "Last round" in party.said
    party.seal(1)
    assert party.ask["seconds"] == 60


def test_a_quick_table_with_time_in_hand_keeps_its_whole_debates():
    party = limited(WYR, 20)
    for _ in range(4):
        spend(party, 40)
        party.play_card(right=False)
    party.seal(1)
    assert party.ask["seconds"] == 180


def test_the_board_and_the_quoted_minutes_come_from_the_tables_own_pace():
    def next_evening(seconds_a_turn):
        store = MemoryStore()
        party = Party(FLY_HIGH, store=store, steps=3)
        while party.kind != "again":
            spend(party, seconds_a_turn)
            party.play_round([1, 2], 1)
        party = Party(None, "Ana,Ben,Cy", store=store, steps=None)
        quoted = party.pick("Fly High")
        party.pick("more choices", "change the length", "fit the time", "20 minutes")
        party.pick("start")
        return quoted, party.last("board")["goal"]

    (quick, long_board), (slow, short_board) = next_evening(40), next_evening(160)
    assert ("About 10 minutes" in quick, "About 40 minutes" in slow) == (True, True)
    assert (long_board, short_board) == (22, 6)
