"""What people also say to each other moves the game only after the wake phrase."""

import pytest

from tests.understanding.test_set_phrases import CARD, MOMENTS, heard, options

CALL = MOMENTS["polar"]
CHORES = options(
    ("footprints", "leave muddy footprints wherever you go"),
    ("janitor", "let the kind old janitor scrub them out on his birthday"),
)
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
    ],
)
def test_a_word_that_only_touches_an_option_does_not_pick_it(interpreter, sentence, moment):
    assert {"1", "2"}.isdisjoint(heard(sentence, moment, host=interpreter))


@pytest.mark.parametrize(
    ("sentence", "moment", "meaning"),
    [
        ("undo", CARD, "undo"),
        ("skip it", CALL, "skip"),
        ("next card", CARD, "skip"),
        ("low for me", CALL, "2"),
        ("uh, two", CARD, "2"),
        ("we pick two", CARD, "2"),
        ("the insect one", BITES, "1"),
        ("go back", MOMENTS["correcting"], "undo"),
    ],
)
def test_the_games_own_words_need_no_wake_phrase(interpreter, sentence, moment, meaning):
    assert heard(sentence, moment, host=interpreter) == [meaning]
