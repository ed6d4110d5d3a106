"""Whisper: an open-vocabulary recogniser, which also scores sentences that it is given."""

from voicehost.hearing.recognisers.whisper.conversion import convert
from voicehost.hearing.recognisers.whisper.process import WhisperProcess
from voicehost.hearing.recognisers.whisper.recogniser import WhisperRecogniser

__all__ = ["WhisperProcess", "WhisperRecogniser", "convert"]
