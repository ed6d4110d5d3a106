import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr
from click.testing import CliRunner

from voicehost.cli.hear import command
from voicehost.errors import HostError, UsageError

OPTIONS = ["--option", "sneeze glitter for a year", "--option", "sweat gravy for a month"]


def run(*arguments):
    result = CliRunner().invoke(command, [*map(str, arguments)], catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("flags", "sentence", "meanings"),
    [
        (["--during", "debate", *OPTIONS], "we pick gravy", []),
        (["--during", "debate", *OPTIONS], "okay narrator we pick gravy", ["wake", "2"]),
        (["--during", "debate", *OPTIONS, "--wake", "Jarvis"], "jarvis, skip", ["wake", "skip"]),
        (["--during", "consensus", *OPTIONS], "not the glitter", ["2"]),
        (["--during", "consensus", *OPTIONS], "maybe gravy", []),
        (["--during", "consensus", "--option", "iced mocha", "--option", "mocha"], "mocha", ["2"]),
        (["--during", "call"], "it doesn't fly high", ["2"]),
        (["--during", "confirm"], "yes", ["1"]),
        (["--during", "number"], "seven", ["7"]),
    ],
)
def test_sentences_need_no_model(flags, sentence, meanings):
    actions = [{"meaning": meaning} for meaning in meanings]
    assert run(*flags, "--text", sentence) == [{"input": sentence, "actions": actions}]


def test_all_lists_what_is_confirmed_or_asked_again_too():
    sentences = "gravy", "maybe gravy", "glitter or gravy", "okay narrator, zib", "pass the crisps"
    heard = run("--during", "consensus", *OPTIONS, "--all", "--text", *sentences)
    assert [[tuple(each.values()) for each in line["actions"]] for line in heard] == [
        [("2", "act")],
        [("2", "confirm")],
        [(None, "again")],
        [("wake", "act"), (None, "again")],
        [],
    ]
    assert list(heard[0]["actions"][0]) == ["meaning", "outcome"]


def test_the_debug_log_says_why():
    hear = [sys.executable, "-m", "voicehost", "hear", "--during", "call", "--text", "maybe high"]
    done = subprocess.run(hear, env=os.environ | {"VOICEHOST_DEBUG": "1"}, capture_output=True)
    assert b"confirm: 1 at 0.60" in done.stderr


def test_recordings_of_any_shape_are_heard_past_a_bad_one(model_path, players, tmp_path):
    speech = players[0].speak("Okay narrator, we pick gravy.")
    speech = speech[: np.flatnonzero(np.abs(speech) > 0.01)[-1]]
    files = [tmp_path / name for name in ("a.flac", "notes.wav", "b.wav", "gone.wav", "empty.wav")]
    soundfile.write(files[0], np.stack([soxr.resample(speech, 16_000, 44_100)] * 2, 1), 44_100)
    files[1].write_text("not sound")
    soundfile.write(files[2], soxr.resample(speech, 16_000, 8_000), 8_000)
    soundfile.write(files[4], np.zeros(0), 16_000)

    hear = [sys.executable, "-m", "voicehost", "hear", "--model", model_path, "--during", "debate"]
    done = subprocess.run([*hear, *OPTIONS, *files], capture_output=True, text=True)

    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["input"] for line in lines] == [str(file) for file in files[::2]]
    for line in lines[:2]:
        wake, answer = line["actions"]
        assert (wake["meaning"], answer["meaning"]) == ("wake", "2")
        assert 0.5 < wake["at"] < answer["at"] == pytest.approx(len(speech) / 16_000, abs=0.01)
    assert lines[2]["actions"] == []
    assert done.returncode == 1
    *_, message = done.stderr.splitlines()
    assert "notes.wav is damaged or is not sound" in message
    assert "gone.wav: No such file" in message


@pytest.mark.parametrize(
    "flags",
    [
        ["--during", "debate"],
        ["--during", "consensus", "--option", "tea"],
        ["--during", "consensus", "--option", "tea", "--option", "Tea!"],
        ["--during", "consensus", "--option", "tea", "--option", "?"],
        ["--during", "consensus", "--option", "tea", "--option", "x" * 1001],
        ["--during", "call", *OPTIONS],
    ],
)
def test_wrong_options_are_refused(flags):
    with pytest.raises(UsageError, match="--option"):
        run(*flags, "--text", "tea")


def test_a_recording_with_no_model_says_how_to_get_one():
    with pytest.raises(HostError, match="voicehost models download"):
        run("--during", "call", "answer.wav")
