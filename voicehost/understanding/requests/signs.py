"""The wordings that the rules of this folder look for."""

from msgspec import Struct

from voicehost.understanding.phrases import Templates


class Signs(Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/signs.toml says what each field is for."""

    holds: Templates
    enquiries: Templates
    asking_for: Templates
    definitions: Templates
    suppositions: Templates
    postponements: Templates
    stays: Templates
    presences: Templates
    returns: Templates
    turns: Templates
    swaps: Templates
    round_a_swap: str
    replacements: Templates
    slips: Templates
    reports: Templates
    regrets: Templates
    likewise: Templates
    own_parts: Templates
    asides: Templates
    wishes: Templates
    strikings: Templates
    speakers: Templates
    held: Templates
    not_held: Templates
    verdicts: Templates
    clauses: Templates
    introductions: Templates
    dilemmas: Templates
    interjections: Templates
    redos: Templates
    keeps: Templates
