"""Ending a game, saving it for another day, saying goodbye and switching off."""

from dataclasses import dataclass

from voicehost.core.lines import Line, line
from voicehost.core.story import Ended
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import DOUBT_SECONDS, Dialog, confirm, idle, paused
from voicehost.host.output.announcer import UNSAVED, Announcer
from voicehost.host.output.cues import PowerOff
from voicehost.host.seats.roster import Roster


@dataclass
class Stopping:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _roster: Roster
    _archive: Archive

    def ask_to_end(self) -> None:
        """With no game to end, it is the evening that is over."""
        if self._play.playing:
            self._agenda.open_menu(self.end_if_sure())
        else:
            self._agenda.leave_menus()
            self._agenda.open(self.say_goodbye())

    def end_if_sure(self) -> Dialog[bool]:
        """Erasing a saved game takes more than a voice, so resuming and ending one does too."""
        if not (yield from confirm(line("sure-end-game"), seconds=DOUBT_SECONDS, final=True)):
            return False
        saved = self._play.saved
        if saved and saved.resumed and not self._agenda.sender.at_machine:
            saved.ended = True
            self._out.tell([line("game-ended-but-kept"), Ended(())])
            self.back_to_the_lobby()
        else:
            self.end_game()
        return True

    def end_game(self) -> None:
        self._out.tell([line("game-ended"), Ended(())])
        self.back_to_the_lobby(keep_game=False)

    def save_game(self) -> None:
        self._out.say(line("put-away"))
        self.back_to_the_lobby()
        self._agenda.expire_ask()

    def back_to_the_lobby(self, *, keep_game: bool = True) -> None:
        self._roster.clear_table(keep_game=keep_game)
        self._agenda.dialogs.close()

    def say_goodbye(self) -> Dialog[None]:
        """Nothing is ended: whoever wakes the host finds the game paused."""
        self._out.say(line("goodbye-saved" if self._play.playing else "goodbye"))
        yield from idle("ask-idle-after-goodbye")
        if self._play.playing and not self._agenda.dialogs.showing("paused"):
            yield from paused()

    def power_off(self) -> Dialog[bool]:
        if (yield from confirm(Line("sure-power-off", {}, UNSAVED * self._archive.behind))):
            self._out.say(line("powering-off"))
            self._out.cues.append(PowerOff())
            self._agenda.close_menus()
            self._agenda.open(idle("ask-idle-silent"))
        return False
