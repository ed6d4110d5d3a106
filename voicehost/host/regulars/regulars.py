"""Keeps the circles up to date as games are played, and greets those whom it has met before."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from datetime import date

from msgspec.structs import replace

from voicehost.core.lines import Line, Who, line
from voicehost.core.seats import Seat, Seating
from voicehost.core.turns import Turn
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.regulars import facts
from voicehost.host.regulars.circle import (
    FEWEST,
    NAMELESS,
    Alike,
    Circle,
    Played,
    Reading,
    circle_of,
)

FACTS_AN_EVENING = 2
NAMES_IN_A_GREETING = 5
TURNS_FOR_A_PACE = 3
QUICKEST_TURN = 10  # seconds; anything quicker was a script


class Regulars:
    def __init__(self, archive: Archive, alike: Alike, today: Callable[[], date | None]) -> None:
        self._archive, self.alike, self._today = archive, alike, today
        self._met_tonight: set[str] = set()  # circles
        self._greeted: set[str] = set()  # those of them that were known before tonight
        self._played_in: dict[int, str] = {}  # circles, by seat
        self._facts_told = 0
        self._noted: object = None

    def fork(self, archive: Archive) -> "Regulars":
        twin = copy(self)
        twin._archive, twin._met_tonight = archive, set(self._met_tonight)
        twin._played_in = dict(self._played_in)
        return twin

    def circle(self, seating: Seating) -> Circle | None:
        return circle_of(_names(seating), self._archive.circles.values(), self.alike)

    @property
    def known(self) -> list[Circle]:
        """The latest first."""
        circles = (each for each in self._archive.circles.values() if each.people)
        return sorted(circles, key=lambda each: -each.last_ask)

    def circles_of(self, seats: list[Seat]) -> set[str]:
        """They stay these people's when too few of their names are left to know a table by."""
        found = {self._played_in[seat.id] for seat in seats if seat.id in self._played_in}
        circle = self.circle(Seating(seats))
        return found | {circle.id} if circle and circle.people else found

    def circle_of_game(self, saved: SavedGame) -> str | None:
        noted = (c for c in self.known if any(each.id == saved.table.seed for each in c.games))
        circle = next(noted, None) or self.circle(saved.table.seating)
        return circle.id if circle and circle.people else None

    def present(self, seating: Seating) -> dict[str, tuple[str, ...]]:
        """These people's names, by their circle, and by any that has no one else left in it."""
        ours, names = self.circles_of(seating.seats), _names(seating)
        found: dict[str, tuple[str, ...]] = {NAMELESS: ()} if len(names) < FEWEST else {}
        for circle in self.known:
            spelt = tuple(filter(None, (circle.spelling(name, self.alike) for name in names)))
            if spelt and (circle.id in ours or spelt == circle.people):
                found[circle.id] = spelt
        return found

    def former_seats(self, seating: Seating) -> tuple[int, ...]:
        """These people's, in their own circle's unfinished games. Others may be namesakes'."""
        ours, names = self.circles_of(seating.seats), _names(seating)
        tables = (it.table for it in self._archive.unfinished if self.circle_of_game(it) in ours)
        seats = (seat for table in tables for seat in table.seating.seats + table.leavers)
        return tuple(it.id for it in seats if any(self.alike(it.name, name) for name in names))

    def games_of_others(self, seating: Seating) -> frozenset[int]:
        """A seat passes by its name to the next table, so two Margarets may have had the same."""
        ours = {None, *self.circles_of(seating.seats)}
        theirs = (it for it in self._archive.unfinished if self.circle_of_game(it) not in ours)
        return frozenset(it.id for it in theirs)

    def pace(self, game: str, seating: Seating) -> float | None:
        circle = self.circle(seating)
        return circle.pace(game) if circle else None

    def greet(self, seating: Seating) -> list[Line]:
        """For the start of a game, before it is noted."""
        circle = self.circle(seating)
        if circle is None or circle.id in self._met_tonight:
            return []
        self._met_tonight.add(circle.id)
        if len(seats := self._seats(circle, seating)) < FEWEST:
            return []
        self._greeted.add(circle.id)
        new = tuple(s.id for s in seating.present if s.name and s.id not in seats.values())
        names = Who(tuple(seats.values())) if len(seats) <= NAMES_IN_A_GREETING else line("you-all")
        greeting = [line("regulars-greeting", names=names)]
        greeting += [line("regulars-newcomers", names=Who(new))] if new else []
        for fact in self._tell_one(circle, facts.before_a_game(circle, seats, self._today())):
            greeting.append(fact)
            self._archive.keep_circle(replace(circle, last_fact=_gist(fact)))
        return greeting

    def congratulate(self, saved: SavedGame) -> list[Line]:
        self.note(saved)
        seating = saved.table.seating
        circle = self.circle(seating)
        if circle is None or circle.id not in self._greeted:
            return []
        seats = self._seats(circle, seating)
        return self._tell_one(circle, facts.after_a_win(circle, seats, self._today()))

    def note(self, saved: SavedGame) -> None:
        """It replaces what was noted of this game before, so an undone win is no win."""
        table, names = saved.table, _names(saved.table.seating)
        stage = saved.id, table.game.turn, table.game.winners, names
        if stage == self._noted or not table.game.spec.lengths:
            return
        self._noted = stage
        new = Circle(table.seed.replace("/", "-") if len(names) >= FEWEST else NAMELESS)
        circle = self.circle(table.seating) or self._archive.circles.get(new.id, new)
        self._met_tonight.add(circle.id)
        if circle.id != NAMELESS:
            self._played_in |= {seat.id: circle.id for seat in table.seating.seats}
        for other in list(self._archive.circles.values()):
            games = tuple(each for each in other.games if each.id != table.seed)
            if other.id != circle.id and games != other.games:  # The table has changed under it.
                self._archive.keep_circle(replace(other, games=games))
        circle = circle.with_game(self._played(saved, circle))
        self._archive.keep_circle(replace(circle, last_ask=self._archive.memory.last_ask))

    def _played(self, saved: SavedGame, circle: Circle) -> Played:
        game, seating, schedule = saved.table.game, saved.table.seating, saved.table.schedule
        assert game.spec.lengths is not None
        turn = schedule.played / schedule.turns if schedule.turns >= TURNS_FOR_A_PACE else 0
        pace = round(turn / game.spec.lengths.turn_seconds(len(seating.colours)), 2)
        named = [seat for seat in seating.seats if seat.name and circle.id != NAMELESS]
        names = {seat.id: circle.spelling(seat.name, self.alike) or seat.name for seat in named}
        alone = {} if seating.teams else {seat.colour: names[seat.id] for seat in named}
        return Played(
            id=saved.table.seed,
            game=game.name,
            day=self._today(),
            players=tuple(names.values()),
            winners=tuple(names[seat.id] for seat in named if seat.colour in game.winners),
            won=bool(game.winners),
            readings=_readings(saved.chronicle.turns, alone),
            pace=pace if turn >= QUICKEST_TURN else None,
        )

    def _seats(self, circle: Circle, seating: Seating) -> dict[str, int]:
        spelt = ((circle.spelling(seat.name, self.alike), seat.id) for seat in seating.present)
        return {name: seat for name, seat in spelt if name}

    def _tell_one(self, circle: Circle, candidates: Iterable[Line]) -> list[Line]:
        fact = next((each for each in candidates if _gist(each) != circle.last_fact), None)
        if fact is None or self._facts_told >= FACTS_AN_EVENING or self._archive.memory.brief:
            return []
        self._facts_told += 1
        return [fact]


def _names(seating: Seating) -> list[str]:
    return [seat.name for seat in seating.seats if seat.name]


def _gist(fact: Line) -> str:
    return f"{fact.key}/{fact.args.get('count', '')}"


def _readings(turns: list[Turn], names: dict[str, str]) -> tuple[Reading, ...]:
    """`names` is by colour. A colour's turns count only since its present owner sat down."""
    right: Counter[tuple[str, str]] = Counter()
    tries: Counter[tuple[str, str]] = Counter()
    for turn in reversed(turns):
        names = {colour: name for colour, name in names.items() if colour in turn.to_go}
        for guess in turn.guesses:
            if guess.colour in names and (not guess.about or guess.about in names):
                pair = names[guess.colour], names.get(guess.about, "")
                right[pair] += guess.right
                tries[pair] += 1
    return tuple(Reading(*pair, right[pair], count) for pair, count in tries.items())
