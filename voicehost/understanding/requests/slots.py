"""The details of a request: whom it names, how many, how long, and which game or deck."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec import Struct

from voicehost import packs
from voicehost.core.hearing import Intent, Moment
from voicehost.core.spec import LENGTHS
from voicehost.language.names import nearest
from voicehost.language.word_list import label_words
from voicehost.language.words import Words, bare, runs, tokens, words
from voicehost.understanding.model.guess import Tag, Tagged
from voicehost.understanding.phrases import pattern

HIGHEST_FIGURE = 999
SHORTEST_TIME = 5  # seconds; "just a second" and "the second one" are none
LONGEST_NAME = 6  # words, of a game or a deck
_OPPOSITES = {LENGTHS[0]: LENGTHS[-1], LENGTHS[-1]: LENGTHS[0]}


class _Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/slots.toml says what each field is for."""

    speaker: Words
    possessive: Words
    everyone: Words
    heads: dict[str, int]
    groups: dict[str, int]
    units: dict[str, int]
    shares: dict[str, float]
    amounts: dict[str, int]
    plus: str
    up_to: str
    limits: Words
    only: Words
    totals: Words
    additions: Words
    set_to: Words
    asked_for: Words
    no_names: Words
    small_numbers: Words
    tens: Words
    replaced: Words
    remarks: Words
    within_a_time: Words
    besides: Words
    headcounts: Words
    namings: Words
    between: Words
    before: Words
    right_side: Words
    namesakes: Words
    introductions: Words
    exceptions: Words
    negations: Words
    refusals: Words
    suggestion: str


class _Time(NamedTuple):
    before: str  # the word
    seconds: int
    after: str


