"""Everything true that could be said about the turn just played, each with its worth."""

from collections.abc import Iterator

from msgspec import Struct

from voicehost.core.lines import Phrase, Sides, side
from voicehost.core.seats import Seating
from voicehost.core.turns import HIT, MISS, Turn
from voicehost.host.commentary.chronicle import Chronicle, run_length

RUN = 3  # tries, for one player's streak or drought
TABLE_RUN = 4  # turns, for the whole table's
FAR_BEHIND = 2  # steps behind the leader, for a comeback
SNAP_SECONDS = 8
BUZZER_SECONDS = 10  # left on the clock
LONG_TALK_SECONDS = 30  # less than that is no struggle, however short the timer
CALLBACK_DELAY = 3  # picks
CALLBACK_WORDS = 8


class Remark(Struct, frozen=True):
    topic: str  # its wordings are the lines TOPIC-1, TOPIC-2 and so on
    worth: int  # from 1 to 10
    args: dict[str, Phrase] = {}
    recalls: str = ""  # the label of the pick that it calls back to


def on_turn(chronicle: Chronicle) -> list[Remark]:
    turn = chronicle.turns[-1]
    return [
        *_race(chronicle),
        *_runs(chronicle),
        *_table_run(chronicle.turns),
        *_deeds(chronicle),
        *_pace(turn),
        *_callback(chronicle),
    ]


def on_start(chronicle: Chronicle, seating: Seating) -> list[Remark]:
    """Before a game's first turn."""
    for result in chronicle.earlier_results[-1:]:
        champions = [c for c in seating.playing if seating.members(c) == result.winners]
        if champions:
            return [Remark("remark-champion", 8, {"name": side(champions[0])})]
    return []


def on_win(chronicle: Chronicle, winners: tuple[str, ...], seating: Seating) -> list[Remark]:
    remarks = []
    if chasers := [c for c in chronicle.turns[-1].match_point if c not in winners]:
        remarks.append(Remark("remark-photo-finish", 7, {"name": side(chasers[0])}))
    if len(winners) > 1:
        return [*remarks, Remark("remark-shared-win", 5)]
    seats, results = set(seating.members(winners[0])), chronicle.earlier_results
    name = side(winners[0])
    if wins := sum(seats <= set(result.winners) for result in results):
        remarks.append(Remark("remark-wins-again", 8, {"name": name, "count": wins + 1}))
    for result in results[-1:]:
        beaten = [c for c in seating.playing if seating.members(c) == result.winners]
        if beaten and seats <= set(result.losers):
            remarks.append(
                Remark("remark-tables-turned", 9, {"name": name, "rival": side(beaten[0])})
            )
    return remarks


def _race(chronicle: Chronicle) -> Iterator[Remark]:
    if len(chronicle.turns) < 2:
        return
    before, turn = chronicle.turns[-2:]
    if arrivals := [colour for colour in turn.match_point if colour not in before.match_point]:
        rivals = tuple(colour for colour in turn.match_point if colour != arrivals[0])
        args: dict[str, Phrase] = {"name": side(arrivals[0]), "names": Sides(turn.match_point)}
        yield Remark("remark-match-points" if rivals else "remark-match-point", 8, args)
    leader = turn.leader
    if leader and leader != before.leader and _gained(leader, before, turn):
        name = side(leader)
        past = chronicle.turns_of(leader)[:-1]
        first_lead = all(each.leader != leader for each in past)
        if first_lead and any(_far_behind(leader, each) for each in past):
            yield Remark("remark-comeback", 9, {"name": name})
        last_leader = next((t.leader for t in reversed(chronicle.turns[:-1]) if t.leader), leader)
        if last_leader != leader and last_leader in turn.to_go:
            yield Remark("remark-new-leader", 7, {"name": name, "rival": side(last_leader)})
    if before.leader and len(turn.leaders) == 2 and before.leader in turn.leaders:
        (chaser,) = set(turn.leaders) - {before.leader}
        if _gained(chaser, before, turn):
            yield Remark(
                "remark-caught-up", 4, {"name": side(chaser), "rival": side(before.leader)}
            )


