import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from voicehost.core.cards import Dilemma, QuestionCard
from voicehost.decks.deck import questions_of
from voicehost.decks.keeping import keep, plan_import
from voicehost.decks.library import Library
from voicehost.errors import HostError, UsageError

STORED = Path(__file__).parent / "stored"
LINES = [
    f"Would you rather {pair}?\n" for pair in ("hop or crawl", "hum or yodel", "melt or freeze")
]


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")


def imported(library, file, **flags):
    planned = plan_import(library, file, **flags)
    keep(planned)
    return library.cards([planned.name])


def test_decks_stored_in_format_1_open_for_ever(library):
    """If this fails, mend the code: these files stand for those on people's disks."""
    shutil.copytree(STORED, library.folder)
    assert library.cards(["format-1-dilemmas", "format-1-questions"]) == [
        Dilemma(
            "format-1-dilemmas/3f1c9a7be2d0",
            ("sneeze glitter", "sweat gravy"),
            ("glitter", "gravy"),
            "appearance",
        ),
        Dilemma(
            "format-1-dilemmas/a41b07c55e19",
            ('owe £100 to a "friend"', "eat crème brûlée"),
            ("owe one hundred pounds to a friend", "eat crème brûlée"),
            None,
            "adult",
        ),
        QuestionCard(
            "format-1-questions/90d2e6f1b7aa",
            ("Who snores?", "Name a smell you love.", "What is in your pocket?"),
            vouched=False,
        ),
        QuestionCard("format-1-questions/5be80c3d4f62", ("When were you last drunk?",), "adult"),
    ]
    assert library.problems == []


def test_ids_made_from_the_words_never_change(library, write):
    """History and "never ask that again" are kept by id."""
    assert library.cards([str(write("Ours.txt", LINES[0]))])[0].id == "ours/0a66525b5525"


def test_a_stored_deck_can_be_imported_on_another_machine(library):
    elsewhere = Library(library.folder.parent.parent / "elsewhere")
    shutil.copytree(STORED, elsewhere.folder)
    for file in STORED.iterdir():
        assert imported(library, file) == elsewhere.cards([file.stem])


def test_launching_loads_no_parser_or_labeller(library, write):
    imported(library, write("ours.txt", "".join(LINES)), rating="family")
    program = (
        "import sys, pathlib; from voicehost.decks.library import Library;"
        "print(len(Library(pathlib.Path(sys.argv[1])).cards()), *sys.modules)"
    )
    command = [sys.executable, "-c", program, library.folder.parent]
    count, *modules = subprocess.check_output(command, text=True).split()
    assert int(count) >= 1620 + 3
    assert not {"yaml", "openpyxl", "hassil", "numpy", "num2words", "rapidfuzz"} & set(modules)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b'format = 1\n[[questions]]\noptions = ["hop", "cra', "line 3"),
        (
            b'format = 2\ngame = "would-you-rather"\nquestions = ["hop or crawl"]',
            "update voicehost",
        ),
        (b"", "no questions"),
        (bytes(range(256)) * 4, "not text"),
    ],
)
def test_a_bad_deck_is_named_and_left_alone(library, write, content, named):
    imported(library, write("good.txt", LINES[0]))
    bad = library.folder / "bad.toml"
    bad.write_bytes(content)
    assert len(library.cards(["bad", "good"])) == 1
    assert [named in problem and "bad.toml" in problem for problem in library.problems] == [True]
    with pytest.raises(HostError, match="--replace"):
        imported(library, write("bad.txt", LINES[0]))
    assert bad.read_bytes() == content


def test_a_deck_edited_by_hand_loses_only_its_bad_card(library, write):
    before = imported(library, write("ours.txt", "".join(LINES)))
    with (library.folder / "ours.toml").open("a") as file:
        file.write('[[questions]]\noptions = ["eat gravel"]\n')
        file.write('[[questions]]\noptions = ["eat gravel", "drink vinegar"]\n')
    *kept, added = library.cards(["ours"])
    assert (kept, added.labels) == (before, ("gravel", "vinegar"))
    assert ["line 20" in problem for problem in library.problems] == [True]


def test_names(library, write):
    imported(library, write("Game Night!.txt", LINES[0]))
    assert library.cards(["Game night", "game-night"]) == library.cards(["game-night"]) != []
    with pytest.raises(UsageError, match='nearest deck is "game-night"'):
        library.cards(["game-nite"])
    assert imported(library, write("box.txt", LINES[0]))[0].id.startswith("my-box/")
    assert imported(library, write("a.txt", LINES[0]), name="../../up")[0].id.startswith("up/")


def test_ids_survive_reordering_edits_and_importing_again(library, write):
    before = imported(library, write("ours.txt", "".join(LINES)))
    edited = write("ours.txt", LINES[2].upper() + "Would you rather sink or swim?\n" + LINES[0])
    assert library.cards([str(edited)])[0].id == before[2].id
    after = imported(library, edited)
    assert [after[0].id, after[2].id] == [before[2].id, before[0].id]


