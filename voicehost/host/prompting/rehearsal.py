"""Works out what the host may say next, so that a slow voice can render it ahead.

Each answer is given to a prompter of its own, in a copy of the game whose secrets have been
replaced. So neither the list nor the time spent on it depends on what was really sealed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest

from voicehost.core.ask import Ask
from voicehost.core.lines import line
from voicehost.core.signals import ENTER
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Say
from voicehost.host.prompting.prompter import Prompter

# Replies that may be wanted at any moment of a game.
_STANDBYS = ("again", "reopened", "ask-paused", "did-skip", "did-more-time", "choose-first")

_Move = Callable[[Agenda, Prompter], None]


@dataclass
class Rehearsal:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _prompter: Prompter
    _archive: Archive

    def lines(self) -> tuple[str, ...]:
        """The opening lines of every branch come first."""
        if self._play.ask is None or self._agenda.dialogs:
            return ()
        ask = self._agenda.ask
        branches = [self._spoken_after(move, s) for s in ("1", "2") for move in _moves(ask, s)]
        spoken = chain(*zip_longest(*branches), self._spoken_after(None, "1"))
        return tuple(dict.fromkeys(filter(None, spoken)))

    def _spoken_after(self, move: _Move | None, secret: str) -> list[str]:
        """With no move, the replies that are kept standing by."""
        archive, out = self._archive.fork(), Announcer(self._out.wording.fork(lambda: play.seating))
        play: Gameplay = self._play.fork(secret, archive, out)
        agenda = self._agenda.fork(play, out, archive)
        prompter = self._prompter.fork(play, agenda, out)
        if move:
            move(agenda, prompter)
        else:
            out.say(*map(line, _STANDBYS))
        if play.ask:
            prompter.update(0.0, by_key=True)
        said = (cue.spoken for cue in out.cues if isinstance(cue, Say))
        return [part for part in chain(*said) if isinstance(part, str)]


def _moves(ask: Ask, secret: str) -> list[_Move]:
    if ask.dictated:
        return [_dictate]
    # All the envelopes hold one secret. A last voter who gives the other shows a split.
    if ask.secret and not ask.each:
        return [partial(_answer, secret)]
    keys = [option.key for option in ask.options + ask.shortcuts] + [ENTER] * (not ask.options)
    return [partial(_answer, key) for key in keys]


def _answer(key: str, agenda: Agenda, prompter: Prompter) -> None:
    if agenda.ask.secret or key == ENTER:
        agenda.answer(key)
    else:
        agenda.propose(key)
        prompter.update(0.0, by_key=False)
        prompter.time_out()


def _dictate(agenda: Agenda, prompter: Prompter) -> None:
    prompter.dictation.pretend()
