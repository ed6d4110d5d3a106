"""Whisper as a Recogniser. One pass of its encoder serves every question about a segment."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from msgspec.structs import replace

from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Moment
from voicehost.hearing.recognisers import Scope, Segment, Transcript
from voicehost.hearing.recognisers.whisper.hints import Hints
from voicehost.hearing.recognisers.whisper.process import WhisperProcess
from voicehost.language.words import is_question, tokens, words
from voicehost.understanding.interpreter import Interpreter

MARGINS, SLOWEST_WORD = 0.75, 0.6  # seconds


class WhisperRecogniser:
    def __init__(self, process: WhisperProcess, interpreter: Interpreter) -> None:
        self._process, self._hints = process, Hints(interpreter)
        self._asked: tuple[Segment, str] | None = None
        self._transcribing: Future[Any] | None = None

    def prepare(self, moment: Moment, segment: Segment | None = None) -> None:
        if segment:
            self._begin(segment, self._hints.prompt(moment, sentence=_room(segment) > 2))

    def transcribe(
        self, segment: Segment, moment: Moment, scope: Scope, rivals: Sequence[str] = ()
    ) -> list[Transcript]:
        hints = self._hints
        if scope is Scope.WAKE:
            phrases = [hints.written(each, moment) for each in hints.wakes()]
            return self._scored(segment, hints.wake_prompt(), phrases)
        expected = *hints.answers(moment), *map(tokens, rivals)
        phrases = [hints.written(each, moment) for each in expected]
        prompt = hints.prompt(moment, sentence=_room(segment) > 2)
        heard = self._scored(segment, prompt, phrases)
        # Far too few words for the sound may be only the prompt's.
        if heard and len(words(heard[0].text)) + 1 < _room(segment):
            heard += self._scored(segment, "", [])
        ranked = sorted(heard, key=lambda each: -each.score)
        return [replace(each, text=hints.respelt(each.text, moment)) for each in ranked]

    def _scored(self, segment: Segment, prompt: str, phrases: list[str]) -> list[Transcript]:
        self._begin(segment, prompt)
        if not (heard := self._process.result(self._transcribing)):
            return []
        text, score, no_speech = heard
        # Its question mark counts for as much as it was sure of it.
        written = [*phrases, text.rstrip("?") * is_question(text)]
        sentences = list(dict.fromkeys(filter(None, written)))
        if (scores := self._process.result(self._process.submit("score", sentences))) is None:
            return []
        scored = dict(zip(sentences, scores, strict=True))
        own = text.rstrip(".!")
        scored[own] = max(score, scored.get(own, score))
        ranked = sorted(scored.items(), key=lambda each: -each[1])
        return [Transcript(it, x, (), no_speech) for it, x in ranked]

    def _begin(self, segment: Segment, prompt: str) -> None:
        if self._asked != (segment, prompt):
            if self._transcribing:
                self._transcribing.cancel()
            self._asked = (segment, prompt)
            self._transcribing = self._process.submit("transcribe", segment.samples, prompt)


def _room(segment: Segment) -> float:
    """The fewest words that would fill it."""
    return (len(segment.samples) / RATE - MARGINS) / SLOWEST_WORD
