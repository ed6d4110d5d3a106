"""Sentences that are about the last answer and not about this one, as "no, we said shadow"."""

from dataclasses import replace

from voicehost.core.hearing import SEVERAL, Chances, Command, Intent
from voicehost.language.words import words
from voicehost.understanding.lexicon import Role
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.phrases import pattern
from voicehost.understanding.requests.compound import clearest
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL

_PROTESTS = (Command.WRONG, Command.UNDO)


def correction(sentence: Sentence) -> Chances:
    """Each answer that it would give to the last prompt, but for the one that stands."""
    if not (prior := sentence.moment.prior):
        return {}
    chances = meaning_of(replace(sentence, moment=prior, addressed=False))
    answers = {it.name: x for it, x in chances.items() if it.is_answer and it.name != prior.given}
    if (answered := sum(answers.values())) < DOUBTFUL:
        return {}
    # That it also reads as a protest is no doubt about its answer.
    gain = 1 + sum(x for it, x in chances.items() if it.name in _PROTESTS) / answered
    return {Intent(Command.WRONG, about=key): x * gain for key, x in answers.items()}


def second_look(sentence: Sentence, chances: Chances) -> Chances:
    """What reads as a protest may give an answer too. After a list, so may "and Cy too"."""
    if sum(x for it, x in chances.items() if it.name in _PROTESTS) >= DOUBTFUL:
        joints = pattern(sentence.reader.phrases.joints, r"[,.;!?]|\b{}\b")
        last_clause = joints.split(sentence.text.rstrip("!?"))[-1].strip()
        return correction(sentence) or correction(sentence.part(last_clause))
    moment, (intent, _) = sentence.moment, clearest(chances)
    seated = intent and intent.name == Command.JOIN and set(intent.names) <= set(moment.names)
    if not (seated and moment.prior and moment.prior.form == "several"):
        return {}
    listed, lists = set(moment.prior.suggested.split(SEVERAL)), correction(sentence)
    return {it: x for it, x in lists.items() if listed < set(it.about.split(SEVERAL))}


def is_worded_as_one(sentence: Sentence) -> bool:
    """And not like the answers "no one" or "no, I had gravy"."""
    text, said, moment = sentence.text, words(sentence.text), sentence.moment
    phrases, lexicon = sentence.reader.phrases, sentence.lexicon
    names = (words(name) for each in moment.choices for name in each.aliases)
    answers = any(said[: len(name)] == name for name in names if name[1:])
    if answers or (moment.revealing and sentence.has(phrases.revelations)):
        return False
    opening = lexicon.read(said)[:2] if moment.revealing else ()
    refuses = [it.role for it in opening] == [Role.NEGATION, Role.NAME]  # "Not glitter, gravy!"
    if moment.prior and moment.prior.form == "several":  # "Not Ben", and "Cy, not Ben".
        others = set(said).difference(*map(words, moment.names))
        refuses |= len(others) == 1 < len(said) and others <= lexicon.negatives
    found = pattern(phrases.disputes).finditer(text)
    return refuses or any(not it.start() or " " in it[0] for it in found)


def not_the_secret(sentence: Sentence) -> str:
    """At a reveal, the "they said gravy" of "they said gravy but I had glitter"."""
    text, signs = sentence.text, sentence.reader.signs
    leads = signs.reports + signs.regrets
    if not (sentence.moment.revealing and (start := pattern(leads, r"\b{}(?=\W+\w)").search(text))):
        return ""
    own = sentence.reader.phrases.revelations + signs.own_parts + signs.likewise
    end = pattern(own, r"\b{}\b|(?<=\w), (?!not)").search(text, start.end() + 1)
    aside = text[start.start() : end.start() if end else None]
    return aside if not sentence.addressed or sentence.lexicon.names_a_choice(words(aside)) else ""
