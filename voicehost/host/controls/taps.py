"""A phone's answer to the ask on its screen, or the command that it gives instead."""

from dataclasses import dataclass, field

from voicehost.core.hearing import Command, Intent
from voicehost.core.lines import line, who
from voicehost.core.seats import Seat
from voicehost.core.signals import ENTER
from voicehost.host.agenda import Agenda
from voicehost.host.controls.requests import Order, Tap, Write
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.warnings import warning
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.refusal import RefusedError
from voicehost.host.requests.dispatcher import Dispatcher

# Two people who see one mistake both reach for their phones, and mean it to be put right once.
ECHO_SECONDS = 5
_DONE_ONCE = (Command.UNDO, Command.SKIP, Command.NEVER_AGAIN)


@dataclass
class Taps:
    _play: Gameplay
    _agenda: Agenda
    _prompter: Prompter
    _dispatcher: Dispatcher
    # By which seat each command was last given, and when.
    _ordered: dict[Command, tuple[int, float]] = field(default_factory=dict, init=False)

    def take(self, seat: Seat, request: Tap | Write | Order, now: float) -> None:
        """Raises RefusedError, having changed nothing."""
        if request.ask != self._prompter.id:
            raise RefusedError(line("stale"))
        if isinstance(request, Order):
            self._order(seat, request.command, now)
        else:
            self._answer(seat, request)

    def _answer(self, seat: Seat, request: Tap | Write) -> None:
        ask = self._agenda.ask
        if seat.id not in ask.who:
            sealed = ask.each and self._play.table and seat.id in self._play.table.sealed(ask.kind)
            raise RefusedError(line("vote-is-in" if sealed else "not-your-move"))
        if isinstance(request, Write):
            if not (ask.dictated and self._play.table) or self._agenda.dialogs:
                raise RefusedError(line("not-your-move"))
            self._prompter.dictation.take_form(request.first, request.second)
        elif not (ask.option(request.key) or (request.key == ENTER and not ask.options)):
            raise RefusedError(line("no-such-choice"))
        elif ask.dictated:
            self._prompter.dictation.finish()
        else:
            self._agenda.answer(request.key, seat.id)

    def _order(self, seat: Seat, name: str, now: float) -> None:
        command = next((each for each in self._dispatcher.offered() if each == name), None)
        if command is None:
            raise RefusedError(line("not-now"))
        # Going back in a menu loses nothing.
        on_the_game = self._agenda.in_game or warning(command, self._play, self._agenda)
        if command in _DONE_ONCE and on_the_game:
            other, then = self._ordered.get(command, (seat.id, now))
            if other != seat.id and now < then + ECHO_SECONDS:
                raise RefusedError(line("just-done", name=who(other)))
            self._ordered[command] = seat.id, now
        self._dispatcher.carry_out(Intent(command))
