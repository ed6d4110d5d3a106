"""Sentences and what they mean. "?" asks again, "2?" asks to confirm 2, and "" is ignored."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.hearings import outcomes
from voicehost.core.hearing import Choice, Heard, Moment
from voicehost.errors import UsageError
from voicehost.language.words import bare, words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.phrases import expand

HOST = Interpreter("en", "okay narrator")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def options(*choices):
    return Moment("options", tuple(Choice(k, *c) for k, c in zip("12", choices, strict=True)))


def menu(*labels):
    return Moment("menu", tuple(Choice(str(n), label) for n, label in enumerate(labels, 1)))


CARD = options(("glitter", "sneeze glitter for a year"), ("gravy", "sweat gravy for a month"))
PLAYERS = Moment(
    "menu",
    (
        Choice("1", "Priya", aliases=("red",)),
        Choice("3", "Zoë O'Neil", aliases=("blue",)),
        Choice("4", "Ben", aliases=("green",)),
    ),
)
MOMENTS = {
    "card": CARD,
    "correcting": replace(CARD, correcting=True),
    "suggested": replace(CARD, suggested="2"),
    "suggested call": Moment("polar", suggested="2"),
    "mochas": options(("mocha", "mocha"), ("iced mocha", "iced mocha")),
    "nevers": options(("cheese", "never eat cheese again"), ("soup", "eat only soup")),
    "towels": options(("sauna", "share a sauna with no towels"), ("raft", "share a raft")),
    "heads": options(("heads", "have 2 heads"), ("pause button", "have a pause button")),
    "bath": options(("bath", "take the bath"), ("shower", "take the shower")),
    "polar": Moment("polar"),
    "confirm": Moment("confirm"),
    "players": PLAYERS,
    "correcting players": replace(PLAYERS, correcting=True),
    "figures": menu(*"12345678"),
    "crowd": menu(*map(str, range(1, 17))),
    "headcount": menu(*"345678"),
    "games": menu("Would You Rather", "Fly High"),
    "reward": menu("move ahead", "send someone back"),
    "dip": menu("invent a question", "take a card"),
    "setup": menu("start", "explain the game"),
    "again": menu("rematch", "another game"),
    "questions": menu("question one", "question two", "question three"),
    "settings": menu("resume", "end game", "help"),
    "commands": Moment("wake"),
    "hiding": Moment("wake", asks_if_ready=True),
}
# Moment, then meaning, then sentences between bars.
EXAMPLES = {
    "hiding": {"ready": "yes | okay, I've done it | go on then | sorted"},
    "card": {
        "1": """glitter | GLITTER! | sneeze glitter for a year | sneeze | for a year | the first one
            | one | 1 | option 1 | first | the former | gliter | the glitter one | not the gravy
            | we went with glitter
            | anything but gravy | glitter, not gravy | not gravy, glitter | glitter over gravy
            | we don't want the gravy | we do not want gravy | not the second one | why not glitter
            | gravy, no wait, glitter | gravy, no, glitter | gravy no glitter | two, I mean one
            | gravy, actually glitter | gravy, scratch that, glitter | gravy, oh no, glitter
            | gravy, make that glitter | gravy, on second thought glitter | no, glitter
            | gravy, we changed our minds, glitter | glitter, actually | A | option A
            | glitter, no doubt | glitter without a doubt | we don't mind glitter | the top one
            | gravy, ignore that, glitter
            | gravy, sorry, glitter | I'd rather sneeze glitter | everything but gravy
            | nothing beats glitter | one to none for glitter""",
        "2": """we're gonna have to say gravy | we can't stand the glitter | it isn't glitter
            | we won't take the glitter | nobody wants the glitter
            | we pick gravy | let's go with the gravy | we're going with gravy, please | two
            | we'd rather sweat gravy | we vote for gravy, for sure | we agreed on gravy, thanks
            | our final answer is gravy | it has to be gravy | can we have gravy then | the last one
            | put us down for gravy, I guess | gravy it is | gravy, I think | gravy, final answer
            | b | the bottom one | choice B | the latter | we're ready, gravy | gravey
            | that one, the gravy | not glitter | not sneeze glitter
            | gravy rather than glitter | option #2""",
        "3": """flip a coin | flip coin | coin toss | flip for it | you decide
            | we can't decide, flip a coin""",
        "neither": "neither | who cares | I'd rather die",
        "2?": """maybe gravy | I don't know, gravy | dunno, gravy | not really sure, gravy
            | it's not to be gravy
            | we pick two, it's funnier | it's two | yeah, two | so two | two, two, two | I want two
            | I don't mind gravy | gravy with no regrets""",
        "3?": "we can't agree | we're stuck | it's two all",
        "repeat": "repeat the gravy one | read the first one again",
        "more-time": "give us a second",
        "dismiss": """thanks | thank you very much | cheers | never mind | okay, forget it
            | gravy, ignore that | skip, uh, forget it""",
        "?": """glitter or gravy | glitter and gravy | one or two | glitter, no wait | no gravy
            | glitter, no, sorry | glitter, make that
            | glitter, no gravy | not glitter or gravy | not glitter, not gravy | not not gravy
            | gravy is worse | gravy? no way | gravy, no | gravy is not for us""",
        "": """I can't decide | what did you pick, Ben? | how about gravy? | should we take gravy
            | is it gravy | she picked gravy | he'll go for gravy | let me think | one second
            | in a second | my uncle spilt gravy | I'm allergic to glitter
            | two of my friends came | pass the crisps | no | three | | if we pick gravy we lose
            | what's a gravy | what does sweat mean | what do you mean by glitter
            | that's wrong | don't skip it | I could use some help with this bottle""",
    },
    "correcting": {
        "wrong": "no | wait | no no no | wrong one | that's wrong | that's not what we said"
        " | gravy, no wait | never mind",
        "dismiss": "thanks",
        "1": "glitter | no, glitter | no glitter | no we said glitter | not gravy | no, not gravy",
        "undo": "undo | no, undo that",
        "": "I had no money left for the bus home | good",
    },
    "suggested": {
        "2": "yes | yeah, that's right | go ahead | yes, gravy | gravy | no wait, yes",
        "1": "glitter | no, glitter | definitely glitter | no, not gravy",
        "wrong": "no | nope | of course not | that's not right | no way | yes, ignore that",
        "repeat": "yeah, repeat that",
        "": "I'm not sure | she said yes",
    },
    "suggested call": {"2": "yes | low", "1": "high | no, it flies high", "wrong": "no"},
    "mochas": {
        "1": "mocha | not the iced mocha",
        "1?": "can I get a large mocha with two shots",
        "2": "iced mocha | iced",
        "?": "mocha or iced mocha",
    },
    "nevers": {
        "1": "never eat cheese again | cheese | never eat cheese | not the soup",
        "2": "soup | eat only soup",
        "?": "no cheese | not cheese",
    },
    "towels": {"1": "sauna | no towels", "2": "not the sauna", "?": "not the towels"},
    "bath": {"2": "the shower one | take the shower", "?": "the shower, one"},
    "heads": {"1": "two heads | have 2 heads", "2": "two | pause button", "pause": "pause"},
    "polar": {
        "1": """it flies high | fly high | high | it flies | number one | flying high
            | I choose the roll that flies high | low, no wait, high | no, it flies high
            | it flies by""",
        "2": """it doesn't fly high | not fly high | low | I choose the roll that doesn't fly high
            | it doesnt fly high | it does not fly high | dosen't fly high | not high
            | I don't think it flies high | no, it doesn't fly high | it doesn't fly | it flies low
            | no it doesn't fly high | it won't really fly high | high, no wait, low
            | it doesn't... fly high | no way that flies high""",
        "1?": "barely flies high | maybe high | one | it does",
        "2?": "it doesn't",
        "?": "high or low | it flies high, not | hardly flies high | nobody thinks it flies high",
        "": "does it fly high? | neither",
    },
    "confirm": {
        "1": """yes | yeah, sure | that's right | go ahead | yes please | no wait, yes | no problem
            | no objections
            | go on then | aye | okay""",
        "2": """no | no no | nope | no thanks | not right | that's not right | of course not
            | no way | yes, no wait, no | no it isn't | that's wrong | not correct
            | I'm afraid not | that isn't it | no we haven't | no, it wasn't | no, that's awful
            | nearly right""",
        "?": "yes and no | no, yes",
        "": """two | one | happy | I don't know | I'm not really sure | no idea
            | somebody told me yes the other day
            | nobody has told me yes or anything yet""",
    },
    "players": {
        "1": "Priya | send Priya back | red | seat one | Ben, no wait, Priya | Priya goes back",
        "3": "zoe o'neil | Zoë | send blue back | three | not Ben, blue",
        "4?": "Ben smells",
        "?": "not Ben | Ben or Priya",
        "": "two | what did you pick, Ben?",
    },
    "correcting players": {"wrong": "no | not Ben", "1": "no, Priya | Priya"},
    "figures": {
        "4": "four | 4 | number four | the fourth | there are four of us | four players",
        "1": "just me",
        "2": "only the pair of us | me and my wife",
        "8": "eight | the last one | seven, no, eight",
        "": "nine | I ate too much | 44 | Steven | Sven",
    },
    "crowd": {"12": "twelve | 12 | a dozen | there's twelve of us", "6": "half a dozen"},
    "headcount": {"1": "three | 3", "2": "four | there are four of us", "6": "eight"},
    "games": {"1": "would you rather | let's play Would You Rather", "2": "fly high | flies high"},
    "reward": {
        "1": "move ahead | go forward | move on | advance | I'll move ahead",
        "2": "send someone back | send back | send somebody back | I want to send him back",
    },
    "dip": {
        "1": "I've got one | invent a question | invent | make one up | think of one | my own",
        "2": "take a card | draw a card | a card, please | I'll have one of yours | you do one"
        " | I can't think of one",
    },
    "setup": {
        "1": "off we go | skip the rules | we know how to play",
        "2": "we've never played before",
    },
    "again": {"1": "one more | do it again", "2": "something different | let's try the other one"},
    "questions": {
        "2": "the middle one | the one in the middle",
        "3": "the last | number three, if you please",
    },
    "settings": {"1": "resume", "2": "end game", "3": "help", "more-choices": "more choices"},
    "commands": {
        "repeat": "repeat | say that again | pardon? | what was the question | can you repeat that",
        "help": "help | what can I say | what can you do | list the commands",
        "scores": "scores | who's winning | where are we | how many more steps do I need | who won",
        "whose-turn": "whose turn | who's next | is it my turn",
        "time-left": "time left | how long have we got | how much time is left",
        "more-time": """more time | give us another minute | can we have more time please
            | two more minutes""",
        "pause": "pause | stop | stop the clock | let's take a break",
        "resume": "resume | we're back",
        "skip": "skip | skip this card | next card | give us another one",
        "undo": "undo | take that back | cancel what you just did",
        "ready": "we're ready | were ready | done | go on | we've decided | that's everyone"
        " | no more time",
        "louder": "louder | speak up | a bit louder please | raise the volume",
        "quieter": "quieter | turn it down | too loud | lower the volume | no need to shout",
        "faster": "faster | speed up | too slow | you talk too slowly",
        "slower": "more slow | slower | slow down | you're too fast",
        "less-talk": "less talk | talk less | be brief | shut up | no more talk",
        "more-talk": "more talk | say more",
        "objection": "objection! | I object | objecton",
        "end-game": "end game | end the game | stop playing",
        "menu": "menu",
        "rules": "rules | explain the game | how do we play | how does it work",
        "address": "how do I join | what's the address | what's the code",
        "players": "change players | add a player | someone is leaving",
        "carry-on": "carry on without them | skip her",
        "never-again": "never ask that again | never again",
        "explain": "explain | what's a Quagmire",
        "recap": "recap | what just happened | what did I miss",
        "hands": "use our hands | we have no keypad",
        "devices": "use the keypad",
        "wait": "we're not ready",
        "timer-off": "timer off | turn the clock off",
        "timer-on": "timer on | clock back on | time us again",
        "time-limit": "fit the time | we've got twenty minutes | we only have half an hour left",
        "save-game": "save this game for later",
        "rematch": "rematch | play again | best of three",
        "goodbye": "goodbye",
        "who-plays": "who's playing",
        "teams": "who's on my team",
        "close-door": "close the door to phones",
        "close-door?": "close the door",
        "open-door": "open the door to phones",
        "add-question": "I want to add our own | add a question",
        "keep-question": "keep that question",
        "spark": "I can't think of one",
        "pass": "pass | come back to me",
        "no-replays": "don't play us back",
        "replays": "play our answers back | turn the replays back on | switch on replays"
        " | you can play us back",
        "forget-me": "forget me",
        "less-time": "less time",
        "name": "give our names | use our real names",
        "set-up": "change the length | play our questions | play all the cards",
        "how-to-add": "how do I add my own questions?",
        "read-aloud": "read it out | read the card aloud | my phone has died",
        "forget-us": "forget us",
        "erase-everything": "erase everything | delete all the saves",
        "sound-check": "can you hear me?",
        "": "gravy | yes | one | neither | don't end the game | did we skip this one",
    },
}
REFUSALS = """gravy sounds awful
    | nobody here wants the gravy | nobody at this table likes gravy | gravy loses
    | none of us would choose gravy | neither of us wants gravy | nothing would make me pick gravy
    | we're hardly going to pick gravy | gravy is the last thing we want | forget the gravy
    | ditch the gravy | get rid of the gravy | the opposite of gravy | gravy is a bad idea
    | gravy is just gross | we dislike gravy | we'll pass on the gravy | anything besides gravy
    | keep the gravy away from me | gravy, yuck | we haven't picked gravy | it wasn't gravy
    | gravy is our least favourite | we've ruled out gravy | screw gravy"""
