"""Drives the host in real time, on the event loop's thread. It is also the pages' `Screens`."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from voicehost.app.stage import Stage
from voicehost.decks.own import Change, OwnDeck
from voicehost.host.controls.requests import AnyRequest, Receipt
from voicehost.host.door import Door
from voicehost.host.host import Host
from voicehost.host.inputs import Connected, Input, Paired, Quiet, Tick
from voicehost.host.output.cues import Prepare
from voicehost.host.output.views import View


class Driver:
    def __init__(self, host: Host, stage: Stage) -> None:
        self._host, self._stage = host, stage
        self._watchers: list[Callable[[], None]] = []
        self._public: View | None = None  # built once for all screens
        stage.on_quiet = lambda: self.handle(Quiet())
        stage.on_caption = self._changed

    def handle(self, happening: Input) -> None:
        self._host.handle(happening, time.monotonic())
        self.perform(changed=not isinstance(happening, Tick))

    def tick(self, *, considering: bool) -> None:
        self._public = None  # Its clock has moved on.
        self.handle(Tick(considering))
        if self._stage.audible and (texts := self._host.look_ahead()) is not None:
            self._stage.adjust(Prepare(texts))

    def perform(self, *, changed: bool = True) -> None:
        cues = self._host.take_cues()
        if cues or changed:
            self._changed()
        self._stage.perform(cues)

    def connect(self, phone: str, *, tv: bool) -> None:
        self.handle(Connected(phone, tv))

    def view(self, phone: str | None) -> View:
        if self._public is None:
            self._public = replace(self._host.public_view(), captions=tuple(self._stage.captions))
        return self._host.view_for(phone, self._public)

    def submit(self, phone: str, request: AnyRequest) -> Receipt:
        receipt = self._host.submit(phone, request, time.monotonic())
        self.perform(changed=receipt.accepted)
        return receipt

    @property
    def door(self) -> Door:
        return self._host.evening.door

    def let_in(self, phone: str) -> None:
        self.handle(Paired(phone))

    @property
    def own_deck(self) -> OwnDeck | None:
        return self._host.evening.stock.own_deck

    def restock(self, seat: int, change: Change) -> None:
        self._host.restock(seat, change, time.monotonic())
        self.perform()

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def _changed(self) -> None:
        self._public = None
        for watcher in self._watchers:
            watcher()
