import re

import pytest
from msgspec.structs import replace

from tests.support.hearings import outcomes
from tests.support.party import interpreter
from voicehost.core.hearing import MISCOUNT, UNCLEAR, Choice, Moment
from voicehost.understanding.model.guess import Tag, Tagged
from voicehost.understanding.requests.hands import Hands
from voicehost.understanding.sentence import Sentence

SIDES = (
    Choice("1", "the first one", aliases=("coin", "coins")),
    Choice("2", "the second one", aliases=("empty", "empty hands")),
)
ROLLS = "flies high", "doesn't fly high"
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
        ("both coins", "2"),
        ("two had one", "2"),
        ("we had one", "1"),
        ("we each had one", "5"),
        ("nobody had one", "6"),
        ("three had none", "2"),
        ("one against", "4"),
        ("two without", "3"),
        ("four for one against", "4"),
        ("four to one against", "1"),
        ("four to one coins", "4"),
        ("four to one empty", "1"),
        ("four against one", None),
        ("all but one", None),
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
        ("um, two please", "+2"),
        ("number one and Zoë", "+1+3"),
        ("Zoë had one", None),
        ("just one", None),
        ("two flew high", None),
        ("there are two", None),
        ("Ben against Zoë", None),
        ("both of them", None),
        ("repeat", "repeat"),
    ],
)
def test_a_list_of_names(sentence, meant):
    assert (
        meaning(sentence, Moment("menu", PLAYERS, form="several", echoes=("flew high",))) == meant
    )


def test_both_is_everyone_only_of_two():
    assert meaning("both of them", Moment("menu", PLAYERS[1:], form="several")) == "5"


@pytest.mark.parametrize("sentence", ["all right", "that's all"])
def test_all_in_an_idiom_is_not_everyone(sentence):
    players = *PLAYERS[:-1], replace(PLAYERS[-1], aliases=("all",))
    assert meaning(sentence, Moment("menu", players, form="several")) in (None, "dismiss")


@pytest.mark.parametrize(
    ("sentence", "meant"), [("no", "wrong"), ("no, one coin", "1"), ("no coins", "6")]
)
def test_no_after_a_read_back(sentence, meant):
    assert meaning(sentence, Moment("menu", SIDES, True, form="tally", voters=5)) == meant


WINE_OR_CHEESE = tuple(
    replace(side, text=text)
    for side, text in zip(SIDES, ("give up red wine", "give up cheese"), strict=True)
)
VOTE = Moment("menu", WINE_OR_CHEESE, form="tally", voters=5)


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("three for cheese and two for red wine", "2"),
        ("four to one for the cheese", "1"),
        ("four to one for the first one", "4"),
        ("one and four for cheese", "1"),
        ("all cheese", "6"),
        ("it's a split, two pennies", "2"),
    ],
)
def test_a_tally_may_name_the_options(sentence, meant):
    assert meaning(sentence, VOTE) == meant


def picked_out(marked, moment):
    """As if the model had tagged the marked words."""
    tags, reader = {"@": Tag.NAME, ">": Tag.LANDMARK, "*": Tag.COUNTED}, interpreter()
    tagged = [Tagged(tags[it[1]], it.span(2)) for it in re.finditer(r"([@>*])(\w+)", marked)]
    return Hands(Sentence(reader, re.sub("[@>*]", " ", marked), moment)).counted(tagged)


@pytest.mark.parametrize(
    ("marked", "high", "low"),
    [
        ("it's only @Ben, I'm afraid", "+1", "+1"),
        ("@Ben and no one else", "+1", "+1"),
        ("I gave @Ben a coin", "+1", "+2+3"),
        ("@Ben and @Zoë didn't get one", "+2", "+1+3"),
        ("@Ben did, but Zoë didn't", "+1", "+2+3"),
        ("@Ben flew low", "+2+3", "+1"),
        ("*nobody had a coin", "4", "5"),
        ("*everyone but >Ben flew", "+2+3", "+1"),
        ("they all had coins, so *nobody", "4", "4"),
        ("@Ben flew and @Zoë didn't", "+1", "+2+3"),
        ("@Zoë had one", "+3", "+1+2"),
        ("@Zoë had none", "+1+2", "+3"),
        ("all *empty", "4", UNCLEAR),
        ("@Ben against @Zoë", UNCLEAR, UNCLEAR),
        ("*both the children", UNCLEAR, UNCLEAR),
    ],
)
def test_a_list_may_tell_of_the_other_roll(marked, high, low):
    asked = (Moment("menu", PLAYERS, form="several", echoes=(it,)) for it in ROLLS)
    assert [picked_out(marked, moment)[0] for moment in asked] == [high, low]


@pytest.mark.parametrize(
    ("marked", "meant"),
    [
        ("only @Ben had a coin", ("1", True)),
        ("*two of them wanted cheese", ("3", True)),
        ("there's *one against it", (UNCLEAR, False)),
        ("*none at all it's empty", ("6", False)),
        ("@Ben had a coin, so did Zoë", ("1", False)),
    ],
)
def test_a_count_is_sure_if_nothing_else_could_count(marked, meant):
    assert picked_out(marked, replace(VOTE, names=("Ben", "Zoë"))) == meant
