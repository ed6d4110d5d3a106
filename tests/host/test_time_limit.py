import re
from collections import Counter

import pytest

from benchmarks.timing import play
from tests.support.hearings import sure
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


def take_a_turn(party, seconds):
    spend(party, seconds)
    return party.play_card(right=False)


def played_out(players, minutes, seconds_a_turn):
    """The party once its game is over, and all that was said from the second turn on."""
    names = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:players]
    party, said = limited(WYR, minutes, players=",".join(names)), []
    while party.kind != "again":
        said.append(take_a_turn(party, seconds_a_turn))
    return party, " ".join(said)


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


def test_a_guess_shortens_the_debates_to_fit_but_calls_no_last_round():
    party = limited(WYR, 10, players="Ana,Ben,Cy,Di,Ed,Flo")
    assert "Last round" not in party.said
    party.seal(1)
    assert party.ask["seconds"] == 60


@pytest.mark.parametrize(("players", "minutes"), [(6, 10), (8, 10), (8, 15)])
def test_a_table_that_proves_quick_gets_more_than_the_one_round_that_was_guessed(players, minutes):
    party, _ = played_out(players, minutes, 42)
    assert 42 * party.game.turn == pytest.approx(60 * minutes, rel=0.2)
    assert turns_had(party) == {party.game.turn / players}


def test_a_last_round_that_is_called_late_says_how_much_of_it_is_left():
    party, said = played_out(6, 10, 100)
    assert re.findall(r"Last round.*?!", said) == ["Last round, with 4 turns to go!"]
    assert (party.game.turn, "We'll" in said) == (6, False)


@pytest.mark.parametrize(
    ("players", "minutes", "warning"),
    [(4, 10, "run about"), (8, 10, "run about"), (8, 20, "run about"), (5, 10, "finish early")],
)
def test_it_says_once_that_no_fair_stop_comes_near_the_time(players, minutes, warning):
    _, said = played_out(players, minutes, 92)
    assert re.findall("We'll (run about|finish early)", said) == [warning]


def test_a_round_that_is_cut_short_by_leavers_brings_no_round_that_cannot_fit():
    party = limited(WYR, 10, players="Ana,Ben,Cy,Di,Ed,Flo")
    for _ in range(3):
        take_a_turn(party, 50)
    spend(party, 400)
    seating = party.play.seating
    for colour in seating.after(party.game.player)[:2]:
        party.evening.roster.step_away(seating.members(colour)[0])
    for _ in range(2):
        spend(party, 5)
    assert not party.game.last_round
    assert "that's time" in party.play_card(right=False)


class TestTakingALimitBack:
    @pytest.fixture
    def party(self):
        """In a debate, in a last round that the limit has brought on."""
        party = Party(None, "Ana,Ben,Cy")
        party.hear(sure("set-up", game=WYR, seconds=600))
        party.pick("start")
        while not party.game.last_round:
            take_a_turn(party, 100)
        party.seal(1)
        return party

    @staticmethod
    def limits(party):
        return party.play.table.schedule.limit, party.game.rules.timer, party.game.last_round

    @pytest.mark.parametrize(
        ("reply", "limits", "said"),
        [
            ("the game", (0, 180, False), "on the game, then. The last round is called off."),
            ("the debates", (600, None, True), "Debates will have no time limit."),
            ("okay narrator, timer off", (600, None, True), "Done."),
            ("both", (0, None, False), "Debates will have no time limit. No time limit on the"),
        ],
    )
    def test_with_two_limits_it_asks_which(self, party, reply, limits, said):
        assert party.hear(sure("timer-off")).startswith("No limit on what?")
        assert said in party.say(reply)
        assert (self.limits(party), party.kind) == (limits, "debate")

    def test_one_that_has_just_been_set_is_meant(self, party):
        party.say("okay narrator, we've got five minutes")
        assert party.hear(sure("timer-off")).startswith("No time limit on the game")
        assert self.limits(party) == (0, 180, False)

    def test_the_timers_menu_is_only_about_debates_and_then_one_limit_is_left(self, party):
        party.say("okay narrator, we've got five minutes")
        party.menu("debate timer", "no time limit")
        assert self.limits(party)[:2] == (300, None)
        party.hear(sure("timer-off"))
        assert self.limits(party) == (0, None, False)

    def test_a_longer_one_calls_the_last_round_off(self, party):
        assert "called off" in party.say("okay narrator, we've got an hour")
        party.press("enter", 2)
        for _ in range(6):
            take_a_turn(party, 100)
        assert party.events("over") == []

    def test_a_debate_that_it_cut_short_gets_its_time_back(self, party):
        assert party.ask["seconds"] < 180
        spend(party, 10)
        party.menu("stop playing", "fit the time", "no time limit")
        assert party.ask["seconds"] == 170

    def test_it_is_not_brought_back_by_an_undo_or_the_next_game(self, party):
        party.menu("stop playing", "fit the time", "no time limit")
        party.press(".")
        assert (self.limits(party), party.evening.plan.minutes) == ((0, 180, False), None)

    def test_a_last_round_that_a_win_brought_on_stands(self, party):
        party.game.finishers = (party.game.player,)
        assert "still the last round" in party.menu("stop playing", "fit the time", "no time limit")
        assert party.game.last_round


@pytest.mark.parametrize(("game", "replies"), [(WYR, ["the game"]), (FLY_HIGH, [])])
def test_a_limit_that_is_lifted_in_the_lobby_is_no_longer_quoted(game, replies):
    party = Party(None, "Ana,Ben,Cy", steps=None)
    party.hear(sure("set-up", game=game, seconds=600))
    party.hear(sure("timer-off"))
    for reply in replies:
        party.say(reply)
    assert (party.kind, "10 minutes" in party.said) == ("setup", False)
    party.pick("start")
    assert party.play.table.schedule.limit == 0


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


@pytest.mark.parametrize(
    ("game", "timer", "asked", "seconds", "minutes"),
    [
        (FLY_HIGH, 180, "more-time", 600, 30),
        (FLY_HIGH, 180, "more-time", 120, 22),
        (FLY_HIGH, 180, "less-time", 300, 15),
        (FLY_HIGH, 180, "less-time", 3000, 1),
        (WYR, None, "more-time", 600, 30),
        (WYR, None, "more-time", 120, 20),
        (WYR, 180, "more-time", 600, 20),
    ],
)
def test_more_time_or_less_is_for_the_game_when_its_limit_is_the_only_clock(
    game, timer, asked, seconds, minutes
):
    party = limited(game, 20, timer=timer)
    party.hear(sure(asked, seconds=seconds))
    assert party.play.table.schedule.left == minutes * 60
