"""What a key press means just now."""

import math

from voicehost.core.ask import Ask
from voicehost.core.hearing import PROMPT, Command, Intent
from voicehost.core.lines import line, who
from voicehost.core.signals import ENTER, Sound
from voicehost.host.actions import status
from voicehost.host.evening import Evening
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.states import Event
from voicehost.host.requests.table import KEYS, carry_out

# A finger that was on its way to answer one ask must not answer the next.
SETTLING_SECONDS = 2.0
# Secrets teach people to press Enter after a digit, and they go on doing it for public answers.
# Some press it twice, for luck.
HABIT_SECONDS = 1.0

_SPOKEN_NAMES = {"/": "slash", "-": "minus", "+": "plus", ENTER: "enter"}


class Keys:
    def __init__(self, evening: Evening, prompter: Prompter) -> None:
        self._evening, self._prompter = evening, prompter
        self._chosen: tuple[tuple[int, int | None], str] | None = None  # a secret, until Enter
        self._skip_warned: int | None = None
        self._tens_for: int | None = None  # the ask at which a one may yet be a ten
        self._answered_at = -math.inf

    def press(self, key: str, now: float, *, physical: bool) -> None:
        evening, ask = self._evening, self._evening.ask
        if physical and self._meant_for_the_last_ask(key, now):
            return
        self._prompter.cut()
        warned, self._skip_warned = self._skip_warned, None
        self._answered_at = -math.inf
        tens_for, self._tens_for = self._tens_for, None
        if ask.kind == "idle":
            evening.reply(ENTER)
        elif tens_for == self._prompter.id and (key.isdigit() or key == ENTER):
            self._number(ask, "1" if key == ENTER else f"1{key}", now)
        elif key == "1" and ask.option("10") and (physical or ask.option(key) not in ask.options):
            self._tens_for = self._prompter.id
            evening.out.say(line("second-digit"))
        elif key.isdigit() and len(key) > 1:
            self._number(ask, key, now)
        elif any(option.key == key for option in ask.options):
            self._choose(ask, key, now)
        elif key == ENTER and (ask.secret or not ask.options or evening.proposed):
            self._answered_at = now
            self._enter(ask)
        elif not evening.playing and key not in "09.*" + "-" * bool(evening.out.finale):
            self._explain(key)
        elif key == ENTER:
            self._prompter.repeat(question=False)
        elif key in "/.-+*":
            self._symbol(key, ask, warned=warned == self._prompter.id)
        elif key in KEYS:
            carry_out(Intent(KEYS[key], about=PROMPT), evening, self._prompter)

    def _meant_for_the_last_ask(self, key: str, now: float) -> bool:
        settling = now - self._prompter.asked_at < SETTLING_SECONDS
        if key == ENTER and now - self._answered_at < HABIT_SECONDS:
            return True
        if key == ENTER and self._evening.ask.shortcuts and not self._evening.ask.options:
            return settling
        return settling and self._prompter.broke_in and key in ("1", "2", ENTER)

    def _choose(self, ask: Ask, key: str, now: float) -> None:
        evening = self._evening
        if not ask.secret:
            self._answered_at = now
            evening.answer(key)
            return
        if ask.private and not evening.roster.phones.shows_keypad_user(ask.who):
            evening.out.refuse(line("card-unseen"))
            return
        self._chosen = self._ballot(ask), key
        self._prompter.note(Event.UNDERSTOOD)
        evening.out.sound(Sound.TICK)
        # Only those with phones are left, so no one has been told whose vote this would be.
        if ask.each and evening.pad != ask.who[0]:
            evening.agenda.pass_pad(ask.who[0])
            evening.out.say(line("pad-for", name=who(ask.who[0])))

    def _number(self, ask: Ask, number: str, now: float) -> None:
        if ask.option(number):
            self._choose(ask, number, now)
        else:
            self._evening.out.refuse(
                line(
                    f"too-high-{ask.kind}" if ask.option("10") else "no-such-choice",
                    count=len(ask.who),
                )
            )
            self._prompter.listen_again()

    def _enter(self, ask: Ask) -> None:
        evening = self._evening
        if proposed := evening.proposed:
            evening.answer(proposed, read_back=False)
        elif ask.dictated:
            self._prompter.dictation.finish()
        elif not ask.secret:
            evening.answer(ENTER)
        elif key := self._take_secret(ask):
            evening.answer(key)
        else:
            self._prompter.refuse_secret(line("choose-first"))

    def _symbol(self, key: str, ask: Ask, *, warned: bool) -> None:
        evening, table = self._evening, self._evening.playing
        if key == "/":
            evening.out.say(*status.where_we_are(evening.table))
            self._prompter.listen_again()
        elif key == "." and self._take_secret(ask):
            evening.out.say(line("cleared"))
        elif key == "*" and ask.kind == "paused":
            carry_out(Intent(Command.MENU), evening, self._prompter)
        elif key == "+" and ask.private:
            evening.secrecy.make_card_public()
        elif key == "+" and ask.each:
            seats = [seat.id for seat in evening.seating.seats if seat.id in ask.who]
            evening.agenda.pass_pad(seats[(seats.index(ask.who[0]) + 1) % len(seats)])
        elif key == "+" and (ask.judged or (ask.dictated and not evening.dialogs)):
            carry_out(
                Intent(Command.PASS if ask.judged else Command.SPARK), evening, self._prompter
            )
        elif key == "-" and not warned and table and table.game.card and table.now.envelopes:
            self._skip_warned = self._prompter.id
            evening.out.say(line("press-again-to-skip"))
        else:
            carry_out(Intent(KEYS[key]), evening, self._prompter)

    def _explain(self, key: str) -> None:
        self._evening.out.say(line(f"key-{_SPOKEN_NAMES.get(key, 'digit')}", key=key))
        self._prompter.listen_again()

    def _take_secret(self, ask: Ask) -> str | None:
        """A choice counts only for the ask and the voter that it was pressed for."""
        chosen, self._chosen = self._chosen, None
        return chosen[1] if chosen and chosen[0] == self._ballot(ask) else None

    def _ballot(self, ask: Ask) -> tuple[int, int | None]:
        return self._prompter.id, next(iter(ask.who), None)
