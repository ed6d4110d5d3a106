import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.core.hearing import Choice, Intent, Moment
from voicehost.decks.labels.labeller import derive_labels, labeller_for
from voicehost.understanding.interpreter import Interpreter

FIRST, SECOND = "the first one", "the second one"
LABELS = {
    ("sneeze glitter for a year", "sweat gravy for a month"): ("glitter", "gravy"),
    ("sleep in a wet sock", "lick a stranger’s bicycle seat"): (
        "wet sock",
        "stranger's bicycle seat",
    ),
    ("be rich", "famous"): ("be rich", "famous"),
    ("mocha", "iced mocha"): ("mocha", "iced mocha"),
    ("a cat", "a dog"): ("a cat", "a dog"),
    ("small latte", "LARGE LATTE"): ("small latte", "large latte"),
    ("have no eyebrows", "no eyelashes"): ("no eyebrows", "no eyelashes"),
    ("wear wet socks", "never wear socks again"): ("wet socks", "never wear socks"),
    ("be able to dance", "not be able to dance"): ("be able to dance", "not dance"),
    ("have no cats", "no chocolate"): ("no cats", "no chocolate"),
    ("have no hot water", "have no air conditioning"): ("no hot water", "no air conditioning"),
    ("give up milk", "cheese"): ("give up milk", "give up cheese"),
    ("never eat pizza again", "chocolate"): ("never eat pizza again", "never eat chocolate"),
    ("live without music", "television"): ("without music", "without television"),
    ("no cats", "a pet dragon"): ("no cats", "pet dragon"),
    ("have summer but not go outside", "it be winter"): (
        "summer but not go outside",
        "it be winter",
    ),
    ("eat nothing but beans", "eat anything but beans"): (
        "nothing but beans",
        "anything but beans",
    ),
    ("never lose your keys", "feel nothing"): ("never lose your keys", "feel nothing"),
    ("lose your sense of smell", "lose your sense of taste"): (
        "lose your sense of smell",
        "lose your sense of taste",
    ),
    ("have chocolate banned", "have cats not exist"): ("chocolate banned", "cats not exist"),
    ("be allergic to puppies", "cure a cold"): ("allergic to puppies", "cure a cold"),
    ("own a tiny dragon", "be a tiny dragon"): ("own a tiny dragon", "be a tiny dragon"),
    ("have 2M fans", "an 8K screen"): ("two million fans", "eight k screen"),
    ("eat 20 bees", "eat 90 bees"): ("twenty bees", "ninety bees"),
    ("owe £100", "eat custard"): ("owe one hundred pounds", "custard"),
    ("eat 2 bugs", "eat 1 bug"): ("two bugs", "one bug"),
    ("repeat a kindergarten", "pause a volcano"): ("repeat a kindergarten", "pause a volcano"),
    ("marry a zorblax in a canoe", "eat custard"): ("marry a zorblax", "custard"),
    ("eat a flower", "eat flour with mustard"): ("a flower", "eat flour with mustard"),
    ("🐈", "🐕"): ("cat", "dog"),
    ("?!", "..."): (FIRST, SECOND),
    ("always arrive one hour late", "one hour early"): ("one hour late", "one hour early"),
    ("dress up as a pirate", "a robot for Christmas"): ("pirate", "robot"),
    ("have to start the morning with a cold bath", "six raw eggs"): (
        "start the morning with a cold bath",
        "six raw eggs",
    ),
    ("go without radio", "fried food for the rest of your life"): (
        "without radio",
        "without fried food",
    ),
    ("give up sugar", "fried food"): ("give up sugar", "give up fried food"),
    ("give up fried food", "sugar"): ("give up fried food", "give up sugar"),
    ("be allergic to cats", "dogs"): ("allergic to cats", "allergic to dogs"),
    ("never live on a boat", "in a van"): ("never live on a boat", "never live in a van"),
    ("lose your sense of smell", "your hair"): ("lose your sense of smell", "lose your hair"),
    ("have cats", "dogs go extinct"): (FIRST, "dogs go extinct"),
    ("have tea banned", "coffee"): ("tea banned", SECOND),
    ("lose the ability to read", "speak French"): ("lose the ability to read", SECOND),
    ("be sugar", "gluten free"): (FIRST, "gluten free"),
    ("have a cat", "dog allergy"): (FIRST, "dog allergy"),
    ("eat chicken", "beef liver"): (FIRST, "beef liver"),
    ("eat worms", "dog food"): ("eat worms", "dog food"),
    ("open curtains", "closed curtains"): ("open curtains", "closed curtains"),
    ("dry hair", "wet hair"): ("dry hair", "wet hair"),
    ("hot chocolate", "coffee"): ("hot chocolate", "coffee"),
    ("give up sweets", "sing songs"): ("give up sweets", "sing songs"),
}


