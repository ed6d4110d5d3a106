"""However a list was saved, it gives the cards of a clean file."""

import datetime
import json
from pathlib import Path

import pytest

from voicehost.decks.importing import read_deck

SAMPLES = Path(__file__).parent / "samples"

A, B = "sneeze glitter", "sweat gravy"
C, D = "bathe in cold soup or custard every morning", "sleep in a wet sock"
E, F = "eat crème brûlée with a hair in it", "lick a stranger’s bicycle seat"
PAIRS = [(A, B), (C, D), (E, F)]
WYR = "Would you rather"
ONE, TWO, THREE = SENTENCES = [f"{WYR} {A} or {B}?", f"{WYR} {C}, or {D}?", f"{WYR} {E} or {F}?"]
CLEAN = "\n".join(SENTENCES) + "\n"


def each(form):
    return "".join(
        form.format(a=a, b=b, s=sentence, n=n, wyr=WYR)
        for n, ((a, b), sentence) in enumerate(zip(PAIRS, SENTENCES, strict=True), 1)
    )


def options(deck):
    return [card.options for card in deck.cards]


def faults(deck):
    return {each.place.line: each.message for each in deck.problems if each.kind == "fault"}


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("[!.]*")), ids=lambda file: file.name)
def test_samples(file):
    assert options(read_deck(file, "en")) == PAIRS


def test_the_samples_faults_and_categories():
    assert "cut off" in faults(read_deck(SAMPLES / "bullets.md", "en"))[7]
    assert "duplicate of line 1" in faults(read_deck(SAMPLES / "one-column.csv", "en"))[4]
    cards = read_deck(SAMPLES / "two-columns.csv", "en").cards
    assert [card.category for card in cards] == ["appearance", "pain", "food"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, encoding, line_end):
    assert options(read("a.txt", CLEAN.replace("\n", line_end).encode(encoding))) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "option",
    [
        "win £100",
        "eat a jalapeño soufflé",
        "lose Zoë’s hat",
        "sit in a café",
        "say “no” – twice",
        "owe €5",
        "eat an œuf",
        "be an Élève",
    ],
)
def test_a_letter_or_two_is_enough_to_tell_the_encoding(read, encoding, option):
    deck = read("a.txt", f"{ONE}\n{WYR} {option} or {D}?\n".encode(encoding))
    assert options(deck) == [(A, B), (option, D)]


def test_windows_french():
    deck = read_deck(SAMPLES.with_name("misread") / "windows-french.txt", "en")
    assert options(deck) == [("be an Élève", "an Étudiant"), ("eat an œuf", "a bœuf")]


def test_the_only_accent_may_come_late_in_a_long_file(read):
    content = f"{ONE}\n{' ' * 300_000}\n{THREE}".encode("cp1252")
    assert options(read("a.txt", content)) == [(A, B), (E, F)]


@pytest.mark.parametrize("encoding", ["utf-8", "mac-roman"])
def test_a_line_in_another_encoding_is_named(read, encoding):
    content = f"{WYR} sit in a café or {D}?\n".encode(encoding)
    deck = read("a.txt", content + f"{WYR} win £5 or {B}?".encode("cp1252"))
    assert options(deck) == [("win £5", B)]
    assert "save the file as UTF-8" in faults(deck)[1]