CASES = [
    (moment, " ".join(sentence.split()), meaning)
    for moment, meanings in EXAMPLES.items()
    for meaning, sentences in meanings.items()
    for sentence in sentences.split("|")
]


def heard(sentence, moment, invited=True, host=HOST):
    return outcomes(host.understand(sentence, moment, invited=invited), moment)


@pytest.mark.parametrize(("moment", "sentence", "meaning"), CASES)
def test_an_invited_sentence_has_its_meaning(moment, sentence, meaning):
    assert heard(sentence, MOMENTS[moment]) == ([meaning] if meaning else [])


@pytest.mark.parametrize("sentence", REFUSALS.split("|"))
def test_turning_an_option_down_never_chooses_it(sentence):
    assert heard(f"okay narrator, {sentence}", CARD) == ["wake", "?"]


def test_uninvited_sentences_need_the_wake_phrase():
    for moment, sentence, meaning in CASES:
        assert heard(sentence, MOMENTS[moment], invited=False) == []
        if meaning and "?" not in meaning:
            called = f"gravy or glitter, skip it. OK, narrator: {sentence}"
            assert heard(called, MOMENTS[moment], invited=False) == ["wake", meaning]


@pytest.mark.parametrize(
    ("sentence", "meanings"),
    [
        ("okay narrator", ["wake"]),
        ("okay narrator, um", ["wake"]),
        ("hey narrator, gravy", ["wake", "2"]),
        ("okay narator gravy", ["wake", "2"]),
        ("okay narrator, make me a sandwich", ["wake", "?"]),
        ("okay narrator glitter okay narrator gravy", ["wake", "2"]),
        ("the narrator said gravy, okay?", []),
    ],
)
def test_the_wake_phrase(sentence, meanings):
    assert heard(sentence, CARD, invited=False) == meanings


