"""Listens for the wake phrase whenever someone near is talking, with a very small grammar."""

import numpy as np

from voicehost.audio.timeline import RATE
from voicehost.errors import UsageError
from voicehost.hearing.recognisers.vosk.grammar import spotting_grammar
from voicehost.hearing.recognisers.vosk.recogniser import Decoder, SpeechModel
from voicehost.understanding.interpreter import Interpreter

LIFETIME = 6 * RATE  # samples for one decoder, which grows ever slower in babble
OVERLAP = 3 * RATE // 2  # that the next one hears again


class Spotter:
    def __init__(self, model: SpeechModel, interpreter: Interpreter) -> None:
        if unknown := model.unknown_words(" ".join(interpreter.wake)):
            raise UsageError(
                f'The speech model does not know the word "{unknown[0]}", so it could never hear '
                'the wake phrase. Choose everyday words, such as "okay narrator".'
            )
        self._model = model
        self._grammar = model.compile(spotting_grammar(interpreter))
        self._word = max(interpreter.wake, key=len)  # the shorter ones are lost in noise
        self.reset()

    def reset(self) -> None:
        self._decoder: Decoder | None = None
        self._recent = np.zeros(0, np.float32)
        self._age = self._heard = self._reported = 0

    def suspects(self, voice: np.ndarray) -> bool:
        """Whether the phrase seems to have been said once more, with this much further audio."""
        if not len(voice):
            return False
        self._recent = np.concatenate([self._recent[-OVERLAP:], voice])
        self._age += len(voice)
        if self._decoder is None or self._age > LIFETIME:
            self._decoder = Decoder(self._model, self._grammar, 0.0)
            self._age, self._heard, voice = 0, 0, self._recent
        self._decoder.accept(voice)
        # A first guess is often taken back, and the phrase may not have ended yet.
        before, self._heard = self._heard, self._decoder.so_far().count(self._word)
        reported, self._reported = self._reported, min(before, self._heard)
        return self._reported > reported
