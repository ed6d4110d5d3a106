"""How well the listener hears a noisy table, beside free dictation with rapidfuzz's WRatio.

python -m benchmarks.hearing SPEECH_DIR; docs/hearing.md says what the folder holds.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from benchmarks.hearing import accuracy, stamina
from benchmarks.hearing.sounds import SPLITS, Sounds
from benchmarks.hearing.trials import TASKS

LONG_RUNS = {
    "chatter": stamina.false_alarms_in_chatter,
    "debate": stamina.false_alarms_in_debate,
    "cpu": stamina.cpu,
}
PARTS = [*LONG_RUNS, *TASKS]
FOLDERS = ("chatter", "noise", "orders", "rooms", "wake", "words")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("speech_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(SPLITS), default="reporting")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Repeatable.")
@click.option("--clips", type=click.IntRange(1), default=84, help="For each task.")
@click.option("--baseline-clips", type=click.IntRange(1), default=14, help="Dictation is slow.")
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--jobs", type=click.IntRange(1), default=2)
@click.option("--plot", type=click.Path(dir_okay=False), help="Write a PNG file.")
def main(speech_dir, split, only, clips, baseline_clips, seed, jobs, plot):
    if missing := [name for name in FOLDERS if not (speech_dir / name).is_dir()]:
        raise click.UsageError(f"{speech_dir} has no {missing[0]} folder; see docs/hearing.md.")
    sounds, parts = Sounds(speech_dir, split), only or PARTS
    with ProcessPoolExecutor(jobs) as pool:
        runs = [pool.submit(LONG_RUNS[part], sounds, seed) for part in parts if part in LONG_RUNS]
        tasks = {
            part: pool.submit(accuracy.measure_task, part, sounds, clips, baseline_clips, seed)
            for part in parts
            if part in TASKS
        }
        for run in runs:
            print(*run.result(), sep="\n", flush=True)
        if results := {task: future.result() for task, future in tasks.items()}:
            accuracy.print_accuracy(results)
            if plot:
                accuracy.plot(results, plot)


if __name__ == "__main__":
    main()
