"""From a sentence, spoken or typed, to the chance of each thing that it may ask for.

A plain sentence is read by the set phrases, and any other by the sentence model if there is one.
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property, lru_cache

from msgspec.structs import replace
from rapidfuzz import fuzz

from voicehost.core.hearing import UNCLEAR, WOKEN, Chances, Command, Heard, Intent, Moment
from voicehost.errors import UsageError
from voicehost.language.words import PAUSE, Words, bare, is_question, runs, words
from voicehost.understanding import templates
from voicehost.understanding.counting import Counting
from voicehost.understanding.free_wording import FreeWording
from voicehost.understanding.lexicon import Lexicon, Role
from voicehost.understanding.model.network import SentenceModel
from voicehost.understanding.phrases import Templates, expand, load_phrases
from voicehost.understanding.slots import Slots

LONGEST_SENTENCE = 2000  # characters; no answer is longer, so a longer one is only talk
LONGEST_WAKE = 6  # words
WAKE_NEAR_MISS = 90  # rapidfuzz's ratio: a slip of one letter in a long word
CLEAR = 0.8  # the chance at which a part of a sentence stands by itself


class Interpreter:
    def __init__(self, language: str, wake: str) -> None:
        self.model: SentenceModel | None = None
        self.phrases = load_phrases(language)
        self.language = language
        self.lexicon = lru_cache(maxsize=8)(self._lexicon)
        self.counting = lru_cache(maxsize=4)(lambda it: Counting(it, self.phrases, language))
        self._slots = Slots(language)
        self._free = FreeWording(self._slots, self.lexicon, self.counting)
        self._joint = re.compile(rf"\b(?:{'|'.join(self.phrases.joints)})\b", re.IGNORECASE)
        spelt = self.lexicon(Moment("wake")).spell(wake[:LONGEST_SENTENCE])
        self.wake: Words = words(" ".join(spelt))
        if not 0 < len(self.wake) <= LONGEST_WAKE:
            raise UsageError(
                f'The wake phrase needs one to {LONGEST_WAKE} words, such as "okay narrator".'
            )
        usual, *others = self.phrases.wake_openings
        varied = len(self.wake) > 1 and self.wake[0] == usual
        self.wakes = (self.wake, *((other, *self.wake[1:]) for other in others if varied))
        for kind in ("confirm", "polar"):
            if (it := self.by_templates(self.wake, Moment(kind))).meaning and it.plain:
                raise UsageError(
                    f'"{" ".join(self.wake)}" is an answer or a command, so it cannot be the wake '
                    'phrase. Choose another, such as "okay narrator".'
                )

    def understand(
        self, line: str, moment: Moment, *, invited: bool, addressed: bool = False
    ) -> list[Heard]:
        """A typed line, which is one transcript that is certain.

        `invited`: it needs no wake phrase. `addressed`: the wake phrase came just before it.
        """
        if len(line) > LONGEST_SENTENCE:
            return []
        woken = (parts := self.split_at_wake(line, moment)) is not None
        sentence, addressed = parts[1] if parts else line, addressed or woken
        lexicon = self.lexicon(moment)
        chances = self.read(sentence, moment, addressed=addressed) if woken or invited else {}
        # "Okay narrator, um" has yet to say anything.
        said = chances or not lexicon.fillers.issuperset(bare(words(sentence)))
        return [WOKEN] * woken + [Heard(chances, addressed)] * bool(said and (woken or invited))

    def read(self, text: str, moment: Moment, *, addressed: bool, freely: bool = True) -> Chances:
        """`freely`: the words are all that was said, and not a grammar's nearest to them."""
        text = text[:LONGEST_SENTENCE].strip(" ,.:")
        if corrected := self._correction(text, moment, freely=freely):
            return corrected
        if moment.go_ahead and not addressed:
            if bare(words(text)) == bare(words(moment.go_ahead)):
                return {Intent(Command.READY): 1.0}
            if not moment.dictating:
                return {}
            return {k: v for k, v in self._one(text, moment, freely).items() if k.text == text}
        chances = self._one(text, moment, freely)
        worth_splitting = addressed or sum(chances.values()) > 1 - CLEAR
        return (self._two(text, moment, freely) if worth_splitting else {}) or chances

    def by_templates(self, said: Words, moment: Moment) -> templates.Reading:
        counted = "" if moment.form == "one" else self.counting(moment).read(said)
        if counted and counted != UNCLEAR:
            return templates.Reading(counted, 1.0, plain=True)
        reading = templates.read(said, self.lexicon(moment))
        return reading._replace(meaning=counted) if counted and not reading.meaning else reading

    def find_wake(self, said: Words) -> range | None:
        """Where a wake phrase last occurs."""
        plain = bare(said)
        places = [place for place, word in enumerate(said) if word != PAUSE]
        for start in reversed(range(len(places) - len(self.wake) + 1)):
            span = places[start : start + len(self.wake)]
            for wake in self.wakes:
                pairs = zip(span, bare(wake), strict=True)
                if all(fuzz.ratio(plain[place], word) >= WAKE_NEAR_MISS for place, word in pairs):
                    mentioned = _opens_with(self.phrases.wake_mentions, said[span[-1] + 1 :])
                    return None if mentioned else range(span[0], span[-1] + 1)
        return None

    def split_at_wake(self, text: str, moment: Moment) -> tuple[str, str] | None:
        """What comes before the wake phrase and what after, as it was written."""
        spell, pieces = self.lexicon(moment).spell, re.split(r"(?<=[\s,.;:!?…—–])(?=\w)", text)
        spelt = [(at, word) for at, piece in enumerate(pieces) for word in spell(piece)]
        if not (wake := self.find_wake(tuple(word for _, word in spelt))):
            return None
        return "".join(pieces[: spelt[wake[0]][0]]), "".join(pieces[spelt[wake[-1]][0] + 1 :])

    @cached_property
    def reserved_words(self) -> frozenset[str]:
        """Command, carrier, number and negation words, which an option's label must avoid."""
        lexicon = self.lexicon(Moment("options", correcting=True))
        numbers = self.phrases.numbers
        return frozenset(self.wake + numbers.cardinals + numbers.ordinals).union(
            *expand(self.phrases.carriers),
            *(term.words for term in lexicon.terms if term.role is not Role.STRAY),
        )

    def _one(self, text: str, moment: Moment, freely: bool) -> Chances:
        lexicon = self.lexicon(moment)
        said = lexicon.spell(text)
        reading = self.by_templates(said, moment)
        settled = reading.plain and reading.meaning not in ("", UNCLEAR)
        guessed = None
        if self.model and freely and not settled:
            guessed = self._free.read(self.model, text, moment, reading)
        if guessed is None:
            intent = self._slots.fill(reading.meaning, text, (), moment)
            asks = intent.name and intent.is_answer and is_question(text)
            chance = min(reading.chance, templates.DOUBTFUL) if asks else reading.chance
            guessed = {intent: chance} if reading.meaning else {}
        chances: Chances = defaultdict(float)
        for intent, chance in guessed.items():
            about = intent.about or lexicon.subject(intent.name, said)
            bare_meaning = intent.is_answer or intent.name == UNCLEAR
            chances[Intent(intent.name) if bare_meaning else replace(intent, about=about)] += chance
        return dict(chances)

    def _two(self, text: str, moment: Moment, freely: bool) -> Chances:
        """As in "louder, and say that again", or "yes, but Harold's not here"."""
        if not (joint := self._joint.search(text)):
            return {}
        first, chance = _clearest(self._one(text[: joint.start()].strip(" ,"), moment, freely))
        if not first or not (first.name in _TOGETHER or moment.kind == "confirm"):
            return {}
        second, its_chance = _clearest(self._one(text[joint.end() :].strip(" ,"), moment, freely))
        if not second or second.name not in _TOGETHER or second.name == first.name:
            return {}
        return {replace(first, then=second): chance * its_chance}

    def _correction(self, text: str, moment: Moment, *, freely: bool) -> Chances:
        """As in "no, we said shadow", which is about the last answer and not about this one."""
        said = words(text)
        if not (moment.prior and _opens_with(self.phrases.disputes, said)):
            return {}
        stretches = set(runs(bare(said), templates.LONGEST_FRAME))
        if moment.revealing and stretches & set(map(bare, expand(self.phrases.revelations))):
            return {}
        chances = self._one(text, moment.prior, freely)
        answers = {it.name: chance for it, chance in chances.items() if it.is_answer}
        if sum(answers.values()) < templates.DOUBTFUL:
            return {}
        return {Intent(Command.WRONG, about=key): chance for key, chance in answers.items()}

    def _lexicon(self, moment: Moment) -> Lexicon:
        if moment.form != "one":  # Its answers are for `counting`, which leaves the commands.
            moment = Moment("wake", correcting=moment.correcting, suggested=moment.suggested)
        return Lexicon(self.phrases, moment, self.language)


# The rest only lead up to what follows them, or are part of it.
_TOGETHER = frozenset(Command) - {Command.READY, Command.WRONG, Command.WAIT, Command.NEITHER}


def _opens_with(openings: Templates, said: Words) -> bool:
    return any(bare(said[: len(each)]) == bare(each) for each in expand(openings))


def _clearest(chances: Chances) -> tuple[Intent | None, float]:
    return next(((it, chance) for it, chance in chances.items() if chance >= CLEAR), (None, 0.0))
