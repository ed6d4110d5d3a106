"""Voices, rooms and noise, divided so that none used for tuning is used for reporting."""

import hashlib
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from filelock import FileLock
from scipy.signal import fftconvolve

from tests.support.model import CACHE, fetch_piper_voice
from voicehost.audio.timeline import RATE
from voicehost.speaking.voices.players import FlitePlayer, PiperPlayer

SPLITS = ("tuning", "reporting")
VOICES = {
    "tuning": ("slt", "awb", "en_US-john-medium", "en_US-john-medium"),
    "reporting": ("rms", "kal16", "en_US-ljspeech-medium", "en_US-ljspeech-medium"),
}
NOISES = ("babble", "babble and kitchen", "meeting", "cafe", "jazz", "song", "kitchen")
HARSH_RT60 = 0.45  # seconds
TUNING_RT60 = (0.2, 0.35, 0.55, 0.65)
FRAME = RATE // 50
_RECORDINGS = {
    "cafe": "cafe_restaurant",
    "jazz": "music_jazz",
    "song": "music_song_with_vocals",
    "kitchen": "kitchen_dishes",
}


@cache
def read(file):
    samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), rate, RATE)


@cache
def _player(voice):
    return PiperPlayer(fetch_piper_voice(voice)) if "-" in voice else FlitePlayer(voice)


def speak(voice, text):
    """Kept on disk, which also makes Piper's random delivery the same from run to run."""
    file = CACHE / "clips" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.flac"
    with FileLock(file.with_name(f"{voice}.lock")):  # two workers may want the same clip
        if not file.exists():
            unfinished = file.with_suffix(".part")
            soundfile.write(unfinished, _player(voice).speak(text).clip(-1, 1), RATE, format="FLAC")
            unfinished.replace(file)
    return soundfile.read(file, dtype="float32")[0]


def active_frames(samples):
    """The power of each 20 ms frame, and which are within 25 dB of the loudest."""
    powers = np.mean(samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2, axis=1)
    return powers, np.flatnonzero(powers >= powers.max() / 10**2.5)


def last_sound(speech):
    """The second at which the speech ends."""
    return (active_frames(speech)[1][-1] + 1) * FRAME / RATE


def at_level(speech, decibels):
    powers, active = active_frames(speech)
    return speech * 10 ** (decibels / 20) / np.sqrt(powers[active].mean())


def _unit(noise):
    return noise / np.sqrt(np.mean(noise**2))


def _generated_room(rt60, direct, rng):
    """A direct sound that is `direct` decibels over its reverberation, which is decaying noise."""
    seconds = np.arange(int(rt60 * RATE)) / RATE
    response = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / rt60) * (seconds > 0.004)
    response[0] = np.linalg.norm(response) * 10 ** (direct / 20)
    return response.astype(np.float32)


class Sounds:
    def __init__(self, folder: Path, split: str):
        self.folder = folder
        self.split = split
        self.voices = VOICES[split]
        self._half = SPLITS.index(split)

    def clips(self, subfolder, speaker=lambda name: name.split("_")[0]):
        """This split's recordings. No speaker is in both."""
        files = sorted((self.folder / subfolder).glob("*.flac"))
        return [f for f in files if zlib.crc32(speaker(f.stem).encode()) % 2 == self._half]

    def chatter(self, *sources):
        """This split's half of the recordings from each source, or from both."""
        folder, sources = self.folder / "chatter", sources or ("librispeech", "ami")
        return [f for name in sources for f in sorted(folder.glob(f"{name}*"))[self._half :: 2]]

    def scene(self, speech, room, snr, rng, *, tail=1.6):
        """The speech in a room with noise, and the second at which it ends."""
        near, far = self._room(room, rng)
        start = int(rng.uniform(0.4, 1.5) * RATE)
        end = start / RATE + last_sound(speech)
        dry = np.pad(speech, (start, int(tail * RATE)))
        level = rng.uniform(-36, -20)
        wet = at_level(fftconvolve(dry, near)[: len(dry)], level)
        usual = self.split == "reporting" or rng.random() < 0.6
        noise = "babble and kitchen" if usual else rng.choice(NOISES)
        behind = self.noise(noise, len(dry) + RATE, rng)
        behind = _unit(fftconvolve(behind, far)[RATE : RATE + len(dry)])
        return (wet + behind * 10 ** ((level - snr) / 20)).astype(np.float32), end

    def _room(self, kind, rng):
        """Impulse responses from the talker and from the noise. The kind is dry, home or harsh."""
        if kind == "dry":
            return np.ones(1), np.ones(1)
        if self.split == "tuning":
            rt60, direct = rng.choice(TUNING_RT60), rng.uniform(-4, 8)
            return _generated_room(rt60, direct, rng), _generated_room(rt60, -6, rng)
        if kind == "harsh":
            return _generated_room(HARSH_RT60, 0, rng), _generated_room(HARSH_RT60, -6, rng)
        room = read(rng.choice(sorted((self.folder / "rooms").glob("*.flac"))))
        return (room[max(0, np.argmax(np.abs(room)) - 16) :],) * 2

    def noise(self, kind, length, rng):
        if kind == "babble and kitchen":
            return sum(self.noise(part, length, rng) for part in ("babble", "kitchen"))
        if kind == "laughter":  # too short to divide, and never tuned on
            sources = [read(self.folder / "noise" / "laughter.flac")]
        elif kind in _RECORDINGS:
            whole = read(self.folder / "noise" / f"{_RECORDINGS[kind]}.flac")
            sources = [np.array_split(whole, 2)[self._half]]
        else:
            corpus, talkers = ("librispeech", 6) if kind == "babble" else ("ami", 3)
            sources = [read(rng.choice(self.chatter(corpus))) for _ in range(talkers)]
        starts = [rng.integers(len(source)) for source in sources]
        return _unit(
            sum(
                _unit(source.take(np.arange(start, start + length), mode="wrap"))
                for source, start in zip(sources, starts, strict=True)
            )
        )
