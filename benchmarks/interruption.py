"""How often the wake phrase is heard through the host's own voice, and how often by mistake.

python -m benchmarks.interruption SPEECH_DIR [--split tuning] [--trials N]

SPEECH_DIR holds rooms/ (impulse responses), noise/kitchen_dishes.flac and wake/WORD/ (real voices).
"""

import time
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve

from benchmarks.hearing.sounds import Sounds
from tests.support.model import fetch_piper_voice, fetch_speech_model
from voicehost.audio.echo import EchoControl, Frame
from voicehost.audio.speex import load_library
from voicehost.audio.timeline import FRAME, RATE, PlaybackLog, rms, span
from voicehost.core.hearing import WOKEN, Moment
from voicehost.hearing.barge_in import BargeInGate
from voicehost.hearing.pipeline import Pipeline
from voicehost.speaking.voices.players import FlitePlayer, PiperPlayer
from voicehost.understanding.interpreter import Interpreter

PHRASE = "okay narrator"
TALKER_LEVEL = 0.02
NOISE_DB = -25  # against the talker
WARM_UP = 12.0  # seconds of the host alone, as in a lobby
SLOT = 3.2  # seconds between interruptions
IN_TIME = 1.0  # seconds from the end of the phrase
VOICES = {
    "tuning": ["slt", "rms", "en_US-john-medium"],
    "reporting": ["kal16", "en_GB-cori-high"],  # which neither canceller nor listener is tuned on
}
HOST_LINES = [
    "Maya's turn. The category is food, so poker faces, everyone.",
    "Would you rather sneeze glitter for a year, or sweat gravy for a month?",
    "Okay, now it is later, and there is one minute left to argue.",
    "Ben predicted the elevator, and the table picked the alligator.",
    "That is a four. Eight to go, and you have landed on a Quagmire.",
    "Your narrator is waiting for Priya to seal a verdict.",
    "What would you say to an operator who commutes by canoe?",
    "Does that answer fly high, or does it not fly high?",
    "Okay. Never mind. Jasper is nearer to the centre than Chris.",
    "Pass the keypad to the left, choose one or two, and then press Enter.",
]


class Scene(NamedTuple):
    echo_db: float  # against the talker
    drift_ppm: float = 0  # between the speaker's clock and the microphone's
    slip_seconds: float = 0  # the echo's delay jumps by 3 ms this often, as after an underrun


SCENES = {
    "echo +6 dB": Scene(6),
    "echo +15 dB": Scene(15),
    "echo +6 dB, clocks 100 ppm apart": Scene(6, drift_ppm=100),
    "echo +6 dB, a slip every 20 s": Scene(6, slip_seconds=20),
}


def read(path):
    return soundfile.read(path, dtype="float32")[0]


