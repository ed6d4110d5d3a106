"""The menus that stand in for a game with nothing to ask: it is short of players, or over."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicehost.core.lines import Phrase, line
from voicehost.games import GAMES
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.starting import Starter
from voicehost.host.actions.stopping import Stopping
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Dialogs, OpenMenu, choose, seen_through, suggest
from voicehost.host.menus.lobby import Lobby, Step


@dataclass
class ShortHanded:
    _play: Gameplay
    _dialogs: Dialogs
    _moves: Moves
    _starter: Starter
    _stopping: Stopping
    _menu: OpenMenu

    def ask(self) -> Dialog[None]:
        table, start = self._play.playing, self._starter.try_to_start
        assert table is not None

        def prospects() -> tuple[bool, bool]:
            """Whether those who are here could play on, and whether they are enough sides to."""
            game, seating = table.game, table.seating
            return game.playable(seating), len(seating.playing) >= game.spec.fewest

        def go_on() -> None:
            self._play.move_on(table.go_on_short(self._play.dealer.deal))

        playable, enough_sides = prospects()
        pastimes = [game for game in GAMES.values() if game.spec.fewest == 1]
        entries: list[tuple[Phrase, Callable[[], object]]] = [
            (line("entry-players"), partial(self._menu, "players")),
            *[(line("entry-go-on-short"), go_on)] * playable,
            *((line(f"entry-{game.spec.name}"), partial(start, game)) for game in pastimes),
            (line("command-save-game"), self._stopping.save_game),
            (line("entry-end-game"), self._stopping.end_if_sure),
        ]
        title = line("title-lone-voter" if enough_sides and not playable else "title-short-handed")
        with self._dialogs.depending_on(prospects):
            entry = yield from choose("short-handed", title, entries)
        yield from seen_through(entry or self._moves.undo)


@dataclass
class AfterGame:
    _equipment: Equipment
    _moves: Moves
    _starter: Starter
    _stopping: Stopping
    _lobby: Lobby

    def ask(self) -> Dialog[None]:
        while (step := (yield from self._offer())) == self._stopping.say_goodbye:
            yield from self._stopping.say_goodbye()
        if step:
            self._starter.make_way(same_rules=step == self._lobby.start)
            self._lobby.go_to(step)
        else:
            self._moves.undo()

    def _offer(self) -> Dialog[Step | None]:
        entries: list[tuple[Phrase, Step]] = [
            (line("entry-rematch"), self._lobby.start),
            (line("entry-other-game"), self._lobby.pick_game),
            (line("entry-players"), self._lobby.change_players),
            (line("entry-stop-for-now"), self._stopping.say_goodbye),
        ]
        aloud = line("ask-again") if self._equipment.in_hands else None
        return suggest("again", line("title-again"), entries, likeliest=3, aloud=aloud)
