"""What is most amiss with the sound of something just said, for "can you hear me?" and advice."""

import numpy as np

from voicehost.core.hearing import Quality
from voicehost.hearing.frontend.recent import Interval, RecentSound, decibels

CLIPPED = 0.015  # of the samples, within a tenth of the peak
FAINT_DB, FAINT_OVER_ROOM_DB = -62.0, 10.0  # speech must be over both
FALL_DB, FALL_FRAMES = 13.0, 5  # speech that never falls so far so soon is full of echo


def quality(sound: RecentSound, speech: Interval) -> Quality:
    level, room = sound.level(*speech), sound.background()
    sizes = np.abs(sound.samples(max(speech.start, sound.oldest)))
    if sizes.max() > 0.25 and np.mean(sizes > 0.9 * sizes.max()) > CLIPPED:
        return "clipped"
    if level < max(FAINT_DB, room + FAINT_OVER_ROOM_DB):
        return "faint"
    # A close voice stops dead somewhere. In a ringing room it only ever dies away.
    powers = np.convolve(sound.powers(speech.start, sound.now), [0.5, 0.5], "valid") + 1e-10
    steepest = decibels((powers[:-FALL_FRAMES] / powers[FALL_FRAMES:]).max(initial=1))
    return "echoing" if level > room + 1.5 * FALL_DB and steepest < FALL_DB else "clear"
