"""The listeners that are compared. Each one's `hear` gives what playing.play does."""

from functools import cache

from benchmarks.hearing.playing import play
from benchmarks.hearing.release import Release
from tests.support.model import fetch_encoder, fetch_speech_model, fetch_whisper
from voicehost.hearing.pipeline import Pipeline
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.model.encoder import Encoder
from voicehost.understanding.model.network import SentenceModel, weights_file


@cache
def _sentence_model():
    return SentenceModel(Encoder(fetch_encoder()), weights_file("en"), "en")


@cache
def interpreter(wake):
    made = Interpreter("en", wake)
    made.model = _sentence_model()
    return made


def load_pipeline(tuning=None, size="base"):
    pipeline = Pipeline(fetch_speech_model(), tuning)
    pipeline.start_second_opinion([fetch_whisper(size)] if size else [])
    if pipeline.second_opinion:
        pipeline.second_opinion.wait_until_started()
    return pipeline


class Current:
    def __init__(self, size, tuning=None):
        self.pipeline = load_pipeline(tuning, size)

    def hear(self, trial, audio, *timing):
        listener = self.pipeline.listener(interpreter(trial.wake))
        return play(listener, trial.moment, trial.invited, audio, *timing)


SYSTEMS = {
    "release": Release,
    "both": lambda: Current("base"),
    "tiny": lambda: Current("tiny"),
    "alone": lambda: Current(None),
}


@cache
def system(name):
    return SYSTEMS[name]()
