"""Hearing's whole chain on audio time, with a simulated echo and no sound card."""

import numpy as np

from tests.support.hearings import outcomes
from voicehost.audio.echo import EchoControl
from voicehost.audio.speex import load_library
from voicehost.audio.timeline import FRAME, PlaybackLog, span
from voicehost.core.hearing import Moment
from voicehost.hearing.barge_in import BargeInGate
from voicehost.hearing.recorder import Recorder


def room_response(delay, gain, seed=0):
    """A direct sound, then reverberation that falls by 60 dB in 0.4 s."""
    tail = np.random.default_rng(seed).normal(size=span(0.3)) * np.logspace(0, -2.25, span(0.3))
    response = np.concatenate([np.zeros(span(delay)), [1], 0.03 * tail])
    return (gain * response / np.linalg.norm(response)).astype(np.float32)


def trimmed(speech):
    loud = np.flatnonzero(np.abs(speech) > 0.01)
    return speech[loud[0] : loud[-1]]


class Scene:
    """Queue sounds with `host` and `player`, then let time pass with `wait`."""

    def __init__(self, *, delay=0.05, gain=1.0, cancel=True):
        self.now = 0
        self.heard = []
        self.frames = []
        self.deafened = False
        self.gate = None
        self.recorder = Recorder()
        self.response = room_response(delay, gain)
        self._playback = PlaybackLog()
        self.echo = EchoControl(self._playback, load_library() if cancel else None)
        self._microphone = np.random.default_rng(1).normal(0, 3e-4, span(120)).astype(np.float32)
        self._unplayed = []

    @property
    def meanings(self):
        return outcomes(self.heard, Moment("options"))

    def listen_with(self, listener):
        self.gate = BargeInGate(listener)

    def host(self, samples, *, speech=True):
        """Gives its length in seconds."""
        start = self.now + span(0.06)
        self._unplayed += [
            (start + at, samples[at : at + FRAME], speech) for at in range(0, len(samples), FRAME)
        ]
        size = 1 << (len(samples) + len(self.response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(self.response, size))
        self._microphone[start : start + size] += echo[: len(self._microphone) - start]
        return 0.06 + len(samples) / span(1)

    def player(self, samples, after=0.0):
        start = self.now + span(after)
        self._microphone[start : start + len(samples)] += samples
        return after + len(samples) / span(1)

    def invite(self):
        self.gate.invite(True)

    def wait(self, seconds):
        for _ in range(span(seconds) // FRAME):
            while self._unplayed and self._unplayed[0][0] <= self.now + span(0.08):
                start, samples, speech = self._unplayed.pop(0)
                self._playback.write(start, samples, speech=speech)
            frame = self.echo.process(self.now, self._microphone[self.now : self.now + FRAME])
            self.now += FRAME
            self.frames.append(frame)
            self.recorder.add(frame)
            if self.gate:
                self.heard += self.gate.hear(frame, deafened=self.deafened)
