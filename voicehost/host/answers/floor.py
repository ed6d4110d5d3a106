"""Whose turn it is to answer aloud, and when they have finished.

The game's ask is `about` that player. With a keypad or phones, the verdict on their answer moves
the game on. With nothing to press, this does.
"""

import math
from dataclasses import dataclass, field

from voicehost.core.hands import HIDE
from voicehost.core.lines import line, side
from voicehost.core.seats import MAX_NAME_LENGTH
from voicehost.core.signals import ENTER
from voicehost.host.agenda import Agenda
from voicehost.host.answers.replays import Replays
from voicehost.host.answers.typed import TypedAnswers, deal_of
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.inputs import Sender
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import said_aloud
from voicehost.host.seats.roster import Roster

# Music or endless talk may keep an answer from ever seeming to be over.
NUDGE_SECONDS = {"waiting": 20, "speaking": 60, "finished": math.inf, "doubtful": 20}
LAUGH_SECONDS = 2  # after a typed answer has been read out
LONGEST_WAIT_SECONDS = 3  # for what may be a request to the host, once the answer is over


@dataclass
class _Called:
    seat: int
    deal: object
    followed: bool = False
    typed: bool = False
    nudged: bool = False
    doubted: bool = False
    finished_at: float = math.inf


@dataclass
class Floor:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _equipment: Equipment
    _roster: Roster
    _replays: Replays
    _typed: TypedAnswers
    _called: _Called | None = field(default=None, init=False)
    _last_deal: object = field(default=None, init=False)

    def pass_turn(self) -> None:
        """The host comes back to them. If it cannot, their silence is judged like any answer."""
        table, seat = self._play.playing, self._play.called_on
        if table is None or seat is None:
            self._out.refuse(line("no-pass-now"))
            return
        if self._agenda.dialogs:
            self._agenda.close_menus()
        if table.game.may_pass(table.seating):
            self._out.say(line("passed", name=side(seat.colour)))
            table.pass_over()
            return
        self._out.say(line("no-answer", name=side(seat.colour), leader=side(table.game.player)))
        if self._agenda.ask.kind == HIDE:
            self._agenda.answer(ENTER)

    def take_line(self, text: str) -> bool:
        """Text has no voice, so it is an answer only as "Ben: a goat". True if it was."""
        name, colon, answer = text.partition(":")
        seat = self._roster.called(name) if colon and len(name) <= MAX_NAME_LENGTH else None
        if not (seat and self._typed.may_type(seat, self._play.playing)) or self._agenda.dialogs:
            return False
        with said_aloud(self._out.refuse):
            self._typed.add(seat, answer.strip(), self._play.playing)
        return True

    def catch_up(self) -> None:
        """After every input, before the next ask is put."""
        called, deal = self._called, deal_of(self._play.playing)
        seat = None if self._agenda.dialogs else self._play.called_on
        if called and (called.seat, called.deal) != (seat and seat.id, deal):
            self._close(called)
        if seat and not self._called:
            self._called = _Called(seat.id, deal)
            if self._equipment.ears and self._equipment.can_record:
                self._replays.warn()
            elif self._agenda.ask.kind == HIDE:
                self._out.say(line("answers-unheard"))
        if deal != self._last_deal:
            self._last_deal = deal
            self._replays.begin_card()

    def read_out(self) -> bool:
        """Typed answers, once the ask has been put. True if that has moved the game on."""
        table, called = self._play.playing, self._called
        if table is None or self._agenda.dialogs:
            return False
        for colour, text in self._typed.take_due(table).items():
            self._out.say(line("typed-answer", name=side(colour), text=text))
            for seat_id in table.seating.members(colour)[:1]:
                self._replays.keep_typed(seat_id, text)
        if called and (seat := self._play.called_on):
            called.typed = self._typed.has(seat.colour, table)
            if called.typed and self._agenda.ask.kind == HIDE and not self._equipment.has_voice:
                self._agenda.answer(ENTER)
                return True
        return False

    def listen(self, now: float, silence: float, *, considering: bool) -> None:
        """Several times a second, once the host has been quiet for `silence` seconds."""
        ears, called = self._equipment.ears, self._called
        if called is None or (seat := self._play.called_on) is None:
            return
        if ears and self._equipment.can_record and not (called.followed or called.typed):
            called.followed = True
            ears.follow(called.seat)
        progress = ears.progress if ears and called.followed else "waiting"
        if self._agenda.ask.kind != HIDE:
            return
        if progress == "doubtful" and self._play.seating.team(seat.colour)[1:]:
            progress = "finished"  # Any of a team may answer for it.
        finished = silence >= LAUGH_SECONDS if called.typed else progress == "finished"
        called.finished_at = min(called.finished_at, now) if finished else math.inf
        if now >= called.finished_at + LONGEST_WAIT_SECONDS * considering:
            self._close(called, by_itself=True)
            self._agenda.answer(ENTER)
        elif progress == "doubtful" and not (called.doubted or called.typed or considering):
            called.doubted = True
            self._out.say(line("was-that-you", name=side(seat.colour)))
        elif silence >= NUDGE_SECONDS[progress] and not called.nudged:
            called.nudged = True
            self._out.say(line("nudge-answer", name=side(seat.colour)))

    def _close(self, called: _Called, *, by_itself: bool = False) -> None:
        """A spoken request that ends an answer is in the recording too, and spoils it."""
        self._called = None
        if not (self._equipment.ears and called.followed):
            return
        ask, deal = self._play.ask, deal_of(self._play.playing)
        judged = called.deal == deal and ask and called.seat not in ask.judged
        if (by_itself or (judged and self._agenda.sender != Sender())) and not called.typed:
            self._replays.keep_spoken(called.seat)
            return
        if judged and called.doubted and not called.typed:
            self._equipment.ears.trust()
        self._equipment.ears.drop()