FILES = {
    "capitals.txt": CLEAN.upper(),
    "coloured.json": json.dumps([f"\x1b[32m{sentence}\x1b[0m" for sentence in SENTENCES]),
    "versus.txt": f"{A} vs {B}\n{C} VS. {D}\n{E} versus {F}\n",
    "slashes.txt": each("{a} / {b}\n"),
    "pipes.txt": each("{a}? | {b}?\n\n"),
    "pipes-and-sentences.txt": f"{ONE}\n{C} | {D}\n{THREE}\n",
    "tabs.txt": each("{a}\t{b}\n"),
    "semicolons.txt": each("{a};{b}\n"),
    "word-numbering.txt": "Party\n" + each("{n}.\t{s}\n"),
    "word-bullets.txt": each("\t•\t{s}\n"),
    "bare-numbers.txt": f"1 {A} or {B}\n2 {C}, or {D}\n3 {E} or {F}\n",
    "counters.txt": f"Q1: {ONE}\nQuestion 2 - {TWO}\n#3 {THREE}\n",
    "lettered-questions.txt": f"a) {ONE}\nb) {TWO}\nc) {THREE}\n",
    "lettered-inline.txt": each("{n}. {wyr}: a) {a} b) {b}\n"),
    "lettered-with-or.txt": each("{wyr} (A) {a}, or (B) {b}?\n"),
    "lettered-lines.txt": each("{n}. {wyr}...\n   a) {a}\n   b) {b}\n\n"),
    "lettered-no-stem.txt": each("A. {a}\nB. {b}\n"),
    "named-options.txt": each("Option A: {a}\nOption B: {b}\n\n"),
    "or-alone.txt": each("{wyr} {a}\nOR\n{b}?\n\n"),
    "or-alone-under-stem.txt": each("{wyr}\n{a}\n- or -\n{b}\n\n"),
    "or-first.txt": each("{wyr} {a}\nor {b}?\n"),
    "wrapped.txt": CLEAN.replace("or custard", "or\ncustard").replace("in a", "in\na"),
    "stem-once.txt": f"{WYR}...\n...{A} or {B}?\n...{C}, or {D}?\n...{E} or {F}?\n",
    "one-paragraph.txt": " ".join(SENTENCES),
    "quoted.txt": each("“{s}”\n"),
    "shorthand.txt": f"WYR {A} or {B}\nwould u rather {C} OR {D}??\nWYR: {E}... or {F}!\n",
    "title-with-stem.txt": "Would You Rather Questions for Kids\n=====\n" + CLEAN,
    "title-with-or.txt": "This or That\n\n" + each("{a}, or {b}\n"),
    "remarks.txt": CLEAN.replace("Would", "Woud", 1) + "Print these or read them aloud.\n",
    "title-that-splits.txt": "Sink or Swim\n" + CLEAN,
    "json-named-as-text.txt": json.dumps(SENTENCES),
    "no-suffix": CLEAN,
    "emphasis.md": "---\ntitle: Ours\n---\n" + each("- [ ] **{wyr}** _{a}_ **OR** {b}?\n"),
    "headings.md": "# Ours\n<!-- or not\nsure -->\n" + each("### {n}. {s}\n\n---\n"),
    "quotes.md": each("> {n}\\. {s}\n>\n"),
    "nested.md": each("- {wyr}:\n  - {a}\n  - {b}\n"),
    "table.md": "# Ours\n\n| # | This | That |\n|--:|---|:-:|\n" + each("| {n} | {a} | {b} |\n"),
    "table-odd-headings.md": "Bad | Worse\n--- | ---\n" + each("{a} | {b}\n"),
    "table-of-sentences.md": "| Question |\n|---|\n" + each("| {s} |\n"),
    "bare-pairs.csv": each("{a},{b}\n"),
    "spaced.csv": "option_1, option_2\n" + each('"{a}", "{b}"\n'),
    "unquoted.csv": CLEAN,
    "unquoted-with-category.csv": "question,category\n" + each("{s},random\n"),
    "declared.csv": "sep=;\n" + each("{a};{b}\n"),
    "swapped.csv": "B,A\n" + each("{b},{a}\n"),
    "stem-as-heading.csv": f"{WYR}...,...or\n" + each("{a},{b}\n"),
    "stem-in-columns.csv": each("{wyr},{a},or,{b}\n"),
    "stem-beside-options.csv": "Question,Option 1,Option 2\n" + each("{wyr}?,{a},{b}\n"),
    "numbered-with-author.csv": each("{n},{a},{b},Ana\n"),
    "sentence-with-author.csv": each('"{a}, or {b}",Ana\n'),
    "header-twice.csv": f"A,B\n{A},{B}\nA,B\n{C},{D}\n{E},{F}\n",
    "stray-quote.csv": f'{ONE}\n"{WYR} {C}, or {D}?\n{THREE}\n',
    "broken-cell.csv": f'{A},{B}\n"bathe in cold soup\nor custard every morning",{D}\n{E},{F}\n',
    "form.csv": '"Timestamp","Who are you?","Give us your best dilemma!"\n'
    + each('"2024/03/0{n} 8:15:02 PM GMT+1","Ana","{s}"\n'),
    "form-of-pairs.csv": "Timestamp,Email Address,Type something awful,Now something worse\n"
    + each("3/{n}/2024 20:15:02,ana@example.org,{a},{b}\n"),
    "titled.csv": "Our list,March 2024\n\nFirst,Second\n" + each("{a},{b}\n"),
    "titled-with-no-header.csv": "Our list\n" + each("{a},{b}\n"),
    "titles.csv": "ID,Title,Votes\n" + each('{n},"{s}",7\n'),
    "titles.json": json.dumps([{"title": sentence, "votes": 7} for sentence in SENTENCES]),
    "described.json": json.dumps({"text": "For parties", "data": [{"q": s} for s in SENTENCES]}),
    "pairs.tsv": "Choice 1\tChoice 2\tVotes\n" + each("{a}\t{b}\t{n}\n"),
    "lists.json": json.dumps(PAIRS),
    "lists-with-header.json": json.dumps({"values": [["Option A", "Option B"], *PAIRS]}),
    "keys.json": json.dumps(dict.fromkeys(SENTENCES, 0)),
    "keys-with-objects.json": json.dumps({each: {"votes": [1, 2]} for each in SENTENCES}),
    "keys-and-values.json": json.dumps(dict(PAIRS)),
    "numbered-keys.json": json.dumps(dict(enumerate(SENTENCES))),
    "named-keys.json": json.dumps(dict(zip(("x1", "x2", "x3"), PAIRS, strict=True))),
    "nested-options.json": json.dumps(
        {a: {"optionOne": {"text": a, "votes": []}, "optionTwo": {"text": b}} for a, b in PAIRS}
    ),
    "choices.json": json.dumps({"deck": "Ours", "data": [{"choices": pair} for pair in PAIRS]}),
    "odd-keys.json": json.dumps([{"foo": a, "bar": b} for a, b in PAIRS]),
    "columns.json": json.dumps({"a": [A, C, E], "b": [B, D, F]}),
    "by-hand.json": "```json\n// ours\n[\n" + each(' "{s}",\n') + "]\n```\n",
    "lines.jsonl": each('{{"question": "{s}"}}\n'),
    "list.yaml": "# Ours\n" + each("- {s}\n"),
    "colons.yaml": each("- {wyr}: {a}, or {b}?\n"),
    "pairs.yml": "questions:\n" + each("  - - {a}\n    - {b}\n"),
    "documents.yaml": each("---\na: {a}\nb: {b}\n"),
    "block.yaml": "questions: |\n" + each("  {s}\n"),
    "anchors.yaml": "shared: &x {category: food}\ncards:\n" + each("- <<: *x\n  text: {s}\n"),
    "sparse.toml": each('[[questions]]\noptions = ["{a}", "{b}"]\n'),
    "strings.toml": "questions = [\n" + each('  "{s}",\n') + "]\n",
    "one-sheet.xlsx": {
        "Sheet": [["Ours"], [], [None, "Option A", "Option B"], *([None, *p] for p in PAIRS)]
    },
    "sheets.xlsx": {"One": [[1, ONE], [2, TWO]], "Empty": [], "Two": [["A", "B"], [E, F]]},
    "form.xlsx": {
        "Responses": [
            ["Timestamp", "Well?"],
            *([datetime.datetime(2024, 3, 1), s] for s in SENTENCES),
        ],
        "Scores": [["Name", "Score"], ["Ana", 3]],
    },
}


