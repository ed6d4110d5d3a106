"""Telling text in another language, which could be neither read aloud nor rated."""

import re

from voicehost.decks.wording import CardWording, gist
from voicehost.language.word_list import label_words

UNKNOWN_SHARE = 0.55
# A list with shorter lines than this, and no grammar to go by, may be of foreign dishes.
WORDS_A_LINE = 4


def is_foreign(text: str, wording: CardWording) -> bool:
    words = gist(text).split()
    ours = sum(word in wording.own_words for word in words)
    theirs = sum(word in wording.foreign_words for word in words)
    if ours >= max(theirs, 1):
        return False
    if "?" in text and not ours and not wording.foreign_joiners.isdisjoint(words[1:-1]):
        return True
    letters = [char for char in "".join(words) if char.isalpha()]
    if 2 * sum(not wording.alphabet.match(char) for char in letters) > len(letters):
        return True
    unknown, counted = _unknown(text, wording)
    if theirs:
        return theirs > 1 or 2 * unknown >= counted > 0
    return "?" in text and unknown >= max(2, UNKNOWN_SHARE * counted)


def is_foreign_list(texts: list[str], wording: CardWording) -> bool:
    """All of a list's words together say more than any one line can."""
    if has_own_words(texts, wording):
        return False
    counts = [_unknown(text, wording) for text in texts]
    unknown, counted = sum(each for each, _ in counts), sum(each for _, each in counts)
    return counted >= WORDS_A_LINE * len(texts) > 0 and unknown >= UNKNOWN_SHARE * counted


def has_own_words(texts: list[str], wording: CardWording) -> bool:
    return any(wording.own_words.intersection(gist(text).split()) for text in texts)


def _unknown(text: str, wording: CardWording) -> tuple[int, int]:
    """How many words are not everyday ones, and of how many. Names belong to any language."""
    listed = label_words(wording.language)
    words = [w for w in re.findall(r"[^\W\d_]{2,}", text) if w.islower() or text.isupper()]
    return sum(word.lower() not in listed for word in words), len(words)
