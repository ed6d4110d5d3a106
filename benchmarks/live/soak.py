"""Hours of spoken play, accelerated: `python -m benchmarks.live.soak`.

All is real but the sound card and the clock. A TV page reconnects twice a real second. The baseline
is the second half hour, by when the caches are full.
"""

import os
import re
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import click
import httpx
import numpy as np

from benchmarks.live import rig
from benchmarks.live.table import FLAGS, Table

FAST = (sys.executable, "-m", "benchmarks.live.fast_card")
OPENING = ("--game", "would-you-rather", "--length", "quick")
STRETCH_MINUTES = 30


def minutes_played(host):
    return next((e["minutes"] for e in reversed(host.events) if e["type"] == "minute"), 0)


def paired_screen(host):
    url = httpx.URL(host.next("web")["tv_url"])
    client = httpx.Client(base_url=f"http://{url.host}:{url.port}", trust_env=False, timeout=30)
    [code] = re.findall(r"\d{6}", str(url))
    client.post("/pair", json={"code": code}).raise_for_status()
    return client


def glance(screen):
    with screen.stream("GET", "/tv/events") as stream:
        next(line for line in stream.iter_lines() if line.startswith("data:"))


def soak(engine, minutes, pipe):
    readings = defaultdict(list)
    env = os.environ | {"PLAYERS_PIPE": str(pipe)}
    with (
        rig.launched(env, engine, *FLAGS, *OPENING, launcher=FAST) as host,
        pipe.open("wb", buffering=0) as microphone,
        closing(paired_screen(host)) as screen,
        rig.repeating(lambda: glance(screen), pause=0.5),
    ):
        table = Table(host, SimpleNamespace(say=microphone.write), remarks=4, lull=15)
        while (played := minutes_played(host)) < minutes:
            readings[int(played // STRETCH_MINUTES)].append(
                (
                    host.process.memory_info().rss / 1e6,
                    rig.megabytes(host),
                    rig.total(host, lambda process: process.num_threads()),
                    rig.total(host, lambda process: process.num_fds()),
                )
            )
            table.move()
    print(
        f"{engine}: {table.games} games, {table.turns} turns, {len(host.lines)} lines; "
        f"{table.spoken} spoken answers, "
        f"{table.party.patience.second_tries} second tries, {table.failed} failed"
    )
    return readings


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--hours", default=3.0)
@click.option("--engine", type=click.Choice(rig.ENGINES), default="pyttsx3")
def main(hours, engine):
    with tempfile.TemporaryDirectory() as folder:
        os.mkfifo(pipe := Path(folder, "players"))
        readings = soak(engine, hours * 60, pipe)
    print("medians to   host MB   all MB   threads   open files")
    for stretch, rows in readings.items():
        figures = "".join(f"{figure:10.1f}" for figure in np.median(rows, axis=0))
        print(f"{(stretch + 1) * STRETCH_MINUTES:5} min {figures}")


if __name__ == "__main__":
    main()
