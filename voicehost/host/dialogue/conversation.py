"""Carries out what the policy decides about each thing heard."""

from msgspec.structs import asdict, replace

from voicehost.core.ask import Ask, read_out
from voicehost.core.hearing import DISMISS, MISCOUNT, Command, Heard, Intent
from voicehost.core.lines import line
from voicehost.core.signals import ENTER
from voicehost.host.dialogue.policy import Decision, decide
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import NO, YES, Dialog, Take, yes_or_no
from voicehost.host.prompting.listening import Check, takes_bare_answers
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.states import State
from voicehost.host.requests.steering import in_game
from voicehost.host.requests.table import REQUESTS, carry_out
from voicehost.understanding.interpreter import Interpreter

MISSES_BEFORE_KEYS = 2
CONFIRM_SECONDS = 12


class Conversation:
    def __init__(self, evening: Evening, prompter: Prompter, interpreter: Interpreter) -> None:
        self._evening, self._prompter, self._interpreter = evening, prompter, interpreter

    def read(self, text: str, now: float, *, typed: bool) -> None:
        """`typed`: by a person, who is not hurried, and who in a menu can only mean the host."""
        evening, prompter = self._evening, self._prompter
        ask, moment, window = evening.ask, prompter.listening.moment, prompter.listening.window
        if typed and ask.kind == "count" and "," in text:
            evening.reply(Take(text))
            return
        patient = typed and not (ask.needs_wake or ask.dictated)
        in_menu = bool(evening.dialogs) and not isinstance(ask, Check)
        hearings = self._interpreter.understand(
            text,
            moment,
            invited=patient or window.is_open(now),
            addressed=(patient and in_menu) or (window.addressed and window.is_open(now)),
        )
        if ask.dictated and not any(each.chances or each.addressed for each in hearings):
            prompter.dictation.add(text)
            if typed:
                prompter.dictation.finish()
            return
        if ask.dictated and (parts := self._interpreter.split_at_wake(text, moment)):
            prompter.dictation.add(parts[0].strip(" ,."))
        for heard in hearings:
            if not evening.ask_expired:
                self.hear(heard, now)

    def hear(self, heard: Heard, now: float) -> None:
        evening, prompter, ask = self._evening, self._prompter, self._evening.ask
        if heard.is_wake:
            prompter.wake(now)
            if ask.kind == "idle":
                evening.reply(ENTER)
            return
        decision = decide(heard, prompter.listening.moment, prompter.misses)
        if decision.outcome != "quiet":
            prompter.cut()
        match decision:
            case Decision("quiet"):
                prompter.overhear(now)
            case Decision("act", Intent() as intent):
                self._act(intent)
            case _ if ask.dictated:
                pass  # Only the wake phrase was meant for the host, and it ends the take.
            case Decision("confirm", Intent() as intent) if check := _check_for(intent, ask):
                evening.propose(None)
                evening.open(self._confirm(check, intent, ask))
            case _:
                self._ask_again()

    def _act(self, intent: Intent) -> None:
        evening, ask = self._evening, self._evening.ask
        if isinstance(ask, Check) and ask.is_answer(intent.name):
            self._settle(ask, intent.name)
        elif intent.name in REQUESTS:
            if isinstance(ask, Check) and intent.name not in (Command.REPEAT, Command.UNDO):
                evening.reply(None)  # The request is about the game, and not about this question.
            carry_out(intent, evening, self._prompter)
            if ask.dictated:
                evening.expire_ask()  # The wake phrase cut the take short, so it starts again.
        elif intent.is_answer:
            self._answer(intent.name, ask)
        elif intent.name == DISMISS:
            self._dismiss()
        elif intent.name == MISCOUNT:
            evening.propose(None)
            evening.out.say(line("miscount", count=len(ask.who)))
            self._prompter.listen_again(invite=True)
        else:
            evening.out.say(line("cannot-answer"))
            self._prompter.listen_again()
        if intent.then:
            self._act(intent.then)

    def _answer(self, key: str, ask: Ask) -> None:
        if ask.secret or not ask.option(key):
            self._ask_again()
        elif self._evening.dialogs:
            self._evening.reply(key)
        else:
            self._evening.propose(key)

    def _confirm(self, check: Ask, guess: Intent, asked: Ask) -> Dialog[None]:
        evening = self._evening
        reply = yield check
        evening.dialogs.close(keep=len(evening.dialogs) - 1)
        if reply == NO:
            evening.out.say(line("offer-keys"))
        elif reply == YES and self._still_waits(asked):
            if guess.is_answer:
                evening.answer(guess.name)
            else:
                self._act(replace(guess, then=None))

    def _settle(self, check: Check, meaning: str) -> None:
        """Yes, no, or another answer, which is read back like any."""
        if meaning in (check.guess, Command.WRONG):
            self._evening.reply(YES if meaning == check.guess else NO)
            return
        self._evening.reply(None)
        if self._still_waits(check.asked):
            self._answer(meaning, check.asked)

    def _still_waits(self, asked: Ask) -> bool:
        """Phones may have changed the seats meanwhile, and with them what a key means."""
        waiting = self._evening.dialogs.ask or self._evening.game_ask
        return waiting is not None and (waiting.kind, waiting.options) == (
            asked.kind,
            asked.options,
        )

    def _dismiss(self) -> None:
        """Ends what the table began, whether a menu or only the wake phrase."""
        evening, prompter = self._evening, self._prompter
        in_menu = len(evening.dialogs) > 1 or (evening.game_ask and not in_game(evening))
        if in_menu or prompter.state is State.CONFIRMING:
            evening.reply(None)
        elif not (evening.proposed or takes_bare_answers(evening.ask)):
            prompter.listening.close_window()

    def _ask_again(self) -> None:
        evening, prompter, ask = self._evening, self._prompter, self._evening.ask
        # Something unclear that was said over a read-back may have been a correction.
        evening.propose(None)
        prompter.misses += 1
        if ask.secret:
            prompter.refuse_secret(line("secrets-by-key"))
        elif isinstance(ask, Check) and evening.in_hands and prompter.misses >= MISSES_BEFORE_KEYS:
            evening.out.say(line("again-check"))  # A spoken number would answer what is checked.
        elif ask.form == "tally" and evening.in_hands:
            evening.out.say(line("again-tally"))  # Its answers are numbers already.
        elif prompter.misses >= MISSES_BEFORE_KEYS:
            choices = read_out(ask.options)
            evening.out.say(
                line("keys-for-choices" if choices else "keys-for-enter", choices=choices)
            )
        elif ask.heard_as == "options":
            first, second = (ask.options + ask.shortcuts)[:2]
            evening.out.say(line("again-options", first=first.label, second=second.label))
        else:
            evening.out.say(line("again-several" if ask.form == "several" else "again"))
        # A second miss in a debate is more likely the debate itself than a second try.
        prompter.listen_again(invite=prompter.misses < MISSES_BEFORE_KEYS)


def _check_for(intent: Intent, ask: Ask) -> Ask | None:
    """A doubtful yes is not worth a question about the question."""
    if ask.kind == "confirm":
        return None
    if intent.name in REQUESTS:
        words = line(f"command-{intent.name}")
        return yes_or_no(line("did-you-say", words=words), ask.who, CONFIRM_SECONDS)
    if ask.secret or (option := ask.option(intent.name)) is None:
        return None
    plain = yes_or_no(line("check-answer", label=option.label), ask.who, CONFIRM_SECONDS)
    return Check(**asdict(plain), asked=ask, guess=intent.name)
