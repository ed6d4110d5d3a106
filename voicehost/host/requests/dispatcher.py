"""Carries out a request, by handing it to the part whose method its row names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from inspect import isfunction
from typing import Any

from voicehost.core.hearing import Command, Intent
from voicehost.core.lines import line
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.requests.request import (
    Aside,
    Errand,
    Method,
    Move,
    Query,
    Request,
    Setting,
    Steering,
)
from voicehost.host.requests.situation import Situation
from voicehost.host.requests.table import REQUESTS


@dataclass
class Dispatcher:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _prompter: Prompter
    situation: Callable[[], Situation]
    _owners: dict[Method, object] = field(default_factory=dict, init=False)

    def enlist(self, *parts: object) -> None:
        """They come later, as some of them open menus, which are made of requests."""
        for part in parts:
            self._owners |= dict.fromkeys(filter(isfunction, vars(type(part)).values()), part)

    def bind(self, method: Method) -> Callable[..., Any]:
        return partial(method, self._owners[getattr(method, "func", method)])

    def action(self, request: Request, intent: Intent) -> Callable[[], Any]:
        slots = {slot: getattr(intent, slot) for slot in request.slots}
        return partial(self.bind(request.does), **slots)

    def offered(self) -> list[Command]:
        now = self.situation()
        return [Command(name) for name, request in REQUESTS.items() if request.offered(now)]

    def carry_out(self, intent: Intent) -> None:
        request, agenda, prompter = REQUESTS[intent.name], self._agenda, self._prompter
        act = self.action(request, intent)
        match request:
            case Aside():
                act()
                prompter.listen_again()
            case Query():
                with self._out.answering():
                    act()
                prompter.listen_again()
            case Setting():
                agenda.propose(None)
                act()
                if agenda.dialogs.showing("timer"):
                    agenda.reply(None)  # It has answered that menu.
                prompter.restate()
            case Move() if self._play.playing:
                agenda.back_to_the_game()
                act()
                prompter.restate()
            case Move():
                self._out.refuse(line("no-game"))
                prompter.listen_again()
            case Errand():
                if agenda.dialogs:
                    agenda.leave_menus()
                # If it asks nothing, the game's prompt need not be heard all over again.
                agenda.dialogs.open(act())
                prompter.restate()
            case Steering():
                act()
