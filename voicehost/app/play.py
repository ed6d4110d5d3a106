"""Puts an evening together, runs it, and takes it apart."""

from __future__ import annotations

import asyncio
import os
import random
import secrets
import signal
import sys
import threading
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from voicehost.app.driver import Driver
from voicehost.app.inbox import Inbox
from voicehost.app.power import power_off
from voicehost.app.stage import Acoustics, Stage
from voicehost.app.transcript import Transcript
from voicehost.decks.library import Library
from voicehost.decks.own import OwnDeck
from voicehost.errors import HostError
from voicehost.host.archive import Archive, check_records
from voicehost.host.host import Host
from voicehost.host.inputs import Fault, Goodbye, Press, VolumeButton
from voicehost.host.setup import Setup
from voicehost.keypad import terminal
from voicehost.keypad.keystrokes import Keystrokes
from voicehost.keypad.numpad_keys import VOLUME_KEYS, VOLUME_UP
from voicehost.keypad.numpad_list import list_keypads
from voicehost.keypad.pipe import read_script
from voicehost.models.manifest import find_model
from voicehost.models.understanding import load_sentence_model
from voicehost.settings import Settings
from voicehost.store.saves import Saves
from voicehost.understanding.interpreter import Interpreter

if TYPE_CHECKING:
    from voicehost.app.sound_system import SoundSystem
    from voicehost.web.server import Pages

TICK_SECONDS = 0.1
SMALL_HOURS = timedelta(hours=5)  # after midnight, which still belong to the evening
CODES = 1_000_000
SEAT_BLOCKS, SEATS_PER_BLOCK = 2**20, 2**10
MOST_DECK_PROBLEMS = 3


@dataclass(frozen=True)
class Launch:
    settings: Settings
    setup: Setup
    text: bool
    events: str | None
    seeded: bool


def play(launch: Launch) -> None:
    asyncio.run(_Run(launch).evening())


