"""Runs the demo. The host's clock is simulated, so only the speech takes any time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from voicehost.app.demo.skit import load_skit
from voicehost.app.demo.troupe import Hide, Troupe
from voicehost.app.stage import Acoustics, Stage
from voicehost.app.transcript import Transcript
from voicehost.core.demo import Choose, Move, Speak
from voicehost.core.signals import ENTER
from voicehost.games import GAMES
from voicehost.host.archive import Archive
from voicehost.host.host import Host
from voicehost.host.inputs import Input, Press, Quiet, Said, Tick
from voicehost.host.output.cues import Cue, Prepare, Publish, Say
from voicehost.host.setup import Plan, Secrets, Setup
from voicehost.settings import Settings
from voicehost.understanding.interpreter import Interpreter

if TYPE_CHECKING:
    from voicehost.app.demo.venue import Venue

STEPS = 2


def demo(
    settings: Settings,
    game: str,
    seed: int,
    *,
    text: bool,
    events: str | None,
    wav: Path | None,
    secrets: Secrets | None = None,
) -> None:
    with ExitStack() as undo:
        transcript = Transcript(events)
        undo.callback(transcript.close)
        interpreter = Interpreter(settings.language, settings.listening.wake)
        venue = None
        if not text:
            from voicehost.app.demo.venue import Venue

            venue = Venue(settings, interpreter, wav, undo)
        show = _Show(
            _setup(settings, Plan(GAMES[game], steps=STEPS, secrets=secrets), seed),
            interpreter,
            transcript,
            venue,
        )
        show.run()
    if wav:
        transcript.print(show.note("written", file=wav))


def _setup(settings: Settings, plan: Plan, seed: int) -> Setup:
    return Setup(
        seed=seed,
        plan=plan,
        sides=tuple((name,) for name in load_skit(settings.language).players),
        language=settings.language,
        wake=settings.listening.wake,
        rate=settings.voice.rate,
        volume=settings.voice.volume,
        paced=True,
    )


class _Nowhere:
    """A store that keeps nothing, so that the user's saves and history are left alone."""

    def write(self, changes: Mapping[str, bytes | None]) -> None:
        pass

    def scrub(self) -> None:
        pass

    def set_aside(self) -> list[Path]:
        return []


class _Show:
    def __init__(
        self, setup: Setup, interpreter: Interpreter, transcript: Transcript, venue: Venue | None
    ) -> None:
        self._transcript, self._venue = transcript, venue
        self._skit = load_skit(setup.language)
        assert setup.plan.game is not None
        self._act = self._skit.act(setup.plan.game.spec)
        archive = Archive({}, _Nowhere())
        self._host = Host(setup, archive, lambda _decks: self._act.cards, interpreter)
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._acoustics = venue.acoustics if venue else Acoustics()
        self._stage = Stage(transcript, self._acoustics, wake=setup.wake, schedule=self._jobs.put)
        self._now = 0.0
        self._answers = ""
        self._over = False

    def run(self) -> None:
        self._announce("opening")
        if self._venue and not self._stage.audible:
            self._announce("no-speaker")
        self._say_how_answers_arrive()
        self._host.start(self._now, [])
        self._happen()
        evening = self._host.evening
        troupe = Troupe(self._skit, self._act, evening.play, evening.agenda, evening.out.wording)
        while not self._over:
            asked = self._host.prompter.id
            for move in troupe.moves():
                if self._host.prompter.id == asked:
                    self._make(move)
        for move in troupe.gloat():
            self._make(move)
        self._announce("closing")

    def note(self, which: str, **fields: object) -> str:
        return self._skit.notes[which].format(**fields)

    def _announce(self, note: str) -> None:
        self._perform([Say(self.note(note), (self.note(note),))])

    def _say_how_answers_arrive(self) -> None:
        before, self._answers = self._answers, self._venue.answers if self._venue else "typed"
        if self._answers != before:
            self._announce(self._answers)

    def _make(self, move: Move | Hide) -> None:
        seat = self._host.evening.play.seating.find(move.seat)
        assert seat is not None
        match move:
            case Speak(_, words):
                self._transcript.print(self.note("speaks", name=seat.name, words=words))
                player = self._skit.players.index(seat.name)
                heard = self._venue.speak(player, words) if self._venue else None
                self._wait_for_silence()
                self._say_how_answers_arrive()
                self._happen(*([Said(words)] if heard is None else heard))
            case Hide():
                self._transcript.print(self.note("hides", name=seat.name))
            case Choose(_, key) if self._host.awaiting_secret:
                self._transcript.print(self.note("seals", name=seat.name))
                self._happen(Press(key, physical=False))
                self._happen(Press(ENTER, physical=False))
            case Choose(_, key):
                self._transcript.print(self.note("presses", name=seat.name, key=key.capitalize()))
                self._happen(Press(key, physical=False))

    def _happen(self, *happenings: Input) -> None:
        """Returns once the host has said all that it has to, and waits for a player."""
        host = self._host
        faults = self._venue.take_faults() if self._venue else []
        for happening in (*happenings, *faults):
            host.handle(happening, self._now)
        while not self._over and (cues := host.take_cues()):
            self._perform(self._until_the_end(cues))
            host.handle(Quiet(), self._now)
        if not self._over and (hold := host.prompter.hold):
            if self._acoustics.voice:
                self._acoustics.voice.pause(hold)
            self._now += hold
            self._happen(Tick())

    def _until_the_end(self, cues: Sequence[Cue]) -> list[Cue]:
        """After a game the host offers another, which the demo has no use for."""
        kept: list[Cue] = []
        for cue in cues:
            if isinstance(cue, Publish):
                if self._over and cue.event["type"] == "ask":
                    break
                self._over = self._over or cue.event["type"] == "over"
            kept.append(cue)
        return kept

    def _perform(self, cues: list[Cue]) -> None:
        self._stage.perform(cues)
        if self._stage.audible and (texts := self._look_ahead()) is not None:
            self._stage.adjust(Prepare(texts))
        self._wait_for_silence()

    def _look_ahead(self) -> tuple[str, ...] | None:
        return self._host.look_ahead() if self._host.evening.play.playing else None

    def _wait_for_silence(self) -> None:
        if narrator := self._acoustics.narrator:
            narrator.mark(lambda: self._jobs.put(_silence))
            for job in iter(self._jobs.get, _silence):
                job()


def _silence() -> None:
    """Queued as a job, to show that all before it has been played."""
