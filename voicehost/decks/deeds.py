"""Telling a deed, such as "Kept ducks or geese", from a dilemma."""

import re
from enum import Enum, auto

from voicehost.decks.labels.sense import sense_for
from voicehost.decks.wording import CardWording, gist
from voicehost.language.word_list import Kind


class Deed(Enum):
    NO = auto()
    MAYBE = auto()  # as "Baked bread or cakes" is, so only its list can tell
    SURELY = auto()


def as_deed(line: str, wording: CardWording) -> Deed:
    """By its first option alone, as a second may share a verb: "be stuck, or lost at sea"."""
    option = re.split(f" {wording.joiner} ", line, maxsplit=1, flags=re.I)[0]
    text = gist(option)
    if wording.confessing.match(text):
        return Deed.SURELY
    while before := wording.before_a_deed.match(text):
        text = text[before.end() :].lstrip()
    if text.partition(" ")[0] in wording.past_or_present:
        return Deed.MAYBE
    if not wording.past.match(text):
        return Deed.NO
    sense = sense_for(wording.language)
    verb, *rest = text.split()
    listed = sense.listed.kinds(verb)
    if Kind.VERB not in listed or f"{verb}-" in option.lower():  # "naked", "made-up stories"
        return Deed.NO
    # It may be a name: "Frozen or Tangled", "Gone with the Wind or Casablanca".
    if not rest or option.split()[-1].istitle():
        return Deed.MAYBE
    describes = verb in wording.describing or (
        sense.is_participle(verb) and sense.may_describe(verb)
    )
    return Deed.MAYBE if describes and not sense.is_grammar(rest[0]) else Deed.SURELY
