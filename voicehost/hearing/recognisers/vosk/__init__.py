"""Vosk: a quick recogniser that returns only the words of a grammar."""

from voicehost.hearing.recognisers.vosk.loading import load_model
from voicehost.hearing.recognisers.vosk.recogniser import GrammarRecogniser
from voicehost.hearing.recognisers.vosk.spotter import Spotter

__all__ = ["GrammarRecogniser", "Spotter", "load_model"]
