"""Sentences about who sits where, and who is really going."""

import re

from voicehost.core.hearing import SWAP, Chances, Command, Intent
from voicehost.language.names import nearest
from voicehost.language.word_list import label_words
from voicehost.language.words import bare, is_question, words
from voicehost.understanding.lexicon import Role
from voicehost.understanding.phrases import pattern
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import DOUBTFUL

# The "Lily, I mean" of "Ben, Lily, I mean Lucy".
_NAME_SLIP = r"(?-i:\b[A-Z]\w+), (?:{},? )+(?=(?-i:[A-Z]\w+)(?:$|[,.!]| and ))"


def with_names_put_right(sentence: Sentence) -> Sentence:
    """Where players are the choices, a name is taken by its sound, as "Pria" for Priya."""
    moment, reader = sentence.moment, sentence.reader
    if moment.counts_players:
        return sentence.part(pattern(reader.signs.slips, _NAME_SLIP).sub("", sentence.text))
    if not (names := [it.label for it in moment.choices if it.label in moment.names]):
        return sentence
    known = sentence.lexicon.known.union(*(bare(words(name)) for name in names))

    def spelt(word: re.Match[str]) -> str:
        # Where there are capitals, "pan" is no name.
        is_a_word = word[0] in label_words(reader.language) and not sentence.text.islower()
        unknown = known.isdisjoint(bare(words(word[0]))) and not is_a_word
        return (unknown and nearest(word[0], names, reader.language)) or word[0]

    return sentence.part(re.sub(r"(?<!['’])\b[^\W\d_]{3,}", spelt, sentence.text))


def swap(sentence: Sentence) -> Chances:
    """Two players change places."""
    text, moment, signs = sentence.text, sentence.moment, sentence.reader.signs
    swaps = pattern(signs.swaps, r"\b{}\b(?= ?(\w*))")
    if not (found := swaps.search(text)) or moment.has_on_card(found[0]):
        return {}
    named = [name for name in moment.names if re.search(rf"\b{re.escape(name)}\b", text)]
    if len(named) != 2:
        return {}
    rest = re.sub("|".join(map(re.escape, named)), " ", swaps.sub(" ", text))
    others = set(bare(words(rest))) - sentence.lexicon.fillers
    asked_about = is_question(text) and not sentence.has(sentence.reader.phrases.asking)
    plain = others <= set(bare(words(signs.round_a_swap))) and not asked_about
    doubted = sentence.count(Role.NEGATION, Role.TABLE_TALK)
    if (plain and sentence.addressed) or (found[1] in named and not doubted):
        return {Intent(Command.PLAYERS, about=SWAP, beside=named[0], other_side=named[1]): 1.0}
    return {}


def stand_in(sentence: Sentence) -> Chances:
    """A newcomer takes a player's seat, which is checked."""
    replaces = pattern(sentence.reader.signs.replacements, r"(\w+)(?:['’]\w+)? {} (\w+)(?:$|[,.!])")
    if not (sentence.addressed and (found := replaces.match(sentence.text))):
        return {}
    (new, old), seated = found.groups(), sentence.moment.names
    is_a_name = new.istitle() and sentence.lexicon.known.isdisjoint(bare(words(sentence.text)[:1]))
    if old in seated and is_a_name and new not in seated:
        leaving = Intent(Command.LEAVE, names=(old,))
        return {Intent(Command.JOIN, names=(new,), beside=old, then=leaving): DOUBTFUL}
    return {}


def stays(names: tuple[str, ...], sentence: Sentence) -> bool:
    """As in "Tom isn't leaving" and "Tom's still here"."""
    signs, last = sentence.reader.signs, re.escape(names[-1]) if names else ""
    here = re.search(rf"\b{last}['’ ]{pattern(signs.presences).pattern}", sentence.text, re.I)
    return sentence.has(signs.stays) or bool(last and here)


def ceiling_of_a_parting(leavers: tuple[str, ...], sentence: Sentence) -> float:
    """It may be supposed, be for later, or name a bystander: "Di's taking Ben's car"."""
    signs, joint = sentence.reader.signs, sentence.reader.phrases.joints[0]
    if sentence.has(signs.swaps + signs.turns):
        return 0.0
    listed = rf"\W+(?:{joint}\W+)?".join(map(re.escape, filter(None, leavers)))
    not_now = sentence.has(signs.suppositions + signs.postponements + signs.replacements)
    not_now |= sentence.moment.final and sentence.has(sentence.reader.phrases.reservations)
    bystander = leavers[1:] and not re.search(listed, sentence.text, re.I)
    return DOUBTFUL if not_now or bystander else 1.0
