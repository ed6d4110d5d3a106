"""A stored deck brought up to date from a file, with none of its questions lost."""

from collections.abc import Iterator
from itertools import compress
from typing import TypeVar

from msgspec import structs

from voicehost.core.cards import Card, Dilemma, QuestionCard, Rating
from voicehost.decks.deck import QUESTIONS_A_CARD, fingerprint, in_threes, questions_of

AnyCard = TypeVar("AnyCard", bound=Card)


def merged(cards: list[Card], stored: list[Card]) -> list[Card]:
    """Where both have a question, it is as `cards` give it, but keeps a person's rating."""
    ratings = {
        fingerprint(texts): card.rating
        for card in stored
        if card.vouched
        for texts in questions_of(card)
    }
    cards = [*cards, *_left_over(stored, questions_in(cards), {card.id for card in cards})]
    dilemmas = [_as_rated(card, ratings) for card in cards if isinstance(card, Dilemma)]
    dealt = [c for c in cards if isinstance(c, QuestionCard) and c.id == fingerprint(c.questions)]
    if len(dilemmas) + len(dealt) < len(cards) or any(card.follow_ups for card in dealt):
        return [_as_rated(card, ratings) for card in cards]
    singles = [structs.replace(c, questions=(text,)) for c in dealt for text in c.questions]
    return [*dilemmas, *_on_their_old_cards([_as_rated(each, ratings) for each in singles], stored)]


def without(cards: list[Card], questions: set[str]) -> list[Card]:
    """`questions` are fingerprints."""
    return list(_left_over(cards, questions, set()))


def questions_in(cards: list[Card]) -> set[str]:
    return {fingerprint(texts) for card in cards for texts in questions_of(card)}


def _as_rated(card: AnyCard, ratings: dict[str, Rating]) -> AnyCard:
    given = {ratings.get(fingerprint(texts)) for texts in questions_of(card)}
    if card.vouched or None in given:
        return card
    return structs.replace(card, rating="adult" if "adult" in given else "family", vouched=True)


def _left_over(stored: list[Card], given: set[str], ids: set[str]) -> Iterator[Card]:
    """Less the `given` questions, and under none of the `ids`."""
    for card in stored:
        lacking = [fingerprint(texts) not in given for texts in questions_of(card)]
        if not any(lacking):
            continue
        if isinstance(card, QuestionCard):
            card = structs.replace(
                card,
                questions=tuple(compress(card.questions, lacking)),
                follow_ups=tuple(compress(card.follow_ups, lacking)),
            )
        if card.id in ids or not all(lacking):
            texts = card.questions if isinstance(card, QuestionCard) else card.options
            card = structs.replace(card, id=fingerprint(texts))
        while card.id in ids:  # a reworded card has taken the id that these words make
            card = structs.replace(card, id=fingerprint((card.id,)))
        ids.add(card.id)
        yield card


def _on_their_old_cards(singles: list[QuestionCard], stored: list[Card]) -> list[Card]:
    """Questions that were dealt in threes stay together, or one new line would change every id."""
    loose = {fingerprint(each.questions): each for each in singles}
    hands = []
    for card in stored:
        keys = {fingerprint(texts): None for texts in questions_of(card)}
        whole = len(keys) == QUESTIONS_A_CARD and all(key in loose for key in keys)
        if whole and len({_pile(loose[key]) for key in keys}) == 1:
            hands.append([loose.pop(key) for key in keys])
    hands += in_threes((each, _pile(each)) for each in loose.values())
    questions = [tuple(each.questions[0] for each in hand) for hand in hands]
    return [
        structs.replace(hand[0], id=fingerprint(texts), questions=texts)
        for texts, hand in zip(questions, hands, strict=True)
    ]


def _pile(card: Card) -> tuple[Rating, bool]:
    return card.rating, card.vouched
