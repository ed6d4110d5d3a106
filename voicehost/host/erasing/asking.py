"""The dialogs that erase. Each says what would go, and gets consent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from voicehost.core.lines import Line, Who, line
from voicehost.core.seats import Seating
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.equipment import Equipment
from voicehost.host.erasing import scope
from voicehost.host.erasing.consent import Consent
from voicehost.host.erasing.scope import Erasure
from voicehost.host.gameplay import Gameplay
from voicehost.host.inputs import Sender
from voicehost.host.menus.dialogs import Dialog, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.attendance import Attendance

SECONDS = 60  # then no


@dataclass
class Erasing:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _equipment: Equipment
    _archive: Archive
    _regulars: Regulars
    _attendance: Attendance
    _carry_out: Callable[[Erasure], None]

    def discard(self, game_id: int) -> Dialog[bool]:
        return self.erase(scope.one_game(game_id))

    def forget_table(self) -> Dialog[bool]:
        if not (seating := self._play.seating).seats:
            self._out.refuse(line("no-one-to-forget"))
            return False
        regulars = self._regulars
        erasure = replace(
            scope.this_table(seating, self._archive.seatings, regulars.alike),
            regulars=regulars.present(seating),
            former_seats=regulars.former_seats(seating),
            spared=regulars.games_of_others(seating),
        )
        return (yield from self.erase(erasure))

    def erase_everything(self) -> Dialog[bool]:
        return self.erase(scope.everything(self._archive.seatings))

    def erase(
        self, erasure: Erasure, *, of_this_table: bool = False, people: int = 1
    ) -> Dialog[bool]:
        """`of_this_table`: it is so many `people`, and takes nothing from any other group."""
        players = _players(erasure, self._play.seating, self._archive.seatings)
        consent = Consent(self._equipment.phones.proven(players))
        if not (yield from confirm(self._question(erasure), seconds=SECONDS, final=True)):
            return False
        consent.add(self._agenda.sender)
        own_wish = of_this_table and self._is_their_own_wish(erasure, consent, people)
        agreed = consent.given or own_wish
        if not (agreed or (yield from self._seconded(erasure, consent))):
            self._out.say(line("nothing-erased"))
            return False
        self._carry_out(erasure)
        return True

    def after_restart(self, erasure: Erasure) -> Dialog[None]:
        """Whoever switched the host off and on is at the machine."""
        question = line("asked-before-restart", question=self._question(erasure))
        if (yield from confirm(question, seconds=SECONDS, final=True)):
            self._agenda.dialogs.close()  # The lobby may be offering what is about to go.
            self._carry_out(erasure)

    def _is_their_own_wish(self, erasure: Erasure, consent: Consent, people: int) -> bool:
        """A person may be forgotten on their own phone, or aloud before their whole table."""
        sender = self._agenda.sender
        if sender.seat in erasure.seats and people == 1:
            return sender.phone in consent.trusted or self._table_is_here
        return sender == Sender() and self._table_is_here

    @property
    def _table_is_here(self) -> bool:
        """Its seats may only be left from last time, or have been named by a stranger."""
        here, circles_of = self._attendance.here, self._regulars.circles_of
        return bool(here) and circles_of(here) >= circles_of(self._play.seating.seats)

    def _seconded(self, erasure: Erasure, consent: Consent) -> Dialog[bool]:
        only_a_plug = self._equipment.has_only_a_plug
        by_phone = self._agenda.sender.phone or (self._equipment.phones and consent.trusted)
        way = line("second-by-plug" if only_a_plug else "second-by-key")
        question = line("second-or-phones" if by_phone else "second", way=way)
        self._archive.await_restart(erasure if only_a_plug else None)
        try:
            while not consent.given:
                if not (yield from confirm(question, seconds=SECONDS, final=True)):
                    return False
                consent.add(self._agenda.sender)
        finally:  # The dialog may also be closed from outside.
            self._archive.await_restart(None)
        return True

    def _question(self, erasure: Erasure) -> Line:
        return line(
            f"sure-erase-{erasure.kind}",
            names=erasure.name or Who(erasure.seats),
            games=line("games-to-erase", count=len(erasure.games)),
            others=len(self._archive.seatings.keys() - erasure.games),
        )


def _players(erasure: Erasure, table: Seating, games: Mapping[int, Seating]) -> set[int]:
    """Those at the table who have played in a game that would go; or all, if none would."""
    here = {seat.id for seat in table.seats}
    seats = (seat for game_id in erasure.games for seat in games[game_id].seats)
    return here & {seat.id for seat in seats if seat.status != "joining"} if erasure.games else here
