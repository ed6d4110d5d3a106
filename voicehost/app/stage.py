"""Carries out the host's cues, keeping print, captions and events in step with the voice."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Protocol

from voicehost.app.transcript import Transcript
from voicehost.core.hearing import Moment
from voicehost.core.signals import Sound
from voicehost.host.output.cues import (
    Chime,
    Cue,
    Cut,
    Invite,
    Listen,
    PowerOff,
    Prepare,
    Publish,
    Say,
    Tune,
)
from voicehost.host.output.views import CaptionView
from voicehost.language.words import words

if TYPE_CHECKING:
    from voicehost.speaking.narrator import Narrator

CAPTIONS = 6
_Paced = Say | Chime | Publish | PowerOff


class SpeechInput(Protocol):
    def expect(self, tag: int, moment: Moment) -> None: ...

    def invite(self, welcome: bool) -> None: ...

    def deafen(self) -> None: ...

    def undeafen(self) -> None: ...


@dataclass(frozen=True)
class Acoustics:
    """What the stage has to speak and listen with. By default, nothing."""

    narrator: Narrator | None = None
    hearing: SpeechInput | None = None
    speaker_alive: Callable[[], bool] = lambda: True

    @property
    def voice(self) -> Narrator | None:
        """The narrator, while it can be heard."""
        return self.narrator if self.speaker_alive() else None


class Stage:
    def __init__(
        self,
        transcript: Transcript,
        acoustics: Acoustics,
        *,
        wake: str,
        schedule: Callable[[Callable[[], None]], None],
    ) -> None:
        """`schedule` runs a function on the host's thread, from any other."""
        self._transcript, self._schedule = transcript, schedule
        self._acoustics, self._narrator, self._hearing = (
            acoustics,
            acoustics.narrator,
            acoustics.hearing,
        )
        self._wake_word = max(words(wake), key=len)  # the rest may be spelt another way: OK, okay
        self._waiting: deque[_Paced] = deque()
        self._cuts = self._batches = 0
        self._caption_ids = count(1)
        self.captions: deque[CaptionView] = deque(maxlen=CAPTIONS)
        self.on_quiet: Callable[[], None] = lambda: None
        self.on_caption: Callable[[], None] = lambda: None
        self.on_power_off: Callable[[], None] = lambda: None

    @property
    def audible(self) -> bool:
        return self._acoustics.voice is not None

    def perform(self, cues: list[Cue]) -> None:
        if not cues:
            return
        audible = self.audible
        if not audible and self._waiting:
            self.cut()
        for cue in cues:
            if isinstance(cue, Cut):
                self.cut()
            elif isinstance(cue, Listen | Invite | Prepare | Tune):
                self.adjust(cue)
            elif audible:
                self._queue(cue)
            else:
                self._show(cue)
        self._batches += 1
        if audible:
            self._when_reached(partial(self._finished, self._batches))
        else:
            self.on_quiet()

    def cut(self) -> None:
        self._cuts += 1
        if self._narrator:
            self._narrator.cut()
        if self._hearing:
            self._hearing.undeafen()
        while self._waiting:
            self._show(self._waiting.popleft())

    def adjust(self, cue: Listen | Invite | Prepare | Tune) -> None:
        match cue:
            case Listen(tag, moment) if self._hearing:
                self._hearing.expect(tag, moment)
            case Invite(welcome) if self._hearing:
                self._hearing.invite(welcome)
            case Prepare(texts) if self._narrator:
                self._narrator.prepare(texts)
            case Tune(rate, volume) if self._narrator:
                self._narrator.tune(rate, volume)

    def _queue(self, cue: _Paced) -> None:
        assert self._narrator is not None
        narrator, hearing = self._narrator, self._hearing
        self._waiting.append(cue)
        self._when_reached(lambda: self._show(self._waiting.popleft()))
        if isinstance(cue, Chime):
            narrator.sound(cue.sound)
        elif isinstance(cue, Say) and hearing and self._may_wake(cue):
            narrator.mark(hearing.deafen)
            narrator.say(cue.spoken)
            narrator.mark(hearing.undeafen)
        elif isinstance(cue, Say):
            narrator.say(cue.spoken)

    def _may_wake(self, said: Say) -> bool:
        recorded = any(isinstance(part, bytes) for part in said.spoken)
        return recorded or self._wake_word in words(said.text)

    def _when_reached(self, then: Callable[[], None]) -> None:
        assert self._narrator is not None
        cuts = self._cuts

        def unless_cut() -> None:
            if cuts == self._cuts:
                then()

        self._narrator.mark(partial(self._schedule, unless_cut))

    def _finished(self, batch: int) -> None:
        if batch == self._batches:
            self.on_quiet()

    def _show(self, cue: _Paced) -> None:
        match cue:
            case Say(text):
                self._transcript.print(text)
                self._transcript.publish({"type": "say", "text": text})
                self._caption(text, None)
            case Chime(sound, caption):
                self._transcript.print(f"    ({caption.lower()})")
                self._caption(caption, sound)
            case Publish(event):
                self._transcript.publish(event)
            case PowerOff():
                self.on_power_off()

    def _caption(self, text: str, sound: str | None) -> None:
        if self.captions and self.captions[-1].sound == Sound.LISTENING:
            self.captions.pop()  # It is true only until the next thing happens.
        self.captions.append(CaptionView(next(self._caption_ids), text, sound))
        self.on_caption()
