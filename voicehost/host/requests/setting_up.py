"""Setting up in a sentence: whatever it says is taken, and the lobby asks for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.core.lines import line
from voicehost.games import GAMES
from voicehost.host.actions.stock import Stock
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog
from voicehost.host.menus.gathering import Gathering
from voicehost.host.menus.lobby import Lobby
from voicehost.host.menus.planning import Planning
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.nameable import ANY_DECK, TEAMS
from voicehost.host.refusal import said_aloud
from voicehost.host.requests.people import People


@dataclass
class SettingUp:
    _play: Gameplay
    _out: Announcer
    _lobby: Lobby
    _planning: Planning
    _gathering: Gathering
    _people: People
    _stock: Stock

    def set_up(
        self,
        names: Sequence[str] = (),
        number: int | None = None,
        *,
        game: str = "",
        length: str = "",
        deck: str = "",
        variant: str = "",
        clock: str = "",
        seconds: int | None = None,
        longer: int | None = None,
    ) -> Dialog[None]:
        plan = self._planning.plan
        if not (names or number or game or length or deck or variant or clock or seconds):
            self._out.say(line("what-can-be-set"))
            return
        if deck:
            with said_aloud(self._out.refuse):
                self._stock.deal_from(deck.removeprefix(ANY_DECK))
        if len(names) == 1 and not number and not plan.awaits_players:
            # One name is no new table.
            if not game:
                yield from self._people.name(names, "", "")
            names = ()
        new_game = bool(names or number or game or length or variant)
        new_game |= bool(seconds and not self._play.playing)
        if new_game and not (yield from self._lobby.make_way()):
            return
        self._planning.take(game, length, variant)
        self._planning.set_time(clock, seconds, longer)
        if not new_game:
            return
        if names or number:
            seated = self._gathering.seat(names, number)
        else:  # A table that has given its names one by one ends the round by naming the game.
            seated = not plan.awaits_players or bool(game and self._gathering.come_forward > 1)
        if not seated:
            self._keep_in_mind(game, length)
            if names and self._gathering.come_forward and plan.awaits_players:
                self._lobby.go_to(self._lobby.how_many)
            return
        if variant == TEAMS and not self._play.seating.teams:
            yield from self._planning.form_teams()
        speaker = self._gathering.speaker(names)
        naming = self._gathering.name_speaker(speaker) if speaker else None
        self._lobby.go_to(self._lobby.which_game, first=naming)

    def limit_time(self, seconds: int | None) -> Dialog[bool]:
        if not seconds:
            return (yield from self._planning.choose_time())
        yield from self.set_up(seconds=seconds)
        return True

    def introduce(self, names: Sequence[str], beside: str, about: str) -> Dialog[None]:
        """Names that are given while the host asks who is playing are the answer."""
        if any(names) and not beside and not about and self._lobby.is_counting:
            return self.set_up(names=names)
        return self._people.name(names, beside, about)

    def rematch(self) -> Dialog[None]:
        plan = self._planning.plan
        if self._play.table is None and (plan.awaits_players or not plan.game):
            self._out.say(line("nothing-to-replay"))
        elif (yield from self._lobby.make_way(same_rules=True)):
            self._lobby.go_to(self._lobby.start)

    def _keep_in_mind(self, game: str, length: str) -> None:
        """The lobby has yet to hear who is playing."""
        if game:
            self._out.say(line("game-chosen", game=GAMES[game].spec.title))
        if length:
            self._out.say(line("length-chosen", length=line(f"length-{length}")))
