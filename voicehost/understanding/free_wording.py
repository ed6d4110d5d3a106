"""Turns the sentence model's guess into the chance of each intent that the moment allows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from voicehost.core import hearing
from voicehost.core.hearing import DISMISS, UNCLEAR, Chances, Choice, Command, Intent, Moment
from voicehost.language.words import words
from voicehost.understanding import templates
from voicehost.understanding.lexicon import COIN, NO, YES, Role
from voicehost.understanding.model.guess import Answer, Guess
from voicehost.understanding.phrases import pattern
from voicehost.understanding.templates import DOUBTFUL

if TYPE_CHECKING:
    from voicehost.understanding.model.network import SentenceModel
    from voicehost.understanding.sentence import Sentence

LONGEST = 60  # words; the model learned from none longer, and its time grows with them
LONGEST_EXTRA = 600  # seconds; a longer time is for the whole game
NEGLIGIBLE = 0.005
UNDECIDED = 0.3  # how often "I can't choose" is said to the host, and not to the others
TALK_IF_ADDRESSED = 0.1  # how much less likely mere talk is after the wake phrase
AGREED = 4.0  # how much likelier a meaning is if the set phrases found it too
AWAITED = 8.0  # and "ready", while the host is waiting to be told so
NEWS = 0.8  # the share of statements then made to the host that say no more than that
SEATING = 0.2  # the chance of a newcomer, at which a neighbour who is named is no choice
FAR_FETCHED = 0.8  # the belief in a paraphrase that is to be confirmed
# How near in meaning some word must come to an option: to be sure, to be confirmed, and not at all.
GROUNDS = ((0.52, 1.0), (0.41, FAR_FETCHED), (0.0, 0.0))

K = TypeVar("K")

_COMMANDS = frozenset(Command)
_TALK = ("opinion", "story", "question")
_SHIFTS = (Command.MORE_TIME, Command.LESS_TIME)
_CLOCK = (*_SHIFTS, Command.TIMER, Command.TIMER_ON, Command.TIMER_OFF)
_WAYS = {
    Command.FASTER: Command.SLOWER,
    Command.LOUDER: Command.QUIETER,
    Command.REPLAYS: Command.NO_REPLAYS,
}
OPPOSITES = _WAYS | {other: one for one, other in _WAYS.items()}
SEAT_CHANGES = (Command.JOIN, Command.LEAVE, Command.AWAY, Command.BACK)
# Whoever asks for one of a group is content with another, so they must not split a chance.
_NEAR_ENOUGH = (
    (Command.END_GAME, Command.GOODBYE, Command.SAVE_GAME),
    (Command.MORE_TIME, Command.WAIT),
    (Command.WAIT, Command.PAUSE),
    (Command.MORE_TIME, Command.TIMER),
    (Command.LEAVE, Command.AWAY),
    (Command.ADD_QUESTION, Command.HOW_TO_ADD),
    (Command.HELP, Command.RULES),
)


class FreeWording:
    def __init__(self, sentence: Sentence, model: SentenceModel) -> None:
        self._model, self._reader, self._addressed = model, sentence.reader, sentence.addressed
        self._text, self._moment, self._lexicon = sentence.text, sentence.moment, sentence.lexicon
        self._prompt, self._said = _prompt(self._moment), words(self._text)
        self._reading = sentence.reading
        self._negated = any(term.role is Role.NEGATION for term in self._reading.terms)

    def read(self) -> Chances | None:
        """None if it is no sentence for the model."""
        prompt, reading, chances = self._prompt, self._reading, defaultdict[Intent, float](float)
        fits = 0 < len(self._said) <= LONGEST
        if not (fits and (guess := self._model.guess(self._text, prompt, self._candidates()))):
            return None
        belief = templates.COUNTING if reading.by_number else self._grounds(guess)
        for intent, chance in self._meanings(self._in_context(guess)):
            if intent.is_answer and (prompt, intent.name) != ("options", COIN):
                chance *= belief
            elif self._is_groundless(intent):
                continue
            if chance > NEGLIGIBLE:
                chances[intent] += chance
        if reading.plain and reading.meaning == UNCLEAR:
            chances.pop(Intent(DISMISS), None)  # "Glitter, no wait" has more to come.
            chances[Intent(UNCLEAR)] += max(0.0, 1 - sum(chances.values()))
        if self._moment.suggested and self._said[1:]:
            self._add_reply(chances)
        return self._merged(chances) if prompt == "menu" else chances

    def _candidates(self) -> tuple[Answer, ...]:
        """Whatever part of an option the sentence names it by stands as a label, as in training."""
        prompt, numbers = self._prompt, self._lexicon.numbers
        parts = [x for x in self._reading.terms if prompt == "options" and x.words not in numbers]

        def names(choice: Choice) -> tuple[str, ...]:
            # A hand's other names are for the set phrases. The model has learned what a coin means.
            aliases = choice.aliases if prompt == "menu" else ()
            said = (" ".join(each.words) for each in parts if each.meaning == choice.key)
            return tuple(dict.fromkeys((choice.label, *aliases, *said)))

        choices = self._moment.choices if prompt in ("options", "reveal", "menu") else ()
        return tuple((int(it.key), names(it), it.text) for it in choices)

    def _in_context(self, guess: Guess) -> Guess:
        """The model knows nothing of the wake phrase, the set phrases or what is awaited."""
        meaning, chance, *_ = self._reading
        odds = dict.fromkeys(_TALK, TALK_IF_ADDRESSED if self._addressed else 1.0)
        if chance >= DOUBTFUL:
            odds["decision" if meaning.isdigit() else meaning] = AGREED
        aside = not self._addressed and any(x.role is Role.TABLE_TALK for x in self._reading.terms)
        if awaited := self._moment.asks_if_ready and not (self._negated or aside):
            odds[Command.READY] = AWAITED
        kinds = _scaled(guess.kinds, odds)
        if awaited and self._addressed and meaning in ("", Command.READY):
            kinds[Command.READY] += NEWS * (kinds["opinion"] + kinds["story"])
        answers = _scaled(guess.answers, {int(meaning): AGREED} if meaning.isdigit() else {})
        return guess._replace(kinds=kinds, answers=answers)

    def _grounds(self, guess: Guess) -> float:
        """How far an answer is believed. One word is a yes, a call or a count only if set."""
        if self._prompt == "options":
            return next(belief for least, belief in GROUNDS if guess.grounds >= least)
        if self._prompt == "call" and self._said[1:]:
            of_flying = set(self._said).intersection(self._lexicon.phrases.of_a_call)
            return 1.0 if of_flying else FAR_FETCHED
        return float(len(self._said) > 1 or self._prompt not in ("call", "confirm", "count"))

    def _is_groundless(self, intent: Intent) -> bool:
        """As with "I've only got a card", which has no word of skipping in it."""
        needed = self._lexicon.phrases.grounds.get(
            "clock" if intent.name in _CLOCK else intent.name
        )
        return bool(needed and not self._addressed and set(needed.split()).isdisjoint(self._said))

    def _meanings(self, guess: Guess) -> Iterator[tuple[Intent, float]]:
        filled = self._reader.slots.fill("", self._text, guess.tagged, self._moment)
        kinds = dict.fromkeys((*guess.kinds, *OPPOSITES), 0.0)
        for kind, chance in guess.kinds.items():
            kinds[self._meant(kind, filled, guess)] += chance
        for group in _NEAR_ENOUGH:
            total, likeliest = sum(kinds[each] for each in group), max(group, key=kinds.__getitem__)
            kinds |= dict.fromkeys(group, 0.0) | {likeliest: total}
        yield Intent(UNCLEAR), kinds["complaint"] + UNDECIDED * kinds["undecided"]
        yield Intent(Command.WRONG if self._lexicon.protestable else DISMISS), kinds["retraction"]
        yield Intent(DISMISS), kinds["closing"]
        yield Intent(hearing.QUESTION), kinds["question"]
        for intent, share in self._answers(guess, filled).items():
            yield intent, share * (kinds["decision"] + DOUBTFUL * kinds["hedge"])
        if self._moment.kind == "options":
            yield Intent(COIN), kinds["coin"] + DOUBTFUL * kinds["deadlock"]
        for kind in (each for each in kinds if each in _COMMANDS and self._lexicon.offers(each)):
            unnamed = kind in SEAT_CHANGES and not filled.names
            name = Command.PLAYERS if unnamed else kind
            yield replace(filled, name=name, about=kind * unnamed), kinds[kind]

    def _meant(self, kind: str, filled: Intent, guess: Guess) -> str:
        """The model is surer of a request's family than of which one it is. The words say which."""
        if kind in OPPOSITES and not self._negated:
            said = {kind, OPPOSITES[Command(kind)]} & {term.meaning for term in self._reading.terms}
            return said.pop() if len(said) == 1 else kind
        if kind in _CLOCK:
            return self._of_the_clock(kind, filled)
        if kind in (Command.READY, Command.RESUME) and set(filled.names) & set(self._moment.names):
            returned = pattern(self._lexicon.phrases.returns).search(self._text)
            kind = Command.BACK if returned else kind
        if kind == "decision" and filled.beside and guess.kinds[Command.JOIN] > SEATING:
            return Command.JOIN
        if self._prompt == "menu" and kind == Command.READY and not self._moment.suggested:
            return "opinion"
        # A reply that says more than the prompt asked for is setting up.
        details = filled.length or filled.deck or filled.variant or filled.clock
        if self._prompt == "count" and kind in ("decision", Command.NAME, Command.SET_UP):
            more = any(filled.names) or (guess.tagged and (filled.game or details))
            return Command.SET_UP if more else "decision" if filled.number else kind
        if self._prompt == "menu" and kind in ("decision", "hedge"):
            entries = {name for it in self._moment.choices for name in (it.label, *it.aliases)}
            decks = (x for x in self._moment.nameable if (x.slot, x.key) == ("deck", filled.deck))
            off_the_menu = any(entries.isdisjoint(deck.names) for deck in decks)
            if off_the_menu or (filled.game and (details or filled.seconds)):
                return Command.SET_UP
        return kind

    def _of_the_clock(self, kind: str, filled: Intent) -> str:
        if pattern(self._lexicon.phrases.enquiries).match(self._text):
            return Command.TIME_LEFT
        if filled.game or any(filled.names[1:]):
            return Command.SET_UP
        if not self._negated and any(x.meaning == Command.TIMER_ON for x in self._reading.terms):
            kind = Command.TIMER_ON if kind == Command.MORE_TIME else kind
        if kind not in _SHIFTS:
            return Command.TIMER_OFF if filled.clock == hearing.UNTIMED else kind
        if self._reader.slots.is_target(self._text, less=kind == Command.LESS_TIME):
            return Command.TIMER
        for_the_game = kind == Command.MORE_TIME and (filled.seconds or 0) > LONGEST_EXTRA
        return Command.SET_UP if for_the_game else kind

    def _answers(self, guess: Guess, filled: Intent) -> Chances:
        """Each answer that the sentence may give, with its share, supposing that it gives one."""
        prompt, moment, slots = self._prompt, self._moment, self._reader.slots
        if prompt == "invent":
            return {Intent(hearing.DICTATION, text=self._text): 1.0}
        if prompt not in ("count", "tally", "list", "name"):
            return {Intent(str(n)): x for n, x in guess.answers.items() if prompt != "none"}
        if not guess.tagged:
            return {Intent(UNCLEAR): UNDECIDED}
        if moment.form != "one":
            key, is_sure = self._reader.counting(moment).of(self._text, guess.tagged, slots)
            return {Intent(key): 1.0 if is_sure else guess.tagging}
        if prompt == "name":
            return {replace(filled, name=Command.NAME): guess.tagging}
        heads = str(slots.heads(self._text, guess.tagged, everyone=1))
        counts = (x.key for x in moment.choices if heads in (x.label, *x.aliases))
        return {Intent(next(counts, UNCLEAR)): guess.tagging}

    def _add_reply(self, chances: Chances) -> None:
        """Just after "Gravy?", what is nothing else may be a yes or a no."""
        reply = self._model.guess(self._text, "confirm")
        assert reply is not None
        meant = (x for it, x in chances.items() if it.is_answer or it.name in _COMMANDS)
        rest = max(0.0, 1 - sum(meant)) * reply.kinds["decision"]
        chances[Intent(self._moment.suggested)] += rest * reply.answers[int(YES)]
        chances[Intent(Command.WRONG)] += rest * reply.answers[int(NO)]

    def _merged(self, chances: Chances) -> Chances:
        """An entry such as "rematch" is a request too, and the two must not split its chance."""
        commands = self._reader.lexicon(Moment("menu"))
        for choice in self._moment.choices:
            reading = templates.read(commands.spell(choice.label), commands)
            nameable = any(choice.label == each.names[0] for each in self._moment.nameable)
            same = Command.SET_UP if nameable else reading.meaning * reading.plain
            entry, requests = Intent(choice.key), (it for it in chances if it.name == same)
            if (request := next(requests, None)) is None:
                continue
            # Whichever says more takes the chance of both.
            bare_request = request == Intent(same, text=request.text)
            taker, giver = (entry, request) if bare_request else (request, entry)
            if not (bare_request and nameable and chances[entry] < chances[request]):
                chances[taker] += chances.pop(giver, 0.0)
        return chances


def _scaled(chances: dict[K, float], odds: dict[K, float]) -> dict[K, float]:
    total = sum(x * odds.get(key, 1) for key, x in chances.items())
    return {key: x * odds.get(key, 1) / total for key, x in chances.items()}


def _prompt(moment: Moment) -> str:
    """As the model knows it."""
    if moment.dictating or moment.revealing:
        return {"name": "name", "question": "invent"}.get(moment.dictating, "reveal")
    if moment.kind == "menu" and moment.form == "one":
        return "count" if moment.counts_players else "menu"
    names = {"wake": "none", "polar": "call", "tally": "tally", "several": "list"}
    return names.get(moment.form) or names.get(moment.kind, moment.kind)
