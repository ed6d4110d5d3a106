"""One answer or request. The set phrases read a plain one, and the sentence model any other."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voicehost.core import hearing
from voicehost.core.hearing import UNCLEAR, Chances, Command, Intent, Moment
from voicehost.language.words import bare, is_question, words
from voicehost.understanding import templates
from voicehost.understanding.doubts import Doubts
from voicehost.understanding.free_wording import LONGEST_EXTRA, FreeWording
from voicehost.understanding.lexicon import CARD, YES, Role
from voicehost.understanding.phrases import expand, pattern
from voicehost.understanding.templates import DOUBTFUL, Reading

if TYPE_CHECKING:
    from voicehost.understanding.interpreter import Interpreter

SWAP = "swap"  # what a change of players is about, when two of them change places


@dataclass
class Sentence:
    reader: Interpreter
    text: str
    moment: Moment
    addressed: bool = False

    def __post_init__(self) -> None:
        reader, moment = self.reader, self.moment
        self.lexicon, self._phrases = reader.lexicon(moment), reader.phrases
        self._said = self.lexicon.spell(self.text)
        counted = "" if moment.form == "one" else reader.counting(moment).read(self._said)
        reading = Reading(counted, 1.0, plain=True)
        if counted in ("", UNCLEAR):
            reading = templates.read(self._said, self.lexicon)
        self.reading = reading._replace(meaning=reading.meaning or counted)

    def chances(self, *, freely: bool) -> Chances:
        if not self.moment.dictating and (whole := self._as_a_whole(freely)):
            return {whole: DOUBTFUL if whole.then else 1.0}  # A change of players is checked.
        model, reading = self.reader.model, self.reading
        settled = reading.plain and reading.meaning not in ("", UNCLEAR)
        guessed = FreeWording(self, model).read() if model and freely and not settled else None
        chances: Chances = defaultdict(float)
        doubts = Doubts(self.text, self.moment, reading, self.lexicon)
        for intent, chance in (self._by_set_phrases() if guessed is None else guessed).items():
            chances[doubts.unless_refused(self._completed(intent))] += chance
        return {it: min(chance, doubts.ceiling(it)) for it, chance in chances.items()}

    def as_settings(self) -> Chances:
        """If it only names things to play with, as in "a quick Fly High, please"."""
        names = {name for each in self.moment.nameable for name in each.names}
        said = set(bare(words(self.text))) - self.lexicon.fillers
        filled = self._filled(Command.SET_UP)
        named = filled.game or filled.length or filled.deck or filled.variant or filled.clock
        return {filled: 1.0} if named and said <= set(bare(words(" ".join(names)))) else {}

    def _as_a_whole(self, freely: bool) -> Intent | None:
        """Those whose words would mean something else among others, or hold any words at all."""
        text, moment, phrases = self.text, self.moment, self._phrases
        waits = (self.addressed or moment.kind == "wake") and not self.lexicon.protestable
        if waits and words(text) in expand(phrases.holds):
            return Intent(Command.WAIT)
        if moment.asks_if_ready and words(text) in expand(phrases.replies["ready"][YES]):
            return Intent(Command.READY)
        asked = pattern(phrases.definitions, "{} (.+)").match(text)
        for it in moment.nameable:
            if asked and it.slot in ("game", "variant") and words(asked[1]) in map(words, it.names):
                return replace(Intent(Command.EXPLAIN), **{it.slot: it.key})
        if exchange := self._swap() or self._stand_in():
            return exchange
        adding = pattern(phrases.commands[Command.ADD_QUESTION], r"{}[,.:] (\S+ \S+ .+)")
        added = adding.fullmatch(text) if freely else None
        return Intent(Command.ADD_QUESTION, text=added[1]) if added else None

    def _swap(self) -> Intent | None:
        """Two players change places."""
        text, moment, phrases = self.text, self.moment, self._phrases
        swap = pattern(phrases.swaps, r"\b{}\b(?= ?(\w*))")
        if not (found := swap.search(text)) or moment.has_on_card(found[0]):
            return None
        named = [name for name in moment.names if re.search(rf"\b{re.escape(name)}\b", text)]
        if len(named) != 2:
            return None
        rest = re.sub("|".join(map(re.escape, named)), " ", swap.sub(" ", text))
        others = set(bare(words(rest))) - self.lexicon.fillers
        asked_about = is_question(text) and not self._has(phrases.asking)
        plain = others <= set(bare(words(phrases.round_a_swap))) and not asked_about
        doubted = {Role.NEGATION, Role.TABLE_TALK} & {it.role for it in self.reading.terms}
        if (plain and self.addressed) or (found[1] in named and not doubted):
            return Intent(Command.PLAYERS, about=SWAP, beside=named[0], other_side=named[1])
        return None

    def _stand_in(self) -> Intent | None:
        """A newcomer takes a player's seat."""
        replaces = pattern(self._phrases.replacements, r"(\w+)(?:['’]\w+)? {} (\w+)(?:$|[,.!])")
        if not (self.addressed and (found := replaces.match(self.text))):
            return None
        (new, old), seated = found.groups(), self.moment.names
        is_a_name = new.istitle() and self.lexicon.known.isdisjoint(bare(words(self.text)[:1]))
        if old in seated and is_a_name and new not in seated:
            leaving = Intent(Command.LEAVE, names=(old,))
            return Intent(Command.JOIN, names=(new,), beside=old, then=leaving)
        return None

    def _by_set_phrases(self) -> Chances:
        """An answer with a question mark is doubtful, unless it asks to have a menu's entry."""
        meaning, chance, *_ = self.reading
        polite = self.moment.kind == "menu" and self._has(self._phrases.asking)
        if meaning[-1:].isdigit() and is_question(self.text) and not polite:
            chance = min(chance, DOUBTFUL)
        return {self._filled(meaning): chance} if meaning else {}

    def _completed(self, intent: Intent) -> Intent:
        """With what it is about, and an answer with nothing but its key."""
        text, moment, phrases, lexicon = self.text, self.moment, self._phrases, self.lexicon
        match intent.name:
            case name if intent.is_answer or name == UNCLEAR:
                return Intent(name)
            case Command.READY if moment.kind == "menu" and moment.suggested:
                return Intent(moment.suggested)  # "Go on then" is a yes, and must count as one.
            case Command.LEAVE | Command.AWAY if self._stay(intent.names):
                return replace(intent, name=Command.BACK)
            case Command.TIME_LIMIT | Command.SET_UP if self._has(phrases.asking_for):
                if 0 < (intent.seconds or 0) < LONGEST_EXTRA and not (intent.game or intent.names):
                    return replace(intent, name=Command.TIMER)
            case Command.ADD_QUESTION:  # Its text is the question, if it gave one.
                found = pattern(phrases.dilemmas).search(text)
                return replace(intent, text=text[found.start() :] if found else "")
            case Command.NAME if pattern(phrases.disputes).match(text):
                return replace(intent, about=hearing.MISHEARD)
            case Command.REPEAT if not self._has(phrases.both) and lexicon.option_in(self._said):
                return replace(intent, about=lexicon.option_in(self._said))
            case Command.REPEAT if self._has(phrases.prompts + phrases.both):
                return replace(intent, about=hearing.PROMPT)
            case Command.EXPLAIN:
                return replace(intent, about=lexicon.subject(self._said))
            # One word is too little to go by: "can you call a cab?" is not about the call.
            case hearing.QUESTION if self.addressed:
                if (topic := lexicon.subject(self._said, fewest=2)) not in ("", CARD):
                    return replace(self._filled(Command.EXPLAIN), about=topic)
        return intent

    def _stay(self, names: tuple[str, ...]) -> bool:
        last = re.escape(names[-1]) if names else ""
        presence = pattern(self._phrases.presences).pattern
        here = re.search(rf"\b{last}['’ ]{presence}", self.text, re.IGNORECASE)
        return self._has(self._phrases.stays) or bool(last and here)

    def _filled(self, name: str) -> Intent:
        return self.reader.slots.fill(name, self.text, (), self.moment)

    def _has(self, phrases: tuple[str, ...]) -> bool:
        return bool(pattern(phrases).search(self.text))
