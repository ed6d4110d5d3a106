"""How long a silence means that an answer is over. Waiting too long is the lesser fault."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from voicehost.hearing.answers import voiceprint
from voicehost.hearing.answers.pieces import FRAME_SECONDS, Piece

USUAL = 3.0  # seconds, as are the rest
STRANGER = 4.0  # for someone's first answer
YOUNG = 4.5
BARELY_BEGUN = 6.0  # after no more than an "um"
LONGEST = 8.0
FEW_WORDS = 0.7
PAUSE_SHARE = 1.5  # of the longest pause that they have made
CHILDS_PITCH = 235  # hertz


def longest_pause(said: Sequence[Piece]) -> float:
    gaps = (later.start - earlier.end for earlier, later in pairwise(said))
    return max(gaps, default=0) * FRAME_SECONDS


def seconds_to_wait(said: Sequence[Piece], earlier_pause: float | None) -> float:
    """`earlier_pause`: the longest in their other answers, if they have given any."""
    frames = voiceprint.loud_frames(np.concatenate([piece.frames for piece in said]))
    waits = (
        STRANGER if earlier_pause is None else USUAL,
        YOUNG * (np.median(frames[:, 1]) >= CHILDS_PITCH),
        BARELY_BEGUN * (sum(piece.seconds for piece in said) < FEW_WORDS),
        PAUSE_SHARE * max(longest_pause(said), earlier_pause or 0.0),
    )
    return min(LONGEST, float(max(waits)))
