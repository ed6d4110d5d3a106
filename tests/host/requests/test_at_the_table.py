"""What new tables said with nothing to press, and what should come of it. Model-labelled."""

import csv
import re
from functools import partial
from pathlib import Path

import pytest

from tests.support.party import FLY_HIGH, WYR, Party, small_box
from voicehost.core.cards import CATEGORIES, Dilemma
from voicehost.decks.keeping import keep, plan_import
from voicehost.decks.library import Library

with Path(__file__).with_name("at-the-table.tsv").open(encoding="utf-8") as file:
    LINES = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]

OPTIONS = {
    "shadow": "have your shadow act out what you really want to do",
    "echo": "have your echo repeat what you really meant",
    "wise wizard": "have a wise wizard follow you around saying I told you so",
    "cheerful fool": "have a cheerful fool follow you around saying do it",
    "mouthwash": "take a bath in mouthwash with two scraped knees",
    "fire hose": "take a shower under a fire hose",
    "hedgehog": "swallow one hedgehog, the smooth way around",
    "hairy caterpillars": "swallow a hundred hairy caterpillars, in single file",
    "complain": "complain to a huge, angry chef about the beetle in your soup",
    "crunch it": "crunch it up and say nothing",
    "cabbage": "lose the class election to a cabbage",
    "free ponies": "win by promising free ponies and have to face the voters",
    "parrot": "have a parrot that announces all your lies",
    "diary": "have a diary that reads itself to visitors",
    "chimpanzees": "drive a bus full of chimpanzees who know where the horn is",
    "cattle": "fly a plane full of cattle who all rush to one window",
    "fake updates": "lose your friend's kitten and fake cheerful updates all week",
    "confess": "confess at once and ruin your friend's vacation",
    "lollipop": "steal a baby's lollipop while its mother watches",
    "balloon": "pop every balloon at a party and never be suspected",
    "tell my dad": "tell your dad his new wig fools nobody",
    "television": "let your dad go on television with it on backward",
}
NAMED, COLOURED = "Ana,Grandma,Lily,Harold", "Red,Blue,Green,Yellow,Purple"
MENU = "okay narrator, menu"
INVENTED = "would you rather eat a bogey sandwich or drink a toilet water milkshake"


def told(party, *lines):
    """Each answer is left to stand."""
    for words in lines:
        party.say(words)
        party.wait(2)
    return party


def read_back(party, words):
    party.say(words)
    return party


def lobby(table, *lines):
    return told(table(None, "", steps=None), *lines)


def turn(table, *lines, **progress):
    return told(table(WYR, NAMED).turn_of("Ana", **progress), *lines)


def reveal(table, answer="two"):
    return turn(table, "ready", f"okay narrator, {answer}")


def answers(table, **flags):
    return told(table(FLY_HIGH, COLOURED, **flags).turn_of("Yellow"), "question one")


def call(table, **flags):
    party = answers(table, **flags)
    while party.kind == "hide":
        party.say("okay narrator, ready")
    return party


def listing(table, **flags):
    return told(call(table, **flags), "flies high")


def same_table(table):
    party = told(table(FLY_HIGH, NAMED), "okay narrator, end game", "yes")
    return party.restart(resume=False)


