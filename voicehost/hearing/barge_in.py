"""Decides what the listener may hear, given when the host is speaking. Runs on audio time."""

from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, span
from voicehost.core.hearing import Heard, Moment
from voicehost.hearing.listener import Listener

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

    @property
    def considering(self) -> bool:
        return not self._deaf and self._listener.considering

    def expect(self, moment: Moment) -> None:
        self._listener.expect(moment)
        self._invited, self._woke_at = False, LONG_AGO

    def invite(self, welcome: bool) -> None:
        self._invited = welcome
        self._listener.invite(welcome and not self._held)

    def hear(self, frame: Frame, *, deafened: bool = False) -> list[Heard]:
        after_gap = abs(frame.start - self._now) > span(self._tuning.lost_audio_s)
        self._now = frame.start + FRAME
        deaf = frame.host_speaking and (deafened or not frame.echo_free)
        held = deaf or (
            frame.host_speaking and self._now > self._woke_at + span(self._tuning.barge_in_s)
        )
        if after_gap or deaf != self._deaf:
            self._deaf = deaf
            self._listener.reset()
        if held != self._held:
            self._held = held
            self._listener.drop_turn()
            self.invite(self._invited)
        hearings = [] if deaf else self._listener.feed(frame.samples)
        for heard in hearings:
            if heard.is_wake:
                self.wake_began = self._now - span(self._listener.wake_began)
                self._woke_at, self._held, self._invited = self._now, False, True
            else:
                self._woke_at = LONG_AGO
        return hearings
