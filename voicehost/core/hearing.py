"""What the host is listening for, and what it heard."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

WAKE = "wake"
QUESTION = "question"  # what a Heard is about, if the host was asked something that it cannot know
BARE_ANSWER_SECONDS = 10.0  # after a prompt or the wake phrase, before the phrase is needed again
SEVERAL = "+"  # before each key of a spoken list, as in "+1+3"
PASSWORD = "password"
MISCOUNT = "miscount"  # the meaning of a tally that does not add up to the voters

# What an answer is: one of the choices, how many voted each way, or any number of the choices.
Form = Literal["one", "tally", "several"]


class Command(StrEnum):
    """Things to ask of the host. The values are public: `hear` prints them and phones send them."""

    REPEAT = "repeat"
    HELP = "help"
    SCORES = "scores"
    WHOSE_TURN = "whose-turn"
    TIME_LEFT = "time-left"
    MORE_TIME = "more-time"
    PAUSE = "pause"
    RESUME = "resume"
    SKIP = "skip"
    UNDO = "undo"
    READY = "ready"  # "we're ready", "done", "go on": whatever Enter would do
    LOUDER = "louder"
    QUIETER = "quieter"
    FASTER = "faster"
    SLOWER = "slower"
    LESS_TALK = "less-talk"
    MORE_TALK = "more-talk"
    OBJECTION = "objection"
    END_GAME = "end-game"
    MENU = "menu"
    RULES = "rules"  # "explain the game"
    ADDRESS = "address"  # "how do I join": the pages' address and code
    PLAYERS = "players"  # "change players", "someone is leaving", "add a player"
    CARRY_ON = "carry-on"  # "carry on without them": a missing voter
    NEVER_AGAIN = "never-again"  # "never ask that again"
    EXPLAIN = "explain"  # "what's a Quagmire?", or a question about the card
    RECAP = "recap"  # "what just happened?"
    HANDS = "hands"  # "we don't have a keypad": keep secrets in the hand
    DEVICES = "devices"  # and on the keypad or phones again
    NEITHER = "neither"  # "neither", "who cares", "I'd rather die": only where two options are
    WRONG = "wrong"  # "no", "wait", "that's wrong": only while `Moment.correcting`


class Choice(Struct, frozen=True):
    key: str  # from "1"; its number and ordinal always name it
    label: str
    text: str = ""  # the whole option, any telling fragment of which names it
    aliases: tuple[str, ...] = ()  # other names, such as a player's colour


class Moment(Struct, frozen=True):
    """
    wake: no spoken answer is possible, only commands.
    options: two choices, keys 1 and 2; asking for a coin means key 3.
    polar: 1 affirms a set phrase and 2 denies it. The language pack has the words.
    confirm: 1 yes, 2 no. It needs no choices.
    menu: any choices, by number, label or alias. A label may be a bare digit.
    """

    kind: Literal["wake", "options", "polar", "confirm", "menu"]
    choices: tuple[Choice, ...] = ()
    correcting: bool = False  # an answer was just read back, so "no" means Command.WRONG
    suggested: str = ""  # the key that the host has asked about, which "yes" then means
    # Of a menu. A tally's choices are the two things counted, and its meaning is a `tally_key`.
    # A list's last two choices are nobody and everyone.
    form: Form = "one"
    voters: int = 0
    echoes: tuple[str, ...] = ()  # words of the question, which a list may repeat
    password: str = ""  # said alone, it is Command.READY, with PASSWORD as `about`
    revealing: bool = False  # a player is telling what they hid, so "I had gravy" is an answer
    prior: "Moment | None" = None  # of the last answer, which a protest may still replace


class Heard(Struct, frozen=True):
    """
    act: `meaning` is a choice's key, WAKE or a Command.
    confirm: probably `meaning`, but ask first.
    again: the host was spoken to and cannot tell what was meant; `meaning` is empty.
    dismiss: "thanks", "never mind", or an answer taken back; `meaning` is empty.
    """

    meaning: str
    outcome: Literal["act", "confirm", "again", "dismiss"] = "act"
    about: str = ""  # the key of the option to repeat; the term to explain, or "card"


def tally_key(firsts: int, voters: int) -> str:
    """The count itself, but for none at all: the key 0 repeats."""
    return str(firsts or voters + 1)
