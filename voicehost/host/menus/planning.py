"""Shaping the next game, by menu or from one sentence: which it is, its length and variants."""

from dataclasses import dataclass, replace

from voicehost.core.hearing import TIMED, UNTIMED
from voicehost.core.lines import Line, line
from voicehost.core.seats import COLOURS, MAX_TEAM, Seating
from voicehost.core.spec import LENGTHS, MAX_STEPS
from voicehost.games import GAMES, AnyGame
from voicehost.host.actions import status
from voicehost.host.actions.clock import Clock
from voicehost.host.actions.timing import SHORTEST_GAME, TimeLimit
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose, numbers
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.nameable import TEAMS
from voicehost.host.refusal import said_aloud
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats import news
from voicehost.host.seats.places import Places
from voicehost.host.setup import Plan

SHORT_MINUTES = 30
TIME_LIMIT = "time-limit"


@dataclass
class Planning:
    _play: Gameplay
    _out: Announcer
    _places: Places
    _regulars: Regulars
    _clock: Clock
    _time_limit: TimeLimit
    _launched: Plan  # as the flags and the settings had it
    plan: Plan

    def likely_game(self) -> type[AnyGame] | None:
        """The one that was named, or that suits the length that was, if it can be played."""
        plan, seating, game = self.plan, self._play.seating, self.plan.game
        if game is None and (plan.minutes or plan.length != self._launched.length):
            game = _best_fit(plan, seating)
            plan.asked_enough = False  # It is only the host's suggestion.
        enough = game and game.spec.fewest <= len(seating.present)
        return game if game and enough and self._play.dealer.count(game.spec.deck) else None

    def settle_on(self, game: type[AnyGame]) -> bool:
        """True if it is to start with no more questions."""
        self._choose_game(game)
        seating = self._play.seating
        unfit = seating.teams and not (game.spec.teams and game.playable(seating))
        if unfit and len(seating.seats) <= len(COLOURS):
            self._places.disband_teams()
            self._out.say(line("teams-unfit"), *news.introductions(seating))
        at_once, self.plan.asked_enough = self.plan.asked_enough, False
        if at_once:
            self._out.say(line("game-chosen", game=game.spec.title))
        return at_once

    def forget_game(self) -> None:
        self.plan.game = self._launched.game

    def take(self, game: str, length: str, variant: str) -> None:
        plan = self.plan
        if game:
            self._choose_game(GAMES[game])
        if length:
            plan.length, plan.steps, plan.minutes = length, None, None
        if variant in ("", TEAMS):
            return
        owner = next(each for each in GAMES.values() if variant in each.spec.variants)
        if plan.game and variant not in plan.game.spec.variants:
            self._out.say(line("variant-of-other", game=owner.spec.title))
        else:
            plan.game = plan.game or owner
            plan.variants.add(variant)
            self._out.say(line(f"variant-{variant}-on"))

    def set_time(self, clock: str, seconds: int | None, longer: int | None) -> None:
        """Of two lengths of time, the shorter is a debate's and the longer is the game's."""
        table = self._play.playing
        only_debates = 0 < (seconds or 0) < SHORTEST_GAME and (not table or table.game.spec.timed)
        if clock == UNTIMED and table and not (seconds or longer):
            self._clock.set_to(None)
        elif clock == UNTIMED:
            self._clock.time_debates(None)
        elif longer or clock == TIMED or only_debates:
            self._clock.turn_on(seconds)
            seconds = None
        if limit := longer or seconds:
            self._time_limit.set_to(limit)

    def length(self) -> Dialog[None]:
        plan = self.plan

        def entry(name: str) -> Line:
            described = self.describe_length(replace(plan, length=name, steps=None, minutes=None))
            return line("length-entry", name=line(f"length-{name}"), length=described)

        entries = [(entry(name), name) for name in LENGTHS]
        entries += [(line("custom"), ""), (line("entry-time-limit"), TIME_LIMIT)]
        chosen = yield from choose("length", line("title-length"), entries)
        if chosen == TIME_LIMIT:
            yield from self._time_limit.choose()
        elif chosen:
            plan.length, plan.steps, plan.minutes = chosen, None, None
        changes = [
            (line("entry-go-on"), 0),
            *((line("steps-change", by=by), by) for by in (1, -1, 5)),
        ]
        while chosen == "":
            title = line("title-setup", plan=self.describe_length(plan))
            if not (change := (yield from choose("steps", title, changes))):
                break
            steps = plan.rules(self._play.seating, self._pace(plan)).steps + change
            plan.steps, plan.minutes = min(MAX_STEPS, max(1, steps)), None

    def choose_time(self) -> Dialog[bool]:
        return self._time_limit.choose()

    def variants(self) -> Dialog[None]:
        plan, play, title = self.plan, self._play, line("title-variants")
        while name := (yield from choose("variants", title, _switches(plan, play.seating))):
            if name == "timer":
                yield from self._clock.change()
            elif name != "teams":
                self.plan.variants ^= {name}
                state = "on" if name in self.plan.variants else "off"
                self._out.say(line(f"variant-{name}-{state}"))
            elif not self._play.seating.teams:
                yield from self.form_teams()
            else:
                with said_aloud(self._out.refuse):
                    self._places.disband_teams()

    def form_teams(self) -> Dialog[None]:
        count = yield numbers("teams", line("ask-teams"), 2, len(COLOURS))
        sizes = []
        for colour in COLOURS[: int(count) if isinstance(count, str) else 0]:
            prompt = line("ask-team-size", colour=line(f"colour-{colour}"), most=MAX_TEAM)
            size = yield numbers("team-size", prompt, 1, MAX_TEAM)
            if not isinstance(size, str):
                return
            sizes.append(int(size))
        if sizes:
            with said_aloud(self._out.refuse):
                self._places.form_teams(sizes)
                self._out.say(*status.teams(self._play.seating))

    def describe_length(self, plan: Plan) -> Line:
        seating, pace = self._play.seating, self._pace(plan)
        minutes = plan.minutes or _minutes(plan, seating, pace)
        return line("length", steps=plan.rules(seating, pace).steps, minutes=minutes)

    def _choose_game(self, game: type[AnyGame]) -> None:
        """A number of steps that was set for one game says nothing of another."""
        plan, launched = self.plan, self._launched
        if plan.steps and game is not plan.game:
            plan.steps = launched.steps
        plan.game = game

    def _pace(self, plan: Plan) -> float | None:
        assert plan.game is not None
        return self._regulars.pace(plan.game.spec.name, self._play.seating)


def _best_fit(plan: Plan, seating: Seating) -> type[AnyGame] | None:
    """The game that is most of the length that was asked for, or that fits a short time best."""

    def minutes(game: type[AnyGame]) -> int:
        return _minutes(replace(plan, game=game, minutes=None), seating)

    games = (game for game in GAMES.values() if game.spec.lengths and game.playable(seating))
    short = plan.minutes <= SHORT_MINUTES if plan.minutes else plan.length == LENGTHS[0]
    return (min if short else max)(games, key=minutes, default=None)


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


def _minutes(plan: Plan, seating: Seating, pace: float | None = None) -> int:
    assert plan.game is not None
    lengths = plan.game.spec.lengths
    assert lengths is not None
    distance = plan.game.distance(plan.rules(seating))
    return lengths.minutes_for(distance, len(seating.numbered), pace)
