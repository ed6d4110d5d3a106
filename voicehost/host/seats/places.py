"""Setting out the whole table between games: from a list of names, a count or the teams' sizes.

It keeps to what `roster.py` states. Each method says nothing, as `news.introductions` has the
words, or else raises RefusedError, having changed nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.core.lines import line
from voicehost.core.seats import COLOURS, MAX_PLAYERS, Seat, Seating, tidy_name
from voicehost.host.archive import Archive
from voicehost.host.refusal import RefusedError
from voicehost.host.seats import teams
from voicehost.host.seats.roster import Roster


@dataclass
class Places:
    _roster: Roster
    _archive: Archive

    @property
    def seating(self) -> Seating:
        return self._roster.seating

    def seat_names(self, names: Sequence[str]) -> None:
        """Clockwise. An empty name is someone whose name is not known."""
        self._seat_sides([[name] for name in names], in_teams=False)

    def seat_teams(self, sides: Sequence[Sequence[str]]) -> None:
        self._seat_sides(sides, in_teams=True)

    def seat_count(self, count: int) -> None:
        """Colours stand in for those who have not given a name."""
        seating = self.seating
        for seat in self._roster.vacant[::-1][: max(0, len(seating.seats) - count)]:
            seating.seats.remove(seat)
        if len(seating.seats) > count:
            self._roster.start_afresh()  # There is no knowing which of them have not come.
        if seating.teams and len(seating.seats) <= len(COLOURS):
            teams.disband(seating)
        while len(seating.seats) < count:
            free = (colour for colour in COLOURS if not seating.team(colour))
            seating.seats.append(self._roster.new_seat(next(free, COLOURS[0])))
        seating.even = seating.teams
        teams.even_out(seating)

    def form_teams(self, sizes: Sequence[int]) -> None:
        """Neighbours go together, and a team with too few gets new seats."""
        seating = self.seating
        if sum(sizes) < len(seating.seats):
            raise RefusedError(line("teams-too-small", count=len(seating.seats)))
        while len(seating.seats) < sum(sizes):
            seating.seats.append(self._roster.new_seat(COLOURS[0]))
        teams.group(seating, sizes)
        seating.even = False

    def disband_teams(self) -> None:
        if len(self.seating.seats) > len(COLOURS):
            raise RefusedError(line("too-many-for-singles"))
        teams.disband(self.seating)

    def _seat_sides(self, sides: Sequence[Sequence[str]], *, in_teams: bool) -> None:
        """Anyone who sat at the last table keeps their phone and their recorded name."""
        roster = self._roster
        sides = [[tidy_name(name) for name in names] for names in sides]
        listed = [name for names in sides for name in names]
        for number, name in enumerate(listed):
            if name:
                roster.names.check(name, listed[:number])
        known = {
            name: roster.called(name) for name in listed if not roster.names.colour_meant(name)
        }
        unlisted = [seat for seat in roster.come_forward if seat not in known.values()]
        count = len(listed) + max(0, len(unlisted) - listed.count(""))
        if count > MAX_PLAYERS and not in_teams:
            raise RefusedError(line("too-high-count"))

        def seat_for(name: str) -> Seat:
            if not name and unlisted:
                return unlisted.pop(0)
            name = "" if roster.names.colour_meant(name) else name
            seat = known.get(name) or roster.new_seat("")
            return Seat(seat.id, "", name, vacant=not name, waiting=bool(name))

        seating = Seating([seat_for(name) for name in listed])
        seating.seats += unlisted
        if in_teams:
            teams.group(seating, [*map(len, sides), *[1] * len(unlisted)])
        elif len(seating.seats) > len(COLOURS):
            teams.even_out(seating)
        else:
            teams.colour_in(seating, [roster.names.colour_meant(name) for name in listed])
        self._archive.memory.seating = seating
