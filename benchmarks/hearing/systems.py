"""The listeners that are compared.

Each one's `hear` gives the second, the meaning and the outcome of all that the host would act on,
confirm or ask again. `retry`: the host failed to act on the last recording, and this follows it.
"""

import math
import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import msgspec

from benchmarks.hearing.feeding import fed
from benchmarks.release import release_tree
from tests.support.model import fetch_encoder, fetch_speech_model, fetch_whisper
from voicehost.core.hearing import DISMISS, QUESTION, Moment
from voicehost.hearing.pipeline import Pipeline
from voicehost.host.dialogue.policy import decide
from voicehost.host.dialogue.window import Window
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


class Current:
    def __init__(self, whisper):
        self.pipeline = Pipeline(fetch_speech_model())
        self.pipeline.start_second_opinion(whisper)
        self._missed = None

    def hear(self, trial, audio, *, retry=False, real_time_from=math.inf):
        moment, window, replies = msgspec.convert(trial.moment, Moment), Window(), []
        listener = self.pipeline.listener(interpreter(trial.wake))
        listener.expect(moment)
        listener.invite(trial.invited)
        earlier, self._missed = self._missed if retry else None, None
        for at, hearings in fed(listener, audio, real_time_from):
            for heard in hearings:
                outcome, intent = decide(heard, moment, int(bool(earlier)), earlier)
                if heard.is_wake:
                    window.open(at)
                elif outcome != "quiet":  # The host would reply, and listen afresh.
                    listener.invite(False)
                    listener.invite(trial.invited)
                    self._missed = heard
                meaning = intent.name if intent else ""
                if outcome != "quiet" and (meaning, outcome) != (DISMISS, "act"):
                    replies.append((at, meaning, "again" if meaning == QUESTION else outcome))
            if window.lapse(at):
                listener.invite(trial.invited)
        return replies


class Release:
    """Taken from the history, and run in a process of its own."""

    def __init__(self, whisper):
        script = Path(__file__).with_name("released.py")
        self._child = subprocess.Popen(
            [sys.executable, script, fetch_speech_model(), fetch_encoder(), *whisper],
            env=os.environ | {"PYTHONPATH": str(release_tree())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def hear(self, trial, audio, *, retry=False, real_time_from=math.inf):
        request = (trial.wake, trial.moment, trial.invited, audio, real_time_from)
        pickle.dump(request, self._child.stdin)
        self._child.stdin.flush()
        return pickle.load(self._child.stdout)


SYSTEMS = {"release": Release, "now": Current}


@cache
def system(name, whisper="base"):
    return SYSTEMS[name]([fetch_whisper(whisper)] if whisper else [])
