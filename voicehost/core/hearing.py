"""What the host is listening for, and what it heard."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import Literal

from msgspec import Struct

SEVERAL = "+"  # before each key of a spoken list, as in "+1+3"

# What words can mean, besides an answer and a command.
WAKE = "wake"
UNCLEAR = "unclear"  # an attempt at an answer that gives none, as "glitter or gravy"
DISMISS = "dismiss"  # "thanks", "never mind", or an answer taken back
QUESTION = "question"  # one that is none of the commands
MISCOUNT = "miscount"  # a tally that does not add up to the voters
DICTATION = "dictation"  # a player's own question, or half of it

# What a request can be about.
PROMPT = "prompt"  # "repeat the question", and not just whatever was said last
SWAP = "swap"  # a change of players in which two of them change places
MISHEARD = "misheard"  # "no, it's Lily": a name in place of one that was just read back

TIMED, UNTIMED = "timed", "untimed"

# What an answer is: one of the choices, how many voted each way, or any number of the choices.
Form = Literal["one", "tally", "several"]
# How speech reached the microphone.
Quality = Literal["clear", "faint", "clipped", "echoing"]


class Command(StrEnum):
    """The name of each request. `hear` prints them and phones send them, so they are public."""

    REPEAT = "repeat"
    HELP = "help"
    SCORES = "scores"
    WHOSE_TURN = "whose-turn"
    TIME_LEFT = "time-left"
    MORE_TIME = "more-time"
    LESS_TIME = "less-time"
    TIMER = "timer"  # how long a debate is, from now on
    TIMER_OFF = "timer-off"
    TIMER_ON = "timer-on"
    TIME_LIMIT = "time-limit"  # "we've got twenty minutes", for the whole game
    PAUSE = "pause"
    RESUME = "resume"
    SKIP = "skip"
    UNDO = "undo"
    READY = "ready"  # "we're ready", "done", "go on": whatever Enter would do
    WAIT = "wait"  # "hang on, I'm not ready"
    LOUDER = "louder"
    QUIETER = "quieter"
    FASTER = "faster"
    SLOWER = "slower"
    LESS_TALK = "less-talk"
    MORE_TALK = "more-talk"
    OBJECTION = "objection"
    END_GAME = "end-game"
    SAVE_GAME = "save-game"
    REMATCH = "rematch"
    GOODBYE = "goodbye"
    MENU = "menu"
    MORE_CHOICES = "more-choices"
    RULES = "rules"  # "explain the game"
    ADDRESS = "address"  # "how do I join": the pages' address and code
    CLOSE_DOOR = "close-door"  # to new phones
    OPEN_DOOR = "open-door"
    SET_UP = "set-up"  # who is playing, and what: "a quick one for the five of us"
    PLAYERS = "players"  # "change players", or any of the next four with nobody named
    JOIN = "join"
    LEAVE = "leave"
    AWAY = "away"
    BACK = "back"
    NAME = "name"  # "I'm Margaret", "can we use our real names?"
    WHO_PLAYS = "who-plays"
    TEAMS = "teams"
    CARRY_ON = "carry-on"  # "carry on without them": a missing voter
    NEVER_AGAIN = "never-again"  # "never ask that again"
    READ_ALOUD = "read-aloud"  # "my phone has died": a private card
    ADULT_CARDS = "adult-cards"
    FAMILY_CARDS = "family-cards"
    ADD_QUESTION = "add-question"
    KEEP_QUESTION = "keep-question"
    HOW_TO_ADD = "how-to-add"
    SPARK = "spark"  # "I can't think of one"
    PASS = "pass"  # "come back to me"
    NO_REPLAYS = "no-replays"
    REPLAYS = "replays"
    FORGET_ME = "forget-me"
    FORGET_US = "forget-us"
    ERASE_EVERYTHING = "erase-everything"
    EXPLAIN = "explain"  # "what's a Quagmire?", or a question about the card
    RECAP = "recap"  # "what just happened?"
    SOUND_CHECK = "sound-check"  # "can you hear me?"
    ABOUT_HOST = "about-host"
    ABOUT_MEMORY = "about-memory"
    ABOUT_LANGUAGE = "about-language"
    ABOUT_VOLUME = "about-volume"
    ABOUT_WAKE = "about-wake"
    HANDS = "hands"  # "we don't have a keypad": keep secrets in the hand
    DEVICES = "devices"  # and on the keypad or phones again
    NEITHER = "neither"  # "neither", "who cares", "I'd rather die": only where two options are
    WRONG = "wrong"  # "no", "that's wrong": only where there is an answer to take back


class Choice(Struct, frozen=True):
    key: str  # from "1"; its number and ordinal always name it
    label: str
    text: str = ""  # the whole option, any telling fragment of which names it
    aliases: tuple[str, ...] = ()  # other names, such as a player's colour


class Nameable(Struct, frozen=True):
    """Something that a request may name at any moment, and that fills its slot with `key`."""

    slot: Literal["game", "length", "deck", "variant", "clock"]
    key: str
    names: tuple[str, ...]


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
    # The table is talking freely, so with no wake phrase only these words count, as Command.READY.
    go_ahead: str = ""
    asks_if_ready: bool = False  # so "yes" is Command.READY
    final: bool = False  # a yes cannot be taken back
    revealing: bool = False  # a player is telling what they hid, so "I had gravy" is an answer
    dictating: Literal["", "name", "question"] = ""
    given: str = ""  # of a prior: the key of its answer
    prior: Moment | None = None  # of the last answer, which a protest may still replace
    nameable: tuple[Nameable, ...] = ()
    names: tuple[str, ...] = ()  # of those at the table

    @property
    def counts_players(self) -> bool:
        return self.kind == "menu" and bool(self.choices) and self.choices[0].label.isdecimal()

    def has_on_card(self, words: str) -> bool:
        """As whole words: "pass" is not on a card about a passport."""
        texts = (text for it in self.choices for text in (it.label, it.text, *it.aliases))
        return any(re.search(rf"\b{re.escape(words)}\b", text, re.IGNORECASE) for text in texts)


class Intent(Struct, frozen=True):
    """One thing that words may ask for, with the slots that they filled."""

    name: str  # a choice's key, a Command, or one of the other meanings above
    # The key of the option to repeat, or to put in place of the last answer; the term to explain,
    # or "card"; the change of players that is wanted; or one of the constants above.
    about: str = ""
    names: tuple[str, ...] = ()  # as they were spelt; "" is the speaker, unnamed
    beside: str = ""  # someone named as a landmark: "next to Ben", "Green is called Tom"
    other_side: str = ""  # the second landmark of "between Ben and Cy", or that of "before Cy"
    number: int | None = None  # of people
    seconds: int | None = None  # the shorter, if two lengths of time are wanted
    longer: int | None = None
    game: str = ""
    length: str = ""
    deck: str = ""
    variant: str = ""
    clock: str = ""  # TIMED or UNTIMED, if the debate clock was spoken of
    text: str = ""  # the words themselves
    then: Intent | None = None  # asked for in the same breath

    @property
    def is_answer(self) -> bool:
        return self.name[-1].isdigit()

    @property
    def in_turn(self) -> tuple[Intent, ...]:
        """This, and what is asked for after it."""
        return (self, *self.then.in_turn) if self.then else (self,)


Chances = dict[Intent, float]  # What they leave of 1 is the chance that it was only talk.


class Heard(Struct, frozen=True):
    """One thing said, and the chance of each thing that it may mean."""

    chances: Chances
    addressed: bool = False  # the wake phrase came before it
    quality: Quality | None = None  # unless it was typed

    @property
    def is_wake(self) -> bool:
        return Intent(WAKE) in self.chances


WOKEN = Heard({Intent(WAKE): 1.0}, addressed=True)


def tally_key(firsts: int, voters: int) -> str:
    """The count itself, but for none at all: the key 0 repeats."""
    return str(firsts or voters + 1)
