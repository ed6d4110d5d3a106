"""How the host says no."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicehost.core.lines import Line


class RefusedError(Exception):
    """Nothing has changed, and `reason` tells the player why."""

    def __init__(self, reason: Line) -> None:
        self.reason = reason


@contextmanager
def said_aloud(refuse: Callable[[Line], None]) -> Iterator[None]:
    """A refusal ends the block, and goes to the whole table rather than to one phone."""
    try:
        yield
    except RefusedError as refusal:
        refuse(refusal.reason)
