"""A way into every phase in which a game can be saved.

`python -m tests.store.phases` writes today's format as fixtures. Those of a released format are
never rewritten: they are what proves that old saves still open.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.party import FLY_HIGH, MemoryStore, Party
from voicehost.host.controls import requests
from voicehost.store.database import Database
from voicehost.store.formats import FORMAT

FIXTURES = Path(__file__).parent / "formats"
OBJECT = "okay narrator objection"
INVENTED = "Would you rather hug a cactus or kiss a trout?"


def _card(*inputs, **flags):
    return _play(Party(**flags).turn_of("Ana", Ben=2), inputs)


def _quagmire(*inputs):
    return _play(Party().turn_of("Ana", Ana=4, Ben=2), inputs)


def _play(party, inputs):
    for each in inputs:
        party.say(each) if " " in str(each) else party.press(each)
    return party


def _well_used():
    party = Party(players="Ana+Ben,Cy+Di", variants=["out-and-back", "strict"]).turn_of(
        "Ana", Cy=14
    )
    party.claim("Ana", "Cy")
    party.archive.record_name(party.seat("Di").id, b"\1\2\3\4")
    party.phone("Ed", requests.Join("Ed"))
    _play(party, ["okay narrator never ask that again", "okay narrator louder", 2, "enter"])
    party.wait(30)
    return party


_GUILTY = (1, "enter", 1, "enter")
_SPLIT = (1, "enter", 1, "enter", 2, "enter")
PHASES = {
    "start": lambda: _play(Party(variants=["choose-starts"]), [3]),
    "prediction": _card,
    "debate": lambda: _card(2, "enter"),
    "consensus": lambda: _card(2, "enter", "enter"),
    "read-back": lambda: _card(2, "enter", "okay narrator gravy", paced=True),
    "dip": _quagmire,
    "invent": lambda: _quagmire(1),
    "ballot": lambda: _quagmire(1, INVENTED, "enter", 2, "enter"),
    "reward": lambda: _quagmire(*_SPLIT),
    "target": lambda: _quagmire(*_SPLIT, 2),
    "offence": lambda: _quagmire(1, OBJECT),
    "objection": lambda: _quagmire(1, OBJECT, 3, 1, "enter"),
    "mercy": lambda: _quagmire(1, OBJECT, 3, *_GUILTY),
    "short-handed": lambda: _card(2, "enter", "*", "*", 2, 2, 2),
    "question": lambda: Party(FLY_HIGH),
    "verdict": lambda: _play(Party(FLY_HIGH), [2, 1, "enter"]),
    "call": lambda: _play(Party(FLY_HIGH), [2, 1, "enter", 2, "enter"]),
    "conversation": lambda: Party("conversation", "Ana,Ben"),
    "teams-and-phones": _well_used,
}  # fmt: skip


def going_on(party):
    """What a resumed game does over its next few answers, leaving out all wording."""
    party.press("enter")
    seen = []
    for _ in range(3):
        ask = party.ask
        seen.append({name: ask.get(name) for name in ("kind", "who", "about", "seconds")})
        keys = [option["key"] for option in ask["options"]] or ["enter"]
        party.press(keys[0], *["enter"] * ask["secret"])
    boards = [board["positions"] for board in party.events("board")]
    return {"asks": seen, "boards": boards}


def write_fixtures():
    folder = FIXTURES / str(FORMAT)
    folder.mkdir(parents=True)
    expected = {}
    for name, reach in PHASES.items():
        store = MemoryStore()
        store.records = reach().store.records
        with TemporaryDirectory() as scratch:
            file = Path(scratch) / "saves.sqlite3"
            Database(file, store.records).close()
            with closing(sqlite3.connect(file)) as database:
                database.execute("VACUUM INTO ?", (str(folder / f"{name}.sqlite3"),))
        expected[name] = going_on(Party(None, "", store=store, resume=True))
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    write_fixtures()
