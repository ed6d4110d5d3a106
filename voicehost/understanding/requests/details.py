"""What a request's other words say about it."""

from msgspec.structs import replace

from voicehost.core.hearing import MISHEARD, QUESTION, UNCLEAR, Chances, Command, Intent
from voicehost.language.words import bare, words
from voicehost.understanding.lexicon import CARD, YES, Role
from voicehost.understanding.phrases import expand, pattern
from voicehost.understanding.requests import seating
from voicehost.understanding.requests.kinds import LONGEST_EXTRA
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL


def as_a_whole(sentence: Sentence) -> Chances:
    """Those whose words would mean something else among others, or hold any words at all."""
    text, moment = sentence.text, sentence.moment
    phrases, signs = sentence.reader.phrases, sentence.reader.signs
    if moment.dictating:
        return {}
    waits = (sentence.addressed or moment.kind == "wake") and not sentence.lexicon.protestable
    if waits and words(text) in expand(signs.holds):
        return {Intent(Command.WAIT): 1.0}
    if moment.asks_if_ready and words(text) in expand(phrases.replies["ready"][YES]):
        return {Intent(Command.READY): 1.0}
    asked = pattern(signs.definitions, "{} (.+)").match(text)
    for it in moment.nameable:
        if asked and it.slot in ("game", "variant") and words(asked[1]) in map(words, it.names):
            return {replace(Intent(Command.EXPLAIN), **{it.slot: it.key}): 1.0}
    if exchange := seating.swap(sentence) or seating.stand_in(sentence):
        return exchange
    adding = pattern(phrases.commands[Command.ADD_QUESTION], r"{}[,.:] (\S+ \S+ .+)")
    added = adding.fullmatch(text) if sentence.freely else None
    return {Intent(Command.ADD_QUESTION, text=added[1]): 1.0} if added else {}


def as_settings(sentence: Sentence) -> Chances:
    """If it only names things to play with, as in "a quick Fly High, please"."""
    names = {name for each in sentence.moment.nameable for name in each.names}
    said = set(bare(words(sentence.text))) - sentence.lexicon.fillers
    filled = _filled(Command.SET_UP, sentence)
    named = filled.game or filled.length or filled.deck or filled.variant or filled.clock
    return {filled: 1.0} if named and said <= set(bare(words(" ".join(names)))) else {}


def completed(intent: Intent, sentence: Sentence) -> Intent:
    text, signs = sentence.text, sentence.reader.signs
    match intent.name:
        case Command.LEAVE | Command.AWAY if seating.stays(intent.names, sentence):
            return replace(intent, name=Command.BACK)
        case Command.TIME_LIMIT | Command.SET_UP if sentence.has(signs.asking_for):
            if 0 < (intent.seconds or 0) < LONGEST_EXTRA and not (intent.game or intent.names):
                return replace(intent, name=Command.TIMER)
        case Command.ADD_QUESTION:  # Its text is the question, if it gave one.
            found = pattern(signs.dilemmas).search(text)
            return replace(intent, text=text[found.start() :] if found else "")
        case Command.NAME if pattern(sentence.reader.phrases.disputes).match(text):
            return replace(intent, about=MISHEARD)
        case Command.WRONG if _refuses_a_game(sentence):
            return Intent(UNCLEAR)
        # One word is too little to go by: "can you call a cab?" is not about the call.
        case name if name == QUESTION and sentence.addressed:
            if (topic := sentence.lexicon.subject(sentence.said, fewest=2)) not in ("", CARD):
                return replace(_filled(Command.EXPLAIN, sentence), about=topic)
    return intent


def ceiling(intent: Intent, sentence: Sentence) -> float:
    if intent.name == Command.TIMER_OFF:  # "We don't want to play without a clock."
        return DOUBTFUL if sentence.count(Role.NEGATION) > 1 else 1.0
    partings = (Command.GOODBYE, Command.SAVE_GAME, Command.LEAVE, Command.AWAY)
    return seating.ceiling_of_a_parting(intent.names, sentence) if intent.name in partings else 1.0


def _refuses_a_game(sentence: Sentence) -> bool:
    """At the choice of game, "not Fly High" is no protest at who is playing."""
    moment, refused = sentence.moment, sentence.reading.refused
    games = {name for each in moment.nameable if each.slot == "game" for name in each.names}
    return any(it.key == refused and it.label in games for it in moment.choices)


def _filled(name: str, sentence: Sentence) -> Intent:
    return sentence.reader.slots.fill(name, sentence.text, (), sentence.moment)