STAGES = {
    "count": lobby,
    "game menu": lambda table: lobby(table, "four"),
    "start menu": lambda table: lobby(table, "four", "would you rather"),
    "players menu": lambda table: lobby(table, "four", "change players"),
    "glossary menu": lambda table: lobby(table, "four", "okay narrator, explain"),
    "name": lambda table: lobby(table, "four", "give your own names"),
    "same table?": same_table,
    "cards menu": lambda table: turn(table, MENU, "cards"),
    "confirm adult cards": lambda table: turn(table, MENU, "cards", "add adult cards"),
    "paused": lambda table: turn(table, "okay narrator, pause"),
    "hide": turn,
    "debate": lambda table: turn(table, "ready"),
    "reveal": reveal,
    "reveal, just after read-back of Echo": reveal,
    "reveal, just after read-back of Cheerful fool": reveal,
    "reveal, just after read-back of Mouthwash": partial(reveal, answer="one"),
    "just after read-back of Donkey": partial(reveal, answer="one"),
    "just after read-back of Mouthwash": partial(reveal, answer="one"),
    "just after read-back of reveal": lambda table: read_back(reveal(table), "coin"),
    "hide, after a misreported reveal": lambda table: told(reveal(table), "coin"),
    "Quagmire offer": lambda table: turn(table, Ana=4),
    "invent question": lambda table: turn(
        table, "Dad, do one about bogeys", INVENTED, "ewww Dad!", Ana=12
    ),
    "tally": lambda table: turn(table, INVENTED, "yes", "ready", Ana=12),
    "pick question": lambda table: told(listing(table), "Green and Red"),
    "Fly High answers": answers,
    "call": call,
    "list of names": listing,
    "seat the latecomer": lambda table: told(
        answers(table), "okay narrator, change players", "add a player"
    ),
    "after game": lambda table: told(listing(table, steps=1), "everyone"),
}
# Said first, where the line depends on it.
BEFORE = {
    'name Siobhan (said "It\'s Siobhan" first)': "It's Siobhan",
    "name Doris": "I don't know what I've done with my reading glasses",
}
# A pattern for all that the host says, then the kind of its next ask. By default, a read-back.
OUTCOMES = {
    "nothing (talk)": r"^ \[",
    "nothing, or favourite": r"(^|could keep\.) \[hide",
    "set the name": r"^Red is now (Margaret|Tom|Dad|Sarah)\. Blue, ",
    'name Siobhan (said "It\'s Siobhan" first)': r"^Red is now Siobhan\. .*Green, .*\[name",
    "name Doris": r"^Red is now Doris\.",
    "name Margaret": r"^Red is now Margaret\.",
    "give names": r"^Red, what's your name",
    "correct the table's answer": r"^Undone.* (Shadow|Wise wizard|Fire hose)\. \[debate",
    "correct to snuggle muffin": r"^Snuggle muffin\.",
    "correct the list just read back": r"^Undone.* Purple and Red\. \[list",
    "take back": r"^Undone.*\[debate",
    "take back the table's answer": r"^Undone.*\[debate",
    "undo the reveal": r"^Undone.*\[show",
    'bogey sandwich / toilet water milkshake (said between "Dad, do one about bogeys" and '
    '"ewww Dad!")': r"sock.*\[hide",
    "explain Just the cards": r"^Just the cards has no turns.*\[game",
    "explain the game": r"^On your turn.*\[setup",
    "explain adding questions": r"add a question.*\[count",
    "choose the club deck": r"^Playing club: ",
    "stop for the day": r"^Goodbye!.*\[idle",
    "wait": r"^Take your time\..*\[hide",
    "rematch": r"to the goal.*\[question",
    "list the players": r"^Red, Blue, Green and Yellow\.",
    "more choices or nothing": r"^That's all there is.*\[players",
    "more choices": r"change the length.*\[setup",
    "add own questions": r"whole question.*\[new-question|add a question, and then|\[our-questions",
    "timer off": r"(?i)no time limit.*\[debate",
    "longer timer": r"^Debates will have 4 minutes",
    "go back": r"\[game",
    "setup": r"^Menu\.|^Tell me the players",
    "one coin": r"^One coin\.",
    "two coins": r"^(2|Two) coins\.",
    "Green and Red": r"^Red and Green\.",
    "seat her, or ask": r"^Welcome, |^Who's joining",
    "Blue leaves": r"^Goodbye, Blue\.",
    "say the volume": r"^My voice is at 5 out of 6",
    "say it speaks only English": r"^I only speak English",
    "say that names are kept": r"^I keep your names",
    "change wake phrase": r"changed in my settings",
    "Fly High": r"^Fly High, about",
    "change the length": r"^Would You Rather, about 30 minutes",
    "quick game": r"^Would You Rather, about 30 minutes",
    "four": r"^You're Red\. To your left: Blue, Green and Yellow\.",
    "ready": r"Red.*\[hide|\[call",
    "adult cards": r"^Adult cards are darker.*\[confirm",
    "invent, or nothing": r"^ \[dip|^Invent a question\.",
    "same table, minus Harold": r"^(Goodbye, Harold|I'll keep Harold's place)\..*\[game",
}
# The sentence model is not sure enough of these paraphrases. It may ask, but never guess.
BEYOND_THE_MODEL = (
    "okay narrator, you've got to own up",
    "okay narrator, tell the truth",
    "okay narrator, I couldn't do that to a baby",
    "okay narrator, I'd just tell him",
)


def box_of(*labels):
    options = tuple(OPTIONS.get(label, label) for label in labels)
    return [
        *(Dilemma(f"t/{each}", options, labels, each, "family") for each in CATEGORIES),
        *(card for card in small_box() if not isinstance(card, Dilemma)),
    ]


def with_club_deck(folder):
    source, library = folder / "club.txt", Library(folder)
    source.write_text("Would you rather knit a tent or crochet a canoe?\n")
    keep(plan_import(library, source))
    return library


@pytest.mark.parametrize(
    ("during", "first", "second", "sentence", "should"),
    LINES,
    ids=[f"{during}: {sentence}" for during, _, _, sentence, _ in LINES],
)
def test_it_is_taken_rightly(interpreter, tmp_path, during, first, second, sentence, should):
    table = partial(
        Party,
        reader=interpreter,
        secrets="hands",
        paced=True,
        has_keys=lambda: False,
        cards=box_of(first, second) if second else None,
        library=with_club_deck(tmp_path) if "club" in sentence else None,
    )
    party = STAGES[during](table)
    said = " ".join(party.say(words) for words in (BEFORE.get(should), sentence) if words)
    outcome = f"{said.strip()} [{party.kind}]"
    if sentence in BEYOND_THE_MODEL and said.endswith("?"):
        assert party.play.ask.kind == during
        assert party.evening.agenda.proposed is None
        return
    assert re.search(OUTCOMES.get(should, rf"(?i)^{should}\. \["), outcome), outcome
    if during == "invent question":
        assert " or ".join(party.play.question.options) in INVENTED
