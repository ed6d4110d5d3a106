"""Live play with something missing or wrong, and what is left when it is stopped."""

import os
import shutil
import sys
from contextlib import closing, suppress

import psutil
import pytest

from tests.support.live import LiveHost
from tests.support.patience import eventually
from tests.support.room import RATE
from voicehost.speaking.voices.engine import Engine

FLAGS = ("--game", "fly-high", "--players", "Ana,Ben,Cy", "--steps", "1", "--seed", "1")


def win_by_keys(host):
    host.next("ask", kind="question")
    host.press("1", "1", "enter", "2", "enter", "1", "7")
    winners = host.next("over")["winners"]
    assert len(winners) == 1
    assert f"{winners[0]} wins!" in host.console


def test_with_no_model_it_says_how_to_get_one_and_plays_by_keys(room, tmp_path):
    with LiveHost(room.env, tmp_path, *FLAGS) as host:
        host.next("say", text="no speech model.*voicehost models download")
        host.press("7")
        win_by_keys(host)


def test_with_a_damaged_model_it_says_so_and_plays_by_keys(room, model_path, tmp_path):
    model = shutil.copytree(model_path, tmp_path / "model")
    (model / "graph/disambig_tid.int").write_bytes(b"")
    with LiveHost(room.env, tmp_path, *FLAGS, "--model", model) as host:
        host.next("say", text="speech model is damaged.*voicehost models download")
        host.press("7")
        win_by_keys(host)


def test_with_no_speaker_or_microphone_it_says_so_and_plays_by_keys(room, model_path, tmp_path):
    room.kill()
    with LiveHost(room.env, tmp_path, *FLAGS, "--model", model_path) as host:
        win_by_keys(host)
    assert host.console.count("There's no speaker, so I'll print my lines. Plug one in") == 1
    assert host.console.count("There's no microphone. Plug one in") == 1


def test_with_no_portaudio_it_names_the_package_and_plays_by_keys(room, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    with LiveHost(room.env | {"PYTHONPATH": str(tmp_path)}, tmp_path, *FLAGS) as host:
        win_by_keys(host)
    assert host.console.count("libportaudio2") == 1


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--model", sys.prefix], 1, "is not a small Vosk model"),
        (["--wake", "okay zobber"], 2, 'does not know the word "zobber"'),
    ],
)
def test_a_bad_model_or_wake_word_gets_one_message(
    room, model_path, tmp_path, flags, status, cause
):
    with LiveHost(room.env, tmp_path, *FLAGS, "--model", model_path, *flags) as host:
        assert host.wait() == status
    [message] = host.console.splitlines()
    assert cause in message
    assert host.events == []
    assert left_behind(host) == []


@pytest.mark.parametrize("moment", ["starting", "speaking", "frozen"])
def test_ctrl_c_leaves_no_process_behind(room, model_path, tmp_path, moment):
    with LiveHost(room.env, tmp_path, *FLAGS, "--model", model_path) as host:
        eventually(host.process.children)
        if moment != "starting":
            host.next("say")
            assert len(host.family) == 4  # with the speaker, the microphone and the voice
        if moment == "frozen":
            room.freeze()
        host.ctrl_c()
        assert host.wait() == 0
        assert left_behind(host) == []
    assert "Traceback" not in host.console
    assert "The game is saved" in host.console


def left_behind(host):
    """The host leads a session of its own, which its children stay in even when orphaned."""
    return [pid for pid in psutil.pids() if session_of(pid) == host.process.pid]


def session_of(pid):
    with suppress(ProcessLookupError):
        return os.getsid(pid)


def test_a_frozen_sound_server_does_not_take_the_voice_with_it(room, monkeypatch):
    """eSpeak connects to the server as it starts, though it is only asked for a file."""
    for name, value in room.variables.items():
        monkeypatch.setenv(name, value)
    room.freeze()
    with closing(Engine.pyttsx3("en")) as engine:
        assert engine.render("Hello.", 1.0, RATE).any()
