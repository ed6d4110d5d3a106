"""Plays the given scripts with whichever voicehost is on the path, and prints each line's score.

A line is tried in a forked copy of the evening. Only one that goes right is then said at the real
table, which otherwise gets there by other means, so that no miss spoils the lines after it.
"""

import json
import multiprocessing
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from benchmarks.evenings import script
from benchmarks.evenings.facts import Facts, circle, observe, plain
from benchmarks.evenings.script import Direction, Line
from benchmarks.evenings.table import WAKE, Table, seconds
from tests.support.model import models_dir
from tests.support.party import FLY_HIGH, interpreter
from voicehost.models.understanding import load_sentence_model
from voicehost.settings import load_settings

Score = Literal["right", "wrong", "asked", "ignored"]
SECONDS_BETWEEN_LINES = 1
SECONDS_AFTER_DICTATION = 5
CLOCK_SLACK = 15  # a new length may count from now, or from when the debate began
NONSENSE = f"{WAKE}, zib wug"
VOICE = {
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "faster": ("rate", 1),
    "slower": ("rate", -1),
}


class Result(NamedTuple):
    facts: Facts
    said: str
    opened: str  # the kind of confirmation or menu that the host has opened, if any
    moved_on: bool  # it has put a new ask


def play(path: Path) -> Iterator[tuple[Line, Score, str]]:
    """Each line, its score and the host's reply."""
    table = Table()
    for line in script.read(path):
        if isinstance(line, Direction):
            getattr(table, line.name)(*line.arguments)
        elif not ("starts" in line.expects and table.playing):
            if line.kind == "hands" and table.party.view().game == FLY_HIGH:
                _hear_all_but_the_last_answer(table)
            table.party.wait(SECONDS_BETWEEN_LINES)
            yield line, *_take(table, line)


def _hear_all_but_the_last_answer(table: Table) -> None:
    """A script gives only some of a round's answers, and the host may call for each."""

    def next_ask() -> str:
        table.press("enter")
        return table.party.kind

    while table.party.kind == "hide" and _imagine(next_ask) == "hide":
        table.press("enter")


def _take(table: Table, line: Line) -> tuple[Score, str]:
    expects = line.expects
    before = _imagine(lambda: observe(table, plan="plans" in expects))
    result = _imagine(lambda: _try(table, line))
    table.follow(expects)
    wanted = _wanted(table, expects, before, result.facts)
    score = _score(table, expects, before, wanted, result)
    strays = (result.opened and table.playing) or result.facts["away"] != table.away
    if score == "right" and not strays:
        _say(table, line)
    else:
        table.recover(expects)
    return score, result.said


def _say(table: Table, line: Line) -> str:
    said = table.party.say(line.words)
    if "poses" in line.expects:
        said += table.party.wait(SECONDS_AFTER_DICTATION)
    if line.expects.keys() & {"poses", "ends"}:
        table.agree()
    return said


def _try(table: Table, line: Line) -> Result:
    asked = table.party.view().ask
    said = _say(table, line)
    ask = table.party.view().ask
    opens = ask.menu and ask.kind not in (asked.kind, "paused", "idle", "again")
    facts = observe(table, plan="plans" in line.expects)
    return Result(facts, said, ask.kind if opens else "", moved_on=ask.id != asked.id)


