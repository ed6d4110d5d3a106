"""Sees each ask through the life that `states` lays out: speaks, publishes, listens and waits."""

import math
from typing import Any

from msgspec.structs import replace

from voicehost.core.ask import Ask
from voicehost.core.game import Question
from voicehost.core.hands import HIDE
from voicehost.core.hearing import Command, Nameable
from voicehost.core.lines import Line, Phrase, line, side, who
from voicehost.core.signals import ENTER
from voicehost.host.actions.stock import Stock
from voicehost.host.agenda import Agenda
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.wording import Wording
from voicehost.host.prompting import reading
from voicehost.host.prompting.dictation import Dictation
from voicehost.host.prompting.listening import (
    Listening,
    against_the_table,
    moment_of,
    takes_bare_answers,
)
from voicehost.host.prompting.nameable import nameable
from voicehost.host.prompting.states import (
    HOLDS,
    NO_KEYS_REMINDER,
    OVERRUN,
    OVERRUNS,
    PAUSES,
    REMINDERS,
    Event,
    State,
    after,
)

LATE_SECONDS = 15


class Prompter:
    def __init__(
        self, play: Gameplay, agenda: Agenda, out: Announcer, equipment: Equipment, stock: Stock
    ) -> None:
        self._play, self._agenda, self._out = play, agenda, out
        self._equipment, self._stock = equipment, stock
        self.dictation = Dictation(play, agenda, out, equipment)
        self.listening = Listening(out)
        self.state = State.SPEAKING
        self.ask: Ask | None = None
        self.asked_at = 0.0
        self.misses = 0  # answers to this ask that could not be made out
        self.broke_in = False  # this ask took the place of a secret one, and not by a key
        self._read_back: str | None = None  # the key of the answer that was last read back
        self._question: Question | None = None  # the last one read out
        self._published: dict[str, Any] = {}
        self._offer: tuple[dict[str, Phrase], str] = {}, ""  # what `_nameable` was worked out from
        self._nameable: tuple[Nameable, ...] = ()
        self._passed: int | None = None  # the last ask from which the host went on by itself

    def fork(self, play: Gameplay, agenda: Agenda, out: Announcer) -> "Prompter":
        """At the same point in a copy of the game, and with no microphone."""
        twin = Prompter(play, agenda, out, self._equipment, self._stock)
        twin.dictation.unplug()
        twin.state, twin.ask, twin._question = self.state, self.ask, self._question
        twin._offer, twin._nameable = self._offer, self._nameable
        return twin

    @property
    def id(self) -> int:
        return self._agenda.ask_id

    @property
    def has_new_ask(self) -> bool:
        """Which the next `update` will put, under the next id."""
        agenda, before = self._agenda, self.ask
        if agenda.ask_expired or not before:
            return True
        return replace(agenda.ask, who=()) != replace(before, who=())

    @property
    def prompted(self) -> bool:
        """Whether the host has been quiet since putting this ask."""
        return self.state not in (State.SPEAKING, State.CUT_OFF)

    @property
    def hold(self) -> float | None:
        """The seconds for which something said is being held, in case more follows."""
        return HOLDS.get(self.state)

    def has_just_gone_on(self, now: float) -> bool:
        """So a "ready" is a late answer to the ask before this."""
        return self._passed == self.id - 1 and now - self.asked_at < LATE_SECONDS

    def note(self, event: Event) -> None:
        self.state = after(self.state, event)

    def update(self, now: float, *, by_key: bool) -> None:
        """After every input: put the ask if it is new, and keep its listeners up to date."""
        agenda, before, ask = self._agenda, self.ask, self._agenda.ask
        if not before or self.has_new_ask:
            ask = agenda.begin_ask()
            holder = self._play.seating.find(before.who[0]) if before and before.secret else None
            self.broke_in = bool(holder and not holder.on_phone and not by_key)
            self._put(ask, now)
        elif ask.who[:1] != before.who[:1]:
            self.note(Event.PASSED_ON)
            self._call_voter(ask, next(iter(before.who), None))
        self.ask = ask
        holder = self._play.seating.find(ask.who[0]) if ask.each else None
        if holder and not holder.on_phone:
            agenda.pass_pad(holder.id)
        self._publish(ask)
        self._follow_proposal(ask)
        self._listen_for(ask)

    def fell_quiet(self, now: float) -> None:
        self.note(Event.FELL_QUIET)
        if self.ask:
            self.listening.fell_quiet(now, self.ask, signal=self.hold is None)

    def cut(self) -> None:
        if self._out.speaking:
            self.note(Event.CUT)
        self._out.cut()

    def wake(self, now: float) -> None:
        self.cut()
        self.listening.window.open(now, addressed=True)
        if self._agenda.ask.dictated and not self._equipment.can_spell:
            self.dictation.hold()
            self.note(Event.WOKEN_IN_TAKE)
        else:
            self.listening.invite_when_quiet()
            self.note(Event.WOKEN_FROM_NAP if self._agenda.ask.kind == "idle" else Event.WOKEN)

    def overhear(self, now: float) -> bool:
        """Talk among players does not use up the time to answer. True while that still holds."""
        return takes_bare_answers(self._agenda.ask) and self.listening.window.extend(now)

    def patience(self, *, considering: bool) -> float:
        """Seconds of silence before `time_out`. `considering`: someone may be answering."""
        ask = self._agenda.ask
        if wait := self.hold or PAUSES.get(self.state):
            return wait + OVERRUNS.get(self.state, OVERRUN) * considering
        if self.state is State.CONFIRMING:
            return ask.seconds or math.inf
        if self._equipment.in_hands and self.state is State.WELCOMING and takes_bare_answers(ask):
            return math.inf if ask.kind == "paused" else NO_KEYS_REMINDER
        table_busy = self._agenda.dialogs or ask.needs_wake or ask.dictated
        if table_busy or (considering and self.state is State.UNHEARD):
            return math.inf
        return REMINDERS.get(self.state, math.inf)

    def time_out(self) -> None:
        state = self.state
        self.note(Event.TIMED_OUT)
        match state:
            case State.READING_BACK | State.CORRECTING if self._read_back:
                self._agenda.answer(self._read_back, read_back=False)
            case State.ENDING_TAKE:
                self.dictation.finish_if_begun()
            case State.CHECKING_TAKE | State.CONFIRMING if self._agenda.ask.dictated:
                self.dictation.finish()
            case State.PASSING:
                self._passed = self.id
                self._agenda.answer(ENTER)
            case State.CONFIRMING | State.WAKING:
                self._agenda.reply(None)
            case State.UNHEARD:
                self.repeat()
            case State.WELCOMING:
                self._out.say(reading.nudge(self._agenda.ask))
                self.listen_again()

    def refuse_secret(self, reason: Line) -> None:
        """Whoever got it wrong may have talked over the question, or over their own name."""
        self._out.refuse(reason)
        if self.state in (State.CUT_OFF, State.UNHEARD):
            self.repeat()
        else:
            self._call_voter(self._agenda.ask)

    def listen_again(self, *, invite: bool = False) -> None:
        """After the host has said something that left the ask as it was."""
        self.listening.restart(invite=invite)

    def hold_on(self) -> None:
        """Nothing is to go ahead by itself."""
        self.note(Event.HELD_UP)
        self.listen_again()

    def take_down(self, text: str, *, typed: bool) -> None:
        self.dictation.hear(text, typed=typed)
        self.note(Event.DRAFTED if self.dictation.draft else Event.HELD_UP)
        self.listen_again()

    def restate(self) -> None:
        self._published = {}
        self.listen_again()

    def repeat(self, *, question: bool = True) -> None:
        ask = self._agenda.ask
        self._out.retell()
        if self.dictation.draft:
            self.dictation.read_draft()
            self.listen_again()
            return
        if question and not self._agenda.dialogs and not ask.dictated:
            self._read_question(again=True)
        self._out.say(*reading.prompt_lines(ask, self._play.countdown, self._play.seating))
        self._call_voter(ask)
        self._read_back = None
        self.note(Event.UNDERSTOOD)
        self.listen_again()

    def _put(self, ask: Ask, now: float) -> None:
        self.note(Event.ASKED_TO_CONFIRM if self._agenda.dialogs and ask.seconds else Event.ASKED)
        self.asked_at, self.misses, self._read_back = now, 0, None
        self.dictation.restart()
        self._publish(ask)
        if ask.kind == "paused":
            self._question = None
        if not self._agenda.dialogs:
            self._read_question(again=False)
        lines = reading.prompt_lines(ask, self._play.countdown, self._play.seating)
        wording = self._out.wording
        if ask.kind == HIDE and self._equipment.has_voice and wording.is_familiar(lines[0]):
            passing = replace(lines[0], key=f"{lines[0].key}-in-passing")
            if wording.script.has(passing.key):
                lines = [passing]
                self.note(Event.ASKED_IN_PASSING)
        if not self._agenda.proposed:
            self._out.say(*lines)
        self._call_voter(ask)
        self.listen_again()

    def _listen_for(self, ask: Ask) -> None:
        wording, correcting = self._out.wording, self._read_back is not None
        # Whoever wakes the host may answer, in the same breath, what it asked before its nap.
        put_off = self._agenda.dialogs.beneath if ask.kind == "idle" else None
        given = self._agenda.last_answer
        awaited = put_off if put_off and put_off.options else against_the_table(ask, given)
        moment = moment_of(awaited, wording, correcting=correcting, given=self._read_back or "")
        table = None if self._agenda.dialogs else self._play.table
        if table and (contested := table.contestable) and not contested.secret:
            prior = moment_of(contested, wording, correcting=True, given=given)
            moment = replace(moment, prior=replace(prior, given=given), correcting=table.opening)
        if self.dictation.begun:
            agreed = Command.READY if self.dictation.draft else ""
            moment = replace(moment, correcting=True, suggested=agreed)
        names = tuple(map(wording.name, self._play.seating.seats))
        offer = self._stock.decks(), self._play.table.game.spec.deck if self._play.table else ""
        if offer != self._offer:
            self._offer, self._nameable = offer, nameable(wording, *offer)
        moment = replace(moment, nameable=self._nameable, names=names)
        spelling = ask.dictated and self._equipment.can_spell
        bare_answers = correcting or spelling or takes_bare_answers(ask)
        self.listening.expect(moment, bare_answers=bare_answers)

    def _read_question(self, *, again: bool) -> None:
        question = self._play.question
        if question is None or not question.public:
            self._question = None
            return
        only_spoken = reading.was_only_spoken(question)
        heard = only_spoken or (question.invented and question.options == self.dictation.read_back)
        if again or (question != self._question and not (heard or self._agenda.proposed)):
            self._out.say(question.reading)
        if again and only_spoken and self._play.table:
            reading.play_takes(self._play.takes, self._play.table.game.player, self._out)
        self._question = question

    def _call_voter(self, ask: Ask, last_voter: int | None = None) -> None:
        self._out.say(*reading.voter_call(ask, self._play.seating, self._agenda.pad, last_voter))

    def _follow_proposal(self, ask: Ask) -> None:
        option = ask.option(self._agenda.proposed or "")
        if option is None:
            self._read_back = None
            self.note(Event.WITHDRAWN)
        elif option.key != self._read_back:
            self._read_back = option.key
            self.note(Event.PROPOSED)
            self._out.say(line("read-back", label=option.label))
            self.listen_again(invite=True)

    def _publish(self, ask: Ask) -> None:
        event = _ask_event(self.id, ask, self._out.wording)
        if event != self._published:
            self._published = event
            countdown = None if self._agenda.dialogs else self._play.countdown
            seconds = countdown.whole_seconds if countdown else ask.seconds
            self._out.publish("ask", **event, seconds=seconds)


def _ask_event(ask_id: int, ask: Ask, wording: Wording) -> dict[str, Any]:
    event: dict[str, Any] = {
        "id": ask_id,
        "kind": ask.kind,
        "who": [wording.text(who(seat)) for seat in ask.who],
        "secret": ask.secret,
        "options": [{"key": each.key, "label": wording.text(each.label)} for each in ask.options],
    }
    if judged := wording.seating().find(ask.about):
        event["about"] = wording.text(side(judged.colour))
    return event
