"""What the network is shown: each word's vector, and how much the word points at each answer.

The answers are ranked by how much the words point at them, and never shown as first and second. So
the network learns how people choose and refuse, whatever is on the card, and cannot favour a side.
For the same reason a mention of an option is replaced by a neutral word before it is encoded.
"""

import re
import tomllib
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from num2words import num2words
from numpy.typing import NDArray
from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

from voicehost import paths
from voicehost.understanding.model.encoder import Encoder, Vectors

# What was asked. Where a prompt is listed twice, its two answers are not alike. "Losses" are
# options such as "never eat cheese", which "the cheese can go" chooses and does not refuse.
PARTS = (
    *("none", "options", "losses", "menu", "count", "tally", "list", "name", "invent"),
    *("reveal", "reveal", "call", "call", "confirm", "confirm"),
)
# What a word can be: part of a name, of the name of someone beside the point, or a head counted.
TAGS = PLAIN, NAME, MORE_NAME, LANDMARK, COUNTED = range(5)
MOST_ANSWERS = 6  # of a longer menu, only those that the words point at most are weighed
LONGEST_OPTION, MOST_TELLING = 64, 16  # words of one that are read, and that are looked for
HIGHEST_NUMBER = 20  # that is one word
STEM = 4  # letters
COMMON = 3000  # a word piece with a lower number is too everyday to be sure of as a mention
POINTERS = 12
LABEL, OWN, STEMMED, MISSPELT, LIKE_WHOLE, LIKE_WORD, PLACE = range(7)
IN_CONTEXT, QUOTED = slice(7, 10), slice(10, 12)
CLUES = 2 * POINTERS + 5

_WORD = re.compile(r"\d+(?:[:.]\d+)+|[^\W_]+(?:['’][^\W_]+)*|[,.;:!?…—–]+")

Words = tuple[str, ...]
Span = tuple[int, int]


class Candidate(NamedTuple):
    """An answer, in words."""

    place: int  # from 1
    names: tuple[str, ...] = ()
    text: str = ""


class Evidence(NamedTuple):
    places: list[int]  # of the candidates that are weighed, the most pointed at first
    spans: list[Span]  # of each word, in the text
    vectors: Vectors  # word, dimension: as `Encoding.halfway`
    clues: Vectors  # candidate, word, clue
    parts: NDArray[np.int64]  # candidate


class _Profile(NamedTuple):
    names: list[Words]
    text: Words
    telling: list[str]  # the words that no other candidate has
    senses: Vectors  # of the whole, then of each telling word
    in_context: Vectors  # each word of the text
    place: set[str]


@cache
def _listed(language: str) -> dict[str, Any]:
    return tomllib.loads((paths.CONFIG / language / "words.toml").read_text("utf-8"))


def are_losses(options: Iterable[str], language: str) -> bool:
    loss = "|".join(_listed(language)["losses"])
    return all(re.match(rf"(\S+ )?({loss})\b", each, re.IGNORECASE) for each in options)


