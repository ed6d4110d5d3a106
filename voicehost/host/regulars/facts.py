"""What is true of a circle's people and worth a sentence, the best first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import pairwise, takewhile

from voicehost.core.lines import AllOf, Line, line, who
from voicehost.host.regulars.circle import Circle, Played

RUN = 2
MANY_WINS = 3
FEWEST_TRIES, WELL_READ = 5, 0.7
MILESTONE = 5  # wins
NAMES_READ = 3
WEEK = timedelta(7)

Seats = Mapping[str, int]  # of those who are here, by name


def before_a_game(circle: Circle, seats: Seats, today: date | None) -> Iterator[Line]:
    finished = [each for each in circle.games if each.won]
    yield from _runs(finished, seats, today)
    yield from _readings(circle, seats)
    wins = Counter(name for each in finished for name in each.winners)
    ranked = [*wins.most_common(2), ("", 0), ("", 0)]
    (name, most), (_, next_most) = ranked[:2]
    if name in seats and most >= MANY_WINS and most > next_most:
        yield line("regular-most-wins", name=who(seats[name]), count=most)
    for name in finished[-1].winners if finished else ():
        if name in seats:
            yield line("regular-champion", name=who(seats[name]))


def after_a_win(circle: Circle, seats: Seats, today: date | None) -> Iterator[Line]:
    """The circle's last game is the one just won."""
    finished = [each for each in circle.games if each.won]
    winners = {name: seats[name] for name in finished[-1].winners if name in seats}
    yield from _runs(finished, winners, today)
    for name, seat in winners.items():
        wins = sum(name in each.winners for each in finished)
        if wins == 1 and sum(name in each.players for each in finished) > MANY_WINS:
            yield line("regular-first-win", name=who(seat))
        elif wins % MILESTONE == 0:
            yield line("regular-milestone", name=who(seat), count=wins)


def described(names: tuple[str, ...]) -> Line:
    if len(names) <= NAMES_READ + 1:
        return line("known-table", names=AllOf(names))
    others = len(names) - NAMES_READ
    return line("known-table-large", names=AllOf(names[:NAMES_READ]), others=others)


def _runs(finished: list[Played], seats: Seats, today: date | None) -> Iterator[Line]:
    runs = []
    for name, seat in seats.items():
        days = _winning_days(finished, name)
        games = len(list(takewhile(bool, (name in each.winners for each in reversed(finished)))))
        if len(days) >= RUN:
            weekly = all(later - earlier == WEEK for later, earlier in pairwise(days))
            weekday = days[0].isoweekday() if weekly and today in (days[0], days[0] + WEEK) else 0
            said = line("regular-days", name=who(seat), count=len(days), weekday=weekday)
            runs.append((len(days), said))
        elif games >= RUN:
            runs.append((games, line("regular-games", name=who(seat), count=games)))
    yield from (said for _, said in sorted(runs, key=lambda run: -run[0]))


def _winning_days(finished: list[Played], name: str) -> list[date]:
    """The circle's latest days of play, back to one on which they won nothing."""
    won = {each.day for each in finished if name in each.winners}
    days = dict.fromkeys(each.day for each in reversed(finished))
    return [day for day in takewhile(lambda day: day and day in won, days) if day]


def _readings(circle: Circle, seats: Seats) -> Iterator[Line]:
    right: Counter[tuple[str, str]] = Counter()
    tries: Counter[tuple[str, str]] = Counter()
    for reading in (reading for each in circle.games for reading in each.readings):
        right[reading.reader, reading.of] += reading.right
        tries[reading.reader, reading.of] += reading.tries
    for pair in sorted(tries, key=lambda pair: -right[pair] / tries[pair]):
        reader, of = pair
        here = reader in seats and (not of or of in seats)
        if here and tries[pair] >= FEWEST_TRIES and right[pair] >= WELL_READ * tries[pair]:
            other = who(seats[of]) if of else line("this-table")
            name = who(seats[reader])
            yield line("regular-reads", name=name, other=other, right=right[pair], of=tries[pair])