class Slots:
    def __init__(self, language: str) -> None:
        self._words, self._language = packs.read(language, "slots.toml", _Vocabulary), language
        small, tens = self._words.small_numbers, self._words.tens
        self._numbers: dict[Words, int] = {(word,): n for n, word in enumerate(small)}
        for ten, word in enumerate(tens, 2):
            self._numbers |= {(word, small[n]): 10 * ten + n for n in range(1, 10)}
            self._numbers[word,] = 10 * ten
        self._numbers |= {(str(n),): n for n in range(HIGHEST_FIGURE + 1)}

    def fill(self, name: str, text: str, tagged: Sequence[Tagged], moment: Moment) -> Intent:
        said, tagged = bare(words(text)), self._tidied(text, tagged)
        mentioned = set(runs(said, LONGEST_NAME))
        # The longest name is taken last, so that it is the one that stays.
        named = sorted(
            (len(each), thing.slot, thing.key)
            for thing in moment.nameable
            for each in map(bare, map(words, thing.names))
            if each in mentioned
            and (thing.slot in ("length", "clock") or not self._is_refused(each, text))
        )
        things = {slot: key for _, slot, key in named}
        if things.get("length") and self._refuses(said, things["length"], moment):
            things["length"] = _OPPOSITES.get(things["length"], "")
        names, landmarks = self.people(text, tagged)
        # No one sits next to a stranger, so that is who the sentence is about.
        if landmarks[1:] and not names and not nearest(landmarks[0], moment.names, self._language):
            names = [landmarks.pop(0)]
        if len(landmarks) == 1 and self._is_before(landmarks[0], text):
            landmarks.insert(0, "")
        if moment.counts_players:
            names += self._namesakes(names, text)
        times = [each.seconds for each in self._wanted(self._times(said))]
        counts = any(tag is Tag.COUNTED for tag, _ in tagged)
        return Intent(
            name,
            names=tuple(names),
            beside=next(iter(landmarks), ""),
            number=self.heads(text, tagged, everyone=moment.voters) if counts else None,
            other_side=next(iter(landmarks[1:]), ""),
            seconds=min(times, default=None),
            longer=max(times) if times[1:] else None,
            game=things.get("game", ""),
            length=things.get("length", ""),
            deck=things.get("deck", ""),
            variant=things.get("variant", ""),
            clock=things.get("clock", ""),
            text=text,
        )

    def _tidied(self, text: str, tagged: Sequence[Tagged]) -> list[Tagged]:
        """What opens or ends a list of names is part of it, and one sits between landmarks.

        Whoever gives their name is not also "me".
        """
        known, tags = self._words, {span: tag for tag, span in tagged}
        names = [span for span, tag in tags.items() if tag is Tag.NAME]
        for last in pattern(known.besides, r",? {} (\w+)(?=[,.!]|$)").finditer(text):
            is_number = (last[1].lower(),) in self._numbers
            if any(end == last.start() for _, end in names) and (is_number or last[1].istitle()):
                tags.setdefault(last.span(1), Tag.COUNTED if is_number else Tag.NAME)
        for last in pattern(known.namings, r"\b{} (\w+)(?=[,.!]|$)").finditer(text):
            if (
                names[1:]
                and last[1].istitle()
                and last[1].lower() not in label_words(self._language)
            ):
                tags.setdefault(last.span(1), Tag.NAME)
        for count in pattern(known.headcounts, r"(\w+) {}\b").finditer(text):
            if names[1:] and (count[1].lower(),) in self._numbers:
                tags.setdefault(count.span(1), Tag.COUNTED)
        for first in pattern(known.besides, r"(?<=\w )(\w+) {} ").finditer(text):
            if first[1].istitle() and any(start == first.end() for start, _ in names):
                tags.setdefault(first.span(1), Tag.NAME)
        for pair in pattern(known.between, r"\b{} (\w+) \w+ (\w+)").finditer(text):
            if any(tags.get(pair.span(n)) in (Tag.NAME, Tag.LANDMARK) for n in (1, 2)):
                tags |= {pair.span(n): Tag.LANDMARK for n in (1, 2)}
        leads = {it.end() for it in pattern(known.introductions, r"\b{} ").finditer(text)}
        leads |= {end + 1 for start, end in names if not self._name(text[start:end])}  # "me Nora"
        introduced = any(start in leads for start, _ in names)
        # "And me" ends a list, so a name after it is the speaker's.
        own = pattern(known.besides, r"\b{} (\w+), (\w+)[.!]?$").search(text)
        if own and names and not self._name(own[1]) and own[2].istitle():
            tags[own.span(2)], introduced = Tag.NAME, True
        kept = (span for span in sorted(tags) if self._name(text[slice(*span)]) or not introduced)
        return [Tagged(tags[span], span) for span in kept]

    def _is_refused(self, name: Words, text: str) -> bool:
        said = " ".join(bare(tokens(text))).replace(self._words.suggestion, "")
        return any(f" {lead} {' '.join(name)}" in f" {said}" for lead in self._words.refusals)

    def _is_before(self, name: str, text: str) -> bool:
        before, right = (pattern(it).pattern for it in (self._words.before, self._words.right_side))
        name = re.escape(name)
        return bool(re.search(rf"{before} {name}\b|\b{name}['’]s {right}", text, re.IGNORECASE))

    def _namesakes(self, names: list[str], text: str) -> list[str]:
        """Those that are listed twice, as in "Tom, Tom and Sarah" or "and another Tom"."""
        other = pattern(self._words.namesakes).pattern
        joint = pattern(self._words.besides, ",? {}|,").pattern
        twice = (rf"(?:\b{it}(?:{joint})|{other}) {it}\b" for it in map(re.escape, names))
        return [name for name, it in zip(names, twice, strict=True) if name and re.search(it, text)]

    def _refuses(self, said: Words, length: str, moment: Moment) -> bool:
        """As in "not a long one". "Not too long" is no refusal of "too long"."""
        lengths = (x for thing in moment.nameable if thing.key == length for x in thing.names)
        lone = {name for name in lengths if len(words(name)) == 1}
        return any(
            word in lone and not set(said[max(0, at - 3) : at]).isdisjoint(self._words.negations)
            for at, word in enumerate(said)
        )

    def people(self, text: str, tagged: Sequence[Tagged]) -> tuple[list[str], list[str]]:
        """Those whom it is about, and the landmarks. A name may have several words."""
        names: list[tuple[int, int]] = []
        landmarks: list[tuple[int, int]] = []
        for tag, (start, end) in (each for each in tagged if each.tag is not Tag.COUNTED):
            spans = landmarks if tag is Tag.LANDMARK else names
            goes_on = tag is not Tag.NAME and spans and not text[spans[-1][1] : start].strip(" -")
            spans.append((spans.pop()[0] if goes_on else start, end))
        about, beside = ([self._name(text[a:b]) for a, b in each] for each in (names, landmarks))
        about = [name for name in about if name.casefold() not in self._words.no_names]
        return list(dict.fromkeys(about)), list(filter(None, beside))

    def heads(self, text: str, tagged: Sequence[Tagged], *, everyone: int) -> int:
        """Those who are joined add up, as in "me plus three". Any others are the same people told
        another way, as in "two of us, Tom and Ann"."""
        known, last_end, counting = self._words, 0, False
        sums: list[list[int]] = []
        total_first = False  # the sum so far is one number, which what follows may only spell out
        for tag, (start, end) in tagged:
            word, *rest = *bare(words(text[start:end])), *bare(words(text[end:]))[:1]
            gap, is_number = text[last_end:start], (word,) in self._numbers
            if tag not in (Tag.NAME, Tag.COUNTED) or word in known.groups:
                continue
            if counting and not (gap.strip() or is_number):  # the "kids" of "two kids"
                continue
            value = everyone if word in known.everyone else known.heads.get(word, 1)
            value = self._numbers.get((word,), value) * known.groups.get("".join(rest), 1)
            value = value if tag is Tag.COUNTED else 1
            restated = sums and (value == sum(sums[-1]) if is_number else total_first)
            listed = ("," in gap or not gap.strip()) and not restated
            if not (sums and (listed or set(words(gap)).intersection(known.besides))):
                sums.append([])
            sums[-1].append(value)
            total_first, counting, last_end = is_number and len(sums[-1]) == 1, is_number, end
        return max(map(sum, sums), default=0)

    def holders(self, text: str, tagged: Sequence[Tagged], *, everyone: int) -> int | None:
        """How many hold a coin, as in "all but Tom". None if it cannot be told who is left out."""
        known, but = self._words, pattern(self._words.exceptions, r"\b{} ").search(text)
        rest = bare(words(text[: but.start()])) if but else ()
        none_do = any(known.heads.get(word) == 0 for word in rest)
        if not but or not (none_do or set(rest).intersection(known.everyone)):
            return self.heads(text, tagged, everyone=everyone)
        odd_ones = [
            Tagged(Tag.NAME if tag is Tag.LANDMARK else tag, span)
            for tag, span in tagged
            if span[0] >= but.end()
        ]
        if not odd_ones or odd_ones[0].span[0] != but.end():
            return None
        count = self.heads(text, odd_ones, everyone=everyone)
        return count if none_do else everyone - count

    def is_target(self, text: str, *, less: bool = False) -> bool:
        """Whether its length of time is one to end up with, as in "cut it to a minute"."""
        known, times = self._words, self._times(bare(words(text)))
        in_all = pattern(known.totals).search(text) and not pattern(known.additions).search(text)
        limited = pattern(known.limits).search(text) or (in_all and not less)
        return self._wanted(times) != times or any(
            limited
            or it.before == known.up_to
            or (less and it.before in known.only and not it.after)
            for it in times
        )

    def _wanted(self, times: list[_Time]) -> list[_Time]:
        """Less those that are only to be given up."""
        kept = [each for each in times if each.before not in self._words.replaced]
        return [each for each in kept[:-1] if each.after not in self._words.remarks] + kept[-1:]

    def _name(self, spelt: str) -> str:
        if spelt.casefold() in self._words.speaker:
            return ""
        for ending in self._words.possessive:
            spelt = spelt.replace("’", "'").removesuffix(ending)
        return spelt.title() if spelt.islower() else spelt

    def _times(self, said: Words) -> list[_Time]:
        known, times, at, units = self._words, list[_Time](), 0, tuple[str, ...]()
        parts = {known.plus, *known.units, *known.shares, *known.amounts, *known.within_a_time}
        for is_time, group in groupby(said, lambda word: word in parts or (word,) in self._numbers):
            stretch = tuple(group)
            before, after = "".join(said[at - 1 : at]), "".join(said[at + len(stretch) :][:1])
            # In "three minutes is ages, make it one", the unit goes without saying.
            sets = before in known.set_to or (before in known.asked_for and not after)
            unsaid = units[-1:] if stretch in self._numbers and sets else ()
            units += tuple(word for word in stretch if word in known.units)
            lengths = map(self._seconds, self._apart(stretch + unsaid) if is_time else ())
            times += [_Time(before, each, after) for each in lengths if each >= SHORTEST_TIME]
            at += len(stretch)
        return times

    def _apart(self, stretch: Words) -> list[Words]:
        """Only a smaller unit goes on with the same length, as in "a minute and ten seconds"."""
        units = self._words.units
        places = [at for at, word in enumerate(stretch) if word in units]
        ends = [a + 1 for a, b in pairwise(places) if units[stretch[b]] >= units[stretch[a]]]
        return [stretch[start:end] for start, end in pairwise([0, *ends, len(stretch)])]

    def _seconds(self, said: Words) -> int:
        """As in "two more minutes", "half an hour" and "a minute and a half"."""
        known, total, unit, amount, share = self._words, 0.0, 0, 0.0, 0.0
        for last, word in pairwise(("", *said)):
            if word in known.units:
                unit = known.units[word]
                total, amount, share = total + unit * ((amount or 1) * (share or 1)), 0, 0
            elif (word,) in self._numbers:
                amount = self._numbers.get((last, word), self._numbers[word,])
            elif word == known.plus:  # "two and a half minutes"
                amount = amount and amount + sum(known.shares.get(each, 0) for each in said)
            elif amount % 1 == 0:
                amount, share = known.amounts.get(word, amount), known.shares.get(word, share)
        return round(total + unit * share)
