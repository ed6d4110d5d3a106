"""Answers that are more than one choice: a tally of hands, and a list of players.

Both are read strictly. A word that is neither part of the answer nor padding makes the sentence
something else, since a list with a name missing would still be a plausible list.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Literal

from msgspec import Struct

from voicehost import packs
from voicehost.core.hearing import MISCOUNT, SEVERAL, UNCLEAR, Moment, tally_key
from voicehost.language.speakable import speakable
from voicehost.language.words import PAUSE, Words, bare, words
from voicehost.understanding.phrases import Phrases, Templates, expand

HIGHEST_COUNT = 16

Role = Literal["number", "no", "each", "and", "choice", "except", "correction", "padding", "stray"]
Token = tuple[Role, int]


class CountingPhrases(Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/counting.toml says what each field is for."""

    none: Templates
    all: Templates
    half: Templates
    none_of: Templates
    each: Templates
    first: Templates
    second: Templates
    joins: Templates
    links: Templates
    exceptions: Templates
    frames: Templates
    tallies: Templates
    pairs: Templates
    singles: Templates


@cache
def _load(language: str) -> CountingPhrases:
    return packs.read(language, "counting.toml", CountingPhrases)


class Counting:
    """The vocabulary of one moment whose form is a tally or a list."""

    def __init__(self, moment: Moment, phrases: Phrases, language: str) -> None:
        self._moment, self._own = moment, _load(language)
        self._tokens: dict[Words, Token] = {}
        self._numbers = [words(speakable(str(n), language)) for n in range(HIGHEST_COUNT + 1)]
        self._names = [
            [words(speakable(name, language)) for name in (choice.label, *choice.aliases)]
            for choice in moment.choices
        ]
        # A later entry replaces an earlier one with the same words.
        padding = [*phrases.carriers, *self._own.links, *self._own.frames]
        self._add("padding", 0, [*expand(padding), *((word,) for word in words(phrases.fillers))])
        self._add("and", 0, expand(self._own.joins))
        self._add("no", 0, expand(self._own.none_of))
        self._add("correction", 0, expand(phrases.corrections))
        if moment.form == "tally":
            self._add_counts()
        else:
            self._add("padding", 0, map(words, moment.echoes))
            self._add("except", 0, expand(self._own.exceptions))
            for place, choice in enumerate(moment.choices):
                number = self._numbers[int(choice.key)]
                self._add(
                    "choice", place, [number, *expand(phrases.numbers.forms[:1], number=number)]
                )
        for place, names in enumerate(self._names):
            self._add("choice", place, names)
        self._longest = max(map(len, self._tokens))

    def read(self, said: Words) -> str:
        """The meaning, as `Intent.name`, or nothing if the sentence is no attempt at an answer."""
        tokens = self._split(bare(tuple(word for word in said if word != PAUSE)))
        while ("correction", 0) in tokens:
            tokens = tokens[tokens.index(("correction", 0)) + 1 :]
        tokens = [token for token in tokens if token[0] != "padding"]
        roles = [role for role, _ in tokens]
        if not {"choice", "number"} & set(roles):
            return ""
        no_coins = self._moment.form == "tally" and roles[1:2] == ["choice"]
        if self._moment.correcting and roles[0] == "no" and not no_coins:
            tokens, roles = tokens[1:], roles[1:]  # "no, two coins"
        if "stray" in roles or roles[-1] == "and":  # after "and", a name was lost
            return UNCLEAR if roles.count("stray") == 1 < len(roles) - 1 else ""
        tokens = [token for token in tokens if token[0] != "and"]
        return self._tally(tokens) if self._moment.form == "tally" else self._list(tokens)

    def of(self, names: Iterable[str], *, but: Iterable[str], everyone: bool) -> str:
        """The meaning of a list that was picked out of a freer sentence."""
        tokens = self._split(bare(words(" ".join(names))))
        exceptions = self._split(bare(words(" ".join(but))))
        if any(role != "choice" for role, _ in tokens + exceptions):
            return UNCLEAR
        last = len(self._moment.choices) - 1
        whole: list[Token] = [("choice", last if everyone else last - 1)]
        return self._list(tokens or whole + [("except", 0)] * bool(exceptions) + exceptions)

    def sentences(self) -> list[Words]:
        """The likeliest answers, for a recogniser with a grammar."""
        own = self._own
        if self._moment.form == "several":
            *players, nobody, everyone = self._names
            names = [name for each in players for name in each]
            pairs = [
                sentence
                for one, other in combinations(players, 2)
                for a, b in zip(one, other, strict=False)
                for sentence in (*expand(own.pairs, a=a, b=b), *expand(own.pairs, a=b, b=a))
            ]
            singles = [each for name in names for each in expand(own.singles, a=name)]
            numbers = [self._numbers[int(choice.key)] for choice in self._moment.choices]
            return [
                *names,
                *nobody[:2],
                *everyone[:2],
                *pairs,
                *singles,
                *map(words, self._moment.echoes),
                *numbers,
            ]
        # Counts that do not add up are expected too, or they would be heard as ones that do.
        voters, (first, second) = self._moment.voters, self._names
        counts = [(a, b) for a in range(voters + 1) for b in range(voters + 1)]
        said = [expand(own.none_of)[0], *self._numbers[1:]]
        tallies = (
            expand(own.tallies, a=said[a], b=said[b], first=thing, second=second[1])
            for a, b in counts
            if abs(a + b - voters) <= 1
            for thing in first[1:3]
        )
        return list(dict.fromkeys(sentence for each in tallies for sentence in each))

    @property
    def vocabulary(self) -> list[Words]:
        return [phrase for phrase, (role, _) in self._tokens.items() if role != "padding"]

    def _add(self, role: Role, value: int, phrases: Iterable[Words]) -> None:
        self._tokens.update({bare(phrase): (role, value) for phrase in phrases if phrase})

    def _add_counts(self) -> None:
        own, voters = self._own, self._moment.voters
        self._add("each", 0, expand(own.each))
        for number, spelt in enumerate(self._numbers):
            self._add("number", number, [spelt])
        self._add("number", 0, expand(own.none))
        self._add("number", voters, expand(own.all, voters=self._numbers[voters]))
        if voters % 2 == 0:
            self._add("number", voters // 2, expand(own.half))
        self._add("choice", 0, expand(own.first))
        self._add("choice", 1, expand(own.second))

    def _split(self, said: Words) -> list[Token]:
        tokens: list[Token] = []
        while said:
            lengths = range(min(self._longest, len(said)), 0, -1)
            length = next((n for n in lengths if said[:n] in self._tokens), 1)
            tokens.append(self._tokens.get(said[:length], ("stray", 0)))
            said = said[length:]
        return tokens

    def _tally(self, tokens: list[Token]) -> str:
        voters = self._moment.voters
        pairs = _counted(tokens)
        if pairs is None:
            return UNCLEAR
        counts: dict[int, int] = {}
        for number, side in sorted(pairs, key=lambda pair: pair[1] is None):
            side = side if side is not None else int(0 in counts)
            if counts.setdefault(side, number) != number:
                return MISCOUNT
        firsts = counts.get(0, voters - counts.get(1, 0))
        if not 0 <= firsts <= voters or firsts + counts.get(1, voters - firsts) != voters:
            return MISCOUNT
        return tally_key(firsts, voters)

    def _list(self, tokens: list[Token]) -> str:
        *players, nobody, everyone = (choice.key for choice in self._moment.choices)
        if any(role == "no" for role, _ in tokens):
            return UNCLEAR
        keys = [self._moment.choices[n].key if role == "choice" else "" for role, n in tokens]
        if keys[:2] == [everyone, ""] and keys[2:] and set(keys[2:]) <= set(players):
            keys = [key for key in players if key not in keys] or [nobody]
        elif keys[:2] == [nobody, ""]:
            keys = keys[2:]
        if set(keys) in ({nobody}, {everyone}):
            return keys[0]
        if keys and set(keys) <= set(players):
            return "".join(SEVERAL + key for key in players if key in keys)
        return UNCLEAR


def _counted(tokens: list[Token]) -> list[tuple[int, int | None]] | None:
    """Each number with the side that it counts, if that was said. None if they do not pair off."""
    if [role for role, _ in tokens] == ["number", "each"]:
        return [(tokens[0][1], 0), (tokens[0][1], 1)]
    if tokens[0][0] == "choice":
        tokens = tokens[::-1]  # as in "coins two, empty one"
    pairs: list[tuple[int, int | None]] = []
    for place, (role, value) in enumerate(tokens):
        following = tokens[place + 1] if place + 1 < len(tokens) else ("stray", 0)
        if role == "number" or (role == "no" and following[0] == "choice"):
            pairs.append((value, following[1] if following[0] == "choice" else None))
        elif role != "choice" or not pairs or pairs[-1][1] != value:
            return None
    return pairs if 0 < len(pairs) <= 2 else None
