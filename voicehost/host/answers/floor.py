"""Whose turn it is to answer aloud, and when they have finished.

The game's ask is `about` that player. With a keypad or phones, the verdict on their answer moves
the game on. With nothing to press, this does.
"""

import math
from dataclasses import dataclass

from voicehost.core.hands import HIDE
from voicehost.core.lines import line, side
from voicehost.core.seats import MAX_NAME_LENGTH, Seat
from voicehost.core.signals import ENTER
from voicehost.host.answers.typed import deal_of
from voicehost.host.evening import Evening
from voicehost.host.inputs import Sender
from voicehost.host.refusal import said_aloud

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


def called_on(evening: Evening) -> Seat | None:
    ask = evening.game_ask
    return evening.seating.find(ask.about) if ask else None


def pass_turn(evening: Evening) -> None:
    """The host comes back to them. If it cannot, their silence is judged like any answer."""
    table, seat = evening.playing, called_on(evening)
    if table is None or seat is None:
        evening.out.refuse(line("no-pass-now"))
        return
    if evening.dialogs:
        evening.close_menus()
    if table.game.may_pass(table.seating):
        evening.out.say(line("passed", name=side(seat.colour)))
        table.pass_over()
        return
    evening.out.say(line("no-answer", name=side(seat.colour), leader=side(table.game.player)))
    if evening.ask.kind == HIDE:
        evening.answer(ENTER)


class Floor:
    def __init__(self, evening: Evening) -> None:
        self._evening, self._ears = evening, evening.setup.ears
        self._called: _Called | None = None
        self._last_deal: object = None

    def take_line(self, text: str) -> bool:
        """Text has no voice, so it is an answer only as "Ben: a goat". True if it was."""
        evening, (name, colon, answer) = self._evening, text.partition(":")
        seat = evening.roster.called(name) if colon and len(name) <= MAX_NAME_LENGTH else None
        if not (seat and evening.typed_answers.may_type(seat, evening.playing)) or evening.dialogs:
            return False
        with said_aloud(evening.out.refuse):
            evening.typed_answers.add(seat, answer.strip(), evening.playing)
        return True

    def catch_up(self) -> None:
        """After every input, before the next ask is put."""
        evening, called, deal = self._evening, self._called, deal_of(self._evening.playing)
        seat = None if evening.dialogs else called_on(evening)
        if called and (called.seat, called.deal) != (seat and seat.id, deal):
            self._close(called)
        if seat and not self._called:
            self._called = _Called(seat.id, deal)
            if self._ears and evening.can_record:
                evening.replays.warn()
            elif evening.ask.kind == HIDE:
                evening.out.say(line("answers-unheard"))
        if deal != self._last_deal:
            self._last_deal = deal
            evening.replays.begin_card()

    def read_out(self) -> bool:
        """Typed answers, once the ask has been put. True if that has moved the game on."""
        evening, table, called = self._evening, self._evening.playing, self._called
        if table is None or evening.dialogs:
            return False
        for colour, text in evening.typed_answers.take_due(table).items():
            evening.out.say(line("typed-answer", name=side(colour), text=text))
            for seat_id in table.seating.members(colour)[:1]:
                evening.replays.keep_typed(seat_id, text)
        if called and (seat := called_on(evening)):
            called.typed = evening.typed_answers.has(seat.colour, table)
            if called.typed and evening.ask.kind == HIDE and not evening.setup.paced:
                evening.answer(ENTER)
                return True
        return False

    def listen(self, now: float, silence: float, *, considering: bool) -> None:
        """Several times a second, once the host has been quiet for `silence` seconds."""
        evening, ears, called = self._evening, self._ears, self._called
        if called is None or (seat := called_on(evening)) is None:
            return
        if ears and evening.can_record and not (called.followed or called.typed):
            called.followed = True
            ears.follow(called.seat)
        progress = ears.progress if ears and called.followed else "waiting"
        if evening.ask.kind != HIDE:
            return
        if progress == "doubtful" and evening.seating.team(seat.colour)[1:]:
            progress = "finished"  # Any of a team may answer for it.
        finished = silence >= LAUGH_SECONDS if called.typed else progress == "finished"
        called.finished_at = min(called.finished_at, now) if finished else math.inf
        if now >= called.finished_at + LONGEST_WAIT_SECONDS * considering:
            self._close(called, by_itself=True)
            evening.answer(ENTER)
        elif progress == "doubtful" and not (called.doubted or called.typed or considering):
            called.doubted = True
            evening.out.say(line("was-that-you", name=side(seat.colour)))
        elif silence >= NUDGE_SECONDS[progress] and not called.nudged:
            called.nudged = True
            evening.out.say(line("nudge-answer", name=side(seat.colour)))

    def _close(self, called: _Called, *, by_itself: bool = False) -> None:
        """A spoken request that ends an answer is in the recording too, and spoils it."""
        evening, self._called = self._evening, None
        if not (self._ears and called.followed):
            return
        ask = evening.game_ask
        judged = called.deal == deal_of(evening.playing) and ask and called.seat not in ask.judged
        if (by_itself or (judged and evening.sender != Sender())) and not called.typed:
            evening.replays.keep_spoken(called.seat)
            return
        if judged and called.doubted and not called.typed:
            self._ears.trust()
        self._ears.drop()
