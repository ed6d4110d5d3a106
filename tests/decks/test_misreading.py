"""A file gives the questions that it holds and no others, and names whatever it leaves."""

import json
from pathlib import Path

import pytest

from voicehost.decks.deck import RefusedFileError
from voicehost.decks.importing import read_deck
from voicehost.decks.keeping import keep, plan_import
from voicehost.decks.library import Library

MISREAD = Path(__file__).parent / "misread"
A, B, C, D = "herd goats", "keep bees", "live in a cave", "own a windmill"
PAIRS = [(A, B), (C, D)]
USER = {"nick": "someone", "city": "somewhere"}


def options(deck):
    return [card.options for card in deck.cards]


def questions(deck):
    return [text for card in deck.cards for text in card.questions]


def named(deck):
    return {each.place.line: each.message for each in deck.problems}


def test_labels_and_ratings():
    deck = read_deck(MISREAD / "labels-and-ratings.txt", "en")
    assert options(deck)[0] == ("own a tiny dragon", "be a tiny dragon")
    assert [card.labels for card in deck.cards[1:4]] == [
        ("no cats", "no chocolate"),
        ("eat jam but never eat honey", "eat honey but never eat jam"),
        ("no problems", "no enemies"),
    ]
    assert [n for n, card in enumerate(deck.cards, 1) if card.rating == "adult"] == [5, 6]
    assert len(deck.cards) == 7


@pytest.mark.parametrize(
    "form",
    [
        "A: {} OR B: {}",
        "A:{} or B:{}",
        "a) {} b) {}",
        "(A) {}, (B) {}",
        "[A] {} [B] {}",
        "A - {}, B - {}",
        "A = {} | B = {}",
        "1) {} or 2) {}",
        "7. A: {} / B: {}",
        "Option 1: {} Option 2: {}",
        "Option A - {} vs Option B - {}",
        "**A:** {} **OR** **B:** {}",
        "Would you rather A: {} or B: {}?",
        "Which would you choose? A. {} B. {}",
        "A: {} OR\nB: {}\n",
        "A: {}\nOR B: {}\n",
        "A - {}\nB - {}\n",
    ],
)
def test_letters_and_numbers_before_options_go(read, form):
    assert options(read("a.txt", "\n".join(form.format(*pair) for pair in PAIRS))) == PAIRS


@pytest.mark.parametrize(
    "pair",
    [("take plan A", "take plan B"), ("wake at 1:30", "2:30"), ("be number 1", "number 2 fan")],
)
def test_an_options_own_letters_and_numbers_stay(read, pair):
    assert options(read("a.txt", "1. Would you rather {} or {}?".format(*pair))) == [pair]


STRANGE = {
    "twin keys": [{"id": 1, "libA": a, "libB": b, "user": USER} for a, b in PAIRS],
    "in reverse": [{"libB": b, "libA": a} for a, b in PAIRS],
    "under ids": {f"k{a}": {"red": a, "blue": b, "user": USER} for a, b in PAIRS},
    "nested": [{"left": {"caption": a, "n": 1}, "right": {"caption": b}} for a, b in PAIRS],
    "by wording": {"ok": "yes", "rows": [{"p": a, "z": b, "who": USER} for a, b in PAIRS]},
    "uneven": [{"p": A, "z": B, "tags": ["fun", "farm"]}, {"p": C, "z": D, "seen": "last week"}],
    "sentences": [{"msg": f"Would you rather {a} or {b}?", "user": USER} for a, b in PAIRS],
    "beside settings": {"user": USER, "langs": ["en", "fr"], "questions": PAIRS},
}


@pytest.mark.parametrize("kind", STRANGE)
def test_options_are_found_under_unknown_keys(read, kind):
    assert options(read("a.json", json.dumps(STRANGE[kind]))) == PAIRS


