"""How long saving takes, and whether SIGKILL at a random moment loses anything.

python -m benchmarks.saves [--kills N] [--folder DIR]
"""

import argparse
import os
import random
import re
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.party import FLY_HIGH, WYR, Party, small_box
from tests.support.process import TextHost, keys_for
from voicehost.decks.library import Library
from voicehost.host.archive import check_records
from voicehost.store.saves import Saves

EIGHT = "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal"
SAMPLES = 500


class TimedSaves(Saves):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, check_records)
        self.sizes: list[int] = []

    def write(self, changes) -> None:
        self.sizes.append(sum(len(value or b"") for value in changes.values()))
        super().write(changes)


def answer(party: Party, chance: random.Random) -> None:
    choice = 0 if party.kind == "again" else chance.randrange(8)
    party.cues = party.cues[-50:]
    party.press(*(key.strip("[]") for key in keys_for(party.ask, choice)))


def time_saving(party: Party, chance: random.Random) -> list[float]:
    """Encoding and writing, in milliseconds, for each input that wrote anything."""
    host, times = party.host, []
    save = host._save

    def timed() -> None:
        writes, began = len(party.store.sizes), time.perf_counter()
        save()
        if len(party.store.sizes) > writes:
            times.append(1000 * (time.perf_counter() - began))

    host._save = timed
    while len(times) < SAMPLES:
        answer(party, chance)
    del host._save
    return times


def time_plain_writes(file: Path, size: int) -> list[float]:
    times = []
    with file.open("wb", buffering=0) as stream:
        for _ in range(SAMPLES):
            began = time.perf_counter()
            stream.write(b"x" * size)
            os.fsync(stream.fileno())
            times.append(1000 * (time.perf_counter() - began))
    return times


def report(name: str, times: list[float]) -> None:
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{name:<46} median {statistics.median(times):5.2f} ms, 95th percentile {slow:5.2f} ms")


def saving(folder: Path) -> None:
    chance = random.Random(1)
    with closing(TimedSaves(folder)) as saves:
        party = Party(WYR, EIGHT, steps=8, store=saves, cards=small_box(2500))
        turns = 0
        for history in (100, 10_000):
            while turns < history:
                before = party.game.turn
                answer(party, chance)
                turns += party.game.turn != before
            heard = len(party.archive.heard)
            report(
                f"A save after {history:,} turns ({heard:,} cards heard)",
                time_saving(party, chance),
            )
        size = int(statistics.median(saves.sizes))
    report(f"Baseline: write and fsync {size:,} bytes", time_plain_writes(folder / "plain", size))


def landmark(ask: dict) -> tuple:
    return ask["kind"], ask["who"], ask.get("about"), ask["options"]


def kill_once(folder: Path, seed: int) -> bool:
    """True if the resumed game is where an unbroken one was, at or after the last ask published."""
    chance = random.Random(seed)
    game = chance.choice([WYR, FLY_HIGH])
    flags = ["--game", game, "--players", "Ana,Ben,Cy,Di", "--steps", 60, "--seed", seed]
    # The same game, unbroken and in this process, gives the script and what each key leads to.
    model = Party(game, "Ana,Ben,Cy,Di", steps=60, seed=seed, cards=Library(folder).cards())
    script, saves = [], [(0, model.store.records["game/1"])]
    for _ in range(chance.randint(5, 40)):
        for key in keys_for(model.ask, chance.randrange(8)):  # The kill may fall between two keys.
            script.append(key)
            model.press(key.strip("[]"))
            saves.append((len(model.events("ask")) - 1, model.store.records["game/1"]))
    asks = [landmark(ask) for ask in model.events("ask")]
    with TextHost(*flags, "--data-dir", folder) as host:
        host.next("ask")
        host.send(*script)
        time.sleep(chance.uniform(0, 0.004 * len(script)))
    acknowledged = sum(event["type"] == "ask" for event in host.events) - 1
    with closing(Saves(folder, check_records)) as found:
        if found.unreadable:
            return False
        state = _comparable(found.records["game/1"])
    reached = [n for n, save in saves if _comparable(save) == state]
    if not reached or reached[-1] < acknowledged:
        return False
    with TextHost("--resume", "--data-dir", folder, "--seed", seed) as host:
        host.next("ask")
        return landmark(host.answer("[enter]")) == asks[reached[-1]]


def _comparable(save: bytes) -> bytes:
    """Less its clocks, and with the seats counted from 1, as each run starts them elsewhere."""
    first = int(re.search(rb'"seats":\[\{"id":(\d+)', save)[1])
    save = re.sub(rb"\b\d{6,}\b", lambda n: _seat(int(n[0]), first), save)
    return re.sub(rb"\d+\.\d[0-9e-]*", b"", save)  # Only times have fractions.


def _seat(number: int, first: int) -> bytes:
    return b"%d" % (number - first + 1 if first <= number < first + 4 else number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--folder", type=Path, help="on the disk to measure")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=flags.folder) as scratch:
        saving(Path(scratch) / "saving")
        failed = [n for n in range(flags.kills) if not kill_once(Path(scratch) / str(n), n)]
    print(f"SIGKILL at {flags.kills} random moments: {len(failed)} lost anything {failed or ''}")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
