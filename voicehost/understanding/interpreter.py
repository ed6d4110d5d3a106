"""From a sentence, spoken or typed, to the chance of each thing that it may ask for.

A plain sentence is read by the set phrases, and any other by the sentence model if there is one.
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace
from rapidfuzz import fuzz

from voicehost.core.hearing import (
    DICTATION,
    MISHEARD,
    PROMPT,
    QUESTION,
    UNCLEAR,
    WOKEN,
    Chances,
    Command,
    Heard,
    Intent,
    Moment,
)
from voicehost.errors import UsageError
from voicehost.language.names import nearest
from voicehost.language.words import PAUSE, Words, bare, is_question, runs, words
from voicehost.understanding import templates
from voicehost.understanding.counting import Counting
from voicehost.understanding.free_wording import FreeWording
from voicehost.understanding.lexicon import CARD, YES, Lexicon, Role
from voicehost.understanding.phrases import Templates, expand, load_phrases
from voicehost.understanding.slots import Slots

if TYPE_CHECKING:
    from voicehost.understanding.model.network import SentenceModel

LONGEST_SENTENCE = 2000  # characters; no answer is longer, so a longer one is only talk
LONGEST_NAME = 3  # words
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
        self._clauses = re.compile(rf"[,.;!?]|{self._joint.pattern}", re.IGNORECASE)
        self._introduction = _pattern("^{} ", self.phrases.introductions)
        self._definition = _pattern("{} ", self.phrases.definitions)
        self._dilemma = _pattern(r"\b{}\b.*", self.phrases.dilemmas)
        self._adding = _pattern(
            r"{}[,.:] (\S+ \S+ .+)", self.phrases.commands[Command.ADD_QUESTION]
        )
        self._between_names = re.compile(rf",|\s{self.phrases.joints[0]}\s")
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
        text = self._respelt(text[:LONGEST_SENTENCE].strip(" ,.:"), moment)
        if self._disputes(text, moment) and (corrected := self._correction(text, moment, freely)):
            return corrected
        if moment.dictating:
            return self._dictated(text, moment, addressed=addressed, freely=freely)
        if moment.go_ahead and not addressed:
            said_it = bare(words(text)) == bare(words(moment.go_ahead))
            return {Intent(Command.READY): 1.0} if said_it else {}
        waits = (addressed or moment.kind == "wake") and not self.lexicon(moment).protestable
        if waits and words(text) in expand(self.phrases.holds):
            return {Intent(Command.WAIT): 1.0}
        if moment.asks_if_ready and words(text) in expand(self.phrases.replies["ready"][YES]):
            return {Intent(Command.READY): 1.0}
        if asked_about := self._asked_about(text, moment):
            return {asked_about: 1.0}
        if freely and (added := self._adding.fullmatch(text)):
            return {Intent(Command.ADD_QUESTION, text=added[1]): 1.0}
        chances = self._one(text, moment, freely, addressed=addressed)
        if sum(x for it, x in chances.items() if it.name in _PROTESTS) >= templates.DOUBTFUL:
            for part in (text, self._clauses.split(text.rstrip("!?"))[-1].strip()):
                if corrected := self._correction(part, moment, freely):
                    return corrected
        if addressed and Intent(QUESTION) in chances:
            self._give_topic(chances, text, moment)
        worth_splitting = addressed or sum(chances.values()) > 1 - CLEAR
        return (self._two(text, moment, freely) if worth_splitting else {}) or chances

    def as_typed(self, line: str, moment: Moment) -> Intent | None:
        """A name, or a list of them, to be taken letter for letter however odd it looks."""
        counting = moment.kind == "menu" and moment.choices[0].label.isdecimal()
        if len(line) > LONGEST_SENTENCE or self.split_at_wake(line, moment):
            return None
        if moment.dictating == "name":
            name = self._introduction.sub("", line.strip())
            return Intent(DICTATION, text=name) if self._is_plain_name(name, moment) else None
        names = tuple(filter(None, map(str.strip, self._between_names.split(line))))
        if counting and "," in line and all(self._is_plain_name(each, moment) for each in names):
            return Intent(Command.SET_UP, names=names) if names[1:] else None
        return None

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

    def _one(self, text: str, moment: Moment, freely: bool, *, addressed: bool = False) -> Chances:
        lexicon = self.lexicon(moment)
        said = lexicon.spell(text)
        reading = self.by_templates(said, moment)
        settled = reading.plain and reading.meaning not in ("", UNCLEAR)
        guessed = None
        if self.model and freely and not settled:
            guessed = self._free.read(self.model, text, moment, reading, addressed)
        if guessed is None:
            intent = self._slots.fill(reading.meaning, text, (), moment)
            asks = intent.name and intent.is_answer and is_question(text)
            chance = min(reading.chance, templates.DOUBTFUL) if asks else reading.chance
            guessed = {intent: chance} if reading.meaning else {}
        chances: Chances = defaultdict(float)
        for intent, chance in guessed.items():
            about = intent.about or self._about(intent, said, lexicon)
            if intent.name == Command.ADD_QUESTION:  # Its text is the question, if it gave one.
                intent = replace(intent, text="".join(self._dilemma.findall(text)))
            if intent.name in _PARTINGS and _holds(self.phrases.suppositions, said):
                chance = min(chance, templates.DOUBTFUL)
            if intent.name == Command.READY and moment.kind == "menu" and moment.suggested:
                intent = Intent(moment.suggested)  # "Go on then" is a yes, and must count as one.
            bare_meaning = intent.is_answer or intent.name == UNCLEAR
            chances[Intent(intent.name) if bare_meaning else replace(intent, about=about)] += chance
        return dict(chances)

    def _asked_about(self, text: str, moment: Moment) -> Intent | None:
        """As in "what's Just the cards?", which names an answer and is none."""
        if not (opening := self._definition.match(text)):
            return None
        rest = words(text[opening.end() :])
        things = (it for it in moment.nameable if it.slot in ("game", "variant"))
        thing = next((it for it in things if rest in map(words, it.names)), None)
        return replace(Intent(Command.EXPLAIN), **{thing.slot: thing.key}) if thing else None

    def _give_topic(self, chances: Chances, text: str, moment: Moment) -> None:
        """A question on a topic that the host knows asks to have it explained.

        One word is too little to go by: "can you call a cab?" is not about the call.
        """
        said = (lexicon := self.lexicon(moment)).spell(text)
        topic = lexicon.subject(Command.EXPLAIN, said)
        if topic not in ("", CARD, *(term.meaning for term in lexicon.read(said))):
            explain = replace(self._slots.fill(Command.EXPLAIN, text, (), moment), about=topic)
            chances[explain] = chances.get(explain, 0.0) + chances.pop(Intent(QUESTION))

    def _about(self, intent: Intent, said: Words, lexicon: Lexicon) -> str:
        if intent.name == Command.REPEAT and self._slots.means_both(intent.text):
            return PROMPT
        if subject := lexicon.subject(intent.name, said):
            return subject
        if intent.name == Command.REPEAT and set(said) & set(self.phrases.prompts):
            return PROMPT
        disputed = intent.name == Command.NAME and _opens_with(self.phrases.disputes, said)
        return MISHEARD * disputed

    def _dictated(self, text: str, moment: Moment, *, addressed: bool, freely: bool) -> Chances:
        """The others talk on while one player speaks, so few requests count with no wake phrase."""
        naming = moment.dictating == "name"
        if freely and not naming and self._dilemma.search(text):
            return {Intent(DICTATION, text=text): 1.0}
        reading = self.by_templates(self.lexicon(moment).spell(text), moment)
        if freely and not self.model and words(text) and not (reading.plain and reading.meaning):
            return {Intent(DICTATION, text=self._introduction.sub("", text) if naming else text): 1}
        chances: Chances = defaultdict(float)
        for intent, chance in self._one(text, moment, freely).items():
            named = [name for name in intent.names if name]
            if naming and intent.name == Command.NAME and len(named) == 1:
                intent = (
                    intent if intent.beside or intent.about else Intent(DICTATION, text=named[0])
                )
            if addressed or naming or intent.name in _WHILE_DICTATING:
                chances[intent] += chance
        return dict(chances)

    def _is_plain_name(self, text: str, moment: Moment) -> bool:
        """It has no word that could make it a sentence. With no model, few are looked for."""
        lexicon, filled = self.lexicon(moment), self._slots.fill("", text, (), moment)
        roles = [term.role for term in lexicon.read(words(text))]
        telling = (
            set(roles) - {Role.STRAY} if self.model else set(roles) & {Role.COMMAND, Role.NAME}
        )
        return not (telling or filled.game or filled.length or len(roles) > LONGEST_NAME)

    def _respelt(self, text: str, moment: Moment) -> str:
        """Where players are the choices, a name is taken by its sound, as "Pria" for Priya."""
        names = [choice.label for choice in moment.choices if choice.label in moment.names]
        if not names:
            return text
        lexicon = self.lexicon(moment)
        phrases = (*map(words, names), *(term.words for term in lexicon.terms))
        known = lexicon.fillers.union(lexicon.everyday, *map(bare, phrases))

        def spelt(word: re.Match[str]) -> str:
            unknown = known.isdisjoint(bare(words(word[0])))
            return (unknown and nearest(word[0], names, self.language)) or word[0]

        return re.sub(r"(?<!['’])\b[^\W\d_]{3,}", spelt, text)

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
        whole, half = (self._slots.fill("", each, (), moment) for each in (text, first.text))
        if first.name == Command.SET_UP and replace(whole, text=half.text) != half:
            return {}  # The rest is more of what is being set up, as in "and no clock".
        return {replace(first, then=second): chance * its_chance}

    def _disputes(self, text: str, moment: Moment) -> bool:
        """It is worded like a protest, and not like the answers "no one" or "no, I had gravy"."""
        said = words(text)
        names = (words(name) for each in moment.choices for name in each.aliases)
        answers = any(said[: len(name)] == name for name in names if name[1:])
        admits = moment.revealing and _holds(self.phrases.revelations, said)
        disputes = expand(self.phrases.disputes)
        later = any(each in runs(said, len(each)) for each in disputes if each[1:])
        return (later or _opens_with(self.phrases.disputes, said)) and not (answers or admits)

    def _correction(self, text: str, moment: Moment, freely: bool) -> Chances:
        """As in "no, we said shadow", which is about the last answer and not about this one."""
        chances = self._one(text, moment.prior, freely) if moment.prior else {}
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
_PROTESTS = (Command.WRONG, Command.UNDO)
_PARTINGS = (Command.GOODBYE, Command.SAVE_GAME, Command.LEAVE, Command.AWAY)
_WHILE_DICTATING = (DICTATION, Command.READY, Command.WRONG, Command.SPARK)


def _pattern(shape: str, phrases: Templates) -> re.Pattern[str]:
    """For where the words must be kept as they were written."""
    any_of = "|".join(re.escape(" ".join(each)).replace("'", "['’]?") for each in expand(phrases))
    return re.compile(shape.format(f"(?:{any_of})"), re.IGNORECASE)


def _holds(phrases: Templates, said: Words) -> bool:
    return not set(runs(bare(said), templates.LONGEST_FRAME)).isdisjoint(map(bare, expand(phrases)))


def _opens_with(openings: Templates, said: Words) -> bool:
    return any(bare(said[: len(each)]) == bare(each) for each in expand(openings))


def _clearest(chances: Chances) -> tuple[Intent | None, float]:
    return next(((it, chance) for it, chance in chances.items() if chance >= CLEAR), (None, 0.0))
