"""A Party with the real pages served round it, so that a test can set any scene in a moment."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager

from msgspec.structs import replace

from voicehost.app.stage import Acoustics, Stage
from voicehost.app.transcript import Transcript
from voicehost.host.inputs import Connected, Paired
from voicehost.web.server import Pages


class StagedHost(AbstractContextManager):
    """Change the party inside `with host.scene() as party`, and the screens will catch up."""

    def __init__(self, party):
        self.party, self._lock, self._captioned = party, threading.RLock(), 0
        self._stage = Stage(Transcript(None), Acoustics(), wake="okay narrator", schedule=None)
        self._pages = Pages(self, "123456", bind="127.0.0.1", port=0)
        started = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(started)])
        self._thread.start()
        started.result(30)
        self.join_url, self.tv_url = self._pages.join_url, self._pages.tv_url
        self.port = int(self._pages.address.rpartition(":")[2])

    async def _serve(self, started):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        await self._pages.start()
        started.set_result(None)
        await self._stop.wait()
        await self._pages.close()

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    @contextmanager
    def scene(self):
        with self._lock:
            yield self.party
        self._loop.call_soon_threadsafe(self._changed)

    @property
    def ask(self):
        with self._lock:
            return self.party.ask

    # What the server asks of a host.

    def connect(self, phone, *, tv):
        with self.scene() as party:
            party.handle(Connected(phone, tv))

    def view(self, phone):
        with self._lock:
            self._stage.perform(self.party.cues[self._captioned :])
            self._captioned = len(self.party.cues)
            host = self.party.host
            public = replace(host.public_view(), captions=tuple(self._stage.captions))
            return host.view_for(phone, public)

    def submit(self, phone, request):
        with self.scene() as party:
            receipt = party.host.submit(phone, request, party.now)
            party._let_the_host_finish()
            return receipt

    @property
    def door(self):
        with self._lock:
            return self.party.evening.door

    def let_in(self, phone):
        with self.scene() as party:
            party.handle(Paired(phone))

    def watch(self, changed):
        self._changed = changed
