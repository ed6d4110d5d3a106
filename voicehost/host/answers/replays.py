"""Plays answers back under their players' names. None is ever saved, or outlasts its game."""

from dataclasses import dataclass

from voicehost.core.answers import Clip, Ears
from voicehost.core.lines import Line, line, side
from voicehost.core.seats import Seating
from voicehost.core.story import Encore, Ended, Finale, Notice
from voicehost.host.archive import Archive
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Say

SECONDS_FOR_TWO = 8  # a second answer is played only if both fit
WORDS_A_SECOND = 2.5


@dataclass(frozen=True)
class _Replay:
    colour: str
    answer: Clip | str

    @property
    def laughter(self) -> float:
        return self.answer.laughter if isinstance(self.answer, Clip) else 0.0

    @property
    def seconds(self) -> float:
        answer = self.answer
        return answer.seconds if isinstance(answer, Clip) else len(answer.split()) / WORDS_A_SECOND


_Answers = list[tuple[int, int | str]]  # a seat, and its number with the ears or its text


class Replays:
    def __init__(self, ears: Ears | None, archive: Archive, out: Announcer) -> None:
        self._ears, self._archive, self._out = ears, archive, out
        self._game: _Answers = []
        self._latest: dict[int, int | str] = {}  # this turn's, by seat
        self._warned = False

    def keep_spoken(self, seat: int) -> None:
        """The answer that the ears are following is over."""
        assert self._ears is not None
        wanted = self._warned and self.wanted
        number = self._ears.finish(keep_sound=wanted)
        if wanted:
            self._keep(seat, number)

    def keep_typed(self, seat: int, text: str) -> None:
        if self.wanted:
            self._keep(seat, text)

    def forget(self) -> None:
        self._game, self._latest = [], {}
        if self._ears:
            self._ears.forget()

    def switch(self, *, on: bool) -> None:
        """It holds for every later evening too."""
        self._archive.memory.no_replays, self._warned = not on, on
        if not on:
            self.forget()
        self._out.say(line("replays-on" if on else "replays-off"))

    def warn(self) -> None:
        """Once an evening, before anything is kept."""
        if self.wanted and not self._warned:
            self._warned = True
            self._out.say(line("replays-warning"))

    def begin_card(self) -> None:
        self._latest = {}

    def follow(self, notice: Notice, seating: Seating) -> None:
        """Before the notice is told."""
        match notice:
            case Encore(colours, lead):
                found = self._playable(list(self._latest.items()), seating)
                best = [each for each in found if each.colour in colours][:2]
                both_fit = sum(each.seconds for each in best) <= SECONDS_FOR_TWO
                for replay, words in zip(best[: 1 + both_fit], (lead, "replay-and"), strict=False):
                    self._play(replay, words)
            case Finale():
                for replay in self._playable(self._game, seating)[:1]:
                    self._play(replay, "replay-best" if replay.laughter else "replay-once-more")
            case Ended():
                self.forget()

    @property
    def wanted(self) -> bool:
        return not self._archive.memory.no_replays

    def _keep(self, seat: int, answer: int | str) -> None:
        self._latest[seat] = answer
        self._game.append((seat, answer))

    def _playable(self, answers: _Answers, seating: Seating) -> list[_Replay]:
        """The best received first, and then the latest."""
        found = []
        for seat_id, kept in [] if self._archive.memory.brief else reversed(answers):
            answer = kept if isinstance(kept, str) else self._ears and self._ears.clip(kept)
            if answer and (seat := seating.find(seat_id)):
                found.append(_Replay(seat.colour, answer))
        return sorted(found, key=lambda each: -each.laughter)

    def _play(self, replay: _Replay, lead: str) -> None:
        out, answer = self._out, replay.answer
        name = side(replay.colour)
        if said := out.wording.say(Line(lead, {"name": name})):
            shown = answer if isinstance(answer, str) else out.wording.text(line("recording"))
            sound = answer if isinstance(answer, str) else answer.pcm
            out.publish("replay", player=out.wording.text(name))
            out.speak(Say(f"{said.text} {shown}", (*said.spoken, sound)))