def _gained(colour: str, before: Turn, turn: Turn) -> bool:
    return turn.to_go[colour] < before.to_go.get(colour, 0)


def _far_behind(colour: str, turn: Turn) -> bool:
    # Until all have had a turn, being behind says nothing.
    underway = turn.number >= len(turn.to_go)
    gap = turn.to_go[colour] - min(turn.to_go.values())
    return underway and colour in turn.last and gap >= FAR_BEHIND


def _runs(chronicle: Chronicle) -> Iterator[Remark]:
    turn = chronicle.turns[-1]
    for colour in turn.colours(HIT) + turn.colours(MISS):
        tries, name = chronicle.tries(colour), side(colour)
        if (count := run_length(tries)) >= RUN:
            topic = "remark-streak" if tries[-1] else "remark-drought"
            yield Remark(topic, min(8, 3 + count), {"name": name, "count": count})
        elif count == 1 and (count := run_length(tries[:-1])) >= RUN:
            topic = "remark-drought-over" if tries[-1] else "remark-streak-over"
            yield Remark(topic, 7 if tries[-1] else 5, {"name": name, "count": count})


def _table_run(turns: list[Turn]) -> Iterator[Remark]:
    """Where just one side has a try in each turn."""
    if any(len({*turn.colours(HIT), *turn.colours(MISS)}) > 1 for turn in turns):
        return
    if not turns[-1].colours(HIT) + turns[-1].colours(MISS):
        return
    hits = [deed.feat == HIT for turn in turns for deed in turn.deeds if deed.feat in (HIT, MISS)]
    if (count := run_length(hits)) >= TABLE_RUN:
        topic = "remark-hot-table" if hits[-1] else "remark-cold-table"
        yield Remark(topic, min(10, 3 + count), {"count": count})


def _deeds(chronicle: Chronicle) -> Iterator[Remark]:
    """Any feat that the language has lines for. It is worth less each time that it happens."""
    turn = chronicle.turns[-1]
    for deed in turn.deeds:
        earlier = [each for past in chronicle.turns_of(deed.colour)[:-1] for each in past.deeds]
        name = side(deed.colour)
        if deed.by and any((each.colour, each.by) == (deed.by, deed.colour) for each in earlier):
            yield Remark("remark-revenge", 10, {"name": side(deed.by), "rival": name})
        suffered = deed.by or deed.colour in turn.colours(MISS)
        if suffered and turn.last == [deed.colour]:
            yield Remark("remark-chin-up", 3, {"name": name})
        else:
            times = sum(each.feat == deed.feat for each in earlier)
            yield Remark(f"remark-{deed.feat}", max(3, 7 - times), {"name": name})


def _pace(turn: Turn) -> Iterator[Remark]:
    talk = turn.talk
    if turn.pick is None:
        return
    args: dict[str, Phrase] = {"label": turn.pick.label, "rejected": turn.pick.rejected}
    out_of_time = talk.spare is not None and talk.spare <= BUZZER_SECONDS
    if out_of_time and talk.seconds >= LONG_TALK_SECONDS:
        yield Remark("remark-buzzer", 6, args)
    elif talk.seconds <= SNAP_SECONDS and not out_of_time:
        yield Remark("remark-snap", 4, args)


def _callback(chronicle: Chronicle) -> Iterator[Remark]:
    latest = chronicle.turns[-1].pick
    for pick in reversed(chronicle.picks[: -CALLBACK_DELAY if latest else None]):
        if pick.label not in chronicle.recalled and len(pick.option.split()) <= CALLBACK_WORDS:
            args: dict[str, Phrase] = {"option": pick.option, "earlier": pick.label}
            if latest:
                yield Remark("remark-callback", 5, args | {"label": latest.label}, pick.label)
            elif pick in chronicle.earlier_picks:
                yield Remark("remark-flashback", 4, args, pick.label)
            return
