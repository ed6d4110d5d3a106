"""Questions that nobody has vouched for. Patterns miss innuendo, so these are not dealt unasked."""

from msgspec import structs

from voicehost.core.cards import Card, Rating
from voicehost.decks.deck import questions_of
from voicehost.decks.rating import rater_for
from voicehost.decks.wording import wording_for


def count_unvouched(cards: list[Card]) -> int:
    """In questions."""
    return sum(len(questions_of(card)) for card in cards if not card.vouched)


def rated_today(cards: list[Card], language: str) -> list[Card]:
    """The patterns' ratings are not stored, so that a deck always has the newest patterns' care."""

    def looks_adult(card: Card) -> bool:
        joiner = f" {wording_for(language).joiner} "
        return any(rater_for(language).concern(joiner.join(each)) for each in questions_of(card))

    return [
        structs.replace(card, rating="adult") if not card.vouched and looks_adult(card) else card
        for card in cards
    ]


def vouched_for(cards: list[Card], rating: Rating) -> list[Card]:
    """One answer covers a whole deck, so "family" does not overrule a question that looks adult."""
    return [
        card
        if card.vouched
        else structs.replace(
            card, rating=card.rating if rating == "family" else rating, vouched=True
        )
        for card in cards
    ]
