"""Reads a script. A line is `KIND | WORDS | WHAT SHOULD HAPPEN`, with `;` between expectations.

    quiet                      the host says nothing
    answers                    a Fly High answer: the host may call on the next player
    press KEY...               as if by these keys; a word stands for the option with that label
    tells WORD, WORD...        the host says something with a word that begins like one of these
    fallback PHRASE            said after a miss, if the next line needs this one's reply
    seats NAME...              these are playing, clockwise
    joins, leaves, away or back NAME
    clock SECONDS              the time left: 90, +30, -60 or off
    louder, quieter, faster or slower
    poses OPTION / OPTION      this invented question goes to the vote
    plans GAME STEPS [CLOCK]   this game has begun, or will on a yes
    starts                     a game begins; not said if one already has
    ends                       the game is abandoned, after the confirmation that this needs

A line that begins with `>` sets the scene, so that no script depends on the dice:

    > regulars NAME...         these played on an earlier evening
    > turn NAME CARD [PLACE]   from a `quagmire`, the `centre`, or with all on the `brink` of a win
"""

from pathlib import Path
from typing import NamedTuple


class Line(NamedTuple):
    kind: str
    words: str
    expects: dict[str, str]


class Direction(NamedTuple):
    name: str
    arguments: list[str]


def read(script: Path) -> list[Line | Direction]:
    rows = script.read_text(encoding="utf-8").splitlines()
    return [_parse(row) for row in rows if row and not row.startswith("#")]


def _parse(row: str) -> Line | Direction:
    if row.startswith(">"):
        _, name, *arguments = row.split()
        return Direction(name, arguments)
    kind, words, expectations = row.split(" | ")
    parts = (each.partition(" ") for each in expectations.split("; "))
    return Line(kind, words, {verb: rest for verb, _, rest in parts})