@pytest.mark.parametrize(
    "data",
    [
        USER,
        [USER, USER],
        [{"user": USER}],
        {"home town": "Leeds", "nearest city": "York"},
        [{"city": "Paris", "country": "France"}, {"city": "Rome", "country": "Italy"}],
        {"city": "x", "scripts": {"test": "run tests", "build": "make all"}, "main": "index.js"},
    ],
)
def test_other_data_gives_no_cards_and_its_keys_are_named(read, data):
    deck = read("a.json", json.dumps(data))
    assert deck.cards == []
    assert any('city"' in problem.message for problem in deck.problems)


def test_unknown_keys():
    deck = read_deck(MISREAD / "unknown-keys.json", "en")
    assert options(deck) == [("live in a lighthouse", "live in a windmill"), (A, B)]


def test_with_prose():
    deck = read_deck(MISREAD / "with-prose.txt", "en")
    assert [text.split()[:2] for text in questions(deck)] == [["What", "is"], ["What", "would"]]
    assert list(named(deck)) == [1, 3, 8, 9]


OPEN = [
    "Who snores?",
    "Describe your worst haircut.",
    "Where would you hide? Explain why.",
    "Never have I ever licked a lamp.",
    "My worst habit is...",
    "What do you hum?",
]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("How Well Do You Know Me?", "The end"),
        ("How to play", "Thanks for reading."),
        ("Pick a card and read it aloud.", "Share this list with your friends!"),
        ("Looking for a laugh? Here are 50.", "Want more? Subscribe!"),
        ("When we were young, we played this a lot.", "A: Mostly Abba"),
        ("Why icebreakers work", "    - Give them a tune"),
        ("These work best after lunch. Give everyone a go.", "Say hello, then go round the room."),
        ("By Jane Doe", "Sample answers\nSay nothing\nIs that your real face"),
        ("Ours", "Answer: tell a lie\n" + "A bag of toffee\n" * 9),
    ],
)
def test_titles_prose_and_answers_are_named_and_make_no_cards(read, before, after):
    content = "\n".join([before, *OPEN, after]).strip()
    deck = read("a.txt", content)
    assert questions(deck) == OPEN
    assert len(named(deck)) == len(content.splitlines()) - len(OPEN)


def test_bare_topics_are_read_when_the_game_is_named_but_prose_is_not(read):
    topics = ["Your worst haircut", "The best meal you ever had", "A time you got lost"]
    content = "\n".join(["Topics", *topics, "It was a dark night."])
    assert questions(read("a.txt", content, game="fly-high")) == topics


def test_an_answer_on_the_questions_line_is_cut(read):
    assert questions(read("a.txt", "What do you hum? Mostly Abba.")) == ["What do you hum?"]


def test_prose_with_an_or_is_no_dilemma(read):
    lines = [
        "100 Would You Rather Questions for Kids or Adults",
        "Play these at home or in the car.",
        "cats or dogs",
        "tea or coffee.",
        "It is good for trips, alone or together.",
    ]
    assert options(read("a.txt", "\n".join(lines))) == [("cats", "dogs"), ("tea", "coffee")]


def test_a_story_holds_no_dilemmas(read):
    story = "It was a dark night. Nobody came or went.\nShe could stay or she could go.\n"
    assert read("a.txt", story).cards == []


def test_formulas():
    deck = read_deck(MISREAD / "formulas.csv", "en")
    assert options(deck) == [(A, B)]
    assert "formula" in named(deck)[3]
    assert "#REF! is a spreadsheet error" in named(deck)[4]


@pytest.mark.parametrize(
    ("cell", "kind"),
    [
        *((cell, "formula") for cell in ("=A2", "=$B$7", "=Sheet2!A1", "=UPPER(A2)", "@SUM(A1)")),
        *((cell, "error") for cell in ("#N/A", "#DIV/0!", "#NUM!", "#BEZUG!", "Err:502", "#####")),
    ],
)
def test_a_cell_that_holds_no_text_is_named_for_what_it_is(read, cell, kind):
    deck = read("a.csv", f'a,b,score\n{A},{B},{cell}\nhop,{cell},1\n"=""{C}""",{D},2\n')
    assert options(deck) == PAIRS
    assert [(line, f"spreadsheet {kind}" in text) for line, text in named(deck).items()] == [
        (3, True)
    ]


