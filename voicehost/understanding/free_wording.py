"""Turns the sentence model's guess into the chance of each intent that the moment allows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from voicehost.core.hearing import (
    DICTATION,
    DISMISS,
    MISCOUNT,
    QUESTION,
    UNCLEAR,
    UNTIMED,
    Chances,
    Choice,
    Command,
    Intent,
    Moment,
    tally_key,
)
from voicehost.language.words import PAUSE, Words, runs, tokens, words
from voicehost.understanding import templates
from voicehost.understanding.counting import Counting
from voicehost.understanding.lexicon import COIN, NO, YES, Lexicon, Role, Term
from voicehost.understanding.model.guess import Answer, Guess
from voicehost.understanding.phrases import expand
from voicehost.understanding.slots import Slots

if TYPE_CHECKING:
    from voicehost.understanding.model.network import SentenceModel

LONGEST = 60  # words; the model learned from none longer, and its time grows with them
LONGEST_EXTRA = 600  # seconds; a longer time is for the whole game
NEGLIGIBLE = 0.005
UNDECIDED = 0.3  # how often "I can't choose" is said to the host, and not to the others
TALK_IF_ADDRESSED = 0.1  # how much less likely mere talk is after the wake phrase
AGREED = 4.0  # how much likelier a meaning is if the set phrases found it too
FAR_FETCHED = 0.8  # the belief in a paraphrase that is to be confirmed
# How near in meaning some word must come to an option: to be sure, to be confirmed, and not at all.
GROUNDS = ((0.52, 1.0), (0.41, FAR_FETCHED), (0.0, 0.0))

K = TypeVar("K")
Kinds = dict[str, float]

_COMMANDS = frozenset(Command)
_TALK = ("opinion", "story", "question")
_CLOCK_SHIFTS = (Command.MORE_TIME, Command.LESS_TIME)
# The model often mistakes one of these for the other, so a set phrase says which way it is.
_WAYS = ((Command.FASTER, Command.SLOWER), (Command.LOUDER, Command.QUIETER))
_OPPOSITES = (*_WAYS, *(pair[::-1] for pair in _WAYS))
_SEAT_CHANGES = (Command.JOIN, Command.LEAVE, Command.AWAY, Command.BACK)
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
    def __init__(
        self,
        slots: Slots,
        lexicon: Callable[[Moment], Lexicon],
        counting: Callable[[Moment], Counting],
    ) -> None:
        self._slots, self._lexicon, self._counting = slots, lexicon, counting

    def read(
        self,
        model: SentenceModel,
        text: str,
        moment: Moment,
        reading: templates.Reading,
        addressed: bool,
    ) -> Chances | None:
        """None if it is no sentence for the model. `reading` is what the set phrases found."""
        prompt, said, lexicon = _prompt(moment), words(text), self._lexicon(moment)
        candidates = _candidates(lexicon, reading.terms, prompt)
        if not 0 < len(said) <= LONGEST or not (guess := model.guess(text, prompt, candidates)):
            return None
        guess, chances = _in_light_of(guess, reading, addressed), defaultdict[Intent, float](float)
        if prompt == "count":
            guess = guess._replace(tagged=self._slots.with_added(text, guess.tagged))
        grounds = _grounds(guess, prompt, said, lexicon)
        belief = templates.COUNTING if reading.by_number else grounds
        for intent, chance in self._meanings(guess, text, reading.terms, moment, prompt):
            if intent.name == reading.refused:
                intent = Intent(UNCLEAR)
            elif intent.is_answer and (prompt, intent.name) != ("options", COIN):
                chance *= belief
            if chance > NEGLIGIBLE:
                chances[intent] += chance
        if reading.plain and reading.meaning == UNCLEAR:
            chances.pop(Intent(DISMISS), None)  # "Glitter, no wait" has more to come.
            chances[Intent(UNCLEAR)] += max(0.0, 1 - sum(chances.values()))
        if moment.suggested and said[1:]:
            self._add_reply(chances, model.guess(text, "confirm"), moment.suggested)
        return self._merged(chances, moment) if prompt == "menu" else chances

    def _meanings(
        self, guess: Guess, text: str, terms: Sequence[Term], moment: Moment, prompt: str
    ) -> list[tuple[Intent, float]]:
        filled, lexicon = self._slots.fill("", text, guess.tagged, moment), self._lexicon(moment)
        kinds = _pooled(self._as_slots_show(guess.kinds, filled, terms, moment))
        meanings = [
            (Intent(UNCLEAR), kinds["complaint"] + UNDECIDED * kinds["undecided"]),
            (Intent(Command.WRONG if lexicon.protestable else DISMISS), kinds["retraction"]),
            (Intent(DISMISS), kinds["closing"]),
            (Intent(QUESTION), kinds["question"]),
        ]
        answered = kinds["decision"] + templates.DOUBTFUL * kinds["hedge"]
        for intent, share in self._answers(guess, filled, moment, prompt):
            meanings.append((intent, answered * share))
        if moment.kind == "options":
            meanings.append((Intent(COIN), kinds["coin"] + templates.DOUBTFUL * kinds["deadlock"]))
        for kind in (each for each in kinds if each in _COMMANDS and lexicon.offers(each)):
            unnamed = kind in _SEAT_CHANGES and not filled.names
            intent = replace(
                filled, name=Command.PLAYERS if unnamed else kind, about=kind * unnamed
            )
            meanings.append((intent, kinds[kind]))
        return meanings

    def _as_slots_show(
        self, kinds: Kinds, filled: Intent, terms: Sequence[Term], moment: Moment
    ) -> Kinds:
        """The model never sees what a sentence named, which may settle which request it is."""
        kinds, prompt, said = dict(kinds), _prompt(moment), (*tokens(filled.text), PAUSE)
        farewells = expand(self._lexicon(moment).phrases.farewells)
        for_good = any((*each, PAUSE) in runs(said, len(each) + 1) for each in farewells)
        entries = {name for it in moment.choices for name in (it.label, *it.aliases)}
        decks = (it for it in moment.nameable if (it.slot, it.key) == ("deck", filled.deck))
        off_the_menu = prompt == "menu" and any(entries.isdisjoint(it.names) for it in decks)
        clock = (Command.TIMER, Command.TIMER_ON, Command.TIMER_OFF)
        details = filled.length or filled.deck or filled.variant or filled.clock
        off_the_menu |= bool(prompt == "menu" and filled.game and (details or filled.seconds))
        planned = filled.game or details
        only_a_count = filled.number and not planned and not any(filled.names)
        negated = any(term.role is Role.NEGATION for term in terms)
        worded = set() if negated else {term.meaning for term in terms}
        for shown, mistakable, meant in (
            *((a in worded and b not in worded, (b,), a) for a, b in _OPPOSITES),
            (self._slots.is_target(filled.text), _CLOCK_SHIFTS, Command.TIMER),
            ((filled.seconds or 0) > LONGEST_EXTRA, (Command.MORE_TIME,), Command.SET_UP),
            (for_good, (Command.AWAY,), Command.LEAVE),
            (off_the_menu, ("decision", "hedge"), Command.SET_UP),
            (
                filled.beside and kinds[Command.JOIN] > kinds["decision"],
                ("decision",),
                Command.JOIN,
            ),
            (prompt == "menu" and not moment.suggested, (Command.READY,), "opinion"),
            (filled.clock == UNTIMED, clock, Command.TIMER_OFF),
            (filled.game or any(filled.names[1:]), clock + _CLOCK_SHIFTS, Command.SET_UP),
            (prompt == "count" and any(filled.names), (Command.NAME,), Command.SET_UP),
            (prompt == "count" and only_a_count, (Command.SET_UP,), "decision"),
        ):
            for kind in mistakable if shown else ():
                chance, kinds[kind] = kinds[kind], 0.0
                kinds[meant] += chance
        return kinds

    def _answers(
        self, guess: Guess, filled: Intent, moment: Moment, prompt: str
    ) -> list[tuple[Intent, float]]:
        """Each answer that the sentence may give, with its share, supposing that it gives one."""
        text, tagged = filled.text, guess.tagged
        heads = self._slots.heads(text, tagged, everyone=moment.voters or 1)
        if prompt == "invent":
            return [(Intent(DICTATION, text=text), 1.0)]
        if prompt not in ("count", "tally", "list", "name"):
            return [(Intent(str(n)), x) for n, x in guess.answers.items() if prompt != "none"]
        if not tagged:
            return [(Intent(UNCLEAR), UNDECIDED)]
        if prompt == "tally":
            key = _tallied(self._slots.holders(text, tagged, everyone=moment.voters), moment.voters)
        elif prompt == "list":
            but = self._slots.landmarks(text, tagged)
            key = self._counting(moment).of(filled.names, but=but, everyone=heads > 0)
        elif prompt == "name" or any(filled.names) or filled.game or filled.length:
            named = replace(filled, name=Command.NAME if prompt == "name" else Command.SET_UP)
            return [(named, guess.tagging)]
        else:
            counts = (x.key for x in moment.choices if str(heads) in (x.label, *x.aliases))
            key = next(counts, UNCLEAR)
        return [(Intent(key), guess.tagging)]

    def _add_reply(self, chances: Chances, reply: Guess | None, suggested: str) -> None:
        """Just after "Gravy?", what is nothing else may be a yes or a no."""
        assert reply is not None
        meant = (x for it, x in chances.items() if it.is_answer or it.name in _COMMANDS)
        rest = max(0.0, 1 - sum(meant)) * reply.kinds["decision"]
        chances[Intent(suggested)] += rest * reply.answers[int(YES)]
        chances[Intent(Command.WRONG)] += rest * reply.answers[int(NO)]

    def _merged(self, chances: Chances, moment: Moment) -> Chances:
        """An entry such as "rematch" is a request too, and the two must not split its chance."""
        commands = self._lexicon(Moment("menu"))
        for choice in moment.choices:
            reading = templates.read(commands.spell(choice.label), commands)
            nameable = any(choice.label == each.names[0] for each in moment.nameable)
            same = Command.SET_UP if nameable else reading.meaning * reading.plain
            entry, requests = Intent(choice.key), (it for it in chances if it.name == same)
            if (request := next(requests, None)) is None:
                continue
            # Whichever says more takes the chance of both.
            bare_request = request == Intent(same, text=request.text)
            taker, giver = (entry, request) if bare_request else (request, entry)
            if bare_request and nameable and chances[entry] < chances[request]:
                continue
            chances[taker] += chances.pop(giver, 0.0)
        return chances


def _tallied(coins: int | None, voters: int) -> str:
    if coins is None:
        return UNCLEAR
    return tally_key(coins, voters) if 0 <= coins <= voters else MISCOUNT


def _in_light_of(guess: Guess, reading: templates.Reading, addressed: bool) -> Guess:
    """The model knows neither what the set phrases found, nor whether the wake phrase was said."""
    odds = dict.fromkeys(_TALK, TALK_IF_ADDRESSED if addressed else 1.0)
    if reading.chance >= templates.DOUBTFUL:
        odds["decision" if reading.meaning.isdigit() else reading.meaning] = AGREED
    agreed = {int(reading.meaning): AGREED} if reading.meaning.isdigit() else {}
    return guess._replace(kinds=_scaled(guess.kinds, odds), answers=_scaled(guess.answers, agreed))


def _scaled(chances: dict[K, float], odds: dict[K, float]) -> dict[K, float]:
    total = sum(x * odds.get(key, 1) for key, x in chances.items())
    return {key: x * odds.get(key, 1) / total for key, x in chances.items()}


def _grounds(guess: Guess, prompt: str, said: Words, lexicon: Lexicon) -> float:
    """How far an answer is believed. One word is a yes, a call or a count only as a set phrase."""
    if prompt == "options":
        return next(belief for least, belief in GROUNDS if guess.grounds >= least)
    if prompt == "call" and said[1:]:
        return FAR_FETCHED if set(said).isdisjoint(lexicon.phrases.of_a_call) else 1.0
    return float(len(said) > 1 or prompt not in ("call", "confirm", "count"))


def _pooled(kinds: Kinds) -> Kinds:
    pooled = dict(kinds)
    for group in _NEAR_ENOUGH:
        total, likeliest = sum(pooled[each] for each in group), max(group, key=pooled.__getitem__)
        pooled |= dict.fromkeys(group, 0.0) | {likeliest: total}
    return pooled


def _prompt(moment: Moment) -> str:
    """As the model knows it."""
    if moment.dictating or moment.revealing:
        return {"name": "name", "question": "invent"}.get(moment.dictating, "reveal")
    if moment.kind == "menu" and moment.form == "one":
        return "count" if moment.choices and moment.choices[0].label.isdecimal() else "menu"
    names = {"wake": "none", "polar": "call", "tally": "tally", "several": "list"}
    return names.get(moment.form) or names.get(moment.kind, moment.kind)


def _candidates(lexicon: Lexicon, terms: Sequence[Term], prompt: str) -> tuple[Answer, ...]:
    """Whatever part of an option the sentence names it by stands as a label, as in training."""
    if prompt not in ("options", "reveal", "menu"):
        return ()
    numbers = lexicon.numbers
    parts = [x for x in terms if prompt == "options" and x.words not in numbers]

    def names(choice: Choice) -> tuple[str, ...]:
        # A hand's other names are for the set phrases. The model has learned what a coin means.
        aliases = choice.aliases if prompt == "menu" else ()
        said = (" ".join(each.words) for each in parts if each.meaning == choice.key)
        return tuple(dict.fromkeys((choice.label, *aliases, *said)))

    return tuple((int(it.key), names(it), it.text) for it in lexicon.moment.choices)
