"""Keeps one direction open on the best device there is, whatever is unplugged or frozen."""

import contextlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from voicehost.audio.card.choosing import Device, Format, Kind, Rank, candidates
from voicehost.audio.card.mixer import Mixer
from voicehost.audio.card.stream_process import NoPortAudioError, StreamProcess
from voicehost.children import UnresponsiveError

# Time is counted in ticks and not by the clock, so that suspending the host is not a fault.
TICK_SECONDS = 0.25
FROZEN_TICKS = 8
RETRY_TICKS = 8
# A card appears before its permissions are set, so one look after a plug goes in is not enough.
LOOKS_AFTER_CHANGE = 3
SOUND_CARDS = Path("/proc/asound/cards")


class Endpoint(Protocol):
    kind: Kind
    role: str
    buffer_seconds: float

    @property
    def name(self) -> str | None: ...
    def attach(self, process: StreamProcess, name: str, form: Format) -> None: ...
    def detach(self) -> None: ...


class Opened(NamedTuple):
    device: Device
    form: Format
    converted: bool  # by ALSA, on its way to a card that takes no plain samples
    mixer: Mixer | None  # of a speaker that is opened directly


class Connection:
    def __init__(
        self,
        endpoint: Endpoint,
        partner: Endpoint,
        wanted: str,
        rate: int | Literal["auto"],
        scanning: threading.Lock,
        report: Callable[[str], None],
    ) -> None:
        self.present: list[str] = []
        self.opened: Opened | None = None
        self.settled = threading.Event()  # the first attempt, or the one after `move_to`, is over
        self._endpoint, self._partner = endpoint, partner
        self._wanted = wanted
        self._rate = None if rate == "auto" else rate
        self._scanning = scanning
        self._report = report
        self._rank: Rank | None = None  # of the open device
        self._working: bool | None = None  # as last reported
        self._stream: StreamProcess | None = None
        self._scout: StreamProcess | None = None  # scans, and becomes the stream on a find
        self._detour: StreamProcess | None = None  # the same, for one card that refused the scout
        self._moving = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name=endpoint.role, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def move_to(self, name: str) -> None:
        if not self._closed.is_set():
            self._wanted = name
            self.settled.clear()
            self._moving.set()

    def give_up(self) -> None:
        """Starts and reports nothing more. Does not wait."""
        self._closed.set()

    def close(self) -> None:
        self.give_up()
        # The thread may be waiting on a hung child, or just starting another.
        for _ in range(5):
            for process in (self._scout, self._detour, self._stream):
                if process:
                    process.kill()
            if not self._thread.is_alive():
                return
            self._thread.join(timeout=0.4)

    def _run(self) -> None:
        last_used = None
        try:
            while not self._closed.is_set():
                self._moving.clear()
                self._look()
                self._announce(working=self._stream is not None)
                if not self._moving.is_set():
                    self.settled.set()
                if self._stream:
                    # A device that has only just failed may be ready again in a moment.
                    fell_back = last_used not in (None, self._endpoint.name)
                    last_used = self._endpoint.name
                    self._watch(looks=LOOKS_AFTER_CHANGE if fell_back else 0)
                    self._drop_stream()
                else:
                    self._wait(RETRY_TICKS)
        except NoPortAudioError:
            self._report("no-portaudio")
        finally:
            self.give_up()
            self._drop_stream()
            self._drop_scout()
            self.settled.set()

    def _watch(self, looks: int) -> None:
        """Returns when the stream is to be replaced."""
        cards = _sound_cards()
        ticks = quiet_ticks = blocks = 0
        while self._wait(1):
            stream = self._stream
            if not stream or not stream.running or quiet_ticks >= FROZEN_TICKS:
                self._endpoint.detach()
                self._announce(working=False)
                return
            quiet_ticks = quiet_ticks + 1 if stream.blocks == blocks else 0
            blocks = stream.blocks
            ticks += 1
            if ticks % RETRY_TICKS == 0:
                before, cards = cards, _sound_cards()
                looks = LOOKS_AFTER_CHANGE if cards != before else looks
                if looks:
                    looks -= 1
                    self._look()
                    self._drop_scout()

    def _look(self) -> None:
        """Opens the best device, if it is better than the one that is open."""
        # A scan opens every device for a moment, which would hide them from the other direction.
        with self._scanning:
            if self._closed.is_set():
                return
            try:
                scout = self._scout = self._scout or StreamProcess()
                found = candidates(
                    scout.scan(), self._endpoint.kind, self._wanted, self._partner.name
                )
                in_use = [self._endpoint.name] if self._endpoint.name else []
                self.present = list(dict.fromkeys([d.name for _, d in found] + in_use))
                for rank, device in found:
                    if (self._rank is None or rank < self._rank) and self._open(scout, device):
                        self._rank = rank
                        self._drop_scout()
                        return
            except UnresponsiveError:
                self._drop_scout()

    def _open(self, scout: StreamProcess, device: Device) -> bool:
        if self._open_through(scout, device, device):
            self._scout = None
            return True
        if device.card is None or self._endpoint.kind != "output":
            return False
        # A Pi's HDMI takes only IEC958 frames, which ALSA makes in the card's default device.
        detour = self._detour = StreamProcess(default_card=device.card)
        try:
            routes = (each for each in detour.scan() if each.name == "sysdefault")
            return any(self._open_through(detour, route, device) for route in routes)
        except UnresponsiveError:
            return False
        finally:
            self._detour = None
            if self._stream is not detour:
                detour.kill()

    def _open_through(self, process: StreamProcess, route: Device, device: Device) -> bool:
        endpoint = self._endpoint
        for form in route.formats(endpoint.kind, self._rate):
            if process.open(endpoint.kind, route, form, endpoint.buffer_seconds):
                if not process.flowing.wait(FROZEN_TICKS * TICK_SECONDS):
                    raise UnresponsiveError
                self._drop_stream()
                mixer = None
                if endpoint.kind == "output" and device.card is not None:
                    (mixer := Mixer(device.card)).make_audible()
                self._stream = process
                self.opened = Opened(device, form, route is not device, mixer)
                endpoint.attach(process, device.name, form)
                return True
        return False

    def _announce(self, *, working: bool) -> None:
        role = self._endpoint.role
        before, self._working = self._working, working
        if working == before or self._closed.is_set():
            return
        if before is not None:
            self._report(f"{role}-back" if working else f"{role}-lost")
        elif self._rank is None:
            self._report(f"no-{role}")
        elif self._wanted.strip() and self._rank > Rank.PART_OF_NAME:
            self._report(f"{role}-unmatched")

    def _wait(self, ticks: int) -> bool:
        """False if cut short by `close` or `move_to`."""
        return not any(
            self._closed.wait(TICK_SECONDS) or self._moving.is_set() for _ in range(ticks)
        )

    def _drop_stream(self) -> None:
        stream, self._stream, self._rank, self.opened = self._stream, None, None, None
        if stream:
            stream.kill()
            self._endpoint.detach()

    def _drop_scout(self) -> None:
        scout, self._scout = self._scout, None
        if scout:
            scout.kill()


def _sound_cards() -> bytes:
    with contextlib.suppress(OSError):
        return SOUND_CARDS.read_bytes()
    return b""
