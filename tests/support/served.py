"""A real `voicehost play` with its pages on loopback, and phones that speak plain HTTP to it."""

import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import httpx

from tests.support.patience import eventually


class ServedHost(ExitStack):
    def __init__(self, folder, *flags, settings="", room=None, checkout=None):
        """With a room the host really speaks; without one it only prints."""
        super().__init__()
        self._room, self._checkout = room, checkout
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        (folder / "settings.toml").write_text(settings)
        self.port = 0
        self.callback(self.stop)
        self.start(*flags)

    def start(self, *flags):
        """After `stop`, comes back on the same port with the same saves."""
        self._events = self._folder / "events.jsonl"
        self._events.write_text("")
        command = [sys.executable, "-m", "voicehost", "play", "--bind", "127.0.0.1"]
        command += ["--port", str(self.port), "--events", self._events]
        command += [
            "--data-dir",
            self._folder / "data",
            *flags,
            *([] if self._room else ["--text"]),
        ]
        environment = self._room.env if self._room else os.environ
        with (
            (self._folder / "errors.txt").open("w") as errors,
            (self._folder / "printed.txt").open("w") as printed,
        ):
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=printed,
                cwd=self._checkout,
                stderr=errors,
                text=True,
                env={**environment, "VOICEHOST_SETTINGS": str(self._folder / "settings.toml")},
            )
        eventually(lambda: self.process.poll() is not None or (self.events("web") and self.ask))
        assert self.process.poll() is None, self.errors
        (web,) = self.events("web")
        self.join_url, self.tv_url = web["join_url"], web["tv_url"]
        self.port = urlsplit(self.join_url).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.code = self.join_url[-6:]

    def stop(self):
        if self._room:
            self.process.terminate()
        self.process.stdin.close()  # which is what ends a printed game
        try:
            self.process.wait(10)
        finally:
            self.process.kill()

    @property
    def errors(self):
        return (self._folder / "errors.txt").read_text()

    @property
    def printed(self):
        return (self._folder / "printed.txt").read_text()

    def events(self, kind):
        whole_lines = self._events.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if event["type"] == kind]

    @property
    def ask(self):
        asks = self.events("ask")
        return asks[-1] if asks else None

    def after(self, ask):
        """Wait until the host wants something else, or someone else."""
        eventually(lambda: self.ask != ask)
        return self.ask

    def press(self, *keys):
        self.process.stdin.write("".join(f"[{key}]\n" for key in keys))
        self.process.stdin.flush()

    def say(self, sentence):
        ask = self.ask
        print(sentence, file=self.process.stdin, flush=True)
        return self.after(ask)

    def answer(self, key):
        """Answer the current ask on the keypad."""
        ask = self.ask
        self.press(*([key, "enter"] if ask["secret"] else [key]))
        return self.after(ask)

    def browser(self, *, paired=True):
        browser = self.enter_context(HttpBrowser(self.origin))
        if paired:
            browser.post("/pair", json={"code": self.code}).raise_for_status()
        return browser

    def phone(self, name):
        """A browser that has claimed this player's seat."""
        phone = self.browser().follow("/events")
        seat = next(seat for seat in phone.view["seats"] if seat["name"] == name)
        phone.act("claim", seat=seat["id"]).raise_for_status()
        eventually(lambda: phone.view["own"])
        return phone


class HttpBrowser(httpx.Client):
    def __init__(self, origin):
        super().__init__(base_url=origin, trust_env=False, verify=False, timeout=30)
        self.heard = []  # (event's name, its data as sent)

    def follow(self, path):
        threading.Thread(target=self._read, args=[path], daemon=True).start()
        eventually(lambda: self.views)
        return self

    def _read(self, path):
        with suppress(httpx.HTTPError):
            for event in self._events(path):
                self.heard.append(event)

    def glance(self, path):
        """The view as it is now, by a stream of its own. A new browser would be announced."""
        with closing(self._events(path)) as events:
            return json.loads(next(data for name, data in events if name == "view"))

    def _events(self, path):
        with self.stream("GET", path) as reply:
            lines = filter(None, reply.iter_lines())
            for name, data in zip(lines, lines, strict=False):
                yield name.removeprefix("event: "), data.removeprefix("data: ")

    @property
    def views(self):
        return [data for name, data in self.heard if name == "view"]

    @property
    def view(self):
        return json.loads(self.views[-1])

    def act(self, kind, **fields):
        return self.post("/act", json={"type": kind, **fields})


def new_game(game, players="Ana,Ben,Cy", *, steps=1, seed=1):
    """The flags that start a game at once."""
    return ["--game", game, "--players", players, "--steps", str(steps), "--seed", str(seed)]
