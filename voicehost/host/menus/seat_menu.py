"""The dialogs for changing who is at the table."""

from dataclasses import dataclass

from voicehost.core.ask import Ask, Option, read_out
from voicehost.core.lines import Everyone, Line, Phrase, line, side, who
from voicehost.core.seats import COLOURS, MAX_TEAM, Seat, tidy_name
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Take, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import said_aloud
from voicehost.host.seats.roster import Roster

NAME_SECONDS, SPELT_NAME_SECONDS = 3, 20  # with no Enter to press, a name ends by itself


@dataclass
class SeatMenu:
    _play: Gameplay
    _out: Announcer
    _equipment: Equipment
    _roster: Roster

    @property
    def wants_names(self) -> bool:
        return bool(self._roster.unnamed)

    def carry_on(self) -> Dialog[bool]:
        ask = self._play.vote
        missing = [seat for seat in self._play.seating.seats if ask and seat.id in ask.who]
        seat = yield from self.pick(line("title-carry-on"), missing)
        # Their vote may have come in meanwhile.
        table, ask = self._play.playing, self._play.vote
        if seat is not None and table and ask and seat in ask.who:
            self._out.say(line("carried-on", name=who(seat)))
            self._play.tell(table.excuse(seat, self._play.dealer.deal))
        return seat is not None

    def swap(self) -> Dialog[bool]:
        one = yield from self.pick(line("title-swap"), self._play.seating.seats)
        if (seat := self._play.seating.find(one)) is None:
            return False
        rivals = [each for each in self._play.seating.seats if each.colour != seat.colour]
        if not rivals:
            self._out.refuse(line("same-team", names=Everyone()))
            return False
        if (other := (yield from self.pick(line("title-swap-with"), rivals))) is not None:
            with said_aloud(self._out.refuse):  # A phone may have changed the seats meanwhile.
                self._roster.swap(seat.id, other)
                return True
        return False

    def name_all(self) -> Dialog[bool]:
        for seat in self._roster.unnamed:
            if not (yield from self.name_seat(seat.id)):
                return False
        return True

    def name_seat(self, seat_id: int) -> Dialog[bool]:
        while True:
            key = "ask-name" if self._equipment.can_record else "ask-name-typed"
            prompt = line("ask-name-spelt" if self._equipment.can_spell else key, name=who(seat_id))
            take = yield ask_name(prompt, self._equipment)
            if not isinstance(take, Take) or not self._play.seating.find(seat_id):
                return False
            with said_aloud(self._out.refuse):
                if tidy_name(take.text):
                    self._roster.rename(seat_id, take.text)
                elif take.audio:
                    self._roster.record_name(seat_id, take.audio)
                return True

    def pick(self, title: Line, seats: list[Seat]) -> Dialog[int | None]:
        """By name, colour or seat number. Teams share those, so they get a plain list."""
        seating = self._play.seating
        if seating.teams or not seats:
            return (yield from choose("seat", title, [(who(seat.id), seat.id) for seat in seats]))
        by_key = {str(seating.numbered.index(seat.colour) + 1): seat for seat in seats}
        options = tuple(
            Option(key, who(seat.id), aliases=(line(f"colour-{seat.colour}"),))
            for key, seat in sorted(by_key.items())
        )
        prompt = line("menu", title=title, choices=read_out(options))
        key = yield Ask(kind="seat", prompt=(prompt,), options=options)
        return by_key[key].id if isinstance(key, str) else None

    def to_keypad(self) -> Dialog[bool]:
        on_phones = [seat for seat in self._play.seating.seats if seat.on_phone]
        if (seat := (yield from self.pick(line("title-keypad"), on_phones))) is not None:
            self._equipment.phones.vote_on_keypad(seat)
            self._out.say(line("on-keypad", names=who(seat)))
        return seat is not None

    def add(self) -> Dialog[bool]:
        seating, roster = self._play.seating, self._roster
        seated = {seat.id for seat in seating.seats}
        team, after = "", None
        # Between games, the host's own teams follow from where people sit.
        if seating.teams and (self._play.playing or not seating.even):
            teams: list[tuple[Phrase, str]] = [
                (side(each), each)
                for each in seating.numbered
                if len(seating.team(each)) < MAX_TEAM
            ]
            teams += [(line("new-team"), each) for each in COLOURS if not seating.team(each)][:1]
            if teams and not (team := (yield from choose("team", line("title-team"), teams)) or ""):
                return False
            after = next((seat.id for seat in reversed(seating.team(team))), None)
        elif roster.has_room and len(seating.seats) > 1:
            after = yield from self.pick(line("title-neighbour"), seating.seats)
            if after is None:
                return False
        if arrived := [seat.id for seat in self._play.seating.seats if seat.id not in seated]:
            # The newcomer has joined by phone meanwhile, and needs only their place.
            roster.place(arrived[0], after or 0)
            return True
        with said_aloud(self._out.refuse):
            seat = roster.arrive(after=after, team=team)
            if self._equipment.can_record:
                yield from self.name_seat(seat.id)
            return True
        return False

    def name_one(self) -> Dialog[bool]:
        seat = yield from self.pick(line("title-name"), self._play.seating.seats)
        return seat is not None and (yield from self.name_seat(seat))

    def order(self) -> Dialog[bool]:
        first, *rest = self._play.seating.seats
        clockwise = [first.id]
        while len(rest) > 1:
            seat = yield from self.pick(line("title-left-of", name=who(clockwise[-1])), rest)
            if seat is None:
                return False
            clockwise.append(seat)
            rest = [each for each in rest if each.id != seat]
        self._roster.arrange(clockwise)
        return True


def ask_name(prompt: Line, equipment: Equipment) -> Ask:
    seconds = NAME_SECONDS if equipment.records_takes else SPELT_NAME_SECONDS
    unending = not equipment.in_hands or not (equipment.can_record or equipment.can_spell)
    return Ask(kind="name", prompt=(prompt,), dictated=True, seconds=None if unending else seconds)
