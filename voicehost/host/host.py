"""The host: for each input it steps, prompts and saves, and only then lets its cues go."""

from msgspec.structs import replace

from voicehost.core import timekeeping
from voicehost.core.lines import Line, line, who
from voicehost.decks.own import Change, OwnDeck
from voicehost.host.archive import Archive
from voicehost.host.controls.requests import AnyRequest, Order, Receipt, Tap
from voicehost.host.dealer import LoadCards
from voicehost.host.evening import Evening
from voicehost.host.inputs import (
    Connected,
    Fault,
    Goodbye,
    Hearing,
    Input,
    Paired,
    Press,
    Quiet,
    Said,
    Sender,
    Tick,
    VolumeButton,
)
from voicehost.host.menus.dialogs import idle
from voicehost.host.output.announcer import UNSAVED
from voicehost.host.output.cues import Cue, Cut
from voicehost.host.output.views import View
from voicehost.host.refusal import RefusedError
from voicehost.host.setup import Setup
from voicehost.understanding.interpreter import Interpreter

IDLE_SECONDS = 180
CLOCK_SAVE_SECONDS = 1
TALK_SAVE_SECONDS = 10  # with no clock running, only a remark depends on the time


class Host:
    """Every `now` is seconds on a monotonic clock."""

    def __init__(
        self,
        setup: Setup,
        archive: Archive,
        load_cards: LoadCards,
        interpreter: Interpreter,
        own_deck: OwnDeck | None = None,
    ) -> None:
        evening = self.evening = Evening(setup, archive, load_cards, interpreter, own_deck)
        self._play, self._agenda, self._out = evening.play, evening.agenda, evening.out
        self._setup, self._archive, self.prompter = setup, archive, evening.prompter
        self._now = self._quiet_since = self._saved_at = 0.0
        self._rehearsed: object = None
        self._names_checked: set[str] = set()
        self._unheard_asks = 0
        self._agenda.fill_gap = self._fill_gap

    def start(self, now: float, faults: list[Fault]) -> None:
        """Raises HostError if the game that was asked for cannot be played."""
        self._now = self._quiet_since = now
        self.evening.delivery.retune()
        for fault in faults:
            self._report(fault)
        self.evening.opening.begin()
        self._finish()

    def handle(self, happening: Input, now: float) -> None:
        self._run_clock(now)
        typed = isinstance(happening, Said) and happening.typed
        self._agenda.take_input_from(Sender(at_machine=typed or isinstance(happening, Press)))
        match happening:
            case Press(key, physical):
                self._quiet_since = now
                self.evening.keys.press(key, now, physical=physical)
            case VolumeButton(up):
                self.evening.delivery.press_volume_button(up=up)
            case Said(text, typed):
                self._read(text, now, typed=typed)
            case Hearing(tag, heard) if tag == self.prompter.listening.tag:
                self._quiet_since = now
                self.evening.conversation.hear(heard, now)
            case Paired() | Connected():
                if not self._note_browser(happening):
                    return
            case Quiet():
                self._fall_quiet(now)
                return
            case Tick(considering):
                if considering and not self.prompter.hold and self.prompter.overhear(now):
                    self._quiet_since = now
                if not considering:
                    self._announce_newcomers()
                self.prompter.listening.mind_window(now)
                self._mind_the_silence(now - self._quiet_since, considering=considering)
                if not (self._out.cues or self._agenda.ask_expired or self._time_unsaved):
                    return
            case Fault():
                self._take_fault(happening)
            case Goodbye():
                self._say_goodbye()
                return
        self._finish(by_key=isinstance(happening, Press))

    def submit(self, phone: str, request: AnyRequest, now: float) -> Receipt:
        asked = self.prompter.id
        lobby_choice = self._play.table is None and isinstance(request, Tap)
        skips_finale = self._archive.memory.finale and isinstance(request, Tap | Order)
        self._run_clock(now)
        seat = self.evening.claims.seat(phone)
        self._agenda.take_input_from(Sender(phone=phone, seat=seat.id if seat else None))
        try:
            if self.evening.door.closed and seat is None:
                raise RefusedError(line("door-is-closed"))
            self.evening.phones.submit(phone, request, now)
        except RefusedError as refusal:
            return Receipt(False, self._out.wording.text(refusal.reason))
        self._quiet_since = now
        if self._agenda.dialogs.ask and self._agenda.dialogs.ask.kind == "idle":
            self._agenda.reply(None)
        self._finish()
        # A tap lets the host finish for those who rely on it, unless it has fallen far behind
        # or is only reading out a finale or the rest of a lobby menu.
        self._unheard_asks += self.prompter.id != asked
        if self._unheard_asks > 2 or lobby_choice or skips_finale:
            self._out.cues.insert(0, Cut())
            self._unheard_asks = 1
        return Receipt(True)

    def restock(self, seat: int, change: Change, now: float) -> None:
        """That seat's phone has changed the table's own questions."""
        self._run_clock(now)
        self.evening.stock.restock(change, seat)
        self._finish()

    def take_cues(self) -> list[Cue]:
        cues, self._out.cues = self._out.cues, []
        return cues

    def look_ahead(self) -> tuple[str, ...] | None:
        """What may be said next, if that has changed. It is slow, so no input waits for it."""
        waiting_on = self.prompter.id, self._agenda.ask.who
        if waiting_on == self._rehearsed:
            return None
        self._rehearsed = waiting_on
        return self.evening.rehearsal.lines()

    @property
    def awaiting_secret(self) -> bool:
        """Safe to read from any thread."""
        ask = self.prompter.ask
        return ask is not None and ask.secret

    def public_view(self) -> View:
        return self.evening.public_viewer.view(clock_running=self._clock_running)

    def view_for(self, phone: str | None, public: View) -> View:
        seat = self.evening.claims.seat(phone)
        return replace(
            public,
            own=seat and self.evening.seat_viewer.view(seat),
            awaiting_consent=self.evening.claims.awaiting_consent(phone),
            notice=self.evening.claims.notice(phone),
        )

    def _read(self, text: str, now: float, *, typed: bool) -> None:
        if self._agenda.ask.dictated:
            self._quiet_since = now
        if not self.evening.floor.take_line(text):
            self.evening.conversation.read(text, now, typed=typed)

    @property
    def _table_has_floor(self) -> bool:
        in_play = self._play.playing and not self._agenda.dialogs and not self._agenda.proposed
        return bool(in_play and self.prompter.prompted)

    @property
    def _clock_running(self) -> bool:
        return self._table_has_floor and self._play.countdown is not None

    @property
    def _time_unsaved(self) -> bool:
        table, since = self._play.table, self._now - self._saved_at
        talking = bool(table and table.game.deliberating and self._table_has_floor)
        every = CLOCK_SAVE_SECONDS if self._clock_running else TALK_SAVE_SECONDS
        return (talking or self._clock_running or self._archive.behind) and since >= every

    def _run_clock(self, now: float) -> None:
        elapsed, self._now = now - self._now, now
        if table := self._play.playing:
            playing, deal = not self._agenda.dialogs, self._play.dealer.deal
            timekeeping.spend(table, elapsed, playing=playing, debating=self._clock_running)
            if self._table_has_floor and (told := timekeeping.elapse(table, elapsed, deal)):
                self._play.tell(told)
                self._finish()

    def _fall_quiet(self, now: float) -> None:
        out, memory = self._out, self._archive.memory
        if out.speaking:
            self._quiet_since = now
        out.fell_quiet()
        self._unheard_asks = 0
        self.prompter.fell_quiet(now)
        if memory.finale:
            memory.finale = None
            self._save()

    def _note_browser(self, arrival: Paired | Connected) -> bool:
        """True if that may have changed anything."""
        if isinstance(arrival, Paired):
            self.evening.door.let_in(arrival.phone)
            self._announce_newcomers()
        elif arrival.tv:
            self.evening.door.note_screen(arrival.phone)
        else:
            return self.evening.equipment.phones.hear_from(arrival.phone)
        return True

    def _announce_newcomers(self) -> None:
        """Never over a recording or a read-back, and all at once if the host was talking."""
        if not (self._out.speaking or self.prompter.hold or self._agenda.ask.dictated):
            self.evening.door.announce_newcomers()

    def _mind_the_silence(self, seconds: float, *, considering: bool) -> None:
        if self._out.speaking:
            return
        may_doze = self._setup.paced and not self._play.playing and self._agenda.ask.kind != "idle"
        if seconds >= self.prompter.patience(considering=considering):
            self.prompter.time_out()
        elif seconds >= IDLE_SECONDS and may_doze:
            self._agenda.open(idle("ask-idle"))
        elif not (self._agenda.dialogs or self.prompter.hold):
            self.evening.floor.listen(self._now, seconds, considering=considering)
            room_quiet = ears.quiet_seconds if (ears := self._setup.ears) else seconds
            if self.evening.sparks.mind_the_silence(min(seconds, room_quiet)):
                self.prompter.listen_again()

    def _fill_gap(self) -> None:
        while self._agenda.is_empty:
            if self._play.playing:
                self._agenda.open(self.evening.short_handed.ask())
            elif self._play.table:
                self._agenda.open(self.evening.after_game.ask())
            else:
                self.evening.lobby.go_to(self.evening.lobby.between_games)

    def _finish(self, *, by_key: bool = False) -> None:
        self.evening.equipment.look_round()
        self.evening.attendance.take()
        self._agenda.dialogs.drop_outdated()
        self._fill_gap()
        self._check_names()
        self.evening.floor.catch_up()
        self.prompter.update(self._now, by_key=by_key)
        if self.evening.floor.read_out():
            self._finish()
        elif self.prompter.hold and not self._setup.paced:
            self.prompter.time_out()
            self._finish()
        else:
            self._save()

    def _check_names(self) -> None:
        seating, setup, wording = self._play.seating, self._setup, self._out.wording
        for number, seat in enumerate(seating.seats, 1):
            if not seat.name or seat.name in self._names_checked:
                continue
            self._names_checked.add(seat.name)
            colour, can_spell = wording.by_colour(seat, seating), self.evening.equipment.can_spell
            if setup.paced and not (seat.id in self._archive.names or wording.can_say(seat.name)):
                self._out.say(line("name-unsayable", colour=colour))
            elif not (seating.teams or can_spell or setup.can_hear(seat.name)):
                self._out.say(line("name-unknown", name=who(seat.id), colour=colour, number=number))

    def _say_goodbye(self) -> None:
        if self._play.playing:
            self._out.say(line("goodbye-saved"))
        self._save()

    def _save(self) -> None:
        archive = self._archive
        self._saved_at, was_behind = self._now, archive.behind
        self._play.stow(self.evening.door.screens)
        try:
            archive.save()
        except OSError as error:
            if not was_behind:
                self._report(Fault("cannot-save", str(error)))
        else:
            if was_behind:
                self._report(Fault("saving-again"))
        self._out.settle_promises(saved=not archive.behind)

    def _take_fault(self, fault: Fault) -> None:
        self._report(fault)
        # Saves that have come back may know who is playing, and have a game to offer.
        lobby, seats = self.evening.lobby, self._play.seating.seats
        if fault.name == "saves-found" and self._agenda.ask.kind == "count" and seats:
            lobby.go_to(lobby.first_step)

    def _report(self, fault: Fault) -> None:
        variant = UNSAVED * self._archive.behind
        told = Line(f"fault-{fault.name}", {"detail": fault.detail}, variant)
        self._out.publish("fault", name=fault.name, message=self._out.wording.sentence(told))
        self._out.say(told)
