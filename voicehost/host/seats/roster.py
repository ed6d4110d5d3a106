"""The one owner of seats, names and teams, whether a voice, a key or a phone asks for the change.

It holds these in the lobby, in a game, and in every position that an undo could put back:

1. One person has one seat. Whoever leaves and comes again is given the one that they had.
2. A name or a colour means one seat. No name sounds like another, or like a colour.
3. Whoever was welcomed is seated, until they leave. No undo, count or resumed game unseats them.
4. The game never waits for a seat that no one has taken: a joiner gets a vacant one first.
5. Between games, teams are even and neighbours, unless the table chose them.

`places.py` sets out a whole table, and `core/votes.py` has who may vote. Each method here says
aloud what it changed, or else raises RefusedError, having changed nothing.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial

from msgspec.structs import replace

from voicehost.core.lines import Everyone, Who, line, side, who
from voicehost.core.seats import COLOURS, MAX_PLAYERS, Seat, Seating, Status, spelling, tidy_name
from voicehost.core.story import Moved, Notice
from voicehost.core.table import Deal, Table
from voicehost.games import AnyGame
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError
from voicehost.host.seats import news, teams
from voicehost.host.seats.handsets import Handsets
from voicehost.host.seats.names import Names


class Roster:
    def __init__(
        self, play: Gameplay, agenda: Agenda, out: Announcer, archive: Archive, phones: Handsets
    ) -> None:
        self._play, self._agenda, self._out, self._archive = play, agenda, out, archive
        self.names, self.phones = Names(out.wording.script), phones
        self._welcomed: set[int] = set()  # seats whose players have come forward this evening
        self._as_vacant: dict[int, tuple[int | None, Status]] = {}  # see `_fill`
        archive.memory.seating.admit_joiners()
        for seat in archive.memory.seating.seats:
            seat.vacant = not seat.name  # Last time's Red may be anyone tonight.

    @property
    def seating(self) -> Seating:
        return self._play.seating

    @property
    def unnamed(self) -> list[Seat]:
        """Seats that go by their colour, and have no phone here to name them from."""
        nameless = (s for s in self.seating.seats if not (s.name or self.is_recorded(s)))
        return [seat for seat in nameless if not self.phones.guards(seat.id)]

    @property
    def vacant(self) -> list[Seat]:
        return [seat for seat in self.unnamed if seat.vacant]

    @property
    def from_last_time(self) -> list[Seat]:
        return [seat for seat in self.seating.seats if seat.id not in self._welcomed]

    @property
    def come_forward(self) -> list[Seat]:
        return [seat for seat in self.seating.seats if seat.id in self._welcomed]

    @property
    def leavers(self) -> list[Seat]:
        """Those whom an undo could bring back."""
        table = self._play.table
        return table.leavers if table else []

    @property
    def has_room(self) -> bool:
        """For one more seat. Between games, room can be made by making teams."""
        table, seating = self._play.table, self.seating
        if (table is None or table.game.winners) and len(seating.seats) < MAX_PLAYERS:
            return True
        return teams.colour_for_newcomer(seating, None, ()) is not None

    def is_recorded(self, seat: Seat) -> bool:
        """Its player has said their name, for the host to play back."""
        return seat.id in self._archive.names

    def called(self, name: str) -> Seat | None:
        """The seat with a name that sounds like this, or the one player of that colour."""
        seats = {self._out.wording.name(seat): seat for seat in self.seating.seats}
        if spelt := spelling(name, list(seats), self.names.alike):
            return seats[spelt]
        team = self.seating.team(self.names.colour_meant(name) or "")
        return team[0] if len(team) == 1 else None

    def new_seat(self, colour: str, name: str = "") -> Seat:
        self._archive.memory.last_seat += 1
        return Seat(self._archive.memory.last_seat, colour, name, vacant=not name)

    # Last time's table

    def keep_table(self) -> None:
        """The same people as last time, all of whom are here."""
        for seat in self.seating.seats:
            seat.status = "here"
        self._even_out()

    def start_afresh(self) -> None:
        """Not the same people as last time. Those who have come forward stay."""
        seating = self.seating
        seating.seats = [seat for seat in seating.seats if seat.id in self._welcomed]
        seating.teams = seating.even = True
        teams.even_out(seating)

    def take_back(self, seat_id: int) -> None:
        """Nobody came forward for this seat after all."""
        self._welcomed.discard(seat_id)
        self.start_afresh()

    # Coming and going, at any time

    def join(self, name: str, after: int | None = None, *, phone: str | None = None) -> Seat:
        """Someone who may have been counted already: a vacant seat is theirs, if there is one."""
        name = tidy_name(name)
        self.names.check(name, self._taken())
        colour = self.names.colour_meant(name)
        vacant = [seat for seat in self.vacant if colour in (None, seat.colour)]
        if not vacant or self._leaver(name, self.phones.seat_of(phone)):
            return self.arrive(name, after, phone=phone)
        return self._fill(vacant[0], name, after, phone)

    def arrive(
        self, name: str = "", after: int | None = None, *, team: str = "", phone: str | None = None
    ) -> Seat:
        """On the left of seat `after`. A leaver is known by name or by phone."""
        if name := tidy_name(name):
            self.names.check(name, self._taken())
        leaver = self._leaver(name, self.phones.seat_of(phone))
        colour = self.names.colour_meant(name)
        self._check_not_a_leavers(name, leaver.id if leaver else None)
        awaited = [seat for seat in self._awaited if colour in (None, seat.colour)]
        if name and awaited and not leaver:
            return self._fill(awaited[0], name, after, phone)
        if colour and (self.seating.teams or self.seating.team(colour)):
            raise RefusedError(line("name-colour", name=name))
        if not self.has_room:
            raise RefusedError(line("table-full"))
        if leaver:
            seat = Seat(leaver.id, leaver.colour, "" if colour else name)
        else:
            seat = self.new_seat("", "" if colour else name)
        return self._welcome(seat, after, colour or team or seat.colour, phone)

    def undo_arrival(self, seat_id: int) -> None:
        """A seat that was set out before they came stays, as someone else is to sit in it."""
        if seat_id not in self._as_vacant:
            self.leave(seat_id)
            return
        seat, (after, status) = self._seat(seat_id), self._as_vacant.pop(seat_id)
        undone = line("undone", what=line("undo-join", name=self._out.wording.name(seat)))
        seat.name, seat.vacant, seat.waiting = "", True, False
        self._welcomed.discard(seat_id)
        self._out.say(undone, line("goes-by-colour", name=who(seat_id)))
        self._redraw()
        if after:
            self._settle_in(seat_id, after)
        if status == "away":
            self.step_away(seat_id)

    def claim(self, seat_id: int, phone: str) -> None:
        """The caller has seen to it that this phone may have the seat."""
        self._come_forward(self._seat(seat_id))
        self.phones.give(phone, seat_id)

    def leave(self, seat_id: int) -> None:
        if self.seating.seats == [self._seat(seat_id)]:
            raise RefusedError(line("last-seat"))
        self._out.say(line("has-left", name=who(seat_id)))
        self._change("leave", seat_id, lambda seating: seating.remove(seat_id))

    def step_away(self, seat_id: int) -> None:
        if self._seat(seat_id).status == "away":
            raise RefusedError(line("already-away", name=who(seat_id)))
        self._out.say(line("is-away", name=who(seat_id)))
        self._change("away", seat_id, lambda seating: seating.mark(seat_id, "away"))

    def come_back(self, seat_id: int) -> None:
        if self._seat(seat_id).status != "away":
            raise RefusedError(line("already-here", name=who(seat_id)))
        self._out.say(line("is-back", name=who(seat_id)))
        self._change("back", seat_id, lambda seating: seating.mark(seat_id, "here"))

    def rename(self, seat_id: int, name: str) -> None:
        seat, name = self._seat(seat_id), tidy_name(name)
        self.names.check(name, self._taken(but=seat_id))
        self._check_not_a_leavers(name, seat_id)
        colour = self.names.colour_meant(name)
        if colour not in (None, seat.colour):
            raise RefusedError(line("name-colour", name=name))
        wording = self._out.wording
        before = (
            wording.name(seat)
            if wording.can_say(seat.name)
            else wording.by_colour(seat, self.seating)
        )
        seat.name = "" if colour else name
        self._come_forward(seat)
        self._archive.record_name(seat_id, b"")
        if before == wording.name(seat):
            self._out.say(line("joined-now", name=who(seat_id)))
        else:
            self._out.say(line("renamed", before=before, name=who(seat_id)))
            self._redraw()

    def respell(self, seat_id: int, name: str) -> None:
        """The same name, as it was written before. It is no news, so nothing is said."""
        if (seat := self.seating.find(seat_id)) and not self.called(name):
            seat.name = name

    def record_name(self, seat_id: int, clip: bytes) -> None:
        seat = self._seat(seat_id)
        self._come_forward(seat)
        self._archive.record_name(seat_id, clip)
        colour = line(f"colour-{seat.colour}")
        self._out.say(line("name-recorded", name=who(seat_id), colour=colour))

    def swap(self, one: int, other: int) -> None:
        """Two players change places, and so teams, which are from then on the table's own."""
        if self._seat(one).colour == self._seat(other).colour:
            raise RefusedError(line("same-team", names=Who((one, other))))

        def exchange(seating: Seating) -> None:
            a, b = (n for n, seat in enumerate(seating.seats) if seat.id in (one, other))
            first, second = seating.seats[a], seating.seats[b]
            if seating.teams:
                first.colour, second.colour = second.colour, first.colour
            seating.seats[a], seating.seats[b], seating.even = second, first, False

        self._out.say(line("swapped", names=Who((one, other))))
        self._change("swap", None, exchange)

    def arrange(self, order: Sequence[int]) -> None:
        """Clockwise. Anyone left out of `order` goes last."""

        def sort(seating: Seating) -> None:
            seating.seats.sort(key=lambda s: order.index(s.id) if s.id in order else len(order))

        self._change("order", None, sort)
        self._out.say(line("seats-are", names=Everyone()))

    def place(self, seat_id: int, after: int) -> None:
        """On the left of seat `after`."""
        order = [seat.id for seat in self.seating.seats if seat.id != seat_id]
        order.insert(order.index(after) + 1 if after in order else len(order), seat_id)
        self.arrange(order)

    # As a game comes onto the table, or goes off it

    def begin_game(self) -> None:
        for seat in self.seating.seats:
            seat.waiting = False
        self.phones.mark(self.seating)

    def resume_game(self, lobby: Seating) -> None:
        """The saved game is on the table. Its players keep their new names, and newcomers join."""
        self.phones.expect_back(self.seating)
        self.phones.mark(self.seating)
        self._move(lambda table, deal: table.resume(deal))
        for seat in lobby.seats:
            if (same := self.seating.find(seat.id)) and seat.name != same.name:
                self._carry_name(seat.name, same)
        for seat in lobby.seats:
            if not self.seating.find(seat.id) and (seat.waiting or seat.id in self._welcomed):
                self._carry_newcomer(seat)
        self.phones.mark(self.seating)

    def clear_table(self, *, keep_game: bool = True) -> None:
        """The game is put away, and the seats stay."""
        self._play.put_away(keep=keep_game)
        self.seating.admit_joiners()
        self._even_out()

    @property
    def _awaited(self) -> list[Seat]:
        """Where most go by their colour, a seat with no name is no sign of a latecomer."""
        vacant = [seat for seat in self.vacant if seat.id not in self._welcomed]
        return vacant if len(self.unnamed) * 2 <= len(self.seating.seats) else []

    def _fill(self, seat: Seat, name: str, after: int | None, phone: str | None) -> Seat:
        """For an undo, it notes whom the vacant seat came after, if it moves, and its status."""
        seating = self.seating
        self.rename(seat.id, name)
        if seating.teams:
            self._out.say(line("joined-team", team=side(seat.colour)))
        was_after = seating.seats[seating.seats.index(seat) - 1].id
        moves = seating.find(after) and after not in (seat.id, was_after) and not seating.teams
        self._as_vacant[seat.id] = was_after if moves else None, seat.status
        self._hand_phone(seat, phone)
        if moves or seat.status == "away":
            self._settle_in(seat.id, after if moves else None)
        if moves:
            self._out.say(line("seats-are", names=Everyone()))
        return self._seat(seat.id)

    def _settle_in(self, seat_id: int, after: int | None) -> None:
        """Part of an arrival, so it is no decision, and no undo of a move reverses it."""

        def sit(seating: Seating) -> bool:
            if (seat := seating.find(seat_id)) and seat.status == "away":
                seat.status = "here"
            if seat and (neighbour := seating.find(after)):
                seating.seats.remove(seat)
                teams.insert(seating, seat, neighbour)
            return True

        if self._play.table:
            self._move(lambda table, deal: table.seat_newcomer(sit, deal))
        else:
            sit(self.seating)

    def _hand_phone(self, seat: Seat, phone: str | None) -> None:
        """A game that was waiting for them may deal them a private card at once."""
        if phone:
            self.phones.give(phone, seat.id)
            seat.has_phone = seat.on_phone = True

    def _welcome(self, seat: Seat, after: int | None, colour: str, phone: str | None) -> Seat:
        """There is room. `colour` is theirs if it can be."""
        table, seating = self._play.table, self.seating
        if table and table.game.winners and not teams.colour_for_newcomer(seating, None, ()):
            self.clear_table()
            self._agenda.dialogs.close()
            table, seating = None, self.seating
        before, neighbour = deepcopy(seating), seating.find(after)
        # A leaver's colour goes last, so that their leaving can still be undone.
        liked = sorted(COLOURS, key=lambda each: any(s.colour == each for s in self.leavers))
        usual = teams.colour_for_newcomer(seating, neighbour, liked)
        seat.colour = colour if colour and teams.has_place(seating, colour) else usual or ""
        self._come_forward(seat)
        seat.vacant = not seat.name  # They may yet name it from a phone.
        self._as_vacant.pop(seat.id, None)
        self._hand_phone(seat, phone)
        if table:
            self._move(partial(_join_game, seat, after))
            return self._seat(seat.id)
        if seating.even or not seat.colour:
            teams.insert(seating, seat, neighbour)
            seating.even = seating.teams
            teams.even_out(seating)
        else:
            teams.sit(seating, seat, after)
        self._out.say(news.greeting("joined-now", seat, after, seating))
        if changes := news.changed_teams(before, seating):
            self._out.say(*changes)
        elif seating.teams:
            self._out.say(line("joined-team", team=side(seat.colour)))
        return seat

    def _change(self, what: str, seat_id: int | None, change: Callable[[Seating], None]) -> None:
        """In a game, this is a decision like any other, and can be undone."""
        if self._play.table:
            seating = deepcopy(self.seating)
            change(seating)
            self._move(lambda table, deal: table.reseat(seating, what, seat_id, deal))
        else:
            change(self.seating)
            self._even_out()

    def _move(self, move: Callable[[Table[AnyGame], Deal], list[Notice]]) -> None:
        table = self._play.table
        assert table is not None
        stalled = table.short_handed
        self._play.tell(move(table, self._play.dealer.deal))
        if stalled and not table.short_handed:
            self._agenda.close_menus()

    def _even_out(self) -> None:
        before = deepcopy(self.seating)
        teams.even_out(self.seating)
        self._out.say(*news.changed_teams(before, self.seating))

    def _carry_name(self, name: str, seat: Seat) -> None:
        others = [each for each in self.seating.seats + self.leavers if each.id != seat.id]
        if any(self.names.alike(name, each.name) for each in others):
            self._out.say(line("keeps-old-name", wanted=name, name=who(seat.id)))
        else:
            seat.name, seat.vacant = name, False

    def _carry_newcomer(self, newcomer: Seat) -> None:
        """The game may know them under the id of an earlier evening."""
        name, holder = newcomer.name, self.phones.holder(newcomer.id)
        phone = holder if self.phones.was_seen(holder) else None
        leaver = self._leaver(name, newcomer.id)
        if seat := self.called(name):
            self._come_forward(seat)
        elif self.vacant and not leaver:
            seat = self.vacant[0]
            seat = self._fill(seat, name or self._out.wording.name(seat), None, phone)
        elif self.has_room:
            seat = Seat(leaver.id if leaver else newcomer.id, "", name)
            seat = self._welcome(seat, None, leaver.colour if leaver else "", phone)
        else:
            self._out.say(line("no-room-in-game", name=name or line(f"colour-{newcomer.colour}")))
            return
        if phone:
            self.phones.give(phone, seat.id)
        if clip := self._archive.names.get(newcomer.id):
            self._archive.record_name(seat.id, clip)

    def _come_forward(self, seat: Seat) -> None:
        self._welcomed.add(seat.id)
        seat.vacant, seat.waiting = False, self._play.table is None

    def _seat(self, seat_id: int) -> Seat:
        if (seat := self.seating.find(seat_id)) is None:
            raise RefusedError(line("seats-changed"))
        return seat

    def _taken(self, but: int | None = None) -> list[str]:
        return [seat.name for seat in self.seating.seats if seat.name and seat.id != but]

    def _leaver(self, name: str, seat_id: int | None) -> Seat | None:
        by_name = (seat for seat in self.leavers if self.names.alike(seat.name, name))
        return next(by_name, None) or Seating(self.leavers).find(seat_id)

    def _check_not_a_leavers(self, name: str, seat_id: int | None) -> None:
        if (leaver := self._leaver(name, None)) and leaver.id != seat_id:
            raise RefusedError(line("name-just-left", name=leaver.name))

    def _redraw(self) -> None:
        if (table := self._play.table) and (board := table.game.board()):
            self._out.tell([Moved(board)])


def _join_game(seat: Seat, after: int | None, table: Table[AnyGame], deal: Deal) -> list[Notice]:
    """The welcome comes before whatever the game does now that they are here."""

    def sit(seating: Seating) -> bool:
        joiner = replace(seat, status="joining")
        return bool(seating.find(seat.id)) or teams.sit(seating, joiner, after)

    told = table.seat_newcomer(sit, deal)
    waits = seat.id not in table.seating.members(seat.colour) and not table.game.winners
    welcome = news.greeting(
        "joined-next-turn" if waits else "joined-now", seat, after, table.seating
    )
    return [welcome, *[line("joined-team", team=side(seat.colour))] * table.seating.teams, *told]
