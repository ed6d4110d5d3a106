"""Tells hearing what to expect, and opens the window in which an answer needs no wake phrase."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from voicehost.core.ask import Ask, Option
from voicehost.core.hands import HIDE
from voicehost.core.hearing import Choice, Command, Moment
from voicehost.core.lines import line
from voicehost.core.signals import Sound
from voicehost.host.dialogue.window import Window
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Invite, Listen
from voicehost.host.output.wording import Wording


class Check(Ask, frozen=True, kw_only=True):
    """Asks whether `guess` was the answer to `asked`. By voice, any answer to that will do."""

    asked: Ask
    guess: str

    def is_answer(self, meaning: str) -> bool:
        return meaning == Command.WRONG or self.asked.option(meaning) is not None


class Listening:
    def __init__(self, out: Announcer) -> None:
        self.tag = 0  # comes back with whatever is heard, so that late words are dropped
        self.moment = Moment("wake")
        self.window = Window()
        self._out = out
        self._when_quiet: Literal["nothing", "listen", "invite"] = "nothing"
        self._restart_due = False
        self._answer_invited = self._bare_answers = False

    def restart(self, *, invite: bool = False) -> None:
        """Forget what was being heard, and listen anew once the host is quiet."""
        self.close_window()
        self._when_quiet, self._answer_invited = "invite" if invite else "listen", invite

    def expect(self, moment: Moment, *, bare_answers: bool) -> None:
        # Once the host has asked for more, the table is no longer just talking freely.
        moment = replace(moment, go_ahead="") if self._answer_invited else moment
        self._bare_answers = bare_answers
        if self._restart_due or moment != self.moment:
            self.tag, self.moment, self._restart_due = self.tag + 1, moment, False
            self.window.shut()
            self._out.cues.append(Listen(self.tag, moment))
        # Whatever the host has just said, it has talked over anyone who was about to answer.
        if (bare_answers or moment.go_ahead) and (
            self._out.speaking or self._when_quiet == "listen"
        ):
            self.invite_when_quiet()

    def invite_when_quiet(self) -> None:
        self._when_quiet = "invite"

    def mind_window(self, now: float) -> None:
        if self.window.lapse(now):
            self._out.cues.append(Invite(welcome=False))
            if self.moment.dictating and self._bare_answers:  # Thinking takes as long as it takes.
                self.window.open(now)
                self._out.cues.append(Invite(welcome=True))

    def close_window(self) -> None:
        self.window.shut()
        self._when_quiet, self._restart_due = "nothing", True

    def fell_quiet(self, now: float, ask: Ask, *, signal: bool) -> None:
        """`signal`: also chime, and publish the `listening` event."""
        due, self._when_quiet = self._when_quiet, "nothing"
        if due == "invite":
            self.window.open(now)
            self._out.cues.append(Invite(welcome=True))
        if signal and due != "nothing":
            open_to_all = self.window.addressed or not self.moment.go_ahead
            if (due == "invite" and open_to_all) or ask.dictated:
                self._out.sound(Sound.LISTENING)
            if not ask.secret:
                self._out.publish("listening")


def takes_bare_answers(ask: Ask) -> bool:
    return not (ask.secret or ask.needs_wake or ask.dictated)


def takes_go_ahead(ask: Ask, in_hands: bool) -> bool:
    """With no Enter, "we're ready" works just after a prompt, even where nothing else would."""
    return in_hands and not (takes_bare_answers(ask) or ask.options or ask.kind in ("idle", "name"))


def against_the_table(show: Ask, chosen: str) -> Ask:
    """Once the table's choice is known, "I was right" tells what a hand held."""
    if show.kind != "show" or not show.option(chosen):
        return show
    guesses = {True: line("guessed-right"), False: line("guessed-wrong")}
    told = (replace(it, aliases=(*it.aliases, guesses[it.key == chosen])) for it in show.options)
    return replace(show, options=tuple(told))


def moment_of(ask: Ask, wording: Wording, *, correcting: bool, given: str = "") -> Moment:
    """`given`: the answer that stands, to which more names may be added if it is a list."""
    if isinstance(ask, Check):
        return replace(moment_of(ask.asked, wording, correcting=True), suggested=ask.guess)
    options = ask.options + ask.shortcuts
    guarded = takes_go_ahead(ask, wording.in_hands()) and not correcting
    go_ahead = wording.text(line("command-ready")) if guarded else ""
    if ask.dictated:
        return Moment(
            "wake", go_ahead=go_ahead, dictating="name" if ask.kind == "name" else "question"
        )
    if ask.secret or not options:
        return Moment("wake", go_ahead=go_ahead, asks_if_ready=ask.kind == HIDE)
    if ask.heard_as in ("polar", "confirm"):
        return Moment(ask.heard_as, correcting=correcting, final=ask.final)
    if ask.form == "tally":
        sides = _choices(ask.sides, wording, texts=True)
        return Moment("menu", sides, correcting, form="tally", voters=len(ask.who))
    offered = options[:2] if ask.heard_as == "options" else options
    choices = _choices(offered, wording, texts=not ask.private)
    listed = _choices(ask.sides, wording, texts=False)
    echoes = tuple(name for choice in listed for name in (choice.label, *choice.aliases))
    return Moment(
        ask.heard_as,
        choices,
        correcting or ask.kind == "game",  # That follows the read-back of who is playing.
        suggested=given if ask.form == "several" else ask.default * ask.proposing,
        form=ask.form,
        echoes=echoes,
        go_ahead=go_ahead,
        revealing=ask.kind == "show",
    )


def _choices(options: tuple[Option, ...], wording: Wording, *, texts: bool) -> tuple[Choice, ...]:
    def aliases(option: Option) -> Iterator[str]:
        rivals = " ".join(each.text for each in options if each is not option).casefold()
        for alias in option.aliases:
            # "Coin" cannot stand for the first option of a card whose second is about coins.
            names = [wording.text(alias), *wording.synonyms(alias)]
            if names[0].casefold() not in rivals:
                yield from (name for name in names if name.casefold() not in rivals)
        yield from wording.synonyms(option.label)

    return tuple(
        Choice(each.key, wording.text(each.label), each.text * texts, tuple(aliases(each)))
        for each in options
    )
