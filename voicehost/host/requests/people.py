"""The requests about who is at the table. Each asks only for what its sentence left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicehost.core.hearing import MISHEARD, SWAP, Command
from voicehost.core.lines import Line, line, who
from voicehost.core.seats import Seat
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, OpenMenu, Take, confirm
from voicehost.host.menus.lobby import Lobby
from voicehost.host.menus.seat_menu import SeatMenu, ask_name
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import said_aloud
from voicehost.host.seats.roster import Roster
from voicehost.language.names import nearest

MISHEARD_LIKENESS = 45  # of 100: Billy for Lily

Names = Sequence[str]


@dataclass
class People:
    _play: Gameplay
    _out: Announcer
    _equipment: Equipment
    _roster: Roster
    _seat_menu: SeatMenu
    _lobby: Lobby
    _menu: OpenMenu

    def change(
        self, about: str, beside: str, other_side: str, number: int | None
    ) -> Dialog[bool | None]:
        """`about`: the change, if it was said but not for whom."""
        if about == Command.JOIN:
            return self.join((), beside, other_side, number)
        if about == SWAP:
            return self._swap(beside, other_side)
        changes: dict[str, Callable[[Names], Dialog[bool]]] = {
            Command.LEAVE: self.leave,
            Command.AWAY: self.step_away,
            Command.BACK: self.come_back,
        }
        return changes[about](()) if about in changes else self._menu("players")

    def join(
        self, names: Names, beside: str = "", other_side: str = "", number: int | None = 0
    ) -> Dialog[None]:
        after = _place(self._play.seating.seats, self._meant(beside), self._meant(other_side))
        if not (any(names) or self._equipment.can_spell):
            yield from self._seat_menu.add()
            return
        if gathering := self._lobby.is_counting:
            self._roster.start_afresh()
        for name in names or [""] * min(number or 1, len(self._play.seating.seats) + 1):
            if not name and self._equipment.can_spell and self._roster.has_room:
                take = yield ask_name(line("ask-newcomer"), self._equipment)
                if not isinstance(take, Take):
                    return
                name = take.text
            with said_aloud(self._out.refuse):
                seat = self._admit(name, after)
                after = after and seat.id
        if gathering:
            self._lobby.go_to(self._lobby.how_many)

    def leave(self, names: Names, about: str = "") -> Dialog[bool]:
        """`about`: undo, if they have only just been announced, and never came."""
        go = self._roster.undo_arrival if about == Command.UNDO else self._roster.leave
        for name in names or [""]:
            if not (seat := (yield from self._whom(name, line("title-leave")))):
                return False
            # Between games there is no undo, and coming again brings back no phone or recording.
            has_more = self._equipment.phones.holder(seat.id) or self._roster.is_recorded(seat)
            plain = self._roster.called(name) is seat and (self._play.table or not has_more)
            if not (plain or (yield from confirm(line("sure-leave", name=who(seat.id))))):
                return False
            with said_aloud(self._out.refuse):
                go(seat.id)
        return True

    def step_away(self, names: Names) -> Dialog[bool]:
        for name in names or [""]:
            seat = yield from self._whom(name, line("title-away"), self._play.seating.present)
            if not seat:
                return False
            with said_aloud(self._out.refuse):
                self._roster.step_away(seat.id)
        return True

    def come_back(self, names: Names) -> Dialog[bool]:
        """Someone who has no seat to come back to is given one."""
        for name in names or [""]:
            away = [seat for seat in self._play.seating.seats if seat.status == "away"]
            seat = self._meant(name, away)
            if not seat and (name or not away):
                yield from self.join([name])
                continue
            seat = seat or (None if away[1:] else away[0])
            if not (seat := seat or (yield from self._whom("", line("title-back"), away))):
                return False
            with said_aloud(self._out.refuse):
                self._roster.come_back(seat.id)
        return True

    def name(self, names: Names, beside: str, about: str) -> Dialog[None]:
        """`beside`: whose name it is, if that was said."""
        roster = self._roster
        new = [each for each in names if each and not roster.called(each)]
        known = [seat for each in names if (seat := roster.called(each))]
        if not any(names):
            yield from (self._seat_menu.name_all if roster.unnamed else self._seat_menu.name_one)()
        elif not new and not beside:
            for seat in known:
                self._out.say(line("hello-again", name=who(seat.id)))
        for each in new or [each for each in names if each and beside]:
            if beside or (len(new), len(known)) == (1, 1):  # "It's Lily, not Billy."
                seat = self._meant(beside) if beside else known[0]
            elif about == MISHEARD:
                seat = self._meant(each, least=MISHEARD_LIKENESS)
            else:
                # Until a game begins, one seat without a name is as good as another.
                unnamed, begun = roster.unnamed, self._play.table is not None
                seat = unnamed[0] if len(unnamed) == 1 or (unnamed and not begun) else None
            seat = seat or (yield from self._whom("", line("title-who-is", name=each)))
            if seat:
                with said_aloud(self._out.refuse):
                    roster.rename(seat.id, each)

    def carry_on(self) -> Dialog[bool]:
        """Without a vote that is awaited, or else without one of the players."""
        return self._seat_menu.carry_on() if self._play.vote else self._menu("players")

    def _swap(self, *names: str) -> Dialog[bool]:
        seats = []
        for name in names:
            if not (seat := (yield from self._whom(name, line("title-swap")))):
                return False
            seats.append(seat.id)
        with said_aloud(self._out.refuse):
            self._roster.swap(*seats)
        return True

    def _admit(self, name: str, after: int | None) -> Seat:
        """Someone who has a seat already is back, or has moved."""
        roster = self._roster
        if (seat := roster.called(name)) is None:
            return roster.arrive(name, after)
        if after and seat.status != "away":
            roster.place(seat.id, after)
        else:
            roster.come_back(seat.id)
        return seat

    def _whom(self, name: str, title: Line, among: list[Seat] | None = None) -> Dialog[Seat | None]:
        if seat := self._meant(name):
            return seat
        if name:
            self._out.say(line("no-one-called", name=name))
        seats = self._play.seating.seats if among is None else among
        picked = (yield from self._seat_menu.pick(title, seats)) if seats else None
        return self._play.seating.find(picked)

    def _meant(self, name: str, among: list[Seat] | None = None, **how: int) -> Seat | None:
        """The same name is not always spelt the same way twice."""
        seats = {seat.name: seat for seat in (self._play.seating.seats if among is None else among)}
        near = nearest(name, filter(None, seats), self._out.wording.script.language, **how)
        return self._roster.called(name) or (seats[near] if near else None)


def _place(seats: list[Seat], one: Seat | None, other: Seat | None) -> int | None:
    """The seat to sit after. `other` alone is the one to sit before."""
    if one is None:
        return seats[seats.index(other) - 1].id if other else None
    return other.id if other and seats[seats.index(one) - 1] is other else one.id
