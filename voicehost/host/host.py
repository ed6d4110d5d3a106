"""The host: for each input it steps, prompts and saves, and only then lets its cues go."""

from functools import partial

from msgspec.structs import replace

from voicehost.core import timekeeping
from voicehost.core.lines import Everyone, Line, line, who
from voicehost.decks.own import Change, OwnDeck
from voicehost.errors import HostError
from voicehost.host.actions import status
from voicehost.host.answers.floor import Floor
from voicehost.host.archive import Archive
from voicehost.host.controls.claims import Claims
from voicehost.host.controls.keys import Keys
from voicehost.host.controls.phones import Phones
from voicehost.host.controls.requests import AnyRequest, Order, Receipt, Tap
from voicehost.host.controls.taps import Taps
from voicehost.host.dealer import LoadCards
from voicehost.host.dialogue.conversation import Conversation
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
from voicehost.host.menus import lobby
from voicehost.host.menus.dialogs import idle
from voicehost.host.output.announcer import UNSAVED
from voicehost.host.output.cues import Cue, Cut
from voicehost.host.output.viewing import PublicViewer, SeatViewer
from voicehost.host.output.views import View
from voicehost.host.refusal import RefusedError
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.requests.menus import Menus
from voicehost.host.requests.situation import Situation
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
        e = self.evening = Evening(
            setup,
            archive,
            load_cards,
            own_deck,
            lambda k: menus.open(k),
            lambda it: dispatcher.carry_out(it),
        )
        play, agenda, out, equipment, stock = e.play, e.agenda, e.out, e.equipment, e.stock
        prompter = self.prompter = e.prompter
        situation = partial(Situation, play, agenda, equipment, archive, stock)
        dispatcher: Dispatcher = Dispatcher(play, agenda, out, prompter, situation)
        menus: Menus = Menus(dispatcher, out.wording.script)
        dispatcher.enlist(menus, *vars(e).values())
        vars(dispatcher)["evening"] = e  # for the rows that still name a function
        self._keys = Keys(play, agenda, out, equipment, prompter, dispatcher, e.secrecy)
        self._conversation = Conversation(e, prompter, interpreter)
        self._claims = Claims(agenda, out, e.roster)
        taps = Taps(play, agenda, prompter, dispatcher)
        self._phones = Phones(
            play, e.roster, self._claims, taps, e.typed_answers, stock, e.questions
        )
        self._public = PublicViewer(play, agenda, out, e.roster, stock, e.delivery)
        self._private = SeatViewer(play, agenda, out.wording, e.typed_answers, dispatcher)
        self._floor = Floor(self.evening)
        self._now = self._quiet_since = self._saved_at = 0.0
        self._rehearsed: object = None
        self._names_checked: set[str] = set()
        self._unheard_asks = 0

    def start(self, now: float, faults: list[Fault]) -> None:
        """Raises HostError if the game that was asked for cannot be played."""
        evening, setup = self.evening, self.evening.setup
        self._now = self._quiet_since = now
        evening.delivery.retune()
        for fault in faults:
            self._report(fault)
        saved = evening.archive.unfinished
        finale, evening.archive.memory.finale = evening.archive.memory.finale, None
        if finale and (setup.resume or not setup.sides):
            evening.out.replay(finale)
        elif setup.resume and not saved and not setup.appliance:
            evening.out.say(line("nothing-saved"))
        # An erasure is about the last table, so no other may take its place before the answer.
        erasure = None if setup.sides else evening.archive.memory.erasure
        evening.archive.await_restart(None)
        if erasure or not (setup.resume and saved and evening.saved_games.resume(saved[0])):
            self._begin_afresh()
        if erasure:
            evening.open(evening.erasing.after_restart(erasure))
        if self._first_boot:
            evening.open(lobby.find_speaker(evening))
        self._finish()

    def handle(self, happening: Input, now: float) -> None:
        evening = self.evening
        self._run_clock(now)
        typed = isinstance(happening, Said) and happening.typed
        evening.agenda.take_input_from(Sender(at_machine=typed or isinstance(happening, Press)))
        match happening:
            case Press(key, physical):
                self._quiet_since = now
                self._keys.press(key, now, physical=physical)
            case VolumeButton(up):
                evening.delivery.press_volume_button(up=up)
            case Said(text, typed):
                self._read(text, now, typed=typed)
            case Hearing(tag, heard) if tag == self.prompter.listening.tag:
                self._quiet_since = now
                self._conversation.hear(heard, now)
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
                if not (evening.out.cues or evening.ask_expired or self._time_unsaved):
                    return
            case Fault():
                self._take_fault(happening)
            case Goodbye():
                self._say_goodbye()
                return
        self._finish(by_key=isinstance(happening, Press))

    def submit(self, phone: str, request: AnyRequest, now: float) -> Receipt:
        evening, asked = self.evening, self.prompter.id
        lobby_choice = evening.table is None and isinstance(request, Tap)
        skips_finale = evening.archive.memory.finale and isinstance(request, Tap | Order)
        self._run_clock(now)
        seat = self._claims.seat(phone)
        evening.agenda.take_input_from(Sender(phone=phone, seat=seat.id if seat else None))
        try:
            if evening.door.closed and seat is None:
                raise RefusedError(line("door-is-closed"))
            self._phones.submit(phone, request, now)
        except RefusedError as refusal:
            return Receipt(False, evening.wording.text(refusal.reason))
        self._quiet_since = now
        if evening.dialogs.ask and evening.dialogs.ask.kind == "idle":
            evening.reply(None)
        self._finish()
        # A tap lets the host finish for those who rely on it, unless it has fallen far behind
        # or is only reading out a finale or the rest of a lobby menu.
        self._unheard_asks += self.prompter.id != asked
        if self._unheard_asks > 2 or lobby_choice or skips_finale:
            evening.out.cues.insert(0, Cut())
            self._unheard_asks = 1
        return Receipt(True)

    def restock(self, seat: int, change: Change, now: float) -> None:
        """That seat's phone has changed the table's own questions."""
        self._run_clock(now)
        self.evening.stock.restock(change, seat)
        self._finish()

    def take_cues(self) -> list[Cue]:
        cues, self.evening.out.cues = self.evening.out.cues, []
        return cues

    def look_ahead(self) -> tuple[str, ...] | None:
        """What may be said next, if that has changed. It is slow, so no input waits for it."""
        waiting_on = self.prompter.id, self.evening.ask.who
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
        return self._public.view(clock_running=self._clock_running)

    def view_for(self, phone: str | None, public: View) -> View:
        seat = self._claims.seat(phone)
        return replace(
            public,
            own=seat and self._private.view(seat),
            awaiting_consent=self._claims.awaiting_consent(phone),
            notice=self._claims.notice(phone),
        )

    def _read(self, text: str, now: float, *, typed: bool) -> None:
        if self.evening.ask.dictated:
            self._quiet_since = now
        if not self._floor.take_line(text):
            self._conversation.read(text, now, typed=typed)

    def _begin_afresh(self) -> None:
        evening, setup = self.evening, self.evening.setup
        if setup.sides:
            self._seat_the_players()
        if setup.sides and setup.plan.game:
            if obstacle := evening.starter.obstacle(setup.plan.game):
                raise HostError(evening.wording.text(obstacle))
            evening.out.say(line("welcome", game=setup.plan.game.spec.title, names=Everyone()))
            self._introduce_teams()
            evening.starter.start(setup.plan.game, in_hands=setup.plan.secrets == "hands")
            return
        if not self._first_boot:
            evening.out.say(line("hello"))
        if setup.sides:
            self._introduce_teams()
        step = lobby.pick_game if setup.sides else lobby.first_step(evening)
        evening.open(lobby.run(evening, step))

    def _seat_the_players(self) -> None:
        roster, setup = self.evening.roster, self.evening.setup
        try:
            if setup.teams:
                roster.seat_teams(setup.sides)
            else:
                roster.seat_names([name for (name,) in setup.sides])
        except RefusedError as refusal:
            raise HostError(self.evening.wording.text(refusal.reason)) from None

    def _introduce_teams(self) -> None:
        evening = self.evening
        evening.out.say(*status.teams(evening.seating))
        if evening.seating.teams and not evening.setup.teams:
            evening.out.say(line("may-swap"))

    @property
    def _first_boot(self) -> bool:
        setup = self.evening.setup
        return bool(setup.appliance and setup.speakers and not self.evening.archive.memory.speaker)

    @property
    def _table_has_floor(self) -> bool:
        evening = self.evening
        in_play = evening.playing and not evening.dialogs and not evening.proposed
        return bool(in_play and self.prompter.prompted)

    @property
    def _clock_running(self) -> bool:
        return self._table_has_floor and self.evening.countdown is not None

    @property
    def _time_unsaved(self) -> bool:
        table, since = self.evening.table, self._now - self._saved_at
        talking = bool(table and table.game.deliberating and self._table_has_floor)
        every = CLOCK_SAVE_SECONDS if self._clock_running else TALK_SAVE_SECONDS
        return (talking or self._clock_running or self.evening.archive.behind) and since >= every

    def _run_clock(self, now: float) -> None:
        elapsed, self._now = now - self._now, now
        if table := self.evening.playing:
            timekeeping.spend(
                table, elapsed, playing=not self.evening.dialogs, debating=self._clock_running
            )
        if self._table_has_floor and (table := self.evening.playing):
            told = timekeeping.elapse(table, elapsed, self.evening.dealer.deal)
            if told:
                self.evening.tell(told)
                self._finish()

    def _fall_quiet(self, now: float) -> None:
        out, memory = self.evening.out, self.evening.archive.memory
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
        evening = self.evening
        if isinstance(arrival, Paired):
            evening.door.let_in(arrival.phone)
            self._announce_newcomers()
        elif arrival.tv:
            evening.door.note_screen(arrival.phone)
        else:
            return evening.roster.phones.hear_from(arrival.phone)
        return True

    def _announce_newcomers(self) -> None:
        """Never over a recording or a read-back, and all at once if the host was talking."""
        evening = self.evening
        if not (evening.out.speaking or self.prompter.hold or evening.ask.dictated):
            evening.door.announce_newcomers()

    def _mind_the_silence(self, seconds: float, *, considering: bool) -> None:
        evening = self.evening
        if evening.out.speaking:
            return
        may_doze = evening.setup.paced and not evening.playing and evening.ask.kind != "idle"
        if seconds >= self.prompter.patience(considering=considering):
            self.prompter.time_out()
        elif seconds >= IDLE_SECONDS and may_doze:
            evening.open(idle("ask-idle"))
        elif not (evening.dialogs or self.prompter.hold):
            self._floor.listen(self._now, seconds, considering=considering)
            ears = evening.setup.ears
            if evening.sparks.mind_the_silence(
                min(seconds, ears.quiet_seconds if ears else seconds)
            ):
                self.prompter.listen_again()

    def _finish(self, *, by_key: bool = False) -> None:
        evening = self.evening
        evening.equipment.look_round()
        evening.dialogs.drop_outdated()
        while not evening.dialogs and not evening.game_ask:
            if evening.playing:
                evening.open(evening.short_handed.ask())
            else:
                evening.open(lobby.run(evening, lobby.between_games(evening)))
        self._check_names()
        self._floor.catch_up()
        self.prompter.update(self._now, by_key=by_key)
        if self._floor.read_out():
            self._finish()
        elif self.prompter.hold and not evening.setup.paced:
            self.prompter.time_out()
            self._finish()
        else:
            self._save()

    def _check_names(self) -> None:
        evening, seating = self.evening, self.evening.seating
        for number, seat in enumerate(seating.seats, 1):
            if not seat.name or seat.name in self._names_checked:
                continue
            self._names_checked.add(seat.name)
            colour, recorded = evening.wording.by_colour(seat, seating), evening.archive.names
            if evening.setup.paced and not (
                seat.id in recorded or evening.wording.can_say(seat.name)
            ):
                evening.out.say(line("name-unsayable", colour=colour))
            elif not (seating.teams or evening.can_spell or evening.setup.can_hear(seat.name)):
                evening.out.say(
                    line("name-unknown", name=who(seat.id), colour=colour, number=number)
                )

    def _say_goodbye(self) -> None:
        if self.evening.playing:
            self.evening.out.say(line("goodbye-saved"))
        self._save()

    def _save(self) -> None:
        archive = self.evening.archive
        self._saved_at, was_behind = self._now, archive.behind
        self.evening.play.stow(self.evening.door.screens)
        try:
            archive.save()
        except OSError as error:
            if not was_behind:
                self._report(Fault("cannot-save", str(error)))
        else:
            if was_behind:
                self._report(Fault("saving-again"))
        self.evening.out.settle_promises(saved=not archive.behind)

    def _take_fault(self, fault: Fault) -> None:
        evening = self.evening
        self._report(fault)
        # Saves that have come back may know who is playing, and have a game to offer.
        if fault.name == "saves-found" and evening.ask.kind == "count" and evening.seating.seats:
            evening.dialogs.close()
            evening.open(lobby.run(evening, lobby.first_step(evening)))

    def _report(self, fault: Fault) -> None:
        evening = self.evening
        variant = UNSAVED * evening.archive.behind
        told = Line(f"fault-{fault.name}", {"detail": fault.detail}, variant)
        evening.out.publish("fault", name=fault.name, message=evening.wording.sentence(told))
        evening.out.say(told)
