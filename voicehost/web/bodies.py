"""Reads a request's body, within its limit."""

from http import HTTPStatus
from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request

from voicehost.web import limits
from voicehost.web.words import RefusedError

UPLOADING = "voicehost.uploading"  # in a request's scope: it has longer to arrive


async def json(request: Request, shape: Any) -> Any:
    body = await _read(request, "application/json", limits.BODY_BYTES)
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as problem:
        raise RefusedError(HTTPStatus.BAD_REQUEST, "malformed", problem=problem) from None


async def file(request: Request, limit: int) -> bytes:
    request.scope[UPLOADING] = True
    return await _read(request, "application/octet-stream", limit)


async def _read(request: Request, media_type: str, limit: int) -> bytes:
    # Another site can send these media types only after a preflight, which is never granted.
    if request.headers.get("content-type", "").partition(";")[0].strip() != media_type:
        raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "wrong_type", type=media_type)
    too_large = RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "long_body", bytes=limit)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect as problem:
        raise RefusedError(HTTPStatus.BAD_REQUEST, "malformed", problem=problem) from None
    return bytes(body)
