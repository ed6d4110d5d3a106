import pytest

from tests.support.hearings import outcomes
from tests.support.party import interpreter
from voicehost.core.hearing import MISCOUNT, Choice, Moment

SIDES = (
    Choice("1", "the first one", aliases=("coin", "coins")),
    Choice("2", "the second one", aliases=("empty", "empty hands")),
)
NAMES = [("Ben", "Blue"), ("Mary Ann", "Green"), ("Zoë", "Yellow"), ("nobody",), ("everyone",)]
PLAYERS = tuple(
    Choice(str(n), name, aliases=tuple(also)) for n, (name, *also) in enumerate(NAMES, 1)
)


def meaning(sentence, moment):
    heard = outcomes(interpreter().understand(sentence, moment, invited=True), moment)
    return heard[-1] if heard and "?" not in heard[-1] else None


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("2 coins", "2"),
        ("two", "2"),
        ("three empty", "2"),
        ("we have two coins and three empty hands", "2"),
        ("three empty, two coins", "2"),
        ("coins two, empty three", "2"),
        ("two to three", "2"),
        ("two for the first one and three for the second one", "2"),
        ("three coins, no wait, two coins", "2"),
        ("all coins", "5"),
        ("all five of us", "5"),
        ("all four", MISCOUNT),
        ("half and half", None),
        ("no coins", "6"),
        ("all empty", "6"),
        ("two coins and two empty", MISCOUNT),
        ("two each", MISCOUNT),
        ("six coins", MISCOUNT),
        ("two coins, three coins", MISCOUNT),
        ("a coin", None),
        ("I had the first one", None),
        ("not two", None),
        ("two or three", None),
        ("two coins and", None),
        ("one more time", "repeat"),
        ("okay narrator undo", "undo"),
    ],
)
def test_a_tally_of_five(sentence, meant):
    assert meaning(sentence, Moment("menu", SIDES, form="tally", voters=5)) == meant


def test_an_even_number_can_split_in_half():
    assert meaning("it's half and half", Moment("menu", SIDES, form="tally", voters=4)) == "2"


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("Ben", "+1"),
        ("Zoe and Ben", "+1+3"),
        ("just Mary Ann", "+2"),
        ("blue, green and yellow", "+1+2+3"),
        ("one and three", "+1+3"),
        ("Ben and Zoë flew high", "+1+3"),
        ("everyone except Ben", "+2+3"),
        ("nobody but Ben", "+1"),
        ("nobody", "4"),
        ("everyone", "5"),
        ("Ben didn't fly high", None),
        ("not Ben", None),
        ("Ben or Zoë", None),
        ("Ben and Gerald", None),
        ("Ben and um", None),
        ("Ben and nobody", None),
        ("no Ben", None),
        ("repeat", "repeat"),
    ],
)
def test_a_list_of_names(sentence, meant):
    assert (
        meaning(sentence, Moment("menu", PLAYERS, form="several", echoes=("flew high",))) == meant
    )


@pytest.mark.parametrize(
    ("sentence", "meant"), [("no", "wrong"), ("no, one coin", "1"), ("no coins", "6")]
)
def test_no_after_a_read_back(sentence, meant):
    assert meaning(sentence, Moment("menu", SIDES, True, form="tally", voters=5)) == meant
