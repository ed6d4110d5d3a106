"""Words that one option leaves to the other, as "give up tea, or coffee" does."""

import re
from typing import NamedTuple

from voicehost.decks.labels.sense import DETERMINER, GRAMMAR, NOUN_OR_VERB, NOUNS, Option, Sense
from voicehost.language.word_list import Kind

# Over the letters of Option.kinds.
_NOUN = f"[{''.join(NOUNS)}]"
_NOUN_PHRASE = re.compile(f"{DETERMINER}*(?:{Kind.ADJECTIVE}|{_NOUN})+")
_SAYS_MORE_OF_ITS_NOUN = re.compile(
    f"[^{GRAMMAR}]*{_NOUN}(?:{Kind.ADJECTIVE}$|{GRAMMAR}{{2}}|{GRAMMAR}?{Kind.VERB}|{NOUN_OR_VERB})"
)


class Pair(NamedTuple):
    """Each option with all the words that it needs, or None if there is no telling which."""

    first: Option | None
    second: Option | None
    shares: bool  # so the choice may lie in the first option's last words


def completed(first: Option, second: Option, sense: Sense) -> Pair:
    if not first.end or not second.end or _stands_alone(second, first, sense):
        return Pair(first, second, shares=False)
    names = first.is_plain and sense.only_names(first, first.noun, wary=True)
    if not (names or first.end == first.verb + 1 or _mirrors(second, first)):
        return Pair(first, _with_shared_opening(second, first, sense), shares=True)
    # In "have cats, or dogs banned" it is the first option that lacks words.
    lacks_words = (
        sense.causes(first)
        and _NOUN_PHRASE.fullmatch(first.kinds[first.phrase : first.end])
        and _SAYS_MORE_OF_ITS_NOUN.match(second.kinds[: second.end])
        and not _SAYS_MORE_OF_ITS_NOUN.match(first.kinds[first.phrase : first.end])
    )
    return Pair(None if lacks_words else first, second, shares=True)


def _stands_alone(second: Option, first: Option, sense: Sense) -> bool:
    opening = second.words[0]
    if opening in sense.any_of("openers", "denying"):
        return True
    if second.kinds[0] != Kind.VERB:
        return False
    if opening == first.words[first.verb]:
        return True
    if second.end == 1:  # "give up food, or drink"; "never dance, or sing"
        return not (sense.may_be_a_noun(opening) or _ends_in_a_later_verb(first))
    # "Lose the power to read, or speak French" may lose either.
    return (first.is_plain and sense.words["denying"].isdisjoint(first.words)) or not any(
        word in sense.words["infinitive"] and kind == Kind.VERB
        for word, kind in zip(first.said[first.verb :], first.kinds[first.verb + 1 :], strict=False)
    )


def _mirrors(second: Option, first: Option) -> bool:
    """Whether it stands for all after a plain verb: "have figs for eyes, or eggs for ears"."""
    ours, theirs = second.kinds[: second.end], first.kinds[first.phrase : first.end]
    heads = [_NOUN_PHRASE.match(kinds) for kinds in (ours, theirs)]
    return (
        first.is_plain
        and all(head and re.search(_NOUN, head[0]) for head in heads)
        and not _NOUN_PHRASE.fullmatch(ours)
        and ours.startswith(DETERMINER) == theirs.startswith(DETERMINER)
    )


def _with_shared_opening(second: Option, first: Option, sense: Sense) -> Option | None:
    """Only if there is just one place in the first option where the second could stand."""
    if second.end == 1 and second.kinds[0] == Kind.VERB and _ends_in_a_later_verb(first):
        places = [first.end - 1]
    elif second.words[0] in (links := sense.any_of("adding", "linking")):
        places = [at for at, word in enumerate(first.said) if word == second.words[0]]
        places = places or [at for at, word in enumerate(first.said) if word in links]
    elif second.is_plain and sense.only_names(second, 0):
        places = _like_noun_phrases(first, second)
    else:
        return None
    if len(places) != 1:
        return None
    opening = first.words[: places[0]]
    if second.kinds[0] == DETERMINER and opening and opening[-1] in sense.words["quantities"]:
        opening = opening[:-1]  # "have no cats, or a dragon"
    elif not opening:
        return None
    return sense.parse((*opening, *second.words))


def _like_noun_phrases(first: Option, second: Option) -> list[int]:
    """Where those of the first option begin that are built as the second option is."""
    is_measure = second.end == len(second.words) and second.kinds[-1] == Kind.MEASURE
    kinds = first.kinds if is_measure else first.kinds[: first.end]
    found = [each for each in _NOUN_PHRASE.finditer(kinds) if re.search(_NOUN, each[0])]
    if not found or found[-1].end() < len(kinds):
        return []  # what follows the noun would be shared too: "have tea banned, or coffee"
    if len(found) > 1:
        found = [
            each
            for each in found
            if each[0].startswith(DETERMINER) == second.kinds.startswith(DETERMINER)
            and each[0].endswith(Kind.MEASURE) == is_measure
        ]
    return [each.start() for each in found]


def _ends_in_a_later_verb(option: Option) -> bool:
    return option.end > option.verb + 1 and option.kinds[option.end - 1] == Kind.VERB
