"""`voicehost models`, against a server of our own on the loopback address."""

import hashlib
import io
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import tomli_w
from filelock import FileLock

from tests.support.patience import eventually
from voicehost import paths
from voicehost.cli import main
from voicehost.models import downloads, manifest
from voicehost.settings import load_settings

VOICE = "en_US-ljspeech-medium"
WEIGHTS = os.urandom(300_000)


def zipped(members, compression=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    """Serves /BEHAVIOUR/NAME."""

    def do_GET(self):
        _, behaviour, name = self.path.split("/")
        self.server.requests.append(self.path)
        if "+" in behaviour:  # one for each request, and then the last for ever
            turns = behaviour.split("+")
            behaviour = turns[min(self.server.requests.count(self.path), len(turns)) - 1]
        if behaviour == "dropped":
            return None
        if behaviour == "busy":
            return self.send_error(503)
        if behaviour == "missing":
            return self.send_error(404)
        body = self.server.files[name]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if behaviour != "whole" else 0
        self.server.starts.append(start)
        body = body[start:]
        self.send_response(206 if start else 200)
        if behaviour not in ("endless", "closed"):
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        short = dict.fromkeys(("cut", "stall", "closed"), body[: len(body) // 2])
        with suppress(ConnectionError):
            self.wfile.write(({"corrupt": body[::-1]} | short).get(behaviour, body))
            while behaviour == "endless":
                self.wfile.write(body)
        if behaviour == "stall":
            self.server.finished.wait()
        return None

    def log_message(self, *_):
        pass


class Hub(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.requests, self.finished = folder, [], threading.Event()
        self.starts = []
        self.files = {
            "speech.zip": zipped({"speech/am/final.mdl": WEIGHTS, "speech/README": "hello"}),
            f"{VOICE}.onnx": WEIGHTS,
            f"{VOICE}.onnx.json": b"{}",
        }
        self.unanswered = socket.socket()  # bound but not listening, so it refuses
        self.unanswered.bind(("127.0.0.1", 0))

    def publish(self, *behaviours):
        """Write a manifest whose speech model has an address for each behaviour."""

        def file(name, behaviours):
            content = self.files[name]
            sha256 = hashlib.sha256(content).hexdigest()
            urls = [f"http://127.0.0.1:{self._port(each)}/{each}/{name}" for each in behaviours]
            return {"name": name, "size": len(content), "sha256": sha256, "urls": urls}

        common = {"language": "en", "about": "For a test", "licence": "MIT"}
        voice_files = [file(f"{VOICE}.{ending}", ["good"]) for ending in ("onnx", "onnx.json")]
        manifest = {
            "speech": common | {"kind": "speech", "files": [file("speech.zip", behaviours)]},
            VOICE: common | {"kind": "voice", "files": voice_files},
        }
        (self.folder / "manifest.toml").write_text(tomli_w.dumps(manifest))

    def _port(self, behaviour):
        return (self.unanswered if behaviour == "offline" else self.socket).getsockname()[1]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    for weights in paths.MODELS.glob("*.npz"):
        (tmp_path / weights.name).symlink_to(weights)
    monkeypatch.setattr(paths, "MODELS", tmp_path)
    monkeypatch.setattr(downloads, "RETRIES", downloads.RETRIES.new(backoff_factor=0.001))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Hub(tmp_path) as hub, hub.unanswered:
        hub.publish("good")
        threading.Thread(target=hub.serve_forever, args=[0.01]).start()
        yield hub
        hub.finished.set()
        hub.shutdown()


@pytest.fixture
def run(hub, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["voicehost", "models", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def kept(tmp_path):
    return tmp_path / "data" / "models"


def settings():
    return load_settings(data_dir=os.environ["VOICEHOST_DATA_DIR"])


def leftovers(folder):
    return sorted(entry.name for entry in folder.iterdir() if not entry.name.startswith("."))


def test_download_list_and_verify(run, hub, kept):
    assert "speech: not downloaded" in run()[1]
    assert run("verify")[0] == 1
    assert manifest.find_speech_model(settings()) is None

    status, _, progress = run("download")
    assert status == 0
    assert "100%" in progress
    assert (manifest.find_speech_model(settings()) / "am/final.mdl").read_bytes() == WEIGHTS
    assert manifest.find_piper_voice(settings()).read_bytes() == WEIGHTS
    assert leftovers(kept) == [VOICE, "speech"]
    assert "speech: downloaded" in run("list")[1]
    assert run("verify") == (0, f"speech is intact.\n{VOICE} is intact.\n", "")

    hub.requests.clear()
    assert run("download")[0] == 0
    assert hub.requests == []


@pytest.mark.parametrize(
    "file", ["speech/am/final.mdl", "speech/sha256.json", f"{VOICE}/{VOICE}.onnx"]
)
def test_damage_is_found_and_mended(run, kept, file):
    run("download")
    (kept / file).write_bytes(b"worn out")
    status, _, message = run("verify")
    assert status == 1
    assert f"damaged: {file.partition('/')[2]}" in message
    assert run("download")[0] == run("verify")[0] == 0


FAILURES = {
    "offline": "could not be reached",
    "missing": "answered with error 404",
    "busy": "answered with error 503",
    "corrupt": "failed its hash check",
    "endless": "failed its hash check",
    "cut": "stopped part-way",
    "stall": "stopped part-way",
}


@pytest.mark.parametrize("behaviour", FAILURES)
def test_a_failure_is_named_leaves_no_model_and_spares_the_other_model(
    run, hub, kept, monkeypatch, behaviour
):
    if behaviour == "stall":
        monkeypatch.setattr(downloads, "STALL_SECONDS", 0.2)
    hub.publish(behaviour)
    status, _, message = run("download")
    assert status == 1
    assert FAILURES[behaviour] in message
    assert leftovers(kept) == [VOICE]


@pytest.mark.parametrize(("server", "resumes"), [("good", True), ("whole", False)])
def test_a_cut_download_goes_on_from_where_it_stopped(run, hub, kept, server, resumes):
    hub.publish("cut")
    assert run("download", "speech")[0] == 1
    hub.publish(server)
    assert run("download", "speech")[0] == run("verify", "speech")[0] == 0
    assert (hub.starts[0], hub.starts[-1] > 0) == (0, resumes)
    assert {entry.name for entry in kept.iterdir()} <= {"speech", ".lock"}


@pytest.mark.parametrize(
    "trouble", ["busy+busy", "dropped+dropped", "cut+busy+busy+cut", "closed+busy+busy"]
)
def test_a_download_outlasts_passing_trouble_and_pauses_for_it(run, hub, monkeypatch, trouble):
    pauses = []
    monkeypatch.setattr("urllib3.util.retry.time.sleep", pauses.append)
    hub.publish(f"{trouble}+good")
    assert run("download", "speech")[0] == run("verify", "speech")[0] == 0
    assert len(hub.requests) == trouble.count("+") + 2
    assert pauses


def test_a_missing_file_is_asked_for_once(run, hub):
    hub.publish("missing")
    assert (run("download", "speech")[0], len(hub.requests)) == (1, 1)


def test_a_cut_download_that_was_since_damaged_starts_again(run, hub, kept):
    hub.publish("cut")
    run("download", "speech")
    next(kept.rglob("speech.zip")).write_bytes(b"worn out")
    hub.publish("good")
    assert run("download", "speech")[0] == run("verify", "speech")[0] == 0


def test_downloads_can_be_kept_outside_the_data_folder(run, kept, tmp_path, monkeypatch):
    assert run("download", "--models-dir", tmp_path / "shelf")[0] == 0
    assert (leftovers(tmp_path / "shelf"), kept.exists()) == ([VOICE, "speech"], False)
    assert run("verify")[0] == 1
    monkeypatch.setenv("VOICEHOST_MODELS_DIR", str(tmp_path / "shelf"))
    assert run("verify")[0] == 0


def test_the_mirror_takes_over(run, hub):
    hub.publish("offline", "cut", "corrupt", "good")
    assert run("download", "speech")[0] == run("verify", "speech")[0] == 0


@pytest.mark.parametrize(
    "archive",
    [
        pytest.param(b"not a zip", id="not-a-zip"),
        pytest.param(zipped({}), id="empty"),
        pytest.param(zipped({"speech/a": "", "../../../../escaped": ""}), id="outside"),
        pytest.param(zipped({"speech/a": bytes(10**6)}, zipfile.ZIP_DEFLATED), id="swells"),
    ],
)
def test_a_strange_archive_is_refused(run, hub, kept, tmp_path, archive):
    hub.files["speech.zip"] = archive
    hub.publish("good")
    assert "not a model's archive" in run("download", "speech")[2]
    assert leftovers(kept) == []
    assert not list(tmp_path.rglob("escaped"))


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_download_is_never_taken_for_a_model(run, hub, kept, interruption):
    hub.publish("stall")
    program = (
        "import pathlib, signal, sys, voicehost.cli, voicehost.paths;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "voicehost.paths.MODELS = pathlib.Path(sys.argv.pop()); voicehost.cli.main()"
    )
    command = [sys.executable, "-c", program, "models", "download", hub.folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        eventually(lambda: any(file.stat().st_size for file in kept.rglob("speech.zip")))
        process.send_signal(interruption)
        assert "Traceback" not in process.stderr.read()
    if interruption != signal.SIGKILL:
        assert (process.returncode, leftovers(kept)) == (130, [])
    assert manifest.find_speech_model(settings()) is None

    hub.publish("good")
    assert run("download", "speech")[0] == 0
    assert leftovers(kept) == ["speech"]


def test_two_downloads_do_not_collide(run, kept):
    with FileLock(kept / ".lock"):
        status, _, message = run("download")
    assert (status, message.count("Another download")) == (1, 1)


def test_your_own_model_is_loaded_and_not_downloaded(run, hub, model_path, tmp_path):
    assert run("download", "--model", model_path)[0] == 0
    assert not any("speech.zip" in request for request in hub.requests)
    assert run("verify", "--model", model_path)[0] == 0
    status, _, message = run("verify", "--model", tmp_path / "nothing")
    assert status == 1
    assert "nothing" in message


def test_a_wrong_name_or_folder_gets_one_message(run, hub):
    assert run("download", "speach") == (
        2,
        "",
        f"voicehost: There is no model 'speach'. Choose from speech, {VOICE}.\n",
    )
    status, _, message = run("download", "--data-dir", hub.folder / "manifest.toml")
    assert (status, message.count("Cannot write to")) == (1, 1)


def test_the_bundled_manifest_names_what_the_defaults_need():
    catalogue = manifest.catalogue()
    needed = manifest.needed_models(settings())
    assert [catalogue[name].kind for name in needed] == [
        "speech",
        "understanding",
        "voice",
        "second-opinion",
        "second-opinion",
    ]
    for model in catalogue.values():
        for file in model.files:
            assert len(bytes.fromhex(file.sha256)) == 32
            assert all(url.startswith("https://") and url.endswith(file.name) for url in file.urls)
            assert "/resolve/" not in file.urls[0] or re.search("/[0-9a-f]{40}/", file.urls[0])
