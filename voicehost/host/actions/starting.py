"""Putting a new game on the table."""

from dataclasses import dataclass

from msgspec.structs import replace

from voicehost.core.lines import Line, line, who
from voicehost.core.seats import COLOURS, Seat, Seating
from voicehost.games import AnyGame
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialogs
from voicehost.host.output.announcer import Announcer
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.seats.roster import Roster
from voicehost.host.setup import Plan


@dataclass
class Starter:
    _play: Gameplay
    _dialogs: Dialogs
    _out: Announcer
    _equipment: Equipment
    _roster: Roster
    _regulars: Regulars
    _plan: Plan

    def obstacle(self, game: type[AnyGame]) -> Line | None:
        """Why this game cannot start now, if it cannot."""
        seating = self._play.seating
        if seating.teams and not game.spec.teams:
            return line("no-teams-in-game")
        if not game.playable(seating) and len(seating.playing) >= game.spec.fewest:
            return line("lone-voter")
        if not game.playable(seating):
            return line("too-few-players", game=game.spec.title, fewest=game.spec.fewest)
        if not self._play.dealer.count(game.spec.deck):
            return line("no-cards", game=game.spec.title)
        return None

    def try_to_start(self, game: type[AnyGame]) -> bool:
        """In place of any that is on the table. False if it has had to say why not."""
        if obstacle := self.obstacle(game):
            self._out.refuse(obstacle)
            return False
        in_hands = self._equipment.in_hands
        if self._play.table:
            self._roster.clear_table()
        self.start(game, in_hands=in_hands)
        return True

    def start(self, kind: type[AnyGame], *, in_hands: bool) -> None:
        plan, out, seating = self._plan, self._out, self._play.seating
        plan.game, pace = kind, self._regulars.pace(kind.spec.name, seating)
        game, schedule = kind(rules=plan.rules(seating, pace)), plan.schedule(seating, pace)
        out.say(*self._regulars.greet(seating))
        if in_hands or not self._equipment.has_pages:
            self._read_cards_aloud(game)
        out.say(*schedule.warning(game, seating))
        if in_hands:
            plan.secrets = "hands"  # for the evening, even if someone then picks up a phone
        out.say(*(line("is-away", name=who(s.id)) for s in seating.seats if s.status == "away"))
        table = self._play.lay_out(game)
        table.in_hands, table.schedule = in_hands, schedule
        self._dialogs.close()
        self._roster.begin_game()
        self._play.move_on(table.start(self._play.dealer.deal))

    def make_way(self, *, same_rules: bool) -> None:
        """The game on the table becomes the plan for the next. An unfinished one stays saved."""
        if table := self._play.table:
            plan, rules = self._plan, table.game.rules
            plan.game, plan.secrets = type(table.game), "hands" if table.in_hands else "devices"
            if same_rules:
                plan.steps, plan.timer = rules.steps, rules.timer
                plan.variants = set(rules.variants)
            self._roster.clear_table()

    def _read_cards_aloud(self, game: AnyGame) -> None:
        """There is no phone to wait for, or no plus key with which to stop waiting."""
        phoneless = Seat(0, COLOURS[0])
        if replace(game, player=phoneless.colour).deals_privately(Seating([phoneless])):
            self._out.say(line("cards-read-aloud"))
        game.read_aloud = list(COLOURS)
