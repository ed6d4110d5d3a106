"""How an evening opens: with a saved game, one that the flags describe, or the lobby."""

from dataclasses import dataclass

from voicehost.core.ask import Ask
from voicehost.core.lines import Everyone, line
from voicehost.errors import HostError
from voicehost.host.actions import status
from voicehost.host.actions.starting import Starter
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.erasing.asking import Erasing
from voicehost.host.menus.dialogs import Dialog
from voicehost.host.menus.lobby import Lobby
from voicehost.host.menus.saved_games import SavedGames
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError
from voicehost.host.seats.attendance import Attendance
from voicehost.host.seats.places import Places
from voicehost.host.setup import Setup, Speakers

SPEAKER_SECONDS = 8


@dataclass
class Opening:
    _setup: Setup
    _archive: Archive
    _agenda: Agenda
    _out: Announcer
    _places: Places
    _attendance: Attendance
    _lobby: Lobby
    _starter: Starter
    _saved_games: SavedGames
    _erasing: Erasing

    def begin(self) -> None:
        """Raises HostError if the game that was asked for cannot be played."""
        setup, memory, saved = self._setup, self._archive.memory, self._archive.on_offer
        finale, memory.finale = memory.finale, None
        if finale and (setup.resume or not setup.sides):
            self._out.replay(finale)
        elif setup.resume and not saved and not setup.appliance:
            self._out.say(line("nothing-saved"))
        # An erasure is about the last table, so no other may take its place before the answer.
        erasure = None if setup.sides else memory.erasure
        self._archive.await_restart(None)
        untried = setup.speakers if setup.appliance and not memory.speaker else None
        if erasure or not (setup.resume and saved and self._saved_games.resume(saved[0])):
            self._begin_afresh(greet=untried is None)
        if erasure:
            self._agenda.open(self._erasing.after_restart(erasure))
        if untried:
            self._agenda.open(self._find_speaker(untried))

    def _begin_afresh(self, *, greet: bool) -> None:
        setup, game = self._setup, self._setup.plan.game
        if setup.sides:
            self._seat_the_players()
            self._attendance.vouch_for_all()  # Whoever named them is at the machine.
        if setup.sides and game:
            if obstacle := self._starter.obstacle(game):
                raise HostError(self._out.wording.text(obstacle))
            self._out.say(line("welcome", game=game.spec.title, names=Everyone()))
            self._introduce_teams()
            self._starter.start(game, in_hands=setup.plan.secrets == "hands")
            return
        if greet:
            self._out.say(line("hello"))
        if setup.sides:
            self._introduce_teams()
        self._lobby.go_to(self._lobby.pick_game if setup.sides else self._lobby.first_step)

    def _seat_the_players(self) -> None:
        try:
            if self._setup.teams:
                self._places.seat_teams(self._setup.sides)
            else:
                self._places.seat_names([name for (name,) in self._setup.sides])
        except RefusedError as refusal:
            raise HostError(self._out.wording.text(refusal.reason)) from None

    def _introduce_teams(self) -> None:
        self._out.say(*status.teams(self._places.seating))
        if self._places.seating.teams and not self._setup.teams:
            self._out.say(line("may-swap"))

    def _find_speaker(self, speakers: Speakers) -> Dialog[None]:
        """On first boot, no one can say which output has the speaker on it but by hearing it."""
        ask = Ask(kind="sound-check", prompt=(line("ask-sound-check"),), seconds=SPEAKER_SECONDS)
        while (yield ask) is None:
            speakers.try_next_speaker()
        self._archive.memory.speaker = speakers.speaker_in_use()
        self._out.say(line("hello"))
