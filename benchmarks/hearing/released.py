"""A script that runs inside the last release, and hears each trial that arrives on its input."""

import math
import pickle
import sys
from functools import cache
from pathlib import Path

import msgspec
from feeding import fed
from voicehost.language.learned.encoder import Encoder
from voicehost.language.learned.model import SentenceModel, weights_file
from voicehost.language.meaning import Interpreter

from voicehost.core.hearing import Moment
from voicehost.hearing.pipeline import Pipeline


def serve(speech_model, encoder, *whisper):
    pipeline, model = Pipeline(speech_model), SentenceModel(Encoder(encoder), weights_file("en"))
    pipeline.start_second_opinion(whisper)
    interpreter = cache(Interpreter)
    while sys.stdin.buffer.peek():
        wake, moment, invited, audio, real_time_from = pickle.load(sys.stdin.buffer)
        interpreter("en", wake).model = model
        listener = pipeline.listener(interpreter("en", wake))
        listener.expect(msgspec.convert(moment, Moment))
        if invited:
            listener.invite(math.inf)
        heard = [
            (at, each.meaning, each.outcome)
            for at, hearings in fed(listener, audio, real_time_from)
            for each in hearings
            if each.outcome != "dismiss"
        ]
        pickle.dump(heard, sys.stdout.buffer)
        sys.stdout.flush()
    pipeline.close()


if __name__ == "__main__":
    serve(*map(Path, sys.argv[1:]))
