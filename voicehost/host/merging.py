"""Puts together two sets of records that were written apart, so that neither loses a game."""

from collections.abc import Container
from typing import Any

import msgspec

from voicehost.host.records import MEMORY, Records, of_kind

_COUNTERS = ("last_ask", "last_seat", "last_game")


def merge(ours: Records, theirs: Records, taken: Container[int] = ()) -> Records:
    """Ours win, but a game of theirs whose number is ours or is `taken` gets a new one."""
    if not ours:
        return theirs
    merged = {name: raw for name, raw in theirs.items() if not name.startswith("game/")} | ours
    memory = _merge_memories(*(msgspec.json.decode(r.get(MEMORY, b"{}")) for r in (ours, theirs)))
    our_games, their_games = of_kind(ours, "game"), of_kind(theirs, "game")
    last_game = max([memory["last_game"], *map(int, our_games | their_games)])
    for number, raw in their_games.items():
        if our_games.get(number) == raw:
            continue
        if number in our_games or int(number) in taken:
            last_game += 1
            merged[f"game/{last_game}"] = _renumbered(raw, last_game)
        else:
            merged[f"game/{number}"] = raw
    if MEMORY in merged:
        merged[MEMORY] = msgspec.json.encode(memory | {"last_game": last_game})
    return merged


def _merge_memories(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Theirs fill whatever we have left empty, and add to our mappings and lists."""
    merged = theirs | ours
    for name in ours.keys() & theirs.keys():
        mine, other = ours[name], theirs[name]
        if name == "seating":
            merged[name] = mine if mine["seats"] else other
        elif name in ("finale", "erasure"):  # These were about an evening that is over.
            continue
        elif isinstance(mine, dict):
            merged[name] = other | mine
        elif isinstance(mine, list):
            merged[name] = mine + [each for each in other if each not in mine]
        elif mine in (None, ""):
            merged[name] = other
    return merged | {name: max(ours.get(name, 0), theirs.get(name, 0)) for name in _COUNTERS}


def _renumbered(game: bytes, number: int) -> bytes:
    """It may be one that only another release can play, so no other field is looked into."""
    fields = msgspec.json.decode(game, type=dict[str, msgspec.Raw])
    return msgspec.json.encode({**fields, "id": number})
