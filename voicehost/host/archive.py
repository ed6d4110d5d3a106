"""All that is remembered, as typed values over a store of named records."""

from collections.abc import Callable
from copy import copy
from pathlib import Path

import msgspec
from msgspec import Struct, field

from voicehost.core.seats import Seating
from voicehost.core.table import Table
from voicehost.games import GAMES, AnyGame
from voicehost.host import merging
from voicehost.host.commentary.chronicle import Chronicle
from voicehost.host.erasing.scope import Erasure
from voicehost.host.output.views import FinaleView
from voicehost.host.records import MEMORY, Records, Store, UnreadError, changed, difference, of_kind
from voicehost.host.regulars.circle import Circle

IDS_PER_GENERATION = 1_000_000


class Phone(Struct):
    seat: int
    keypad: bool = False  # its owner would rather vote on the keypad
    turns_to_prove: int = 0  # that must end before it counts as that player's


class Memory(Struct):
    seating: Seating = field(default_factory=Seating)
    phones: dict[str, Phone] = {}
    code: str = ""
    rate: float | None = None
    volume: float | None = None
    brief: bool = False
    no_replays: bool = False
    speaker: str = ""
    last_ask: int = 0
    last_seat: int = 0
    last_game: int = 0
    finale: FinaleView | None = None  # until it has been heard out or skipped
    erasure: Erasure | None = None  # that someone is to confirm by switching off and on


class SavedGame(Struct):
    id: int
    table: Table[AnyGame]
    decks: tuple[str, ...] = ()
    last_ask: int = 0  # orders games by when they were last played
    chronicle: Chronicle = field(default_factory=Chronicle)
    screens: tuple[str, ...] = ()  # browsers that showed it on a TV, and may again with no code
    resumed: bool = False  # so whoever is at the table may not be those who began it
    ended: bool = False  # by someone who may not erase it. It is listed, but no longer offered


class _Tag(Struct):
    game: str


class _Position(Struct):
    game: _Tag
    seating: Seating


class _Table(Struct):
    now: _Position


class _Outline(Struct):
    """What can be read of any saved game, even one that only another release can play."""

    table: _Table


