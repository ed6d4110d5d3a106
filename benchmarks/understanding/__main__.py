"""What the host makes of typed sentences, real people's above all, beside the last release.

SENTENCES is the folder of public sentences that docs/performance.md describes. The tuning split
also lists what was misread. The reporting split is never trained or tuned on, so it prints totals.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import click
import numpy as np

from benchmarks.release import ROOT, release_tree
from benchmarks.understanding import reader, sets
from tests.support.model import fetch_encoder

# The sentences are labelled in the last release's requests, some of which now have finer kinds.
_COARSER = dict.fromkeys(("join", "leave", "away", "back"), "players") | {
    "wait": "more-time",
    "goodbye": "end-game",
}


def _moves(_row, outcome, meaning):
    return outcome == "act" and (meaning[-1:].isdigit() or meaning in ("skip", "undo"))


def _replies(_row, outcome, _meaning):
    return outcome != "quiet"


def _protests(_row, outcome, meaning):
    return (outcome, meaning) == ("act", "wrong")


def _withdraws(_row, outcome, meaning):
    """Whatever takes back the answer that was read back, if only to ask for it again."""
    withdrawing = meaning.isdigit() or meaning in ("wrong", "undo", "skip", "neither", "more-time")
    return outcome in ("confirm", "again") or (outcome == "act" and withdrawing)


def _right(row, outcome, meaning):
    meaning = _COARSER.get(meaning, meaning)
    return (meaning if outcome == "act" else "none") in row["accepted"].split("|")


def _wrong(row, outcome, meaning):
    return outcome == "act" and not _right(row, outcome, meaning)


# Each measure's set of sentences, and what is counted in it.
MEASURES = {
    "Real talk that moves the game": ("talk", [_moves]),
    "Real talk that draws any reply": ("talk", [_replies]),
    "Real talk taken as a protest": ("after a read-back", [_protests]),
    "Real talk that withdraws an answer at all": ("after a read-back", [_withdraws]),
    "Real talk taken for a hand, a tally or a list": ("at hands", [_moves]),
    "Everyday words taken as answers": ("everyday", [_moves]),
    "Replies to a yes-or-no question": ("yes or no", [_right, _wrong]),
    'Replies to "how many of you?"': ("how many of you", [_right, _wrong]),
    'Replies to any "how many?", of bedrooms and days too': ("how many", [_right, _wrong]),
    "Natural answers and commands": ("natural", [_right, _wrong]),
}
SYSTEMS = {
    "release": lambda: (release_tree(), fetch_encoder()),
    "current": lambda: (ROOT, fetch_encoder()),
    "no-model": lambda: (ROOT,),
}


@click.command(help=__doc__)
@click.argument("sentences", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(["tuning", "reporting"]), default="reporting")
@click.option("--system", "systems", type=click.Choice(list(SYSTEMS)), multiple=True)
def main(sentences, split, systems):
    groups = getattr(sets, split)(sentences)
    rows = [row | {"set": name} for name, each in groups.items() for row in each]
    runs = {name: _read(rows, *SYSTEMS[name]()) for name in systems or SYSTEMS}
    _print("Percent", "Sentences", *runs)
    for title, (group, counts) in MEASURES.items():
        if places := [at for at, row in enumerate(rows) if row["set"] == group]:
            cells = (
                [
                    np.mean([count(rows[at], *run["results"][at]) for at in places])
                    for count in counts
                ]
                for run in runs.values()
            )
            _print(title, len(places), *(" / ".join(f"{100 * x:.2f}" for x in c) for c in cells))
    for name, run in runs.items():
        median, slow = 1000 * np.percentile(run["seconds"], [50, 95])
        print(
            f"{name}: {median:.1f} ms of CPU a sentence, {slow:.1f} at the 95th percentile; "
            f"{run['megabytes']:.0f} MB at most."
        )
    if split == "tuning" and "current" in runs:
        for row, result in zip(rows, runs["current"]["results"], strict=True):
            talk_fault = _withdraws if row.get("read_back") else _replies
            if not _right(row, *result) if "accepted" in row else talk_fault(row, *result):
                _print(
                    *result, *(row.get(x, "") for x in ("set", "during", "accepted", "sentence"))
                )


def _read(rows, tree, *arguments):
    command = [sys.executable, "-P", reader.__file__, *arguments]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return json.loads(
        subprocess.check_output(command, input=json.dumps(rows).encode(), env=environment)
    )


def _print(*cells):
    print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
