"""What the host does for a phone. A phone acts only for the seat that it holds."""

from dataclasses import dataclass

from voicehost.core.lines import line
from voicehost.core.seats import Seat
from voicehost.host.actions.stock import Stock
from voicehost.host.answers.typed import TypedAnswers
from voicehost.host.controls import requests
from voicehost.host.controls.claims import Claims
from voicehost.host.controls.taps import Taps
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.question_menu import QuestionMenu
from voicehost.host.refusal import RefusedError
from voicehost.host.seats.roster import Roster


@dataclass
class Phones:
    _play: Gameplay
    _roster: Roster
    _claims: Claims
    _taps: Taps
    _typed: TypedAnswers
    _stock: Stock
    _questions: QuestionMenu

    def submit(self, phone: str, request: requests.AnyRequest, now: float) -> None:
        """Raises RefusedError, having changed nothing."""
        seat = self._claims.seat(phone)
        match request:
            case requests.Join() | requests.Claim() if self._claims.awaiting_consent(phone):
                raise RefusedError(line("wait-for-consent"))
            case requests.Join(name, after) if seat is None:
                self._claims.join(phone, name, after)
            case requests.Claim(wanted, key) if seat is None or not self._play.playing:
                self._claims.claim(phone, wanted, key, now)
            case requests.Join() | requests.Claim():
                raise RefusedError(line("already-seated"))
            case _ if seat is None:
                raise RefusedError(line("no-seat"))
            case _:
                self._for_seat(seat, request, now)
                self._roster.phones.hear_from(phone)

    def _for_seat(self, seat: Seat, request: requests.AnyRequest, now: float) -> None:
        match request:
            case requests.Rename(name):
                self._roster.rename(seat.id, name)
            case requests.Switch(keypad):
                self._claims.switch(seat.id, keypad=keypad)
            case requests.Presence(away=True):
                self._roster.step_away(seat.id)
            case requests.Presence():
                self._roster.come_back(seat.id)
            case requests.Answer(text):
                self._typed.add(seat, text, self._play.playing)
            case requests.Keep():
                self._questions.keep_written()
            case requests.Play(deck):
                self._stock.deal_from(deck)
            case requests.Arrange(order):
                if sorted(order) != sorted(each.id for each in self._play.seating.seats):
                    raise RefusedError(line("seats-changed"))
                self._roster.arrange(order)
            case requests.Tap() | requests.Order() | requests.Write():
                self._taps.take(seat, request, now)
