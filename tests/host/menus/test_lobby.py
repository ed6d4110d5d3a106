import pytest

from tests.support.party import FLY_HIGH, WYR, Party, TapeRecorder
from voicehost.host.controls import requests
from voicehost.host.output.cues import PowerOff, Say


@pytest.fixture
def party():
    return Party(None, "", steps=None)


def test_by_voice_with_colours_for_names(party):
    for words in ("four", "fly high", "start"):
        party.say(words)
    assert (party.kind, list(party.positions)) == ("question", ["Red", "Blue", "Green", "Yellow"])


def test_by_keys(party):
    party.press(3, 1, 1)
    assert party.kind == "prediction"


def test_names_can_be_typed_all_at_once_or_seat_by_seat(party):
    party.say("Zoë, Mary Ann, O'Neil", typed=True)
    party.press(1, 1)
    assert list(party.positions) == ["Zoë", "Mary Ann", "O'Neil"]
    party = Party(None, "")
    party.press(3)
    party.pick("give your own names")
    party.say("Ana", typed=True)
    assert "already" in party.say("ana", typed=True)
    party.press("enter")
    party.say("Cy", typed=True)
    party.press(1, 1)
    assert list(party.positions) == ["Ana", "Blue", "Cy"]


def test_phones_take_the_colour_seats(party):
    party.phone("Ana", requests.Join("Ana"))
    party.press(3)
    party.phone("Ben", requests.Join("Ben"))
    party.press(1, 1)
    assert list(party.positions) == ["Ana", "Ben", "Green"]


def test_a_game_given_by_flag_is_not_asked_for():
    party = Party(FLY_HIGH, "")
    party.press(3, 1)
    assert party.kind == "question"


def test_dot_goes_back_a_step(party):
    party.press(3, 1, ".", ".", 5, 1, 1)
    assert len(party.positions) == 5


@pytest.mark.parametrize(
    ("choices", "steps"),
    [(["quick"], 6), (["long"], 20), (["custom", "a big jump", "shorter", "go on"], 16)],
)
def test_lengths_are_offered_with_their_minutes(party, choices, steps):
    party.press(3, 1)
    assert "quick: 6 steps, about 25 minutes" in party.pick("change the length")
    party.pick(*choices, "start")
    assert party.last("board")["goal"] == steps


def test_variants_and_teams_can_be_set_by_keypad(party):
    party.press(4, 1)
    party.pick("variants", "out and back", "teams")
    party.press(2, 3, 2)
    party.pick("debate timer", "no time limit", "go on", "start")
    assert list(party.positions) == ["Team Red", "Team Blue"]
    assert len(party.view().seats) == 5
    assert (party.game.rules.variants, party.game.rules.timer) == (("out-and-back",), None)


def test_the_practice_ballot_says_what_it_got(party):
    party.press(3, 1)
    party.pick("practice ballot")
    assert party.ask["secret"]
    assert "That vote was: Two." in party.seal(2)


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
def test_each_game_is_explained_in_under_a_minute_at_a_slow_pace(game):
    assert 40 < len(Party(game).say("okay narrator explain the game").split()) < 120


@pytest.mark.parametrize("again", [["rematch"], ["another game", "Would You Rather", "start"]])
def test_a_rematch_or_another_game_keeps_the_seats(again):
    party = Party(FLY_HIGH, steps=1)
    party.claim("Ben")
    party.play_round([1, 1], 1)
    party.pick(*again)
    assert party.positions == {"Ana": 0, "Ben": 0, "Cy": 0}
    assert party.view("Ben").own.seat == party.seat("Ben").id


def test_the_next_evening_offers_the_same_table():
    party = Party(FLY_HIGH, steps=1)
    party.play_round([1, 1], 1)
    assert "Last time it was Ana, Ben and Cy" in party.restart(resume=False).said
    party.say("yes")
    party.press(1, 1)
    assert list(party.positions) == ["Ana", "Ben", "Cy"]


def test_a_recorded_name_is_spoken_for_its_seat_and_saved_with_it():
    tape = TapeRecorder()
    party = Party(None, "", recorder=tape)
    party.press(3)
    party.pick("give your own names")
    tape.room = b"\1\2"
    party.press("enter", "enter", "enter", 1, 1)
    party.restart().say("okay narrator scores")
    party.press("enter", 1, "enter", "enter", 1, "/")
    standings = [cue for cue in party.cues if isinstance(cue, Say) and "Red" in cue.text][-1]
    assert b"\1\2" in standings.spoken
    assert not tape.running


def test_between_games_it_idles_until_the_wake_phrase_or_a_key():
    party = Party(None, "", paced=True)
    for wake_up in (lambda: party.say("okay narrator"), lambda: party.press(5)):
        party.wait(200)
        assert (party.kind, party.say("five")) == ("idle", "")
        wake_up()
        party.wait(1)
        assert party.kind == "count"


def test_ending_a_game_needs_a_confirmation():
    party = Party()
    party.say("okay narrator end game")
    party.say("no")
    assert party.kind == "prediction"
    party.say("okay narrator end game")
    party.say("yes")
    assert (party.last("over")["winners"], party.archive.games) == ([], {})


def test_only_an_appliance_offers_to_shut_down_and_the_game_is_kept():
    assert "shut down" not in Party().menu("stop playing")
    party = Party(appliance=True)
    party.menu("stop playing", "shut down", "yes")
    assert PowerOff() in party.cues
    assert party.restart().kind == "paused"


def test_the_first_boot_tries_each_speaker_until_someone_hears_it():
    class Speakers:
        names = ["HDMI", "Headphones", "USB"]

        def try_next_speaker(self):
            self.names = [*self.names[1:], self.names[0]]

        def speaker_in_use(self):
            return self.names[0]

    party = Party(None, "", appliance=True, speakers=Speakers())
    assert party.wait(17).count("if you hear me") == 2
    party.press("enter")
    assert (party.kind, party.archive.memory.speaker) == ("count", "USB")
    assert party.restart(resume=False).kind == "count"


def test_a_rematch_of_a_resumed_game_has_its_rules():
    party = Party(FLY_HIGH, steps=1).restart()
    party.press("enter")
    party.play_round([1, 1], 1)
    party.pick("rematch")
    assert (party.kind, party.last("board")["goal"]) == ("question", 1)


def test_a_choice_can_be_said_in_other_words():
    party = Party(FLY_HIGH, steps=1)
    party.play_round([1, 1], 1)
    party.say("okay narrator, play again")
    assert party.kind == "question"


@pytest.mark.parametrize(("address", "hints"), [("10.0.0.2:80", 1), (None, 0)])
def test_a_table_with_no_screen_is_told_once_how_to_join_if_phones_can(address, hints):
    party = Party(None, "", address=lambda: address)
    assert party.press(3, 1, ".", 1).count("how do I join") == hints
