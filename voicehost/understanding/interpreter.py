"""From a line, spoken or typed, to the chance of each thing that it may ask for.

A line may be a protest, a dictation or two requests in one. `Sentence` reads each part.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voicehost.core.hearing import DICTATION, WOKEN, Chances, Command, Heard, Intent, Moment
from voicehost.language.names import nearest
from voicehost.language.words import bare, words
from voicehost.understanding.counting import Counting
from voicehost.understanding.free_wording import OPPOSITES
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
CLEAR = 0.8  # the chance at which a part of a sentence stands by itself

# The rest only lead up to what follows them, or are part of it.
_TOGETHER = frozenset(Command) - {Command.READY, Command.WRONG, Command.WAIT, Command.NEITHER}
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
        if addressed or sum(chances.values()) > 1 - CLEAR:
            return self._two(text, moment, partial(one, addressed=addressed), chances) or chances
        return chances

    def as_typed(self, line: str, moment: Moment) -> Intent | None:
        """A name, or a list of them, to be taken letter for letter however odd it looks."""
        counting = moment.kind == "menu" and moment.choices[0].label.isdecimal()
        if len(line) > LONGEST_SENTENCE or self.split_at_wake(line, moment):
            return None
        if moment.dictating == "name":
            name = self._introduction.sub("", line.strip())
            return Intent(DICTATION, text=name) if self._is_plain_name(name, moment) else None
        listed = pattern(self.phrases.joints[:1], r",|\s{}\s").split(line)
        names = tuple(filter(None, map(str.strip, listed)))
        if counting and "," in line and all(self._is_plain_name(each, moment) for each in names):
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

    def _two(self, text: str, moment: Moment, one: Read, as_one: Chances) -> Chances:
        """As in "louder, and say that again", or "yes, but Harold's not here"."""
        voice = sum(x for it, x in as_one.items() if it.name in OPPOSITES)
        joint, commands = pattern(self.phrases.joints), self.phrases.commands
        # A word about the voice may be tacked on after a comma, and lost on the model.
        if not joint.search(text) and voice < CLEAR:
            joint = pattern(sum((commands[it] for it in OPPOSITES), ()), r",(?=[^,]*\b{}\b)")
        before, *after = (each.strip(" ,") for each in joint.split(text, 1))
        first, chance = _clearest(one(before, moment) if after else {})
        if not first or not (first.name in _TOGETHER or moment.kind == "confirm"):
            return {}
        second, its_chance = _clearest(one(after[0], moment))
        if not second or second.name not in _TOGETHER or second.name == first.name:
            return {}
        whole, half = (self.slots.fill("", each, (), moment) for each in (text, first.text))
        if first.name == Command.SET_UP and replace(whole, text=half.text) != half:
            return {}  # The rest is more of what is being set up, as in "and no clock".
        return {replace(first, then=second): chance * its_chance}

    def _disputes(self, text: str, moment: Moment) -> bool:
        """It is worded like a protest, and not like the answers "no one" or "no, I had gravy"."""
        said = words(text)
        names = (words(name) for each in moment.choices for name in each.aliases)
        answers = any(said[: len(name)] == name for name in names if name[1:])
        admits = moment.revealing and pattern(self.phrases.revelations).search(text)
        found = pattern(self.phrases.disputes).finditer(text)
        return any(not it.start() or " " in it[0] for it in found) and not (answers or admits)

    def _correction(self, text: str, moment: Moment, one: Read) -> Chances:
        """As in "no, we said shadow", which is about the last answer and not about this one."""
        if not (prior := moment.prior):
            return {}
        chances = one(text, prior)
        answers = {it.name: x for it, x in chances.items() if it.is_answer}
        answers.pop(prior.suggested, None)  # That one stands already.
        if (answered := sum(answers.values())) < DOUBTFUL:
            return {}
        # That it also reads as a protest is no doubt about its answer.
        gain = 1 + sum(x for it, x in chances.items() if it.name in _PROTESTS) / answered
        return {Intent(Command.WRONG, about=key): x * gain for key, x in answers.items()}

    def _dictated(self, text: str, moment: Moment, *, addressed: bool, freely: bool) -> Chances:
        """The others talk on while one player speaks, so few requests count with no wake phrase."""
        naming, sentence = moment.dictating == "name", Sentence(self, text, moment)
        if freely and not naming and pattern(self.phrases.dilemmas).search(text):
            return {Intent(DICTATION, text=text): 1.0}
        set_phrase = sentence.reading.plain and sentence.reading.meaning
        if freely and not self.model and words(text) and not set_phrase:
            return {Intent(DICTATION, text=self._introduction.sub("", text) if naming else text): 1}
        chances: Chances = defaultdict(float)
        for intent, chance in sentence.chances(freely=freely).items():
            named = [name for name in intent.names if name]
            own = intent.name == Command.NAME and not (intent.beside or intent.about)
            if naming and own and len(named) == 1:
                intent = Intent(DICTATION, text=named[0])
            if addressed or naming or intent.name in _WHILE_DICTATING:
                chances[intent] += chance
        return dict(chances)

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


def _clearest(chances: Chances) -> tuple[Intent | None, float]:
    return next(((it, chance) for it, chance in chances.items() if chance >= CLEAR), (None, 0.0))
