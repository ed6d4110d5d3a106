"""Whether words are the game's own, or also what people say to each other, as "go back" is."""

from itertools import takewhile

from voicehost.core.hearing import Command, Intent
from voicehost.language.words import PAUSE, words
from voicehost.understanding.lexicon import COIN, Role
from voicehost.understanding.model.guess import Guess
from voicehost.understanding.phrases import pattern
from voicehost.understanding.sentence import Sentence

ALIKE = 0.4  # in meaning, as a whole sentence and a choice must be if they share no telling word
LONGEST_POINTING = 5  # words, as in "the grumpy old alpaca thing"

_AFTER_A_SUBJECT = r"[\w ]+(?:['’]s| is| are) ({})\b"
_IN_A_TURN = ("options", "call", "reveal", "tally", "list")
_BETWEEN_TURNS = (Command.UNDO, Command.TIME_LIMIT, Command.GOODBYE, Command.SAVE_GAME)


def is_telling(intent: Intent, sentence: Sentence, guess: Guess | None) -> bool:
    """`guess`: the model's, unless the set phrases found this meaning."""
    if not intent.is_answer:
        return _tells_a_request(intent.name, sentence)
    phrases, moment, prompt = sentence.reader.phrases, sentence.moment, sentence.prompt
    is_coin = (prompt, intent.name) == ("options", COIN)
    if is_coin or prompt in ("confirm", "count") or intent.name == moment.suggested:
        return True
    if _is_small_talk(sentence):
        return False
    replies = sentence.reading.plain and sentence.lexicon.protestable
    if sentence.has(phrases.choosing) or (not guess and (replies or moment.kind == "menu")):
        return True
    if prompt in ("options", "reveal") and _is_about_the_house(sentence):
        return False
    if prompt == "call":
        return sentence.has(phrases.telling_answers["call"])
    of_hands = sentence.has(phrases.telling_answers["hands"])
    of_hands |= not set(sentence.said).isdisjoint(words(" ".join(moment.names)))
    if prompt in ("tally", "list"):
        return of_hands or sentence.has(phrases.disputes)
    if all(choice.label in moment.names for choice in moment.choices):
        return bool(sentence.count(Role.NAME)) and sentence.has(phrases.telling_answers["player"])
    revealed = prompt == "reveal" and (of_hands or sentence.has(phrases.revelations))
    return _tells_a_choice(sentence, guess, revealed=revealed)


def _tells_a_request(name: str, sentence: Sentence) -> bool:
    expected = name in _BETWEEN_TURNS and sentence.prompt not in _IN_A_TURN
    protests = name == Command.UNDO and sentence.lexicon.protestable
    needed = sentence.reader.phrases.telling_requests.get(name)
    return not needed or expected or protests or sentence.has(needed)


def _is_small_talk(sentence: Sentence) -> bool:
    phrases, moment, text = sentence.reader.phrases, sentence.moment, sentence.text
    hailed = pattern(phrases.hails, r"{},? (\w+)!?").fullmatch(text)
    if hailed and hailed[1] in (*moment.names, *phrases.hailed):
        return True
    idle = pattern(phrases.small_talk, "{}!?").fullmatch(text)
    return bool(idle and not moment.has_on_card(idle[0]))


def _is_about_the_house(sentence: Sentence) -> bool:
    """As "pass the gravy" and "the gravy's ready" are."""
    phrases, text = sentence.reader.phrases, sentence.text
    found = pattern(phrases.errands, r"({}) \w").match(text)
    found = found or pattern(phrases.news, _AFTER_A_SUBJECT).match(text)
    return bool(found and not sentence.moment.has_on_card(found[1]))


def _tells_a_choice(sentence: Sentence, guess: Guess | None, *, revealed: bool) -> bool:
    """By one of its rarer words, by pointing at it, by its place or label, or by meaning."""
    numbers, lexicon, said = sentence.reader.phrases.numbers, sentence.lexicon, sentence.said
    opening = tuple(takewhile(PAUSE.__ne__, said))
    is_short = 1 < len(opening) <= LONGEST_POINTING
    points = is_short and opening[0] == numbers.article and opening[1] != numbers.after_name
    if points or sentence.count(Role.NAME) or not sentence.reading.terms:
        return True
    hints = [term.words for term in sentence.reading.terms if term.role is Role.HINT]
    figures = {(word,) for word in numbers.cardinals + numbers.ordinals}
    if hints and figures.issuperset(hints):  # People count aloud, but seldom just one number.
        others = [word for word in said if word not in (PAUSE, *numbers.padding)][1:]
        return not others or bool(hints[1:] and sentence.count(Role.CORRECTION, Role.DENIAL))
    labels = {word for _, label in lexicon.wordings.values() for word in label}
    named = any(hint in lexicon.numbers or labels.issuperset(hint) for hint in hints)
    return named or revealed or bool(guess and guess.likeness >= ALIKE)
