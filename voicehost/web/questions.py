"""The table's own questions, for a seated phone: list them, add a file of them, remove some.

Reading a large file takes seconds, so that is done on another thread while the game goes on.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voicehost.decks.limits import MAX_BYTES
from voicehost.decks.own import UNNAMED, Audience, Change, OwnDeck, OwnQuestion
from voicehost.decks.wording import gist
from voicehost.errors import HostError
from voicehost.host.controls.requests import Screens
from voicehost.web import bodies
from voicehost.web.words import RefusedError

T = TypeVar("T")

PAGE = 25  # questions
REPORT_LINES = 200


class _Search(Struct, forbid_unknown_fields=True):
    find: str = ""
    skip: Annotated[int, Meta(ge=0)] = 0


class _Upload(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=255)] = UNNAMED  # never opened
    audience: Audience = "unknown"


class _Removal(Struct, forbid_unknown_fields=True):
    id: str | None = None  # None: all that this seat last added


class Questions:
    def __init__(self, screens: Screens, identify: Callable[[Request], str]) -> None:
        self._screens, self._identify = screens, identify
        self._one_at_a_time = asyncio.Lock()
        self._last_added: dict[int, set[str]] = {}  # by seat

    def routes(self) -> list[Route]:
        return [
            Route("/questions", self._list),
            Route("/questions", self._add, methods=["POST"]),
            Route("/questions/remove", self._remove, methods=["POST"]),
        ]

    async def _list(self, request: Request) -> Response:
        _, deck = self._seated(request)
        search: _Search = _query(request, _Search)
        adults = self._screens.view(None).ours.adults

        def page() -> dict[str, Any]:
            listed = [_listed(each, adults=adults) for each in deck.questions()]
            wanted = gist(search.find)
            found = [each for each in listed if not wanted or wanted in gist(each["text"])]
            return {"total": len(found), "questions": found[search.skip : search.skip + PAGE]}

        return JSONResponse(await _aside(page))

    async def _add(self, request: Request) -> Response:
        seat, deck = self._seated(request)
        upload: _Upload = _query(request, _Upload)
        if self._one_at_a_time.locked():
            raise RefusedError(HTTPStatus.CONFLICT, "adding")
        async with self._one_at_a_time:
            raw = await bodies.file(request, MAX_BYTES)
            change = await _aside(partial(deck.add, raw, upload.name, upload.audience))
        if change.added:
            self._last_added[seat] = {question.id for question in change.added}
        return self._reply(seat, change)

    async def _remove(self, request: Request) -> Response:
        seat, deck = self._seated(request)
        removal: _Removal = await bodies.json(request, _Removal)
        ids = self._last_added.get(seat, set()) if removal.id is None else {removal.id}
        async with self._one_at_a_time:
            change = await _aside(partial(deck.remove, ids))
        return self._reply(seat, change)

    def _seated(self, request: Request) -> tuple[int, OwnDeck]:
        own, deck = self._screens.view(self._identify(request)).own, self._screens.own_deck
        if own is None or deck is None:
            raise RefusedError(HTTPStatus.FORBIDDEN, "seat_first")
        return own.seat, deck

    def _reply(self, seat: int, change: Change) -> Response:
        self._screens.restock(seat, change)
        # What was left out matters more than what was merely noted.
        problems = sorted(change.problems, key=lambda problem: problem.kind != "fault")
        report = [
            {"kind": each.kind, "place": str(each.place or ""), "message": each.message}
            for each in problems[:REPORT_LINES]
        ]
        return JSONResponse(
            {
                "accepted": True,
                "message": "",
                "added": len(change.added),
                "known": change.known,
                "removed": change.removed,
                "report": report,
                "unreported": len(problems) - len(report),
            }
        )


def _listed(question: OwnQuestion, *, adults: bool) -> dict[str, Any]:
    hidden = question.rating == "adult" and not adults
    return {**msgspec.structs.asdict(question), "text": "" if hidden else question.text}


def _query(request: Request, shape: Any) -> Any:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as problem:
        raise RefusedError(HTTPStatus.BAD_REQUEST, "malformed", problem=problem) from None


async def _aside(work: Callable[[], T]) -> T:
    try:
        return await asyncio.to_thread(work)
    except HostError as error:
        raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, "questions", problem=error) from None
