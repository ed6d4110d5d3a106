"""What the host does for a phone. A phone acts only for the seat that it holds."""

from voicehost.core.ask import Ask
from voicehost.core.hearing import Command, Intent
from voicehost.core.lines import Line, line, who
from voicehost.core.seats import Seat, tidy_name
from voicehost.core.signals import ENTER
from voicehost.host.controls import requests
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, confirm
from voicehost.host.output.warnings import warning
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.refusal import RefusedError
from voicehost.host.requests.table import carry_out, offered
from voicehost.host.typed_options import bare_options, options_problem

CONSENT_SECONDS = 45
CONSENT_REST_SECONDS = 60  # after a refusal, so that asking cannot be used to hold up the game
# Two people who see one mistake both reach for their phones, and mean it to be put right once.
ECHO_SECONDS = 5
_DONE_ONCE = (Command.UNDO, Command.SKIP, Command.NEVER_AGAIN)


class Phones:
    def __init__(self, evening: Evening, prompter: Prompter) -> None:
        self._evening, self._prompter, self._roster = evening, prompter, evening.roster
        self._asking: tuple[str, Ask | None] | None = None  # a phone, and the ask about its claim
        self._refused_at: dict[int, float] = {}  # by seat
        self._notices: dict[str, Line] = {}  # by phone
        self._ordered: dict[Command, tuple[int, float]] = {}  # by which seat last, and when

    def seat(self, phone: str | None) -> Seat | None:
        return self._roster.seating.find(self._roster.phones.seat_of(phone))

    def awaiting_consent(self, phone: str | None) -> bool:
        return self._asking == (phone, self._evening.dialogs.ask)

    def notice(self, phone: str | None) -> str:
        """Why a phone that had a seat, or asked for one, has none."""
        if phone is None or self.seat(phone) or self.awaiting_consent(phone):
            return ""
        removed = line("seat-removed") if self._roster.phones.was_seen(phone) else ""
        return self._evening.wording.text(self._notices.get(phone, removed))

    def submit(self, phone: str, request: requests.AnyRequest, now: float) -> None:
        """Raises RefusedError, having changed nothing."""
        seat = self.seat(phone)
        match request:
            case requests.Join() | requests.Claim() if self.awaiting_consent(phone):
                raise RefusedError(line("wait-for-consent"))
            case requests.Join(name, after) if seat is None:
                joined = self._roster.join(name, after, phone=phone)
                self._give(phone, joined.id)
            case requests.Claim(wanted, key) if seat is None or not self._evening.playing:
                self._claim(phone, wanted, key, now)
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
                self._switch(seat.id, keypad=keypad)
            case requests.Presence(away=True):
                self._roster.step_away(seat.id)
            case requests.Presence():
                self._roster.come_back(seat.id)
            case requests.Answer(text):
                self._evening.typed_answers.add(seat, text, self._evening.playing)
            case requests.Keep():
                self._evening.questions.keep_written()
            case requests.Play(deck):
                self._evening.stock.deal_from(deck)
            case requests.Arrange(order):
                if sorted(order) != sorted(each.id for each in self._evening.seating.seats):
                    raise RefusedError(line("seats-changed"))
                self._roster.arrange(order)
            case requests.Tap(ask) | requests.Order(ask) | requests.Write(ask) if (
                ask != self._prompter.id
            ):
                raise RefusedError(line("stale"))
            case requests.Order(command=name):
                self._order(seat, name, now)
            case requests.Tap() | requests.Write():
                self._answer(seat, request)

    def _answer(self, seat: Seat, request: requests.Tap | requests.Write) -> None:
        evening, ask = self._evening, self._evening.ask
        if seat.id not in ask.who:
            sealed = ask.each and evening.table and seat.id in evening.table.sealed(ask.kind)
            raise RefusedError(line("vote-is-in" if sealed else "not-your-move"))
        if isinstance(request, requests.Write):
            typed = tidy_name(request.first), tidy_name(request.second)
            options = bare_options(*typed, evening.setup.language)
            if not (ask.dictated and evening.table) or evening.dialogs:
                raise RefusedError(line("not-your-move"))
            if problem := options_problem(options, evening.table.game.struck_out):
                raise RefusedError(problem)
            self._prompter.dictation.write(options)
        elif not (ask.option(request.key) or (request.key == ENTER and not ask.options)):
            raise RefusedError(line("no-such-choice"))
        elif ask.dictated:
            self._prompter.dictation.finish()
        else:
            evening.answer(request.key, seat.id)

    def _order(self, seat: Seat, name: str, now: float) -> None:
        command = next((each for each in offered(self._evening) if each == name), None)
        if command is None:
            raise RefusedError(line("not-now"))
        # Going back in a menu loses nothing.
        on_the_game = self._evening.agenda.in_game or warning(command, self._evening)
        if command in _DONE_ONCE and on_the_game:
            other, then = self._ordered.get(command, (seat.id, now))
            if other != seat.id and now < then + ECHO_SECONDS:
                raise RefusedError(line("just-done", name=who(other)))
            self._ordered[command] = seat.id, now
        carry_out(Intent(command), self._evening, self._prompter)

    def _claim(self, phone: str, seat_id: int, key: str, now: float) -> None:
        evening = self._evening
        if evening.seating.find(seat_id) is None:
            raise RefusedError(line("seats-changed"))
        holder = self._roster.phones.holder(seat_id) or phone
        handed_over = holder == phone or key == requests.handover_key(holder)
        if handed_over or not self._roster.phones.guards(seat_id):
            evening.out.say(line("phone-seated", name=who(seat_id)))
            self._give(phone, seat_id)
            return
        resting = now < self._refused_at.get(seat_id, -CONSENT_REST_SECONDS) + CONSENT_REST_SECONDS
        if resting or (evening.dialogs and evening.ask.seconds):
            raise RefusedError(line("ask-later"))
        self._refused_at[seat_id] = now
        evening.open(self._consent(phone, seat_id))
        self._asking = phone, evening.dialogs.ask
        self._notices[phone] = line("seat-refused")  # however the asking ends, short of a yes

    def _consent(self, phone: str, seat_id: int) -> Dialog[None]:
        agreed = yield from confirm(line("take-over", name=who(seat_id)), seconds=CONSENT_SECONDS)
        self._asking = None
        if agreed and self._evening.seating.find(seat_id):
            del self._refused_at[seat_id]
            self._evening.out.say(line("phone-seated", name=who(seat_id)))
            self._give(phone, seat_id)

    def _give(self, phone: str, seat_id: int) -> None:
        if former := self._roster.phones.holder(seat_id):
            self._notices[former] = line("seat-moved")
        self._notices.pop(phone, None)
        self._roster.claim(seat_id, phone)
        self._switch(seat_id, keypad=False)

    def _switch(self, seat_id: int, *, keypad: bool) -> None:
        self._roster.phones.vote_on_keypad(seat_id, keypad=keypad)
        if self._evening.pad == seat_id and not keypad:
            self._evening.agenda.pass_pad(None)
