"""Follows the nearest talker as sound arrives: when they speak, and their voice by itself."""

import math
from collections import deque

import numpy as np
from msgspec import Struct

from voicehost.hearing.frontend.mask import masked
from voicehost.hearing.frontend.recent import Interval, RecentSound
from voicehost.hearing.frontend.spectrum import HOP, HOPS_PER_SECOND
from voicehost.hearing.tuning import Tuning

_NOTHING = np.zeros(0, np.float32)


class Isolated(Struct, frozen=True):
    """The talker's voice from `start` seconds, with the chance that it sounds in each hop."""

    start: float
    samples: np.ndarray
    presence: np.ndarray

    def between(self, start: float, end: float) -> "Isolated":
        first, last = (max(0, round((t - self.start) * HOPS_PER_SECOND)) for t in (start, end))
        samples = self.samples[first * HOP : last * HOP]
        return Isolated(self.start + first / HOPS_PER_SECOND, samples, self.presence[first:last])


def isolate(samples: np.ndarray, start: float, since: float = -math.inf) -> Isolated:
    """What comes before `since` only shows who is nearest, and what is noise."""
    skipped = round(max(0, since - start) * HOPS_PER_SECOND)
    return Isolated(start + skipped / HOPS_PER_SECOND, *masked(samples, skipped))


def speech_intervals(
    presence: np.ndarray, start: float, sound: RecentSound, tuning: Tuning, kind: str
) -> list[Interval]:
    """`presence` is for the sound from `start`. `kind` is the moment's."""
    focus = tuning.focus[kind]
    hops = np.flatnonzero(presence > focus.presence)
    gaps = np.flatnonzero(np.diff(hops) > tuning.longest_gap_s * HOPS_PER_SECOND)
    found = [
        Interval(start + int(run[0]) / HOPS_PER_SECOND, start + int(run[-1] + 1) / HOPS_PER_SECOND)
        for run in np.split(hops, gaps + 1)
        if len(run) >= tuning.shortest_speech_s * HOPS_PER_SECOND
        and presence[run].max() >= tuning.peak_presence
    ]
    if not found:
        return []
    levels, room = [sound.level(*each) for each in found], sound.background()
    same_talker = min(max(levels) - focus.spread_db, room + tuning.surely_near_db)
    least = max(room + tuning.least_speech_db, same_talker)
    return [each for each, level in zip(found, levels, strict=True) if level >= least]


class NearTalker:
    def __init__(self, sound: RecentSound, tuning: Tuning) -> None:
        self._sound, self._tuning = sound, tuning
        self._talk: deque[tuple[float, float]] = deque(maxlen=100)  # when, and how loud
        self.heed_anyone()
        self.reset()

    def heed_anyone(self) -> None:
        self._least = self._least_until = -math.inf

    def heed(self, speech: Interval, *, alone: bool) -> None:
        """For a while, ignores voices much quieter than this one, or else than its table's."""
        tuning, now = self._tuning, self._sound.now
        spread = tuning.same_talker_db if alone else tuning.same_table_db
        least = self._sound.level(*speech) - spread
        if alone or now >= self._least_until or least > self._least:
            self._least, self._least_until = least, now + tuning.same_talker_s

    def reset(self) -> None:
        self._updated = self._sound.now
        self._presence = np.zeros(0, np.float32)
        self._spoke = self._sound.now - self._tuning.vad_hangover_s

    def update(self) -> np.ndarray:
        """Catches up with the sound, and returns what is new of the voice, if it is speaking."""
        sound, tuning, now = self._sound, self._tuning, self._sound.now
        since, self._updated = self._updated, now
        older = self._presence[-tuning.memory_s * HOPS_PER_SECOND :]
        self._presence = np.pad(older, (0, _hops(now - since)))
        resting = since - self._spoke >= tuning.vad_hangover_s
        unsent, room = since - tuning.vad_lag_s, sound.background()
        if resting and sound.level(unsent, now) < room + tuning.vad_gate_db:
            return _NOTHING
        start, revised_from = (
            max(now - tuning.vad_context_s, sound.oldest),
            since - tuning.vad_revision_s,
        )
        voice = isolate(sound.samples(start), start, revised_from)
        revised = voice.presence[-len(self._presence) :]
        self._presence[-len(revised) :] = revised
        if spoken := self.turn(revised_from, "options", room + tuning.least_wake_db):
            self._spoke = spoken.end
            self._talk.append((now, sound.level(*spoken)))
        elif resting:
            return _NOTHING
        return voice.between(voice.start if resting else unsent, now - tuning.vad_lag_s).samples

    def turn(self, since: float, kind: str, least: float | None = None) -> Interval | None:
        """All that was said after `since` at the level `least`, or else by those who are heeded."""
        if least is None:
            least = self._least if self._sound.now < self._least_until else -math.inf
        presence = self._presence[max(0, len(self._presence) - _hops(self._updated - since)) :]
        start = self._updated - len(presence) / HOPS_PER_SECOND
        found = speech_intervals(presence, start, self._sound, self._tuning, kind)
        loud = [each for each in found if self._sound.level(*each) >= least]
        return Interval(loud[0].start, loud[-1].end) if loud else None

    def stands_out(self, turn: Interval) -> bool:
        """Whether it is louder than the crowd behind keeps getting, and not a faint echo."""
        sound, tuning = self._sound, self._tuning
        crowd = min(
            sound.crowd_level(turn.start - 0.1) + tuning.over_crowd_db,
            sound.background() + tuning.over_room_db,
        )
        recent = [level for at, level in self._talk if at > sound.now - tuning.memory_s]
        return sound.level(*turn) >= max([crowd, *(level - tuning.faint_db for level in recent)])


def _hops(seconds: float) -> int:
    return round(seconds * HOPS_PER_SECOND)
