"""The only place that chooses between acting, confirming, asking again and staying quiet.

It goes by the chance of each intent, what a mistake would cost, whether the host was addressed, and
how often it has asked. Typed and spoken words are judged alike.
"""

import logging
from collections import defaultdict
from typing import Literal, NamedTuple

from msgspec.structs import replace

from voicehost.core.hearing import (
    DICTATION,
    DISMISS,
    MISCOUNT,
    QUESTION,
    UNCLEAR,
    WAKE,
    Chances,
    Command,
    Heard,
    Intent,
    Moment,
)
from voicehost.host.requests.request import Cost, Move
from voicehost.host.requests.table import REQUESTS
from voicehost.language.words import is_question, words
from voicehost.understanding.lexicon import YES
from voicehost.understanding.templates import DOUBTFUL

_log = logging.getLogger(__name__)

NEVER = 2.0


class Bar(NamedTuple):
    """The least chance for each outcome."""

    act: float
    confirm: float


BARS = {
    # cost: after the wake phrase, and with none
    Cost.NONE: (Bar(0.4, NEVER), Bar(0.6, NEVER)),
    Cost.SLIGHT: (Bar(0.5, 0.3), Bar(0.9, NEVER)),
    Cost.SETBACK: (Bar(0.65, 0.3), Bar(0.75, 0.5)),
    Cost.GRAVE: (Bar(0.8, 0.3), Bar(0.9, 0.5)),
}
ATTEMPTED = 0.6  # the chance of some answer, at which words with no wake phrase are asked for again
PATIENCE = 2  # misses, after which more of the same is likelier the table's talk than another try
PLAIN = 4  # words, at most, in a request that is only being said again
SECOND_TRY = 3.0  # how much a first try that was certain would add to the odds of the same again

Outcome = Literal["act", "confirm", "again", "quiet"]


class Decision(NamedTuple):
    outcome: Outcome
    intent: Intent | None  # the best guess


def decide(heard: Heard, moment: Moment, misses: int = 0, earlier: Heard | None = None) -> Decision:
    """`misses`: how often the host has had to ask again at this moment, last about `earlier`."""
    chances = _relevant(heard)
    if earlier or moment.suggested:
        before = _relevant(earlier) if earlier else {Intent(moment.suggested): 0.5}
        chances = _borne_out(chances, before)
    attempted = sum(x for it, x in chances.items() if it.is_answer or it.name == UNCLEAR)
    chances.pop(Intent(UNCLEAR), None)
    intent = max(chances, key=chances.__getitem__, default=None)
    chance, cost = (chances[intent], _cost(intent, moment)) if intent else (0.0, Cost.GRAVE)
    bar = BARS[cost][not heard.addressed]
    # Three doubtful hearings that agree are enough, as there may be no key to settle it with.
    insisted = intent and intent.name == moment.suggested and misses

    outcome: Outcome = "quiet"
    if chance >= (bar.confirm if insisted else bar.act):
        outcome = "act"
    elif chance >= bar.confirm:
        outcome = "confirm"
    elif heard.addressed or (attempted >= ATTEMPTED and misses < PATIENCE):
        outcome = "again"
    _log.debug(
        "%s: %s at %.2f, against %s (%s); an answer at %.2f; addressed %s; misses %d; during %s",
        *(outcome, intent and intent.name, chance, bar, cost.name, attempted),
        *(heard.addressed, misses, moment.kind),
    )
    return Decision(outcome, intent if chance >= BARS[Cost.GRAVE][0].confirm else None)


def at_a_check(heard: Heard, checked: Intent) -> Heard:
    """After "Did you say undo?", a plain "undo" is a yes, and "yes, undo" says no more than yes."""
    chances: Chances = defaultdict(float)
    for intent, chance in heard.chances.items():
        reply, request = (intent.name, intent.then) if intent.is_answer else (YES, intent)
        if request and _trimmed(replace(request, then=None)) == checked:
            is_plain = len(words(request.text)) <= PLAIN and not is_question(request.text)
            if is_plain and chance > DOUBTFUL:
                chances[Intent(reply, then=request.then)] = 1.0
        elif request and _is_a_move(request) and _is_a_move(checked):
            chances[request] += chance  # "Yes, never ask that again" is about the same card.
        else:
            chances[intent] += chance
    return replace(heard, chances=chances)


def _is_a_move(intent: Intent) -> bool:
    return isinstance(REQUESTS.get(intent.name), Move)


def _relevant(heard: Heard) -> Chances:
    """Intents that differ only in slots which their request ignores are one."""
    chances: Chances = defaultdict(float)
    for intent, chance in heard.chances.items():
        # Players ask each other questions all the time, about the card most of all.
        among_players = intent.name == QUESTION or intent.about == "card"
        if heard.addressed or not among_players:
            chances[_trimmed(intent)] += chance
    return chances


def _borne_out(chances: Chances, before: Chances) -> Chances:
    """People who are asked again mostly say the same thing."""
    gained = {it: SECOND_TRY * before.get(it, 0.0) * x for it, x in chances.items()}
    gained.pop(Intent(UNCLEAR), None)
    return {it: (x + gained.get(it, 0.0)) / (1 + sum(gained.values())) for it, x in chances.items()}


def _trimmed(intent: Intent) -> Intent:
    slots = request.slots if (request := REQUESTS.get(intent.name)) else ()
    slots += ("text",) * (intent.name == DICTATION)
    kept = replace(Intent(intent.name), **{slot: getattr(intent, slot) for slot in slots})
    return replace(kept, then=intent.then and _trimmed(intent.then))


def _cost(intent: Intent, moment: Moment) -> Cost:
    if request := REQUESTS.get(intent.name):
        cost = request.cost
        if intent.name == Command.WRONG and intent.about:
            cost = Cost.SETBACK  # It gives an answer too.
    elif intent.is_answer:
        plain_choice = moment.kind in ("confirm", "menu") and moment.form == "one"
        cost = Cost.SETBACK if plain_choice else Cost.GRAVE
    else:
        harmless = intent.name in (WAKE, DISMISS, QUESTION, MISCOUNT, DICTATION)
        cost = Cost.NONE if harmless else Cost.SLIGHT
    return max(cost, _cost(intent.then, moment)) if intent.then else cost
