"""Answers that are more than one choice: a tally of hands, and a list of players.

The set phrases read both strictly. A word that is neither part of the answer nor padding leaves the
sentence to the model, since a list with a name missing would still be a plausible list.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct

from voicehost import packs
from voicehost.core.hearing import MISCOUNT, SEVERAL, UNCLEAR, Moment, tally_key
from voicehost.language.speakable import speakable
from voicehost.language.words import PAUSE, Words, bare, words
from voicehost.understanding.phrases import Phrases, Templates, expand

HIGHEST_COUNT = 16

# A token's role is one letter, so that the shape of a sentence is a string.
NUMBER, NO, EACH, HAD_ONE, CHOICE, AND, TO, FOR, AGAINST = "n0ehc&tfa"
EXCEPT, ALSO, CORRECTION, PADDING, STRAY = "-+!_?"
Token = tuple[str, int]


class CountingPhrases(Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/counting.toml says what each field is for."""

    none: Templates
    all: Templates
    both: Templates
    half: Templates
    holding: Templates
    none_of: Templates
    each: Templates
    first: Templates
    second: Templates
    reversals: Templates
    joins: Templates
    versus: Templates
    towards: Templates
    additions: Templates
    links: Templates
    exceptions: Templates
    frames: Templates
    tallies: Templates
    pairs: Templates
    singles: Templates


