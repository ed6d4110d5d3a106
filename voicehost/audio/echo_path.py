"""Measures whether, and how late, the speaker comes back through the microphone.

The latency that a device reports can be out by a third of a second (Bluetooth, a television), and a
speakerphone may remove its own echo, so the host's speech serves as the test signal. The delay is
then followed to a fraction of a sample, since a canceller loses its grip when two devices' clocks
drift apart or a stream slips.
"""

import math

import numpy as np

from voicehost.audio.timeline import FRAME, RATE, PlaybackLog, Samples, rms, span

EARLIEST, LATEST = -span(0.15), span(0.6)
WINDOW = span(1.0)
CLEAR_PEAK = 9.0  # times the correlation's RMS
WINDOWS_TO_RULE_OUT = 2
WINDOWS_TO_START_OVER = 3

_BEFORE_PEAK, _AFTER_PEAK = span(0.02), span(0.08)  # the part of the response that is remembered
_SIZE = 32_768
_BAND = np.abs(np.fft.rfftfreq(_SIZE, 1 / RATE) - 2_100) < 1_900  # hertz
_TAPER = np.minimum(1, 10 * np.hanning(WINDOW))
_TAPS = np.arange(-15, 17)
_TAP_WINDOW = np.hanning(len(_TAPS) + 2)[1:-1]


class _Delay:
    """A Kalman filter on the delay in samples, and its drift in samples a second."""

    NOISE = 0.1**2
    WANDER = np.diag([0.01**2, 0.002**2])  # each second
    UNKNOWN_DRIFT = 2.0**2
    SLIP = 2.0

    def __init__(self, at: int, delay: float) -> None:
        self._at = at
        self._state = np.array([delay, 0.0])
        self._doubt = np.diag([self.NOISE, self.UNKNOWN_DRIFT])

    def at(self, position: int) -> float:
        return float(self._state[0] + self._state[1] * (position - self._at) / RATE)

    def correct(self, at: int, error: float) -> None:
        seconds, self._at = (at - self._at) / RATE, at
        step = np.array([[1, seconds], [0, 1]])
        self._state = step @ self._state
        doubt = step @ self._doubt @ step.T + self.WANDER * abs(seconds)
        if abs(error) > self.SLIP + 3 * math.sqrt(doubt[0, 0]):
            doubt[0, 0] += 1e6  # a slip says nothing about the drift
        gain = doubt[0] / (doubt[0, 0] + self.NOISE)
        self._state += gain * error
        self._doubt = doubt - np.outer(gain, doubt[0])


class EchoPath:
    def __init__(self, playback: PlaybackLog) -> None:
        self.paths_found = 0  # each new one needs a new canceller
        self._playback = playback
        self._delay: _Delay | None = None
        self._shape = np.zeros(0, np.float32)
        self._frames: list[Samples] = []
        self._start = 0
        self._misses = 0

    @property
    def absent(self) -> bool:
        return not self._delay and self._misses >= WINDOWS_TO_RULE_OUT

    def delay(self, position: int) -> float:
        return self._delay.at(position) if self._delay else 0.0

    def played_for(self, start: int) -> Samples:
        """The frame of the speaker's output whose echo reaches the microphone at `start`."""
        delay = self.delay(start)
        source, fraction = start - math.ceil(delay), math.ceil(delay) - delay
        played = self._playback.read(source + _TAPS[0], source + FRAME + _TAPS[-1])
        return np.correlate(played, np.sinc(_TAPS - fraction) * _TAP_WINDOW).astype(np.float32)

    def observe(self, start: int, frame: Samples) -> None:
        if start != self._start + len(self._frames) * FRAME:
            self._frames.clear()
        if not self._frames:
            if not self._playback.spoke(start, start + FRAME):
                return
            self._start = start
        self._frames.append(frame)
        if len(self._frames) * FRAME >= WINDOW:
            self._measure(np.concatenate(self._frames))
            self._frames.clear()

    def _measure(self, heard: Samples) -> None:
        middle = self._start + WINDOW // 2
        known = round(self.delay(middle))
        earliest = EARLIEST - known  # the response starts this far from the delay now known
        response = self._response(heard, earliest)
        if self._delay:
            match = np.correlate(response, self._shape)
            if (peak := _clear_peak(match)) is not None:
                self._misses = 0
                self._delay.correct(middle, earliest + _BEFORE_PEAK + _vertex(match, peak))
                return
        peak = _first_arrival(np.abs(response))
        # Once a path is known, a window drowned by the table counts for nothing.
        self._misses += peak is not None or not self._delay
        if peak is not None and (not self._delay or self._misses >= WINDOWS_TO_START_OVER):
            self._delay = _Delay(middle, self.delay(middle) + earliest + peak)
            self._shape = np.pad(response, (_BEFORE_PEAK, _AFTER_PEAK))[peak:][
                : _BEFORE_PEAK + _AFTER_PEAK
            ]
            self._misses = 0
            self.paths_found += 1

    def _response(self, heard: Samples, earliest: int) -> Samples:
        """Whitening the cross-spectrum leaves a sharp peak for each way round the room."""
        reach = LATEST - EARLIEST
        starts = range(self._start - earliest - reach, self._start - earliest + WINDOW, FRAME)
        played = np.concatenate([self.played_for(start) for start in starts])
        cross = np.fft.rfft(played, _SIZE) * np.fft.rfft(heard * _TAPER, _SIZE).conj()
        return np.fft.irfft(_BAND * cross / (np.abs(cross) + 1e-9))[reach::-1].astype(np.float32)


def _clear_peak(curve: Samples) -> int | None:
    peak = int(curve[1:-1].argmax()) + 1
    return peak if curve[peak] > CLEAR_PEAK * rms(curve) else None


def _first_arrival(response: Samples) -> int | None:
    """A clear peak with quiet before it.

    A player who speaks just after the host resembles it a little at every long delay, and that
    hump can stand clear of the rest.
    """
    if (peak := _clear_peak(response)) is None:
        return None
    before = response[max(0, peak - _BEFORE_PEAK) : peak]
    return peak if response[peak] > CLEAR_PEAK * rms(before) else None


def _vertex(curve: Samples, peak: int) -> float:
    """Where a parabola through the peak and its neighbours is highest."""
    before, top, after = curve[peak - 1 : peak + 2]
    return peak + float((before - after) / (2 * (before + after - 2 * top) - 1e-12))
