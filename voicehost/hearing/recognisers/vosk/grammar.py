"""The sentences that the recogniser is told to expect, each with its weight.

Vosk counts the pairs of words in them, so a sentence of twice the weight is twice as likely, and
an unlisted order of listed words is still heard.
"""

from collections import Counter

from voicehost.core.hearing import Moment
from voicehost.hearing.recognisers import Scope
from voicehost.language.words import UNKNOWN, Words, words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.lexicon import YES, Lexicon, Role
from voicehost.understanding.phrases import expand

WAKE = 400
NEAR_WAKE = 15
ANSWER = 900  # an answer's chief name; its other names share a quarter as much
LIKELY = {"options": 40, "menu": 25, "polar": 80}
COUNTED = 6000  # shared among the likeliest tallies, or lists of names
NUMBER = 6  # for one word; a longer form is harder to hear by chance, and gets more
FRAGMENT = 6
EVERYDAY = 4  # a word that is there only for other talk to fall on; "not" and "wait" get less
FILLER = 12
NEGATION = 6  # for one word; to miss it is to hear the opposite
# Shared among a command's wordings. It gets less where it could steal a short answer.
COMMAND = {"wake": 200, "options": 90, "polar": 30, "menu": 30, "confirm": 15}
CARRIER = 2
REFUSAL = 2
HESITATION = ANSWER  # at a call, where "oh" is all but "low"
NOISE = 1500
SPOTTING = 200  # for the wake phrase, in the grammar that runs all the time


def grammar(interpreter: Interpreter, moment: Moment, scope: Scope) -> Counter[Words]:
    if scope is Scope.WAKE:
        return Counter(dict.fromkeys(interpreter.wakes, 20) | {(UNKNOWN,): 1})
    return (_full_grammar if scope is Scope.OPEN else _narrow_grammar)(interpreter, moment)


def _full_grammar(interpreter: Interpreter, moment: Moment) -> Counter[Words]:
    lexicon, phrases = interpreter.lexicon(moment), interpreter.phrases
    weights = Counter(dict.fromkeys(interpreter.wakes, WAKE) | {(UNKNOWN,): NOISE})
    weights.update({(word,): EVERYDAY for word in phrases.everyday})
    weights.update({(word,): FILLER for word in words(phrases.fillers)})
    weights.update({each: NEGATION for each in expand(phrases.negations) if len(each) == 1})
    weights.update(dict.fromkeys(expand(phrases.carriers), CARRIER))
    if moment.kind == "options":
        weights.update(dict.fromkeys(expand(phrases.refusals), REFUSAL))
    elif moment.kind == "polar":
        weights.update(dict.fromkeys(expand(phrases.hesitations), HESITATION))
    # "Okay, I'd rather" must be as easy to hear as "okay narrator", which it sounds like.
    for opening in filter(None, (wake[:-1] for wake in interpreter.wakes)):
        weights.update({opening + each: NEAR_WAKE for each in expand(phrases.near_wake)})
    weights.update({number: NUMBER * len(number) ** 2 for number in lexicon.numbers})
    wordings = Counter(term.meaning for term in lexicon.terms)
    for term in (*lexicon.terms, *lexicon.replies.values()):
        if term.role is Role.COMMAND:
            weights[term.words] += max(1, COMMAND[moment.kind] // wordings[term.meaning])
        else:
            weights[term.words] += FRAGMENT if term.meaning else 1
    weights.update(dict.fromkeys(_protests(interpreter, moment), ANSWER))
    for chief, *others in _names(lexicon):
        weights[chief] += ANSWER
        weights.update({name: ANSWER // 4 // len(others) for name in others})
        weights.update(chief + coda for coda in expand(phrases.codas))
    weights.update(dict.fromkeys(_likely_answers(interpreter, moment), LIKELY.get(moment.kind, 0)))
    if moment.form != "one":
        weights.update(dict.fromkeys(interpreter.counting(moment).vocabulary, FRAGMENT))
        weights.update(_counted(interpreter, moment, COUNTED))
    return weights


def _narrow_grammar(interpreter: Interpreter, moment: Moment) -> Counter[Words]:
    """Short answers and commands, with nothing else for a word to fall on."""
    lexicon = interpreter.lexicon(moment)
    weights: Counter[Words] = Counter({(UNKNOWN,): 3})
    weights.update({names[0]: 20 for names in _names(lexicon)})
    weights.update(dict.fromkeys(_likely_answers(interpreter, moment), 3))
    weights.update(dict.fromkeys(_protests(interpreter, moment), 20))
    if moment.form != "one":
        weights.update(_counted(interpreter, moment, COUNTED // 20))
    commands = _chief_commands(interpreter, moment)
    if moment.kind in ("wake", "options"):
        weights.update(dict.fromkeys(commands, 3))
    elif moment.kind == "menu":  # only so that "skip" is not taken for "six"
        weights.update(command for command in commands if len(command) == 1)
    return weights


def spotting_grammar(interpreter: Interpreter) -> Counter[Words]:
    """Small and eager: whatever it takes for the wake phrase is checked with the full grammar."""
    weights = Counter(dict.fromkeys(interpreter.wakes, SPOTTING) | {(UNKNOWN,): 20})
    weights.update((word,) for word in words(interpreter.phrases.fillers))
    return weights


def _counted(interpreter: Interpreter, moment: Moment, share: int) -> dict[Words, int]:
    sentences = interpreter.counting(moment).sentences()
    return dict.fromkeys(sentences, max(1, share // len(sentences)))


def _names(lexicon: Lexicon) -> list[list[Words]]:
    """Of each likely answer, which the coin is not."""
    keys = ("1", "2") if lexicon.moment.kind == "options" else lexicon.names
    return [names for key in keys if (names := lexicon.names.get(key))]


def _chief_commands(interpreter: Interpreter, moment: Moment) -> list[Words]:
    """The shortest wordings in each offered command's first template, and one for the coin."""
    lexicon = interpreter.lexicon(moment)
    offered = {term.meaning for term in lexicon.terms}
    chief = lexicon.names["3"][:1] if moment.kind == "options" else []
    for command, templates in interpreter.phrases.commands.items():
        if command in offered:
            wordings = expand(templates[:1])
            shortest = min(map(len, wordings))
            chief += [wording for wording in wordings if len(wording) == shortest][:2]
    return chief


def _protests(interpreter: Interpreter, moment: Moment) -> list[Words]:
    """Against a read-back; or against a suggestion, with the chief way to agree to it."""
    phrases = interpreter.phrases
    if moment.suggested:
        return expand(phrases.protests) + expand(phrases.answers["confirm"][YES])[:2]
    return expand(phrases.protests) if moment.correcting or moment.prior else []


def _likely_answers(interpreter: Interpreter, moment: Moment) -> list[Words]:
    chiefs = [names[0] for names in _names(interpreter.lexicon(moment))] or [()]
    templates = interpreter.phrases.likely.get(moment.kind, ())
    return list(dict.fromkeys(each for chief in chiefs for each in expand(templates, name=chief)))