@pytest.mark.parametrize("wake", ["", " ?! ", "yes", "skip", "fly high", "a b c d e f g"])
def test_an_impossible_wake_phrase_is_refused(wake):
    with pytest.raises(UsageError, match="wake phrase"):
        Interpreter("en", wake)


@pytest.mark.parametrize(
    ("moment", "sentence", "about"),
    [
        ("card", "repeat", ""),
        ("card", "repeat that one", ""),
        ("card", "repeat the gravy one", "2"),
        ("card", "read the first one again", "1"),
        ("commands", "what was the second one", "2"),
        ("card", "explain", ""),
        ("card", "what's a Zobber", "zobber"),
        ("card", "what does sweat gravy mean", "card"),
        ("commands", "what is a cat flap", "card"),
        ("polar", "what does flies high mean", "flies-high"),
    ],
)
def test_a_request_says_what_it_is_about(moment, sentence, about):
    (request,) = HOST.read(sentence, MOMENTS[moment], addressed=True)
    assert (request.name in ("repeat", "explain"), request.about) == (True, about)


def test_accents_are_kept_and_need_not_be_typed():
    assert words("Le CAFE\u0301 d’Éloïse") == ("le", "café", "d'éloïse")
    card = options(("café", "run a café"), ("crêpes", "sell crepes"))
    assert [heard(said, card) for said in ("cafe", "Café", "crêpes")] == [["1"], ["1"], ["2"]]
    woken = Interpreter("en", "hé Zoë").understand("he zoe, cafe", card, invited=False)
    assert outcomes(woken, card) == ["wake", "1"]


