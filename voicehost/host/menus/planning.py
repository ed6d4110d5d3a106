"""The dialogs that shape the next game: its length, variants and teams."""

from dataclasses import replace

from voicehost.core.lines import Line, line
from voicehost.core.seats import COLOURS, MAX_TEAM, Seating
from voicehost.core.spec import LENGTHS, MAX_STEPS
from voicehost.host.actions import status
from voicehost.host.evening import Evening
from voicehost.host.menus import game_menu
from voicehost.host.menus.dialogs import Dialog, choose, numbers
from voicehost.host.refusal import said_aloud
from voicehost.host.setup import Plan


def length(plan: Plan, seating: Seating) -> Dialog[None]:
    def entry(name: str) -> Line:
        described = describe_length(replace(plan, length=name, steps=None), seating)
        return line("length-entry", name=line(f"length-{name}"), length=described)

    entries = [(entry(name), name) for name in LENGTHS]
    chosen = yield from choose("length", line("title-length"), [*entries, (line("custom"), "")])
    if chosen:
        plan.length, plan.steps = chosen, None
    changes = [(line("entry-go-on"), 0), *((line("steps-change", by=by), by) for by in (1, -1, 5))]
    while chosen == "":
        title = line("title-setup", plan=describe_length(plan, seating))
        if not (change := (yield from choose("steps", title, changes))):
            break
        plan.steps = min(MAX_STEPS, max(1, plan.rules(seating).steps + change))


def variants(evening: Evening) -> Dialog[None]:
    title = line("title-variants")
    while name := (yield from choose("variants", title, _switches(evening.plan, evening.seating))):
        if name == "timer":
            yield from game_menu.timer(evening)
        elif name != "teams":
            evening.plan.variants ^= {name}
            state = "on" if name in evening.plan.variants else "off"
            evening.out.say(line(f"variant-{name}-{state}"))
        elif not evening.seating.teams:
            yield from _form_teams(evening)
        else:
            with said_aloud(evening.out.refuse):
                evening.roster.disband_teams()


def _switches(plan: Plan, seating: Seating) -> list[tuple[Line, str]]:
    assert plan.game is not None
    spec = plan.game.spec
    states = {name: name in plan.variants for name in spec.variants}
    if spec.teams:
        states["teams"] = seating.teams
    switches = [
        (line("switch", name=line(f"variant-{name}"), on=int(on)), name)
        for name, on in states.items()
    ]
    return [(line("entry-go-on"), ""), *switches, *[(line("entry-timer"), "timer")] * spec.timed]


def _form_teams(evening: Evening) -> Dialog[None]:
    count = yield numbers("teams", line("ask-teams"), 2, len(COLOURS))
    sizes = []
    for colour in COLOURS[: int(count) if isinstance(count, str) else 0]:
        prompt = line("ask-team-size", colour=line(f"colour-{colour}"), most=MAX_TEAM)
        size = yield numbers("team-size", prompt, 1, MAX_TEAM)
        if not isinstance(size, str):
            return
        sizes.append(int(size))
    if sizes:
        with said_aloud(evening.out.refuse):
            evening.roster.form_teams(sizes)
            evening.out.say(*status.teams(evening.seating))


def describe_length(plan: Plan, seating: Seating) -> Line:
    assert plan.game is not None
    rules, lengths = plan.rules(seating), plan.game.spec.lengths
    assert lengths is not None
    minutes = lengths.minutes_for(plan.game.distance(rules), len(seating.numbered))
    return line("length", steps=rules.steps, minutes=minutes)
