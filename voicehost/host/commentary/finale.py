"""What is said after a win: the turning point, the longest argument, and an award for everyone."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby, takewhile

from voicehost.core.countdown import duration
from voicehost.core.lines import Phrase, side
from voicehost.core.turns import HIT, MISS, Turn
from voicehost.host.commentary.chronicle import Chronicle
from voicehost.host.commentary.remarks import RUN, Remark

Record = Mapping[str, Mapping[str, int]]  # feat -> colour -> how many times

ARGUMENT_SECONDS = 15  # anything shorter was no argument
LABEL_WORDS = 2  # any more would not fit in an award


def turning_point(turns: list[Turn], winner: str) -> Remark:
    """The winner's move to the front, after which nobody was ever ahead of them."""
    in_front = list(takewhile(lambda turn: winner in turn.leaders, reversed(turns)))
    moves = (turn for turn in reversed(in_front) if winner in turn.colours(HIT))
    turn = next(moves, in_front[-1] if in_front else turns[-1])
    if turn is turns[-1]:
        return Remark("turning-last", 10)
    args: dict[str, Phrase] = {"name": side(winner), "number": turn.number}
    if turn.pick and turn.player == winner:
        return Remark("turning-pick", 10, args | {"label": turn.pick.label})
    return Remark("turning-turn", 10, args)


def longest_argument(turns: list[Turn]) -> Remark | None:
    # A question is known by its asker, and so goes unmentioned once they have left.
    known = [turn for turn in turns if turn.pick or turn.player in turns[-1].to_go]
    turn = max(known, key=lambda each: each.talk.seconds, default=None)
    if turn is None or turn.talk.seconds < ARGUMENT_SECONDS:
        return None
    args: dict[str, Phrase] = {"time": duration(5 * round(turn.talk.seconds / 5))}
    if pick := turn.pick:
        return Remark("longest-pick", 10, args | {"label": pick.label, "rejected": pick.rejected})
    return Remark("longest-turn", 10, args | {"name": side(turn.player)})


def awards(
    chronicle: Chronicle,
    record: Record,
    winners: tuple[str, ...],
    wordings: Callable[[str], list[str]],
) -> dict[str, Remark]:
    """The best claims are met first, and an award is repeated only if no other is true."""
    claims = [
        (claim, colour)
        for colour in chronicle.turns[-1].to_go
        for claim in _claims(colour, chronicle, record, winners)
        if wordings(claim.topic)
    ]
    given: dict[str, Remark] = {}

    def staleness(claim: Remark) -> tuple[bool, int, int]:
        taken = sum(award.topic == claim.topic for award in given.values())
        unsaid = set(wordings(claim.topic)).difference(chronicle.said)
        return taken >= len(unsaid), taken, -claim.worth

    while claims:
        claim, colour = min(claims, key=lambda each: staleness(each[0]))
        given[colour] = claim
        claims = [each for each in claims if each[1] != colour]
    return given


def _claims(
    colour: str, chronicle: Chronicle, record: Record, winners: tuple[str, ...]
) -> Iterator[Remark]:
    turns, tries = chronicle.turns_of(colour), chronicle.tries(colour)
    end = turns[-1]
    for feat, counts in record.items():
        count = counts.get(colour, 0)
        if count > max([1, *(n for other, n in counts.items() if other != colour)]):
            yield Remark(f"award-most-{feat}", 7)
        if count:
            yield Remark(f"award-{feat}", 3 + (count > 1))
    yield from _picks(colour, turns)
    streak = max((len(list(run)) for hit, run in groupby(tries) if hit), default=0)
    if streak >= RUN:
        yield Remark("award-streak", 8, {"count": streak})
    if len(tries) > 1 and all(tries):
        yield Remark("award-flawless", 8)
    if colour in winners:
        if any(turn.last == [colour] for turn in turns):
            yield Remark("award-comeback", 9)
        yield Remark("award-winner", 4)
        return
    if sum(turn.leader == colour for turn in turns) > 1:
        yield Remark("award-led", 6)
    if colour in end.match_point:
        yield Remark("award-so-close", 6)
    if tries[-1:] == [True]:
        yield Remark("award-strong-finish", 3)
    if tries and not any(tries):
        yield Remark("award-unlucky", 5)
    yield Remark("award-stayer", 1)


def _picks(colour: str, turns: list[Turn]) -> Iterator[Remark]:
    """What they foresaw, or backed in vain. The hardest-fought cards come first."""
    for turn in sorted(turns, key=lambda each: -each.talk.seconds):
        if pick := turn.pick:
            missed = colour in turn.colours(MISS)
            label = pick.rejected if missed else pick.label
            if (missed or colour in turn.colours(HIT)) and len(label.split()) <= LABEL_WORDS:
                yield Remark("award-loyal" if missed else "award-oracle", 5, {"label": label})
