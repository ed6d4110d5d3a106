"""The twin that Vosk loads in place of the model's own folder."""

import errno
import shutil
from pathlib import Path

import pytest

from voicehost.core.hearing import Choice, Moment
from voicehost.hearing.recognisers import Scope, Segment
from voicehost.hearing.recognisers.vosk import GrammarRecogniser, load_model
from voicehost.hearing.recognisers.vosk.twin import LANGUAGE, NETWORK, write_twin
from voicehost.speaking.voices.players import FlitePlayer
from voicehost.understanding.interpreter import Interpreter


@pytest.fixture
def twin(tmp_path):
    return tmp_path / "twin"


@pytest.fixture
def folder(model_path, tmp_path):
    return shutil.copytree(model_path, tmp_path / "model")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def hears_gravy(folder):
    recogniser = GrammarRecogniser(load_model(folder), Interpreter("en", "okay narrator"))
    card = Moment("options", (Choice("1", "glitter"), Choice("2", "gravy")))
    best = recogniser.transcribe(Segment(0, FlitePlayer("rms").speak("gravy")), card, Scope.OPEN)[0]
    return [word.text for word in best.words] == ["gravy"]


def test_the_stock_model_is_edited_and_its_folder_is_left_alone(folder, twin):
    before = contents(folder)
    write_twin(folder, twin, is_stock=True)
    assert (twin / LANGUAGE).stat().st_size < len(before[folder / LANGUAGE]) / 5
    assert b"name=ivector" in before[folder / NETWORK]
    assert b"name=ivector" not in (twin / NETWORK).read_bytes()
    assert hears_gravy(folder)
    assert contents(folder) == before


def test_any_other_model_keeps_its_own_network(folder, twin):
    with (folder / NETWORK).open("ab") as network:
        network.write(b"\n")
    write_twin(folder, twin, is_stock=False)
    assert (twin / NETWORK).read_bytes() == (folder / NETWORK).read_bytes()
    assert hears_gravy(folder)


def test_a_full_disk_leaves_the_stock_network_to_listen(folder, twin, monkeypatch):
    def write_half(file, data):
        with file.open("wb") as half:
            half.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    write_twin(folder, twin, is_stock=True)
    assert (twin / NETWORK).read_bytes() == (folder / NETWORK).read_bytes()
    assert hears_gravy(folder)
