"""Carries out what the policy decides about each thing heard."""

from dataclasses import dataclass

from msgspec.structs import replace

from voicehost.core.ask import Ask, read_out
from voicehost.core.hands import HIDE
from voicehost.core.hearing import (
    DICTATION,
    DISMISS,
    MISCOUNT,
    WOKEN,
    Command,
    Heard,
    Intent,
)
from voicehost.core.lines import Line, line
from voicehost.host.agenda import Agenda
from voicehost.host.dialogue.audibility import Audibility
from voicehost.host.dialogue.checks import check_for
from voicehost.host.dialogue.policy import Decision, at_a_check, decide
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import NO, YES, Dialog
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.listening import Check, takes_bare_answers
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.states import State
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.requests.table import REQUESTS
from voicehost.understanding.interpreter import Interpreter

MISSES_BEFORE_KEYS = 2


@dataclass
class Conversation:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _equipment: Equipment
    _prompter: Prompter
    _dispatcher: Dispatcher
    _interpreter: Interpreter

    def __post_init__(self) -> None:
        self._arrival: tuple[tuple[str, ...], int] = (), 0  # who, and the ask that was put next
        self._audibility = Audibility()
        self._checked: tuple[Ask, Intent] | None = None  # the last check, and its guess
        self._missed: dict[int, Heard] = {}  # what was last asked for again, by its ask's id

    def read(self, text: str, now: float, *, typed: bool) -> None:
        """`typed`: by a person, who is not hurried, and who in a menu can only mean the host."""
        prompter = self._prompter
        ask, moment, window = self._agenda.ask, prompter.listening.moment, prompter.listening.window
        if ask.dictated and (parts := self._interpreter.split_at_wake(text)):
            if parts[0].strip(" ,."):  # What comes before the wake phrase is the dictation.
                self.read(parts[0], now, typed=False)
            text = text.removeprefix(parts[0])
        elif typed and (literal := self._interpreter.as_typed(text, moment)):
            self.hear(Heard({literal: 1.0}, addressed=True), now, typed=True)
            return
        patient = ask.dictated or (typed and not ask.needs_wake)
        for_host = typed and (ask.dictated or (self._agenda.dialogs and not isinstance(ask, Check)))
        hearings = self._interpreter.understand(
            text,
            moment,
            invited=patient or window.is_open(now),
            addressed=bool(patient and for_host) or (window.addressed and window.is_open(now)),
        )
        for heard in hearings:
            if not self._agenda.ask_expired:
                self.hear(heard, now, typed=typed)
        # In a script, the wake phrase alone ends a dictation, as it does a recording.
        if hearings == [WOKEN] and prompter.dictation.begun and self._equipment.can_spell:
            prompter.dictation.finish()

    def hear(self, heard: Heard, now: float, *, typed: bool = False) -> None:
        prompter, ask = self._prompter, self._agenda.ask
        if heard.is_wake:
            prompter.wake(now)
            return
        earlier = self._missed.get(prompter.id)
        moment, script = prompter.listening.moment, self._out.wording.script
        if self._checked and self._checked[0] == ask and not isinstance(ask, Check):
            heard = at_a_check(heard, self._checked[1])
        decision = decide(heard, moment, prompter.misses, earlier)
        checks_sound = decision == ("act", Intent(Command.SOUND_CHECK))
        if decision.outcome != "quiet":
            self._missed = {prompter.id: heard} if decision.outcome == "again" else {}
            prompter.cut()
            if not (checks_sound or ask.dictated):
                self._out.say(*self._audibility.advice(heard.quality))
            if ask.kind == "idle":
                self._agenda.reply(None)
        recording = ask.dictated and not (self._equipment.can_spell or typed)
        match decision:
            case Decision("quiet"):
                prompter.overhear(now)
            case Decision("act", Intent() as intent) if intent.name == DICTATION:
                prompter.take_down(intent.text, typed=typed)
            case Decision("act", Intent(Command.READY)) if prompter.has_just_gone_on(now):
                prompter.listen_again()
            case Decision("act", Intent() as intent):
                intent = replace(intent, about=heard.quality or "") if checks_sound else intent
                self._act(self._in_context(intent))
            case Decision("confirm", Intent(names=(_, _, *_)) as intent) if ask.kind == "count":
                self._act(intent)  # The names are said back, and "no" asks for them again.
            case _ if ask.kind == "idle" or recording:
                pass  # The wake phrase has done its job, which is to end the nap or the take.
            case Decision("confirm", Intent() as intent) if check := check_for(
                intent, ask, moment, script
            ):
                self._agenda.open(self._confirm(check, intent, ask, self._withdraw(intent)))
            case _:
                self._ask_again()

    def _in_context(self, intent: Intent) -> Intent:
        if intent.name == Command.MORE_TIME and self._agenda.ask.kind == HIDE:
            return Intent(Command.WAIT)
        # Just after an arrival, "she's next to Ben" and "undo" are about that.
        names, until = self._arrival
        if not names or self._prompter.id > until:
            return intent
        if intent.name == Command.UNDO:
            return Intent(Command.LEAVE, about=Command.UNDO, names=names)
        if intent.about == Command.JOIN and (intent.beside or intent.other_side):
            return Intent(
                Command.JOIN, names=names, beside=intent.beside, other_side=intent.other_side
            )
        return intent

    def _act(self, intent: Intent) -> None:
        ask = self._agenda.ask
        if isinstance(ask, Check) and ask.is_answer(intent.name):
            self._settle(ask, intent.name)
        elif intent.name in REQUESTS:
            if isinstance(ask, Check) and intent.name not in (Command.REPEAT, Command.UNDO):
                self._agenda.reply(None)  # The request is about the game, not this question.
            named = {seat.id for seat in self._play.seating.seats if seat.name}
            self._dispatcher.carry_out(intent)
            new = tuple(s.name for s in self._play.seating.seats if s.name and s.id not in named)
            next_ask = self._prompter.id + self._prompter.has_new_ask
            self._arrival = new * (intent.name == Command.JOIN), next_ask
            if ask.dictated and not self._equipment.can_spell:
                self._agenda.expire_ask()  # The wake phrase cut the take short, so it starts again.
        elif intent.is_answer:
            self._answer(intent.name, ask)
        elif intent.name == DISMISS:
            self._dismiss()
        elif intent.name == MISCOUNT:
            self._agenda.propose(None)
            self._out.say(line("miscount", count=len(ask.who)))
            self._prompter.listen_again(invite=True)
        else:
            self._out.say(line("cannot-answer"))
            self._prompter.listen_again()
        if intent.then:
            self._agenda.fill_gap()  # The first part may have stopped the game.
            self._act(intent.then)

    def _answer(self, key: str, ask: Ask) -> None:
        if ask.secret or not ask.option(key):
            self._ask_again()
        elif self._agenda.dialogs:
            self._agenda.reply(key)
        else:
            self._agenda.propose(key)

    def _withdraw(self, guess: Intent) -> str | None:
        """The answer that was being read back, if a "no" to `guess` would leave only that."""
        stood = self._agenda.proposed
        self._agenda.propose(None)
        is_two_sided = self._agenda.ask.heard_as != "menu" and {stood, guess.name} == {"1", "2"}
        return stood if is_two_sided else None

    def _confirm(self, check: Ask, guess: Intent, asked: Ask, stood: str | None) -> Dialog[None]:
        self._checked = check, guess
        reply = yield check
        self._agenda.dialogs.close(keep=len(self._agenda.dialogs) - 1)
        if reply == NO:
            self._out.say(line("offer-keys"))
            if self._still_waits(asked):
                self._agenda.propose(stood)
        elif reply == YES and self._still_waits(asked):
            if guess.is_answer:
                self._agenda.answer(guess.name)
            else:
                self._act(guess)

    def _settle(self, check: Check, meaning: str) -> None:
        """Yes, no, or another answer, which is read back like any."""
        if meaning in (check.guess, Command.WRONG):
            self._agenda.reply(YES if meaning == check.guess else NO)
            return
        self._agenda.reply(None)
        if self._still_waits(check.asked):
            self._answer(meaning, check.asked)

    def _still_waits(self, asked: Ask) -> bool:
        """Phones may have changed the seats meanwhile, and with them what a key means."""
        waiting = self._agenda.dialogs.ask or self._play.ask
        return bool(waiting and (waiting.kind, waiting.options) == (asked.kind, asked.options))

    def _dismiss(self) -> None:
        """Ends what the table began, whether a menu or only the wake phrase."""
        agenda, prompter = self._agenda, self._prompter
        in_menu = len(agenda.dialogs) > 1 or (self._play.ask and not agenda.in_game)
        if in_menu or prompter.state is State.CONFIRMING:
            self._agenda.reply(None)
        elif not (self._agenda.proposed or takes_bare_answers(self._agenda.ask)):
            prompter.listening.close_window()

    def _ask_again(self) -> None:
        prompter, ask = self._prompter, self._agenda.ask
        # Something unclear that was said over a read-back may have been a correction.
        self._agenda.propose(None)
        prompter.misses += 1
        keyless, at_a_loss = not self._equipment.has_keypad, prompter.misses >= MISSES_BEFORE_KEYS
        if ask.secret:
            prompter.refuse_secret(line("secrets-by-key"))
        elif ask.dictated:
            self._out.say(line("again-dictated" if at_a_loss else "again"))
        elif isinstance(ask, Check) and keyless and at_a_loss:
            self._out.say(line("again-check"))  # A spoken number would answer what is checked.
        elif ask.form == "tally" and keyless:
            self._out.say(line("again-tally"))  # Its answers are numbers already.
        elif at_a_loss:
            self._out.say(_other_way(ask, keyless=keyless, phones=bool(self._equipment.phones)))
        elif ask.heard_as == "options":
            first, second = (ask.options + ask.shortcuts)[:2]
            self._out.say(line("again-options", first=first.label, second=second.label))
        else:
            self._out.say(line("again-several" if ask.form == "several" else "again"))
        # A second miss in a debate is more likely the debate itself than a second try.
        prompter.listen_again(invite=not at_a_loss)


def _other_way(ask: Ask, *, keyless: bool, phones: bool) -> Line:
    """Something that this table has."""
    key = "keys-for-count" if ask.kind == "count" else "keys-for-choices"
    variant = "keys" if not keyless else "phones" if phones and ask.kind != "count" else "hands"
    return Line(
        key if ask.options else "keys-for-enter", {"choices": read_out(ask.options)}, variant
    )
