"""How sure the words themselves let the host be of a meaning, however sure a reading of them is."""

from voicehost.core.hearing import DISMISS, UNCLEAR, Intent
from voicehost.language.words import is_question, words
from voicehost.understanding.lexicon import COIN, NO, YES, Role
from voicehost.understanding.model.guess import Guess
from voicehost.understanding.phrases import pattern
from voicehost.understanding.requests import details, hands, kinds
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.telling import is_telling
from voicehost.understanding.templates import DOUBTFUL

# The belief in what people also say to each other, with no wake phrase: too little for a move.
EVERYDAY = 0.74
FAR_FETCHED = 0.8  # the belief in a paraphrase that is to be confirmed
# How near in meaning some word must come to an option: to be sure, to be confirmed, and not at all.
NEARNESS = ((0.52, 1.0), (0.41, FAR_FETCHED), (0.0, 0.0))

# The few words that a "don't" bears on. "Why don't we" is a suggestion.
_FORBIDDING = r"(?<!why )\b{}((?: [\w'’]+){{1,5}})"


def unless_refused(intent: Intent, sentence: Sentence) -> Intent:
    """What is named only to be turned down is never done."""
    if intent.name in _forbidden(sentence):
        return Intent(DISMISS)
    return Intent(UNCLEAR) if intent.name == sentence.reading.refused else intent


def belief(intent: Intent, sentence: Sentence, guess: Guess | None) -> float:
    """In a meaning that the model guessed, or else that the set phrases found."""
    share = 1.0 if sentence.addressed or is_telling(intent, sentence, guess) else EVERYDAY
    return min(share, _bearing(intent, sentence, guess)) if guess else share


def ceiling(intent: Intent, sentence: Sentence, guess: Guess | None) -> float:
    if not intent.is_answer:
        return details.ceiling(intent, sentence)
    moment, phrases = sentence.moment, sentence.reader.phrases
    polite = moment.kind == "menu" and sentence.has(phrases.asking)
    doubtful = is_question(sentence.text) and not (guess or polite)  # The model weighs its own.
    doubtful |= sentence.prompt == "count" and sentence.has(phrases.partial_counts)
    if intent.name == YES and moment.final:  # "Yes, after this round."
        doubtful |= sentence.has(phrases.reservations) or sentence.count(Role.CORRECTION) > 0
    elif intent.name == NO and moment.kind == "confirm":  # "Yes, but not Fly High."
        lead = pattern(phrases.answers["confirm"][YES], "{},").match(sentence.text)
        doubtful |= bool(lead and not sentence.count(Role.CORRECTION, Role.DENIAL))
    return min(DOUBTFUL if doubtful else 1.0, hands.ceiling(sentence))


def _bearing(intent: Intent, sentence: Sentence, guess: Guess) -> float:
    """A guess must rest on some word that has to do with it."""
    prompt, phrases = sentence.prompt, sentence.reader.phrases
    if not intent.is_answer:
        needed = phrases.grounds.get("clock" if intent.name in kinds.CLOCK else intent.name)
        return float(sentence.addressed or not needed or sentence.has(needed))
    if prompt == "options" and intent.name != COIN:
        return next(belief for least, belief in NEARNESS if guess.grounds >= least)
    if not words(sentence.text)[1:]:  # One word is a yes, a call or a count only if it is set.
        return float(prompt not in ("call", "confirm", "count"))
    return 1.0 if prompt != "call" or sentence.has(phrases.telling_answers["call"]) else FAR_FETCHED


def _forbidden(sentence: Sentence) -> set[str]:
    """The requests of "don't turn the clock off" and "don't slow down", with any opposite."""
    phrases = sentence.reader.phrases
    found = pattern(phrases.forbiddings, _FORBIDDING).search(sentence.text)
    if not found or pattern(phrases.attitudes).match(found[1].strip()):
        return set()
    terms = sentence.lexicon.read(words(found[1]))
    # "Don't talk too fast" asks for what "too fast" does.
    named = {it.meaning for it in terms if it.role is Role.COMMAND and "too" not in it.words}
    return named | {other for one, other in kinds.OPPOSITES.items() if one in named}
