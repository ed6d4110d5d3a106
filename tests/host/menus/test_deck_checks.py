from pathlib import Path

import pytest

from tests.support.party import Party
from tests.support.process import run
from voicehost.decks.keeping import keep, plan_import
from voicehost.decks.library import Library


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path / "data")
    keep(plan_import(library, Path("quiz.txt"), content="Would you rather hop or crawl?"))
    return library


@pytest.mark.parametrize(
    ("answers", "dealt"),
    [
        (["all the family", "yes"], ["family"]),
        (["all the family", "no"], []),
        (["adults only"], ["adult"]),
    ],
)
def test_a_deck_is_vouched_for_from_the_menu(library, answers, dealt):
    party = Party(library=library)
    party.menu("cards", "our own questions", "check a deck", *answers)
    for cards in (party.play.dealer.dilemmas, library.cards()):
        assert [card.rating for card in cards if card.id.startswith("quiz/")] == dealt


def test_the_host_says_that_it_is_leaving_questions_out(library):
    played = run(lines=[])
    assert (played.stdout + played.stderr).count("nobody has checked") == 1
