"""Trades the table's code for a cookie, and limits wrong guesses."""

import hashlib
import math
import re
import secrets
import time
from collections import Counter, deque
from collections.abc import Callable
from http import HTTPStatus

from voicehost.host.controls.requests import Screens
from voicehost.web import limits
from voicehost.web.words import RefusedError

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def phone_of(token: str) -> str:
    """The host knows a phone only by this hash, so a saved game holds no usable cookie."""
    return hashlib.sha256(token.encode()).hexdigest()


class Guesses:
    """The wrong codes since the door was opened. The limits also bound the memory used.

    A device's first few tries are spared the limit that all share, so that those who guess
    cannot keep out those who know.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._wrong: deque[tuple[float, str]] = deque(maxlen=limits.WRONG_CODES)
        self._spared: Counter[str] = Counter()

    def note_wrong(self, device: str) -> None:
        self._wrong.append((self._now() + limits.GUESS_WINDOW_SECONDS, device))
        if self._is_spared(device):
            self._spared[device] += 1

    def seconds_to_wait(self, device: str) -> int:
        if self._is_spared(device):
            return 0
        now = self._now()
        everyones = [expiry for expiry, _ in self._wrong if expiry > now]
        own = [expiry for expiry, guesser in self._wrong if expiry > now and guesser == device]
        if len(own) >= limits.WRONG_CODES_PER_DEVICE:
            return math.ceil(own[0] - now)
        if len(everyones) >= limits.WRONG_CODES:
            return math.ceil(everyones[0] - now)
        return 0

    def _is_spared(self, device: str) -> bool:
        has_tries = self._spared[device] < limits.SPARED_CODES_PER_DEVICE
        return has_tries and self._spared.total() < limits.SPARED_CODES


class Pairing:
    def __init__(self, code: str, screens: Screens) -> None:
        self._code, self._screens = code, screens
        self._guesses, self._openings = Guesses(), 0

    def pair(self, device: str, code: str, token: str) -> str:
        """Trade the table's code for the token that goes in the browser's cookie."""
        door = self._screens.door
        if door.closed:
            raise RefusedError(HTTPStatus.FORBIDDEN, "door_closed")
        if door.openings != self._openings:
            self._guesses, self._openings = Guesses(), door.openings
        # The right code must wait too, or the refusals would tell right from wrong.
        if wait := self._guesses.seconds_to_wait(device):
            raise RefusedError(
                HTTPStatus.TOO_MANY_REQUESTS,
                "too_many_codes",
                {"Retry-After": str(wait)},
                seconds=wait,
            )
        if not secrets.compare_digest(code.encode(), self._code.encode()):
            self._guesses.note_wrong(device)
            raise RefusedError(HTTPStatus.FORBIDDEN, "wrong_code")
        # A browser keeps the token it has: a game not yet resumed may hold a seat for it.
        if not _TOKEN.fullmatch(token):
            token = secrets.token_urlsafe(32)
        self._screens.let_in(phone_of(token))
        return token

    def knows(self, token: str) -> bool:
        return self._screens.door.admits(phone_of(token))

    def identify(self, token: str) -> str:
        if not self.knows(token):
            raise RefusedError(HTTPStatus.UNAUTHORIZED, "code_first")
        return phone_of(token)
