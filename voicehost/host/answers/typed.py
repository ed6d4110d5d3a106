"""Answers that are typed on a phone, for the host to read out. They are never saved."""

from voicehost.core.lines import line
from voicehost.core.seats import Seat, tidy_name
from voicehost.core.table import Table
from voicehost.games import AnyGame
from voicehost.host.refusal import RefusedError

MAX_ANSWER_LENGTH = 200


def deal_of(table: Table[AnyGame] | None) -> object:
    """Tells one question's answers from the next one's."""
    return table and (table.seed, table.game.turn, table.game.card)


def _answers(seat: Seat, table: Table[AnyGame]) -> bool:
    silent = (table.game.player, *table.game.left_out(table.seating))
    return seat.status == "here" and seat.colour not in silent


class TypedAnswers:
    def __init__(self) -> None:
        self._deal: object = None
        self._texts: dict[str, str] = {}  # by colour; empty once it has been read out
        self._authors: dict[str, int] = {}  # the seat that typed each

    def has(self, colour: str, table: Table[AnyGame]) -> bool:
        """An answer stands only while its author is there to answer for that side."""
        if self._deal != deal_of(table) or colour not in self._texts:
            return False
        author = table.seating.find(self._authors[colour])
        return author is not None and author.colour == colour and _answers(author, table)

    def may_type(self, seat: Seat, table: Table[AnyGame] | None) -> bool:
        """Ahead of their turn, or late: typing may take longer than the table waits."""
        if not (table and table.game.spec.answers_aloud and table.game.deliberating):
            return False
        return _answers(seat, table) and not self.has(seat.colour, table)

    def add(self, seat: Seat, typed: str, table: Table[AnyGame] | None) -> None:
        """Raises RefusedError."""
        if not self.may_type(seat, table):
            raise RefusedError(line("not-now"))
        if len(typed) > MAX_ANSWER_LENGTH or not (text := tidy_name(typed)):
            raise RefusedError(line("answer-needed", most=MAX_ANSWER_LENGTH))
        if self._deal != deal_of(table):
            self._deal, self._texts = deal_of(table), {}
        self._texts[seat.colour], self._authors[seat.colour] = text, seat.id

    def take_due(self, table: Table[AnyGame]) -> dict[str, str]:
        """Those whose turn has come or gone."""
        if self._deal != deal_of(table) or not (table.game.deliberating and (ask := table.ask)):
            return {}
        later = {seat.colour for seat in map(table.seating.find, ask.judged[1:]) if seat}
        due = {
            colour: text
            for colour, text in self._texts.items()
            if text and colour not in later and self.has(colour, table)
        }
        self._texts |= dict.fromkeys(due, "")
        return due
