"""A line of two parts: two requests, or one request and its reason."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voicehost.core.hearing import Chances, Command, Intent, Moment
from voicehost.language.words import words
from voicehost.understanding.free_wording import OPPOSITES, SEAT_CHANGES
from voicehost.understanding.lexicon import Role, Term
from voicehost.understanding.phrases import pattern
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL, PADDED

if TYPE_CHECKING:
    from voicehost.understanding.interpreter import Interpreter

MOST_CUTS = 3  # each costs two more readings by the model
CLEAR = 0.8  # the chance at which a part of a line stands by itself
LIKELY = 0.5  # likelier than not

# The rest only lead up to what follows them, or are part of it.
_TOGETHER = frozenset(Command).difference(
    (Command.READY, Command.WRONG, Command.WAIT, Command.NEITHER, Command.CARRY_ON)
)
_AFTER_A_REPLY = _TOGETHER - {Command.RESUME}  # "Okay, let's keep going" may well be a no.
_EXPLAINED = (Command.PAUSE, Command.WAIT, *OPPOSITES)  # often given a reason, and easily put right
_SECOND_THOUGHTS = {Role.CORRECTION, Role.RETRACTION, Role.AFTERTHOUGHT, Role.DENIAL}


@dataclass
class Compound:
    reader: Interpreter
    text: str
    moment: Moment
    addressed: bool
    freely: bool

    def chances(self, as_one: Chances) -> Chances:
        """`as_one`: what the line means as a single sentence, which stands if it is no more."""
        moment = self.moment
        asked = moment.kind == "confirm" or (moment.suggested and moment.form == "one")
        if asked and (more := self._after_a_reply()):
            return more
        if self.addressed or sum(as_one.values()) > 1 - CLEAR:
            for before, after in self._cuts(as_one):
                if both := self._two(before, after):
                    return both
        unsure = self.addressed and max(as_one.values(), default=0.0) < DOUBTFUL
        return (self._less_its_reason() if unsure else {}) or as_one

    def _after_a_reply(self) -> Chances:
        """As in "yes, but Harold's not here". The reply shows that the rest is for the host too."""
        text, moment = self.text, self.moment
        answered = Moment("wake", nameable=moment.nameable, names=moment.names)
        # After "Gravy?", the yeah of "yeah, repeat that" may be no more than a way to begin.
        cuts = pattern(self.reader.phrases.joints, ",? {} " + "|, " * (moment.kind == "confirm"))
        for cut in list(cuts.finditer(text))[:2]:
            reply, chance = self._meant(text[: cut.start()], freely=self.freely)
            if not (reply and reply.is_answer):
                break
            rest = Sentence(self.reader, text[cut.end() :], answered, self.addressed)
            more = Compound(self.reader, rest.text, answered, self.addressed, self.freely)
            meant = rest.as_settings() or more.chances(rest.chances(freely=self.freely))
            request, _ = clearest(meant)
            if moment.final and request and request.name in (Command.END_GAME, Command.GOODBYE):
                return {reply: chance}  # "Yes, end it" says one thing twice.
            if request and request.name in _AFTER_A_REPLY:
                return {replace(reply, then=request): chance}
        return {}

    def _cuts(self, as_one: Chances) -> list[tuple[str, str]]:
        """Where a second request may begin: at a joint, or at a comma if the model lost one."""
        text, terms = self.text, self._terms(self.text)
        lost = {it.meaning for it in terms if it.role is Role.COMMAND}
        lost -= {it.name for it, x in as_one.items() if x >= CLEAR}
        joints = pattern(self.reader.phrases.joints).finditer(text)
        cuts = list(joints)[: MOST_CUTS if self.addressed else 1]
        retracts = any(it.role in _SECOND_THOUGHTS for it in terms)
        # One name is no table, so "Harold's not here, let's play Fly High" is more than setting up.
        whole, _ = clearest(as_one, LIKELY)
        seated = [name for name in self.moment.names if name in text]
        stray_name = whole and whole.game and len(whole.names or seated) == 1
        missed = stray_name or lost.intersection(_TOGETHER if self.addressed else OPPOSITES)
        if missed and not retracts:
            cuts += reversed(list(re.finditer("[,.;!?]", text)))
        halves = ((text[: it.start()].strip(" ,"), text[it.end() :].strip(" ,")) for it in cuts)
        return list(filter(all, halves))[:MOST_CUTS]

    def _two(self, before: str, after: str) -> Chances:
        """As in "louder, and say that again"."""
        first, chance = self._meant(before, freely=self.freely)
        if not first or first.name not in _TOGETHER:
            return {}
        second, its_chance = self._meant(after, freely=self.freely)
        if not second or second.name not in _TOGETHER or first.name in (second.name, second.about):
            return {}  # "And she sits after Ben" is more about the same arrival.
        whole, half = (self.reader.slots.fill("", x, (), self.moment) for x in (self.text, before))
        if first.name == Command.SET_UP and replace(whole, text=half.text) != half:
            return {}  # The rest is more of what is being set up, as in "and no clock".
        return {replace(first, then=second): chance * its_chance}

    def _less_its_reason(self) -> Chances:
        """As in "pause, that's the oven": a set phrase, and then words that ask for nothing."""
        lead, _, reason = self.text.partition(",")
        roles = {it.role for it in self._terms(reason)}
        if not reason or roles & {*_SECOND_THOUGHTS, Role.NAME, Role.COMMAND, Role.NEGATION}:
            return {}
        request, _ = self._meant(lead, freely=False)
        return {request: PADDED} if request and request.name in _EXPLAINED else {}

    def _meant(self, part: str, *, freely: bool) -> tuple[Intent | None, float]:
        sentence = Sentence(self.reader, part, self.moment, self.addressed)
        chances = sentence.chances(freely=freely)
        # Read as one, "Tom's gone and Priya's here" would do the same to both of them.
        seating = any(it.name in SEAT_CHANGES and x >= LIKELY for it, x in chances.items())
        return clearest(chances, LIKELY if seating else CLEAR)

    def _terms(self, text: str) -> list[Term]:
        return self.reader.lexicon(self.moment).read(words(text))


def clearest(chances: Chances, least: float = CLEAR) -> tuple[Intent | None, float]:
    return next(((it, chance) for it, chance in chances.items() if chance >= least), (None, 0.0))