def test_a_new_open_question_leaves_the_other_cards_as_they_were(library, write):
    lines = [f"Who is number {number}?\n" for number in range(6)]
    before = imported(library, write("ours.txt", "".join(lines)))
    after = imported(library, write("ours.txt", "Why me?\n" + "".join(reversed(lines))))
    assert after[:2] == before
    assert after[2].questions == ("Why me?",)


def test_an_adult_deck_stays_adult_when_it_is_updated(library, write):
    imported(library, write("ours.txt", LINES[0]), rating="adult")
    cards = imported(library, write("ours.txt", "".join(LINES)))
    assert {card.rating for card in cards} == {"adult"}


def test_a_different_deck_is_overwritten_only_when_asked(library, write):
    before = imported(library, write("ours.txt", LINES[0]))
    other = write("ours.csv", LINES[1])
    with pytest.raises(HostError, match="different deck"):
        imported(library, other)
    assert library.cards(["ours"]) == before
    assert imported(library, other, replace=True)[0].options == ("hum", "yodel")


def test_the_source_is_never_the_target(library, write):
    imported(library, write("ours.txt", LINES[0]))
    with pytest.raises(HostError, match="itself"):
        imported(library, library.folder / "ours.toml", replace=True)


def test_a_failed_write_changes_nothing(library, write, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    before = imported(library, write("ours.txt", LINES[0]))
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(HostError, match="No space left"):
        imported(library, write("ours.txt", "".join(LINES)))
    assert library.cards(["ours"]) == before
    assert [file.name for file in library.folder.iterdir()] == ["ours.toml"]


def questions(cards):
    return sorted(texts for card in cards for texts in questions_of(card))


@pytest.mark.parametrize("part", [slice(1), slice(4), slice(1, None, 2), slice(3, None)])
@pytest.mark.parametrize("line", ["Would you rather eat {} figs or hum?\n", "Who has {} figs?\n"])
def test_importing_part_of_a_file_leaves_the_deck_as_it_was(library, write, line, part):
    lines = [line.format(number) for number in range(2, 10)]
    before = imported(library, write("ours.txt", "".join(lines)))
    half = write("ours.txt", "".join(lines[part]))
    after = imported(library, half)
    assert questions(after) == questions(before)
    assert {card.id for card in after} >= {card.id for card in before[:2]}
    assert len(questions(imported(library, half, replace=True))) == len(lines[part])


def test_a_card_rewritten_under_its_id_keeps_the_question_that_it_lost(library, write):
    card = 'format = 1\n[[cards]]\nid = "a"\nquestions = ["Who snores?", "{}"]\n'
    imported(library, write("ours.toml", card.format("Why?") + 'follow_ups = ["", "Go on."]'))
    rewritten, kept = imported(library, write("ours.toml", card.format("Who hums?")))
    assert (rewritten.id, rewritten.questions) == ("ours/a", ("Who snores?", "Who hums?"))
    assert (kept.questions, kept.follow_ups) == (("Why?",), ("Go on.",))


def test_a_stored_card_that_cannot_be_read_is_not_written_over(library, write):
    imported(library, source := write("ours.txt", "".join(LINES)))
    with (stored := library.folder / "ours.toml").open("a") as file:
        file.write('[[questions]]\noptions = ["eat gravel"]\n')
    with pytest.raises(HostError, match="eat gravel"):
        imported(library, source)
    assert "eat gravel" in stored.read_text()


def test_a_deck_that_changed_since_the_plan_is_not_written_over(library, write):
    planned = plan_import(library, write("ours.txt", LINES[0]))
    meanwhile = imported(library, write("ours.csv", LINES[1]))
    with pytest.raises(HostError, match="changed"):
        keep(planned)
    assert library.cards(["ours"]) == meanwhile


def test_text_that_is_in_no_file_can_be_added_to_a_deck(library, write):
    before = imported(library, write("ours.txt", LINES[0]))
    for line, content in enumerate((LINES[1] + "hop or\n", LINES[2].encode("utf-16")), 1):
        planned = plan_import(library, Path("ours.txt"), content=content, add=True)
        keep(planned)
        assert (planned.new, planned.left_over, len(planned.deck.problems)) == (1, line, 2 - line)
    assert library.cards(["ours"])[2:] == before


def test_labels_from_an_earlier_release_are_checked_and_a_persons_are_not(library, write):
    deck = 'format = 1\ngame = "would-you-rather"\n[[questions]]\nid = "{}"\n'
    deck += 'options = ["give up sugar", "fried food"]\nlabels = ["sugar", "fried food"]\n'
    library.folder.mkdir(parents=True)
    (library.folder / "old.toml").write_text(deck.format("sugar"))
    copied = imported(library, write("copied.toml", deck.format("0123456789ab")))
    for [card] in (library.cards(["old"]), copied):
        assert card.labels == ("give up sugar", "give up fried food")
    assert (library.folder / "old.toml").read_text() == deck.format("sugar")
    [mine] = imported(library, write("mine.toml", deck.format("sugar")))
    assert mine.labels == ("sugar", "fried food")