@pytest.mark.parametrize("name", FILES)
def test_files_as_people_keep_them(read, name):
    deck = read(name, FILES[name])
    assert options(deck) == PAIRS
    assert not faults(deck)


def test_ids_and_labels_do_not_depend_on_the_format(read):
    assert read("a.txt", CLEAN.upper()).cards == read("b.json", json.dumps(PAIRS)).cards


SORTED = {
    "headings.md": f"## Food\n{ONE}\n## Ours\n{TWO}\n# Adult questions\n## Pain\n{THREE}\n",
    "labels.txt": f"FOOD:\n{ONE}\n# Other\n{TWO}\nAdults only\nPain\n{THREE}\n",
    "tags.txt": f"[Food] {ONE}\n{TWO}\nPain: {THREE} (18+)\n",
    "columns.csv": f"Type,A,B,NSFW\nFOOD,{A},{B},no\n,{C},{D},\npain,{E},{F},TRUE\n",
    "sparse.csv": f"{A},{B},food\n{C},{D}\n{E},{F},pain,adult\n",
    "keys.yaml": f"food:\n- {ONE}\nother:\n- {TWO}\nadult:\n  pain:\n  - {THREE}\n",
    "sheets.xlsx": {"Food": [[ONE]], "More": [[TWO]], "Pain": [["Question", "Age"], [THREE, 18]]},
}


