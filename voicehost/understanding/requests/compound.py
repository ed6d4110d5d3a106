"""A line of two parts: two requests, or one request and its reason."""

import re
from dataclasses import replace as with_changes

from msgspec.structs import replace

from voicehost.core.hearing import Chances, Command, Intent, Moment
from voicehost.language.words import words
from voicehost.understanding.lexicon import Role
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.phrases import pattern
from voicehost.understanding.requests.details import as_settings
from voicehost.understanding.requests.kinds import OPPOSITES, SEAT_CHANGES
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL, PADDED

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


def read(line: Sentence, as_one: Chances) -> Chances:
    """`as_one`: what the line means as a single sentence, which stands if it is no more."""
    moment = line.moment
    asked = moment.kind == "confirm" or (moment.suggested and moment.form == "one")
    if asked and (more := _after_a_reply(line)):
        return more
    if line.addressed or sum(as_one.values()) > 1 - CLEAR:
        for before, after in _cuts(line, as_one):
            if both := _two(line, before, after):
                return both
    unsure = line.addressed and max(as_one.values(), default=0.0) < DOUBTFUL
    return (_less_its_reason(line) if unsure else {}) or as_one


def clearest(chances: Chances, least: float = CLEAR) -> tuple[Intent | None, float]:
    return next(((it, chance) for it, chance in chances.items() if chance >= least), (None, 0.0))


def _after_a_reply(line: Sentence) -> Chances:
    """As in "yes, but Harold's not here". The reply shows that the rest is for the host too."""
    text, moment = line.text, line.moment
    answered = Moment("wake", nameable=moment.nameable, names=moment.names)
    # After "Gravy?", the yeah of "yeah, repeat that" may be no more than a way to begin.
    cuts = pattern(line.reader.phrases.joints, ",? {} " + "|, " * (moment.kind == "confirm"))
    for cut in list(cuts.finditer(text))[:2]:
        reply, chance = _meant(line.part(text[: cut.start()]))
        if not (reply and reply.is_answer):
            break
        rest = with_changes(line, text=text[cut.end() :], moment=answered)
        request, _ = clearest(as_settings(rest) or read(rest, meaning_of(rest)))
        if moment.final and request and request.name in (Command.END_GAME, Command.GOODBYE):
            return {reply: chance}  # "Yes, end it" says one thing twice.
        if moment.final and request and request.name in SEAT_CHANGES:
            break  # "Yes, but not Ana" is a reservation.
        if request and request.name in _AFTER_A_REPLY:
            return {replace(reply, then=request): chance}
    return {}


def _cuts(line: Sentence, as_one: Chances) -> list[tuple[str, str]]:
    """Where a second request may begin: at a joint, or at a comma if the model lost one."""
    text, terms = line.text, line.lexicon.read(words(line.text))
    lost = {it.meaning for it in terms if it.role is Role.COMMAND}
    lost -= {it.name for it, x in as_one.items() if x >= CLEAR}
    joints = pattern(line.reader.phrases.joints).finditer(text)
    cuts = list(joints)[: MOST_CUTS if line.addressed else 1]
    retracts = any(it.role in _SECOND_THOUGHTS for it in terms)
    # One name is no table, so "Harold's not here, let's play Fly High" is more than setting up.
    whole, _ = clearest(as_one, LIKELY)
    seated = [name for name in line.moment.names if name in text]
    stray_name = whole and whole.game and len(whole.names or seated) == 1
    missed = stray_name or lost.intersection(_TOGETHER if line.addressed else OPPOSITES)
    if missed and not retracts:
        cuts += reversed(list(re.finditer("[,.;!?]", text)))
    halves = ((text[: it.start()].strip(" ,"), text[it.end() :].strip(" ,")) for it in cuts)
    return list(filter(all, halves))[:MOST_CUTS]


def _two(line: Sentence, before: str, after: str) -> Chances:
    """As in "louder, and say that again"."""
    first, chance = _meant(line.part(before))
    if not first or first.name not in _TOGETHER:
        return {}
    second, its_chance = _meant(line.part(after))
    if not second or second.name not in _TOGETHER or first.name in (second.name, second.about):
        return {}  # "And she sits after Ben" is more about the same arrival.
    whole, half = (line.reader.slots.fill("", x, (), line.moment) for x in (line.text, before))
    if first.name == Command.SET_UP and replace(whole, text=half.text) != half:
        return {}  # The rest is more of what is being set up, as in "and no clock".
    return {replace(first, then=second): chance * its_chance}


def _less_its_reason(line: Sentence) -> Chances:
    """As in "pause, that's the oven": a set phrase, and then words that ask for nothing."""
    lead, _, reason = line.text.partition(",")
    roles = {it.role for it in line.lexicon.read(words(reason))}
    if not reason or roles & {*_SECOND_THOUGHTS, Role.NAME, Role.COMMAND, Role.NEGATION}:
        return {}
    request, _ = _meant(with_changes(line, text=lead, freely=False))
    return {request: PADDED} if request and request.name in _EXPLAINED else {}


def _meant(part: Sentence) -> tuple[Intent | None, float]:
    chances = meaning_of(part)
    # Read as one, "Tom's gone and Priya's here" would do the same to both of them.
    seating = any(it.name in SEAT_CHANGES and x >= LIKELY for it, x in chances.items())
    return clearest(chances, LIKELY if seating else CLEAR)
