import sys
from contextlib import contextmanager

import pytest

from voicehost.children import Child, UnresponsiveError

ECHO = """
import pickle, sys
while True:
    pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)
    sys.stdout.flush()
"""
SLEEP = "import time; time.sleep(900)"


@contextmanager
def running(code):
    child = Child([sys.executable, "-c", code], {})
    try:
        yield child
    finally:
        child.kill()
    assert child.process.returncode is not None


def test_a_request_gets_its_reply():
    with running(ECHO) as child:
        assert child.ask("say", b"x" * 10**6, within=60) == ("say", b"x" * 10**6)


def test_one_that_hangs_is_not_waited_for_even_with_its_pipe_full():
    with running(SLEEP) as child, pytest.raises(UnresponsiveError):
        child.ask(b"x" * 10**6, within=0.1)


def test_a_late_reply_never_answers_the_next_request():
    with running(f"import time; time.sleep(0.5)\n{ECHO}") as child:
        for request, within in (("first", 0.01), ("second", 60)):
            with pytest.raises(UnresponsiveError):
                child.ask(request, within=within)


@pytest.mark.parametrize("code", ["pass", f"print('Fatal: x', flush=True); {SLEEP}"])
def test_one_that_dies_or_prints_is_given_up_at_once(code):
    with running(code) as child:
        for _ in range(2):
            with pytest.raises(UnresponsiveError):
                child.reply(900)


def test_one_that_cannot_start_is_reported(tmp_path):
    with pytest.raises(UnresponsiveError):
        Child([str(tmp_path / "absent")], {})
