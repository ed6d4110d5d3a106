"""A player's own name or question, which may hold any words at all."""

from collections import defaultdict
from dataclasses import replace

from voicehost.core.hearing import DICTATION, Chances, Command, Intent
from voicehost.language.words import words
from voicehost.understanding.lexicon import Role
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.phrases import pattern
from voicehost.understanding.requests.compound import clearest
from voicehost.understanding.sentence import Sentence

LONGEST_NAME = 3  # words

_WHILE_DICTATING = (DICTATION, Command.READY, Command.WRONG, Command.SPARK)


def read(sentence: Sentence) -> Chances:
    """The others talk on while one player speaks, so few requests count with no wake phrase."""
    text, moment, addressed = sentence.text, sentence.moment, sentence.addressed
    naming, reading = moment.dictating == "name", sentence.reading
    if sentence.freely and not naming and sentence.has(sentence.reader.signs.dilemmas):
        return {Intent(DICTATION, text=_fluent(sentence)): 1.0}
    heard = meaning_of(replace(sentence, addressed=False))
    request, _ = clearest(heard)
    other_matter = addressed and request and request.name not in _WHILE_DICTATING
    if moment.suggested and not other_matter and (verdict := _verdict(sentence)):
        return {Intent(verdict): 1.0}
    set_phrase = reading.plain and reading.meaning
    if sentence.freely and not sentence.reader.model and words(text) and not set_phrase:
        return {Intent(DICTATION, text=_name_in(sentence) if naming else text): 1.0}
    chances: Chances = defaultdict(float)
    # Until the question is begun, "go on then" is said to its author.
    begun = addressed or naming or moment.correcting
    urging = moment.go_ahead and not (begun or sentence.has((moment.go_ahead,)))
    for intent, chance in heard.items():
        named = [name for name in intent.names if name]
        own = intent.name == Command.NAME and not (intent.beside or intent.about)
        if naming and own and len(named) == 1:
            intent = Intent(DICTATION, text=named[0])
        if intent.name == Command.ADD_QUESTION and not naming:
            intent = Intent(Command.SPARK)  # One is being made up already: "take a card".
        if urging and intent.name == Command.READY:
            continue
        if addressed or naming or intent.name in _WHILE_DICTATING:
            chances[intent] += chance
    return dict(chances)


def as_typed(line: Sentence) -> Intent | None:
    """A name, or a list of them, to be taken letter for letter however odd it looks."""
    if line.moment.dictating == "name":
        name = _name_in(line)
        return Intent(DICTATION, text=name) if _is_plain_name(line.part(name)) else None
    listed = pattern(line.reader.phrases.joints[:1], r",|\s{}\s").split(line.text)
    names = tuple(filter(None, map(str.strip, listed)))
    listing = line.moment.counts_players and "," in line.text and names[1:]
    if listing and all(_is_plain_name(line.part(name)) for name in names):
        return Intent(Command.SET_UP, names=names)
    return None


def _name_in(sentence: Sentence) -> str:
    return pattern(sentence.reader.signs.introductions, "^{} ").sub("", sentence.text.strip())


def _is_plain_name(name: Sentence) -> bool:
    """It has no word that could make it a sentence. With no model, few are looked for."""
    filled = name.reader.slots.fill("", name.text, (), name.moment)
    roles = [term.role for term in name.lexicon.read(words(name.text))]
    telling = set(Role) - {Role.STRAY} if name.reader.model else {Role.COMMAND, Role.NAME}
    return not (telling & set(roles) or filled.game or filled.length or roles[LONGEST_NAME:])


def _verdict(reply: Sentence) -> str:
    """A question that was read back stands unless it is turned down, so any sign will do."""
    text, phrases, signs = reply.text, reply.reader.phrases, reply.reader.signs
    if reply.has(phrases.alternatives):
        return ""  # It may be a new one.
    if kept := pattern(signs.keeps).search(text):
        denied = pattern(phrases.forbiddings).search(text[: kept.start()])
        more = pattern(phrases.joints).search(text[kept.end() :])
        return Command.WRONG if denied else "" if more else Command.READY
    refuses = pattern(phrases.disputes).match(text) or reply.has(signs.redos)
    return Command.WRONG if refuses and not (reply.reading.plain and reply.reading.meaning) else ""


def _fluent(question: Sentence) -> str:
    """Less its ums, and less a second option that gave way, as in "or tea, sorry, or milk"."""
    phrases = question.reader.phrases
    joiner = pattern(phrases.alternatives).pattern
    ums = pattern(question.reader.signs.interjections, ", {}(?:,|(?=[.?!]|$))")
    slip = pattern(phrases.corrections, f"{joiner}[^,]+,(?: \\w+,)? {{}}, (?={joiner})")
    return slip.sub("", ums.sub("", question.text))
