"""Hands that are told of in any person and tense, as in "me and Grandma have coins"."""

from collections.abc import Sequence

from voicehost.core.hearing import UNCLEAR
from voicehost.language.words import words
from voicehost.understanding.counting import AGAINST, AND, CHOICE, EXCEPT, NUMBER, Token, roles
from voicehost.understanding.lexicon import Role
from voicehost.understanding.model.guess import Tag, Tagged
from voicehost.understanding.phrases import pattern
from voicehost.understanding.sentence import Sentence
from voicehost.understanding.templates import FAINT


def ceiling(sentence: Sentence) -> float:
    """A bet, a reminder or someone's wish tells of no hand, unless it is in the card's words."""
    moment, signs = sentence.moment, sentence.reader.signs
    if not moment.revealing and moment.form == "one":
        return 1.0
    aside = not all(map(moment.has_on_card, pattern(signs.asides).findall(sentence.text)))
    wishers = pattern(signs.wishes, r"(\w+) {}\b").findall(sentence.text)
    named = [it.meaning for it in sentence.reading.terms if it.role is Role.NAME]
    recites = all(named.count(key) > 1 for key in "12")  # "Coin for tea, empty for gravy."
    wished = not set(wishers).isdisjoint(moment.names)
    return FAINT if aside or (moment.revealing and (recites or wished)) else 1.0


class Hands:
    """A tally or a list, from the words that the model picked out."""

    def __init__(self, sentence: Sentence) -> None:
        self._text, self._moment, reader = sentence.text, sentence.moment, sentence.reader
        self._counting, self._slots, self._signs = (
            reader.counting(self._moment),
            reader.slots,
            reader.signs,
        )

    def counted(self, tagged: Sequence[Tagged]) -> tuple[str, bool]:
        """The meaning, and whether no other words could count."""
        rest = self._text
        for _, (start, end) in tagged:
            rest = rest[:start] + "*" * (end - start) + rest[end:]
        clauses = pattern(self._signs.clauses, r"[,.;!?]|\b{}\b").split(rest)
        telling = [each for each in clauses if "*" in each]
        sides = [side for each in telling for side in self._sides(each)[:1]]
        if not sides and AGAINST in self._shape(" ".join(telling)):
            return UNCLEAR, False
        passed_over = not set(words(rest)).isdisjoint(words(" ".join(self._moment.names)))
        if self._moment.form == "tally":
            count = self._slots.holders(self._text, tagged, everyone=self._moment.voters)
            counted = [] if count is None else [(count, sides[0] if sides and count else 0)]
            more = tagged[1:] or passed_over or {NUMBER, AND} & set(self._shape(rest))
            return self._counting.tally(counted), not more
        if (both_sides := self._both_sides()) is not None:
            return both_sides, True
        key, one_way = self._list(tagged, sides), len({x for x, _ in tagged} - {Tag.MORE_NAME}) == 1
        return key, key != UNCLEAR and one_way and not passed_over

    def _list(self, tagged: Sequence[Tagged], sides: list[int]) -> str:
        text, signs, players = self._text, self._signs, len(self._moment.choices) - 2
        people = self._slots.people(text, tagged)
        named, but = (self._counting.split(words(" ".join(each))) for each in people)
        heads = 0 if named else self._slots.heads(text, tagged, everyone=players)
        mixed = named and len(set(sides)) > 1
        but_whom = heads and not but and EXCEPT in self._shape(text)  # "all but the last one"
        unknown = but_whom or pattern(signs.speakers).search(text)
        # Asked who didn't fly high, "all empty" may tell of the hands or of the list.
        unsided = not (named or sides) and self._sides(text)[:1] == self._side_asked_for == [1]
        denial = pattern(signs.strikings, r"\b{} $")
        denied = any(tag is Tag.NAME and denial.search(text[:at]) for tag, (at, _) in tagged)
        miscounted = 0 < heads < players or set(roles(named + but)) - {CHOICE}
        if unknown or unsided or denied or mixed or miscounted:
            return UNCLEAR
        # Asked who didn't fly high, the Leader may well say who had a coin.
        others = bool(sides) and sides[:1] != self._side_asked_for
        tokens = named or [(CHOICE, players + bool(heads)), *[(EXCEPT, 0)] * bool(but), *but]
        return self._counting.listed(tokens, self._shape(text), others=others)

    def _both_sides(self) -> str | None:
        """The list in "Ben and Lily didn't, but Tom did". None unless it tells of both sides."""
        signs, players = self._signs, len(self._moment.choices) - 2
        told: dict[int, list[Token]] = {0: [], 1: []}
        parts = pattern(signs.held + signs.not_held, r"\b({})\b").split(self._text)
        for names, side in zip(parts[::2], parts[1::2], strict=False):
            told[self._sides(side)[0]] += self._named(names)
        judged = pattern(signs.verdicts, r"(\w+) {}(?:[,.!]|$)").findall(self._text)
        if sum(self._shape(word) == CHOICE for word in judged) > 1:
            return UNCLEAR
        if not all(told.values()) or any(n >= players for _, n in told[0] + told[1]):
            return None
        listed = self._counting.listed(told[0], "", others=self._side_asked_for == [1])
        return UNCLEAR if self._named(parts[-1]) else listed

    @property
    def _side_asked_for(self) -> list[int]:
        return self._sides(" ".join(self._moment.echoes))[:1]

    def _named(self, text: str) -> list[Token]:
        return [token for token in self._counting.split(words(text)) if token[0] == CHOICE]

    def _shape(self, text: str) -> str:
        return roles(self._counting.split(words(text)))

    def _sides(self, text: str) -> list[int]:
        """Each that it speaks of, in order: 0 for a coin's, and 1 for an empty hand's."""
        if self._moment.form == "tally":
            return [side for role, side in self._counting.split(words(text)) if role == CHOICE]
        found = pattern(self._signs.held + self._signs.not_held).findall(text)
        return [int(bool(pattern(self._signs.not_held).fullmatch(each))) for each in found]
