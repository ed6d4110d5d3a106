"""Plays a recording to a listener, block by block, as a microphone would."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Heard
from voicehost.errors import HostError
from voicehost.hearing.listener import STEP, Listener
from voicehost.host.dialogue.window import Window

# Seconds of silence after the end: always the first, and up to the second while the listener is
# making up its mind. Any more would make the recording's own background stand out.
LEAST_TAIL, MOST_TAIL = 0.7, 3.0


def read_blocks(file: Path) -> Iterator[np.ndarray]:
    """A sound file of any rate, channel count and length, as 16 kHz mono."""
    try:
        with file.open("rb") as stream, soundfile.SoundFile(stream) as sound:
            resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
            while len(block := sound.read(sound.samplerate, dtype="float32", always_2d=True)):
                yield resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise HostError(
            f"Cannot read {file}: {error.strerror}. Give a sound file, or --text for a sentence."
        ) from error
    except (soundfile.SoundFileError, TypeError) as error:
        raise HostError(f"{file} is damaged or is not sound. Give a WAV or FLAC file.") from error


def replay(
    listener: Listener, blocks: Iterable[np.ndarray], *, invited: bool = False
) -> Iterator[tuple[float, Heard]]:
    """What was heard, each with the seconds of the recording consumed by then.

    `invited`: no wake phrase is ever needed. Otherwise it opens the window, as it would in a game.
    """
    consumed, window = 0, Window()
    if invited:
        listener.invite(True)
    for step, length in _steps(listener, blocks):
        consumed += length
        for heard in listener.feed(step):
            if heard.is_wake and not invited:
                window.open(consumed / RATE)
            elif heard.addressed and not invited:  # The host would reply, and listen afresh.
                listener.invite(False)
            yield consumed / RATE, heard
        if window.lapse(consumed / RATE):
            listener.invite(False)


def _steps(listener: Listener, blocks: Iterable[np.ndarray]) -> Iterator[tuple[np.ndarray, int]]:
    """Each with how many of its samples are the recording's."""
    for block in blocks:
        for start in range(0, len(block), STEP):
            yield (step := block[start : start + STEP]), len(step)
    for silent in range(0, int(MOST_TAIL * RATE), STEP):
        if silent < LEAST_TAIL * RATE or listener.considering:
            yield np.zeros(STEP, np.float32), 0
