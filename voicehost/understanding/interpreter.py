"""From a line, spoken or typed, to the chance of each thing that it may ask for."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from voicehost import packs
from voicehost.core.hearing import WOKEN, Chances, Heard, Intent, Moment
from voicehost.language.words import bare, words
from voicehost.understanding.counting import Counting
from voicehost.understanding.lexicon import Lexicon, Role
from voicehost.understanding.phrases import expand, load_phrases
from voicehost.understanding.requests import dictation
from voicehost.understanding.requests.line import read_line
from voicehost.understanding.requests.signs import Signs
from voicehost.understanding.requests.slots import Slots
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.wake import WakePhrase

if TYPE_CHECKING:
    from voicehost.understanding.model.network import SentenceModel

LONGEST_SENTENCE = 2000  # characters; no answer is longer, so a longer one is only talk


class Interpreter:
    def __init__(self, language: str, wake: str) -> None:
        self.model: SentenceModel | None = None
        self.language, self.phrases = language, load_phrases(language)
        self.slots, self.signs = Slots(language), packs.read(language, "signs.toml", Signs)
        self.lexicon = lru_cache(maxsize=8)(self._lexicon)
        self.counting = lru_cache(maxsize=4)(lambda it: Counting(it, self.phrases, language))
        phrase = WakePhrase(wake[:LONGEST_SENTENCE], self.phrases, language)
        self.wake, self.wakes = phrase.forms[0], phrase.forms
        self.find_wake, self.split_at_wake = phrase.find, phrase.split

    def understand(
        self, line: str, moment: Moment, *, invited: bool, addressed: bool = False
    ) -> list[Heard]:
        """A typed line, which is one transcript that is certain.

        `invited`: it needs no wake phrase. `addressed`: the wake phrase came just before it.
        """
        if len(line) > LONGEST_SENTENCE:
            return []
        if not (parts := self.split_at_wake(line)) and not invited:
            return []
        sentence, addressed = (parts[1], True) if parts else (line, addressed)
        chances = self.read(sentence, moment, addressed=addressed)
        # "Okay narrator, um" has yet to say anything.
        said = chances or not self.lexicon(moment).fillers.issuperset(bare(words(sentence)))
        return [WOKEN] * bool(parts) + [Heard(chances, addressed)] * bool(said)

    def read(self, text: str, moment: Moment, *, addressed: bool, freely: bool = True) -> Chances:
        text = text[:LONGEST_SENTENCE].strip(" ,.:")
        return read_line(Sentence(self, text, moment, addressed, freely))

    def as_typed(self, line: str, moment: Moment) -> Intent | None:
        """Names, which are taken letter for letter."""
        if len(line) > LONGEST_SENTENCE or self.split_at_wake(line):
            return None
        return dictation.as_typed(Sentence(self, line, moment))

    @cached_property
    def reserved_words(self) -> frozenset[str]:
        """Command, carrier, number and negation words, which an option's label must avoid."""
        lexicon, numbers = self.lexicon(Moment("options", correcting=True)), self.phrases.numbers
        return frozenset(self.wake + numbers.cardinals + numbers.ordinals).union(
            *expand(self.phrases.carriers),
            *(term.words for term in lexicon.terms if term.role is not Role.STRAY),
        )

    def _lexicon(self, moment: Moment) -> Lexicon:
        if moment.form != "one":  # Its answers are for `counting`, which leaves the commands.
            moment = Moment("wake", correcting=moment.correcting, suggested=moment.suggested)
        return Lexicon(self.phrases, moment, self.language)
