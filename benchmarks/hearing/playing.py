"""Plays a recording to a listener. Run as a script inside release 1.0, it does so for that."""

import math
import pickle
import sys
import time
from functools import cache
from pathlib import Path

import msgspec

from voicehost.core.hearing import Moment
from voicehost.understanding.interpreter import Interpreter

RATE, STEP = 16_000, 640


def play(listener, moment, invited, audio, real_time_from=math.inf):
    """(second, meaning, outcome) for each thing heard.

    From `real_time_from`, audio arrives by the clock, and the seconds include computing.
    """
    listener.expect(msgspec.convert(moment, Moment))
    if invited:
        listener.invite(math.inf)
    heard, zero = [], None
    for start in range(0, len(audio), STEP):
        at = (start + STEP) / RATE
        if at >= real_time_from:
            zero = zero or time.monotonic() - at
            time.sleep(max(0, zero + at - time.monotonic()))
        for each in listener.feed(audio[start : start + STEP]):
            heard.append((time.monotonic() - zero if zero else at, each.meaning, each.outcome))
    return heard


def _serve(model_folder):
    from voicehost.audio.listener import Listener
    from voicehost.audio.recognition import load_model

    model, interpreter = load_model(model_folder), cache(Interpreter)
    while sys.stdin.buffer.peek():
        wake, moment, *rest = pickle.load(sys.stdin.buffer)
        moment = moment | {"kind": moment["kind"].replace("polar", "call")}
        pickle.dump(
            play(Listener(model, interpreter("en", wake)), moment, *rest), sys.stdout.buffer
        )
        sys.stdout.flush()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
