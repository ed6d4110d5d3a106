"""Carries out an erasure that has been agreed to, and tells what happened."""

from dataclasses import dataclass

from voicehost.core.lines import line, who
from voicehost.host.actions.delivery import Delivery
from voicehost.host.actions.stopping import Stopping
from voicehost.host.answers.replays import Replays
from voicehost.host.archive import Archive
from voicehost.host.erasing.scope import Erasure
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer


@dataclass
class Eraser:
    _play: Gameplay
    _out: Announcer
    _archive: Archive
    _replays: Replays
    _stopping: Stopping
    _delivery: Delivery

    def carry_out(self, erasure: Erasure) -> None:
        play, out = self._play, self._out
        if erasure.kind == "person" and play.playing:
            self._replays.forget()
        elif erasure.kind != "game":
            if play.playing and play.saved and play.saved.id in erasure.games:
                self._stopping.end_game()
            self._stopping.back_to_the_lobby()
            play.forget_the_story()
        if erasure.kind != "game":  # The screens' last result has names in it.
            out.reveal = None
            out.outcomes.clear()
        self._archive.erase(erasure)
        if erasure.kind == "everything":
            self._delivery.retune()
        out.say(line(f"erased-{erasure.kind}"))
        for seat in erasure.seats if erasure.kind == "person" else ():
            if play.seating.find(seat):
                out.say(line("goes-by-colour", name=who(seat)))
        if erasure.kind != "game" and (files := self._archive.set_aside()):
            out.say(line("not-erased", count=len(files), folder=str(files[0].parent)))
