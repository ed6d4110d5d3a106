"""Conversations that sit on top of the game: the lobby, menus and confirmations.

A dialog is a generator. It yields an Ask and is sent the key, the Take, or None for "go back".
Dialogs are never saved; all that they change is.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core.ask import Ask, Option, numbered, read_out
from voicehost.core.lines import Line, Phrase, line

T = TypeVar("T")
PAGE = 8
OFF_PAGE = 100  # keys from here up are no number that could be pressed or said
YES, NO = "1", "2"
DOUBT_SECONDS = 30  # then no, in case the request was misheard


class Take(Struct, frozen=True):
    """Something dictated: typed, recorded, or neither."""

    text: str = ""
    audio: bytes = b""


Reply = str | Take | None
Dialog = Generator[Ask, Reply, T]
OpenMenu = Callable[[str], Dialog[bool]]  # by its kind; True once something has been done


@dataclass(eq=False)
class _Open:
    steps: Dialog[object]
    ask: Ask | None = None
    outdated: Callable[[], bool] | None = None


class Dialogs:
    def __init__(self) -> None:
        self._stack: list[_Open] = []

    def __len__(self) -> int:
        return len(self._stack)

    @property
    def ask(self) -> Ask | None:
        return self._stack[-1].ask if self._stack else None

    @property
    def beneath(self) -> Ask | None:
        """What will be asked again when the top one closes."""
        return self._stack[-2].ask if self._stack[1:] else None

    def showing(self, kind: str) -> bool:
        """Anywhere in the stack."""
        return any(each.ask and each.ask.kind == kind for each in self._stack)

    def open(self, steps: Dialog[object]) -> None:
        self._stack.append(_Open(steps))
        self.reply(None)

    def reply(self, reply: Reply) -> None:
        top = self._stack[-1]
        try:
            top.ask = top.steps.send(reply)
        except StopIteration:
            if top in self._stack:
                self._stack.remove(top)

    def close(self, keep: int = 0) -> None:
        del self._stack[keep:]

    @contextmanager
    def depending_on(self, basis: Callable[[], object]) -> Iterator[None]:
        """For a menu that opens again by itself: what it asks holds only while `basis` does."""
        top, then = self._stack[-1], basis()
        top.outdated = lambda: basis() != then
        yield
        top.outdated = None

    def drop_outdated(self) -> None:
        if self._stack and (outdated := self._stack[-1].outdated) and outdated():
            self._stack.pop()


def choose(kind: str, title: Line, entries: Sequence[tuple[Phrase, T]]) -> Dialog[T | None]:
    """A numbered menu, in pages if the keypad has too few digits."""
    size = PAGE if len(entries) <= PAGE else PAGE - 1
    first = 0
    while True:
        page = entries[first : first + size]
        labels = [label for label, _ in page] + [line("more")] * (size < PAGE)
        options = numbered(*labels)
        prompt = line("menu", title=title, choices=read_out(options))
        # What is on the other pages can be said at once.
        others = [entry for n, entry in enumerate(entries) if not first <= n < first + size]
        shortcuts = tuple(Option(str(n), label) for n, (label, _) in enumerate(others, OFF_PAGE))
        key = yield Ask(kind=kind, prompt=(prompt,), options=options, shortcuts=shortcuts)
        if not isinstance(key, str):
            return None
        if int(key) >= OFF_PAGE:
            return others[int(key) - OFF_PAGE][1]
        if int(key) <= len(page):
            return page[int(key) - 1][1]
        first = first + size if first + size < len(entries) else 0


def yes_or_no(question: Line, who: tuple[int, ...] = (), seconds: int | None = None) -> Ask:
    return Ask(
        kind="confirm",
        prompt=(line("ask-confirm", question=question),),
        who=who,
        options=numbered(line("yes"), line("no")),
        heard_as="confirm",
        seconds=seconds,
    )


def suggest(
    kind: str,
    title: Line,
    entries: Sequence[tuple[Phrase, T]],
    *,
    likeliest: int,
    aloud: Line | None = None,
    proposing: bool = False,
) -> Dialog[T | None]:
    """A menu that reads out only its first entries, until it is asked for more.

    `aloud`: a plain question to ask in their place. `proposing`: "yes" takes the first.
    """
    shown, others = entries[: PAGE - 1], enumerate(entries[PAGE - 1 :], OFF_PAGE)
    *options, more = numbered(*(label for label, _ in shown), line("more"))
    offers = [line("offer", number=int(each.key), label=each.label) for each in options[:likeliest]]
    offers.append(line("offer-last", number=int(more.key), label=more.label))
    if whole := not aloud and likeliest >= len(entries) - 1:
        offers = list(read_out(tuple(options)))
    key = yield Ask(
        kind=kind,
        prompt=(aloud or line("menu", title=title, choices=tuple(offers)),),
        options=(*options, *[more] * (not whole)),
        shortcuts=tuple(Option(str(n), label) for n, (label, _) in others),
        default=options[0].key * proposing,
        proposing=proposing,
    )
    if key == more.key:
        return (yield from choose(kind, title, entries))
    if not isinstance(key, str):
        return None
    return entries[int(key) - 1 if int(key) < OFF_PAGE else int(key) - OFF_PAGE + len(shown)][1]


def confirm(question: Line, seconds: int | None = None, final: bool = False) -> Dialog[bool | None]:
    key = yield replace(yes_or_no(question, seconds=seconds), final=final)
    return None if key is None else key == YES


def numbers(kind: str, prompt: Line, lowest: int, highest: int) -> Ask:
    options = tuple(Option(str(n), str(n)) for n in range(lowest, highest + 1))
    return Ask(kind=kind, prompt=(prompt,), options=options)


def paused() -> Dialog[None]:
    yield Ask(kind="paused", prompt=(line("ask-paused"),))


def idle(prompt: str) -> Dialog[None]:
    yield Ask(kind="idle", prompt=(line(prompt),), needs_wake=True)


def seen_through(action: Callable[[], object]) -> Dialog[bool]:
    """An action is over at once, or else is a dialog that says whether it did anything."""
    outcome = action()
    return bool((yield from outcome)) if isinstance(outcome, Generator) else True
