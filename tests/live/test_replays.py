"""Fly High by voice alone, with a voice for each player."""

import time

import numpy as np
from scipy import signal

from tests.support.live import LiveHost, Party
from tests.support.model import models_dir
from tests.support.room import RATE
from tests.support.talkers import Talkers

NAMES = "Ana", "Ben", "Di"
FLAGS = "--game", "fly-high", "--players", ",".join(NAMES), "--secrets", "hands", "--steps", 2
ANSWERS = (
    "A walrus wearing my grandmother's wedding dress.",
    "I would hide it in the piano and blame the dog.",
    "Eleven kippers and a very small trombone.",
    "Mostly by shouting at the garden furniture.",
    "Whatever is living behind the fridge just now.",
    "The smell of a wet tent on a Monday morning.",
)


def heard_at(answer, played):
    """The moments at which the speaker played a second from the middle of that very sound."""
    middle = answer[len(answer) // 2 - RATE // 2 :][:RATE]
    wanted, heard = (
        signal.spectrogram(x, nperseg=512, noverlap=352)[2] ** 0.25 for x in (middle, played)
    )
    energy = signal.oaconvolve((heard**2).sum(axis=0), np.ones(wanted.shape[1]), "valid")
    match = signal.correlate(heard, wanted, "valid")[0] / np.linalg.norm(wanted)
    return signal.find_peaks(match / np.sqrt(energy.clip(1e-6)), height=0.93, distance=200)[0]


def test_each_replay_is_the_right_players_and_none_reaches_the_disk(room, players, tmp_path):
    voices, words, given = dict(zip(NAMES, players, strict=False)), iter(ANSWERS), []
    with LiveHost(room.env, tmp_path, *FLAGS, "--seed", 1, "--models-dir", models_dir()) as host:
        table, speaker = Talkers(host, Party(host, room, players[:3])), room.record()
        for lifted in ("Nobody flew high", "All of them", "Everyone"):
            table.answer("question", "Question two")
            while name := table.ask.get("about"):
                host.next("listening")
                time.sleep(1)
                given.append((name, voices[name].speak(next(words))))
                room.say(given[-1][1])
                table.ask = host.next("ask")
            table.answer("call", "It flies high")
            table.answer("list", lifted)
        host.next("listening")
        played = speaker.stop()

    named = [event["player"] for event in host.events if event["type"] == "replay"]
    found = sorted((at, name) for name, answer in given for at in heard_at(answer, played))
    assert [name for _, name in found] == named
    assert set(named) == set(NAMES)
    # The saves and the log are all that it wrote, and they hold no stretch of sound.
    for file in (each for each in (tmp_path / "data").rglob("*") if each.is_file()):
        content = np.frombuffer(file.read_bytes(), np.uint8)
        assert np.count_nonzero(content > 127) < RATE // 4, file