@pytest.mark.parametrize("options", LABELS, ids=" or ".join)
def test_labels_name_their_options(options):
    labels = derive_labels(*options)
    assert labels == LABELS[options]
    moment = Moment("options", tuple(map(Choice, "12", labels, options)))
    interpreter = Interpreter("en", "okay narrator")
    for key, label in zip("12", labels, strict=True):
        assert interpreter.read(f"we pick {label}", moment, addressed=False) == {Intent(key): 1}


@pytest.mark.parametrize(
    "dilemma",
    [
        # It may begin with a verb.
        "give up coffee or exercise daily",
        "give up coffee or vlog daily",
        "give up coffee or skateboard",
        "avoid people or text all day",
        "learn to swim or drown",
        # It may follow the first option's verb, or a later word.
        "be covered in bees or bald",
        "be covered in bees or in debt",
        "be allergic to cats or invisible",
        "be allergic to cats or a vampire",
        "be banned from the internet or homeless",
        "be rich in your dreams or poor for a day",
        "be famous in France or unknown everywhere",
        "be alone on an island or crowded for life",
        "be good at maths or beautiful",
        "be out of work or a clown",
        "get stung by a bee or a tattoo",
        "go without shoes or skydiving",
        "have a fear of heights or wings",
        "have no legs or huge ears",
        "dry hair or wet socks",
        # It may share a word that describes or counts.
        "have broken legs or arms",
        "have a fake passport or degree",
        "have three arms or legs",
        "be slightly deaf or blind",
        "never eat raw fish or eggs",
    ],
)
def test_a_second_option_that_can_be_read_two_ways_goes_by_its_number(dilemma):
    one, two = derive_labels(*dilemma.split(" or "))
    assert (one != FIRST, two) == (True, SECOND)


words = st.sampled_from(["a", "no", "not", "one", "2", "first", "second", "soup", "hop", ",", "é"])
options = st.lists(words, max_size=5).map(" ".join) | st.text("ab1 £'🐈涝", max_size=8)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(options, options)
def test_labels_are_never_empty_or_equal(first, second):
    one, two = derive_labels(first, second)
    assert "" != one != two != ""


DENIALS = [
    "have no {}",
    "not have {}",
    "don't eat {}",
    "never be able to eat {} again",
    "be unable to taste {}",
    "live in a world without {}",
    "give up {} forever",
    "give {} up",
    "lose all your {}",
    "stop eating {}",
    "eat everything except {}",
    "eat any food but {}",
    "have less {}",
    "hardly ever see {}",
    "be banned from buying {}",
    "have {} disappear",
    "have your {} taken away",
    "cut {} out of your diet",
    "swap {} for air",
    "boycott {}",
    "shun {}",
    "be sworn off {}",
    "be done with {}",
    "be weaned off {}",
    "have a phobia of {}",
    "have the {} in your town vanish",
    "see the {} in every shop perish",
    "turn your back on {}",
    "go cold turkey on {}",
]


HARMLESS = {
    *("chocolate", "gravy", "town", "shop", "to", "your", "the", "all"),
    *("eat", "eating", "have", "taste", "see", "buying"),
}


@pytest.mark.parametrize("denial", DENIALS)
def test_no_label_names_what_is_denied_without_saying_so(denial):
    """The labeller has no list of these, and is to be as safe with any other."""
    option = denial.format("chocolate")
    assert set(derive_labels(option, "eat custard")[0].split()) - HARMLESS
    for other in (denial.format("gravy"), "gravy"):
        for label in derive_labels(option, other):
            assert set(label.split()) - HARMLESS, label


@pytest.mark.parametrize(
    ("options", "stored", "played"),
    [
        (("give up sugar", "fried food"), ("give up sugar", "fried food"), None),
        (("always arrive one hour late", "one hour early"), ("arrive", "early"), None),
        (("have no cats", "no chocolate"), ("cats", "chocolate"), None),
        (("have 2M fans", "eat gravy"), ("two metres", "gravy"), None),
        (("sneeze glitter", "sweat gravy"), ("sneeze glitter", "gravy"), "as stored"),
        (("give up sugar", "fried food"), ("sweet tooth", "chip shop"), "as stored"),
    ],
)
def test_stored_labels_stay_if_they_keep_the_sense_or_are_a_persons(options, stored, played):
    expected = stored if played else derive_labels(*options)
    assert labeller_for("en").checked(stored, options) == expected
    assert (expected == stored) == bool(played)
