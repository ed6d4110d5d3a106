"""A stored deck brought up to date from a file, with none of its questions lost."""

from collections.abc import Iterator
from itertools import compress

from msgspec import structs

from voicehost.core.cards import Card, QuestionCard
from voicehost.decks.deck import QUESTIONS_A_CARD, fingerprint, in_threes, questions_of


def merged(cards: list[Card], stored: list[Card]) -> list[Card]:
    """Where both have a question, it is as `cards` give it."""
    return _on_their_old_cards([*cards, *_left_over(stored, cards)], stored)


def questions_in(cards: list[Card]) -> set[str]:
    return {fingerprint(texts) for card in cards for texts in questions_of(card)}


def _left_over(stored: list[Card], cards: list[Card]) -> Iterator[Card]:
    given, ids = questions_in(cards), {card.id for card in cards}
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


def _on_their_old_cards(cards: list[Card], stored: list[Card]) -> list[Card]:
    """Questions that were dealt in threes stay together, or one new line would change every id."""
    dealt = [c for c in cards if isinstance(c, QuestionCard) and c.id == fingerprint(c.questions)]
    if len(dealt) < len(cards) or any(card.follow_ups for card in dealt):
        return cards
    loose = {fingerprint((text,)): (text, card.rating) for card in dealt for text in card.questions}
    hands = []
    for card in stored:
        keys = {fingerprint(texts): None for texts in questions_of(card)}
        whole = len(keys) == QUESTIONS_A_CARD and all(key in loose for key in keys)
        if whole and len({loose[key][1] for key in keys}) == 1:
            hands.append([loose.pop(key) for key in keys])
    hands += in_threes((question, question[1]) for question in loose.values())
    questions = [tuple(text for text, _ in hand) for hand in hands]
    return [
        QuestionCard(fingerprint(texts), texts, hand[0][1])
        for texts, hand in zip(questions, hands, strict=True)
    ]
