"""Sends each screen its view as server-sent events, whenever that view changes."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

import msgspec
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from voicehost.host.controls.requests import Screens

HEARTBEAT_SECONDS = 4  # static/shared/link.js reconnects when it has missed two


class Invitation(msgspec.Struct, frozen=True):
    """How to join. It doubles as the heartbeat, since the address can change at any time."""

    address: str
    code: str


class EventStream(StreamingResponse):
    """Closes its source as soon as the reader has gone, rather than when it is collected."""

    def __init__(self, events: AsyncGenerator[bytes, None]) -> None:
        super().__init__(events, media_type="text/event-stream")
        self._events = events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._events):
            await super().__call__(scope, receive, send)


class _Stream:
    """Holds only the newest event of each name, so a slow reader skips ahead and nothing queues."""

    def __init__(self, phone: str | None) -> None:
        self.phone = phone
        self.unsent: dict[str, bytes] = {}
        self.stirred = asyncio.Event()
        self._view = b""

    def send(self, name: str, data: bytes) -> None:
        self.unsent[name] = b"event: %b\ndata: %b\n\n" % (name.encode(), data)
        self.stirred.set()

    def show(self, view: bytes) -> None:
        # Even a repeated view would tell a screen that something it may not see had happened.
        if view != self._view:
            self._view = view
            self.send("view", view)


class Streams:
    def __init__(self, screens: Screens, invitation: Callable[[], Invitation]) -> None:
        self._screens = screens
        self._invitation = invitation
        self._open: set[_Stream] = set()
        self._changed = False

    def note_change(self) -> None:
        """Publish once the host has finished its step, however many changes that step makes."""
        if self._open and not self._changed:
            self._changed = True
            asyncio.get_running_loop().call_soon(self._publish)

    async def follow(self, browser: str, *, tv: bool) -> AsyncGenerator[bytes, None]:
        """It ends as soon as the browser is no longer admitted."""
        self._screens.connect(browser, tv=tv)
        phone = None if tv else browser
        stream = _Stream(phone)
        stream.send("invitation", msgspec.json.encode(self._invitation()))
        stream.show(self._encoded_view(phone))
        self._open.add(stream)
        try:
            while True:
                await stream.stirred.wait()
                stream.stirred.clear()
                if not self._screens.door.admits(browser):
                    return
                events, stream.unsent = stream.unsent, {}
                yield b"".join(events.values())
        finally:
            self._open.discard(stream)

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self._open:
                invitation = msgspec.json.encode(self._invitation())
                for stream in self._open:
                    stream.send("invitation", invitation)

    def _publish(self) -> None:
        self._changed = False
        views = {phone: self._encoded_view(phone) for phone in {each.phone for each in self._open}}
        for stream in self._open:
            stream.show(views[stream.phone])

    def _encoded_view(self, phone: str | None) -> bytes:
        return msgspec.json.encode(self._screens.view(phone))
