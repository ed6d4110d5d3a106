"""The lobby's two menus: which game, and then how to play it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicehost.core.lines import AllOf, Line, Phrase, line
from voicehost.games import GAMES, AnyGame
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.door import Door
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Dialogs, OpenMenu, seen_through, suggest
from voicehost.host.menus.planning import Planning
from voicehost.host.menus.saved_games import SavedGames
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.setup import Secrets

_Detour = Callable[[], object]  # after which the menu is put again


@dataclass
class GamePicker:
    _play: Gameplay
    _dialogs: Dialogs
    _equipment: Equipment
    _seat_menu: SeatMenu
    _saved_games: SavedGames
    _menu: OpenMenu

    def pick(self) -> Dialog[type[AnyGame] | None]:
        """None if the table goes back, or takes up a saved game."""
        while not self._play.table:
            title, games, detours = self._on_offer()
            likeliest = max(2, sum(not game.spec.variant_of for game in games))
            labels = [*(game.spec.title for game in games), *(line(f"entry-{n}") for n in detours)]
            aloud = None
            if self._equipment.in_hands and len(self._play.seating.present) > 1:
                *most, last = labels[:likeliest]
                args: dict[str, Phrase] = {"title": title, "most": AllOf(tuple(most)), "last": last}
                aloud = Line("ask-game", args, "titled" * (title.key != "title-game"))
            entries = [(label, n) for n, label in enumerate(labels)]
            with self._dialogs.depending_on(self._on_offer):
                n = yield from suggest("game", title, entries, likeliest=likeliest, aloud=aloud)
            if n is None or n < len(games):
                return None if n is None else games[n]
            yield from seen_through([*detours.values()][n - len(games)])
        return None

    def change_players(self) -> Dialog[bool]:
        return self._menu("players")

    def _on_offer(self) -> tuple[Line, list[type[AnyGame]], dict[str, _Detour]]:
        """The menu's title, its games, and its other entries by their names."""
        seating = self._play.seating
        present = max(1, len(seating.present))
        games = [game for game in GAMES.values() if game.spec.fewest <= present]
        detours: list[tuple[str, object, _Detour]] = [
            ("players", True, self.change_players),
            ("saved-games", self._saved_games, self._saved_games.browse),
            ("give-names", self._seat_menu.wants_names, self._seat_menu.name_all),
            ("swap", seating.teams, self._seat_menu.swap),
        ]
        named_teams = seating.teams and any(seat.name for seat in seating.seats)
        title = line("title-game-in-teams" if named_teams else "title-game")
        if left_out := [game.spec for game in GAMES.values() if game not in games]:
            needs = (line("game-needs", game=spec.title, fewest=spec.fewest) for spec in left_out)
            title = line("title-few", needs=tuple(needs), count=present)
        return title, games, {name: does for name, usable, does in detours if usable}


@dataclass
class Briefing:
    _equipment: Equipment
    _planning: Planning
    _secrecy: Secrecy
    _reports: Reports
    _door: Door
    _menu: OpenMenu

    def until_ready(self) -> Dialog[bool]:
        """False if the table goes back instead."""
        while (detour := (yield from self._ask())) and detour is not _start:
            yield from seen_through(detour)
        return detour is _start

    def _ask(self) -> Dialog[_Detour | None]:
        plan, in_hands = self._planning.plan, self._equipment.in_hands
        assert plan.game is not None
        spec, has_board = plan.game.spec, plan.game.spec.lengths is not None
        other_way: Secrets = "devices" if in_hands else "hands"
        entries: list[tuple[str, object, _Detour]] = [
            ("start", True, _start),
            ("rules", True, self._reports.rules),
            ("length", has_board, self._planning.length),
            ("variants", spec.variants, self._planning.variants),
            ("cards", True, partial(self._menu, "cards")),
            ("practice", has_board and not in_hands, self._secrecy.practise),
            (other_way, has_board, partial(self._keep_secrets, other_way)),
        ]
        title = line("title-setup", plan=spec.title)
        aloud = line("ask-begin-untimed", game=spec.title)
        if has_board:
            length = self._planning.describe_length(plan).args
            title = line("title-planned", **length)
            aloud = line("ask-begin", game=spec.title, **length)
        offered = [(line(f"entry-{name}"), does) for name, usable, does in entries if usable]
        asking = aloud if in_hands else None
        return suggest("setup", title, offered, likeliest=2, aloud=asking, proposing=True)

    def _keep_secrets(self, way: Secrets) -> None:
        self._secrecy.keep(way)
        if way == "devices" and self._equipment.address():
            self._door.say_address()


def _start() -> None:
    """The entry that is no detour."""
