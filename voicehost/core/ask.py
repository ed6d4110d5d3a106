"""The one description of what the host is waiting for.

The grammar, the keypad, the pages and the simulated players all derive from the current Ask,
so nothing has to be re-armed after an undo or a restart.
"""

from typing import Literal

from msgspec import Struct

from voicehost.core.hearing import SEVERAL, Form
from voicehost.core.lines import AllOf, Line, Phrase, line


class Option(Struct, frozen=True):
    key: str
    label: Phrase
    text: str = ""  # in full, where the label is only a short name
    aliases: tuple[Phrase, ...] = ()


class Ask(Struct, frozen=True, kw_only=True):
    kind: str
    prompt: tuple[Line, ...] = ()
    who: tuple[int, ...] = ()  # seats
    options: tuple[Option, ...] = ()  # none: Enter answers it
    shortcuts: tuple[Option, ...] = ()  # answers that skip ahead, by voice or phone only
    heard_as: Literal["menu", "options", "polar", "confirm"] = "menu"
    form: Form = "one"
    sides: tuple[
        Option, ...
    ] = ()  # the two things that a tally counts, or the one that a list is of
    needs_wake: bool = False  # the table is talking, so a bare answer never counts
    secret: bool = False  # the answer goes into an envelope
    each: bool = False  # everyone in `who` answers, rather than one for all
    private: bool = False  # the options' texts are for `who` alone
    dictated: bool = False  # the answer is said or typed freely, then ended
    keeps_reveal: bool = False  # it follows from the last reveal, which stays on the screens
    judged: tuple[int, ...] = ()  # the seats that a secret is still due about, in turn
    seconds: int | None = None
    default: str = ""  # the key that "we're ready" gives
    final: bool = False  # a yes cannot be taken back, so it must have no reservation
    proposing: bool = False  # the prompt puts the default as a question, so "yes" gives it too

    @property
    def about(self) -> int | None:
        return next(iter(self.judged), None)

    def option(self, key: str) -> Option | None:
        if self.form == "several" and key.startswith(SEVERAL):
            listed = [self.option(each) for each in key.split(SEVERAL)[1:]]
            labels = tuple(each.label for each in listed if each)
            return Option(key, AllOf(labels)) if all(listed) else None
        return next((each for each in self.options + self.shortcuts if each.key == key), None)


def numbered(*labels: Phrase) -> tuple[Option, ...]:
    return tuple(Option(str(number), label) for number, label in enumerate(labels, 1))


def read_out(options: tuple[Option, ...]) -> tuple[Line, ...]:
    return tuple(line("choice", number=int(each.key), label=each.label) for each in options)
