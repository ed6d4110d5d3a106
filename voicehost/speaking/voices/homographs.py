"""Respelling words such as "live" and "use", so that a voice says the one that is meant.

Both engines choose by the word before, and "rather" and "or" tell them nothing. Only Piper can be
given phonemes, but a spelling works with any voice.
"""

import re
from functools import cache

from voicehost import packs
from voicehost.language.word_list import Kind, label_words

_REACH = 200  # characters on each side of a word that may bear on it
_TOKEN = re.compile(r"[\w']+|[^\w\s\"“”]")


def respelt(text: str, language: str) -> str:
    return homographs_for(language).respelt(text)


@cache
def homographs_for(language: str) -> "Homographs":
    return Homographs(language)


class Homographs:
    def __init__(self, language: str) -> None:
        config = packs.table(language, "homographs.toml")
        self._language = language
        cues: dict[str, str] = config["cues"]
        self._option_follows = re.compile(rf"{cues.pop('before_an_option')}$")
        self._adverb_ending = re.compile(rf"{cues.pop('adverb_ending')}$")
        self._cues = {name: frozenset(words.split()) for name, words in cues.items()}
        self._mostly_verbs = frozenset(config["mostly_verbs"].split())
        self._adjectives = frozenset(config["adjectives"].split())
        self.verbs: dict[str, str] = config["verbs"]
        self._others: dict[str, str] = config["others"]
        self._phrases: dict[str, dict[str, list[str]]] = config["phrases"]
        self._lists = {name: "|".join(sorted(words)) for name, words in self._cues.items()}
        known = "|".join({*self.verbs, *self._others, *self._phrases})
        self.pattern = re.compile(rf"(?<![\w'’])(?:{known})(?![\w'’])", re.I | re.A)

    def respelt(self, text: str) -> str:
        return self.pattern.sub(self.spelling, text)

    def spelling(self, match: re.Match[str]) -> str:
        word, text = match[0].lower(), match.string
        before, after = (
            part.lower().replace("’", "'")
            for part in (
                text[max(0, match.start() - _REACH) : match.start()],
                text[match.end() : match.end() + _REACH],
            )
        )
        before = re.split(r"[.!?] ", before)[-1]
        spelling = self._by_phrase(word, before, after)
        if not spelling and word in self.verbs and self._is_verb(word, before, after):
            spelling = self.verbs[word]
        if not (spelling := spelling or self._others.get(word)):
            return match[0]
        return spelling.capitalize() if match[0][0].isupper() else spelling

    def _by_phrase(self, word: str, before: str, after: str) -> str | None:
        for spelling, phrases in self._phrases.get(word, {}).items():
            for phrase in phrases:
                left, right = re.split(r"(?<![a-z])_", phrase)
                left, right = left.format_map(self._lists), right.format_map(self._lists)
                if re.search(f"{left}$", before) and re.match(right, after):
                    return spelling
        return None

    def _is_verb(self, word: str, before: str, after: str) -> bool:
        cues = self._cues
        earlier = [each for each in _TOKEN.findall(before) if not self._is_adverb(each)]
        previous, following = (earlier or [""])[-1], (_TOKEN.findall(after) or [""])[0]
        if previous in cues["before_verbs"]:
            return True
        if previous in cues["before_nouns"]:
            return False
        has_object = following in cues["objects"]
        is_grammar = has_object or following in cues["grammar"] or self._is_adverb(following)
        opens_option = self._option_follows.search(" ".join(earlier))
        if word in self._adjectives and following.isalpha() and not is_grammar:
            # "Or live close to work" begins with its verb, and "or live worms" has none.
            return bool(opens_option) and not self._is_noun(following)
        if word in self._mostly_verbs:
            return True
        if opens_option:
            return bool(following.isalpha())
        return has_object and (previous in cues["open"] or not previous[:1].isalnum())

    def _is_noun(self, word: str) -> bool:
        return label_words(self._language).kinds(word)[0] in (Kind.THING, Kind.NOUN)

    def _is_adverb(self, word: str) -> bool:
        return word in self._cues["adverbs"] or bool(self._adverb_ending.search(word))
