"""From sound to what the host should do. It has no thread or clock: time is audio fed so far.

Several times a second it looks for the nearest talker, whose voice goes to a small recogniser
for the wake phrase. While an answer is welcome, the second pass hears each turn as a whole.
"""

import math

import numpy as np

from voicehost.audio.timeline import FRAME, RATE
from voicehost.core.hearing import WOKEN, Heard, Moment
from voicehost.hearing.frontend.recent import Interval, RecentSound
from voicehost.hearing.frontend.talker import NearTalker
from voicehost.hearing.recognisers import WakeSpotter
from voicehost.hearing.second_pass import SecondPass, Utterance
from voicehost.hearing.tuning import Tuning

STEP = 2 * FRAME  # samples between decisions
NEVER = -math.inf


class Listener:
    def __init__(
        self,
        sound: RecentSound,
        talker: NearTalker,
        spotter: WakeSpotter,
        second_pass: SecondPass,
        tuning: Tuning,
    ) -> None:
        self.tuning = tuning
        self._sound, self._talker = sound, talker
        self._spotter, self._second_pass = spotter, second_pass
        self._moment = Moment("wake")
        self._wake = Interval(NEVER, NEVER)
        self._welcome_until = self._woken_until = NEVER  # for ever, until the host says otherwise
        self._opened = self._settled = self._heard_at = 0.0
        self._turn: Interval | None = None
        self._utterance: Utterance | None = None
        self._unfed: np.ndarray
        self._deaf_until = NEVER
        self._restart()

    def expect(self, moment: Moment) -> None:
        """Listens afresh, for this moment's answers, and closes any invitation."""
        self._moment = moment
        self._second_pass.expect(moment)
        self._welcome_until = self._woken_until = NEVER
        self._talker.heed_anyone()
        self._restart()

    def invite(self, welcome: bool) -> None:
        """Whether an answer needs no wake phrase. One that has begun is heard out either way."""
        if not self._turn and self._now > self._welcome_until:
            self._open(max(self._settled, self._now - self.tuning.eager_answer_s))
        self._welcome_until = math.inf if welcome else min(self._welcome_until, self._now)
        self._woken_until = min(self._woken_until, self._welcome_until)

    def drop_turn(self) -> None:
        """What has been said so far is no answer, though it may begin the wake phrase."""
        self._open(self._now)

    def reset(self) -> None:
        """Audio has been lost, and the sentence in progress with it."""
        self._deaf_until = self._now
        self._restart()

    @property
    def considering(self) -> bool:
        """Whether something that may be an answer is being said."""
        return self._turn is not None

    @property
    def wake_began(self) -> float:
        """How many seconds ago the last wake phrase began."""
        return self._now + len(self._unfed) / RATE - max(0, self._wake.start)

    def feed(self, block: np.ndarray) -> list[Heard]:
        """Takes any length of 16 kHz mono audio."""
        samples = np.concatenate([self._unfed, np.nan_to_num(block).clip(-1, 1)], dtype=np.float32)
        whole = len(samples) - len(samples) % STEP
        self._unfed = samples[whole:]
        return [heard for step in samples[:whole].reshape(-1, STEP) for heard in self._step(step)]

    @property
    def _now(self) -> float:
        return self._sound.now

    def _restart(self) -> None:
        self._unfed = np.zeros(0, np.float32)
        self._next_update = self._now + self.tuning.vad_interval_s
        self._sound.forget()
        self._talker.reset()
        self._spotter.reset()
        self._open(self._now)

    def _step(self, samples: np.ndarray) -> list[Heard]:
        self._sound.add(samples)
        if self._now < self._next_update - 0.01:  # or rounding would delay it by a step
            return []
        self._next_update = self._now + self.tuning.vad_interval_s
        suspected = self._spotter.suspects(self._talker.update())
        wake = self._woken(self._second_pass.wake(since=self._wake.end)) if suspected else []
        return wake + self._follow_turn()

    def _follow_turn(self) -> list[Heard]:
        if not self._turn and self._now > self._welcome_until:
            return []
        turn = self._turn = self._welcome_turn()
        if not turn:
            self._settle(max(self._settled, self._now - 1))
            return []
        overlong = self._now - turn.start > self.tuning.longest_turn_s
        if turn.end > self._heard_at - 0.1:
            self._utterance = None
        wake: list[Heard] = []
        if not (utterance := self._utterance):
            if not overlong and self._wait_until(turn.end + self.tuning.pause_s):
                return []
            if self._now > self._woken_until and not self._talker.stands_out(turn):
                self._settle(turn.end)
                return []
            wake, utterance = self._transcribe(turn)
        if not overlong and self._wait_until(utterance.due):
            return wake
        return wake + self._deliver(utterance, turn)

    def _wait_until(self, time: float) -> bool:
        if waiting := self._now < time:
            self._next_update = min(self._next_update, time)
        return waiting

    def _welcome_turn(self) -> Interval | None:
        since = max(self._settled, self._now - self.tuning.longest_turn_s - 1)
        turn = self._talker.turn(since, self._moment.kind)
        return turn if turn and turn.start <= self._welcome_until else None

    def _transcribe(self, turn: Interval) -> tuple[list[Heard], Utterance]:
        addressed, early = turn.start < self._woken_until, self._began_early(turn)
        # Without its start, "not the glitter" is the opposite answer, and a question is a command.
        since = self._opened - self.tuning.early_start_s if early else self._settled
        start = since if early else turn.start
        wake, utterance = self._second_pass.utterance(
            start, since, addressed=addressed, early=early
        )
        woken = self._woken(wake)
        if not utterance.heard and turn.end - turn.start > self.tuning.idle_talk_s:
            # Or talk that never stops would be decoded from its start at every pause. What is left
            # then counts as begun early, since the tail of a sentence can pass for an answer.
            self._opened = self._settled = max(self._settled, turn.end - self.tuning.idle_talk_s)
        self._turn, self._utterance, self._heard_at = turn, utterance, self._now
        return woken, utterance

    def _began_early(self, turn: Interval) -> bool:
        """Whether the talker may have been speaking already, when listening began."""
        opened, tuning = self._opened, self.tuning
        if turn.start > opened + tuning.unbroken_s or self._wake.end > opened:
            return False
        before = self._sound.level(opened - tuning.word_s, opened)
        unheard = self._deaf_until > opened - tuning.word_s
        return unheard or before > self._sound.level(*turn) - tuning.same_talker_db

    def _deliver(self, utterance: Utterance, turn: Interval) -> list[Heard]:
        # A soft last word can outlast the turn, and "high" must not become a second call.
        paused = self._now if utterance.sure else self._heard_at - self.tuning.pause_s
        self._settle(max(self._settled, turn.end, paused, utterance.end))
        self._talker.heed(turn, alone=utterance.sure)
        if utterance.sure:
            self._woken_until = NEVER
        return [utterance.heard] if utterance.heard else []

    def _woken(self, wake: Interval | None) -> list[Heard]:
        if not wake:
            return []
        self._wake, self._welcome_until, self._woken_until = wake, math.inf, math.inf
        self._talker.heed(wake, alone=True)
        self._settle(wake.end)
        return [WOKEN]

    def _open(self, time: float) -> None:
        """An answer may begin no earlier."""
        self._opened = time
        self._settle(time)

    def _settle(self, time: float) -> None:
        """Everything before `time` has been dealt with."""
        self._settled, self._turn, self._utterance = time, None, None
