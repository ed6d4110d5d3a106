"""Gives a recording to a listener in steps. It needs nothing of voicehost's, so any release can."""

import math
import time

RATE, STEP = 16_000, 640


def fed(listener, audio, real_time_from=math.inf):
    """The second after each step, and what was heard in it.

    From `real_time_from`, audio arrives by the clock, and the seconds include computing.
    """
    zero = None
    for start in range(0, len(audio), STEP):
        at = (start + STEP) / RATE
        if at >= real_time_from:
            zero = zero or time.monotonic() - at
            time.sleep(max(0, zero + at - time.monotonic()))
        hearings = listener.feed(audio[start : start + STEP])
        yield time.monotonic() - zero if zero else at, hearings
