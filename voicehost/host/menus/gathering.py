"""Finding out who is playing: the last table, another that the host knows, a count, or names."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from voicehost.core.ask import Option
from voicehost.core.lines import Everyone, Phrase, Who, line
from voicehost.core.seats import MAX_PLAYERS, Seat
from voicehost.host.equipment import Equipment
from voicehost.host.menus.dialogs import OFF_PAGE, Dialog, Dialogs, Take, choose, confirm, numbers
from voicehost.host.menus.seat_menu import ask_name
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError, said_aloud
from voicehost.host.regulars.circle import FEWEST, Circle
from voicehost.host.regulars.facts import described
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats import news
from voicehost.host.seats.places import Places
from voicehost.host.seats.roster import Roster
from voicehost.host.setup import Plan

ALL_HERE = str(OFF_PAGE)
LARGEST_CROWD = 50  # that is understood as a number, and told what is possible instead
TABLES_OFFERED = 4


@dataclass
class Gathering:
    """Its dialogs return True once the table is seated, and None if it goes back."""

    _dialogs: Dialogs
    _out: Announcer
    _equipment: Equipment
    _roster: Roster
    _places: Places
    _regulars: Regulars
    _plan: Plan

    @property
    def come_forward(self) -> int:
        return len(self._roster.come_forward)

    def offer_last_table(self) -> Dialog[bool | None]:
        roster = self._roster
        roster.keep_table()
        last_time = tuple(seat.id for seat in roster.from_last_time)
        question = line("same-table", names=Who(last_time) if last_time else Everyone())
        # To say that one of them is missing is to say that the rest are here.
        expected = set(last_time)
        with self._dialogs.depending_on(lambda: expected <= {s.id for s in roster.seating.present}):
            same = yield from confirm(question)
        if same is False:
            turned_down = self._regulars.circle(roster.seating)
            roster.start_afresh()
            return (yield from self._offer_known_tables(but=turned_down))
        return same

    def count(self) -> Dialog[bool | None]:
        """Names are not an answer but a request, as they may come at any moment."""
        crowd = tuple(map(str, range(MAX_PLAYERS + 1, LARGEST_CROWD + 1)))
        shortcuts = (
            Option("1", line("just-me"), aliases=("1",)),
            Option(crowd[0], line("a-crowd"), aliases=crowd),
        )
        prompt = line("ask-who" if self._equipment.can_spell else "ask-count")
        ask = replace(numbers("count", prompt, 2, MAX_PLAYERS), shortcuts=shortcuts)
        if self.come_forward and self._equipment.can_spell:
            more = (*shortcuts, Option(ALL_HERE, line("all-here")))
            ask = replace(ask, prompt=(line("ask-who-else"),), shortcuts=more, default=ALL_HERE)
        if not isinstance(reply := (yield ask), str):
            return self._take_back_a_name() if ask.default else None
        count = self.come_forward if reply == ALL_HERE else int(reply)
        if count > MAX_PLAYERS:
            self._out.say(line("too-high-count"))
            return False
        self._places.seat_count(count)
        if reply != ALL_HERE or self._roster.seating.teams:  # Or else each has just been welcomed.
            self._out.say(*news.introductions(self._roster.seating))
        return True

    def seat(self, names: Sequence[str], number: int | None) -> bool:
        """As one sentence gave them. False if more names are to come, or these would not do."""
        roster, out = self._roster, self._out
        with said_aloud(out.refuse):
            if len(names) == 1 and names[0] and not number:
                roster.start_afresh()
                roster.join(names[0])
                return False
            if names and not number and self._dialogs.showing("count"):  # "Who else?"
                named = [roster.called(name) for name in names]
                names = [*(it.name for it in self._given_aloud if it not in named), *names]
            if max(number or 0, len(names)) > MAX_PLAYERS:
                raise RefusedError(line("too-high-count"))
            if any(names):
                self._places.seat_names([*names, *[""] * ((number or 0) - len(names))])
            else:
                self._places.seat_count(number or 1)
            if roster.seating.teams or not any(names):
                out.say(*news.introductions(roster.seating))
            elif not self.speaker(names):
                out.say(line("seated", names=Everyone()))
            return True
        return False

    def speaker(self, names: Sequence[str]) -> Seat | None:
        """Whoever named the others, and called themselves only "me"."""
        seat = self._roster.seating.seats[names.index("")] if any(names) and "" in names else None
        return seat if seat and not seat.name else None

    def name_speaker(self, speaker: Seat) -> Dialog[None]:
        others = tuple(seat.id for seat in self._roster.seating.seats if seat.name)
        take = yield ask_name(line("ask-speaker", names=Who(others)), self._equipment)
        if not (isinstance(take, Take) and take.text):
            return
        roster, seats = self._roster, self._roster.seating.seats
        # In "me, Ruth, and Tom" she may have named herself already.
        listed = any(roster.names.alike(take.text, seat.name) for seat in seats if seat.name)
        rest = [seat for seat in seats if not (listed and seat.id == speaker.id)]
        with said_aloud(self._out.refuse):
            names = [take.text if seat.id == speaker.id else seat.name for seat in rest]
            self._places.seat_names(names)
            self._out.say(line("joined-now", name=take.text))
            self._plan.asked_enough = self._equipment.in_hands and not self._plan.game

    def hint_at_phones(self) -> None:
        seating, equipment = self._roster.seating, self._equipment
        phones = any(seat.on_phone for seat in seating.seats)
        if equipment.address() and not (phones or equipment.in_hands or seating.teams):
            self._out.say(line("join-hint"))

    @property
    def _given_aloud(self) -> list[Seat]:
        return [it for it in self._roster.come_forward if not self._roster.phones.holder(it.id)]

    def _take_back_a_name(self) -> bool:
        """The last that was given aloud. Whoever joined by phone can leave by it."""
        for seat in self._given_aloud[-1:]:
            self._out.say(line("name-taken-back", name=seat.name))
            self._roster.take_back(seat.id)
        return False

    def _offer_known_tables(self, but: Circle | None) -> Dialog[bool]:
        known = [
            each for each in self._regulars.known if each != but and len(each.people) >= FEWEST
        ]
        if not known:
            return False
        entries: list[tuple[Phrase, Circle | None]] = [
            *((described(circle.last_table), circle) for circle in known[:TABLES_OFFERED]),
            (line("new-table"), None),
        ]
        if circle := (yield from choose("known-table", line("title-known-tables"), entries)):
            with said_aloud(self._out.refuse):
                self._places.seat_names(circle.last_table)
                self._out.say(*news.introductions(self._roster.seating))
                return True
        return False