@pytest.mark.parametrize("name", SORTED)
def test_categories_and_ratings(read, name):
    cards = read(name, SORTED[name]).cards
    assert [card.options for card in cards] == PAIRS
    assert [(card.category, card.rating) for card in cards] == [
        ("food", "family"),
        (None, "family"),
        ("pain", "adult"),
    ]


def test_an_unknown_rating_or_an_adult_word_is_kept_from_children(read):
    content = f"a,b,rating\n{A},{B},spicey\nsend a sexy text,{D},\n{E},{F},\n"
    deck = read("a.csv", content)
    assert [card.rating for card in deck.cards] == ["adult", "adult", "family"]
    assert [problem.place.line for problem in deck.problems] == [2, 3]
    assert read("a.csv", content, rating="family").cards[1].rating == "family"


def test_yaml_keeps_what_was_typed(read):
    deck = read("a.yaml", "- [yes, no]\n- [1.50, 010]\n- be rich or be #1 at golf\n")
    assert options(deck) == [("yes", "no"), ("1.50", "010"), ("be rich", "be #1 at golf")]


def test_figures_are_not_taken_for_numbering(read):
    deck = read(
        "a.csv", f"100 ducks or 1 horse\n1.5 litres or -5 degrees\n{WYR} win $1,000 or {B}?\n"
    )
    assert options(deck) == [
        ("100 ducks", "1 horse"),
        ("1.5 litres", "-5 degrees"),
        ("win $1,000", B),
    ]


def test_a_workbooks_numbers_and_formulas(read):
    rows = [["Option A", "Option B"], [100, 2.5], [A, '=A2&" ducks"'], [C, "#REF!"], [E, F]]
    deck = read("a.xlsx", {"Sheet": rows})
    assert options(deck) == [("100", "2.5"), (E, F)]
    assert any("formula in B3" in problem.message for problem in deck.problems)
    assert "#REF! is a spreadsheet error" in faults(deck)[4]


LEFT_OUT = {
    f"{WYR} sing or dance or juggle?": "ambiguous",
    f"{WYR} sing, dance, or juggle?": "more than two",
    f"{WYR} live on a boat": "cut off",
    f"{WYR} live on a boat or in a": "cut off",
    f"{WYR} live on a boat or sleep in...": "cut off",
    f"{WYR} SWEAT GRAVY, or sneeze glitter!": "duplicate of line",
    f"{WYR} hop or hop?": "the same",
    f"{WYR} eat crÃ¨me or hop?": "garbled",
    f"You are on a raft. {WYR} swim or row?": "would not be read",
    "Who snores?": "open question",
}


