"""Decides what the simulated players do about each ask, by the game's own act.

An act only chooses. With secrets in the hand, the troupe turns each choice into a closed fist or
into words, and remembers the fists for when the host asks.
"""

import random
from collections import Counter
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from voicehost.app.demo.skit import Skit
from voicehost.core.ask import Ask
from voicehost.core.demo import SPOKEN_TRIES, Act, Choose, Move, Scene, Speak
from voicehost.core.game import Open
from voicehost.core.hands import HIDE
from voicehost.core.hearing import SEVERAL, tally_key
from voicehost.core.lines import line
from voicehost.core.signals import ENTER
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.wording import Wording

PATIENCE = 2 * SPOKEN_TRIES  # with nothing to press, before someone finds a keypad after all


class Hide(NamedTuple):
    seat: int


class Troupe:
    def __init__(
        self, skit: Skit, act: Act, play: Gameplay, agenda: Agenda, wording: Wording
    ) -> None:
        assert play.table is not None
        self._skit, self._act, self._table = skit, act, play.table
        self._agenda, self._wording, self._wake = agenda, wording, wording.script.constants["wake"]
        self._chance = random.Random(f"troupe/{wording.seed}")
        self._tries: Counter[tuple[int, str]] = Counter()
        self._spoken: Counter[tuple[int, int]] = Counter()
        self._votes = cycle("12")
        self._fists: list[str] = []

    def moves(self) -> list[Move | Hide]:
        ask, table = self._agenda.ask, self._table
        need = None if self._agenda.dialogs else table.game.need(table.seating)
        moves: list[Move | Hide] = []
        if ask.kind == "confirm":
            moves += [Choose(ask.who[0], "1")]
        elif isinstance(need, Open):
            moves += [Choose(ask.who[0], self._shown(need, ask))]
        elif need and ask.kind == HIDE:
            assert isinstance(need, Ask)
            moves += self._hide(need)
        elif need:
            moves += self._scripted(ask)
        *lead_up, last = moves or [Choose(ask.who[0], "." if ask.options else ENTER)]
        return [*lead_up, self._aloud(last, ask) if table.in_hands else last]

    def gloat(self) -> list[Move]:
        table = self._table
        winners = [seat for won in table.game.winners for seat in table.seating.members(won)]
        return [Speak(seat, self._chance.choice(self._skit.gloats)) for seat in winners]

    def _scripted(self, ask: Ask) -> list[Move]:
        game, wake = self._table.game, self._wake
        tries = self._tries[game.turn, ask.kind]
        self._tries[game.turn, ask.kind] += 1
        scene = Scene(ask, game.card, game.turn, tries, self._chance, self._votes, wake)
        return self._act.moves(scene)

    def _hide(self, secret: Ask) -> list[Move | Hide]:
        ready = Choose(secret.who[0], ENTER)
        if self._spoken[self._decision]:
            return [ready]
        turns = [replace(secret, who=(seat,)) for seat in secret.who if secret.each]
        moves = [move for ask in turns or [secret] for move in self._scripted(ask)]
        earlier = self._fists[: len(self._table.sealed(secret.kind))] if secret.judged else []
        self._fists = earlier + [move.key for move in moves if isinstance(move, Choose)]
        return [*(Hide(move.seat) if isinstance(move, Choose) else move for move in moves), ready]

    def _shown(self, need: Open, ask: Ask) -> str:
        if need.form == "one":
            return self._fists[0]
        if need.form == "tally":
            return tally_key(self._fists.count("1"), len(self._fists))
        listed = (str(n) for n, key in enumerate(self._fists, 1) if key == need.key)
        keys = "".join(SEVERAL + key for key in listed if ask.option(key))
        return keys or str(len(self._fists) + 1)

    def _aloud(self, move: Move | Hide, ask: Ask) -> Move | Hide:
        self._spoken[self._decision] += 1
        if not isinstance(move, Choose):
            return move
        if self._spoken[self._decision] > PATIENCE:
            return Choose(move.seat, move.key.lstrip(SEVERAL).partition(SEVERAL)[0])
        option = ask.option(move.key)
        words = self._wording.text(option.label if option else line("command-ready"))
        if not option or self._spoken[self._decision] > 1:
            words = f"{self._wake}, {words}"
        return Speak(move.seat, f"{words[0].upper()}{words[1:]}.")

    @property
    def _decision(self) -> tuple[int, int]:
        """Stays the same through any number of tries at one answer."""
        history = self._table.history
        return self._table.game.turn, sum(
            each.before.game.turn == self._table.game.turn for each in history
        )
