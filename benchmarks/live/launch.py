"""From launch to the first word, and the cost of waiting: `python -m benchmarks.live.launch`.

The first word is timed at a recording of the virtual speaker. The baselines are the last release
and
the bare script in `plain.py`.
"""

import statistics
import sys
import time

import numpy as np

from benchmarks.live import rig
from tests.support.patience import eventually
from tests.support.room import Room

LAUNCHES = 5
SETTLING_SECONDS = 10  # for the greeting to end
IDLE_SECONDS = 15
PLAIN = (sys.executable, "-m", "benchmarks.live.plain")


def first_word(engine, launcher):
    with Room() as room:
        speaker = room.record()
        with rig.launched(room.env, engine, launcher=launcher) as host:
            eventually(lambda: np.any(np.abs(speaker.samples) > 0.01))
            return time.monotonic() - host.launched_at


def idle(engine, launcher):
    tone = rig.room_tone(5)
    with (
        Room() as room,
        rig.repeating(lambda: room.say(tone)),
        rig.launched(room.env, engine, launcher=launcher) as host,
    ):
        time.sleep(SETTLING_SECONDS)
        before = rig.cpu_seconds(host)
        time.sleep(IDLE_SECONDS)
        return (rig.cpu_seconds(host) - before) / IDLE_SECONDS, rig.megabytes(host)


def main():
    print(rig.machine())
    subjects = {"bare script": ("pyttsx3", PLAIN)}
    for engine in rig.ENGINES:
        subjects[engine] = engine, ()
        subjects[f"the last release, {engine}"] = engine, rig.release_launcher()
    for name, subject in subjects.items():
        _warming, *waits = (first_word(*subject) for _ in range(LAUNCHES + 1))
        share, megabytes = idle(*subject)
        print(
            f"{name:20}  first word {statistics.median(waits):.2f} s, worst {max(waits):.2f} s of "
            f"{LAUNCHES}; idle {share:.1%} of a core, {megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()
