"""The dialogs that shape the next game: its length, variants and teams."""

from dataclasses import replace

from voicehost.core.lines import Line, line
from voicehost.core.seats import COLOURS, MAX_TEAM, Seating
from voicehost.core.spec import LENGTHS, MAX_STEPS
from voicehost.games import GAMES, AnyGame
from voicehost.host.actions import status, timing
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, choose, numbers
from voicehost.host.refusal import said_aloud
from voicehost.host.setup import Plan

SHORT_MINUTES = 30
TIME_LIMIT = "time-limit"


def choose_game(evening: Evening, game: type[AnyGame]) -> None:
    """A number of steps that was set for one game says nothing of another."""
    plan, launched = evening.plan, evening.setup.plan
    if plan.steps and game is not plan.game:
        plan.steps = launched.steps
    plan.game = game


def best_fit(plan: Plan, seating: Seating) -> type[AnyGame] | None:
    """The game that is most of the length that was asked for, or that fits a short time best."""

    def minutes(game: type[AnyGame]) -> int:
        return _minutes(replace(plan, game=game, minutes=None), seating)

    games = (game for game in GAMES.values() if game.spec.lengths and game.playable(seating))
    short = plan.minutes <= SHORT_MINUTES if plan.minutes else plan.length == LENGTHS[0]
    return (min if short else max)(games, key=minutes, default=None)


def length(evening: Evening) -> Dialog[None]:
    plan = evening.plan

    def entry(name: str) -> Line:
        described = describe_length(replace(plan, length=name, steps=None, minutes=None), evening)
        return line("length-entry", name=line(f"length-{name}"), length=described)

    entries = [(entry(name), name) for name in LENGTHS]
    entries += [(line("custom"), ""), (line("entry-time-limit"), TIME_LIMIT)]
    chosen = yield from choose("length", line("title-length"), entries)
    if chosen == TIME_LIMIT:
        yield from timing.choose_time(evening)
    elif chosen:
        plan.length, plan.steps, plan.minutes = chosen, None, None
    changes = [(line("entry-go-on"), 0), *((line("steps-change", by=by), by) for by in (1, -1, 5))]
    while chosen == "":
        title = line("title-setup", plan=describe_length(plan, evening))
        if not (change := (yield from choose("steps", title, changes))):
            break
        steps = plan.rules(evening.seating, _pace(plan, evening)).steps + change
        plan.steps, plan.minutes = min(MAX_STEPS, max(1, steps)), None


def variants(evening: Evening) -> Dialog[None]:
    title = line("title-variants")
    while name := (yield from choose("variants", title, _switches(evening.plan, evening.seating))):
        if name == "timer":
            yield from evening.clock.change()
        elif name != "teams":
            evening.plan.variants ^= {name}
            state = "on" if name in evening.plan.variants else "off"
            evening.out.say(line(f"variant-{name}-{state}"))
        elif not evening.seating.teams:
            yield from form_teams(evening)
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


def form_teams(evening: Evening) -> Dialog[None]:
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


def describe_length(plan: Plan, evening: Evening) -> Line:
    seating, pace = evening.seating, _pace(plan, evening)
    minutes = plan.minutes or _minutes(plan, seating, pace)
    return line("length", steps=plan.rules(seating, pace).steps, minutes=minutes)


def _pace(plan: Plan, evening: Evening) -> float | None:
    assert plan.game is not None
    return evening.regulars.pace(plan.game.spec.name, evening.seating)


def _minutes(plan: Plan, seating: Seating, pace: float | None = None) -> int:
    assert plan.game is not None
    lengths = plan.game.spec.lengths
    assert lengths is not None
    distance = plan.game.distance(plan.rules(seating))
    return lengths.minutes_for(distance, len(seating.numbered), pace)