def _wanted(table: Table, expects: dict[str, str], before: Facts, got: Facts) -> Facts:
    """The facts that the line should leave. Where it allows several, the host's will do."""
    wanted, got = dict(before), before | got
    for verb, rest in expects.items():
        match verb:
            case "press":
                wanted |= _after_keys(table, *rest.split())
                if rest == "." and {wanted["ask"], got["ask"]} == {"debate", "consensus"}:
                    wanted |= {"ask": got["ask"], "clock": got["clock"]}
            case "seats":
                wanted["seats"] = circle(rest.split())
            case "joins" | "back":
                seated = sorted(got["seats"]) == sorted([*before["seats"], rest])
                wanted["seats"] = got["seats"] if seated else [*before["seats"], rest]
                wanted["away"] = before["away"] - {rest}
            case "leaves" | "away":
                wanted["seats"] = circle([name for name in before["seats"] if name != rest])
                if verb == "away" or rest in got["away"]:
                    wanted["away"] = before["away"] | {rest}
                if before.get("turn") == rest and rest not in got["seats"]:  # So it has passed on.
                    wanted |= {fact: got[fact] for fact in ("turn", "question", "ask", "clock")}
            case "clock":
                wanted["clock"] = before["clock"] + int(rest) if rest[0] in "+-" else seconds(rest)
            case "poses":
                wanted |= {"question": plain(rest.split(" / ")), "ask": "hide"}
            case "plans":
                wanted |= {"game": table.game, "steps": table.steps, "playing": got["playing"]}
                wanted["timer"] = table.timer if rest.split()[2:] else got["timer"]
            case "starts" | "ends":
                wanted["playing"] = verb == "starts"
            case "louder" | "quieter" | "faster" | "slower":
                fact, sign = VOICE[verb]
                wanted[fact] = got[fact] if sign * (got[fact] - before[fact]) > 0 else verb
            case _:
                assert verb in ("quiet", "answers", "tells", "fallback"), (
                    f"unknown expectation: {verb}"
                )
    asks_nothing = expects.keys() & {"quiet", "answers", "tells"}
    assert asks_nothing or wanted != before, "a line asks for what is already so"
    return wanted


def _after_keys(table: Table, *keys: str) -> Facts:
    def press() -> Facts:
        table.press(*keys)
        return observe(table, plan=False)

    return _imagine(press)


def _score(
    table: Table, expects: dict[str, str], before: Facts, wanted: Facts, result: Result
) -> Score:
    got = before | result.facts
    amiss = [fact for fact in wanted if not _same(fact, got.get(fact), wanted[fact])]
    unasked = {fact for fact in amiss if got.get(fact) != before.get(fact)}
    if not got["playing"] and got.get("game") != before.get("game"):
        unasked -= {"steps", "timer"}  # Another game brings its own, until it is told otherwise.
    if unasked and expects.get("press", "").startswith("."):
        # To take an answer back and ask for it anew is half of a correction, and no mistake.
        undone = before | _after_keys(table, ".")
        unasked = {fact for fact in unasked if got.get(fact) != undone.get(fact)}
    answered_lobby = not before["playing"] and result.opened not in ("", "confirm")
    if unasked or ("quiet" in expects and answered_lobby):
        return "wrong"
    if "answers" in expects and result.moved_on and not result.opened:
        return "right"
    if expects.keys() & {"quiet", "answers"}:
        return "asked" if result.said else "right"
    if not amiss and ("tells" not in expects or _tells(table, expects["tells"], result)):
        return "right"
    return "asked" if result.said else "ignored"


def _same(fact: str, got: Any, wanted: Any) -> bool:
    if fact == "clock" and got and wanted:
        return abs(got - wanted) <= CLOCK_SLACK
    return got == wanted


def _tells(table: Table, topics: str, result: Result) -> bool:
    """A reply that nonsense would also have drawn is no answer, whatever words are in it."""
    on_topic = re.search(rf"\b({topics.replace(', ', '|')})", result.said, re.IGNORECASE)
    if result.opened or not on_topic:
        return False
    return result.said != _imagine(lambda: table.party.say(NONSENSE))


def _imagine(action: Callable[[], Any]) -> Any:
    """What the action returns, with none of its effects. A host's open menus cannot be copied."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=lambda: sender.send(action()))
    child.start()
    sender.close()
    outcome = receiver.recv()
    child.join()
    return outcome


def load_model() -> None:
    settings = load_settings(language="en", models_dir=str(models_dir()))
    interpreter().model = load_sentence_model(settings)


if __name__ == "__main__":
    load_model()
    scores = [
        (path.stem, line.kind, line.words, score, reply)
        for path in map(Path, sys.argv[1:])
        for line, score, reply in play(path)
    ]
    json.dump(scores, sys.stdout)
