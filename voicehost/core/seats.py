"""Who sits where. A piece is known by its colour, so seats that share a colour are a team."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "silver")
MAX_TEAM = 4
MAX_PLAYERS = 16  # that the host will put into teams by itself
MAX_NAME_LENGTH = 24

# Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
# These draw nothing either, but shape their neighbours: in emoji, flags, Persian and Indic scripts.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_LOOSE_JOINERS = re.compile(r"(?<!\S)[\u200c\u200d]+|[\u200c\u200d]+(?!\S)")
_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")


Status = Literal["here", "away", "joining"]


class Seat(Struct):
    id: int
    colour: str
    name: str = ""  # empty: the colour stands in
    status: Status = "here"
    on_phone: bool = False  # votes there
    has_phone: bool = False  # can read there, wherever they vote
    vacant: bool = False  # set out for someone who has yet to name it, claim it or play from it
    waiting: bool = False  # taken in the lobby, and no game has begun since


class Seating(Struct):
    seats: list[Seat] = []  # clockwise
    teams: bool = False
    even: bool = False  # the host made these teams, and keeps them even

    def find(self, seat_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.status == "here"]

    @property
    def colours(self) -> list[str]:
        """Every piece on the board, clockwise."""
        return list(dict.fromkeys(seat.colour for seat in self.seats if seat.status != "joining"))

    @property
    def numbered(self) -> list[str]:
        """Every colour by its seat number, counting those who are still to join."""
        return list(dict.fromkeys(seat.colour for seat in self.seats))

    @property
    def playing(self) -> list[str]:
        return [colour for colour in self.colours if self.members(colour)]

    def team(self, colour: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.colour == colour]

    def members(self, colour: str) -> tuple[int, ...]:
        return tuple(seat.id for seat in self.present if seat.colour == colour)

    def others(self, colour: str) -> tuple[int, ...]:
        """Everyone present outside a side, starting at its left."""
        first = next((n for n, seat in enumerate(self.seats) if seat.colour == colour), 0)
        round_from_them = self.seats[first:] + self.seats[:first]
        return tuple(s.id for s in round_from_them if s.status == "here" and s.colour != colour)

    def after(self, colour: str) -> list[str]:
        """The sides in play in turn order, ending with this one."""
        colours = self.colours
        following = colours.index(colour) + 1 if colour in colours else 0
        return [each for each in colours[following:] + colours[:following] if self.members(each)]

    def mark(self, seat_id: int, status: Status) -> None:
        if seat := self.find(seat_id):
            seat.status = status

    def remove(self, seat_id: int) -> None:
        self.seats = [seat for seat in self.seats if seat.id != seat_id]

    def admit_joiners(self) -> list[Seat]:
        joiners = [seat for seat in self.seats if seat.status == "joining"]
        for seat in joiners:
            seat.status = "here"
        return joiners


def even_teams(players: int) -> list[int]:
    """Their sizes: all the same if that can be, and in as near to four teams as can be."""
    counts = [n for n in range(3, len(COLOURS) + 1) if n * MAX_TEAM >= players]
    count = min(counts, key=lambda n: (players % n > 0, abs(n - 4)))
    return [players // count + (n < players % count) for n in range(count)]


def tidy_name(typed: str) -> str:
    """One line of visible text, with accents composed so that equal names compare equal."""
    spaced = " ".join(_BLANKS.sub("", unicodedata.normalize("NFC", typed)).split())
    visible = "".join(char for char in spaced if is_showable(char))
    return " ".join(_LOOSE_JOINERS.sub("", visible).split())


def is_showable(char: str) -> bool:
    return char.isprintable() or bool(_JOINERS.match(char))


def plain_name(name: str) -> str:
    """What is left to tell a name by when it is spoken: no case, accents, spaces or symbols."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())
    return "".join(char for char in plain if unicodedata.category(char)[0] in "LMN")


def spelling(name: str, known: Sequence[str], alike: Callable[[str, str], bool]) -> str | None:
    """An older save may hold two names that sound alike, so the very name comes first."""
    same = (each for each in known if each and each.casefold() == name.casefold())
    return next(same, None) or next((each for each in known if alike(each, name)), None)


def name_fault(name: str, taken: Sequence[str]) -> Literal["empty", "long", "taken"] | None:
    if not any(char.isalnum() for char in name):
        return "empty"
    if len(name) > MAX_NAME_LENGTH:
        return "long"
    return "taken" if plain_name(name) in map(plain_name, taken) else None
