"""The menus, each built from the requests that name it, and from what only a menu can ask for."""

from dataclasses import dataclass
from functools import partial

from voicehost.core.hearing import Command, Intent
from voicehost.core.lines import Line, line
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.actions.stopping import Stopping
from voicehost.host.menus.deck_menu import DeckMenu
from voicehost.host.menus.dialogs import Dialog, choose, seen_through
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.requests.request import Aside, Entry, Errand, Request
from voicehost.host.requests.table import REQUESTS
from voicehost.language.script import Script


@dataclass
class Menus:
    _dispatcher: Dispatcher
    _script: Script

    def open(self, kind: str) -> Dialog[bool]:
        """True once something has been done, and False if the table went back."""
        now, dispatcher = self._dispatcher.situation(), self._dispatcher
        rows = ((row.menu, name, row) for name, row in ROWS.items() if row.menu)
        entries = [
            (self._label(name, entry), (entry, row))
            for entry, name, row in sorted(rows, key=lambda each: each[0].place)
            if entry.menu == kind and entry.when(now)
        ]
        while chosen := (yield from choose(kind, line(f"title-{kind}"), entries)):
            entry, row = chosen
            act = dispatcher.bind(entry.does) if entry.does else dispatcher.action(row, Intent(""))
            if (yield from seen_through(act)) and not entry.stays:
                return True
        return False

    def go_on(self) -> None:
        """The entry that only leaves its menu."""

    def _label(self, name: str, entry: Entry) -> Line:
        keys = entry.label, f"entry-{name}", f"command-{name}"
        return line(next(filter(self._script.has, keys)))


def _submenu(kind: str, entry: Entry) -> Request:
    return Errand(partial(Menus.open, kind=kind), menu=entry)


def _go_on(menu: str) -> Request:
    return Aside(Menus.go_on, menu=Entry(menu, 0, label="entry-go-on"))


ROWS: dict[str, Request] = REQUESTS | {
    "go-on": _go_on("menu"),
    "voice": _submenu("voice", Entry("menu", 2)),
    # While the table may object, there is no card, and the objection has this key.
    "cards": _submenu(
        "cards", Entry("menu", 3, lambda now: Command.OBJECTION not in now.interruptions)
    ),
    "help-menu": _submenu("help", Entry("menu", 5, label="entry-help")),
    "stop": _submenu("stop", Entry("menu", 6)),
    "order-seats": Errand(SeatMenu.order, menu=Entry("players", 6, lambda now: now.seats > 2)),
    "use-keypad": Errand(
        SeatMenu.to_keypad, menu=Entry("players", 8, lambda now: now.someone_on_phone)
    ),
    "swap": Errand(SeatMenu.swap, menu=Entry("players", 9, lambda now: now.teams)),
    "voice-done": _go_on("voice"),
    "unban": Errand(Moves.unban, menu=Entry("cards", 4, lambda now: now.has_banned)),
    "our-questions": _submenu("our-questions", Entry("cards", 6)),
    "choose-deck": Errand(DeckMenu.choose_deck, menu=Entry("our-questions", 2)),
    "check-deck": Errand(
        DeckMenu.check_a_deck, menu=Entry("our-questions", 5, lambda now: now.unchecked_decks())
    ),
    "keys": Aside(partial(Reports.say, key="all-keys"), menu=Entry("help", 2)),
    "practice": Errand(Secrecy.practise, menu=Entry("help", 4, lambda now: not now.in_hands)),
    "door": _submenu("door", Entry("help", 9, lambda now: now.has_pages)),
    "power-off": Errand(Stopping.power_off, menu=Entry("stop", 3, lambda now: now.is_appliance)),
}