class Counting:
    """The vocabulary of one moment whose form is a tally or a list."""

    def __init__(self, moment: Moment, phrases: Phrases, language: str) -> None:
        self._moment, self._own = moment, packs.read(language, "counting.toml", CountingPhrases)
        self._tokens: dict[Words, Token] = {}
        self._slight = {PAUSE, *phrases.numbers.padding}
        self.numbers = [words(speakable(str(n), language)) for n in range(HIGHEST_COUNT + 1)]
        self._names = [
            [words(speakable(name, language)) for name in (choice.label, *choice.aliases)]
            for choice in moment.choices
        ]
        # A later entry replaces an earlier one with the same words.
        padding = [*phrases.carriers, *self._own.links, *self._own.frames]
        self._add(PADDING, 0, [*expand(padding), *((word,) for word in words(phrases.fillers))])
        self._add(AND, 0, expand(self._own.joins))
        self._add(AGAINST, 1, expand(self._own.reversals))
        self._add(NO, 0, expand(self._own.none_of))
        self._add(CORRECTION, 0, expand(phrases.corrections))
        if moment.form == "tally":
            self._add_counts()
        else:
            self._add_players(phrases.numbers.forms[:1])
        for place, names in enumerate(self._names):
            self._add(CHOICE, place, names)
        self._longest = max(map(len, self._tokens))

    def read(self, said: Words) -> str:
        """The meaning, as `Intent.name`, or nothing if the sentence is no attempt at an answer."""
        tokens = self.split(tuple(word for word in said if word != PAUSE))
        tokens = tokens[roles(tokens).rfind(CORRECTION) + 1 :]
        tokens = [token for token in tokens if token[0] != PADDING]
        if (is_tally := self._moment.form == "tally") and roles(tokens).endswith(AGAINST):
            tokens[-1] = CHOICE, 1
        shape = roles(tokens).replace(AGAINST, STRAY)
        if not {CHOICE, NUMBER} & set(shape):
            return ""
        if self._moment.correcting and shape[0] == NO and not (is_tally and shape[1:2] == CHOICE):
            tokens, shape = tokens[1:], shape[1:]  # "no, two coins"
        if STRAY in shape or shape[-1] == AND:  # after "and", a name was lost
            return UNCLEAR if shape.count(STRAY) == 1 < len(re.sub("[tf]", "", shape)) - 1 else ""
        if is_tally:
            return self.tally(_counted(tokens))
        if NUMBER in shape and not self._are_seats(said, tokens):
            return ""
        named = [(CHOICE if role == NUMBER else role, n) for role, n in tokens]
        return self.listed([token for token in named if token[0] not in AND + ALSO], shape)

    def _are_seats(self, said: Words, tokens: list[Token]) -> bool:
        """The numbers in "one and three" are, but not in "Lucy had one" or "just two"."""
        shape = roles(self.split(tuple(word for word in said if word not in self._slight)))
        several = len({n for role, n in tokens if role == NUMBER}) > 1
        return CHOICE not in roles(tokens) and (several or PADDING not in shape)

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
            numbers = [self.numbers[int(choice.key)] for choice in self._moment.choices]
            echoes = map(words, self._moment.echoes)
            return [*names, *nobody[:2], *everyone[:2], *pairs, *singles, *echoes, *numbers]
        # Counts that do not add up are expected too, or they would be heard as ones that do.
        voters, (first, second) = self._moment.voters, self._names
        counts = [(a, b) for a in range(voters + 1) for b in range(voters + 1)]
        said = [expand(own.none_of)[0], *self.numbers[1:]]
        tallies = (
            expand(own.tallies, a=said[a], b=said[b], first=thing, second=second[1])
            for a, b in counts
            if abs(a + b - voters) <= 1
            for thing in first[1:3]
        )
        return list(dict.fromkeys(sentence for each in tallies for sentence in each))

    @property
    def vocabulary(self) -> list[Words]:
        slight = PADDING + TO + FOR + HAD_ONE + STRAY
        return [phrase for phrase, (role, _) in self._tokens.items() if role not in slight]

    def _add(self, role: str, value: int, phrases: Iterable[Words]) -> None:
        self._tokens.update({bare(phrase): (role, value) for phrase in phrases if phrase})

    def _add_counts(self) -> None:
        own, voters = self._own, self._moment.voters
        self._add(STRAY, 0, expand(own.exceptions))  # "All but one" is not two counts.
        self._add(EACH, 0, expand(own.each))
        self._add(HAD_ONE, 1, expand(own.holding))
        self._add(TO, 0, expand(own.versus))
        self._add(FOR, 0, expand(own.towards))
        for number, spelt in enumerate(self.numbers):
            self._add(NUMBER, number, [spelt])
        self._add(NUMBER, 0, expand(own.none))
        self._add(NUMBER, 2, expand(own.both))
        self._add(NUMBER, voters, expand(own.all, voters=self.numbers[voters]))
        if voters % 2 == 0:
            self._add(NUMBER, voters // 2, expand(own.half))
        # An option may be named by any word that is its alone.
        texts = [set(bare(words(choice.text))) for choice in self._moment.choices]
        for side, place in enumerate((own.first, own.second)):
            telling = {(word,) for word in texts[side] - texts[1 - side]} - self._tokens.keys()
            self._add(CHOICE, side, expand(place) + sorted(telling))

    def _add_players(self, seats: Templates) -> None:
        own, moment = self._own, self._moment
        self._add(PADDING, 0, map(words, moment.echoes))
        self._add(EXCEPT, 0, expand(own.exceptions))
        self._add(ALSO, 0, expand(own.additions))
        for place, choice in enumerate(moment.choices):
            self._add(CHOICE, place, expand(seats, number=self.numbers[int(choice.key)]))
            self._add(NUMBER, place, [self.numbers[int(choice.key)]])
        *players, _nobody, everyone = range(len(moment.choices))
        if len(players) == 2:
            self._add(CHOICE, everyone, expand(own.both))

    def split(self, said: Words) -> list[Token]:
        tokens, said = list[Token](), bare(said)
        while said:
            lengths = range(min(self._longest, len(said)), 0, -1)
            length = next((n for n in lengths if said[:n] in self._tokens), 1)
            role, value = self._tokens.get(said[:length], (STRAY, 0))
            if role == HAD_ONE:
                role = PADDING if roles(tokens).endswith(NUMBER) else NUMBER
            tokens.append((role, value))
            said = said[length:]
        return tokens

    def tally(self, counted: Sequence[tuple[int, int | None]]) -> str:
        """`counted`: each number, with its side if that was said."""
        voters, counts = self._moment.voters, dict[int, int]()
        for number, side in sorted(counted, key=lambda pair: pair[1] is None):
            if counts.setdefault(int(0 in counts) if side is None else side, number) != number:
                return MISCOUNT
        firsts = counts.get(0, voters - counts.get(1, 0))
        if not 0 <= firsts <= voters or firsts + counts.get(1, voters - firsts) != voters:
            return MISCOUNT
        return tally_key(firsts, voters) if counted else UNCLEAR

    def listed(self, tokens: list[Token], shape: str, *, others: bool = False) -> str:
        """`shape`: of the whole sentence. `others`: it tells who is not in the list."""
        keys = [choice.key for choice in self._moment.choices]
        *players, nobody, everyone = keys
        groups = {nobody: set(), everyone: set(players)} | {key: {key} for key in players}
        said = [keys[n] if role == CHOICE else role for role, n in tokens]
        if len(said) > 2 and said[0] in (nobody, everyone) and said[1] == EXCEPT:
            others, said = others != (said[0] == everyone), said[2:]
        standing = set(self._moment.suggested.split(SEVERAL)) & set(players)
        if standing and said.count(EXCEPT) == 1:  # "Cy, not Ben" leaves the rest as they were.
            put, taken = set(said[: said.index(EXCEPT)]), set(said[said.index(EXCEPT) + 1 :])
            if taken and taken <= standing and len(put - standing) <= len(taken):
                said = sorted((standing | put) - taken) or [nobody]
        if not said or not (set(said) <= set(players) or set(said) in ({nobody}, {everyone})):
            return UNCLEAR
        listed = set[str]().union(*(groups[key] for key in said))
        if others:  # "Ben didn't" takes him off the list that was just given, if he is on it.
            mends = said[0] in players and listed <= standing and EXCEPT not in shape
            listed = (standing if mends else set(players)) - listed
        # "And Cy too" adds to the list that was just given.
        if (ALSO in shape or shape[:1] == AND) and EXCEPT not in shape:
            listed |= standing
        if not listed or (said[0] not in players and listed == set(players)):
            return everyone if listed else nobody
        return "".join(SEVERAL + key for key in players if key in listed)


def roles(tokens: list[Token]) -> str:
    return "".join(role for role, _ in tokens)


def _counted(tokens: list[Token]) -> list[tuple[int, int | None]]:
    """Each number with the side that it counts, if that was said. Empty if they do not pair off."""
    values = [value for role, value in tokens if role not in AND + TO + FOR]
    if values[1:] and roles(tokens).strip(NUMBER) == "" and values == [*range(1, len(values) + 1)]:
        return [(values[-1], None)]  # counted aloud
    if re.fullmatch("n(tn|t?nf)c+", roles(tokens)) and values[0] > values[1]:  # "3 to 1 for tea"
        return [(values[0], values[2]), (values[1], 1 - values[2])]
    shape = re.sub("[&tf]", "", roles(tokens))
    if shape == NUMBER + EACH:
        return [(values[0], 0), (values[0], 1)]
    if shape[0] == CHOICE:
        shape, values = shape[::-1], values[::-1]  # as in "coins two, empty one"
    pairs = [values[slice(*it.span())] for it in re.finditer("nc*|0c+", shape)]
    if not re.fullmatch("(nc*|0c+){1,2}", shape) or any(len(set(it[1:])) > 1 for it in pairs):
        return []
    return [(number, sides[0] if sides else None) for number, *sides in pairs]