@pytest.mark.parametrize("line", LEFT_OUT)
@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.txt", "\n{}\n{}\n{}\n"),
        ("a.csv", 'Question\n"{}"\n"{}"\n"{}"\n'),
        ("a.json", '[\n"{}",\n"{}",\n"{}"]'),
        ("a.yaml", '# Ours\n- "{}"\n- "{}"\n- "{}"\n'),
        ("a.toml", 'questions = [\n"{}",\n"{}",\n"{}"]'),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_read(read, name, form, line):
    deck = read(name, form.format(ONE, line, TWO))
    assert options(deck) == PAIRS[:2]
    assert list(faults(deck)) == [3]
    assert LEFT_OUT[line] in faults(deck)[3]


def test_a_cut_off_line_is_not_taken_for_the_option_of_the_one_above(read):
    deck = read("a.txt", f"{WYR}...\n{A} or {B}\nlive on a boat or\n")
    assert (options(deck), list(faults(deck))) == ([(A, B)], [3])


def test_short_options_are_not_taken_for_a_header(read):
    pairs = [("red", "blue"), ("time", "money"), ("left", "right")]
    assert options(read("a.csv", "\n".join(map(",".join, pairs)))) == pairs


@pytest.mark.parametrize(
    "header", ["Horror A,Horror B", "thing_1,thing_2", "First pick,Second pick"]
)
def test_an_unknown_header_is_known_by_its_numbering(read, header):
    assert options(read("a.csv", f"{header}\n" + each("{a},{b}\n"))) == PAIRS


def test_a_first_row_that_may_be_a_header_is_kept_with_a_note(read):
    deck = read("a.csv", "cats,dogs\n" + each("{a},{b}\n"))
    assert options(deck) == [("cats", "dogs"), *PAIRS]
    assert [(p.kind, p.place.line) for p in deck.problems if "header" in p.message] == [("note", 1)]


def test_numbered_options_among_their_like_are_not_a_header(read):
    pairs = [("vitamin A", "vitamin B"), ("tea", "coffee"), ("cats", "dogs")]
    deck = read("a.csv", "\n".join(map(",".join, pairs)))
    assert len(deck.cards) == 3
    assert not any("header" in each.message for each in deck.problems)


def test_rows_with_too_few_or_too_many_options_are_not_guessed_at(read):
    deck = read("a.csv", f"A,B\n{A},{B}\n{C},\neat hot, wet sand,{D}\n{E},{F}\n")
    assert options(deck) == [(A, B), (E, F)]
    assert list(faults(deck)) == [3, 4]
    assert not read("b.csv", "eat sand,eat soap,eat mud\nhop away,run away,fly away\n").cards


QUESTIONS = ["What is worse: rain, or snow?", "Name a smell you love.", "Who snores?", "Why café?"]
OPEN_FILES = {
    "a.txt": "Icebreakers\n" + "".join(f"{n}. {q}\n" for n, q in enumerate(QUESTIONS, 1)),
    "a.yaml": "".join(f"- {question}\n" for question in QUESTIONS),
    "a.csv": 'Question 1,Question 2,Question 3\n"{}",{},{}\n{}\n'.format(*QUESTIONS),
    "a.json": json.dumps([QUESTIONS[:2], QUESTIONS[2:]]),
    "b.json": json.dumps(dict.fromkeys(QUESTIONS, "")),
    "a.toml": "".join(
        f"[[cards]]\nquestions = {each}\n" for each in (QUESTIONS[:3], QUESTIONS[3:])
    ),
}


@pytest.mark.parametrize("name", OPEN_FILES)
def test_open_questions_are_for_fly_high_and_dealt_in_threes(read, name):
    deck = read(name, OPEN_FILES[name])
    assert deck.game == "fly-high"
    assert [list(card.questions) for card in deck.cards] == [QUESTIONS[:3], QUESTIONS[3:]]


def test_an_adult_question_has_a_card_to_itself(read):
    deck = read("a.txt", "Who snores?\nWhen were you last drunk?\nWho hums?\n")
    assert [(len(card.questions), card.rating) for card in deck.cards] == [
        (2, "family"),
        (1, "adult"),
    ]
