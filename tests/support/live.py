"""`voicehost play` in a virtual room, and a party that plays with it by ear and by key."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import cycle

import numpy as np
import psutil
import tomli_w

from tests.support.room import RATE

WAKE = "Okay narrator"
HANG_SECONDS = 60  # only turns a hang into a failure
PATIENCE_SECONDS = 6  # before a player who was ignored tries again
TRIES = 4
BREATH_SECONDS = 0.25
BRISK = {"engine": "pyttsx3", "rate": 2.0}
CHECKED = re.compile(r"^Did you say|One, yes\. Two, no\.$")
ASKED_AGAIN = re.compile("Sorry, |I missed that|My ears aren't")


class LiveHost:
    """Its events are read in order: each `next` goes on from the last one found."""

    def __init__(self, env, folder, *flags, voice=BRISK, launcher=()):
        folder.mkdir(exist_ok=True)
        (folder / "settings.toml").write_text(
            tomli_w.dumps({"voice": voice, "keypad": {"device": "off"}})
        )
        own = {
            "VOICEHOST_SETTINGS": str(folder / "settings.toml"),
            "VOICEHOST_DATA_DIR": str(folder / "data"),
        }
        self.events = []  # each gains "at", on the monotonic clock
        self._cursor = 0
        self._arrived = threading.Condition()
        self._ended = False
        self._console = folder / "console.txt"
        pages = [] if "--bind" in flags else ["--no-web"]
        command = [*(launcher or [sys.executable, "-m", "voicehost"]), "play", "--events", "-"]
        self.launched_at = time.monotonic()
        with self._console.open("w") as console:
            self.process = psutil.Popen(
                [*command, *pages, *map(str, flags)],
                env={**env, **own},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=console,
                bufsize=0,
                start_new_session=True,
            )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        with suppress(psutil.NoSuchProcess):
            self.process.terminate()
        try:
            self.wait()
        except psutil.TimeoutExpired:
            self.process.kill()
            raise
        finally:
            self.process.stdin.close()
            if failure:
                print(self.console)

    @property
    def console(self):
        return self._console.read_text()

    @property
    def lines(self):
        return [event["text"] for event in self.events if event["type"] == "say"]

    @property
    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def press(self, *keys):
        self.process.stdin.write("".join(f"[{key}]\n" for key in keys).encode())

    @contextmanager
    def interrupted(self):
        """The players are talking or pressing over the host, so its lines may go unfinished."""
        first = self._cursor - 1
        yield
        for event in self.events[first : self._cursor]:
            event["interrupted"] = True

    def lines_heard_out(self):
        """Those that were over by the last event found, and that no one spoke or pressed over."""
        past = self.events[: self._cursor - 1]
        return [e["text"] for e in past if e["type"] == "say" and "interrupted" not in e]

    def ctrl_c(self):
        """As a terminal sends it, to the whole process group."""
        os.killpg(self.process.pid, signal.SIGINT)

    def wait(self):
        status = self.process.wait(HANG_SECONDS)
        self._reader.join()
        return status

    def skip_to_now(self):
        self._cursor = len(self.events)

    def next(self, *types, **fields):
        """The next event of one of these types, whose fields match these patterns."""
        event = self.next_within(HANG_SECONDS, *types, **fields)
        assert event, f"No {types} event with {fields} came."
        return event

    def next_within(self, seconds, *types, **fields):
        def found():
            for index in range(self._cursor, len(self.events)):
                event = self.events[index]
                if event["type"] in types and _matches(event, fields):
                    self._cursor = index + 1
                    return event
            return None

        with self._arrived:
            event = self._arrived.wait_for(lambda: found() or self._ended, seconds)
        return event if isinstance(event, dict) else None

    def _read(self):
        with self.process.stdout as stream:
            for line in stream:
                with self._arrived:
                    self.events.append(json.loads(line) | {"at": time.monotonic()})
                    self._arrived.notify_all()
        with self._arrived:
            self._ended = True
            self._arrived.notify_all()


class Patience:
    """Counts a game's second tries and confirmations, and fails it when there are too many."""

    def __init__(self):
        self.answers = self.second_tries = self.confirmations = 0

    def try_again(self, words):
        self.second_tries += 1
        assert self.second_tries <= self._allowed, f"{words!r} was one second try too many."

    def confirm(self, words):
        self.confirmations += 1
        assert self.confirmations <= self._allowed, f"{words!r} was one confirmation too many."

    @property
    def _allowed(self):
        """Of each: one to begin with, and one more for every four answers."""
        return 1 + self.answers // 4


class Party:
    """They repeat themselves when ignored or asked to. Any other reply fails the test."""

    def __init__(self, host, room, voices):
        self._host, self._room, self._voices = host, room, cycle(voices)
        self.patience = Patience()
        self.reactions = []  # seconds from the end of each clip that was understood to its reply

    def clip(self, sentence):
        """The sentence in the next player's voice."""
        return _spoken(next(self._voices), sentence)

    def say(self, sentence):
        clip = self.clip(sentence)
        self._room.say(clip)
        return clip

    def tell(self, sentence, reply):
        """Say it until the host's next line starts with `reply`, a pattern."""
        host = self._host
        self.patience.answers += 1
        while True:
            self.say(sentence)
            ended = time.monotonic() - BREATH_SECONDS
            said = host.next_within(PATIENCE_SECONDS, "say")
            checked = said and CHECKED.search(said["text"])
            if said and re.match(reply, said["text"], re.IGNORECASE):
                self.reactions.append(said["at"] - ended)
                if checked:
                    host.next("listening")
                    host.press("1")
                return
            if checked:
                self.patience.confirm(sentence)
                host.press("2")
                host.next("ask")
            elif said:
                assert ASKED_AGAIN.match(said["text"]), f"{sentence!r} got {said['text']!r}."
            if said:
                host.next("listening")
            self.patience.try_again(sentence)
            sentence = sentence if sentence.startswith(WAKE) else f"{WAKE}, {sentence}"

    def wake(self, then):
        """Say the wake phrase alone, until an event of the type `then` follows."""
        self.patience.answers += 1
        while True:
            self.say(WAKE)
            if event := self._host.next_within(PATIENCE_SECONDS, then):
                return event
            self.patience.try_again(WAKE)


@lru_cache
def _spoken(voice, sentence):
    """With a breath after it, so that it has all reached the host before any key is pressed."""
    return np.pad(voice.speak(sentence), (0, round(BREATH_SECONDS * RATE)))


def _matches(event, patterns):
    return all(re.search(pattern, str(event.get(name))) for name, pattern in patterns.items())
