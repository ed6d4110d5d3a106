"""The phone and TV pages, served from the host's own event loop."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address

import uvicorn

from voicehost.errors import HostError
from voicehost.host.controls.requests import Screens
from voicehost.web import limits
from voicehost.web.addresses import lan_address
from voicehost.web.connections import LimitedConnection
from voicehost.web.pairing import Pairing
from voicehost.web.routes import Routes
from voicehost.web.streams import Invitation, Streams
from voicehost.web.words import Words

_BIND_FAULTS = {errno.EADDRINUSE: "port_in_use", errno.EACCES: "port_reserved"}


class Pages:
    def __init__(
        self, screens: Screens, code: str, *, bind: str, port: int, language: str = "en"
    ) -> None:
        self._words = words = Words(language)
        self._code = code
        self._bind = bind
        self._port = port
        self._everywhere = False
        self._screens = screens
        self._streams = Streams(screens, lambda: Invitation(self._location, code))
        self._running: tuple[asyncio.Task[None], asyncio.Task[None]] | None = None
        routes = Routes(
            screens, Pairing(code, screens), self._streams, lambda: self.join_url, words
        )
        self._server = _Server(
            uvicorn.Config(
                routes.app(),
                interface="asgi3",
                http=LimitedConnection.speaking(words),
                ws="none",
                lifespan="off",
                h11_max_incomplete_event_size=limits.HEADER_BYTES,
                timeout_keep_alive=limits.REQUEST_SECONDS,
                timeout_graceful_shutdown=1,
                proxy_headers=False,  # or a guesser could claim a new address for each guess
                server_header=False,
                date_header=False,
                log_config=None,
                log_level="error",  # only a bug: bad requests are warnings
                access_log=False,
            )
        )

    @property
    def address(self) -> str | None:
        """The one to tell the table. None if there is no network for a phone to be on."""
        offline = self._everywhere and ip_address(lan_address()).is_loopback
        return None if offline else self._location

    @property
    def _location(self) -> str:
        """Worked out afresh, since networks come and go."""
        host = lan_address() if self._everywhere else self._bind
        return f"[{host}]:{self._port}" if ":" in host else f"{host}:{self._port}"

    @property
    def join_url(self) -> str:
        return f"http://{self._location}/?code={self._code}"

    @property
    def tv_url(self) -> str:
        return f"http://{self._location}/tv?code={self._code}"

    @property
    def links(self) -> list[str]:
        """A line about each page, to print."""
        urls = {"phones": self.join_url, "tv": self.tv_url}
        return [self._words.text("links", page, url=url) for page, url in urls.items()]

    async def start(self) -> None:
        listener = _listen(self._bind, self._port, self._words)
        host, self._port = listener.getsockname()[:2]
        self._everywhere = ip_address(host).is_unspecified
        self._screens.watch(self._streams.note_change)
        self._running = (
            asyncio.create_task(self._server.serve([listener])),
            asyncio.create_task(self._streams.beat()),
        )

    async def close(self) -> None:
        if self._running is None:
            return
        (serving, beating), self._running = self._running, None
        beating.cancel()
        self._server.should_exit = True
        await serving


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the host's, which must save before it stops."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """An event stream never finishes, so there is nothing to be gained by waiting for one."""
        for server in self.servers:
            server.close()
        await asyncio.sleep(0)  # a connection just accepted is not yet in the set
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
        await super().shutdown(sockets)


def _listen(bind: str, port: int, words: Words) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        return socket.create_server((bind, port), family=family, dualstack_ipv6=bind == "::")
    except OverflowError:
        reason = "not_a_port"
    except (OSError, TypeError, ValueError) as problem:
        reason = _BIND_FAULTS.get(getattr(problem, "errno", 0), "not_an_address")
    raise HostError(words.text("refusals", reason, port=port, bind=repr(bind)))
