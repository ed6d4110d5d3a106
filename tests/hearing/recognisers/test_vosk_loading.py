"""Damage that would crash Vosk is found first. A failure here may take pytest down with it."""

import shutil

import pytest

from voicehost.hearing.recognisers.vosk import load_model, loading
from voicehost.models import hashes
from voicehost.models.hashes import DamagedModelError


@pytest.fixture
def folder(model_path, tmp_path):
    return shutil.copytree(model_path, tmp_path / "model")


@pytest.mark.parametrize(
    ("part", "spoil"),
    [
        ("graph/disambig_tid.int", lambda _: b""),
        ("graph/HCLr.fst", lambda whole: whole[: len(whole) // 2].ljust(len(whole), b"\0")),
    ],
)
def test_damage_that_crashes_vosk_is_named(folder, part, spoil):
    (folder / part).write_bytes(spoil((folder / part).read_bytes()))
    with pytest.raises(DamagedModelError, match="is damaged"):
        load_model(folder)


def test_in_a_download_even_one_bad_block_is_found(folder):
    hashes.record(folder)
    with (folder / "graph/HCLr.fst").open("r+b") as graph:
        graph.seek(10_000_000)
        graph.write(bytes(512))
    with pytest.raises(DamagedModelError, match=r"HCLr\.fst is missing or has changed"):
        load_model(folder)


def test_the_default_model_does_not_wait_for_a_trial(model_path, monkeypatch):
    monkeypatch.setattr(loading, "TRIAL_SECONDS", 0)
    assert load_model(model_path).unknown_words("gravy zibzib") == ["zibzib"]
