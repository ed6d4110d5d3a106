"""The one way out for all that the table is told: lines, sounds and events become cues here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from voicehost.core.lines import Line, line, side
from voicehost.core.signals import Sound
from voicehost.core.story import Ended, Finale, Moved, Notice, Reveal, Rolled, TurnStarted
from voicehost.host.output.cues import Chime, Cue, Cut, Publish, Say
from voicehost.host.output.outcomes import Outcomes
from voicehost.host.output.recap import Recap
from voicehost.host.output.views import FinaleView, RevealView
from voicehost.host.output.wording import Wording

UNSAVED = "unsaved"
_MARKS = {".": "mark-dot", ":": "mark-colon"}


class Announcer:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.cues: list[Cue] = []
        self.speaking = False
        self.reveal: RevealView | None = None
        self.outcomes = Outcomes(wording)
        self.finale: FinaleView | None = None
        self.recap = Recap()
        self._revealing = self._reveal_cut = False
        self._spelt: Say | None = None  # if it was among the last things said
        self._answer: list[Say] = []  # to a question, if nothing has been said since
        self._promises: list[tuple[Say, Line]] = []  # and what to say instead if the save fails

    def say(self, *lines: Line) -> None:
        for each in lines:
            if self.outcomes.note(each):
                self.reveal = None
            if said := self.wording.say(each):
                self.speak(said)
                if self.wording.script.has(f"{each.key}--{UNSAVED}"):
                    self._promises.append((said, replace(each, variant=UNSAVED)))

    def settle_promises(self, *, saved: bool) -> None:
        """After a save, and before any cue leaves. A promise is a line with an unsaved twin."""
        promises, self._promises = self._promises, []
        for said, twin in () if saved else promises:
            self.cues = [self.wording.say(twin) or cue if cue is said else cue for cue in self.cues]

    def say_spelt(self, sentence: Line, address: str) -> None:
        """For a line with a network address in it, which a voice would read as sums."""
        if said := self.wording.say(sentence):
            marks = {mark: self.wording.text(line(name)) for mark, name in _MARKS.items()}
            spelt = " ".join(marks.get(char, char) for char in address)
            said = Say(said.text, (said.text.replace(address, spelt),))
            self.speak(said)
            self._spelt = said

    def speak(self, said: Say) -> None:
        if not self.speaking:
            self._spelt = None
        self.cues.append(said)
        self.speaking, self._answer = True, []

    @contextmanager
    def answering(self) -> Iterator[None]:
        """What is said within is kept for `answer_again`."""
        before = len(self.cues)
        yield
        self._answer = [cue for cue in self.cues[before:] if isinstance(cue, Say)]

    @contextmanager
    def by_the_way(self) -> Iterator[None]:
        """What is said within does not take the place of an answer."""
        answer = self._answer
        yield
        self._answer = answer

    def answer_again(self) -> bool:
        """False if the last thing said was no answer to a question."""
        with self.by_the_way():
            for said in self._answer:
                self.speak(said)
        return bool(self._answer)

    def cut(self) -> None:
        self.cues.append(Cut())
        self._reveal_cut, self._revealing = self._reveal_cut or self._revealing, False

    def fell_quiet(self) -> None:
        self.speaking = self._revealing = False

    def retell(self) -> None:
        """What a prompt alone would not give back: an address, or a reveal that was cut off."""
        if spelt := self._spelt:
            self.speak(spelt)
            self._spelt = spelt
        if self._reveal_cut and self.reveal:
            self.say(line("missed-result"), *self.recap.lines)
        self._reveal_cut = False

    def replay(self, finale: FinaleView) -> None:
        """One that a power cut broke into."""
        self.finale = finale
        for text in (finale.headline, *finale.moments, *finale.awards):
            self.speak(Say(text, (text,)))

    def sound(self, sound: Sound) -> None:
        self.cues.append(Chime(sound, self.wording.text(line(f"sound-{sound}"))))

    def refuse(self, reason: Line) -> None:
        self.sound(Sound.ERROR)
        self.say(reason)

    def publish(self, kind: str, /, **fields: Any) -> None:
        self.cues.append(Publish({"type": kind, **fields}))

    def tell(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            self.recap.note(notice)
            match notice:
                case Line():
                    self.say(notice)
                case Sound():
                    self.sound(notice)
                case TurnStarted(colour):
                    self.publish("turn", player=self._name(colour))
                case Rolled(colour, value):
                    self.publish("roll", player=self._name(colour), value=value)
                    self.reveal = self.reveal and replace(self.reveal, roll=value)
                case Moved(board):
                    places = {self._name(piece.colour): piece.position for piece in board.pieces}
                    quagmires = list(board.quagmires)
                    self.publish("board", positions=places, goal=board.goal, quagmires=quagmires)
                case Reveal():
                    self.outcomes.clear()
                    self.reveal = self._shown(notice)
                    self._revealing, self._reveal_cut = True, False
                case Finale(headline, moments, awards):
                    self._revealing = False  # Whoever cuts in now wants to move on.
                    self.say(*moments, *awards)
                    shown = self.wording.sentence
                    self.finale = FinaleView(
                        shown(headline), tuple(map(shown, moments)), tuple(map(shown, awards))
                    )
                case Ended(winners):
                    self.publish("over", winners=[self._name(colour) for colour in winners])

    def _shown(self, reveal: Reveal) -> RevealView:
        text = self.wording.text
        return RevealView(
            id=self.wording.archive.memory.last_ask,
            headline=text(reveal.headline),
            rows=tuple((text(title), text(value)) for title, value in reveal.rows),
            success=reveal.success,
            colours=reveal.colours,
            lifted=reveal.lifted,
        )

    def _name(self, colour: str) -> str:
        return self.wording.text(side(colour))
