"""One file for both games, and the deck that a table adds to as it plays."""

import pytest

from voicehost.decks import keeping
from voicehost.decks.checking import check
from voicehost.decks.library import Library
from voicehost.decks.own import OURS, OwnDeck
from voicehost.errors import HostError
from voicehost.games import deck_of

DILEMMAS = [
    "Would you rather herd cats, or count ants?",
    "Would you rather hiccup for a year, or sneeze for a month?",
    "Would you rather sleep in a canoe, or bathe in a bucket?",
]
OPEN = [
    "What would your goldfish say about you?",
    "Name the worst thing to find in a sandwich.",
    "Why were you banned from the library?",
]


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def by_game(deck):
    questions = deck.questions()
    return [
        sorted(q.text for q in questions if q.game == g) for g in ("would-you-rather", "fly-high")
    ]


@pytest.mark.parametrize(("dilemmas", "others"), [(3, 1), (3, 3), (1, 3)])
@pytest.mark.parametrize("name", ["list.txt", "list.md", "list.csv"])
def test_a_mixed_list_gives_each_question_to_its_game(library, name, dilemmas, others):
    lines = [OPEN[0], *DILEMMAS[:dilemmas], *OPEN[1:others]]
    content = "\n".join(f'"{each}"' if name.endswith("csv") else each for each in lines)
    deck = OwnDeck(library)
    change = deck.add(content, name, "family")
    assert (len(change.added), change.problems) == (dilemmas + others, [])
    assert by_game(deck) == [sorted(DILEMMAS[:dilemmas]), sorted(OPEN[:others])]
    assert {deck_of(card) for card in library.cards([OURS])} == {"would-you-rather", "fly-high"}
    assert check(library, OURS, None, None).problems == []


def test_titles_and_remarks_among_dilemmas_do_not_become_open_questions(library):
    lines = ["How do you play this game?", DILEMMAS[0], "Why?", "Choose wisely:", *DILEMMAS[1:]]
    deck = OwnDeck(library)
    deck.add("\n".join(lines), "list.txt", "family")
    assert by_game(deck) == [sorted(DILEMMAS), []]


def test_naming_a_game_still_takes_only_its_questions(library, tmp_path):
    content = "\n".join(DILEMMAS + OPEN[:1])
    planned = keeping.plan_import(
        library, tmp_path / "a.txt", game="would-you-rather", content=content
    )
    assert (planned.new, [each.place.line for each in planned.deck.problems]) == (3, [4])


def test_a_stored_deck_that_needs_mending_keeps_both_games(library):
    deck = OwnDeck(library)
    deck.add("\n".join(DILEMMAS + OPEN), "list.txt", "family")
    with library.file_of(OURS).open("a") as file:
        file.write('\n[[questions]]\noptions = ["lick a stamp", "eat an envelope"]\n')
    assert [len(each) for each in by_game(deck)] == [4, 3]


def test_questions_come_and_go_one_at_a_time_and_the_rest_stay(library):
    deck = OwnDeck(library)
    deck.add_one(("what would your goldfish say about you.",))
    deck.add_one(("herd cats", "count ants"))
    change = deck.add("\n".join(DILEMMAS + OPEN), "list.txt", "family")
    assert (len(change.added), change.known) == (4, 2)

    ids = {each.text: each.id for each in deck.questions()}
    assert deck.remove({ids[DILEMMAS[0]], ids[OPEN[1]], "no such id"}).removed == 2
    assert by_game(deck) == [sorted(DILEMMAS[1:]), sorted(OPEN[::2])]
    assert deck.remove(set(ids.values())).removed == 4
    assert library.names() == ["box"]


def test_a_word_for_one_list_covers_no_other_and_never_overrules_the_patterns(library):
    deck = OwnDeck(library)
    deck.add(DILEMMAS[0], "list.txt", "unknown")
    deck.add(DILEMMAS[1], "list.txt", "adult")
    deck.add(f"{DILEMMAS[2]}\nWould you rather be naked, or cold?", "list.txt", "family")
    dealt = [card for card in library.cards() if card.id.startswith(OURS)]
    assert {card.options[0]: card.rating for card in dealt} == {
        "hiccup for a year": "adult",
        "sleep in a canoe": "family",
        "be naked": "adult",
    }
    assert len(library.cards([OURS])) == 4


def test_a_damaged_deck_is_neither_added_to_nor_cut(library):
    deck = OwnDeck(library)
    (question,) = deck.add(DILEMMAS[0], "list.txt", "family").added
    file = library.file_of(OURS)
    file.write_text(damaged := file.read_text()[:-20])
    for change in (lambda: deck.add_one((OPEN[0],)), lambda: deck.remove({question.id})):
        with pytest.raises(HostError):
            change()
    assert file.read_text() == damaged
