"""Vosk as a Recogniser.

An empty or malformed grammar crashes the process, so every grammar is made by `compile`.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
import vosk

from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Moment
from voicehost.hearing.recognisers import Scope, Segment, Transcript, Word
from voicehost.hearing.recognisers.vosk.grammar import grammar
from voicehost.language.words import UNKNOWN, Words, unaccented, words
from voicehost.understanding.interpreter import Interpreter

ALTERNATIVES = 16
LEAD_IN, FADE = 0.21, 0.02  # seconds, since the model takes a sudden start for a word

# The model has never met true silence. Vosk's own remedy is random, so no run would repeat.
_HISS = np.random.default_rng(0).normal(0, 1e-4, RATE).astype(np.float32)


class SpeechModel:
    def __init__(self, model: vosk.Model) -> None:
        self.vosk = model
        self._spelt = lru_cache(maxsize=4096)(self._look_up)

    def unknown_words(self, phrase: str) -> list[str]:
        return [word for word in words(phrase) if self._spelt(word) == UNKNOWN]

    def compile(self, grammar: Mapping[Words, int]) -> str:
        """Weighted sentences as Vosk takes them, with UNKNOWN for each word that it lacks."""
        sentences = [UNKNOWN]
        for sentence, weight in grammar.items():
            if sentence:
                sentences += [" ".join(map(self._spelt, sentence))] * weight
        return json.dumps(sentences, ensure_ascii=False)

    def _look_up(self, word: str) -> str:
        """As the model spells it, which for "zoë" may be "zoe"."""
        spellings = (word, unaccented(word)) if words(word) == (word,) else ()
        return next((s for s in spellings if self.vosk.vosk_model_find_word(s) >= 0), UNKNOWN)


class Decoder:
    """One stretch of audio, from `start` on the listener's clock. Finishing it uses it up."""

    def __init__(self, model: SpeechModel, grammar: str, start: float) -> None:
        self.start = start
        self._recogniser = vosk.KaldiRecognizer(model.vosk, RATE, grammar)
        self._recogniser.SetWords(True)
        self._recogniser.SetMaxAlternatives(ALTERNATIVES)

    def accept(self, samples: np.ndarray) -> None:
        pcm = 32767 * (samples + np.resize(_HISS, len(samples))).clip(-1, 1)
        self._recogniser.AcceptWaveform(pcm.astype("<i2").tobytes())

    def so_far(self) -> Words:
        """The best guess at what has been said, which trails the audio by a few tenths."""
        return tuple(json.loads(self._recogniser.PartialResult()).get("partial", "").split())

    def finish(self) -> list[Transcript]:
        """The likeliest readings of all the audio, the best first."""
        result = json.loads(self._recogniser.FinalResult())
        return [
            Transcript(
                alternative["text"].strip(),
                alternative["confidence"],
                tuple(
                    Word(word["word"], self.start + word["start"], self.start + word["end"])
                    for word in alternative.get("result", ())
                ),
            )
            for alternative in result.get("alternatives", ())
        ] or [Transcript("", 0.0)]


class GrammarRecogniser:
    def __init__(self, model: SpeechModel, interpreter: Interpreter) -> None:
        self._model = model
        self._grammar = lru_cache(maxsize=8)(
            lambda moment, scope: model.compile(grammar(interpreter, moment, scope))
        )

    def prepare(self, moment: Moment, segment: Segment | None = None) -> None:
        for scope in Scope:
            self._grammar(moment, scope)

    def transcribe(
        self, segment: Segment, moment: Moment, scope: Scope, rivals: Sequence[str] = ()
    ) -> list[Transcript]:
        decoder = Decoder(self._model, self._grammar(moment, scope), segment.start - LEAD_IN)
        fade = np.minimum(1, np.arange(len(segment.samples)) / (FADE * RATE), dtype=np.float32)
        decoder.accept(np.pad(segment.samples * fade, (round(LEAD_IN * RATE), 0)))
        return decoder.finish()
