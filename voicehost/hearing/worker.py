"""Runs hearing on the live microphone, in two threads so that slow decoding holds up nothing.

The capture thread cancels the echo and makes recordings. The decoding thread does the rest.
"""

import logging
import math
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from voicehost.audio.card.sound_card import SoundCard
from voicehost.audio.echo import EchoControl, Frame
from voicehost.audio.echo_path import LATEST
from voicehost.audio.speex import load_library
from voicehost.audio.timeline import FRAME, Samples, now, span
from voicehost.core.hearing import Heard, Moment
from voicehost.hearing.answers.follower import Follower
from voicehost.hearing.audio_queue import AudioQueue, Job
from voicehost.hearing.barge_in import BargeInGate
from voicehost.hearing.listener import Listener
from voicehost.hearing.recorder import Recorder

_log = logging.getLogger(__name__)

DEAD_MICROPHONE_SECONDS = 1.0


class HearingWorker:
    """Every method is safe from any thread, and none waits for the decoder."""

    def __init__(
        self,
        card: SoundCard,
        listener: Listener,
        on_heard: Callable[[int, Heard], None],
        *,
        interruptions: bool,
        on_fault: Callable[[str], None] = lambda _name: None,
        answers: Follower | None = None,
    ) -> None:
        self._card, self._listener, self._tuning = card, listener, listener.tuning
        self._on_heard, self._on_fault = on_heard, on_fault
        self._interruptions = interruptions
        self._voice_behind = self._failed = False
        self._considering_until = self._deafened_until = -math.inf
        self._tag = 0
        self._gate = BargeInGate(listener)
        self._recorder = Recorder(answers)
        self._restart_capture()
        self._capturing = AudioQueue("capture", self._tuning, self._capture_failed)
        self._decoding = AudioQueue("decoding", self._tuning, self._decoding_failed)
        card.microphone.on_audio = lambda start, samples: self._capturing.put(
            partial(self._capture, start, samples), len(samples)
        )

    @property
    def considering(self) -> bool:
        """Whether an answer may be on its way: being said, or still waiting to be decoded."""
        behind = self.lag > self._tuning.considering_backlog_s
        return behind or time.monotonic() < self._considering_until

    @property
    def lag(self) -> float:
        """Seconds of audio waiting to be decoded."""
        return self._capturing.backlog_seconds + self._decoding.backlog_seconds

    @property
    def dropped_seconds(self) -> float:
        return self._capturing.dropped_seconds + self._decoding.dropped_seconds

    def expect(self, tag: int, moment: Moment) -> None:
        self._request(partial(self._expect, tag, moment))

    def invite(self, welcome: bool) -> None:
        self._request(partial(self._gate.invite, welcome))

    def deafen(self) -> None:
        """Hear nothing through the host's speech, for a line that holds the wake phrase."""
        self._deafened_until = math.inf

    def undeafen(self) -> None:
        """Takes effect once what has been played so far can no longer reach the microphone."""
        self._deafened_until = min(self._deafened_until, now() + LATEST)

    def give_way(self, voice_behind: bool) -> None:
        """Listening through the host's speech costs about as much as rendering it."""
        self._voice_behind = voice_behind

    def start_recording(self, max_seconds: float) -> None:
        self._recorder.start(now(), max_seconds)

    def stop_recording(self, *, trim_wake: bool) -> bytes:
        return self._recorder.stop(cut_at=self._gate.wake_began if trim_wake else None)

    def close(self) -> None:
        self._card.microphone.on_audio = None
        self._capturing.close()
        self._decoding.close()

    def _request(self, job: Job) -> None:
        """Goes through both queues, to keep its place among the audio."""
        self._capturing.put(partial(self._decoding.put, job))

    def _restart_capture(self) -> None:
        self._devices = (self._card.speaker.name, self._card.microphone.name)
        self._echo = EchoControl(self._card.speaker.playback, load_library())
        self._leftover = np.zeros(0, np.float32)

    def _capture(self, start: int, samples: Samples) -> None:
        if self._devices != (self._card.speaker.name, self._card.microphone.name):
            self._restart_capture()
        start -= len(self._leftover)
        samples = np.concatenate([self._leftover, samples])
        whole = len(samples) - len(samples) % FRAME
        self._leftover = samples[whole:]
        for offset in range(0, whole, FRAME):
            frame = self._echo.process(start + offset, samples[offset : offset + FRAME])
            self._recorder.add(frame)
            self._decoding.put(partial(self._decode, frame), FRAME)

    def _expect(self, tag: int, moment: Moment) -> None:
        self._tag = tag
        self._gate.expect(moment)
        self._deliver([])

    def _decode(self, frame: Frame) -> None:
        self._deliver(self._gate.hear(frame, deafened=self._is_deafened(frame.start)))

    def _is_deafened(self, at: int) -> bool:
        """A slow board gives up listening through the host's speech before anything else."""
        woke, tuning = self._gate.wake_began, self._tuning
        addressed = woke is not None and at < woke + span(tuning.addressed_s)
        struggling = self._voice_behind or self.lag > tuning.struggling_backlog_s
        return (
            (struggling and not addressed) or not self._interruptions or at < self._deafened_until
        )

    def _deliver(self, results: list[Heard]) -> None:
        for heard in results:
            self._on_heard(self._tag, heard)
        # It lapses by itself, in case the microphone dies in mid-sentence.
        lapses = time.monotonic() + DEAD_MICROPHONE_SECONDS
        self._considering_until = lapses if self._gate.considering else -math.inf

    def _capture_failed(self, error: Exception) -> None:
        self._report(error)
        self._restart_capture()

    def _decoding_failed(self, error: Exception) -> None:
        self._report(error)
        self._listener.reset()

    def _report(self, error: Exception) -> None:
        _log.error("Hearing failed, and started afresh", exc_info=error)
        if not self._failed:
            self._failed = True
            self._on_fault("hearing")