class Archive:
    def __init__(self, records: Records, store: Store, generation: int = 1) -> None:
        """Each generation of saves has its own ids, so that one set aside can be merged back."""
        self._store = store
        self._written = dict(records)
        self._pending: dict[str, bytes | None] = {}
        self._scrub_due = False
        self.behind = False  # the last save failed
        self.memory, self.games = check_records(records)
        self._index(records)
        self.on_found: Callable[[], None] = lambda: None  # saves that were missing at the start
        first_id = (generation - 1) * IDS_PER_GENERATION
        self.memory.last_game = max(self.memory.last_game, first_id)
        self.memory.last_seat = max(self.memory.last_seat, first_id)
        self.memory.last_ask = max(self.memory.last_ask, first_id)

    def _index(self, records: Records) -> None:
        self._strangers = {
            int(game_id): _outline(raw).seating
            for game_id, raw in of_kind(records, "game").items()
            if int(game_id) not in self.games
        }
        self.heard = set(of_kind(records, "heard"))
        self.banned = {card: text.decode() for card, text in of_kind(records, "banned").items()}
        self.names = {int(seat): clip for seat, clip in of_kind(records, "name").items()}
        self.circles = _circles(records)

    def fork(self) -> "Archive":
        """A copy to deal and prompt from, which is never saved."""
        twin = copy(self)
        twin.memory, twin.heard, twin._pending = copy(self.memory), set(self.heard), {}
        twin.circles = dict(self.circles)
        return twin

    @property
    def unfinished(self) -> list[SavedGame]:
        """The latest first."""
        return sorted(self.games.values(), key=lambda game: game.last_ask, reverse=True)

    @property
    def on_offer(self) -> list[SavedGame]:
        """The latest first."""
        return [game for game in self.unfinished if not game.ended]

    @property
    def seatings(self) -> dict[int, Seating]:
        """Of every saved game, even one that only another release can play."""
        return self._strangers | {game.id: game.table.seating for game in self.games.values()}

    def skip_seat_ids(self, count: int) -> None:
        self.memory.last_seat += count

    def keep_game(self, game: SavedGame) -> None:
        self.games[game.id] = game
        self._put(f"game/{game.id}", msgspec.json.encode(game))

    def drop_game(self, game_id: int) -> None:
        self.games.pop(game_id, None)
        self._strangers.pop(game_id, None)
        self._put(f"game/{game_id}", None)

    def keep_circle(self, circle: Circle) -> None:
        """One with nothing left in it is dropped."""
        self.circles.pop(circle.id, None)
        if not circle.is_empty:
            self.circles[circle.id] = circle
        self._put(f"circle/{circle.id}", None if circle.is_empty else msgspec.json.encode(circle))

    def hear(self, card: str) -> None:
        self.heard.add(card)
        self._put(f"heard/{card}", b"")

    def unhear(self, card: str) -> None:
        self.heard.discard(card)
        self._put(f"heard/{card}", None)

    def ban(self, card: str, reminder: str) -> None:
        self.banned[card] = reminder
        self._put(f"banned/{card}", reminder.encode())

    def unban(self, card: str) -> None:
        self.banned.pop(card, None)
        self._put(f"banned/{card}", None)

    def record_name(self, seat: int, clip: bytes) -> None:
        """An empty clip removes the recording."""
        self.names.pop(seat, None)
        if clip:
            self.names[seat] = clip
        self._put(f"name/{seat}", clip or None)

    def tidy(self) -> None:
        """Drop games with no board to lose, and the phones and names of seats that are gone."""
        for game in self.unfinished:
            if game.table.game.board() is None:
                self.drop_game(game.id)
        tables = [self.memory.seating, *self.seatings.values()]
        seats = {seat.id for seating in tables for seat in seating.seats}
        phones = self.memory.phones
        self.memory.phones = {key: phone for key, phone in phones.items() if phone.seat in seats}
        for seat in self.names.keys() - seats:
            self.record_name(seat, b"")

    def erase(self, erasure: Erasure) -> None:
        for game_id in erasure.games:
            self.drop_game(game_id)
        for circle_id, names in erasure.regulars.items():
            if circle := self.circles.get(circle_id):
                self.keep_circle(circle.without(names) if names else Circle(circle_id))
        if erasure.kind == "person":
            self._erase_names(erasure.seats, erasure.spared)
        elif erasure.kind == "table":
            self._erase_names(erasure.seats + erasure.former_seats, erasure.spared)
            self.memory.seating = Seating()
        elif erasure.kind == "everything":
            self._erase_all_but_games()
        self.tidy()
        self._scrub_due = True

    def await_restart(self, erasure: Erasure | None) -> None:
        self.memory.erasure = erasure

    def set_aside(self) -> list[Path]:
        return self._store.set_aside()

    def _erase_names(self, seats: tuple[int, ...], spared: frozenset[int]) -> None:
        """The seats stay, as colours, so that nobody else loses a game."""
        seatings = [self.memory.seating]
        for table in (game.table for game in self.games.values() if game.id not in spared):
            seatings += [table.seating, *(each.before.seating for each in table.history)]
        for seat in (seat for each in seatings for seat in each.seats if seat.id in seats):
            seat.name = ""
        for game in self.unfinished:
            self.keep_game(game)
        memory = self.memory
        memory.finale = None
        memory.phones = {key: held for key, held in memory.phones.items() if held.seat not in seats}
        for seat_id in seats:
            self.record_name(seat_id, b"")

    def _erase_all_but_games(self) -> None:
        """Keeps only what says nothing of the players: the devices' settings and the counters."""
        old = self.memory
        self.memory = Memory(
            code=old.code,
            speaker=old.speaker,
            no_replays=old.no_replays,
            last_ask=old.last_ask,
            last_seat=old.last_seat,
            last_game=old.last_game,
        )
        self.heard, self.banned, self.names, self.circles = set(), {}, {}, {}
        for name in changed(self._written, self._pending):
            if not name.startswith("game/"):
                self._put(name, None)

    def save(self) -> None:
        """Raises OSError, and keeps the changes for the next try."""
        self._put(MEMORY, msgspec.json.encode(self.memory))
        self.behind = True
        while self._pending:
            try:
                self._store.write(self._pending)
            except UnreadError as found:
                self._take_in(found.held, found.unread)
            else:
                self._written, self._pending = changed(self._written, self._pending), {}
        if self._scrub_due:
            self._store.scrub()
        self._scrub_due = self.behind = False

    def _take_in(self, held: Records, unread: Records) -> None:
        """Adds to the objects that the evening already holds, and replaces none of them."""
        ours = changed(self._written, self._pending)
        merged = merging.merge(ours, unread, taken=range(self.memory.last_game + 1))
        memory, games = check_records(merged)
        self._written, self._pending = dict(held), difference(held, merged)
        for game in list(self.games.values()):  # Tonight's were played last.
            game.last_ask += memory.last_ask
            self.keep_game(game)
        memory.last_ask += self.memory.last_ask
        for name in memory.__struct_fields__:
            if getattr(memory, name) != getattr(self.memory, name):
                setattr(self.memory, name, getattr(memory, name))
        self._put(MEMORY, msgspec.json.encode(self.memory))
        self.games = games | self.games
        self._index(merged)
        self.on_found()

    def _put(self, name: str, value: bytes | None) -> None:
        self._pending.pop(name, None)
        if self._written.get(name) != value:
            self._pending[name] = value


def check_records(records: Records) -> tuple[Memory, dict[int, SavedGame]]:
    """Raises ValueError if a record is not what its name says. Unknown games are left out."""
    try:
        _circles(records)
        memory = msgspec.json.decode(records.get(MEMORY, b"{}"), type=Memory)
        games = [
            msgspec.json.decode(raw, type=SavedGame)
            for raw in of_kind(records, "game").values()
            if _outline(raw).game.game in GAMES
        ]
    except msgspec.DecodeError as error:
        raise ValueError(error) from error
    return memory, {game.id: game for game in games}


def _circles(records: Records) -> dict[str, Circle]:
    raw = of_kind(records, "circle")
    return {name: msgspec.json.decode(each, type=Circle) for name, each in raw.items()}


def _outline(saved: bytes) -> _Position:
    return msgspec.json.decode(saved, type=_Outline).table.now
