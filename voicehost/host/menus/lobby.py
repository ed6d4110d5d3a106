"""Between games, step by step: an unfinished game, who is playing, which game, and how."""

from collections.abc import Callable
from dataclasses import dataclass

from voicehost.core.lines import line
from voicehost.games import AnyGame
from voicehost.host.actions.starting import Starter
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.choosing import Briefing, GamePicker
from voicehost.host.menus.dialogs import Dialog, confirm
from voicehost.host.menus.gathering import Gathering
from voicehost.host.menus.planning import Planning
from voicehost.host.menus.saved_games import SavedGames
from voicehost.host.regulars.recognising import Recognising

# A step returns the one to take next, or None once a game is on the table.
Step = Callable[[], "Dialog[Step | None]"]
SURE_SECONDS = 20


@dataclass
class Lobby:
    _play: Gameplay
    _agenda: Agenda
    _starter: Starter
    _saved_games: SavedGames
    _gathering: Gathering
    _picker: GamePicker
    _planning: Planning
    _briefing: Briefing
    _recognising: Recognising

    @property
    def is_counting(self) -> bool:
        return self._agenda.dialogs.showing("count")

    @property
    def first_step(self) -> Step:
        if self._saved_games.has_offer:
            return self.offer_saved
        return self.same_table if self._has_company else self.how_many

    @property
    def between_games(self) -> Step:
        return self.pick_game if self._has_company else self.how_many

    def go_to(self, step: Step, *, first: Dialog[None] | None = None) -> None:
        """In place of whatever was being asked. `first` is seen through before the step."""
        self._agenda.dialogs.close()
        self._agenda.open(self._run(step))
        if first:
            self._agenda.open(first)

    def make_way(self, *, same_rules: bool = False) -> Dialog[bool]:
        """For a new game. False if the table would rather go on with the one in play."""
        sure = confirm(line("sure-new-game"), seconds=SURE_SECONDS)
        if self._play.playing and not (yield from sure):
            return False
        self._starter.make_way(same_rules=same_rules)
        return True

    def offer_saved(self) -> Dialog[Step | None]:
        return None if (yield from self._saved_games.offer_latest()) else self.same_table

    def same_table(self) -> Dialog[Step | None]:
        if not self._has_company:
            return self.how_many
        return self._once_asked_who((yield from self._gathering.offer_last_table()))

    def how_many(self) -> Dialog[Step | None]:
        return self._once_asked_who((yield from self._gathering.count()))

    def which_game(self) -> Dialog[Step | None]:
        """It is asked for only if nothing that the table has said settles it."""
        self._gathering.hint_at_phones()
        game = self._planning.likely_game()
        return self._prepare(game) if game else self.pick_game()

    def pick_game(self) -> Dialog[Step | None]:
        if game := (yield from self._picker.pick()):
            return (yield from self._prepare(game))
        if self._play.table:  # They picked a saved one.
            return None
        self._planning.forget_game()
        return self.how_many

    def start(self) -> Dialog[Step | None]:
        game = self._planning.plan.game
        assert game is not None
        yield from self._recognising.check_names()
        return None if self._starter.try_to_start(game) else (yield from self.pick_game())

    def change_players(self) -> Dialog[Step | None]:
        yield from self._picker.change_players()
        return self.pick_game

    @property
    def _has_company(self) -> bool:
        return len(self._play.seating.seats) > 1

    def _run(self, step: Step | None) -> Dialog[None]:
        plan = self._planning.plan
        while step:
            plan.awaits_players = step in (self.offer_saved, self.same_table, self.how_many)
            step = yield from step()
        plan.awaits_players = plan.asked_enough = False

    def _once_asked_who(self, seated: bool | None) -> Step:
        return self.first_step if seated is None else self.which_game if seated else self.how_many

    def _prepare(self, game: type[AnyGame]) -> Dialog[Step | None]:
        if self._planning.settle_on(game) or (yield from self._briefing.until_ready()):
            return self.start
        return self.pick_game
