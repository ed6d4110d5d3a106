"""Percent right, wrong, asked again and ignored over six typed evenings, by kind of line.

The scripts are never trained or tuned on, so none of their sentences is printed.
"""

import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import click

from benchmarks.release import ROOT, release_tree

SCORES = ("right", "wrong", "asked", "ignored")
ALL, MEANT = "**All lines**", "All but chatter"


@click.command(help=__doc__)
@click.option("--release/--no-release", default=True, help="Play the last release too.")
def main(release: bool) -> None:
    trees = {"Now": ROOT} | ({"Last release": release_tree()} if release else {})
    totals = [_play(tree) for tree in trees.values()]
    print("Percent", " / ".join(SCORES), "(lines)\n")
    _print("Kind", *trees)
    _print(*["---"] * (1 + len(trees)))
    for kind in (ALL, MEANT, *sorted(totals[0].keys() - {ALL, MEANT})):
        _print(kind, *(_shares(each[kind]) for each in totals))


def _play(tree: Path) -> dict[str, Counter[str]]:
    """The host and the tests' helpers come from `tree`, and the benchmark from this checkout."""
    command = [sys.executable, "-P", "-m", "benchmarks.evenings.judge"]
    environment = os.environ | {"PYTHONPATH": f"{tree}{os.pathsep}{ROOT}"}
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, score in json.loads(subprocess.check_output(command, env=environment)):
        for row in (ALL, kind) if kind == "chatter" else (ALL, MEANT, kind):
            totals[row][score] += 1
    return totals


def _shares(counts: Counter[str]) -> str:
    shares = (f"{100 * counts[score] / counts.total():.1f}" for score in SCORES)
    return f"{' / '.join(shares)} ({counts.total()})"


def _print(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