def test_every_command_with_set_phrases_has_an_example():
    assert {meaning for _, _, meaning in CASES} >= set(HOST.phrases.commands)


def test_every_template_has_an_example():
    phrases = HOST.phrases
    groups = [
        *(phrases.carriers, phrases.codas, phrases.negations, phrases.denials, phrases.idioms),
        *(phrases.corrections, phrases.afterthoughts, phrases.hedges, phrases.table_talk),
        *(phrases.complaints, phrases.numbers.first, phrases.numbers.last),
        phrases.numbers.pronouns,
        *(phrases.retractions, phrases.closings, phrases.deadlocks),
        phrases.alternatives,
        phrases.protests,
        phrases.before_a_call,
        phrases.refusals,
        *phrases.commands.values(),
        *phrases.menus.synonyms.values(),
        *(each for kind in phrases.answers.values() for each in kind.values()),
        *(each for kind in phrases.replies.values() for each in kind.values()),
    ]
    examples = [REFUSALS, *(sentence for _, sentence, _ in CASES)]
    said = " | ".join(["", *(" ".join(bare(words(sentence))) for sentence in examples), ""])
    assert [
        template
        for group in groups
        for template in group
        if not any(f" {' '.join(bare(phrase))} " in said for phrase in expand([template]))
    ] == []


