"""Builds hearing from its stages. Nothing else chooses a recogniser.

microphone -> echo control -> barge-in gate -> listener -> host     (worker.py runs these)

listener: recent sound -> nearest talker -> wake spotter
                                         -> second pass: two recognisers -> weighing
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from voicehost.hearing.frontend.recent import RecentSound
from voicehost.hearing.frontend.talker import NearTalker
from voicehost.hearing.listener import Listener
from voicehost.hearing.recognisers import Recogniser, vosk, whisper
from voicehost.hearing.second_pass import SecondPass
from voicehost.hearing.tuning import Tuning
from voicehost.understanding.interpreter import Interpreter


class Pipeline:
    """The loaded models, which listeners can share if they take turns."""

    def __init__(self, speech_model: Path, tuning: Tuning | None = None) -> None:
        """Raises HostError for a bad model folder."""
        self._model = vosk.load_model(speech_model)
        self.tuning = tuning or Tuning()
        self.second_opinion: whisper.WhisperProcess | None = None

    def start_second_opinion(
        self,
        folders: Sequence[Path],
        on_fault: Callable[[str], None] = lambda _name: None,
        *,
        measure: bool = False,
        patient: bool = True,
    ) -> None:
        """Returns at once. See WhisperProcess for the arguments."""
        if folders:
            self.second_opinion = whisper.WhisperProcess(
                folders, self.tuning, on_fault, measure=measure, patient=patient
            )

    def unknown_words(self, phrase: str) -> list[str]:
        return self._model.unknown_words(phrase)

    def listener(
        self,
        interpreter: Interpreter,
        *,
        second: Recogniser | None = None,
    ) -> Listener:
        """Raises UsageError for a wake phrase that could never be heard."""
        tuning = self.tuning
        spotter = vosk.Spotter(self._model, interpreter)
        first = vosk.GrammarRecogniser(self._model, interpreter)
        if not second and self.second_opinion:
            second = whisper.WhisperRecogniser(self.second_opinion, interpreter)
        sound = RecentSound(tuning)
        second_pass = SecondPass(sound, first, second, interpreter, tuning)
        return Listener(sound, NearTalker(sound, tuning), spotter, second_pass, tuning)

    def close(self) -> None:
        if self.second_opinion:
            self.second_opinion.close()


def prepare_download(folder: Path) -> None:
    """Readies a second opinion's download, which otherwise happens when it is first used."""
    whisper.convert(folder)


def time_second_opinions(folders: Sequence[Path], *, measure: bool) -> tuple[str, dict[str, float]]:
    """The name of the one that a game would use, if any, and the seconds that each took."""
    process = whisper.WhisperProcess(
        folders, Tuning(), lambda _: None, measure=measure, patient=True
    )
    with closing(process):
        process.wait_until_started()
        return process.folder.name if process.folder else "", process.seconds
