"""What a row of the table of requests holds. Its class says what becomes of the open ask."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import Any

from voicehost.host.requests.situation import Situation

Method = Callable[..., Any]  # of a part, as in Clock.more_time; a partial may fix some arguments
When = Callable[[Situation], object]


class Cost(IntEnum):
    """Of acting on something that was not asked for."""

    NONE = auto()  # less than that of missing it, as with a protest
    SLIGHT = auto()  # the host says something, or opens a menu
    SETBACK = auto()  # something changes, and can be changed back
    GRAVE = auto()  # a secret is revealed, or something is thrown away


@dataclass(frozen=True)
class Entry:
    """Where a request stands in the menus, from which a keypad alone can do everything."""

    menu: str
    place: int
    when: When = lambda _: True
    _: KW_ONLY
    label: str = ""  # the key of a line, if not entry-NAME or command-NAME
    does: Method | None = None  # if not what the request does
    stays: bool = False  # the menu is put again afterwards


@dataclass(frozen=True)
class Request:
    does: Method  # given each slot by its name
    cost: Cost = Cost.SLIGHT
    _: KW_ONLY
    slots: tuple[str, ...] = ()  # fields of Intent
    key: str = ""
    offered: When = lambda _: False  # whether it is worth a button just now
    menu: Entry | None = None


class Aside(Request):
    """The host does it or says it, and the ask stands."""


class Query(Request):
    """The host only tells, and will tell it once more if it is asked to say that again."""


class Setting(Request):
    """It holds in any game, and between games."""


class Move(Request):
    """It changes the game in play."""


class Errand(Request):
    """It is a dialog, in place of any menu that is open. It may turn out to have nothing to ask."""


class Steering(Request):
    """It is about the ask itself, and sees to what becomes of that."""
