"""The table's own questions: one deck, for both games, that grows from phones and voices.

Everything comes in through the importer. Each method raises HostError, having changed nothing.
"""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from voicehost.core.cards import Rating
from voicehost.decks.deck import Deck, Problem, fingerprint, questions_of
from voicehost.decks.library import Library, game_of
from voicehost.decks.splitting import splitter_for
from voicehost.decks.wording import wording_for

OURS = "our-questions"
UNNAMED = "list.txt"

# Whom the person who adds a list says that it is fit for. "unknown" vouches for nothing.
Audience = Literal["family", "adult", "unknown"]


class OwnQuestion(Struct, frozen=True):
    id: str
    text: str
    game: str
    rating: Rating
    vouched: bool


class Change(Struct, frozen=True):
    added: list[OwnQuestion] = []
    known: int = 0  # were given, but were in the deck already
    removed: int = 0
    problems: list[Problem] = []


class OwnDeck:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.edition = 0  # counts its changes

    def questions(self) -> list[OwnQuestion]:
        if OURS not in self.library.names():
            return []
        return self._listed(self.library.read(self.library.file_of(OURS)))

    def add(self, content: bytes | str, name: str, audience: Audience) -> Change:
        """`name` is the file's, for its ending and for messages."""
        from voicehost.decks import keeping  # the importer is not on the launch path

        planned = keeping.plan_import(
            self.library,
            Path(name),
            name=OURS,
            add=True,
            content=content,
            fit_for=None if audience == "unknown" else audience,
        )
        deck = planned.deck
        if not deck.cards:
            return Change(problems=deck.problems)
        earlier = {question.id for question in self.questions()}
        keeping.keep(planned)
        self.edition += 1
        added = [question for question in self.questions() if question.id not in earlier]
        known = len(earlier) - planned.left_over
        return Change(added, known, problems=deck.problems)

    def read_one(self, texts: tuple[str, ...]) -> Change:
        """What `add_one` would make of a dilemma's two options, or of a whole question."""
        from voicehost.decks.importing import read_deck

        deck = read_deck(Path(UNNAMED), self.library.language, content=self._as_line(texts))
        return Change(self._listed(deck), problems=deck.problems)

    def add_one(self, texts: tuple[str, ...]) -> Change:
        """The table has heard it, which vouches for it."""
        return self.add(self._as_line(texts), UNNAMED, "family")

    def remove(self, ids: set[str]) -> Change:
        from voicehost.decks import keeping

        if not (found := ids & {question.id for question in self.questions()}):
            return Change()
        keeping.remove_questions(self.library, OURS, found)
        self.edition += 1
        self.questions()  # parsed here, and so not on the thread that deals
        return Change(removed=len(found))

    def vouch(self, deck: str, rating: Rating) -> None:
        """For any stored deck, which may be this one."""
        from voicehost.decks import keeping

        keeping.vouch(self.library, deck, rating)
        self.edition += 1

    def _as_line(self, texts: tuple[str, ...]) -> str:
        language = self.library.language
        text = " | ".join(" ".join(each.split()) for each in texts)
        if len(texts) > 1:
            return f"{wording_for(language).stem} {text}?"
        # In a list, a line that ends in a full stop might be prose.
        asks = splitter_for(language).is_open_question(text) and not text.endswith(("?", "..."))
        return f"{text.rstrip('.!')}?" if asks else text

    def _listed(self, deck: Deck) -> list[OwnQuestion]:
        sentence = wording_for(self.library.language).sentence
        return [
            OwnQuestion(
                fingerprint(texts),
                sentence((texts[0], texts[1])) if len(texts) == 2 else texts[0],
                game_of(card, deck),
                card.rating,
                card.vouched,
            )
            for card in deck.cards
            for texts in questions_of(card)
        ]
