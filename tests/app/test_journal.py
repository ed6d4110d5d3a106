"""What the service prints is kept for good, so it prints faults and no talk."""

import os
import subprocess
import sys

import pytest

from tests.support.process import THREE
from voicehost.app.transcript import Transcript


def test_the_journal_gets_faults_but_no_name_question_or_code(tmp_path):
    (tmp_path / "file").touch()
    command = [sys.executable, "-m", "voicehost", "--text", "--game", "fly-high", *THREE]
    command += ["--bind", "127.0.0.1", "--port", "0", "--data-dir", tmp_path / "file/data"]
    with (tmp_path / "journal").open("w") as journal:
        status = os.fstat(journal.fileno())
        subprocess.run(
            command,
            input=b"[1]\nokay narrator how do I join\n",
            stdout=journal,
            stderr=journal,
            env=os.environ | {"JOURNAL_STREAM": f"{status.st_dev}:{status.st_ino}"},
            check=True,
        )
    logged = (tmp_path / "journal").read_text().splitlines()
    faults = [line[:12] for line in logged if not line.startswith("My understanding")]  # no model
    assert faults == ["I can't read", "I can't save"]


@pytest.mark.parametrize(("unattended", "printed"), [(True, "A fault.\n"), (False, "Hi, Ana.\n")])
def test_an_appliance_logs_only_faults_wherever_its_output_goes(
    unattended, printed, capfd, monkeypatch
):
    monkeypatch.setenv("JOURNAL_STREAM", "0:0")  # inherited from a desktop session
    transcript = Transcript(None, unattended=unattended)
    transcript.print("Hi, Ana.")
    transcript.publish({"type": "fault", "message": "A fault."})
    assert capfd.readouterr().out == printed
