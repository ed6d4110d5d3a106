"""Speaks every bundled label to the real listener in a quiet room, and names those it misses.

python -m benchmarks.labels [CARD_ID...]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import click
import numpy as np

from benchmarks.hearing.sounds import at_level
from benchmarks.hearing.systems import interpreter, system
from benchmarks.hearing.trials import DEFAULT_WAKE, dilemmas
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import Choice, Moment
from voicehost.host.dialogue.policy import decide
from voicehost.speaking.voices.players import FlitePlayer

VOICES = ("slt", "rms", "awb", "kal16")
SPEECH, HISS = -26, -66  # decibels below full scale
MOST_WAIT = 1.2  # seconds after the speech


def hear_card(card):
    """(label, voice, outcome) for each side. A card's id picks its voices, so edits move none."""
    listener, results = system("now").pipeline.listener(interpreter(DEFAULT_WAKE)), []
    moment = Moment("options", tuple(map(Choice, "12", card.labels, card.options)))
    listener.expect(moment)
    rng = np.random.default_rng(zlib.crc32(card.id.encode()))
    for key, label in zip("12", card.labels, strict=True):
        voice = rng.choice(VOICES)
        speech = np.pad(
            at_level(FlitePlayer(voice).speak(label), SPEECH), (0, int(MOST_WAIT * RATE))
        )
        audio = speech + rng.normal(0, 10 ** (HISS / 20), len(speech))
        listener.reset()
        listener.invite(True)
        blocks = np.array_split(audio, len(audio) * 10 // RATE)
        heard = next((heard for block in blocks for heard in listener.feed(block)), None)
        decision = heard and decide(heard, moment)
        if not decision or decision.outcome != "act":
            outcome = "missed"
        elif decision.intent.name == key:
            outcome = "understood"
        else:
            outcome = "reversed" if decision.intent.name in ("1", "2") else "mistaken"
        results.append((label, voice, outcome))
    return results


@click.command(help=__doc__)
@click.argument("ids", nargs=-1, metavar="[CARD_ID...]")
@click.option("--jobs", type=click.IntRange(1), default=2, show_default=True)
def main(ids, jobs):
    cards = [card for card in dilemmas() if not ids or card.id.partition("/")[2] in ids]
    if not cards:
        raise click.UsageError("No bundled dilemma has any of those ids.")
    outcomes = Counter()
    with ProcessPoolExecutor(jobs) as pool:
        for card, results in zip(cards, pool.map(hear_card, cards, chunksize=5), strict=True):
            for label, voice, outcome in results:
                outcomes[outcome] += 1
                if outcome != "understood":
                    print(f"{outcome}: {label!r} ({voice}) in {card.id}", flush=True)
    total = outcomes.total()
    print(
        f"{total} labels: {100 * outcomes['understood'] / total:.1f}% understood, "
        f"{outcomes['reversed']} taken for the other option, {outcomes['mistaken']} for a command"
    )


if __name__ == "__main__":
    main()
