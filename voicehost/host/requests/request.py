"""The ways in which a request is carried out."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import Any, cast

from voicehost.core.hearing import Intent
from voicehost.core.lines import line
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog
from voicehost.host.prompting.prompter import Prompter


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
    when: Callable[[Evening], object] = lambda _: True
    _: KW_ONLY
    label: str = ""  # the key of a line, if not entry-NAME or command-NAME
    does: Callable[..., Any] | None = None  # if not what the request does
    stays: bool = False  # the menu is put again afterwards


@dataclass(frozen=True)
class Request:
    does: Callable[..., Any]  # given the evening, and each slot by its name
    cost: Cost = Cost.SLIGHT
    _: KW_ONLY
    slots: tuple[str, ...] = ()  # fields of Intent
    key: str = ""
    offered: Callable[[Evening], object] = lambda _: False  # whether it is worth a button just now
    menu: Entry | None = None

    def pick(self, evening: Evening) -> Dialog[bool] | None:
        """From its menu, so with no slot filled. A dialog says whether it did anything."""
        own = self.menu and self.menu.does
        return cast(
            "Dialog[bool] | None", evening.call(own) if own else self._do(Intent(""), evening)
        )

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        raise NotImplementedError

    def _do(self, intent: Intent, evening: Evening) -> Any:
        return evening.call(self.does, **{slot: getattr(intent, slot) for slot in self.slots})


class Aside(Request):
    """The host does it or says it, and the ask stands."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        self._do(intent, evening)
        prompter.listen_again()


class Query(Aside):
    """The host only tells, and will tell it once more if it is asked to say that again."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        with evening.out.answering():
            super().carry_out(intent, evening, prompter)


class Setting(Request):
    """It holds in any game, and between games."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        evening.propose(None)
        self._do(intent, evening)
        if evening.dialogs.showing("timer"):
            evening.reply(None)  # It has answered that menu.
        prompter.restate()


class Move(Request):
    """It changes the game in play."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        if evening.playing:
            evening.agenda.back_to_the_game()
            self._do(intent, evening)
            prompter.restate()
        else:
            evening.out.refuse(line("no-game"))
            prompter.listen_again()


class Errand(Request):
    """It is a dialog, in place of any menu that is open. It may turn out to have nothing to ask."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        if evening.dialogs:
            evening.agenda.leave_menus()
        evening.dialogs.open(self._do(intent, evening))
        # If it asked nothing, the game's prompt need not be heard all over again.
        prompter.restate()


class Steering(Request):
    """It is about the ask itself, and sees to what becomes of that."""

    def carry_out(self, intent: Intent, evening: Evening, prompter: Prompter) -> None:
        self._do(intent, evening)