FOREIGN = [
    "Tu préfères X ou Y ?",
    "¿Prefieres volar o ser invisible?",
    "Was ist dein Lieblingsessen?",
    "Zou je liever vliegen of zwemmen?",
    "Olisitko mieluummin rikas vai kuuluisa?",
    "Ты бы предпочёл летать или плавать?",
    "你宁愿飞还是游泳？",
]


@pytest.mark.parametrize("line", FOREIGN)
def test_another_language_is_named_as_such(read, line):
    with pytest.raises(RefusedFileError, match="not seem to be in English"):
        read("a.txt", line)
    deck = read("b.txt", f"{A} or {B}\n{line}\n{C} or {D}\n")
    assert options(deck) == PAIRS
    assert "English" in named(deck)[2]


@pytest.mark.parametrize("line", ["Hund oder Katze?", "Mare o montagna?", "Chat ou chien ?"])
def test_a_foreign_or_is_enough_to_tell(read, line):
    with pytest.raises(RefusedFileError, match="not seem to be in English"):
        read("a.txt", line)


def test_foreign_dishes_and_names_are_english_enough(read):
    pairs = [
        ("gnocchi", "bruschetta"),
        ("crème de menthe", "pain au chocolat"),
        ("Beyoncé", "Björk"),
    ]
    assert options(read("a.csv", "\n".join(map(",".join, pairs)))) == pairs


def test_options_that_are_only_emoji_are_kept_and_named(write, tmp_path):
    library = Library(tmp_path / "data")
    keep(plan_import(library, write("a.txt", "Would you rather 🐈 or 🐕?\n🍕 or 🍔\n")))
    assert [(card.options, card.labels) for card in library.cards(["a"])] == [
        (("🐈", "🐕"), ("cat", "dog")),
        (("🍕", "🍔"), ("pizza", "hamburger")),
    ]


def test_a_list_in_capitals_keeps_its_initials(read):
    deck = read("a.txt", "WOULD YOU RATHER JOIN THE FBI OR BE A CAT ON TV?")
    assert options(deck) == [("join the FBI", "be a cat on TV")]


def test_labels():
    deck = read_deck(MISREAD / "labels.txt", "en")
    assert [" / ".join(card.labels) for card in deck.cards] == [
        "one hour late / one hour early",
        "pirate / robot",
        "start the morning with a cold bath / six raw eggs",
        "without radio / without fried food",
        "give up sugar / give up fried food",
        "saint ives / professor plum",
        "call nine nine nine / plus or minus twenty years",
    ]


def test_topics():
    assert options(read_deck(MISREAD / "topics.txt", "en")) == [
        ("Tea", "Coffee"),
        ("open curtains", "shut curtains"),
        ("boiled rice", "fried rice"),
        ("long socks", "short socks"),
        ("Bus", "Train"),
    ]


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("Pets: Cats or Dogs", ("Pets: Cats", "Pets: Dogs")),
        ("Pets - cats or dogs?", ("Pets: cats", "Pets: dogs")),
        ("Curtains: Open or Closed", ("open curtains", "closed curtains")),
        ("Hair: Dry or Wet", ("dry hair", "wet hair")),
        ("Socks? Long or short?", ("long socks", "short socks")),
        ("Would you rather eat eggs: raw or burnt?", ("eat eggs: raw", "eat eggs: burnt")),
        ("Would you rather see Alien: Covenant or Jaws?", ("see Alien: Covenant", "Jaws")),
        ("Alien: Covenant or Alien: Romulus", ("Alien: Covenant", "Alien: Romulus")),
    ],
)
def test_a_topic_belongs_to_both_options(read, line, pair):
    assert options(read("a.txt", line, game="would-you-rather")) == [pair]


