"""What is written on a card."""

from typing import Literal

from msgspec import Struct

CATEGORIES = ("pain", "appearance", "food", "ethics", "random")

Rating = Literal["family", "adult"]


class Dilemma(Struct, frozen=True, tag="dilemma"):
    id: str  # "deck/card": unique across decks, and the same from one evening to the next
    options: tuple[str, str]  # each reads on from "Would you rather"
    labels: tuple[str, str]  # short spoken names, never empty
    category: str | None = None  # None: may be dealt in any
    rating: Rating = "family"
    reactions: tuple[str, str] = ("", "")  # a line for a table that picks each option, or ""
    game: str = ""  # whose deck it is in; empty for the first game with cards of this shape
    vouched: bool = True  # a person gave its rating, and not only the patterns


class QuestionCard(Struct, frozen=True, tag="questions"):
    id: str
    questions: tuple[str, ...]  # three, though the last card of an import may hold fewer
    rating: Rating = "family"
    follow_ups: tuple[str, ...] = ()  # none at all, or one for each question, which may be ""
    game: str = ""
    vouched: bool = True


Card = Dilemma | QuestionCard
