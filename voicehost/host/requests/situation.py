"""How things stand, for the table of requests to say which are worth a button or a menu entry."""

from voicehost.core.hearing import Command
from voicehost.host.actions.sparks import is_inventing
from voicehost.host.actions.stock import Stock
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay


class Situation:
    """A snapshot, through which nothing can be changed."""

    def __init__(
        self, play: Gameplay, agenda: Agenda, equipment: Equipment, archive: Archive, stock: Stock
    ) -> None:
        table, ask, dialog, seats = play.playing, play.ask, agenda.dialogs.ask, play.seating.seats
        self.has_game = play.table is not None  # even one that has been won
        self.playing = table is not None
        self.in_play = agenda.in_game and ask is not None  # it waits, and no menu is in the way
        self.paused = dialog is not None and dialog.kind == "paused"
        self.in_menu = bool(agenda.dialogs) and not self.paused
        self.in_finale = archive.memory.finale is not None

        self.timed = bool(table and table.game.spec.timed)
        self.has_board = bool(table and table.game.spec.lengths)
        self.answers_aloud = bool(table and table.game.spec.answers_aloud)
        self.has_card = bool(table and table.game.card)
        self.can_undo = bool(table and table.history)
        self.interruptions = frozenset(table.game.interruptions() if table else ())
        self.on_the_clock = self.in_play and play.countdown is not None
        self.time_limited = bool(table and table.schedule.limit)
        self.voting, self.private = play.vote is not None, bool(ask and ask.private)
        self.inventing, self.answering = is_inventing(table), play.called_on is not None

        self.seats, self.present = len(seats), len(play.seating.present)
        self.teams = play.seating.teams
        self.someone_away = any(seat.status == "away" for seat in seats)
        self.someone_on_phone = any(seat.on_phone for seat in seats)

        self.in_hands, self.replays = equipment.in_hands, not archive.memory.no_replays
        self.has_pages, self.is_appliance = equipment.has_pages, equipment.is_appliance
        self.adult, self.has_banned = play.dealer.rating == "adult", bool(archive.banned)
        self.has_invented = play.last_invented is not None
        self.unchecked_decks = stock.unchecked  # It reads every deck, so it waits to be called.

    def allows(self, command: Command) -> bool:
        return self.in_play and command in self.interruptions
