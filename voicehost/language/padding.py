"""Whether two options differ only by padding, which config/LANGUAGE/padding.toml lists."""

from functools import cache

from rapidfuzz import fuzz

from voicehost import packs
from voicehost.language.word_list import label_words

SAME_OPTION = 90  # of 100: a changed letter or word order does not make it a new one


def say_the_same(one: str, other: str, language: str) -> bool:
    """Both are lower-case words with no punctuation."""
    padding, root = _padding(language), label_words(language).root
    usual, ours, theirs = padding["usual"], one.split(), other.split()
    if usual.intersection(ours).difference(theirs) and usual.intersection(theirs).difference(ours):
        return False

    def substance(words: list[str]) -> list[str]:
        telling = [word for word in words if word not in padding["empty"]] or words
        return sorted([word for word in telling if word not in usual] or telling)

    def bare(word: str) -> str:
        return min((word.removesuffix(ending) for ending in padding["endings"]), key=len)

    ours, theirs = substance(ours), substance(theirs)
    same_words = any(set(map(form, ours)) == set(map(form, theirs)) for form in (root, bare))
    return same_words or fuzz.ratio(" ".join(ours), " ".join(theirs)) >= SAME_OPTION


@cache
def _padding(language: str) -> dict[str, frozenset[str]]:
    lists = packs.read(language, "padding.toml", dict[str, str])
    return {name: frozenset(words.split()) for name, words in lists.items()}
