"""Would You Rather's cards as things to talk about: no board, turns or score."""

from msgspec.structs import replace

from voicehost.core.cards import CATEGORIES, Card, Dilemma
from voicehost.core.game import Draw, Game, Need, Question
from voicehost.core.hearing import Command
from voicehost.core.lines import line
from voicehost.core.seats import Seating
from voicehost.core.story import Story
from voicehost.games.would_you_rather import dilemmas
from voicehost.games.would_you_rather.spec import CONVERSATION, DEBATE


class Conversation(Game, kw_only=True, tag=CONVERSATION.name):
    spec = CONVERSATION

    @staticmethod
    def playable(seating: Seating) -> bool:
        return bool(seating.present)

    def need(self, seating: Seating) -> Need:
        if not isinstance(self.card, Dilemma):
            return Draw(self.spec.deck, self._category_due)
        return replace(
            DEBATE,
            prompt=(line("ask-conversation"),),
            who=tuple(seat.id for seat in seating.present),
            shortcuts=dilemmas.as_options(self.card),
        )

    def start_turn(self, seating: Seating) -> Story:
        self.player = ""
        yield from ()

    def deal(self, card: Card) -> Story:
        self.card = card
        yield line("topic", category=line(f"category-{self._category}"))

    def answer(self, key: str, seating: Seating) -> Story:
        self.end_turn()
        yield from ()

    def interrupt(self, command: Command) -> Story:
        self.card = None
        yield from ()

    def question(self, seating: Seating) -> Question | None:
        if not isinstance(self.card, Dilemma):
            return None
        return dilemmas.as_question(self.card, self._category)

    @property
    def _category(self) -> str:
        own = self.card.category if isinstance(self.card, Dilemma) else None
        return own or self._category_due

    @property
    def _category_due(self) -> str:
        return CATEGORIES[self.turn % len(CATEGORIES)]
