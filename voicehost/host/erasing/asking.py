"""The dialogs that erase. Each says what would go, gets consent, and tells what happened."""

from collections.abc import Mapping

from msgspec.structs import replace

from voicehost.core.lines import Line, Who, line, who
from voicehost.core.seats import Seating
from voicehost.host.actions import starting, voice
from voicehost.host.erasing import scope
from voicehost.host.erasing.consent import Consent
from voicehost.host.erasing.scope import Erasure
from voicehost.host.evening import Evening
from voicehost.host.inputs import Sender
from voicehost.host.menus.dialogs import Dialog, confirm

SECONDS = 60  # then no


def discard(evening: Evening, game_id: int) -> Dialog[bool]:
    return erase(evening, scope.one_game(game_id))


def forget_table(evening: Evening) -> Dialog[bool]:
    if not evening.seating.seats:
        evening.out.refuse(line("no-one-to-forget"))
        return False
    erasure = scope.this_table(evening.seating, evening.archive.seatings)
    regulars = evening.regulars.present(evening.seating)
    return (yield from erase(evening, replace(erasure, regulars=regulars)))


def erase_everything(evening: Evening) -> Dialog[bool]:
    return erase(evening, scope.everything(evening.archive.seatings))


def erase(evening: Evening, erasure: Erasure) -> Dialog[bool]:
    consent = Consent(_trusted(erasure, evening.seating, evening.archive.seatings))
    if not (yield from confirm(_question(evening, erasure), seconds=SECONDS)):
        return False
    consent.add(evening.sender)
    agreed = consent.given or _is_their_own_wish(evening, erasure)
    if not (agreed or (yield from _seconded(evening, erasure, consent))):
        evening.out.say(line("nothing-erased"))
        return False
    _carry_out(evening, erasure)
    return True


def after_restart(evening: Evening, erasure: Erasure) -> Dialog[None]:
    """Whoever switched the host off and on is at the machine."""
    question = line("asked-before-restart", question=_question(evening, erasure))
    if (yield from confirm(question, seconds=SECONDS)):
        evening.dialogs.close()  # The lobby underneath may be offering what is about to go.
        _carry_out(evening, erasure)


def _is_their_own_wish(evening: Evening, erasure: Erasure) -> bool:
    """One of this table's people may be forgotten on their own phone, or aloud before them all."""
    ours, sender = evening.regulars.present(evening.seating), evening.sender
    at_this_table = erasure.kind == "person" and erasure.regulars.keys() <= ours.keys()
    return at_this_table and (sender == Sender() or sender.seat in erasure.seats)


def _trusted(erasure: Erasure, table: Seating, games: Mapping[int, Seating]) -> set[int]:
    """Those at the table who have played in a game that would go; or all, if none would."""
    here = {seat.id for seat in table.seats}
    seats = (seat for game_id in erasure.games for seat in games[game_id].seats)
    return here & {seat.id for seat in seats if seat.status != "joining"} if erasure.games else here


def _seconded(evening: Evening, erasure: Erasure, consent: Consent) -> Dialog[bool]:
    only_a_plug = evening.setup.appliance and not evening.setup.has_keys()
    by_phone = evening.roster.phones and consent.trusted
    way = line("second-by-plug" if only_a_plug else "second-by-key")
    question = line("second-or-phones" if by_phone else "second", way=way)
    evening.archive.await_restart(erasure if only_a_plug else None)
    try:
        while not consent.given:
            if not (yield from confirm(question, seconds=SECONDS)):
                return False
            consent.add(evening.sender)
    finally:  # The dialog may also be closed from outside.
        evening.archive.await_restart(None)
    return True


def _question(evening: Evening, erasure: Erasure) -> Line:
    others = len(evening.archive.seatings.keys() - erasure.games)
    return line(
        f"sure-erase-{erasure.kind}",
        names=erasure.name or Who(erasure.seats),
        games=line("games-to-erase", count=len(erasure.games)),
        others=others,
    )


def _carry_out(evening: Evening, erasure: Erasure) -> None:
    archive, out = evening.archive, evening.out
    if erasure.kind == "person" and evening.playing:
        evening.replays.forget()
    elif erasure.kind != "game":
        if evening.playing and evening.saved and evening.saved.id in erasure.games:
            starting.end_game(evening)
        evening.begin_again()
    archive.erase(erasure)
    if erasure.kind == "everything":
        out.cues.append(voice.tuning(archive.memory, evening.setup))
    out.say(line(f"erased-{erasure.kind}"))
    if erasure.kind == "person":
        out.say(
            *(line("goes-by-colour", name=who(s)) for s in erasure.seats if evening.seating.find(s))
        )
    if erasure.kind != "game" and (files := archive.set_aside()):
        out.say(line("not-erased", count=len(files), folder=str(files[0].parent)))
