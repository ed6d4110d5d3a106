"""Wordings that tell against what a sentence seems to ask for, however sure the model is."""

import re
from dataclasses import dataclass
from functools import cached_property

from voicehost.core.hearing import DISMISS, UNCLEAR, Command, Intent, Moment
from voicehost.language.words import words
from voicehost.understanding.free_wording import OPPOSITES
from voicehost.understanding.lexicon import NO, YES, Lexicon, Role
from voicehost.understanding.phrases import pattern
from voicehost.understanding.templates import DOUBTFUL, FAINT, Reading

# The few words that a "don't" bears on. "Why don't we" is a suggestion.
_FORBIDDING = r"(?<!why )\b{}((?: [\w'’]+){{1,5}})"
_PARTINGS = (Command.GOODBYE, Command.SAVE_GAME, Command.LEAVE, Command.AWAY)


@dataclass
class Doubts:
    _text: str
    _moment: Moment
    _reading: Reading
    _lexicon: Lexicon

    def unless_refused(self, intent: Intent) -> Intent:
        """What is named only to be turned down is never done."""
        if intent.name in self._forbidden:
            return Intent(DISMISS)
        mistaken = intent.name == Command.WRONG and self._refuses_a_game
        return Intent(UNCLEAR) if mistaken or intent.name == self._reading.refused else intent

    def ceiling(self, intent: Intent) -> float:
        """The greatest chance that the words allow it."""
        moment, phrases = self._moment, self._lexicon.phrases
        if intent.is_answer and (moment.revealing or moment.form != "one"):
            return FAINT if self._is_aside else 1.0
        doubtful = False
        if intent.name == YES and moment.final:  # "Yes, after this round."
            doubtful = self._has(phrases.reservations) or self._count(Role.CORRECTION) > 0
        elif intent.name == NO and moment.kind == "confirm":  # "Yes, but not Fly High."
            lead = pattern(phrases.answers["confirm"][YES], "{},").match(self._text)
            doubtful = bool(lead and not self._count(Role.CORRECTION, Role.DENIAL))
        elif intent.name == Command.TIMER_OFF:  # "We don't want to play without a clock."
            doubtful = self._count(Role.NEGATION) > 1
        elif intent.name in _PARTINGS and self._has(phrases.swaps):
            return 0.0
        elif intent.name in _PARTINGS:
            doubtful = self._is_loose(intent.names)
        return DOUBTFUL if doubtful else 1.0

    @property
    def _refuses_a_game(self) -> bool:
        """At the choice of game, "not Fly High" is no protest at who is playing."""
        moment, refused = self._moment, self._reading.refused
        games = {name for each in moment.nameable if each.slot == "game" for name in each.names}
        return any(it.key == refused and it.label in games for it in moment.choices)

    @cached_property
    def _is_aside(self) -> bool:
        """It is a bet, a reminder or someone's wish, in words that are not the card's own."""
        moment, phrases = self._moment, self._lexicon.phrases
        found = pattern(phrases.asides).findall(self._text)
        if any(not moment.has_on_card(each) for each in found):
            return True
        wishers = pattern(phrases.wishes, r"(\w+) {}\b").findall(self._text)
        named = [it.meaning for it in self._reading.terms if it.role is Role.NAME]
        recites = all(named.count(key) > 1 for key in "12")  # "Coin for tea, empty for gravy."
        return moment.revealing and (recites or not set(wishers).isdisjoint(moment.names))

    @cached_property
    def _forbidden(self) -> set[str]:
        """The requests of "don't turn the clock off" and "don't slow down", with any opposite."""
        lexicon = self._lexicon
        found = pattern(lexicon.phrases.forbiddings, _FORBIDDING).search(self._text)
        if not found or pattern(lexicon.phrases.attitudes).match(found[1].strip()):
            return set()
        terms = lexicon.read(words(found[1]))
        # "Don't talk too fast" asks for what "too fast" does.
        named = {it.meaning for it in terms if it.role is Role.COMMAND and "too" not in it.words}
        return named | {other for one, other in OPPOSITES.items() if one in named}

    def _is_loose(self, leavers: tuple[str, ...]) -> bool:
        """A parting may be supposed, be for later, or name a bystander: "Di's taking Ben's car"."""
        phrases = self._lexicon.phrases
        listed = rf"\W+(?:{phrases.joints[0]}\W+)?".join(map(re.escape, filter(None, leavers)))
        not_now = self._has(phrases.suppositions + phrases.postponements + phrases.replacements)
        return not_now or bool(leavers[1:] and not re.search(listed, self._text, re.I))

    def _count(self, *roles: Role) -> int:
        return sum(term.role in roles for term in self._reading.terms)

    def _has(self, phrases: tuple[str, ...]) -> bool:
        return bool(pattern(phrases).search(self._text))
