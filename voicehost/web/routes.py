"""Every address that the server answers."""

import io
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from voicehost.host.controls.requests import AnyRequest, Receipt, Screens, handover_key
from voicehost.web import bodies
from voicehost.web.guard import guarded
from voicehost.web.pairing import Pairing
from voicehost.web.questions import Questions
from voicehost.web.receipts import CLOCK_HEADER, STAMP_HEADER, Receipts
from voicehost.web.streams import EventStream, Streams
from voicehost.web.words import RefusedError, Words

STATIC = Path(__file__).parent / "static"
COOKIE = "voicehost"
_COOKIE_SECONDS = 365 * 24 * 60 * 60


class Code(msgspec.Struct, forbid_unknown_fields=True):
    code: str


class Routes:
    def __init__(
        self,
        screens: Screens,
        pairing: Pairing,
        streams: Streams,
        join_url: Callable[[], str],
        words: Words,
    ) -> None:
        self._screens = screens
        self._pairing = pairing
        self._streams = streams
        self._join_url = join_url
        self._words = words
        self._receipts = Receipts(words)

    def app(self) -> ASGIApp:
        routes = [
            Route("/", lambda _: self._page("phone.html")),
            Route("/tv", lambda _: self._page("tv.html")),
            Route(
                "/words.js", lambda _: Response(self._words.module(), media_type="text/javascript")
            ),
            Route("/pair", self._check_pairing),
            Route("/pair", self._pair, methods=["POST"]),
            Route("/events", self._phone_events),
            Route("/tv/events", self._tv_events),
            Route("/act", self._act, methods=["POST"]),
            Route("/receipt", self._enquire, methods=["POST"]),
            Route("/handover", self._handover),
            Route("/qr.svg", self._qr_code),
            *Questions(self._screens, self._phone).routes(),
            Mount("/static", StaticFiles(directory=STATIC)),
        ]
        handlers = {RefusedError: self._explain, HTTPException: self._explain}
        return guarded(Starlette(routes=routes, exception_handlers=handlers), self._words)

    def _page(self, name: str) -> Response:
        return HTMLResponse(self._words.page((STATIC / name).read_text("utf-8")))

    async def _explain(self, _: Request, problem: Exception) -> Response:
        if isinstance(problem, HTTPException):  # Starlette's own, for a wrong path or method
            problem = RefusedError(problem.status_code, "no_such_route", problem.headers)
        assert isinstance(problem, RefusedError)
        return self._words.refusal(problem)

    async def _check_pairing(self, request: Request) -> Response:
        """An event stream cannot tell its page why it was refused, so the page asks here first."""
        paired = self._pairing.knows(request.cookies.get(COOKIE, ""))
        return JSONResponse({"paired": paired}, headers={CLOCK_HEADER: self._receipts.clock})

    async def _pair(self, request: Request) -> Response:
        given: Code = await bodies.json(request, Code)
        device = request.client.host if request.client else ""
        token = self._pairing.pair(device, given.code, request.cookies.get(COOKIE, ""))
        reply = _reply(Receipt(accepted=True))
        reply.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="strict")
        return reply

    async def _phone_events(self, request: Request) -> Response:
        return EventStream(self._streams.follow(self._phone(request), tv=False))

    async def _tv_events(self, request: Request) -> Response:
        return EventStream(self._streams.follow(self._phone(request), tv=True))

    async def _act(self, request: Request) -> Response:
        phone = self._phone(request)
        submit = partial(self._screens.submit, phone, await bodies.json(request, AnyRequest))
        stamp = request.headers.get(STAMP_HEADER)
        return _reply(self._receipts.act(phone, stamp, submit) if stamp else submit())

    async def _enquire(self, request: Request) -> Response:
        stamp = request.headers.get(STAMP_HEADER, "")
        return _reply(self._receipts.enquire(self._phone(request), stamp))

    async def _handover(self, request: Request) -> Response:
        return JSONResponse({"key": handover_key(self._phone(request))})

    async def _qr_code(self, request: Request) -> Response:
        import segno  # not on the launch path: a table with no screen never needs it

        self._phone(request)
        picture = io.BytesIO()
        segno.make_qr(self._join_url()).save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    def _phone(self, request: Request) -> str:
        return self._pairing.identify(request.cookies.get(COOKIE, ""))


def _reply(receipt: Receipt) -> Response:
    status = HTTPStatus.OK if receipt.accepted else HTTPStatus.CONFLICT
    return Response(msgspec.json.encode(receipt), status, media_type="application/json")
