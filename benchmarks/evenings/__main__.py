"""Percent right, wrong, asked again and ignored over typed evenings, by kind of line.

The tuning split lists each miss. The reporting split is never trained or tuned on, so none of its
sentences is printed.
"""

import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.release import ROOT, release_tree

SCORES = ("right", "wrong", "asked", "ignored")
ALL, MEANT = "**All lines**", "All but chatter"


class Scored(NamedTuple):
    script: str
    kind: str
    words: str
    score: str
    reply: str


@click.command(help=__doc__)
@click.option("--split", type=click.Choice(["tuning", "reporting"]), default="reporting")
@click.option("--release/--no-release", default=True, help="Play the last release too.")
def main(split: str, release: bool) -> None:
    scripts = sorted(Path(__file__).with_name(split).glob("*.txt"))
    trees = {"Now": ROOT} | ({"Last release": release_tree()} if release else {})
    played = [_play(tree, scripts) for tree in trees.values()]
    for it in played[0] if split == "tuning" else ():
        if it.score != "right":
            print(f"{it.score}: {it.script}, {it.kind}: {it.words}\n    {it.reply}")
    totals = list(map(_totals, played))
    print("Percent", " / ".join(SCORES), "(lines)\n")
    _print("Kind", *trees)
    _print(*["---"] * (1 + len(trees)))
    for kind in (ALL, MEANT, *sorted(totals[0].keys() - {ALL, MEANT})):
        _print(kind, *(_shares(each[kind]) for each in totals))


def _play(tree: Path, scripts: list[Path]) -> list[Scored]:
    """The host and the tests' helpers come from `tree`, and the benchmark from this checkout."""
    command = [sys.executable, "-P", "-m", "benchmarks.evenings.judge", *map(str, scripts)]
    environment = os.environ | {"PYTHONPATH": f"{tree}{os.pathsep}{ROOT}"}
    return [Scored(*row) for row in json.loads(subprocess.check_output(command, env=environment))]


def _totals(lines: list[Scored]) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for it in lines:
        for row in (ALL, it.kind) if it.kind == "chatter" else (ALL, MEANT, it.kind):
            totals[row][it.score] += 1
    return totals


def _shares(counts: Counter[str]) -> str:
    shares = (f"{100 * counts[score] / counts.total():.1f}" for score in SCORES)
    return f"{' / '.join(shares)} ({counts.total()})"


def _print(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
