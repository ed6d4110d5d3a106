"""The menus, each built from the requests that name it, and from what only a menu can ask for."""

from functools import partial

from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.actions.stopping import Stopping
from voicehost.host.answers.replays import Replays
from voicehost.host.erasing.asking import Erasing
from voicehost.host.evening import Evening
from voicehost.host.menus.deck_menu import DeckMenu
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.requests.request import Aside, Entry, Errand, Request
from voicehost.host.requests.table import REQUESTS


def open_menu(evening: Evening, kind: str) -> Dialog[bool]:
    """True once something has been done, and False if the table went back."""
    rows = ((row.menu, name, row) for name, row in ROWS.items() if row.menu)
    listed = sorted((each for each in rows if each[0].menu == kind), key=lambda it: it[0].place)
    entries = [
        (_label(name, entry, evening), (entry, row))
        for entry, name, row in listed
        if entry.when(evening)
    ]
    while chosen := (yield from choose(kind, line(f"title-{kind}"), entries)):
        entry, row = chosen
        dialog = row.pick(evening)
        if (dialog is None or (yield from dialog)) and not entry.stays:
            return True
    return False


def _label(name: str, entry: Entry, evening: Evening) -> Line:
    keys = entry.label, f"entry-{name}", f"command-{name}"
    return line(next(filter(evening.wording.script.has, keys)))


def _submenu(kind: str, entry: Entry) -> Request:
    return Errand(partial(open_menu, kind=kind), menu=entry)


def _go_on(menu: str) -> Request:
    return Aside(lambda _: None, menu=Entry(menu, 0, label="entry-go-on"))


def _objecting(evening: Evening) -> bool:
    """Then the cards give up their key, as there is no card."""
    return bool(evening.playing and Command.OBJECTION in evening.playing.game.interruptions())


ROWS: dict[str, Request] = REQUESTS | {
    "go-on": _go_on("menu"),
    "voice": _submenu("voice", Entry("menu", 2)),
    "cards": _submenu("cards", Entry("menu", 3, lambda e: not _objecting(e))),
    "help-menu": _submenu("help", Entry("menu", 5, label="entry-help")),
    "stop": _submenu("stop", Entry("menu", 6)),
    "order-seats": Errand(SeatMenu.order, menu=Entry("players", 6, lambda e: e.seating.seats[2:])),
    "use-keypad": Errand(
        SeatMenu.to_keypad,
        menu=Entry("players", 8, lambda e: any(s.on_phone for s in e.seating.seats)),
    ),
    "swap": Errand(SeatMenu.swap, menu=Entry("players", 9, lambda e: e.seating.teams)),
    "voice-done": _go_on("voice"),
    "replays-on": Aside(
        partial(Replays.switch, on=True),
        menu=Entry("voice", 7, lambda e: e.archive.memory.no_replays),
    ),
    "unban": Errand(Moves.unban, menu=Entry("cards", 4, lambda e: e.archive.banned)),
    "our-questions": _submenu("our-questions", Entry("cards", 6)),
    "choose-deck": Errand(DeckMenu.choose_deck, menu=Entry("our-questions", 2)),
    "check-deck": Errand(
        DeckMenu.check_a_deck,
        menu=Entry("our-questions", 5, lambda e: e.stock.unchecked()),
    ),
    "keys": Aside(partial(Reports.say, key="all-keys"), menu=Entry("help", 2)),
    "practice": Errand(Secrecy.practise, menu=Entry("help", 4, lambda e: not e.in_hands)),
    "door": _submenu("door", Entry("help", 9, lambda e: e.setup.has_pages)),
    "power-off": Errand(Stopping.power_off, menu=Entry("stop", 3, lambda e: e.setup.appliance)),
    "erase-everything": Errand(Erasing.erase_everything, menu=Entry("stop", 5)),
}
