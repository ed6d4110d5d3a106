"""A script that decodes once with the model in a folder, and exits 0 only if Vosk survives it."""

import random
import sys

import vosk

if __name__ == "__main__":
    vosk.SetLogLevel(-2)
    model = vosk.Model(sys.argv[1])
    # Each way of decoding reads other parts of the graph.
    for grammar in ((), ('["[unk]"]',)):
        recogniser = vosk.KaldiRecognizer(model, 16_000, *grammar)
        recogniser.SetWords(True)
        recogniser.AcceptWaveform(random.Random(0).randbytes(16_000))
        recogniser.FinalResult()
