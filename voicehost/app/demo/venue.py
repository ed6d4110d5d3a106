"""The sound that this machine can give the demo: an output, players' voices and a listener."""

from collections import deque
from contextlib import ExitStack, suppress
from pathlib import Path

import numpy as np

from voicehost.app.stage import Acoustics
from voicehost.audio.card.sound_card import SoundCard
from voicehost.audio.timeline import RATE
from voicehost.audio.wav_output import WavOutput
from voicehost.core.hearing import Moment
from voicehost.errors import HostError
from voicehost.hearing.listener import Listener
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.replay import replay
from voicehost.host.inputs import Fault, Hearing
from voicehost.models.manifest import find_second_opinions, find_speech_model
from voicehost.models.understanding import load_sentence_model
from voicehost.settings import Settings
from voicehost.speaking.narrator import Narrator
from voicehost.speaking.voices.levels import Samples, to_pcm
from voicehost.speaking.voices.players import PiperPlayer, player_voices
from voicehost.understanding.interpreter import Interpreter

READING_SECONDS_A_CHARACTER = 0.05
BREATH_SECONDS = 0.3


class DirectInput:
    """Takes the players' voices with no microphone between, so it never hears the host."""

    def __init__(self, listener: Listener) -> None:
        self._listener, self._tag = listener, 0

    def expect(self, tag: int, moment: Moment) -> None:
        self._tag = tag
        self._listener.expect(moment)

    def invite(self, welcome: bool) -> None:
        self._listener.invite(welcome)

    def deafen(self) -> None:
        """There is no echo to shut out."""

    undeafen = deafen

    def hear(self, speech: Samples) -> list[Hearing]:
        breath = np.zeros(round(BREATH_SECONDS * RATE), np.float32)
        return [Hearing(self._tag, heard) for _, heard in replay(self._listener, [breath, speech])]


class Venue:
    def __init__(
        self, settings: Settings, interpreter: Interpreter, wav: Path | None, undo: ExitStack
    ) -> None:
        """Raises HostError for a bad model folder, wake phrase or file."""
        self._faults: deque[str] = deque()
        on_fault = self._faults.append
        self._hearing = None
        if folder := find_speech_model(settings):
            pipeline = Pipeline(folder)
            undo.callback(pipeline.close)
            pipeline.start_second_opinion(find_second_opinions(settings))
            with suppress(HostError):  # the players keep to phrases that the templates know
                interpreter.model = load_sentence_model(settings)
            self._hearing = DirectInput(pipeline.listener(interpreter))
        self._voices = player_voices(settings)
        for voice in self._voices:
            if isinstance(voice, PiperPlayer):
                undo.callback(voice.close)
        if wav:
            file = WavOutput(wav)
            undo.callback(file.close)
            narrator = Narrator(file, settings, on_fault, real_time=False)
            self.acoustics = Acoustics(narrator, self._hearing)
        else:
            card = SoundCard(settings, lambda _fault: None)
            undo.callback(card.close)
            card.start(microphone=False)
            aloud = Narrator(card.speaker, settings, on_fault) if card.speaker.alive else None
            self.acoustics = Acoustics(aloud, self._hearing, lambda: card.speaker.alive)
        if self.acoustics.narrator:
            undo.callback(self.acoustics.narrator.close)

    @property
    def answers(self) -> str:
        """How the players' answers reach the host, as the name of a note in the skit."""
        if not self._voices:
            return "typed-no-voices"
        if not self._hearing:
            return "typed-no-model"
        return "by-piper" if isinstance(self._voices[0], PiperPlayer) else "by-flite"

    def take_faults(self) -> list[Fault]:
        """Those of the host's own voice."""
        return [Fault(self._faults.popleft()) for _ in range(len(self._faults))]

    def speak(self, player: int, words: str) -> list[Hearing] | None:
        """Starts the words playing, and gives what the listener made of them, if it can hear."""
        speech = self._synthesise(player, words)
        if narrator := self.acoustics.voice:
            if speech is None:
                narrator.pause(READING_SECONDS_A_CHARACTER * len(words))
            else:
                narrator.say([to_pcm(speech)])
                narrator.pause(BREATH_SECONDS)
        return self._hearing.hear(speech) if self._hearing and speech is not None else None

    def _synthesise(self, player: int, words: str) -> Samples | None:
        if not self._voices or not (self._hearing or self.acoustics.voice):
            return None
        try:
            return self._voices[player % len(self._voices)].speak(words)
        except HostError:
            self._voices = []
            return None
