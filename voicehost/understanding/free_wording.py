"""Turns the sentence model's guess into the chance of each intent that the moment allows."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from voicehost.core import hearing
from voicehost.core.hearing import DISMISS, UNCLEAR, Chances, Choice, Command, Intent
from voicehost.language.words import words
from voicehost.understanding import grounds
from voicehost.understanding.lexicon import COIN, NO, YES, Role
from voicehost.understanding.model.guess import Answer, Guess
from voicehost.understanding.requests import hands, kinds
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL

LONGEST = 60  # words; the model learned from none longer, and its time grows with them
NEGLIGIBLE = 0.005
UNDECIDED = 0.3  # how often "I can't choose" is said to the host, and not to the others
TALK_IF_ADDRESSED = 0.1  # how much less likely mere talk is after the wake phrase
AGREED = 4.0  # how much likelier a meaning is if the set phrases found it too
AWAITED = 8.0  # and "ready", while the host is waiting to be told so
NEWS = 0.8  # the share of statements then made to the host that say no more than that

K = TypeVar("K")

_COMMANDS = frozenset(Command)


def guess_at(sentence: Sentence) -> Guess | None:
    """None if the set phrases have settled it, or it is no sentence for the model."""
    model, reading = sentence.reader.model, sentence.reading
    settled = reading.plain and reading.meaning not in ("", UNCLEAR)
    if settled or not (model and sentence.freely and 0 < len(words(sentence.text)) <= LONGEST):
        return None
    return model.guess(sentence.text, sentence.prompt, _candidates(sentence))


def chances_of(sentence: Sentence, guess: Guess) -> Chances:
    chances: Chances = defaultdict(float)
    for intent, chance in _meanings(sentence, _in_context(sentence, guess)):
        if chance > NEGLIGIBLE:  # Most are not, and so need no look at their grounds.
            chance *= grounds.belief(intent, sentence, guess)
        if chance > NEGLIGIBLE:
            chances[intent] += chance
    if sentence.reading.plain and sentence.reading.meaning == UNCLEAR:
        chances.pop(Intent(DISMISS), None)  # "Glitter, no wait" has more to come.
        chances[Intent(UNCLEAR)] += max(0.0, 1 - sum(chances.values()))
    # Just after "Gravy?", what is nothing else may be a yes or a no.
    model, suggested = sentence.reader.model, sentence.moment.suggested
    if (
        model
        and suggested
        and words(sentence.text)[1:]
        and (reply := model.guess(sentence.text, "confirm"))
    ):
        meant = (x for it, x in chances.items() if it.is_answer or it.name in _COMMANDS)
        rest = max(0.0, 1 - sum(meant)) * reply.kinds["decision"]
        chances[Intent(suggested)] += rest * reply.answers[int(YES)]
        chances[Intent(Command.WRONG)] += rest * reply.answers[int(NO)]
    return kinds.merged(chances, sentence) if sentence.prompt == "menu" else chances


def _candidates(sentence: Sentence) -> tuple[Answer, ...]:
    """Whatever part of an option the sentence names it by stands as a label, as in training."""
    prompt, numbers = sentence.prompt, sentence.lexicon.numbers
    parts = [x for x in sentence.reading.terms if prompt == "options" and x.words not in numbers]

    def names(choice: Choice) -> tuple[str, ...]:
        # A hand's other names are for the set phrases. The model has learned what a coin means.
        aliases = choice.aliases if prompt == "menu" else ()
        said = (" ".join(each.words) for each in parts if each.meaning == choice.key)
        return tuple(dict.fromkeys((choice.label, *aliases, *said)))

    choices = sentence.moment.choices if prompt in ("options", "reveal", "menu") else ()
    return tuple((int(it.key), names(it), it.text) for it in choices)


def _in_context(sentence: Sentence, guess: Guess) -> Guess:
    """The model knows nothing of the wake phrase, the set phrases or what is awaited."""
    (meaning, chance, *_), addressed = sentence.reading, sentence.addressed
    odds = dict.fromkeys(("opinion", "story", "question"), TALK_IF_ADDRESSED if addressed else 1.0)
    if chance >= DOUBTFUL:
        odds["decision" if meaning.isdigit() else meaning] = AGREED
    aside = sentence.count(Role.NEGATION) or (sentence.count(Role.TABLE_TALK) and not addressed)
    if awaited := sentence.moment.asks_if_ready and not aside:
        odds[Command.READY] = AWAITED
    scaled = _scaled(guess.kinds, odds)
    if awaited and addressed and meaning in ("", Command.READY):
        scaled[Command.READY] += NEWS * (scaled["opinion"] + scaled["story"])
    answers = _scaled(guess.answers, {int(meaning): AGREED} if meaning.isdigit() else {})
    return guess._replace(kinds=scaled, answers=answers)


def _scaled(chances: dict[K, float], odds: dict[K, float]) -> dict[K, float]:
    total = sum(x * odds.get(key, 1) for key, x in chances.items())
    return {key: x * odds.get(key, 1) / total for key, x in chances.items()}


def _meanings(sentence: Sentence, guess: Guess) -> Iterator[tuple[Intent, float]]:
    filled = sentence.reader.slots.fill("", sentence.text, guess.tagged, sentence.moment)
    of = kinds.sorted_out(sentence, guess, filled)
    yield Intent(UNCLEAR), of["complaint"] + UNDECIDED * of["undecided"]
    yield Intent(Command.WRONG if sentence.lexicon.protestable else DISMISS), of["retraction"]
    yield Intent(DISMISS), of["closing"]
    yield Intent(hearing.QUESTION), of["question"]
    for intent, share in _answers(sentence, guess, filled).items():
        yield intent, share * (of["decision"] + DOUBTFUL * of["hedge"])
    if sentence.moment.kind == "options":
        yield Intent(COIN), of["coin"] + DOUBTFUL * of["deadlock"]
    for command in filter(sentence.lexicon.offers, Command):
        yield kinds.request(command, filled), of[command]


def _answers(sentence: Sentence, guess: Guess, filled: Intent) -> Chances:
    """Each answer that the sentence may give, with its share, supposing that it gives one."""
    if (prompt := sentence.prompt) == "invent":
        return {Intent(hearing.DICTATION, text=sentence.text): 1.0}
    if prompt not in ("count", "tally", "list", "name"):
        return {Intent(str(n)): x for n, x in guess.answers.items() if prompt != "none"}
    if not guess.tagged:
        return {Intent(UNCLEAR): UNDECIDED}
    if prompt == "name":
        return {kinds.request(Command.NAME, filled): guess.tagging}
    if prompt != "count":
        key, is_sure = hands.Hands(sentence).counted(guess.tagged)
        return {Intent(key): 1.0 if is_sure else guess.tagging}
    heads = str(sentence.reader.slots.heads(sentence.text, guess.tagged, everyone=1))
    counts = (x.key for x in sentence.moment.choices if heads in (x.label, *x.aliases))
    return {Intent(next(counts, UNCLEAR)): guess.tagging}
