"""Decides what the listener may hear, given when the host is speaking. Runs on audio time."""

from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, span
from voicehost.core.hearing import Heard, Moment
from voicehost.hearing.listener import Listener
from voicehost.hearing.overlap import Overlap
from voicehost.hearing.weighing import doubted

LONG_AGO = -(2**62)


class BargeInGate:
    def __init__(self, listener: Listener) -> None:
        self.wake_began: int | None = None
        self._listener, self._tuning = listener, listener.tuning
        self._now = LONG_AGO
        self._invited = False
        self._woke_at = LONG_AGO  # until the rest of the sentence has been heard
        self._held = False  # by the host's speech: deaf, or hearing only the wake phrase
        self._deaf = False
        self._overlap = Overlap()
        self._since_speech: list[Frame] | None = None

    @property
    def considering(self) -> bool:
        return not self._deaf and self._listener.considering

    def expect(self, moment: Moment) -> None:
        self._listener.expect(moment)
        self._invited, self._woke_at = False, LONG_AGO
        self._since_speech = None

    def reset(self) -> None:
        """Forgets the sentence in progress."""
        self._listener.reset()
        self._since_speech = None

    def invite(self, welcome: bool) -> list[Heard]:
        self._invited = welcome
        if self._held or not welcome:
            self._renew_invitation()
            return []
        eager, self._since_speech = self._since_speech, None
        if eager is not None:
            self._listener.reset()
        self._renew_invitation()
        return [heard for frame in eager or () for heard in self._feed(frame)]

    def hear(self, frame: Frame, *, deafened: bool = False) -> list[Heard]:
        after_gap = abs(frame.start - self._now) > span(self._tuning.lost_audio_s)
        self._now = frame.start + FRAME
        deaf = frame.host_speaking and (deafened or not frame.echo_free)
        held = deaf or (
            frame.host_speaking and self._now > self._woke_at + span(self._tuning.barge_in_s)
        )
        if after_gap or (held, deaf) != (self._held, self._deaf):
            self._change(held, deaf, after_gap)
        self._overlap.note(frame, held=held)
        if deaf:
            return []
        if self._since_speech is not None:
            self._since_speech.append(frame)
            if len(self._since_speech) * FRAME > span(self._tuning.eager_answer_s):
                self._since_speech = None
        return self._feed(frame)

    def _change(self, held: bool, deaf: bool, after_gap: bool) -> None:
        # With no invitation the utterance is kept, so a wake phrase can span the host's pauses.
        if after_gap or deaf or self._invited:
            self._listener.reset()
        self._since_speech = [] if self._held and not held else None
        self._held, self._deaf = held, deaf
        self._renew_invitation()

    def _feed(self, frame: Frame) -> list[Heard]:
        accepted = []
        for heard in self._listener.feed(frame.samples):
            if heard.is_wake:
                self.wake_began = frame.start + FRAME - span(self._listener.wake_began)
                self._woke_at, self._held, self._invited = self._now, False, True
            elif self._held:
                continue
            else:
                self._woke_at = LONG_AGO
                if self._overlap.suspected:
                    heard = doubted(heard)
            self._overlap.forget()
            self._since_speech = None
            accepted.append(heard)
        return accepted

    def _renew_invitation(self) -> None:
        self._listener.invite(self._invited and not self._held)
