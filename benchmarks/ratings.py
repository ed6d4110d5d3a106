"""How many lines of each kind an import keeps from a family table, beside the last release."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.release import ROOT, release_tree


def kinds():
    found = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            lines = found[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return found


def held_back(checkout, lines, folder):
    """Read as open questions, each line stays whole, and is rated apart from the others."""
    file = folder / "lines.json"
    file.write_text(json.dumps(lines))
    command = [sys.executable, "-m", "voicehost", "decks", "show", file, "--json"]
    shown = subprocess.run(
        [*command, "--game", "fly-high", "--data-dir", folder / "data"],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        capture_output=True,
        check=True,
    ).stdout.splitlines()
    assert len(shown) == len(lines)
    return sum(json.loads(line)["rating"] == "adult" for line in shown)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for kind, lines in kinds().items():
            now, before = (held_back(each, lines, folder) for each in (ROOT, release_tree()))
            print(f"{kind:24} {now:3} of {len(lines)} rated adult; the last release: {before}")


if __name__ == "__main__":
    main()
