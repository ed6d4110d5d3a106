"""People who play together, and their games. Only what the whole table saw is kept."""

from collections.abc import Callable, Collection, Iterable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core.seats import spelling

GAMES_KEPT = 200
PACES_USED = 3  # the latest games
FEWEST = 2  # people, for a table to be known by them
NAMELESS = "nameless"  # the circle that keeps the pace of whoever plays as colours

Alike = Callable[[str, str], bool]


class Reading(Struct, frozen=True, array_like=True):
    reader: str
    of: str  # empty: the rest of the table, together
    right: int
    tries: int


class Played(Struct, frozen=True, omit_defaults=True):
    id: str
    game: str
    day: date | None = None
    players: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()  # those with names
    won: bool = False  # by anyone; otherwise it is unfinished, or was abandoned
    readings: tuple[Reading, ...] = ()
    pace: float | None = None  # the length of its turns, over that of config/boards.toml


class Circle(Struct, frozen=True):
    id: str
    people: tuple[str, ...] = ()
    games: tuple[Played, ...] = ()  # the latest last
    last_ask: int = 0  # orders circles by when they last played
    last_fact: str = ""  # of the last greeting, so that the next has another

    @property
    def last_table(self) -> tuple[str, ...]:
        """Clockwise."""
        latest = self.games[-1].players if self.games else ()
        return latest if len(latest) >= FEWEST else self.people

    @property
    def is_empty(self) -> bool:
        return not self.games or not (self.people or self.id == NAMELESS)

    def spelling(self, name: str, alike: Alike) -> str | None:
        return spelling(name, self.people, alike)

    def pace(self, game: str) -> float | None:
        paces = [each.pace for each in self.games if each.game == game and each.pace][-PACES_USED:]
        return sum(paces) / len(paces) if paces else None

    def with_game(self, played: Played) -> "Circle":
        games = (*(each for each in self.games if each.id != played.id), played)[-GAMES_KEPT:]
        people = dict.fromkeys(name for each in games for name in each.players)
        return replace(self, people=tuple(people), games=games)

    def without(self, names: Collection[str]) -> "Circle":
        def rest(people: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in people if name not in names)

        games = tuple(
            replace(
                each,
                players=rest(each.players),
                winners=rest(each.winners),
                readings=tuple(r for r in each.readings if not {r.reader, r.of} & set(names)),
            )
            for each in self.games
        )
        return replace(self, people=rest(self.people), games=games, last_fact="")


def circle_of(names: Collection[str], circles: Iterable[Circle], alike: Alike) -> Circle | None:
    """One that at least two of these belong to, and at least half: a shared name is no proof."""

    def known(circle: Circle) -> int:
        return sum(circle.spelling(name, alike) is not None for name in names)

    if len(names) < FEWEST:
        return next((circle for circle in circles if circle.id == NAMELESS), None)
    best = max(circles, key=lambda circle: (known(circle), circle.last_ask), default=None)
    return best if best and known(best) >= max(FEWEST, len(names) / 2) else None
