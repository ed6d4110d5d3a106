"""From a line, spoken or typed, to the chance of each thing that it may ask for.

A line may be a protest, a dictation or a `Compound`. `Sentence` reads each part.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from voicehost.core.hearing import (
    DICTATION,
    SEVERAL,
    WOKEN,
    Chances,
    Command,
    Heard,
    Intent,
    Moment,
)
from voicehost.language.names import nearest
from voicehost.language.words import Words, bare, words
from voicehost.understanding.compound import Compound, clearest
from voicehost.understanding.counting import Counting
from voicehost.understanding.lexicon import Lexicon, Role
from voicehost.understanding.phrases import expand, load_phrases, pattern
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.slots import Slots
from voicehost.understanding.templates import DOUBTFUL
from voicehost.understanding.wake import WakePhrase

if TYPE_CHECKING:
    from voicehost.understanding.model.network import SentenceModel

LONGEST_SENTENCE = 2000  # characters; no answer is longer, so a longer one is only talk
LONGEST_NAME = 3  # words

# The "Lily, I mean" of "Ben, Lily, I mean Lucy".
_NAME_SLIP = r"(?-i:\b[A-Z]\w+), (?:{},? )+(?=(?-i:[A-Z]\w+)(?:$|[,.!]| and ))"
_PROTESTS = (Command.WRONG, Command.UNDO)
_WHILE_DICTATING = (DICTATION, Command.READY, Command.WRONG, Command.SPARK)

Read = Callable[[str, Moment], Chances]


class Interpreter:
    def __init__(self, language: str, wake: str) -> None:
        self.model: SentenceModel | None = None
        self.language, self.phrases, self.slots = language, load_phrases(language), Slots(language)
        self.lexicon = lru_cache(maxsize=8)(self._lexicon)
        self.counting = lru_cache(maxsize=4)(lambda it: Counting(it, self.phrases, language))
        phrase = WakePhrase(wake[:LONGEST_SENTENCE], self.phrases, language)
        self.wake, self.wakes = phrase.forms[0], phrase.forms
        self.find_wake, self.split_at_wake = phrase.find, phrase.split
        self._introduction = pattern(self.phrases.introductions, "^{} ")

    def understand(
        self, line: str, moment: Moment, *, invited: bool, addressed: bool = False
    ) -> list[Heard]:
        """A typed line, which is one transcript that is certain.

        `invited`: it needs no wake phrase. `addressed`: the wake phrase came just before it.
        """
        if len(line) > LONGEST_SENTENCE:
            return []
        if not (parts := self.split_at_wake(line, moment)) and not invited:
            return []
        sentence, addressed = (parts[1], True) if parts else (line, addressed)
        chances = self.read(sentence, moment, addressed=addressed)
        # "Okay narrator, um" has yet to say anything.
        said = chances or not self.lexicon(moment).fillers.issuperset(bare(words(sentence)))
        return [WOKEN] * bool(parts) + [Heard(chances, addressed)] * bool(said)

    def read(self, text: str, moment: Moment, *, addressed: bool, freely: bool = True) -> Chances:
        """`freely`: the words are all that was said, and not a grammar's nearest to them."""
        text = self._respelt(text[:LONGEST_SENTENCE].strip(" ,.:"), moment)
        one = partial(self._one, freely=freely)
        if self._disputes(text, moment) and (corrected := self._correction(text, moment, one)):
            return corrected
        aside = self._not_the_secret(text) if moment.revealing else ""
        if aside and (not addressed or self.lexicon(moment).names_a_choice(words(aside))):
            rest = text.replace(aside, " ").strip(" ,.")
            reported = pattern(self.phrases.reports).match(aside)
            corrected = self._correction(aside, moment, one) if reported else {}
            return corrected or self.read(rest, moment, addressed=addressed, freely=freely)
        if moment.counts_players:
            text = pattern(self.phrases.slips, _NAME_SLIP).sub("", text)
        if moment.dictating:
            return self._dictated(text, moment, addressed=addressed, freely=freely)
        if moment.go_ahead and not addressed:
            said_it = bare(words(text)) == bare(words(moment.go_ahead))
            return {Intent(Command.READY): 1.0} if said_it else {}
        chances = one(text, moment, addressed=addressed)
        if sum(x for it, x in chances.items() if it.name in _PROTESTS) >= DOUBTFUL:
            clauses = pattern(self.phrases.joints, r"[,.;!?]|\b{}\b").split(text.rstrip("!?"))
            for part in (text, clauses[-1].strip()):
                if corrected := self._correction(part, moment, one):
                    return corrected
        added = self._addition(text, moment, one, chances)
        return added or Compound(self, text, moment, addressed, freely).chances(chances)

    def as_typed(self, line: str, moment: Moment) -> Intent | None:
        """A name, or a list of them, to be taken letter for letter however odd it looks."""
        if len(line) > LONGEST_SENTENCE or self.split_at_wake(line, moment):
            return None
        if moment.dictating == "name":
            name = self._introduction.sub("", line.strip())
            return Intent(DICTATION, text=name) if self._is_plain_name(name, moment) else None
        listed = pattern(self.phrases.joints[:1], r",|\s{}\s").split(line)
        names = tuple(filter(None, map(str.strip, listed)))
        listing = moment.counts_players and "," in line
        if listing and all(self._is_plain_name(each, moment) for each in names):
            return Intent(Command.SET_UP, names=names) if names[1:] else None
        return None

    @cached_property
    def reserved_words(self) -> frozenset[str]:
        """Command, carrier, number and negation words, which an option's label must avoid."""
        lexicon, numbers = self.lexicon(Moment("options", correcting=True)), self.phrases.numbers
        return frozenset(self.wake + numbers.cardinals + numbers.ordinals).union(
            *expand(self.phrases.carriers),
            *(term.words for term in lexicon.terms if term.role is not Role.STRAY),
        )

    def _one(self, text: str, moment: Moment, *, freely: bool, addressed: bool = False) -> Chances:
        return Sentence(self, text, moment, addressed).chances(freely=freely)

    def _addition(self, text: str, moment: Moment, one: Read, as_one: Chances) -> Chances:
        """After a list, "and Cy too" is no arrival if Cy is seated."""
        prior, (intent, _) = moment.prior, clearest(as_one)
        arrives = intent and intent.name == Command.JOIN and set(intent.names) <= set(moment.names)
        if not (arrives and prior and prior.form == "several"):
            return {}
        listed, lists = set(prior.suggested.split(SEVERAL)), self._correction(text, moment, one)
        return {it: x for it, x in lists.items() if listed < set(it.about.split(SEVERAL))}

    def _disputes(self, text: str, moment: Moment) -> bool:
        """It is worded like a protest, and not like the answers "no one" or "no, I had gravy"."""
        said = words(text)
        names = (words(name) for each in moment.choices for name in each.aliases)
        answers = any(said[: len(name)] == name for name in names if name[1:])
        admits = moment.revealing and pattern(self.phrases.revelations).search(text)
        found = pattern(self.phrases.disputes).finditer(text)
        opening = self.lexicon(moment).read(said)[:2] if moment.revealing else ()
        refuses = [it.role for it in opening] == [Role.NEGATION, Role.NAME]  # "Not glitter, gravy!"
        listed = moment.prior and moment.prior.form == "several"
        refuses |= bool(listed and self._strikes_a_name(said, moment))
        worded = refuses or any(not it.start() or " " in it[0] for it in found)
        return worded and not (answers or admits)

    def _strikes_a_name(self, said: Words, moment: Moment) -> bool:
        """As in "not Ben" and "Cy, not Ben"."""
        others = set(said).difference(*map(words, moment.names))
        return len(others) == 1 < len(said) and others <= self.lexicon(moment).negatives

    def _not_the_secret(self, text: str) -> str:
        """The "they said gravy" of "they said gravy but I had glitter"."""
        leads = pattern(self.phrases.reports + self.phrases.regrets, r"\b{}(?=\W+\w)")
        if not (start := leads.search(text)):
            return ""
        ends = pattern(
            self.phrases.revelations + self.phrases.own_parts, r"\b{}\b|(?<=\w), (?!not)"
        )
        end = ends.search(text, start.end() + 1)
        return text[start.start() : end.start() if end else None]

    def _correction(self, text: str, moment: Moment, one: Read) -> Chances:
        """As in "no, we said shadow", which is about the last answer and not about this one."""
        if not (prior := moment.prior):
            return {}
        chances = one(text, prior)
        answers = {it.name: x for it, x in chances.items() if it.is_answer}
        answers.pop(prior.given, None)  # That one stands already.
        if (answered := sum(answers.values())) < DOUBTFUL:
            return {}
        # That it also reads as a protest is no doubt about its answer.
        gain = 1 + sum(x for it, x in chances.items() if it.name in _PROTESTS) / answered
        return {Intent(Command.WRONG, about=key): x * gain for key, x in answers.items()}

    def _dictated(self, text: str, moment: Moment, *, addressed: bool, freely: bool) -> Chances:
        """The others talk on while one player speaks, so few requests count with no wake phrase."""
        naming, sentence = moment.dictating == "name", Sentence(self, text, moment)
        if freely and not naming and pattern(self.phrases.dilemmas).search(text):
            return {Intent(DICTATION, text=self._fluent(text)): 1.0}
        set_phrase = sentence.reading.plain and sentence.reading.meaning
        heard = sentence.chances(freely=freely)
        request, _ = clearest(heard)
        other_matter = addressed and request and request.name not in _WHILE_DICTATING
        if moment.suggested and not other_matter and (verdict := self._verdict(sentence)):
            return {Intent(verdict): 1.0}
        if freely and not self.model and words(text) and not set_phrase:
            return {Intent(DICTATION, text=self._introduction.sub("", text) if naming else text): 1}
        chances: Chances = defaultdict(float)
        # Until the question is begun, "go on then" is said to its author.
        begun = addressed or naming or moment.correcting
        urging = moment.go_ahead and not (begun or pattern((moment.go_ahead,)).search(text))
        for intent, chance in heard.items():
            named = [name for name in intent.names if name]
            own = intent.name == Command.NAME and not (intent.beside or intent.about)
            if naming and own and len(named) == 1:
                intent = Intent(DICTATION, text=named[0])
            if intent.name == Command.ADD_QUESTION and not naming:
                intent = Intent(Command.SPARK)  # One is being made up already: "take a card".
            if urging and intent.name == Command.READY:
                continue
            if addressed or naming or intent.name in _WHILE_DICTATING:
                chances[intent] += chance
        return dict(chances)

    def _verdict(self, reply: Sentence) -> str:
        """A question that was read back stands unless it is turned down, so any sign will do."""
        phrases, text, reading = self.phrases, reply.text, reply.reading
        if pattern(phrases.alternatives).search(text):
            return ""  # It may be a new one.
        if kept := pattern(phrases.keeps).search(text):
            denied = pattern(phrases.forbiddings).search(text[: kept.start()])
            more = pattern(phrases.joints).search(text[kept.end() :])
            return Command.WRONG if denied else "" if more else Command.READY
        refuses = pattern(phrases.disputes).match(text) or pattern(phrases.redos).search(text)
        return Command.WRONG if refuses and not (reading.plain and reading.meaning) else ""

    def _fluent(self, question: str) -> str:
        """Less its ums, and less a second option that gave way, as in "or tea, sorry, or milk"."""
        phrases = self.phrases
        joiner = pattern(phrases.alternatives).pattern
        question = pattern(phrases.interjections, ", {}(?:,|(?=[.?!]|$))").sub("", question)
        slip = pattern(phrases.corrections, f"{joiner}[^,]+,(?: \\w+,)? {{}}, (?={joiner})")
        return slip.sub("", question)

    def _is_plain_name(self, text: str, moment: Moment) -> bool:
        """It has no word that could make it a sentence. With no model, few are looked for."""
        filled = self.slots.fill("", text, (), moment)
        roles = [term.role for term in self.lexicon(moment).read(words(text))]
        telling = set(Role) - {Role.STRAY} if self.model else {Role.COMMAND, Role.NAME}
        return not (telling & set(roles) or filled.game or filled.length or roles[LONGEST_NAME:])

    def _respelt(self, text: str, moment: Moment) -> str:
        """Where players are the choices, a name is taken by its sound, as "Pria" for Priya."""
        if not (names := [it.label for it in moment.choices if it.label in moment.names]):
            return text
        known = self.lexicon(moment).known.union(*(bare(words(name)) for name in names))

        def spelt(word: re.Match[str]) -> str:
            unknown = known.isdisjoint(bare(words(word[0])))
            return (unknown and nearest(word[0], names, self.language)) or word[0]

        return re.sub(r"(?<!['’])\b[^\W\d_]{3,}", spelt, text)

    def _lexicon(self, moment: Moment) -> Lexicon:
        if moment.form != "one":  # Its answers are for `counting`, which leaves the commands.
            moment = Moment("wake", correcting=moment.correcting, suggested=moment.suggested)
        return Lexicon(self.phrases, moment, self.language)
