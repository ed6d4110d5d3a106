"""How things stand, in words."""

from collections.abc import Collection

from voicehost.core.countdown import Countdown, duration
from voicehost.core.game import standings
from voicehost.core.lines import AllOf, Line, Phrase, Sides, Who, line, side
from voicehost.core.seats import Seating
from voicehost.core.table import Table
from voicehost.games import GAMES, AnyGame


def whose_turn(table: Table[AnyGame] | None) -> list[Line]:
    if table is None or table.game.winners or table.game.between_turns or not table.game.player:
        return [line("no-turn")]
    turn = line("whose-turn", name=side(table.game.player))
    ask = table.ask
    return [turn, line("waiting-for", names=Who(ask.who))] if ask and ask.each else [turn]


def time_left(countdown: Countdown | None) -> Line:
    if countdown is None:
        return line("no-clock")
    return line("time-left", time=duration(countdown.spoken_seconds))


def scores(table: Table[AnyGame] | None) -> list[Line]:
    if table is None or (board := table.game.board()) is None:
        return [line("no-scores")]
    winners = table.game.winners
    won = [line("won", names=Sides(winners))] if winners else []
    notes = [*table.game.footnotes(), *table.schedule.footnotes(table.game)]
    return [*won, standings(board, winners), *teams(table.seating), *notes]


def as_played(key: str, game: AnyGame | None, seating: Seating, planned: Collection[str]) -> Line:
    """A rule or a meaning, as it holds for these players in this game, or else in the next."""
    variants = game.rules.variants if game else planned
    pair = len(seating.present) == 2
    on_cards = game.ends_on_cards(seating) if game else pair
    names = (name for each in GAMES.values() for name in each.spec.variants)
    args: dict[str, Phrase] = {name.replace("-", "_"): int(name in variants) for name in names}
    args["on_cards"] = int(on_cards)
    return Line(key, args, "two" if pair else "teams" * seating.teams)


def where_we_are(table: Table[AnyGame] | None) -> list[Line]:
    turn = whose_turn(table) if table and table.game.player and not table.game.winners else []
    clock = [time_left(table.now.countdown)] if table and table.now.countdown else []
    return [*turn, *clock, *scores(table)]


def teams(seating: Seating) -> list[Line]:
    """By name, or by where they sit if nobody has one."""
    sides = {each: seating.team(each) for each in seating.colours} if seating.teams else {}
    if sides and not any(seat.name for seat in seating.seats):
        if len(sizes := {len(team) for team in sides.values()}) == 1:
            colours = tuple(line(f"colour-{colour}") for colour in sides)
            return [line("equal-teams", count=sizes.pop(), teams=AllOf(colours))]
        counted = (
            line("team-of", count=len(team), colour=line(f"colour-{colour}"))
            for colour, team in sides.items()
        )
        return [line("teams-round-the-table", teams=AllOf(tuple(counted)))]
    return [
        line("team-is", team=side(colour), names=Who(tuple(seat.id for seat in team)))
        for colour, team in sides.items()
    ]
