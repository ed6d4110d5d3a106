"""Whose voice is whose. Nobody enrols: a voice is a player's once it has answered for them twice.

Likeness is the cosine between two prints. Any doubt counts against a replay.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from voicehost.hearing.answers import voiceprint
from voicehost.hearing.answers.pieces import Piece

ONE_VOICE = 0.3  # between two pieces of one answer
SAME_AGAIN = 0.55  # between an answer and that player's others
CLEAR_LEAD = 0.25  # over its likeness to any other player's
OWN, NOT_OWN = 0.4, 0.15  # between a piece and the player; anything between is in doubt
STRANGER = 0.3  # under which talk is not taken for their answer unasked
PIECE_LEAD = 0.1
SHORTEST_TO_TELL = 0.5  # seconds
SHORTEST_ANSWER = 0.6

Whose = Literal["own", "other", "noise", "unsure"]


@dataclass(frozen=True, eq=False)
class Turn:
    """A time that someone was called on, and the voice that then said the most."""

    speaker: int
    print: np.ndarray


def main_voice(pieces: Sequence[Piece]) -> np.ndarray | None:
    talk = [piece for piece in pieces if piece.is_talk]
    groups = [[each for each in talk if each.print @ one.print >= ONE_VOICE] for one in talk]
    group = max(groups, key=_seconds, default=[])
    return _print_of(group) if _seconds(group) >= SHORTEST_ANSWER else None


class Voices:
    """What is known of one player's voice and of the others', from turns other than this one."""

    def __init__(self, speaker: int, turns: Sequence[Turn]) -> None:
        prints = {
            each: voiceprint.unit(np.sum([t.print for t in turns if t.speaker == each], axis=0))
            for each in {turn.speaker for turn in turns}
        }
        self._own = prints.pop(speaker, None)
        self._others = list(prints.values())

    @property
    def own_is_known(self) -> bool:
        return self._own is not None

    def is_someone_elses(self, piece: Piece) -> bool:
        rival = self._rival(piece.print)
        own = 0.0 if self._own is None else float(piece.print @ self._own)
        return rival >= max(SAME_AGAIN, own + CLEAR_LEAD)

    def is_a_strangers(self, pieces: Sequence[Piece]) -> bool:
        """Whether the player's voice is known, and is nowhere among these."""
        if self._own is None:
            return False
        prints = [_print_of(pieces), *(piece.print for piece in pieces)]
        return all(each @ self._own < STRANGER for each in prints)

    def answer_among(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        """The run of pieces that is surely this player's whole answer, or none."""
        whose = [self._whose(piece) for piece in pieces]
        own = [place for place, each in enumerate(whose) if each == "own"]
        if not own or self._own is None:
            return []
        first, last = own[0], own[-1] + 1
        if "unsure" in whose[:first] + whose[last:] or "other" in whose[first:last]:
            return []
        said = [pieces[place] for place in own]
        rest = [piece for piece, each in zip(pieces, whose, strict=True) if each == "other"]
        if _seconds(said) < max(SHORTEST_ANSWER, _seconds(rest)):
            return []
        together = _print_of(said)
        sure = together @ self._own >= max(SAME_AGAIN, self._rival(together) + CLEAR_LEAD)
        return pieces[first:last] if sure else []

    def _whose(self, piece: Piece) -> Whose:
        if self._own is None:
            return "unsure"
        own, rival = float(piece.print @ self._own), self._rival(piece.print)
        if own >= max(OWN, rival + PIECE_LEAD):
            return "own"
        if not piece.is_talk and own < OWN:
            return "noise"
        unlike = own < NOT_OWN or rival >= own + CLEAR_LEAD
        return "other" if unlike and piece.seconds >= SHORTEST_TO_TELL else "unsure"

    def _rival(self, heard: np.ndarray) -> float:
        return max((float(heard @ other) for other in self._others), default=-1.0)


def _seconds(pieces: Sequence[Piece]) -> float:
    return sum(piece.seconds for piece in pieces)


def _print_of(pieces: Sequence[Piece]) -> np.ndarray:
    return voiceprint.voiceprint(np.concatenate([piece.frames for piece in pieces]))
