"""Endless practice scenes: a near talker in a simulated room, with noise behind.

The talkers come from the practice recordings. Of the noise, only the half that the benchmarks
tune on is used, and none of their rooms.
"""

import csv
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import soundfile
import soxr
from scipy import fft

from training.acoustic.rooms import PADDED, room
from voicehost.audio.timeline import RATE
from voicehost.speaking.voices.players import FlitePlayer

LENGTH = int(1.98 * RATE)
ROOMS, BACKGROUNDS = 200, 1000
TALKERS = {"readers": 0.38, "adults": 0.12, "children": 0.17, "words": 0.18, "synthetic": 0.15}
NOISES = ("cafe_restaurant", "music_jazz", "music_song_with_vocals", "kitchen_dishes")
# The recordings have little of what a table says, so two synthetic voices add it.
SYNTHETIC_VOICES = ("slt", "awb")
TABLE_TALK = """yes; no; one; two; three; four; five; six; seven; eight; high; low; nope; neither;
okay narrator; hey narrator; okay narrator, skip this one; it flies high; it doesn't fly high;
not fly high; that won't fly; not the first one; the second one; option b; definitely not that;
anything but the cheese; no wait, the other; we'll go with the socks; that's right; that's wrong;
repeat; undo; flip a coin; not the fish; we'd rather have the thumbs; six of us; move ahead"""
_Thing = TypeVar("_Thing")


class Talk(NamedTuple):
    samples: np.ndarray
    talker: str  # one of TALKERS


