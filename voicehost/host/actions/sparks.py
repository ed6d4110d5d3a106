"""A theme or half a dilemma, for a player who has to invent a question and cannot think of one."""

import random
from dataclasses import dataclass
from itertools import count, takewhile

from voicehost.core.lines import line
from voicehost.core.table import Table
from voicehost.games import AnyGame
from voicehost.host.agenda import Agenda
from voicehost.host.answers.floor import Floor
from voicehost.host.archive import Archive
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer

SILENCE_SECONDS = 20


@dataclass
class Sparks:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _archive: Archive
    _floor: Floor

    def offer(self) -> None:
        """Asked for. The asking is no part of the question, so that is taken down afresh."""
        table = self._play.playing
        if table and is_inventing(table):
            self._agenda.close_menus()
            self._give(table)
        elif self._play.called_on:  # It is an answer that they cannot think of.
            self._floor.pass_turn()
        else:
            self._out.refuse(line("no-spark-now"))

    def mind_the_silence(self, seconds: float) -> bool:
        """Unasked, once a turn. What has been said or typed so far stays. True if it gave one."""
        table = self._play.playing
        stuck = seconds >= SILENCE_SECONDS and not (self._agenda.dialogs or self._play.takes)
        if not (stuck and table and is_inventing(table)) or table.game.spark:
            return False
        self._give(table)
        return True

    def _give(self, table: Table[AnyGame]) -> None:
        """A theme first, then a half, and so on. None comes twice until all of its kind have."""
        game, archive = table.game, self._archive
        kind = "spark-half" if game.spark.startswith("spark-theme") else "spark-theme"
        keys = list(takewhile(self._out.wording.script.has, (f"{kind}-{n}" for n in count(1))))
        if archive.heard.issuperset(keys):
            for key in keys:
                archive.unhear(key)
        unheard = [key for key in keys if key not in archive.heard]
        game.spark = random.Random(f"{table.seed}/{len(unheard)}").choice(unheard)
        archive.hear(game.spark)
        self._out.reveal = None
        self._out.say(line(kind, spark=line(game.spark)))


def is_inventing(table: Table[AnyGame] | None) -> bool:
    return bool(table and (ask := table.ask) and ask.dictated)
