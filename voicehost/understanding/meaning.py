"""One answer or request. The set phrases read a plain one, and the sentence model any other."""

from collections import defaultdict

from msgspec.structs import replace

from voicehost.core.hearing import PROMPT, UNCLEAR, Chances, Command, Intent
from voicehost.understanding import free_wording, grounds
from voicehost.understanding.lexicon import Role
from voicehost.understanding.requests import details
from voicehost.understanding.sentence import Sentence


def meaning_of(sentence: Sentence) -> Chances:
    moment, reading = sentence.moment, sentence.reading
    if whole := details.as_a_whole(sentence):
        return whole
    if guess := free_wording.guess_at(sentence):
        found = free_wording.chances_of(sentence, guess)
    elif reading.meaning:
        filled = sentence.reader.slots.fill(reading.meaning, sentence.text, (), moment)
        found = {filled: min(reading.chance, grounds.belief(filled, sentence, None))}
    else:
        return {}
    chances: Chances = defaultdict(float)
    for intent, chance in found.items():
        chances[grounds.unless_refused(_completed(intent, sentence), sentence)] += chance
    return {it: min(x, grounds.ceiling(it, sentence, guess)) for it, x in chances.items()}


def _completed(intent: Intent, sentence: Sentence) -> Intent:
    """With what it is about, and an answer with nothing but its key."""
    moment, lexicon, phrases = sentence.moment, sentence.lexicon, sentence.reader.phrases
    agrees = moment.kind == "menu" or (moment.kind != "wake" and sentence.count(Role.YES))
    match intent.name:
        case name if intent.is_answer or name == UNCLEAR:
            return Intent(name)
        case Command.READY if moment.suggested and agrees:  # "Go on then" must count as a yes.
            return Intent(moment.suggested)
        case Command.REPEAT:
            option = not sentence.has(phrases.both) and lexicon.option_in(sentence.said)
            about = option or PROMPT * sentence.has(phrases.prompts + phrases.both)
            return replace(intent, about=about)
        case Command.EXPLAIN:
            return replace(intent, about=lexicon.subject(sentence.said))
    return details.completed(intent, sentence)
