"""Words that one option leaves to the other, as "give up tea, or coffee" does.

Words are lent only where the second option can be read in no other way. In any doubt, an option
that may lack words goes by its number.
"""

import re
from typing import NamedTuple

from voicehost.decks.labels.sense import DETERMINER, GRAMMAR, NOUN_OR_VERB, NOUNS, Option, Sense
from voicehost.language.word_list import Kind
from voicehost.language.words import Words

# Over the letters of Option.kinds.
_NOUN = f"[{''.join(NOUNS)}]"
_NOUN_PHRASE = re.compile(f"{DETERMINER}*(?:{Kind.ADJECTIVE}|{_NOUN})+")
_COMPOUND = re.compile(f"{_NOUN}(?:{Kind.ADJECTIVE}|{_NOUN})+")
_MEASURE = re.compile(f"{DETERMINER}+{Kind.MEASURE}{Kind.ADJECTIVE}?")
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
        whole_second = _with_shared_opening(second, first, sense)
    else:
        whole_second = None if _may_share_a_modifier(second, first, sense) else second
    return Pair(None if _may_share_an_ending(first, second, sense) else first, whole_second, True)


def _stands_alone(second: Option, first: Option, sense: Sense) -> bool:
    opening = second.words[0]
    if opening in sense.any_of("openers", "denying"):
        return True
    if second.words[1:] == first.words[1:] != () and sense.may_describe(first.words[0]):
        return True  # "dry hair, or wet hair"
    if second.kinds[0] != Kind.VERB:
        return False
    if opening == first.words[first.verb]:
        return True
    ends_in_a_verb = first.end > first.verb + 1 and first.kinds[first.end - 1] == Kind.VERB
    if second.end == 1:  # "give up food, or drink"; "refuse to dance, or sing"
        return not (sense.may_be_a_noun(opening) or ends_in_a_verb)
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


def _may_share_a_modifier(second: Option, first: Option, sense: Sense) -> bool:
    """As "have broken legs, or arms" does, where the second phrase is the shorter."""
    ours = _NOUN_PHRASE.match(second.kinds[: second.end])
    if not ours or ours[0].startswith(DETERMINER) or first.is_a_name:
        return False
    theirs = _last_phrase(first, sense)
    return len(ours[0]) < len(theirs) and theirs[-1] not in sense.words["classes"]


def _may_share_an_ending(first: Option, second: Option, sense: Sense) -> bool:
    """As "have cats, or dogs banned" and "be sugar, or gluten free" do."""
    ours, theirs = first.kinds[first.phrase : first.end], second.kinds[: second.end]
    says_more = _SAYS_MORE_OF_ITS_NOUN.match(theirs) and not _SAYS_MORE_OF_ITS_NOUN.match(ours)
    if says_more and first.is_plain and sense.causes(first) and _NOUN_PHRASE.fullmatch(ours):
        return True
    may_begin_one = first.kinds[first.end - 1] in NOUNS and not sense.is_plural(first.said[-1])
    is_short = len(_last_phrase(first, sense)) == 1
    return bool(_COMPOUND.fullmatch(theirs)) and may_begin_one and is_short and not first.is_a_name


def _last_phrase(option: Option, sense: Sense) -> Words:
    """The noun or adjective that it ends with, and the words that describe or count that."""
    phrase = re.search(f"{_NOUN_PHRASE.pattern}$", option.kinds[: option.end])
    words = option.said[phrase.start() :] if phrase else ()
    return tuple(word for word in words if word not in sense.any_of("articles", "determiners"))


def _with_shared_opening(second: Option, first: Option, sense: Sense) -> Option | None:
    """The second option in the place of what follows the first one's verb."""
    links, past_the_verb = sense.any_of("adding", "linking"), first.kinds.find(Kind.VERB) + 1
    if second.words[0] in links:  # "never live on a boat, or in a van"
        places = [at for at, word in enumerate(first.said) if word in links]
        place = past_the_verb if places == [past_the_verb] else 0
    else:
        place = _place_of_a_like_phrase(second, first, sense)
    opening = first.words[:place]
    if not opening:
        return None
    if opening[-1] in sense.words["quantities"]:
        if second.kinds[0] != DETERMINER:
            return None  # "have no legs, or huge ears"
        opening = opening[:-1]  # "have no cats, or a dragon"
    elif len(opening) == 1 and sense.may_describe(opening[0]):
        return None  # "dry hair, or wet socks" may have no verb
    # The verb could take the second option by itself in "be covered in bees, or a ghost".
    verb, between = (
        "".join(first.words[:past_the_verb][-1:]),
        first.kinds[past_the_verb : len(opening)],
    )
    if between.strip(GRAMMAR) or (between and verb in sense.verbs["weakest"]):
        are_plural = all(sense.is_plural(each.said[-1]) for each in (first, second))
        if not (are_plural and verb in sense.verbs["equating"]):
            return None
    return sense.parse((*opening, *second.words))


def _place_of_a_like_phrase(second: Option, first: Option, sense: Sense) -> int:
    """Where the first option's object begins, if the second can stand only there; otherwise 0."""
    phrases = _NOUN_PHRASE.finditer(first.kinds[: first.end])
    found = [each for each in phrases if re.search(_NOUN, each[0])]
    # What follows the noun would be shared too: "have tea banned, or coffee".
    if not found or found[-1].end() < first.end or not _is_a_noun_phrase(second, first, sense):
        return 0
    has_determiner = second.kinds.startswith(DETERMINER)
    alike = [each for each in found if each[0].startswith(DETERMINER) == has_determiner]
    if found[1:] and alike != found[:1]:
        return 0  # "have a fear of heights, or wings"
    return 0 if _may_share_a_modifier(second, first, sense) else found[0].start()


def _is_a_noun_phrase(second: Option, first: Option, sense: Sense) -> bool:
    """And nothing else, as "homeless" may be an adjective and "exercise daily" a verb."""
    kinds, opening, head = second.kinds[: second.end], second.words[0], second.said[-1]
    if not _NOUN_PHRASE.fullmatch(kinds):
        return False
    if kinds[0] == DETERMINER:
        return kinds[-1] in NOUNS or bool(_MEASURE.fullmatch(kinds))
    if kinds[-1] not in NOUNS or sense.may_describe(head):
        return False
    if sense.is_participle(head):  # "go without shoes, or camping"
        return sense.is_participle(first.said[-1])
    if sense.is_plural(opening) or sense.is_participle(opening):
        return True
    listed, theirs = sense.listed.kinds(opening), first.said[-1]
    if len(second.words) > 1:  # with words after it, even "text" is a verb
        return opening in sense.listed and set(listed) <= {Kind.THING, Kind.ADJECTIVE}
    # A thing that is seldom a verb is none beside its like: "give up milk, or cheese".
    is_alike = listed == sense.listed.kinds(theirs) or theirs in sense.words["classes"]
    return Kind.VERB not in listed or (listed[0] == Kind.THING and is_alike)
