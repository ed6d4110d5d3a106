"""Finding out whom "forget me" means. Two tables may each have a Margaret."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from voicehost.core.lines import AllOf, Phrase, line, who
from voicehost.core.seats import MAX_NAME_LENGTH, Seat, spelling
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.erasing import asking, scope
from voicehost.host.erasing.asking import Erasing
from voicehost.host.erasing.scope import Erasure
from voicehost.host.menus.dialogs import Dialog, choose, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.regulars.facts import described
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.roster import Roster


@dataclass
class _Trace:
    """What is kept of a name with one group of people."""

    name: str  # as they spell it
    others: tuple[str, ...]
    ours: bool
    circles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    seats: set[int] = field(default_factory=set)
    games: set[int] = field(default_factory=set)


@dataclass
class _Person:
    called: str
    seats: set[int]  # at this table
    traces: list[_Trace] = field(default_factory=list)
    spared: set[int] = field(default_factory=set)  # a namesake's games


@dataclass
class Forgetting:
    _agenda: Agenda
    _out: Announcer
    _roster: Roster
    _archive: Archive
    _regulars: Regulars
    _erasing: Erasing

    def forget_person(self, names: Sequence[str]) -> Dialog[bool]:
        """Several are asked about together, and go together or not at all."""
        people: dict[str, _Person] = {}
        for name in dict.fromkeys(names or [""]):
            if (person := (yield from self._find(name))) is None:
                return False
            people[person.called] = person
        traces = [trace for person in people.values() for trace in person.traces]
        circles: dict[str, tuple[str, ...]] = {}
        for trace in traces:
            circles |= {key: circles.get(key, ()) + it for key, it in trace.circles.items()}
        seats = {seat for person in people.values() for seat in person.seats}
        erasure = Erasure(
            "person",
            frozenset(),
            tuple(seats.union(*(trace.seats for trace in traces))),
            circles,
            self._out.wording.text(AllOf(tuple(people))),
            spared=frozenset(game for person in people.values() for game in person.spared),
        )
        ours = all(trace.ours for trace in traces)
        return (yield from self._erasing.erase(erasure, of_this_table=ours, people=len(people)))

    def _find(self, name: str) -> Dialog[_Person | None]:
        """With no name, it is whoever asked on their own phone, or else the host asks who."""
        roster = self._roster
        seat = roster.called(name) if name else roster.seating.find(self._agenda.sender.seat)
        if not (seat or name):
            if (chosen := (yield from self._whom())) is None:
                return None
            seat, name = chosen
        name = seat.name if seat else name
        seats = {seat.id} if seat else self._seats_called(name, roster.leavers)
        person = _Person(self._out.wording.name(seat) if seat else name, seats)
        for trace in self._traces(name):
            # With no one else left in a group, there is nothing to tell a namesake by.
            question = line("same-person", name=trace.name, others=described(trace.others))
            if trace.ours or not trace.others or (yield from confirm(question, asking.SECONDS)):
                person.traces.append(trace)
            else:
                person.spared |= trace.games
        if not (seats or person.traces):
            self._out.refuse(line("not-known", name=name[:MAX_NAME_LENGTH]))
            return None
        return person

    def _traces(self, name: str) -> list[_Trace]:
        """In each circle, and in each unfinished game. Only the game remembers who has left it."""
        roster, regulars = self._roster, self._regulars
        ours = regulars.circles_of(roster.seating.seats + roster.leavers)
        our_games = scope.this_table(roster.seating, self._archive.seatings, regulars.alike).games
        traces: dict[str, _Trace] = {}
        for circle in regulars.known:
            if spelt := circle.spelling(name, roster.names.alike):
                others = tuple(each for each in circle.people if each != spelt)
                traces[circle.id] = _Trace(spelt, others, circle.id in ours, {circle.id: (spelt,)})
        for saved in self._archive.unfinished:
            players = saved.table.seating.seats + saved.table.leavers
            if not (seats := self._seats_called(name, players)):
                continue
            theirs = regulars.circle_of_game(saved)
            others = tuple(seat.name for seat in players if seat.name and seat.id not in seats)
            trace = _Trace(name, others, saved.id in our_games or theirs in ours)
            trace = traces.setdefault(theirs or f"game/{saved.id}", trace)
            trace.seats |= seats
            trace.games.add(saved.id)
        return list(traces.values())

    def _seats_called(self, name: str, seats: list[Seat]) -> set[int]:
        spelt = spelling(name, [seat.name for seat in seats], self._roster.names.alike)
        return {seat.id for seat in seats if spelt and seat.name == spelt}

    def _whom(self) -> Dialog[tuple[Seat | None, str] | None]:
        """Those at the table, then its leavers, then its regulars who have not come."""
        roster, seats = self._roster, self._roster.seating.seats
        entries: list[tuple[Phrase, tuple[Seat | None, str]]] = [
            (who(seat.id), (seat, "")) for seat in seats if seat.name or roster.is_recorded(seat)
        ]
        ours = self._regulars.circles_of(seats + roster.leavers)
        absent = [seat.name for seat in roster.leavers if seat.name]
        absent += [name for each in self._regulars.known if each.id in ours for name in each.people]
        entries += [
            (name, (None, name)) for name in dict.fromkeys(absent) if not roster.called(name)
        ]
        if not entries:
            self._out.refuse(line("nobody-to-forget"))
            return None
        return (yield from choose("forget-one", line("title-forget-one"), entries))
