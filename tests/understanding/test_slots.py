import re

import pytest

from voicehost.core.hearing import Intent, Moment, Nameable
from voicehost.understanding.model.guess import Tag, Tagged
from voicehost.understanding.requests.slots import Slots

THINGS = (
    Nameable("game", "fly-high", ("Fly High", "Questions de Merde")),
    Nameable("length", "quick", ("quick", "short")),
    Nameable("variant", "out-and-back", ("out and back",)),
    Nameable("clock", "untimed", ("no clock",)),
    Nameable("deck", "club", ("club",)),
    Nameable("deck", "book-club", ("book club",)),
)
MOMENT = Moment("wake", nameable=THINGS)


@pytest.mark.parametrize(
    ("sentence", "seconds"),
    [
        ("two more minutes", 120),
        ("another minute", 60),
        ("90 seconds", 90),
        ("forty-five seconds off", 45),
        ("half an hour", 1800),
        ("three quarters of an hour", 2700),
        ("a minute and a half", 90),
        ("two and a half minutes", 150),
        ("one minute thirty seconds", 90),
        ("a couple of minutes", 120),
        ("four of us and twenty minutes", 1200),
        ("three minutes is ages, make it one", 60),
        ("the five of us", None),
    ],
)
def test_a_length_of_time(sentence, seconds):
    assert Slots("en").fill("timer", sentence, (), MOMENT).seconds == seconds


def test_the_longest_name_fills_a_slot():
    intent = Slots("en").fill("set-up", "A short Questions de Merde, book club deck", (), MOMENT)
    assert (intent.game, intent.length, intent.deck) == ("fly-high", "quick", "book-club")


def likeliest(interpreter, sentence):
    chances = interpreter.read(sentence, MOMENT, addressed=True)
    return max(chances, key=chances.get, default=Intent("nothing"))


@pytest.mark.parametrize(
    ("sentence", "name", "slots"),
    [
        ("Priya's here, she's next to Ben", "join", {"names": ("Priya",), "beside": "Ben"}),
        ("it's me, tom, Zoë and Uncle Bob", "set-up", {"names": ("", "Tom", "Zoë", "Uncle Bob")}),
        ("a quick Fly High for the five of us", "set-up", {"number": 5, "game": "fly-high"}),
        ("Fly High out and back with no clock", "set-up", {"variant": "out-and-back"}),
        ("my name is Siobhan", "name", {"names": ("Siobhan",)}),
        ("somebody new has turned up to play", "players", {}),
    ],
)
def test_the_people_in_a_request(interpreter, sentence, name, slots):
    intent = likeliest(interpreter, sentence)
    assert (intent.name, {slot: getattr(intent, slot) for slot in slots}) == (name, slots)


def test_two_things_at_once(interpreter):
    intent = likeliest(interpreter, "Louder, and say that again")
    assert (intent.name, intent.then.name) == ("louder", "repeat")


@pytest.mark.parametrize(
    ("marked", "coins"),
    [
        ("*everyone except >Kit", 4),
        ("*all of us apart from >Kit and >me", 3),
        ("*all but *two", 3),
        ("*nobody but >Kit", 1),
        ("all empty except for >Kit", 1),
        ("*I had one but she didn't", 1),
        ("*everyone but that chap", None),
        ("we *all looked but only >Kit has one", None),
    ],
)
def test_exceptions_are_counted(marked, coins):
    tags = {"*": Tag.COUNTED, ">": Tag.LANDMARK}
    text, tagged = "", []
    for word in marked.split():
        if tag := tags.get(word[0]):
            tagged.append(Tagged(tag, (len(text), len(text) + len(word) - 1)))
        text += f"{word.lstrip('*>')} "
    assert Slots("en").holders(text, tagged, everyone=5) == coins


@pytest.mark.parametrize(
    ("marked", "heads"),
    [
        ("*me plus *three friends", 4),
        ("*two adults, *three kids and *me", 6),
        ("*me, *Mum and *Dad", 3),
        ("*three couples", 6),
        ("*two people, *me and my *wife", 2),
        ("*three, *me and my *two *kids", 3),
        ("just *myself, *one seat", 1),
        ("*I am going *alone", 1),
    ],
)
def test_nobody_is_counted_twice(marked, heads):
    text = marked.replace("*", " ")
    tagged = [Tagged(Tag.COUNTED, each.span(1)) for each in re.finditer(r"\*(\w+)", marked)]
    assert Slots("en").heads(text, tagged, everyone=1) == heads


@pytest.mark.parametrize(
    ("marked", "names", "number"),
    [
        ("@Tom, @Ann and Col.", ("Tom", "Ann", "Col"), None),
        ("@Tom, @Ann, and the bride is Farah.", ("Tom", "Ann", "Farah"), None),
        ("@Tom and @Ann, and today is Friday", ("Tom", "Ann"), None),
        ("@Tom and @Ann plus three", ("Tom", "Ann"), 5),
        ("@Tom and @Ann and Fly High", ("Tom", "Ann"), None),
        ("@Tom and @me, I'm @Zoë", ("Tom", "Zoë"), None),
        ("@me, @Tom and @little @Ann", ("", "Tom", "Ann"), None),
    ],
)
def test_a_list_of_names_is_taken_whole_and_once(marked, names, number):
    starts = (it.start() - n for n, it in enumerate(re.finditer("@", marked)))
    text = marked.replace("@", "")
    tagged = [Tagged(Tag.NAME, re.compile(r"\w+").match(text, at).span()) for at in starts]
    intent = Slots("en").fill("set-up", text, tagged, MOMENT)
    assert (intent.names, intent.number) == (names, number)


def test_a_word_about_the_voice_needs_no_and(interpreter):
    intent = likeliest(interpreter, "could you say that one again, a bit slower?")
    assert (intent.name, intent.then.name) == ("repeat", "slower")
