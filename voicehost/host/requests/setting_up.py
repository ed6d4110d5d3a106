"""Setting up in a sentence: whatever it says is taken, and the lobby asks for the rest."""

from collections.abc import Sequence

from voicehost.core.hearing import TIMED, UNTIMED
from voicehost.core.lines import Everyone, Who, line
from voicehost.core.seats import MAX_PLAYERS, Seat, Seating
from voicehost.games import GAMES
from voicehost.host.actions import timing
from voicehost.host.evening import Evening
from voicehost.host.menus import lobby, planning
from voicehost.host.menus.dialogs import Dialog, Take, confirm
from voicehost.host.prompting.nameable import ANY_DECK, TEAMS
from voicehost.host.refusal import RefusedError, said_aloud
from voicehost.host.requests import people

SHORTEST_GAME = 300  # seconds; a shorter time can only be meant for the debates
SURE_SECONDS = 20


def set_up(
    evening: Evening,
    names: Sequence[str] = (),
    number: int | None = None,
    *,
    game: str = "",
    length: str = "",
    deck: str = "",
    variant: str = "",
    clock: str = "",
    seconds: int | None = None,
    longer: int | None = None,
) -> Dialog[None]:
    if not (names or number or game or length or deck or variant or clock or seconds):
        evening.out.say(line("what-can-be-set"))
        return
    if deck:
        with said_aloud(evening.out.refuse):
            evening.stock.deal_from(deck.removeprefix(ANY_DECK))
    if len(names) == 1 and not number and not evening.plan.awaits_players:
        # One name is no new table.
        if not game:
            yield from people.name(evening, names, "", "")
        names = ()
    new_game = bool(names or number or game or length or variant)
    new_game |= bool(seconds and not evening.playing)
    if new_game and not (yield from _make_way(evening)):
        return
    _plan(evening, game, length, variant)
    _set_time(evening, clock, seconds, longer)
    if not new_game:
        return
    if names or number:
        seated = _seat(evening, names, number)
    else:  # A table that has given its names one by one ends the round by naming the game.
        seated = not evening.plan.awaits_players or bool(game and evening.roster.come_forward[1:])
    if not seated:
        _keep_in_mind(evening, game, length)
        if names and evening.roster.come_forward and evening.plan.awaits_players:
            lobby.restart(evening, lobby.how_many)
        return
    if variant == TEAMS and not evening.seating.teams:
        yield from planning.form_teams(evening)
    lobby.restart(evening, lobby.which_game)
    if speaker := _speaker(evening.seating, names):
        evening.open(_ask_name(evening, speaker))


def limit_time(evening: Evening, seconds: int | None) -> Dialog[bool]:
    if not seconds:
        return (yield from timing.choose_time(evening))
    yield from set_up(evening, seconds=seconds)
    return True


def introduce(evening: Evening, names: Sequence[str], beside: str, about: str) -> Dialog[None]:
    """Names that are given while the host asks who is playing are the answer."""
    if any(names) and not beside and not about and evening.dialogs.showing("count"):
        return set_up(evening, names=names)
    return people.name(evening, names, beside, about)


def rematch(evening: Evening) -> Dialog[None]:
    if evening.table is None and (evening.plan.awaits_players or not evening.plan.game):
        evening.out.say(line("nothing-to-replay"))
    elif (yield from _make_way(evening, same_rules=True)):
        lobby.restart(evening, lobby.start)


def _set_time(evening: Evening, clock: str, seconds: int | None, longer: int | None) -> None:
    """Of two lengths of time, the shorter is a debate's and the longer is the game's."""
    if clock == UNTIMED:
        evening.clock.set_to(None)
    elif longer or clock == TIMED or 0 < (seconds or 0) < SHORTEST_GAME:
        evening.clock.turn_on(seconds)
        seconds = None
    if limit := longer or seconds:
        timing.fit_to(evening, limit)


def _make_way(evening: Evening, *, same_rules: bool = False) -> Dialog[bool]:
    if evening.playing and not (yield from confirm(line("sure-new-game"), seconds=SURE_SECONDS)):
        return False
    evening.starter.make_way(same_rules=same_rules)
    return True


def _plan(evening: Evening, game: str, length: str, variant: str) -> None:
    plan = evening.plan
    if game:
        planning.choose_game(evening, GAMES[game])
    if length:
        plan.length, plan.steps, plan.minutes = length, None, None
    if variant in ("", TEAMS):
        return
    owner = next(each for each in GAMES.values() if variant in each.spec.variants)
    if plan.game and variant not in plan.game.spec.variants:
        evening.out.say(line("variant-of-other", game=owner.spec.title))
    else:
        plan.game = plan.game or owner
        plan.variants.add(variant)
        evening.out.say(line(f"variant-{variant}-on"))


def _seat(evening: Evening, names: Sequence[str], number: int | None) -> bool:
    """False if more names are to come, or these would not do."""
    roster, out = evening.roster, evening.out
    with said_aloud(out.refuse):
        if len(names) == 1 and names[0] and not number:
            roster.start_afresh()
            roster.join(names[0])
            return False
        if max(number or 0, len(names)) > MAX_PLAYERS:
            raise RefusedError(line("too-high-count"))
        if any(names):
            roster.seat_names([*names, *[""] * ((number or 0) - len(names))])
        else:
            roster.seat_count(number or 1)
        if evening.seating.teams or not any(names):
            out.say(*roster.introductions())
        elif not _speaker(evening.seating, names):
            out.say(line("seated", names=Everyone()))
        return True
    return False


def _keep_in_mind(evening: Evening, game: str, length: str) -> None:
    """The lobby has yet to hear who is playing."""
    if game:
        evening.out.say(line("game-chosen", game=GAMES[game].spec.title))
    if length:
        evening.out.say(line("length-chosen", length=line(f"length-{length}")))


def _speaker(seating: Seating, names: Sequence[str]) -> Seat | None:
    """Whoever named the others, and called themselves only "me"."""
    seat = seating.seats[names.index("")] if any(names) and "" in names else None
    return seat if seat and not seat.name else None


def _ask_name(evening: Evening, speaker: Seat) -> Dialog[None]:
    others = tuple(seat.id for seat in evening.seating.seats if seat.name)
    take = yield evening.seat_menu.ask_name(line("ask-speaker", names=Who(others)))
    if not (isinstance(take, Take) and take.text):
        return
    roster, seats = evening.roster, evening.seating.seats
    # In "me, Ruth, and Tom" she may have named herself already.
    listed = any(roster.names.alike(take.text, seat.name) for seat in seats if seat.name)
    rest = [seat for seat in seats if not (listed and seat.id == speaker.id)]
    with said_aloud(evening.out.refuse):
        roster.seat_names([take.text if seat.id == speaker.id else seat.name for seat in rest])
        evening.out.say(line("joined-now", name=take.text))
        evening.plan.asked_enough = evening.in_hands and not evening.plan.game
