"""Whatever becomes of Whisper's process, the host still hears."""

import signal
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.support.model import fetch_whisper
from tests.support.speech import CARD, acts, say
from voicehost.hearing.pipeline import Pipeline, prepare_download, time_second_opinions
from voicehost.hearing.recognisers.whisper import process as supervisor
from voicehost.hearing.recognisers.whisper.process import GRAPHS, WhisperProcess
from voicehost.hearing.tuning import Tuning


@pytest.fixture
def folder(tmp_path):
    """A download to spoil: links to the real one's files."""
    real, twin = fetch_whisper("tiny"), tmp_path / "whisper-tiny.en"
    for file in filter(lambda path: path.is_file() and path.suffix != ".lock", real.rglob("*")):
        (twin / file.relative_to(real)).parent.mkdir(parents=True, exist_ok=True)
        (twin / file.relative_to(real)).symlink_to(file)
    return twin


def cut_short(file):
    start = file.read_bytes()[:1000]
    file.unlink()
    file.write_bytes(start)


@contextmanager
def live(model_path, folder, faults, **changes):
    with closing(Pipeline(model_path, Tuning(**changes))) as pipeline:
        pipeline.start_second_opinion([folder], faults.append, patient=False)
        pipeline.second_opinion.wait_until_started()
        yield pipeline


def child_of(pipeline):
    return psutil.Process(pipeline.second_opinion._child.process.pid)


def test_a_crash_is_recovered_from_and_announced_only_if_it_keeps_on(
    model_path, folder, interpreter
):
    faults = []
    with live(model_path, folder, faults, restarts=1, second_opinion_wait_s=60) as pipeline:
        listener = pipeline.listener(interpreter)
        for expected in ([], ["second-opinion"]):
            child_of(pipeline).kill()
            assert acts(listener, CARD, say("we pick gravy")) == ["2"]
            pipeline.second_opinion.wait_until_started()
            assert faults == expected
        assert acts(listener, CARD, say("we pick glitter")) == ["1"]
        assert faults == ["second-opinion"]


def test_a_hung_process_is_not_waited_for_and_is_replaced(model_path, folder, interpreter):
    with live(model_path, folder, [], second_opinion_wait_s=0.05, late_turns=2) as pipeline:
        listener, hung = pipeline.listener(interpreter), child_of(pipeline)
        hung.send_signal(signal.SIGSTOP)
        for _ in range(2):
            assert acts(listener, CARD, say("we pick gravy")) == ["2"]
        pipeline.second_opinion.wait_until_started()
        fresh = child_of(pipeline)
        assert not hung.is_running()
    assert not fresh.is_running()


@pytest.mark.parametrize("freezes", [1, 2])
def test_a_child_that_freezes_while_loading_is_replaced_and_then_reported(
    folder, monkeypatch, freezes
):
    real, launches, faults = supervisor.command, [], []

    def script(*arguments):
        launches.append(arguments)
        frozen = len(launches) <= freezes
        monkeypatch.setattr(supervisor, "FROZEN_SECONDS", 0.1 if frozen else 60)
        return (
            [sys.executable, "-c", "import time; time.sleep(900)"] if frozen else real(*arguments)
        )

    monkeypatch.setattr(supervisor, "command", script)
    with closing(
        WhisperProcess([folder], Tuning(), faults.append, measure=False, patient=True)
    ) as process:
        process.wait_until_started()
        assert len(launches) == 2
        assert (process.folder, faults) == ((folder, []), (None, ["second-opinion"]))[freezes - 1]


def test_a_recording_does_not_wait_for_ever_on_a_child_that_freezes_later(folder, monkeypatch):
    faults = []
    with closing(
        WhisperProcess([folder], Tuning(restarts=0), faults.append, measure=False, patient=True)
    ) as process:
        process.wait_until_started()
        monkeypatch.setattr(supervisor, "FROZEN_SECONDS", 0.1)
        process._child.process.send_signal(signal.SIGSTOP)
        assert process.result(process.submit("score", ["yes"])) is None
        assert faults == ["second-opinion"]


def test_a_damaged_download_is_announced_and_played_without(model_path, folder, interpreter):
    faults = []
    cut_short(folder / "model.safetensors")
    with live(model_path, folder, faults) as pipeline:
        assert faults == ["second-opinion"]
        assert acts(pipeline.listener(interpreter), CARD, say("we pick gravy")) == ["2"]


def test_damaged_graphs_are_built_again(folder):
    cut_short(weights := folder / GRAPHS / "decoder.weights")
    prepare_download(folder)
    assert weights.read_bytes() == (fetch_whisper("tiny") / GRAPHS / weights.name).read_bytes()


def test_the_first_model_that_works_is_used(folder, tmp_path):
    chosen, seconds = time_second_opinions([tmp_path / "absent", folder], measure=False)
    assert (chosen, list(seconds)) == (folder.name, [folder.name])


def test_a_machine_too_slow_for_any_model_plays_without_and_says_nothing(folder):
    faults, tuning = [], Tuning(second_opinion_fits_s=0)
    with closing(
        WhisperProcess([folder], tuning, faults.append, measure=True, patient=True)
    ) as process:
        assert process.submit("score", ["yes"]) is None
        assert (process.folder, faults) == (None, [])
        assert process.seconds[folder.name] > 0
