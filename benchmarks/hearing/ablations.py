"""What each part of hearing earns: percent right and wrong with that part switched off.

python -m benchmarks.hearing.ablations SPEECH_DIR. It uses the tuning split, as its results decide
what is kept. The decision's classifiers are not fitted again for each.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path
from unittest.mock import patch

import click
import numpy as np
from msgspec.structs import replace

from benchmarks.hearing.accuracy import outcome
from benchmarks.hearing.alarms import in_debate
from benchmarks.hearing.clips import clips
from benchmarks.hearing.sounds import Sounds
from benchmarks.hearing.systems import system
from voicehost.hearing import second_pass
from voicehost.hearing.frontend import isolation, mask, spectrum
from voicehost.hearing.recognisers import Scope
from voicehost.hearing.recognisers.vosk import adaptation, grammar, recogniser
from voicehost.language import meaning

TASKS = ("options", "calls", "yes-no", "numbers", "one-breath", "near-misses")


def _unisolated(samples, start):
    """The talker is still followed, but the recognisers get the room as well."""
    whole = spectrum.synthesised(mask.prepared(samples))
    return replace(isolation.isolate(samples, start), samples=whole)


def _never_narrow(transcribe):
    def wide_only(self, segment, moment, scope):
        return [] if scope is Scope.ANSWERS else transcribe(self, segment, moment, scope)

    return wide_only


def _without_sound_alikes(interpreter, moment, scope):
    with patch.object(grammar, "NEAR_WAKE", 0):
        return grammar.grammar(interpreter, moment, scope)


_VOSK = recogniser.GrammarRecogniser
PARTS = {
    "nothing": nullcontext(),
    "isolation": patch.object(second_pass, "isolate", _unisolated),
    "adaptation": patch.object(adaptation, "_write_network", lambda *_: False),
    "narrow-pass": patch.object(_VOSK, "transcribe", _never_narrow(_VOSK.transcribe)),
    "mishearing": patch.object(meaning, "discounted", lambda said, lexicon, _: lexicon.read(said)),
    "sound-alikes": patch.object(recogniser, "grammar", _without_sound_alikes),
}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("speech_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--off", multiple=True, type=click.Choice(list(PARTS)), help="Repeatable.")
@click.option("--alone", is_flag=True, help="With no second opinion.")
@click.option("--debate", is_flag=True, help="Count false wakes in a debate instead.")
@click.option("--clips", "count", type=click.IntRange(1), default=100, help="For each task.")
def main(speech_dir, off, alone, debate, count):
    sounds = Sounds(speech_dir, "tuning")
    name = "alone" if alone else "both"
    print("| Switched off |", "debate" if debate else " | ".join(TASKS), "|")
    for part in off or PARTS:
        system.cache_clear()
        with PARTS[part], closing(system(name).pipeline):
            if debate:
                cells = list(in_debate([name], sounds, np.random.default_rng(1)))
            else:
                cells = [_shares(system(name), clips(sounds, task, count)) for task in TASKS]
        print(f"| {part} |", " | ".join(cells), "|", flush=True)


def _shares(listener, tried):
    tally = Counter(outcome(c.trial, listener.hear(c.trial, c.take()[0])) for c in tried)
    return " / ".join(f"{100 * tally[name] / len(tried):.0f}" for name in ("right", "wrong"))


if __name__ == "__main__":
    main()
