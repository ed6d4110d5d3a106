"""What people also say to each other moves the game only after the wake phrase."""

import pytest
from msgspec.structs import replace

from tests.understanding.test_set_phrases import CARD, MOMENTS, heard, menu, options

CALL = MOMENTS["polar"]
CHORES = options(
    ("footprints", "leave muddy footprints wherever you go"),
    ("janitor", "let the kind old janitor scrub them out on his birthday"),
)
NAMES = ("Ann", "Ben", "Dev")
TARGET = replace(menu(*NAMES), names=NAMES)
LIST = replace(menu(*NAMES, "nobody", "everyone"), form="several", names=NAMES)
TALLY = replace(CARD, kind="menu", form="tally", voters=3)
REVEAL = replace(CARD, revealing=True)
PETS = options(("talking", "own a dog that can talk"), ("shopping", "feed a cat that shops"))
TRIP = options(("passport", "lose your passport"), ("laundry", "find laundry everywhere"))
BITES = options(("fire ants", "have fire ants in your socks"), ("itching", "wear itching powder"))


@pytest.mark.parametrize(
    ("sentence", "moment", "meaning"),
    [
        ("go back", CARD, "undo"),
        ("take it back", CALL, "undo"),
        ("next", CARD, "skip"),
        ("it does", CALL, "1"),
        ("no, it won't", CALL, "2"),
        ("that's pretty low", CALL, "2"),
        ("I'm flying", CALL, "1"),
        ("the second one", CALL, "2"),
        ("it's two", CARD, "2"),
        ("two two two", CARD, "2"),
        ("out", CHORES, "2"),
        ("thanks, Ben", TARGET, "2"),
        ("shut the door behind you", CARD, "close-door"),
        ("we've got five minutes left", CALL, "time-limit"),
    ],
)
def test_everyday_words_are_sure_only_after_the_wake_phrase(interpreter, sentence, moment, meaning):
    assert heard(sentence, moment, host=interpreter) == [f"{meaning}?"]
    assert heard(f"okay narrator, {sentence}", moment, host=interpreter)[-1] == meaning


@pytest.mark.parametrize(
    ("sentence", "moment"),
    [
        ("Let me finish.", CHORES),
        ("Pick it out.", CHORES),
        ("Wasp!", BITES),
        ("Every last one.", CARD),
        ("Ben's winning.", TARGET),
        ("I hit him with the frying pan.", TARGET),
        ("This sock's got two holes.", TALLY),
        ("It's granite.", TALLY),
        ("A gull took the whole pasty, bag and all.", LIST),
        ("That's buckwheat.", REVEAL),
        ("I have one question", REVEAL),
        ("Ben has one", REVEAL),
        ("give us two", CARD),
        ("Pass the gravy.", CARD),
        ("I'll put some more gravy on.", CARD),
        ("Gravy's ready!", CARD),
        ("The dog is missing, so shut the gate.", PETS),
        ("Pass the passport.", TRIP),
        ("Dry the laundry.", TRIP),
        ("The laundry's here.", TRIP),
        ("First of all", TALLY),
        ("two teams of three", menu(*"12345678")),
        ("three, not counting me", menu(*"12345678")),
        ("hold on everyone", LIST),
        ("thanks everyone", TALLY),
        ("hang on, Ben", TARGET),
        ("wait one", REVEAL),
        ("there's a coin under the table", TALLY),
        ("I'll be back", MOMENTS["reward"]),
        ("right, two teas", TALLY),
        ("Burn it down.", MOMENTS["dip"]),
        ("Go to jail.", MOMENTS["reward"]),
    ],
)
def test_a_word_that_only_touches_an_answer_does_not_give_it(interpreter, sentence, moment):
    assert [each for each in heard(sentence, moment, host=interpreter) if each[-1].isdigit()] == []


@pytest.mark.parametrize(
    ("sentence", "moment", "meaning"),
    [
        ("undo", CARD, "undo"),
        ("skip it", CALL, "skip"),
        ("next card", CARD, "skip"),
        ("low for me", CALL, "2"),
        ("I flew high", CALL, "1"),
        ("two in the sock", TALLY, "2"),
        ("anna and dev", LIST, "+1+3"),
        ("yeah, go on", MOMENTS["suggested"], "2"),
        ("uh, two", CARD, "2"),
        ("we pick two", CARD, "2"),
        ("let's knock Ben back", TARGET, "2"),
        ("two of us had coins, I'm afraid", TALLY, "2"),
        ("the insect one", BITES, "1"),
        ("Cat! Cat! We want the cat one!", PETS, "2"),
        ("go on then, we'll say the dog", PETS, "1"),
        ("feed the cat", PETS, "2"),
        ("put the gravy down for us", CARD, "2"),
        ("go back", MOMENTS["correcting"], "undo"),
    ],
)
def test_the_games_own_words_need_no_wake_phrase(interpreter, sentence, moment, meaning):
    assert heard(sentence, moment, host=interpreter) == [meaning]


def test_with_no_model_they_are_confirmed_and_not_ignored():
    assert heard("that's high", CALL) == ["1?"]
