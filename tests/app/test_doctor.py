"""The whole command, in a process of its own."""

import json
import os
import subprocess
import sys
import time

import numpy as np
import pytest

from tests.support.hardware import Hardware
from tests.support.patience import eventually
from voicehost.app.doctor import software

DOCTOR = [sys.executable, "-m", "voicehost", "doctor", "--bind", "127.0.0.1", "--port", "0"]
CHECKS = [
    "settings", "running-host", "libraries", "data-folder", "models", "understanding",
    "voice", "decoding-speed", "second-opinion",
    "speaker", "sound-check", "microphone", "keypad", "network",
]  # fmt: skip
PIPES = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_a_working_room_passes_once_someone_answers(room, model_path, players, tmp_path):
    (tmp_path / "settings.toml").write_text('[voice]\nengine = "pyttsx3"\nrate = 2.0\n')
    yes = np.pad(players[0].speak("yes"), (0, 16_000))
    speaker = room.record()
    command = [*DOCTOR, "--json", "--model", model_path]
    with subprocess.Popen(command, env=room.env, text=True, **PIPES) as doctor:
        while doctor.poll() is None and not speaker.samples.any():
            time.sleep(0.1)
        eventually(lambda: not speaker.samples[-10_000:].any())
        while doctor.poll() is None:
            room.say(yes)
        output, errors = doctor.communicate()

    report = json.loads(output)
    checks = {check["name"]: check for check in report["checks"]}
    assert (doctor.returncode, report["ok"], errors) == (0, True, "")
    assert list(checks) == CHECKS
    for name in ("settings", "libraries", "models", "voice", "speaker", "sound-check"):
        assert checks[name]["status"] == "ok", checks[name]
    assert "decibels" in checks["microphone"]["detail"]
    assert "seconds to decode" in checks["decoding-speed"]["detail"]
    assert not (tmp_path / "data").exists()


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No PortAudio, no voice, no model, and Vosk without the library that it needs on a Pi."""
    Hardware(tmp_path, monkeypatch).remove_library()
    (tmp_path / "vosk.py").write_text("raise OSError('libatomic.so.1: cannot open')")
    (tmp_path / "pyttsx3.py").write_text("raise OSError('libespeak-ng.so.1: cannot open')")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}")


def test_everything_is_checked_and_has_a_remedy_when_nothing_works(bare_machine, tmp_path):
    (tmp_path / "settings.toml").write_text('[voice]\n"ra\\u001bt" = 1.0\n')
    done = subprocess.run([*DOCTOR, "--report", tmp_path / "report.json"], text=True, **PIPES)

    *lines, last = done.stdout.splitlines()
    assert last.startswith(f"The report is in {tmp_path}/report.json.")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["checks"]["libraries"], report["devices"]) == ("failed", None)
    results = [line for line in lines if not line.startswith("Remedy: ")]
    assert [line.partition(":")[0].lower().replace(" ", "-") for line in results] == CHECKS
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        assert line.isprintable()
        assert following.startswith("Remedy: ") == (line in results and ": OK. " not in line)
    assert "did you mean voice.rate?" in results[0]
    for package in ("libportaudio2", "libatomic1", "libespeak-ng1"):
        assert f"sudo apt install {package}" in done.stdout
    assert done.returncode == 1
    assert done.stderr == (
        "voicehost: Voice play would not work. Follow the remedy for: settings, libraries, voice.\n"
    )


@pytest.mark.parametrize(
    ("present", "package"),
    [
        ([], None),
        (["pipewire-0"], "pipewire-alsa"),
        (["pipewire-0", "99-pipewire-default.conf"], None),
        (["pipewire-0", "pulseaudio"], "libasound2-plugins"),
        (["pipewire-0", "pulseaudio", "50-pulseaudio.conf"], None),
    ],
)
def test_pipewire_needs_a_bridge_from_alsa(tmp_path, monkeypatch, present, package):
    for name in present:
        (tmp_path / name).touch(0o755)
    for variable in ("XDG_RUNTIME_DIR", "PATH"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(software, "ALSA_ROUTES", tmp_path)
    assert software.missing_bridge() == package
