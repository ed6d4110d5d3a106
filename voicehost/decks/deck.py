"""A deck as it was read: its cards, where each stood in the file, and what was left out."""

import hashlib
import re
from collections.abc import Hashable, Iterable
from typing import Literal, TypeVar

from msgspec import Struct

from voicehost.core.cards import Card, Dilemma, Rating
from voicehost.decks.wording import gist
from voicehost.errors import HostError

QUESTIONS_A_CARD = 3
QUOTED_CHARACTERS = 60

T = TypeVar("T")

_SIGNS = re.compile(r"[$£€¥%+]|-(?=\d)")


class UnusableError(Exception):
    """One question cannot be used. The message is a clause: the reason, then the remedy."""


class Place(Struct, frozen=True, order=True):
    line: int
    sheet: str = ""  # only in a workbook of several

    def __str__(self) -> str:
        return f'sheet "{self.sheet}", line {self.line}' if self.sheet else f"line {self.line}"


class Problem(Struct, frozen=True):
    """A fault fails `decks check`. A note only tells what was done, as with a title passed over."""

    file: str
    place: Place | None
    message: str
    kind: Literal["fault", "note"] = "fault"

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else self.file
        return f"{where}: {self.message}."


class RefusedFileError(HostError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem


class Deck(Struct):
    file: str
    game: str  # of the cards that suit it; any of the other shape go to the game for that shape
    cards: list[Card] = []
    places: dict[str, Place] = {}  # by card id
    problems: list[Problem] = []
    rating: Rating | None = None  # of cards that give none, where someone has chosen it
    checked_labels: bool = False  # the file says that no earlier labeller made its labels

    def require_cards(self) -> None:
        if not self.cards:
            remedy = 'give one to a line, ending in "?", or name the game with --game.'
            raise HostError(f"{self.file} has no questions that can be used; {remedy}")


def questions_of(card: Card) -> list[tuple[str, ...]]:
    """Each as its texts: a dilemma's two options, or an open question alone."""
    return [card.options] if isinstance(card, Dilemma) else [(text,) for text in card.questions]


def fingerprint(texts: tuple[str, ...]) -> str:
    """Stands for a card's words, whatever their order, case and punctuation: its default id."""
    words = "\n".join(sorted(gist(text) + "".join(_SIGNS.findall(text)) for text in texts))
    return hashlib.blake2b(words.encode(), digest_size=6).hexdigest()


def in_threes(questions: Iterable[tuple[T, Hashable]]) -> list[list[T]]:
    """Deals questions onto cards in order. Only those given the same pile share a card."""
    hands: list[list[T]] = []
    filling: dict[Hashable, list[T]] = {}
    for question, pile in questions:
        if pile not in filling or len(filling[pile]) == QUESTIONS_A_CARD:
            filling[pile] = []
            hands.append(filling[pile])
        filling[pile].append(question)
    return hands


def quoted(text: str) -> str:
    """Enough of a user's text to find it by, and nothing that a terminal would act on."""
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTED_CHARACTERS])
    return f'"{shown}{"..." * (len(text) > QUOTED_CHARACTERS)}"'