class _Run:
    def __init__(self, launch: Launch) -> None:
        self._launch, self._settings = launch, launch.settings
        self._undo = AsyncExitStack()
        self._sound: SoundSystem | None = None
        self._pages: Pages | None = None
        self._behind_first_word: threading.Thread | None = None

    async def evening(self) -> None:
        self._inbox = Inbox()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: self._inbox.post(None))
        async with self._undo:
            if os.isatty(0):
                self._undo.enter_context(terminal.key_by_key())
            host, stage = await self._assemble()
            driver = Driver(host, stage)
            await self._serve_pages(host, driver)
            driver.perform()
            if self._behind_first_word:
                self._behind_first_word.start()
            self._read_keys(host)
            self._tick(driver)
            while (job := await self._inbox.next()) is not None:
                if callable(job):
                    job()
                else:
                    driver.handle(job)
            driver.handle(Goodbye())
            stage.cut()

    async def _assemble(self) -> tuple[Host, Stage]:
        launch, settings, inbox = self._launch, self._settings, self._inbox
        saves = Saves(settings.data_path, check_records)
        self._undo.callback(saves.close)
        setup = replace(
            launch.setup,
            has_keys=self._has_keys,
            has_pages=settings.web.enabled,
            today=lambda: (datetime.now() - SMALL_HOURS).date(),
            address=lambda: self._pages.address if self._pages else None,
        )
        if not launch.text:
            from voicehost.app.sound_system import SoundSystem

            sound = self._sound = SoundSystem(settings, inbox.post)
            self._undo.callback(sound.close)
            setup = replace(
                setup, recorder=sound, ears=sound.ears, speakers=sound, can_hear=sound.can_hear
            )
        self._transcript = Transcript(launch.events, unattended=setup.appliance and not launch.text)
        self._undo.callback(self._transcript.close)
        archive = Archive(saves.records, saves, saves.generation)
        chance = self._chance(archive)
        archive.memory.code = f"{chance.randrange(CODES):06}"
        # Saves that turn up later must not share a seat with tonight's, and so a phone or a name.
        archive.skip_seat_ids(chance.randrange(SEAT_BLOCKS) * SEATS_PER_BLOCK)
        archive.on_found = lambda: inbox.post(Fault("saves-found"))
        saves.on_unreadable = lambda file, why: inbox.post(Fault(f"save-{why}", str(file)))
        interpreter = Interpreter(settings.language, setup.wake)
        if launch.text or not find_model("understanding", settings):
            self._load_model(interpreter)  # a script's first line may need it
        else:
            self._behind_first_word = threading.Thread(
                target=self._load_model, args=[interpreter], name="understanding", daemon=True
            )
        library = Library(settings.data_path, settings.language)
        host = Host(setup, archive, library.cards, interpreter, OwnDeck(library))
        if self._sound:
            self._sound.wait_until_ready(interpreter, archive.memory.speaker)
        faults = [Fault(f"save-{why}", str(file)) for file, why in saves.unreadable.items()]
        faults += [Fault("deck", problem) for problem in library.problems[:MOST_DECK_PROBLEMS]]
        if library.waiting:
            faults.append(Fault("decks-waiting"))
        for job in await inbox.backlog():
            if isinstance(job, Fault):
                faults.append(job)
            else:
                inbox.post(job)
        host.start(time.monotonic(), faults)
        acoustics = self._sound.acoustics if self._sound else Acoustics()
        stage = Stage(self._transcript, acoustics, wake=setup.wake, schedule=inbox.post)
        stage.on_power_off = lambda: power_off(inbox.post)
        return host, stage

    def _load_model(self, interpreter: Interpreter) -> None:
        try:
            interpreter.model = load_sentence_model(self._settings)
        except HostError:
            self._inbox.post(Fault("no-understanding"))

    def _chance(self, archive: Archive) -> random.Random:
        """Only a scripted run has to send the same events and views twice."""
        launch, setup = self._launch, self._launch.setup
        if launch.seeded and launch.text:
            return random.Random(f"{setup.seed}/{setup.sides}/{archive.memory.last_ask}")
        return secrets.SystemRandom()

    async def _serve_pages(self, host: Host, driver: Driver) -> None:
        web = self._settings.web
        if not web.enabled:
            return
        from voicehost.web.server import Pages

        code, language = host.evening.archive.memory.code, self._settings.language
        pages = Pages(driver, code, bind=web.bind, port=web.port, language=language)
        try:
            await pages.start()
        except HostError as error:
            host.handle(Fault("no-pages", str(error)), time.monotonic())
            return
        self._pages = pages
        self._undo.push_async_callback(pages.close)
        self._transcript.publish(
            {"type": "web", "join_url": pages.join_url, "tv_url": pages.tv_url}
        )
        for link in pages.links:
            self._transcript.print(link)

    def _read_keys(self, host: Host) -> None:
        inbox, text, device = self._inbox, self._launch.text, self._settings.keypad.device
        if os.isatty(0):
            keystrokes = Keystrokes(self._transcript.echo, lambda: host.awaiting_secret)
            inbox.pour(terminal.read_terminal(keystrokes), then_end=text)
        elif sys.stdin:
            # Unbuffered: Python aborts at exit if a thread holds a buffered reader's lock.
            stream = os.fdopen(0, "rb", buffering=0, closefd=False)
            inbox.pour(read_script(stream), then_end=text)
        elif text:
            inbox.post(None)
        if self._wants_numpads:
            from voicehost.keypad.numpad import Numpads

            def pressed(key: str) -> None:
                inbox.post(VolumeButton(key == VOLUME_UP) if key in VOLUME_KEYS else Press(key))

            pads = Numpads(device, pressed, lambda fault: inbox.post(Fault(fault)))
            pads.start()
            self._undo.callback(pads.close)

    @property
    def _wants_numpads(self) -> bool:
        if (device := self._settings.keypad.device) == "auto":
            return not self._launch.text and terminal.is_remote_or_absent()
        return device != "off"

    def _has_keys(self) -> bool:
        """A pipe counts only once a key has come down it."""
        keypads = list_keypads(self._settings.keypad.device) if self._wants_numpads else []
        return os.isatty(0) or any(keypad.permitted for keypad in keypads)

    def _tick(self, driver: Driver) -> None:
        # Read before the tick is queued, so that a correction just heard is ahead of it.
        considering = self._sound is not None and self._sound.considering
        if self._sound:
            self._sound.share_processor()

        def tick() -> None:
            driver.tick(considering=considering)
            asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick, driver)

        self._inbox.post(tick)
