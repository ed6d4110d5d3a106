"""Limits on connections, which uvicorn leaves to a proxy: how many, how slow, how stuck."""

import asyncio
import socket
from http import HTTPStatus

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from voicehost.web import limits
from voicehost.web.bodies import UPLOADING
from voicehost.web.words import RefusedError, Words

_SEND_BUFFER_BYTES = 64 * 1024
_LINGER_SECONDS = 0.5


class LimitedConnection(H11Protocol):
    _request_timer: asyncio.TimerHandle | None = None
    _stall_timer: asyncio.TimerHandle | None = None
    _refused = False
    words: Words

    @classmethod
    def speaking(cls, words: Words) -> type[H11Protocol]:
        """uvicorn takes a class, and gives it no arguments of ours."""
        return type(cls.__name__, (cls,), {"words": words})

    @property
    def device(self) -> str:
        return self.client[0] if self.client else ""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self._is_one_too_many():
            self.connections.discard(self)
            self._refuse(RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "crowded"))
            return
        self._tune(transport.get_extra_info("socket"))
        self._time_the_request()

    def data_received(self, data: bytes) -> None:
        if not self._refused:
            super().data_received(data)
            self._time_the_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall_timer = self.loop.call_later(limits.STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._stall_timer)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._request_timer)
        _cancel(self._stall_timer)

    def send_400_response(self, msg: str) -> None:
        self._refuse(RefusedError(HTTPStatus.BAD_REQUEST, "not_http", bytes=limits.HEADER_BYTES))

    def _is_one_too_many(self) -> bool:
        devices = [each.device for each in self.connections if isinstance(each, LimitedConnection)]
        own = devices.count(self.device)
        return len(devices) > limits.CONNECTIONS or own > limits.CONNECTIONS_PER_DEVICE

    @staticmethod
    def _tune(link: socket.socket) -> None:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Left alone, the kernel would queue megabytes of stale views for a stalled phone.
        link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        # A phone that has left the Wi-Fi never says goodbye.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            link.setsockopt(
                socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.STALL_SECONDS * 2000
            )

    def _time_the_request(self) -> None:
        """One deadline covers the whole request, so trickling bytes does not extend it."""
        if self._refused or self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            _cancel(self._request_timer)
        elif self._request_timer is None or self._request_timer.cancelled():
            self._allow(limits.REQUEST_SECONDS, limits.REQUEST_SECONDS)

    def _allow(self, more: float, in_all: float) -> None:
        self._request_timer = self.loop.call_later(more, self._time_up, in_all)

    def _time_up(self, seconds: float) -> None:
        sending = self.conn.their_state is h11.SEND_BODY
        if sending and self.cycle.scope.get(UPLOADING) and seconds < limits.UPLOAD_SECONDS:
            self._allow(limits.UPLOAD_SECONDS - seconds, limits.UPLOAD_SECONDS)
        else:
            self._refuse(RefusedError(HTTPStatus.REQUEST_TIMEOUT, "slow", seconds=seconds))

    def _refuse(self, refused: RefusedError) -> None:
        if not self._refused and self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            reply, status = self.words.refusal(refused), HTTPStatus(refused.status)
            headers = [*reply.raw_headers, (b"connection", b"close")]
            head = h11.Response(status_code=status, headers=headers, reason=status.phrase)
            self.transport.write(self.conn.send(head) + reply.body)
        if self.cycle is not None:
            self.cycle.disconnected = True  # so that its handler sends no second reply
        # Closing with bytes still unread resets the connection, and the refusal is never seen.
        self._refused = True
        self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer is not None:
        timer.cancel()