def test_labels_must_avoid_the_words_that_mean_something_else():
    assert {"skip", "pick", "two", "second", "not", "narrator"} <= HOST.reserved_words
    assert "gravy" not in HOST.reserved_words


carriers = st.sampled_from(["", *map(" ".join, expand(HOST.phrases.carriers))])
negations = st.sampled_from([" ".join(each) for each in expand(HOST.phrases.negations)])
corrections = st.sampled_from([" ".join(each) for each in expand(HOST.phrases.corrections)])
ways = st.sampled_from(
    [
        (CARD, "glitter", "gravy"),
        (CARD, "the first one", "the second one"),
        (CARD, "sneeze gliter", "sweat gravy for a month"),
        (Moment("polar"), "fly high", "low"),
    ]
)


@seeded
@given(ways, st.integers(0, 1), carriers, negations, st.sampled_from(["", "the", "really", "zib"]))
def test_a_negated_answer_is_never_acted_on(way, side, carrier, negation, between):
    moment, *names = way
    assert str(side + 1) not in heard(f"{carrier} {negation} {between} {names[side]}", moment)


@seeded
@given(ways, st.integers(0, 1), carriers, corrections)
def test_a_correction_replaces_the_answer(way, side, carrier, correction):
    moment, *names = way
    sentence = f"{carrier} {names[1 - side]}, {correction}, {names[side]}"
    assert heard(sentence, moment) == [str(side + 1)]


@seeded
@given(st.text(), st.lists(st.text(max_size=30), min_size=4, max_size=4), st.booleans())
def test_no_text_upsets_it(sentence, texts, is_menu):
    moment = menu(*texts) if is_menu else options(texts[:2], texts[2:])
    assert all(isinstance(each, Heard) for each in HOST.understand(sentence, moment, invited=True))
    assert heard("the second one", moment) == ["2"]
