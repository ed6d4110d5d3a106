"""The dialogs for changing who is at the table."""

from collections.abc import Callable
from functools import partial

from voicehost.core.ask import Ask, Option, read_out
from voicehost.core.lines import Everyone, Line, Phrase, line, side, who
from voicehost.core.seats import COLOURS, MAX_TEAM, Seat, tidy_name
from voicehost.host.actions import moves
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, Take, choose
from voicehost.host.refusal import said_aloud

NAME_SECONDS, SPELT_NAME_SECONDS = 3, 20  # with no Enter to press, a name ends by itself


def carry_on(evening: Evening) -> Dialog[bool]:
    ask = evening.game_ask
    missing = [seat for seat in evening.seating.seats if ask and seat.id in ask.who]
    seat = yield from pick(evening, line("title-carry-on"), missing)
    if seat is not None:
        moves.carry_on_without(evening, seat)
    return seat is not None


def swap(evening: Evening) -> Dialog[bool]:
    one = yield from pick(evening, line("title-swap"), evening.seating.seats)
    if (seat := evening.seating.find(one)) is None:
        return False
    rivals = [each for each in evening.seating.seats if each.colour != seat.colour]
    if not rivals:
        evening.out.refuse(line("same-team", names=Everyone()))
        return False
    other = yield from pick(evening, line("title-swap-with"), rivals)
    return _done(evening, partial(evening.roster.swap, seat.id), other)


def ask_name(evening: Evening, prompt: Line) -> Ask:
    seconds = NAME_SECONDS if evening.records_takes else SPELT_NAME_SECONDS
    unending = not evening.in_hands or not (evening.can_record or evening.can_spell)
    return Ask(kind="name", prompt=(prompt,), dictated=True, seconds=None if unending else seconds)


def name_all(evening: Evening) -> Dialog[bool]:
    for seat in evening.roster.unnamed:
        if not (yield from name_seat(evening, seat.id)):
            return False
    return True


def name_seat(evening: Evening, seat_id: int) -> Dialog[bool]:
    while True:
        key = "ask-name" if evening.can_record else "ask-name-typed"
        prompt = line("ask-name-spelt" if evening.can_spell else key, name=who(seat_id))
        take = yield ask_name(evening, prompt)
        if not isinstance(take, Take) or not evening.seating.find(seat_id):
            return False
        with said_aloud(evening.out.refuse):
            if tidy_name(take.text):
                evening.roster.rename(seat_id, take.text)
            elif take.audio:
                evening.roster.record_name(seat_id, take.audio)
            return True


def _done(evening: Evening, change: Callable[[int], None], seat_id: int | None) -> bool:
    """A phone may have changed the seats since the menu was read out."""
    if seat_id is not None:
        with said_aloud(evening.out.refuse):
            change(seat_id)
            return True
    return False


def pick(evening: Evening, title: Line, seats: list[Seat]) -> Dialog[int | None]:
    """By name, colour or seat number. Teams share those, so they get a plain list."""
    seating = evening.seating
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


def on_phones(evening: Evening) -> list[Seat]:
    return [seat for seat in evening.seating.seats if seat.on_phone]


def to_keypad(evening: Evening) -> Dialog[bool]:
    seat = yield from pick(evening, line("title-keypad"), on_phones(evening))
    if seat is not None:
        evening.move_to_keypad((seat,))
    return seat is not None


def add(evening: Evening) -> Dialog[bool]:
    seating, roster = evening.seating, evening.roster
    seated = {seat.id for seat in seating.seats}
    team, after = "", None
    # Between games, the host's own teams follow from where people sit.
    if seating.teams and (evening.playing or not seating.even):
        teams: list[tuple[Phrase, str]] = [
            (side(each), each) for each in seating.numbered if len(seating.team(each)) < MAX_TEAM
        ]
        teams += [(line("new-team"), each) for each in COLOURS if not seating.team(each)][:1]
        if teams and not (team := (yield from choose("team", line("title-team"), teams)) or ""):
            return False
        after = next((seat.id for seat in reversed(seating.team(team))), None)
    elif roster.has_room and len(seating.seats) > 1:
        after = yield from pick(evening, line("title-neighbour"), seating.seats)
        if after is None:
            return False
    if arrived := [seat.id for seat in evening.seating.seats if seat.id not in seated]:
        # The newcomer has joined by phone meanwhile, and needs only their place.
        roster.place(arrived[0], after or 0)
        return True
    with said_aloud(evening.out.refuse):
        seat = roster.arrive(after=after, team=team)
        if evening.can_record:
            yield from name_seat(evening, seat.id)
        return True
    return False


def name_one(evening: Evening) -> Dialog[bool]:
    seat = yield from pick(evening, line("title-name"), evening.seating.seats)
    return seat is not None and (yield from name_seat(evening, seat))


def order(evening: Evening) -> Dialog[bool]:
    first, *rest = evening.seating.seats
    clockwise = [first.id]
    while len(rest) > 1:
        seat = yield from pick(evening, line("title-left-of", name=who(clockwise[-1])), rest)
        if seat is None:
            return False
        clockwise.append(seat)
        rest = [each for each in rest if each.id != seat]
    evening.roster.arrange(clockwise)
    return True
