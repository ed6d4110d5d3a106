import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, Party


@pytest.fixture
def party(interpreter):
    party = Party(reader=interpreter)
    party.seal(1)
    return party


@pytest.mark.parametrize(
    ("words", "left", "every_time"),
    [
        ("two more minutes", 300, 180),
        ("give us another thirty seconds", 210, 180),
        ("give us a second", 240, 180),
        ("take a minute off", 120, 180),
        ("take ten minutes off the clock", 10, 180),
        ("cut the clock to a minute", 60, 60),
        ("set the timer to ninety seconds", 90, 90),
        ("make it two minutes instead of three minutes", 120, 120),
        ("change the timer from three minutes to a minute and a half", 90, 90),
        ("five minutes is too much, make it ninety seconds", 90, 90),
        ("a minute's not enough, make it four minutes", 240, 240),
        ("make it five minutes", 300, 300),
        ("turn the clock off", None, None),
        ("don't turn the clock off", 180, 180),
    ],
)
def test_a_length_of_time_is_honoured(party, words, left, every_time):
    party.say(f"okay narrator, {words}")
    assert party.kind == "debate"
    assert (party.ask["seconds"], party.game.rules.timer) == (left, every_time)


def test_a_debate_that_is_over_reopens_for_as_long_as_was_asked(party):
    party.press("enter")
    party.hear(sure("more-time", seconds=120))
    assert (party.kind, party.ask["seconds"]) == ("debate", 120)


def test_time_that_was_taken_off_can_be_undone_and_the_clock_put_back_on(party):
    party.hear(sure("less-time"))
    party.press(".")
    assert party.ask["seconds"] == 180
    party.hear(sure("timer-off"))
    party.hear(sure("timer-on"))
    assert party.ask["seconds"] == 180


def test_wait_stops_a_running_clock(party):
    party.hear(sure("wait"))
    party.wait(60)
    party.press("enter")
    assert party.ask["seconds"] == 180


def test_a_game_with_no_clock_says_so():
    assert Party(FLY_HIGH).hear(sure("timer-off")) == "Fly High has no clock."


def test_no_more_time_ends_the_debate(party):
    party.say("okay narrator, no more time")
    assert party.kind == "consensus"
