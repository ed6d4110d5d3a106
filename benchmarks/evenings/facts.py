"""What a table can tell of the evening: the TV's view, the events, and the sound of the host."""

import re
from typing import Any

from benchmarks.evenings.table import Table
from voicehost.host.output.cues import Tune

Facts = dict[str, Any]
MOST_KEYS_TO_BEGIN = 6


def observe(table: Table, *, plan: bool) -> Facts:
    """Presses keys to bring out what is not yet on show, so the table is spoilt afterwards.

    A fact that cannot be seen just now, as under a menu, is left out.
    """
    view = table.party.view()
    tune = next(cue for cue in reversed(table.party.cues) if isinstance(cue, Tune))
    facts = {
        "playing": table.playing,
        "seats": circle([seat.name for seat in view.seats if seat.status != "away"]),
        "away": {seat.name for seat in view.seats if seat.status == "away"},
        "volume": tune.volume,
        "rate": tune.rate,
    }
    if view.reveal:
        facts["reveal"] = view.reveal.rows, view.reveal.lifted
    if table.playing:
        facts |= {
            "turn": table.party.player,
            "question": view.question and plain(view.question.options or [view.question.text]),
            "clock": view.clock and view.clock.left,
        }
        facts |= {f"{place.name} to go": place.to_go for place in view.places}
        if not view.ask.menu or view.ask.kind == "paused":
            facts["ask"] = view.ask.kind
    if plan:
        return facts | _plan(table)
    if view.ask.kind in ("show", "list"):
        table.press("1" if view.ask.kind == "show" else "everyone")
        reveal = table.party.view().reveal
        facts["answer"] = reveal.rows[0], reveal.lifted
    return facts


def circle(names: list[str]) -> list[str]:
    """The same for any seat that is counted from."""
    return min((names[n:] + names[:n] for n in range(len(names))), default=[])


def plain(texts) -> list[str]:
    return [" ".join(re.findall(r"\w+", text.casefold())) for text in texts]


def _plan(table: Table) -> Facts:
    """The game that comes of agreeing to whatever the host offers first."""
    party = table.party
    for _ in range(MOST_KEYS_TO_BEGIN):
        if not table.playing:
            party.press(1)
    if party.kind == "hide":
        party.press("enter")
    view = party.view()
    return {
        "game": view.game,
        "steps": view.board and view.board.goal,
        "timer": view.clock and view.clock.total,
    }
