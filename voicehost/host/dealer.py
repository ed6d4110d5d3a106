"""Deals within the table's rating: never a banned card, and none twice until all are heard."""

import random
from collections.abc import Callable, Sequence
from copy import copy

from voicehost.core.cards import Card, Dilemma, Rating
from voicehost.core.game import Draw
from voicehost.decks.deck import questions_of
from voicehost.games import deck_of
from voicehost.host.archive import Archive

LoadCards = Callable[[Sequence[str]], list[Card]]


class Dealer:
    def __init__(self, load: LoadCards, archive: Archive, seed: int, rating: Rating) -> None:
        self.rating, self.seed = rating, seed
        self.decks: tuple[str, ...] = ()
        self._load, self._archive = load, archive
        self._cards: list[Card] = []
        self._piles: dict[Draw, list[Card]] = {}
        self._last: Card | None = None

    def use(self, decks: Sequence[str]) -> None:
        cards = sorted(self._load(decks), key=lambda card: card.id)
        random.Random(self.seed).shuffle(cards)
        # Where a deck has lines for its best cards, the rest wait. Other decks keep their share.
        curated = {_deck(card) for card in cards if _has_asides(card)}
        cards.sort(key=lambda card: _deck(card) in curated and not _has_asides(card))
        self.decks, self._cards, self._piles = tuple(decks), cards, {}

    @property
    def dilemmas(self) -> list[Dilemma]:
        return [card for card in self._cards if isinstance(card, Dilemma)]

    def fork(self, archive: Archive) -> "Dealer":
        twin = copy(self)
        twin._archive = archive
        return twin

    def count(self, game: str) -> int:
        return sum(map(self.allows, self._pile(Draw(game))))

    def count_questions(self, game: str) -> int:
        return sum(len(questions_of(card)) for card in self._stocked(Draw(game)))

    def allows(self, card: Card) -> bool:
        return card.id not in self._archive.banned and card.rating in ("family", self.rating)

    def deal(self, draw: Draw) -> Card:
        card = self._next(draw)
        if card.id in self._archive.heard:
            for each in self._stocked(draw):
                self._archive.unhear(each.id)
        self._archive.hear(card.id)
        self._last = card
        return card

    def _next(self, draw: Draw) -> Card:
        for card in self._pile(draw):
            if card.id not in self._archive.heard and self.allows(card):
                return card
        # A small deck may be short of this category, and a fresh card beats a repeat.
        return min(
            self._stocked(draw), key=lambda c: (c.id in self._archive.heard, c == self._last)
        )

    def _stocked(self, draw: Draw) -> list[Card]:
        return [card for card in self._pile(Draw(draw.game)) if self.allows(card)]

    def _pile(self, draw: Draw) -> list[Card]:
        if draw not in self._piles:
            self._piles[draw] = [card for card in self._cards if _fits(card, draw)]
        return self._piles[draw]


def _deck(card: Card) -> str:
    return card.id.partition("/")[0]


def _has_asides(card: Card) -> bool:
    return any(card.reactions if isinstance(card, Dilemma) else card.follow_ups)


def _fits(card: Card, draw: Draw) -> bool:
    category = card.category if isinstance(card, Dilemma) else None
    in_category = None in (category, draw.category) or category == draw.category
    return in_category and deck_of(card) == draw.game
