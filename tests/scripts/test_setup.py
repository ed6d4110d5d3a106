"""The lock, and what scripts/play does once a machine has been set up."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from voicehost.models.manifest import catalogue

ROOT = Path(__file__).parents[2]

# Stands in for the installed command, since a real set-up needs root and the network.
RECORDER = """#!/bin/bash
if [[ $1 == models ]]; then printf '%s|' "$@"; echo; exit "${DOWNLOAD_STATUS:-0}"; fi
printf '%s|' "$PWD" "$@" "$(cat)"
exit 7
"""


def locked(*names):
    text = "".join((ROOT / "requirements" / f"{name}.txt").read_text() for name in names)
    return re.findall(r"^([a-z0-9-]+)==(\S+)", text, re.MULTILINE)


def test_the_lock_holds_what_the_project_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = {
        ("play",): project["project"]["dependencies"],
        ("play", "piper"): project["project"]["optional-dependencies"]["piper"],
        ("play", "piper", "test"): project["dependency-groups"]["dev"],
    }
    for files, requirements in wanted.items():
        for need in map(Requirement, requirements):
            versions = [pin for name, pin in locked(*files) if name == canonicalize_name(need.name)]
            assert versions, f"{need} is not locked. Run scripts/lock."
            assert all(version in need.specifier for version in versions), need


def test_the_lock_names_no_index():
    files = list((ROOT / "requirements").glob("*.txt"))
    assert files
    assert not [file for file in files if re.search(r"://|index-url|find-links", file.read_text())]


def test_every_model_and_runtime_package_has_its_licence_listed():
    page = (ROOT / "docs/licences.md").read_text()
    packages = {re.sub("^pyobjc.*", "pyobjc", name) for name, _ in locked("play", "piper")}
    assert [name for name in [*packages, *catalogue()] if f"`{name}`" not in page] == []


@pytest.fixture
def play(tmp_path):
    clone = tmp_path / "my clone"
    for folder in ("scripts", "requirements"):
        shutil.copytree(ROOT / folder, clone / folder)
    for folder in (".venv/bin", "models"):
        (clone / folder).mkdir(parents=True)
    for file in ("pyproject.toml", "models/manifest.toml"):
        shutil.copy(ROOT / file, clone / file)
    (clone / ".venv/bin/python").symlink_to(sys.executable)
    (clone / ".venv/bin/voicehost").write_text(RECORDER)
    (clone / ".venv/bin/voicehost").chmod(0o755)
    mark_as_set_up = 'source scripts/setup.sh; stamp play "$(lock_fingerprint)"'
    subprocess.run(["bash", "-c", mark_as_set_up], cwd=clone, check=True)
    (tmp_path / "link").symlink_to(clone / "scripts/play")

    def play(*arguments, **variables):
        return subprocess.run(
            [tmp_path / "link", *arguments],
            cwd=tmp_path,
            env=os.environ | variables,
            input="typed",
            capture_output=True,
            text=True,
        )

    return play


def test_play_hands_over_its_arguments_folder_input_and_status(play, tmp_path):
    run = play("--players", "Ana,Ben Two,*", "--data-dir", "my data", "--model=m")
    assert run.stdout == f"{tmp_path}|--players|Ana,Ben Two,*|--data-dir|my data|--model=m|typed|"
    assert run.stderr == "models|download|--data-dir|my data|--model=m|\n"
    assert run.returncode == 7


def test_a_failed_download_is_tried_once_and_the_game_goes_on(play):
    first, second = play(DOWNLOAD_STATUS="1"), play()
    assert "models download" in first.stderr
    assert (first.returncode, second.returncode, second.stderr) == (7, 7, "")


def test_an_interrupted_download_stops_and_is_tried_again(play):
    assert play(DOWNLOAD_STATUS="130").returncode == 130
    assert play().stderr == "models|download|\n"


def test_typed_play_fetches_only_the_model_that_reads_sentences(play):
    _, _, name, _ = play("--text").stderr.split("|")
    assert catalogue()[name].kind == "understanding"


@pytest.mark.parametrize("arguments", [["demo", "--help"], ["decks", "list"]])
def test_nothing_is_downloaded_for_a_command_that_needs_no_model(play, arguments):
    assert play(*arguments).stderr == ""


@pytest.mark.parametrize(
    ("servers", "bridges"),
    [
        ([], set()),
        (["pipewire"], {"pipewire-alsa"}),
        (["pipewire", "pulseaudio"], {"libasound2-plugins"}),
    ],
)
def test_the_bridge_to_the_sound_server_is_installed(tmp_path, servers, bridges):
    for server in servers:
        (tmp_path / server).touch(0o755)
    command = ["bash", "-c", 'source scripts/setup.sh; PATH="$0" play_packages', tmp_path]
    packages = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert {"pipewire-alsa", "libasound2-plugins"}.intersection(packages) == bridges