class Scenes:
    def __init__(self, folder: Path, rng: np.random.Generator) -> None:
        self._rng = rng
        self._speech = _practice(folder / "practice")
        self._speech["synthetic"] = [
            FlitePlayer(voice).speak(text)
            for voice in SYNTHETIC_VOICES
            for text in TABLE_TALK.split(";")
        ]
        self._noises = {
            name: np.array_split(_read(folder / "noise" / f"{name}.flac"), 2)[0] for name in NOISES
        }
        self._meetings = [_read(file) for file in sorted(folder.glob("chatter/ami*"))[::2]]
        self._rooms = [room(rng) for _ in range(ROOMS)]
        self._backgrounds = [self._background() for _ in range(BACKGROUNDS)]

    def talk(self) -> Talk:
        """Dry speech with silence round it. Some runs on past either end, and some pauses."""
        rng, dry = self._rng, np.zeros(3 * LENGTH, np.float32)
        talker = rng.choice(list(TALKERS), p=list(TALKERS.values()))
        start = LENGTH + int(rng.uniform(-0.3, 0.8) * RATE)
        for level in [0, rng.uniform(-8, 4)][: rng.integers(1, 3)]:
            phrase = _at_level(self._phrase(talker), level - 26)[:LENGTH]
            dry[start : start + len(phrase)] = phrase
            start = min(start + len(phrase) + int(rng.uniform(0.05, 0.7) * RATE), 2 * LENGTH)
        audible = np.abs(dry[LENGTH + RATE // 4 : 2 * LENGTH]).max() > 0.05
        return Talk(dry[LENGTH : 2 * LENGTH].copy(), talker) if audible else self.talk()

    def heard(self, dry: np.ndarray) -> np.ndarray:
        """As a microphone would have it."""
        rng = self._rng
        behind = self._pick(self._backgrounds)[0]
        if rng.random() < 0.3:
            behind = behind + rng.uniform(0.2, 1) * self._pick(self._backgrounds)[0]
        behind = np.roll(behind, rng.integers(LENGTH)) / np.std(behind)
        snr = rng.uniform(2, 20) if rng.random() < 0.85 else rng.uniform(22, 60)
        wet = _through(self._pick(self._pick(self._rooms).near), dry)
        scene = _at_level(wet, 0) + behind * 10 ** (-snr / 20)
        if rng.random() < 0.15:  # a recording's ends, where there is no background either
            spoken = np.flatnonzero(dry)
            scene[: rng.integers(spoken[0] + 1)] = 0
            scene[spoken[-1] + rng.integers(RATE // 2) :] = 0
        return scene

    def nobody(self) -> np.ndarray:
        """A background with no voice in it that could pass for the near talker's."""
        while True:
            behind, crowd = self._pick(self._backgrounds)
            if crowd:
                return np.roll(behind, self._rng.integers(LENGTH))

    def _pick(self, things: Sequence[_Thing]) -> _Thing:
        return things[self._rng.integers(len(things))]

    def _phrase(self, talker: str) -> np.ndarray:
        rng = self._rng
        whole = speech = self._pick(self._speech[talker])
        if len(speech) > 3 * RATE and talker == "readers":
            start = rng.integers(len(speech) - 3 * RATE)
            speech = _between_lulls(speech[start:], rng.choice([0.3, 0.7, 1.2, 1.8]))
            if np.std(speech) < 0.4 * np.std(whole):
                return self._phrase(talker)
        loud = np.flatnonzero(np.abs(speech) > np.abs(speech).max() / 20)
        speech = speech[max(0, loud[0] - 1200) : loud[-1] + 1200]
        speech = speech[rng.integers(max(1, len(speech) - LENGTH)) :][:LENGTH]
        stresses = rng.normal(0, 3, 2 + len(speech) * 2 // RATE)  # decibels, twice a second
        places = np.linspace(0, len(stresses) - 1, len(speech))
        speech = speech * 10 ** (np.interp(places, range(len(stresses)), stresses) / 20)
        return soxr.resample(speech, RATE * rng.uniform(0.9, 1.12), RATE)

    def _background(self) -> tuple[np.ndarray, bool]:
        """The sound, and whether it is free of single voices."""
        rng, length = self._rng, 2 * LENGTH
        crowds = ["crowd", "crowd", "crowd and kitchen", "crowd and kitchen"]
        kind = rng.choice([*NOISES, *crowds, "meeting", "voices", "voices", "tune", "hiss"])
        if kind in self._noises:
            sound = self._mixed([self._noises[kind]], 1)
        elif kind == "meeting":
            sound = self._mixed(self._meetings, 3)
        elif kind == "tune":
            sound = _tune(length, rng)
        elif kind == "hiss":
            sound = np.cumsum(rng.normal(size=length)) * rng.random() + rng.normal(size=length)
        else:
            talkers = rng.integers(5, 9) if kind in crowds else rng.integers(1, 5)
            sound = self._mixed(self._speech["readers"], talkers)
        if kind == "crowd and kitchen":
            sound += self._mixed([self._noises["kitchen_dishes"]], 1)
        sound = soxr.resample(sound - sound.mean(), RATE * rng.uniform(0.8, 1.25), RATE)
        sound = _through(self._pick(self._rooms).far, sound[: LENGTH + RATE // 2])[-LENGTH:]
        return sound / np.std(sound), kind not in ("voices", "meeting", "music_song_with_vocals")

    def _mixed(self, sources: Sequence[np.ndarray], count: int) -> np.ndarray:
        """Stretches of that many sources, equally loud."""
        sound = np.zeros(2 * LENGTH)
        for _ in range(count):
            source = self._pick(sources)
            part = source.take(np.arange(len(sound)) + self._rng.integers(len(source)), mode="wrap")
            sound += part / (np.std(part) + 1e-9)
        return sound / np.std(sound)


@cache
def _read(file: Path) -> np.ndarray:
    return soundfile.read(file, dtype="float32")[0]


def _practice(folder: Path) -> dict[str, list[np.ndarray]]:
    """The clips of each kind of talker."""
    clips = defaultdict(list)
    with (folder / "clips.tsv").open(encoding="utf-8") as rows:
        for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            start, end = (int(float(row[edge]) * RATE) for edge in ("start", "end"))
            clip = _read(folder / row["file"])[start:end]
            if np.abs(clip).max() > 0.02:
                clips[row["file"].split("/")[0]].append(clip)
    return clips


def _through(response: np.ndarray, dry: np.ndarray) -> np.ndarray:
    return fft.irfft(fft.rfft(dry.astype(np.float32), PADDED) * response)[: len(dry)]


def _at_level(speech: np.ndarray, decibels: float) -> np.ndarray:
    """Judged by the 20 ms frames that are within 25 dB of the loudest."""
    powers = np.mean(speech[: len(speech) // 320 * 320].reshape(-1, 320) ** 2, axis=1)
    return speech * 10 ** (decibels / 20) / np.sqrt(powers[powers >= powers.max() / 10**2.5].mean())


def _between_lulls(speech: np.ndarray, seconds: float) -> np.ndarray:
    """About that much of running speech, cut where it is quietest."""
    powers = np.convolve(speech[: 3 * RATE] ** 2, np.ones(320), "same")
    start = np.argmin(powers[: RATE // 2])
    earliest = start + int(seconds * RATE)
    return speech[start : earliest + np.argmin(powers[earliest : earliest + RATE // 4])]


def _tune(length: int, rng: np.random.Generator) -> np.ndarray:
    """Notes and drumbeats at random, since two recordings are too few to stand for music."""
    sound, beat = np.zeros(length + RATE), int(rng.uniform(0.12, 0.4) * RATE)
    seconds = np.arange(RATE, dtype=np.float32) / RATE
    for _ in range(3):
        root, fade, tilt = rng.uniform(50, 500), rng.uniform(2, 15), rng.uniform(0.5, 2)
        wave = sum(np.sin(2 * np.pi * root * k * seconds) / k**tilt for k in range(1, 8))
        drum = rng.normal(size=RATE) * np.exp(-seconds * rng.uniform(15, 80)) * rng.random()
        for start in range(0, length, beat * rng.integers(1, 4)):
            pitch = 2 ** (rng.integers(12) / 12)
            note = wave.take((np.arange(RATE) * pitch).astype(int), mode="wrap")
            sound[start : start + RATE] += note * np.exp(-seconds * fade) + drum
    return sound[:length]
