"""What a phone may ask for. None names the asker's seat: the host knows that from the phone."""

import hashlib
from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from voicehost.decks.own import Change, OwnDeck
from voicehost.host.door import Door
from voicehost.host.output.views import View

MAX_OPTION_LENGTH = 200


class Request(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(Request, frozen=True):
    """Take a new seat."""

    name: str
    after: int | None = None  # the seat that is to have this one on its left


class Claim(Request, frozen=True):
    """Take a seat that is already at the table."""

    seat: int
    key: str = ""  # from the browser that holds it, which spares asking the table


class Rename(Request, frozen=True):
    name: str


class Tap(Request, frozen=True):
    """Answer one ask. A secret is sealed at once, with no Enter."""

    ask: int
    key: str


class Order(Request, frozen=True):
    """Give a command. It names the ask on screen, so that a double tap does not skip two cards."""

    ask: int
    command: str


class Write(Request, frozen=True):
    """Type an invented question."""

    ask: int
    first: str
    second: str


class Answer(Request, frozen=True):
    """Type an answer, for the host to read out in this player's turn."""

    text: str


class Arrange(Request, frozen=True):
    """Put every seat into clockwise order."""

    seats: tuple[int, ...]


class Switch(Request, frozen=True):
    """Vote on the keypad from now on, or on this phone again."""

    keypad: bool


class Presence(Request, frozen=True):
    """Step away, or come back."""

    away: bool


class Keep(Request, frozen=True):
    """Add the last invented question to the table's own."""


class Play(Request, frozen=True):
    """Deal from one deck, or with no name from all."""

    deck: str


_OfASeat = Join | Claim | Rename | Arrange | Switch | Presence
AnyRequest = _OfASeat | Tap | Order | Write | Answer | Keep | Play


def handover_key(phone: str) -> str:
    """What a browser passes on so that its seat may move. It is of no use once the seat has."""
    return hashlib.sha256(f"handover/{phone}".encode()).hexdigest()[:32]


class Receipt(Struct, frozen=True):
    accepted: bool
    message: str = ""  # why not, for the player to read


class Screens(Protocol):
    """The host as the pages see it, on the event loop's thread.

    `phone` is a hash of a browser's secret cookie. None is the TV.
    """

    def connect(self, phone: str, *, tv: bool) -> None:
        """This is how a phone that kept its seat from another evening shows that it is here."""

    def view(self, phone: str | None) -> View: ...

    def submit(self, phone: str, request: AnyRequest) -> Receipt: ...

    @property
    def door(self) -> Door: ...

    def let_in(self, phone: str) -> None:
        """It has given the code."""

    @property
    def own_deck(self) -> OwnDeck | None:
        """It may be used from another thread."""

    def restock(self, seat: int, change: Change) -> None:
        """Tell the host what that seat has done to it."""

    def watch(self, changed: Callable[[], None]) -> None:
        """Call back whenever a view may have changed."""
