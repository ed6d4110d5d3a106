"""How well and how soon the host hears a noisy table, beside the last release.

python -m benchmarks.hearing PUBLIC_DIR; docs/performance.md says what the folder holds.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from pathlib import Path

import click
import numpy as np

from benchmarks.hearing import accuracy, alarms, evening, speed
from benchmarks.hearing.sounds import SPLITS, Sounds
from benchmarks.hearing.systems import SYSTEMS
from benchmarks.hearing.trials import TASKS, TUNING_TASKS

RUNS = {
    "debate": alarms.in_debate,
    "chatter": alarms.in_chatter,
    "noise": alarms.at_an_open_prompt,
    "latency": speed.latency,
    "cpu": speed.cpu,
}
PARTS = ["evening", *TASKS, *RUNS]
FOLDERS = ("chatter", "children", "noise", "orders", "rooms", "wake", "words")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("public_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(SPLITS), default="reporting")
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(["evening", *TUNING_TASKS, *RUNS]),
    help="Repeatable.",
)
@click.option(
    "--system",
    "names",
    multiple=True,
    type=click.Choice(list(SYSTEMS)),
    default=["release", "now"],
    help="Repeatable.",
)
@click.option(
    "--clips", type=click.IntRange(2), default=100, help="For each task, and the evening."
)
def main(public_dir, split, only, names, clips):
    speech_dir = public_dir / "speech"
    if missing := [name for name in FOLDERS if not (speech_dir / name).is_dir()]:
        raise click.UsageError(f"{speech_dir} has no {missing[0]} folder; see docs/performance.md.")
    sounds, parts = Sounds(speech_dir, split), only or PARTS
    reports = [
        RUNS[part](names, sounds, np.random.default_rng(1)) for part in parts if part in RUNS
    ]
    if tasks := [part for part in parts if part in TUNING_TASKS]:
        reports.insert(0, accuracy.report(names, sounds, tasks, clips))
    if "evening" in parts:
        reports.insert(0, evening.report(names, sounds, np.random.default_rng(1), clips))
    for report in reports:
        for line in report:
            print(line, flush=True)


if __name__ == "__main__":
    main()
