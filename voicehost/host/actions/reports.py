"""What the host says when it is asked how things stand. Nothing here changes anything."""

from dataclasses import dataclass

from voicehost.core.lines import Who, line
from voicehost.games import GAMES
from voicehost.host.actions import status
from voicehost.host.dialogue.audibility import sound_check
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.setup import Plan


@dataclass
class Reports:
    _play: Gameplay
    _out: Announcer
    _plan: Plan

    def say(self, key: str) -> None:
        self._out.say(line(key))

    def scores(self) -> None:
        self._out.say(*status.scores(self._play.table))

    def whose_turn(self) -> None:
        self._out.say(*status.whose_turn(self._play.table))

    def time_left(self) -> None:
        """Between games, "how long?" can only be about the next."""
        if (table := self._play.playing) is None:
            self._out.say(line("meaning-length"))
            return
        of_game = table.schedule.footnotes(table.game)
        if table.now.countdown or not of_game:
            self._out.say(status.time_left(table.now.countdown))
        self._out.say(*of_game)

    def recap(self) -> None:
        self._out.say(*self._out.recap.lines)

    def teams(self) -> None:
        self._out.say(*status.teams(self._play.seating) or [line("no-teams")])

    def sound(self, about: str) -> None:
        self._out.say(*sound_check(about))

    def who_plays(self) -> None:
        seats = self._play.seating.seats
        here = tuple(seat.id for seat in seats if seat.status != "away")
        away = tuple(seat.id for seat in seats if seat.status == "away")
        self._out.say(line("who-plays", names=Who(here)) if here else line("no-one-plays"))
        if away:
            self._out.say(line("who-is-away", names=Who(away), count=len(away)))

    def rules(self, game: str = "") -> None:
        """Of the game that was asked about, or else the one in play, or else the one planned."""
        table, seating = self._play.playing, self._play.seating
        in_play = table.game if table and game in ("", table.game.name) else None
        if table and in_play:
            spec, chosen = in_play.spec, set(in_play.rules.variants)
            limited = bool(table.schedule.limit)
        elif other := GAMES.get(game, self._plan.game):
            spec, chosen, limited = other.spec, self._plan.variants, bool(self._plan.minutes)
        else:
            self.say("rules-in-short")
            return
        notes = [f"variant-{name}-on" for name in spec.variants if name in chosen]
        if spec.lengths:
            notes += ["meaning-teams"] * seating.teams + ["rules-time-limit"] * limited
        rules = status.as_played(f"rules-{spec.name}", in_play, seating, chosen)
        self._out.say(line("in-one-caption", lines=(rules, *map(line, notes))))