class Examiner:
    def __init__(self, encoder: Encoder, language: str) -> None:
        self._encoder, self._language, listed = encoder, language, _listed(language)
        self._stand_in, self._ends = listed["stand_in"], listed["ends"]
        numbers = range(1, HIGHEST_NUMBER + 1)
        self._cardinals = {str(n): num2words(n, lang=language) for n in numbers}
        self._ordinals = {n: num2words(n, lang=language, to="ordinal") for n in numbers}
        self._values = {word: int(n) for n, word in self._cardinals.items()}
        self._little = {*listed["little"].split(), *self._values, ",", "?"}
        self._profiles = lru_cache(maxsize=1024)(self._profile)

    def gather(self, text: str, prompt: str, candidates: tuple[Candidate, ...]) -> Evidence | None:
        """None if the text has no words."""
        words, spans = self._split(text)
        if not words:
            return None
        candidates = candidates or (Candidate(1), Candidate(2))[: PARTS.count(prompt)]
        profiles, plain = self._profiles(candidates), _plain(words)
        pointers = np.stack([self._pointers(plain, each) for each in profiles])

        mentions = self._mentions(plain, pointers) if prompt in ("options", "reveal") else {}
        starts = [at for at in range(len(words)) if mentions.get(at, -1) != mentions.get(at - 1)]
        pointers = np.maximum.reduceat(pointers, starts, axis=1)
        shown = tuple(self._stand_in if at in mentions else words[at] for at in starts)
        halfway, vectors, whole = self._encoder.encode(shown)
        for profile, rows in zip(profiles, pointers, strict=True):
            sense, nearest = profile.senses[0], (vectors @ profile.in_context.T).max(1, initial=0)
            likenesses = np.broadcast_arrays(vectors @ sense, whole @ sense, nearest)
            rows[:, IN_CONTEXT] = 2 * np.stack(likenesses, 1)

        common = self._common(shown, [at in mentions for at in starts])
        kept = np.argsort(-pointers.max(axis=1).sum(axis=1), kind="stable")[:MOST_ANSWERS]
        rivals = (np.delete(pointers, at, 0).max(axis=0, initial=0) for at in kept)
        clues = [np.hstack([pointers[at], x, common]) for at, x in zip(kept, rivals, strict=True)]
        if prompt == "options" and are_losses((x.text for x in candidates), self._language):
            prompt = "losses"
        parts = [PARTS.index(prompt) + min(at, PARTS.count(prompt) - 1) for at in kept]
        ends = [*starts[1:], len(words)]
        return Evidence(
            [candidates[at].place for at in kept],
            [(spans[start][0], spans[end - 1][1]) for start, end in zip(starts, ends, strict=True)],
            halfway,
            np.stack(clues),
            np.array(parts, np.int64),
        )

    def _split(self, text: str) -> tuple[Words, list[Span]]:
        """In lower case, with a comma for any pause between words, and any question marks."""
        found: list[tuple[str, Span]] = []
        for match in _WORD.finditer(text):
            word = match[0].lower().replace("’", "'")
            if word[0].isalnum():
                found.append((self._cardinals.get(word, word), match.span()))
            elif found and found[-1][0] not in ",?":
                found.append(("?" if "?" in word else ",", match.span()))
        if found and found[-1][0] == ",":
            found.pop()
        return tuple(word for word, _ in found), [span for _, span in found]

    def _profile(self, candidates: tuple[Candidate, ...]) -> list[_Profile]:
        def words(text: str) -> Words:
            return _plain(tuple(word for word in self._split(text)[0] if word not in ",?"))

        names = [list(filter(None, map(words, each.names))) for each in candidates]
        texts = [words(each.text or " ".join(each.names[:1])) for each in candidates]
        wordings = [set(text).union(*its) for text, its in zip(texts, names, strict=True)]
        profiles = []
        for at, (candidate, text) in enumerate(zip(candidates, texts, strict=True)):
            others = [other for other in range(len(candidates)) if other != at]
            unshared = wordings[at].difference(*(wordings[x] for x in others))
            # Only little words tell "know how" from "know when".
            telling = sorted(unshared - self._little or unshared)
            _, in_context, whole = self._encoder.encode(text[:LONGEST_OPTION])
            senses = np.stack([whole, *map(self._encoder.embed, telling[:MOST_TELLING])])
            place = {self._cardinals.get(str(candidate.place)), self._ordinals.get(candidate.place)}
            place.update(self._ends["first"] if at == 0 else ())
            place.update(self._ends["last"] if at == len(candidates) - 1 else ())
            own = [name for name in names[at] if not any(name in names[x] for x in others)]
            places = set(filter(None, place))
            profiles.append(_Profile(own, text, telling, senses * bool(text), in_context, places))
        return profiles

    def _pointers(self, said: Words, profile: _Profile) -> Vectors:
        rows = np.zeros((len(said), POINTERS), np.float32)
        rows[:, PLACE] = [word in profile.place for word in said]
        if not profile.text:
            return rows
        for name in profile.names:
            for start in (at for at in range(len(said)) if said[at : at + len(name)] == name):
                rows[start : start + len(name), LABEL] = 1
        rows[:, QUOTED] = _quoted(said, profile.text)
        for row, word in zip(rows, said, strict=True):
            if word not in self._little or word in profile.telling:
                # Likeness in meaning is what finds the hen in "the chicken".
                likeness = 2 * (profile.senses @ self._encoder.embed(word)).clip(0)
                row[LIKE_WHOLE], row[LIKE_WORD] = likeness[0], likeness.max()
                row[OWN : MISSPELT + 1] = self._spelling(word, profile.telling)
        return rows

    def _spelling(self, word: str, telling: list[str]) -> tuple[float, float, float]:
        """Whether it is one of these words, shares a stem with one, or is one misspelt."""
        stem = any(Prefix.similarity(word, own) >= min(STEM, max(3, len(own))) for own in telling)
        # A word of the encoder's own is no slip: "worse" is not a horse.
        may_be_slip = stem or len(self._encoder.pieces(word)) > 1
        ratio = max((fuzz.ratio(word, own) for own in telling if may_be_slip), default=0)
        return word in telling, stem, max(0, ratio - 60) / 40

    def _mentions(self, said: Words, pointers: Vectors) -> dict[int, int]:
        """The places of the words that surely name an answer, each with that answer's own place."""
        found = {}
        for at, word in enumerate(said):
            rows, rare = pointers[:, at], max(self._encoder.pieces(word)) > COMMON
            answers = np.flatnonzero((rows[:, LABEL] > 0) | (rare & (rows[:, MISSPELT] >= 0.5)))
            if len(answers) == 1:
                found[at] = int(answers[0])
        return found

    def _common(self, said: Words, masked: list[bool]) -> Vectors:
        """The clues that are the same for every answer. The last two are for reading a vote."""
        numbers = np.array([self._values.get(word, 0) for word in said])
        outvoted = (numbers > 0) & (numbers < numbers.max())
        outvoting = (numbers == numbers.max()) & outvoted.any()
        split = [len(self._encoder.pieces(word)) > 1 for word in said]
        return np.stack([masked, split, numbers > 0, outvoted, outvoting], 1).astype(np.float32)


def _plain(words: Words) -> Words:
    return tuple(word.replace("'", "") for word in words)


def _quoted(said: Words, option: Words) -> Vectors:
    """How much of the option runs through each word, in order: unbroken, and with gaps.

    Only this tells "feet for hands" from "hands for feet".
    """
    ours, its = ([word[:STEM] for word in each] for each in (said, option))
    rows = np.zeros((len(said), 2), np.float32)
    blocks = SequenceMatcher(None, ours, its, autojunk=False).get_matching_blocks()
    for start, _, size in blocks:
        rows[start : start + size] = size, sum(block.size for block in blocks)
    return np.asarray(np.log1p(rows) / 2, np.float32)