def active_frames(samples):
    levels = np.sqrt((samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(1))
    return levels, np.flatnonzero(levels > levels.max() / 10)


def at_level(samples, level):
    levels, active = active_frames(samples)
    return (samples * level / rms(levels[active])).astype(np.float32)


def trimmed(samples):
    active = active_frames(samples)[1]
    return samples[max(0, active[0] - 4) * FRAME : (active[-1] + 4) * FRAME]


@cache
def spoken(voice, texts):
    if "-" not in voice:
        return [trimmed(FlitePlayer(voice).speak(text)) for text in texts]
    player = PiperPlayer(fetch_piper_voice(voice))
    try:
        return [trimmed(player.speak(text)) for text in texts]
    finally:
        player.close()


def host_track(seconds, rng):
    lines = spoken("en_US-ljspeech-medium", tuple(HOST_LINES))
    pieces = []
    while sum(map(len, pieces)) < span(seconds):
        pieces += [np.pad(lines[n], (0, span(0.15))) for n in rng.permutation(len(lines))]
    return at_level(np.concatenate(pieces)[: span(seconds) // FRAME * FRAME], 0.1)


def talkers(folder, split, trials, rng):
    """For each group: its wake phrase and clips."""
    wordings = (PHRASE + ".", PHRASE + "!", "Okay, narrator?")
    takes = [clip for voice in VOICES[split] for clip in spoken(voice, wordings)]
    paced = [
        soxr.resample(clip, RATE * rng.uniform(0.92, 1.1), RATE)
        for clip in islice(cycle(takes), trials)
    ]
    yield "synthetic", PHRASE, paced
    for word in ("computer", "jarvis"):
        files = sorted((folder / "wake" / word).glob("*.flac"))[split == "reporting" :: 2]
        # The listener's weights are trained on the hearing benchmark's tuning split.
        files = sorted(set(files) & set(Sounds(folder, split).clips(f"wake/{word}")))
        yield "real", word, [trimmed(read(f))[: span(2)] for f in files[: trials // 2]]


def echo_of(played, response, scene, rng):
    strained = np.tanh(played * 1.5)  # a small loudspeaker distorts
    echo = fftconvolve(strained, response)
    if scene.drift_ppm:
        echo = soxr.resample(echo, RATE, RATE * (1 + scene.drift_ppm / 1e6))
    if scene.slip_seconds:
        slips = np.arange(span(scene.slip_seconds), len(echo), span(scene.slip_seconds))
        echo = np.insert(echo, slips.repeat(span(0.003)), 0)
    echo = np.pad(echo, (span(rng.uniform(0.02, 0.2)), 0))[: len(played)]
    return at_level(echo, TALKER_LEVEL * 10 ** (scene.echo_db / 20))


def session(folder, rooms, clips, scene, rng, seconds=None):
    """What is played, its echo, all else that the microphone gets, and when each phrase is said."""
    played = host_track(seconds or WARM_UP + SLOT * len(clips) + 1, rng)
    noise = np.resize(read(folder / "noise/kitchen_dishes.flac"), len(played))
    table = noise * np.float32(TALKER_LEVEL * 10 ** (NOISE_DB / 20) / rms(noise))
    windows = []
    for number, clip in enumerate(clips):
        start = span(WARM_UP + SLOT * number)
        voice = at_level(fftconvolve(clip, rooms[1]), TALKER_LEVEL)
        table[start : start + len(voice)] += voice[: len(table) - start]
        windows.append((start, start + len(clip) + span(IN_TIME)))
    return played, echo_of(played, rooms[0], scene, rng), table, windows


def cancelled(played, heard):
    playback = PlaybackLog()
    control = EchoControl(playback, load_library())
    ahead = span(0.06)  # the speaker's buffer
    for start in range(-ahead, len(heard) - ahead, FRAME):
        playback.write(start + ahead, played[start + ahead : start + ahead + FRAME], speech=True)
        if start >= 0:
            yield control.process(start, heard[start : start + FRAME])


def untouched(heard):
    for start in range(0, len(heard), FRAME):
        yield Frame(start, heard[start : start + FRAME], True, True, True)


def wakes(pipeline, phrase, frames):
    gate = BargeInGate(pipeline.listener(Interpreter("en", phrase)))
    times = []
    for frame in frames:
        if WOKEN in gate.hear(frame):
            times.append(frame.start)
            gate.expect(Moment("wake"))  # each trial stands alone
    return times


def hits(times, windows):
    return sum(any(start <= at <= end for at in times) for start, end in windows)


def room_pairs(folder):
    """The loudspeaker's path and the talker's, in turn."""
    rooms = [read(file) for file in sorted((folder / "rooms").glob("*.flac"))]
    return list(zip(rooms, rooms[1:] + rooms[:1], strict=True))


def measure(pipeline, folder, groups, scene, methods):
    rng = np.random.default_rng(1)
    pairs = room_pairs(folder)
    results = {(group, method): [0, 0] for group, _, _ in groups for method in methods}
    for group, phrase, clips in groups:
        for rooms, share in zip(pairs, np.array_split(range(len(clips)), len(pairs)), strict=True):
            played, echo, table, windows = session(
                folder, rooms, [clips[n] for n in share], scene, rng
            )
            for method in methods:
                times = wakes(pipeline, phrase, METHODS[method](played, echo, table))
                results[group, method][0] += hits(times, windows)
                results[group, method][1] += len(windows)
    return results


METHODS = {
    "voicehost": lambda played, echo, table: cancelled(played, echo + table),
    "no canceller": lambda played, echo, table: untouched(echo + table),
    "host silent": lambda played, echo, table: untouched(table),
}


def self_triggers(pipeline, folder, seconds):
    rng = np.random.default_rng(2)
    pairs = room_pairs(folder)
    counts = {"voicehost": 0, "no canceller": 0}
    cpu = 0.0
    for rooms in pairs:
        played, echo, table, _ = session(folder, rooms, [], Scene(15), rng, seconds / len(pairs))
        for method in counts:
            began = time.process_time()
            frames = list(METHODS[method](played, echo, table))
            cpu += (time.process_time() - began) * (method == "voicehost")
            counts[method] += len(wakes(pipeline, PHRASE, frames))
    return counts, cpu / seconds


@click.command(help=__doc__)
@click.argument("speech_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", type=click.Choice(list(VOICES)), default="reporting")
@click.option("--trials", type=click.IntRange(6, 100), default=100)
def main(speech_dir, split, trials):
    pipeline = Pipeline(fetch_speech_model())
    groups = list(talkers(speech_dir, split, trials, np.random.default_rng(0)))
    print("| Scene | Method | Synthetic voices heard | Real voices heard |\n|---|---|---|---|")
    for number, (name, scene) in enumerate(SCENES.items()):
        methods = list(METHODS) if number == 0 else ["voicehost"]
        results = measure(pipeline, speech_dir, groups, scene, methods)
        for method in methods:
            cells = ["{} of {}".format(*results[group, method]) for group in ("synthetic", "real")]
            print(f"| {name} | {method} | {' | '.join(cells)} |", flush=True)
    seconds = trials * 6
    counts, cpu = self_triggers(pipeline, speech_dir, seconds)
    print(f"\nSelf-triggers in {seconds} s of the host alone, echo +15 dB: {counts}")
    print(f"Echo control takes {cpu:.1%} of a core while the host speaks.")


if __name__ == "__main__":
    main()
