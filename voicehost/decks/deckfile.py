"""Our own TOML, as the box and imported decks are kept, and the quick way to read it."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from voicehost.core.cards import CATEGORIES, Card, Dilemma, QuestionCard, Rating
from voicehost.decks import limits
from voicehost.decks.deck import QUESTIONS_A_CARD, Deck
from voicehost.decks.limits import RefusedError
from voicehost.games import DECKS

FORMAT = 1
# Ids, labels and escapes make a kept deck larger than the file that it came from.
MAX_KEPT_BYTES = 4 * limits.MAX_BYTES

_Text = Annotated[str, Meta(pattern=r"\w|[^\0-\xff]", max_length=limits.MAX_CHARACTERS)]
_Remark = Annotated[str, Meta(pattern=r"^$|\w", max_length=limits.MAX_CHARACTERS)]


class _Dilemma(Struct, forbid_unknown_fields=True):
    id: _Text
    options: tuple[_Text, _Text]
    labels: tuple[_Text, _Text]
    category: str | None = None
    rating: Rating | None = None
    reactions: tuple[_Remark, _Remark] = ("", "")


class _Card(Struct, forbid_unknown_fields=True):
    id: _Text
    questions: Annotated[tuple[_Text, ...], Meta(min_length=1, max_length=QUESTIONS_A_CARD)]
    rating: Rating | None = None
    follow_ups: tuple[_Remark, ...] = ()


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    game: str
    category: str | None = None
    rating: Rating | None = None
    checked_labels: bool = False
    questions: list[_Dilemma] = []
    cards: list[_Card] = []


def read_limited(file: Path, limit: int = limits.MAX_BYTES) -> bytes:
    try:
        with file.open("rb") as stream:
            raw = stream.read(limit + 1)
    except OSError as error:
        reason = (error.strerror or "it cannot be read").lower()
        raise RefusedError(
            f"{reason}; give the name of a question file that you can read"
        ) from error
    if len(raw) > limit:
        raise limits.too_large(limit)
    return raw


def newer_format(version: str) -> RefusedError:
    return RefusedError(
        f"it is in deck format {version[:10]}, and this voicehost reads format {FORMAT}; "
        "update voicehost"
    )


def read_complete(file: Path, rating: Rating | None = None) -> Deck | None:
    """None unless every card is whole and in order. Importing mends the rest, or says why not.

    A card with no rating, from the file or from `rating`, is family and not vouched for.
    """
    try:
        kept = msgspec.convert(tomllib.loads(read_limited(file, MAX_KEPT_BYTES).decode()), _File)
    except (ValueError, RecursionError, RefusedError, msgspec.ValidationError):
        return None
    rating = kept.rating or rating
    dilemmas = [
        Dilemma(
            each.id,
            each.options,
            each.labels,
            each.category or kept.category,
            each.rating or rating or "family",
            each.reactions,
            vouched=bool(each.rating or rating),
        )
        for each in kept.questions
    ]
    question_cards = [
        QuestionCard(
            each.id,
            each.questions,
            each.rating or rating or "family",
            each.follow_ups,
            vouched=bool(each.rating or rating),
        )
        for each in kept.cards
    ]
    cards: list[Card] = [*dilemmas, *question_cards]
    in_order = (
        0 < len({card.id for card in cards}) == len(cards) <= limits.MAX_QUESTIONS
        and kept.game in DECKS
        and all(each.category in (None, *CATEGORIES) for each in dilemmas)
        and all(each.labels[0] != each.labels[1] for each in dilemmas)
        and all(len(each.follow_ups) in (0, len(each.questions)) for each in question_cards)
    )
    if not in_order:
        return None
    return Deck(str(file), kept.game, cards, rating=kept.rating, checked_labels=kept.checked_labels)


def dumps(deck: Deck) -> str:
    """Laid out as a person would write it, which tomli-w's arrays are not."""
    # A rating in the file is a person's word, so none is written for any other card.
    rating = deck.rating if all(card.vouched for card in deck.cards) else None
    labelled = any(isinstance(card, Dilemma) for card in deck.cards)
    top = {"format": FORMAT, "game": deck.game, "rating": rating, "checked_labels": labelled}
    blocks = [_lines(top)]
    for card in deck.cards:
        fields = msgspec.structs.asdict(card)
        if not fields.pop("vouched") or card.rating == rating:
            del fields["rating"]
        blocks.append(
            f"[[{'questions' if isinstance(card, Dilemma) else 'cards'}]]\n{_lines(fields)}"
        )
    return "\n".join(blocks)


def _lines(fields: dict[str, Any]) -> str:
    return "".join(
        f"{key} = {_value(value)}\n"
        for key, value in fields.items()
        if (any(value) if isinstance(value, tuple) else value)
    )


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_value, value))}]"
    # JSON's strings are TOML's too, but for DEL.
    return re.sub("\x7f", r"\\u007f", msgspec.json.encode(value).decode())
