"""Whisper as a Recogniser. One pass of its encoder serves every question about a segment."""

import re
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from rapidfuzz import fuzz

from voicehost.core.hearing import Moment
from voicehost.hearing.recognisers import Scope, Segment, Transcript
from voicehost.hearing.recognisers.whisper.hints import Hints, capitalised
from voicehost.hearing.recognisers.whisper.process import WhisperProcess
from voicehost.language.words import is_question, tokens
from voicehost.understanding.interpreter import Interpreter

NEAR_MISS = 40  # rapidfuzz's ratio, below which a word is not worth swapping for a label


class WhisperRecogniser:
    def __init__(self, process: WhisperProcess, interpreter: Interpreter) -> None:
        self._process, self._hints = process, Hints(interpreter)
        self._asked: tuple[Segment, str] | None = None
        self._transcribing: Future[Any] | None = None

    def prepare(self, moment: Moment, segment: Segment | None = None) -> None:
        if segment:
            self._begin(segment, self._hints.prompt(moment))

    def transcribe(
        self, segment: Segment, moment: Moment, scope: Scope, rivals: Sequence[str] = ()
    ) -> list[Transcript]:
        hints, waking = self._hints, scope is Scope.WAKE
        self._begin(segment, hints.wake_prompt() if waking else hints.prompt(moment))
        if not (heard := self._process.result(self._transcribing)):
            return []
        text, score, no_speech = heard
        phrases = hints.wakes() if waking else hints.answers(moment)
        written = [hints.written(each, moment) for each in (*phrases, *map(tokens, rivals))]
        written += [] if waking else _mended(text, hints.labels(moment))
        # Its question mark counts for as much as it was sure of it.
        written += [text.rstrip("?")] * is_question(text)
        sentences = list(dict.fromkeys(filter(None, written)))
        if (scores := self._process.result(self._process.submit("score", sentences))) is None:
            return []
        scored = dict(zip(sentences, scores, strict=True))
        own = text.rstrip(".!")
        scored[own] = max(score, scored.get(own, score))
        ranked = sorted(scored.items(), key=lambda each: -each[1])
        return [Transcript(hints.respelt(it, moment), x, (), no_speech) for it, x in ranked]

    def _begin(self, segment: Segment, prompt: str) -> None:
        if self._asked != (segment, prompt):
            if self._transcribing:
                self._transcribing.cancel()
            self._asked = (segment, prompt)
            self._transcribing = self._process.submit("transcribe", segment.samples, prompt)


def _mended(text: str, labels: Sequence[str]) -> list[str]:
    """The text with each label in place of the words most like one: "pot of pine", "porcupine"."""
    words = list(re.finditer(r"[\w']+", text))
    likeness, start, end = max(
        (
            (
                fuzz.ratio(text[first.start() : last.end()].casefold(), label.casefold()),
                first.start(),
                last.end(),
            )
            for label in labels
            for place, first in enumerate(words)
            for last in words[place : place + len(label.split()) + 2]
        ),
        default=(0, 0, 0),
    )
    if likeness < NEAR_MISS or len(labels) > 2:
        return []
    return [capitalised(f"{text[:start]}{label}{text[end:]}".rstrip(".!?")) for label in labels]
