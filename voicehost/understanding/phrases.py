"""The phrases that the host understands, read from config/ and written out in full."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec
from hassil import parse_sentence
from hassil.sample import sample_expression
from msgspec import Struct

from voicehost import packs
from voicehost.core.hearing import Command
from voicehost.language.words import Words, words

Templates = tuple[str, ...]


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    forms: Templates
    cardinals: Words
    ordinals: Words
    letters: Words
    lettered: Templates
    first: Templates
    last: Templates
    pronouns: Templates
    after_name: str
    article: str
    padding: Words


class MenuPhrases(Struct, frozen=True, forbid_unknown_fields=True):
    frames: Templates
    synonyms: dict[str, Templates]


class Phrases(Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/phrases.toml says what each field is for."""

    fillers: str
    courtesies: str
    carriers: Templates
    choosing: Templates
    closings: Templates
    wake_openings: Words
    near_wake: Templates
    revelations: Templates
    reservations: Templates
    refusals: Templates
    hesitations: Templates
    codas: Templates
    before_a_call: Templates
    small_talk: Templates
    errands: Templates
    news: Templates
    partial_counts: Templates
    hails: Templates
    hailed: Words
    negations: Templates
    denials: Templates
    alternatives: Templates
    corrections: Templates
    retractions: Templates
    protests: Templates
    disputes: Templates
    joints: Words
    prompts: Words
    both: Templates
    asking: Templates
    forbiddings: Templates
    attitudes: Templates
    wake_mentions: Templates
    afterthoughts: Templates
    idioms: Templates
    hedges: Templates
    deadlocks: Templates
    table_talk: Templates
    complaints: Templates
    likely: dict[str, Templates]
    grounds: dict[str, Templates]
    telling_requests: dict[str, Templates]
    telling_answers: dict[str, Templates]
    spellings: dict[str, str]
    numbers: Numbers
    answers: dict[str, dict[str, Templates]]
    replies: dict[str, dict[str, Templates]]
    menus: MenuPhrases
    topics: dict[str, Templates]
    commands: dict[Command, Templates]
    everyday: Words


@cache
def load_phrases(language: str) -> Phrases:
    lines = packs.path(language, "phrases-everyday.txt").read_text("utf-8").splitlines()
    everyday = [word for line in lines if not line.startswith("#") for word in line.split()]
    return msgspec.convert(packs.table(language, "phrases.toml") | {"everyday": everyday}, Phrases)


def expand(templates: Iterable[str], **slots: Words) -> list[Words]:
    """Every phrase that the templates allow. A slot's words are never read as a template."""
    filled = {f"{{{slot}}}": value for slot, value in slots.items()}
    return [
        tuple(word for piece in pieces for word in filled.get(piece, (piece,)))
        for template in templates
        for pieces in _expansions(template, tuple(slots))
    ]


@cache
def pattern(templates: Templates, shape: str = r"\b{}\b") -> re.Pattern[str]:
    """Finds any of the phrases in a text as it was written, the longest first."""
    phrases = sorted((" ".join(each) for each in expand(templates)), key=len, reverse=True)
    any_of = "|".join(re.escape(each).replace("'", "['’]?") for each in phrases)
    return re.compile(shape.format(f"(?:{any_of})"), re.IGNORECASE)


@cache
def _expansions(template: str, slots: Words) -> list[Words]:
    """Slots pass through hassil disguised as words, and come out in their braces again."""
    disguises = {slot: f"{slot}slot" for slot in slots}
    braced = {disguise: f"{{{slot}}}" for slot, disguise in disguises.items()}
    sentence = parse_sentence(template.format_map(disguises))
    texts = dict.fromkeys(words(text) for text in sample_expression(sentence.expression))
    return [tuple(braced.get(word, word) for word in text) for text in texts]
