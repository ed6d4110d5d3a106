"""One sentence at one moment of the game, and what the set phrases make of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from voicehost.core.hearing import UNCLEAR, Moment
from voicehost.language.words import Words
from voicehost.understanding import templates
from voicehost.understanding.lexicon import Lexicon, Role
from voicehost.understanding.phrases import Templates, pattern
from voicehost.understanding.templates import Reading

if TYPE_CHECKING:
    from voicehost.understanding.interpreter import Interpreter


@dataclass(frozen=True)
class Sentence:
    reader: Interpreter
    text: str
    moment: Moment
    addressed: bool = False
    freely: bool = True  # the words are all that was said, and not a grammar's nearest to them

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.reader.lexicon(self.moment)

    @cached_property
    def said(self) -> Words:
        return self.lexicon.spell(self.text)

    @cached_property
    def reading(self) -> Reading:
        said, moment = self.said, self.moment
        counted = "" if moment.form == "one" else self.reader.counting(moment).read(said)
        if counted not in ("", UNCLEAR):
            return Reading(counted, 1.0, plain=True)
        reading = templates.read(said, self.lexicon)
        return reading._replace(meaning=reading.meaning or counted)

    @property
    def prompt(self) -> str:
        """What was asked, as the model knows it."""
        moment = self.moment
        if moment.dictating or moment.revealing:
            return {"name": "name", "question": "invent"}.get(moment.dictating, "reveal")
        if moment.kind == "menu" and moment.form == "one":
            return "count" if moment.counts_players else "menu"
        names = {"wake": "none", "polar": "call", "tally": "tally", "several": "list"}
        return names.get(moment.form) or names.get(moment.kind, moment.kind)

    def part(self, text: str) -> Sentence:
        return replace(self, text=text)

    def has(self, phrases: Templates) -> bool:
        return bool(pattern(phrases).search(self.text))

    def count(self, *roles: Role) -> int:
        return sum(term.role in roles for term in self.reading.terms)
