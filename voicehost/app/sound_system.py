"""The sound card, the narrator and hearing, started together."""

import logging
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from voicehost.app.heap import HeapTrimmer
from voicehost.app.log import logging_to
from voicehost.app.stage import Acoustics
from voicehost.audio.card.sound_card import SoundCard
from voicehost.hearing.answers.follower import Follower
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.worker import HearingWorker
from voicehost.host.inputs import Fault, Hearing
from voicehost.models.hashes import DamagedModelError
from voicehost.models.manifest import find_second_opinions, find_speech_model
from voicehost.settings import Settings
from voicehost.speaking.narrator import Narrator
from voicehost.understanding.interpreter import Interpreter

# A clip lets go of the interpreter's lock a dozen times on its way to the speaker. While the host
# is thinking, Python's own 5 ms would be the wait to get it back each time.
THREAD_SWITCH_SECONDS = 0.001

_log = logging.getLogger(__name__)


class SoundSystem:
    """Starting takes a second or so, in the background, until `wait_until_ready`."""

    def __init__(self, settings: Settings, post: Callable[[Fault | Hearing], None]) -> None:
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        self._settings, self._post = settings, post
        self._log = ExitStack()
        self._log.enter_context(logging_to(settings.data_path))
        self._pipeline: Pipeline | None = None
        self.hearing: HearingWorker | None = None
        self.ears = Follower()
        self.card = SoundCard(settings, self._report)
        self.narrator = Narrator(self.card.speaker, settings, self._report)
        self._trimmer = HeapTrimmer()
        self._chores = ThreadPoolExecutor(2)
        self._opening = self._chores.submit(self.card.start)
        folder = find_speech_model(settings)
        self._loading = self._chores.submit(Pipeline, folder) if folder else None

    def wait_until_ready(self, interpreter: Interpreter, speaker: str) -> None:
        """Raises HostError for a bad wake phrase, or a folder that is no model's."""
        self._opening.result()
        if speaker and not self._settings.voice.speaker:
            self.card.use_speaker(speaker)
        if self._loading is None:
            self._report("no-model")
            return
        try:
            self._pipeline = self._loading.result()
        except DamagedModelError as error:
            _log.error("%s", error)
            self._report("model-damaged")
            return
        self._pipeline.start_second_opinion(
            find_second_opinions(self._settings),
            self._report,
            measure=self._settings.listening.second_opinion == "auto",
            patient=False,
        )
        self.hearing = HearingWorker(
            self.card,
            self._pipeline.listener(interpreter),
            lambda tag, heard: self._post(Hearing(tag, heard)),
            interruptions=self._settings.listening.interruptions,
            on_fault=self._report,
            answers=self.ears,
        )

    @property
    def acoustics(self) -> Acoustics:
        return Acoustics(self.narrator, self.hearing, lambda: self.card.speaker.alive)

    @property
    def considering(self) -> bool:
        return self.hearing is not None and self.hearing.considering

    def share_processor(self) -> None:
        """To be called several times a second. It changes nothing on a machine that keeps up."""
        if self.hearing:
            self.narrator.give_way(self.hearing.lag)
            self.hearing.give_way(self.narrator.behind)

    def can_hear(self, name: str) -> bool:
        return self._pipeline is None or not self._pipeline.unknown_words(name)

    @property
    def can_record(self) -> bool:
        return self.hearing is not None and self.card.microphone.alive

    @property
    def can_spell(self) -> bool:
        whisper = self._pipeline.second_opinion if self._pipeline else None
        return bool(self.can_record and whisper and whisper.is_expected)

    def start_recording(self, max_seconds: float) -> None:
        if self.hearing:
            self.hearing.start_recording(max_seconds)

    def stop_recording(self, *, trim_wake: bool) -> bytes:
        return self.hearing.stop_recording(trim_wake=trim_wake) if self.hearing else b""

    def try_next_speaker(self) -> None:
        self.card.next_speaker()

    def step_mixer(self, *, up: bool) -> bool:
        return self.card.step_mixer(up=up)

    def mixer_moved(self, *, up: bool) -> bool:
        return self.card.mixer_moved(up=up)

    def speaker_in_use(self) -> str:
        return self.card.speaker.name or ""

    def close(self) -> None:
        self._trimmer.close()
        self._chores.shutdown()
        if self.hearing:
            self.hearing.close()
        if self._pipeline:
            self._pipeline.close()
        self.narrator.close()
        self.card.close()
        self._log.close()

    def _report(self, name: str) -> None:
        self._post(Fault(name))
