"""Records a player's own question or name, in memory, keeping only the stretches with speech."""

import math
import threading
from collections import deque
from dataclasses import dataclass
from itertools import islice

from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, rms, span, to_pcm
from voicehost.hearing.answers.follower import Follower

QUIETEST_SPEECH = 0.002
ABOVE_NOISE = 2.5
NOISE_FRAMES = span(6.0) // FRAME
VOICED_FRAMES = span(0.1) // FRAME  # longer than a key's click
MARGIN_FRAMES = span(0.2) // FRAME  # for the soft sounds at either end of a phrase
PAUSE_FRAMES = span(0.6) // FRAME
SHORTEST_PHRASE = span(0.2)
MURMUR = 0.2  # a phrase this much quieter than the loudest is someone else's


@dataclass
class _Phrase:
    began: int
    frames: list[Frame]
    level: float = 0.0


class _Take:
    def __init__(self, began: int, max_frames: int) -> None:
        self.began = began
        self._max_frames = max_frames
        self._phrases: list[_Phrase] = []
        self._current: _Phrase | None = None
        self._unvoiced: deque[Frame] = deque(maxlen=PAUSE_FRAMES)
        self._run = deque([0.0], maxlen=VOICED_FRAMES)

    def add(self, frame: Frame, level: float, threshold: float) -> None:
        self._unvoiced.append(frame)
        self._run.append(level)
        if min(self._run) > threshold:
            self._extend_phrase(min(self._run))
        elif len(self._unvoiced) == PAUSE_FRAMES:
            self._end_phrase()

    def finish(self, cut_at: float) -> bytes:
        self._end_phrase()
        phrases = [p for p in self._phrases if p.began + SHORTEST_PHRASE < cut_at]
        frames = [f for p in _without_murmurs(phrases) for f in p.frames if f.start < cut_at]
        return b"".join(to_pcm(frame.samples).tobytes() for frame in frames[: self._max_frames])

    def _extend_phrase(self, level: float) -> None:
        frames = list(self._unvoiced)
        self._unvoiced.clear()
        if not self._current:
            frames = frames[-MARGIN_FRAMES - VOICED_FRAMES :]
            self._current = _Phrase(frames[-1].start - VOICED_FRAMES * FRAME, [])
        self._current.level = max(self._current.level, level)
        if len(self._current.frames) < self._max_frames:
            self._current.frames += frames

    def _end_phrase(self) -> None:
        if phrase := self._current:
            phrase.frames += islice(self._unvoiced, MARGIN_FRAMES)
            *earlier, _ = kept = _without_murmurs([*self._phrases, phrase])
            full = sum(len(each.frames) for each in earlier) >= self._max_frames
            self._phrases, self._current = (earlier if full else kept), None


def _without_murmurs(phrases: list[_Phrase]) -> list[_Phrase]:
    loudest = max((phrase.level for phrase in phrases), default=0.0)
    return [phrase for phrase in phrases if phrase.level >= MURMUR * loudest]


class Recorder:
    """`add` is for the listening thread; `start` and `stop` are for any."""

    def __init__(self, answers: Follower | None = None) -> None:
        self._answers = answers
        self._lock = threading.Lock()
        self._levels: deque[float] = deque(maxlen=NOISE_FRAMES)
        self._take: _Take | None = None

    def start(self, at: int, max_seconds: float) -> None:
        self._take = _Take(at, span(max_seconds) // FRAME)

    def stop(self, *, cut_at: int | None = None) -> bytes:
        with self._lock:
            take, self._take = self._take, None
        if not take:
            return b""
        return take.finish(cut_at if cut_at is not None and cut_at >= take.began else math.inf)

    def add(self, frame: Frame) -> None:
        level = rms(frame.samples)
        if self._answers:
            self._answers.add(frame, level)
        if frame.host_speaking:
            return
        self._levels.append(level)
        with self._lock:
            if self._take and frame.start >= self._take.began:
                noise = sorted(self._levels)[len(self._levels) // 5]
                threshold = max(QUIETEST_SPEECH, ABOVE_NOISE * noise)
                self._take.add(frame, 0.0 if frame.host_sounding else level, threshold)
