"""What a key press means just now."""

import math
from dataclasses import dataclass

from voicehost.core.ask import Ask
from voicehost.core.hearing import PROMPT, Command, Intent
from voicehost.core.lines import line, who
from voicehost.core.signals import ENTER, Sound
from voicehost.host.actions import status
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.agenda import Agenda
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.states import Event
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.requests.table import KEYS

# A finger that was on its way to answer one ask must not answer the next.
SETTLING_SECONDS = 2.0
# Secrets teach people to press Enter after a digit, and they go on doing it for public answers.
# Some press it twice, for luck.
HABIT_SECONDS = 1.0

_SPOKEN_NAMES = {"/": "slash", "-": "minus", "+": "plus", ENTER: "enter"}


@dataclass
class Keys:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _equipment: Equipment
    _prompter: Prompter
    _dispatcher: Dispatcher
    _secrecy: Secrecy

    def __post_init__(self) -> None:
        self._chosen: tuple[tuple[int, int | None], str] | None = None  # a secret, until Enter
        self._skip_warned: int | None = None
        self._tens_for: int | None = None  # the ask at which a one may yet be a ten
        self._answered_at = -math.inf

    def press(self, key: str, now: float, *, physical: bool) -> None:
        ask = self._agenda.ask
        self._equipment.note_key_press()
        if physical and self._meant_for_the_last_ask(key, now):
            return
        self._prompter.cut()
        warned, self._skip_warned = self._skip_warned, None
        self._answered_at = -math.inf
        tens_for, self._tens_for = self._tens_for, None
        if ask.kind == "idle":
            self._agenda.reply(ENTER)
        elif tens_for == self._prompter.id and (key.isdigit() or key == ENTER):
            self._number(ask, "1" if key == ENTER else f"1{key}", now)
        elif key == "1" and ask.option("10") and (physical or ask.option(key) not in ask.options):
            self._tens_for = self._prompter.id
            self._out.say(line("second-digit"))
        elif key.isdigit() and len(key) > 1:
            self._number(ask, key, now)
        elif any(option.key == key for option in ask.options):
            self._choose(ask, key, now)
        elif key == ENTER and (ask.secret or not ask.options or self._agenda.proposed):
            self._answered_at = now
            self._enter(ask)
        elif not self._play.playing and key not in "09.*" + "-" * bool(self._out.finale):
            self._explain(key)
        elif key == ENTER:
            self._prompter.repeat(question=False)
        elif key in "/.-+*":
            self._symbol(key, ask, warned=warned == self._prompter.id)
        elif key in KEYS:
            self._dispatcher.carry_out(Intent(KEYS[key], about=PROMPT))

    def _meant_for_the_last_ask(self, key: str, now: float) -> bool:
        settling = now - self._prompter.asked_at < SETTLING_SECONDS
        if key == ENTER and now - self._answered_at < HABIT_SECONDS:
            return True
        if key == ENTER and self._agenda.ask.shortcuts and not self._agenda.ask.options:
            return settling
        return settling and self._prompter.broke_in and key in ("1", "2", ENTER)

    def _choose(self, ask: Ask, key: str, now: float) -> None:
        if not ask.secret:
            self._answered_at = now
            self._agenda.answer(key)
            return
        if ask.private and not self._equipment.phones.shows_keypad_user(ask.who):
            self._out.refuse(line("card-unseen"))
            return
        self._chosen = self._ask_and_voter(ask), key
        self._prompter.note(Event.UNDERSTOOD)
        self._out.sound(Sound.TICK)
        # Only those with phones are left, so no one has been told whose vote this would be.
        if ask.each and self._agenda.pad != ask.who[0]:
            self._agenda.pass_pad(ask.who[0])
            self._out.say(line("pad-for", name=who(ask.who[0])))

    def _number(self, ask: Ask, number: str, now: float) -> None:
        if ask.option(number):
            self._choose(ask, number, now)
        else:
            key = f"too-high-{ask.kind}" if ask.option("10") else "no-such-choice"
            self._out.refuse(line(key, count=len(ask.who)))
            self._prompter.listen_again()

    def _enter(self, ask: Ask) -> None:
        if proposed := self._agenda.proposed:
            self._agenda.answer(proposed, read_back=False)
        elif ask.dictated:
            self._prompter.dictation.finish()
        elif not ask.secret:
            self._agenda.answer(ENTER)
        elif key := self._take_secret(ask):
            self._agenda.answer(key)
        else:
            self._prompter.refuse_secret(line("choose-first"))

    def _symbol(self, key: str, ask: Ask, *, warned: bool) -> None:
        table = self._play.playing
        if key == "/":
            self._out.say(*status.where_we_are(self._play.table))
            self._prompter.listen_again()
        elif key == "." and self._take_secret(ask):
            self._out.say(line("cleared"))
        elif key == "*" and ask.kind == "paused":
            self._dispatcher.carry_out(Intent(Command.MENU))
        elif key == "+" and ask.private:
            self._secrecy.make_card_public()
        elif key == "+" and ask.each:
            seats = [seat.id for seat in self._play.seating.seats if seat.id in ask.who]
            self._agenda.pass_pad(seats[(seats.index(ask.who[0]) + 1) % len(seats)])
        elif key == "+" and (ask.judged or (ask.dictated and not self._agenda.dialogs)):
            self._dispatcher.carry_out(Intent(Command.PASS if ask.judged else Command.SPARK))
        elif key == "-" and not warned and table and table.game.card and table.now.envelopes:
            self._skip_warned = self._prompter.id
            self._out.say(line("press-again-to-skip"))
        else:
            self._dispatcher.carry_out(Intent(KEYS[key]))

    def _explain(self, key: str) -> None:
        self._out.say(line(f"key-{_SPOKEN_NAMES.get(key, 'digit')}", key=key))
        self._prompter.listen_again()

    def _take_secret(self, ask: Ask) -> str | None:
        """A choice counts only for the ask and the voter that it was pressed for."""
        chosen, self._chosen = self._chosen, None
        return chosen[1] if chosen and chosen[0] == self._ask_and_voter(ask) else None

    def _ask_and_voter(self, ask: Ask) -> tuple[int, int | None]:
        return self._prompter.id, next(iter(ask.who), None)