@pytest.mark.parametrize("form", ["{}", "{}.", "- {}?", "Never have I ever {}"])
def test_a_list_of_deeds_is_no_list_of_dilemmas(read, form):
    deeds = json.loads((MISREAD / "not-dilemmas.json").read_text())["questions"]
    content = "\n".join(form.format(deed.rstrip(".")) for deed in deeds)
    with pytest.raises(RefusedFileError, match="only 2 of its 12 lines"):
        read("a.txt", content, game="would-you-rather")
    if "?" not in form:
        deck = read("a.txt", f"Would you rather {A} or {B}?\n{content}", game="would-you-rather")
        assert options(deck) == [(A, B)]


def test_not_dilemmas(read):
    with pytest.raises(RefusedFileError, match="not seem to be a list of dilemmas"):
        read_deck(MISREAD / "not-dilemmas.json", "en")
    lines = [f"Never have I ever {deed}" for deed in ("sung", "swum", "kept ducks or geese")]
    assert questions(read("a.txt", "\n".join(lines))) == lines


@pytest.mark.parametrize(
    "lines",
    [
        "Climbed a tree/Kept ducks, or geese/Broken an arm or a leg/Swum in a lake/"
        "Met a king or queen/Milked a cow",
        "Kept ducks or geese",
        "Saw a ghost or a UFO/Fell off a bike or a horse/Went to sea or to war",
        "Baked bread or cakes/Been to France or Spain/Milked cows or goats",
        "Never have I ever kept ducks or geese/Never have I ever cut hair or grass",
        "Eggs/Milk or cream/Bread/2 onions or shallots",
    ],
)
def test_other_lists_are_refused_however_short_or_full_of_ors(read, lines):
    with pytest.raises(RefusedFileError, match="not seem to be a list of dilemmas"):
        read("a.txt", lines.replace("/", "\n"), game="would-you-rather")


def test_confessions_are_open_questions_however_many_have_an_or(read):
    lines = [f"Never have I ever {deed}" for deed in ("sung", "swum or dived", "met a cat or dog")]
    assert questions(read("a.txt", "\n".join(lines))) == lines


@pytest.mark.parametrize(
    "line",
    [
        "Kept ducks or geese?",
        "Broken an arm or a leg?",
        "Missed a train or a bus?",
        "Went to sea or to war?",
        "Ever eaten snails or frogs?",
        "I've never ridden a horse or a camel?",
        "Never have I ever cut hair or grass",
        "Would you rather kept ducks or geese?",
    ],
)
def test_a_deed_among_dilemmas_is_left_out(read, line):
    deck = read("a.txt", f"{A} or {B}\n{line}\n{C} or {D}\n")
    assert options(deck) == PAIRS
    assert "past tense" in named(deck)[2]


@pytest.mark.parametrize(
    "line",
    [
        "Fried eggs or boiled eggs",
        "Mashed potato or chips",
        "Frozen yogurt or ice cream",
        "Loved or feared",
        "Left or right",
        "Made-up stories or true stories",
        "Would you rather I kept ducks or geese?",
        "Gone with the Wind or Casablanca",
        "Unlimited money or time",
        "Feed a lion or shed your skin",
        "Found a city or saw a log",
        "Would you rather be stuck in a lift or lost at sea?",
        "Would you rather have met a king or a queen?",
        "Our list\nTea or coffee",
        "Drinks:\nTea or coffee\nPets:",
    ],
)
def test_a_dilemma_may_look_like_a_deed(read, line):
    assert len(options(read("a.txt", line))) == 1


def test_a_deck_in_our_format_keeps_its_deeds(read):
    deck = 'format = 1\ngame = "would-you-rather"\n[[questions]]\noptions = ["kept ducks", "geese"]'
    assert options(read("a.toml", deck)) == [("kept ducks", "geese")]
