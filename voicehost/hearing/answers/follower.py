"""Follows one answer at a time, and keeps a few of them in memory to play back."""

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, Samples, span, to_pcm
from voicehost.core.answers import Clip, Progress
from voicehost.hearing.answers import patience
from voicehost.hearing.answers.pieces import FRAME_SECONDS, LOUD_RUN, Cutter, Piece
from voicehost.hearing.answers.voices import Turn, Voices, main_voice

QUIETEST_SPEECH = 0.002
ABOVE_NOISE = 2.5
NOISE_FRAMES = span(30) // FRAME
LEAD_IN = span(2) // FRAME  # kept since the host's last word, as `follow` comes a little later
EDGE = span(0.16) // FRAME  # sound this near to either end may have been cut
MARGIN = span(0.2) // FRAME  # for the soft sounds round an answer
LULL_SECONDS = 0.8  # in the table's talk or laughter, before the host goes on
LONGEST_HUBBUB_SECONDS = 6  # that it waits for one
LONGEST_TURN = span(60) // FRAME
LONGEST_CLIP = span(12) // FRAME
LATEST_KEPT, FUNNIEST_KEPT = 8, 4
TURNS_KEPT = 100

_Heard = tuple[Samples, float, bool] | None  # with its level and whether it is loud; or the host


@dataclass(frozen=True)
class Answer:
    turn: Turn
    pieces: list[Piece]
    pcm: bytes  # from the first piece's start, less the margin
    offset: int  # the frame at which `pcm` begins
    length: int  # of the whole turn, in frames
    laughter: float


class Follower:
    """`add` is for the capture thread, and does little. The rest is for the host's."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._arrived: deque[_Heard] = deque(maxlen=LEAD_IN)
        self._levels: deque[float] = deque(maxlen=NOISE_FRAMES)
        self._threshold = QUIETEST_SPEECH
        self._frames = self._quiet_frames = self._loud_run = 0
        self._speaker, self._voices = 0, Voices(0, [])
        self._doubted: np.ndarray | None = None  # a voice that has spoken in this player's turn
        self._cutter: Cutter | None = None
        self._broken = False  # the host has spoken since this answer began
        self._turns: deque[Turn] = deque(maxlen=TURNS_KEPT)
        self._pauses: dict[int, float] = {}  # each speaker's longest, lately
        self._count = 0
        self.answers: dict[int, Answer] = {}

    def add(self, frame: Frame, level: float) -> None:
        if frame.host_speaking:
            self._quiet_frames = 0
            with self._lock:
                if self._cutter is None:
                    self._arrived.clear()
                self._arrived.append(None)
            return
        self._levels.append(level)
        if self._frames % 25 == 0:
            noise = sorted(self._levels)[len(self._levels) // 8]
            self._threshold = max(QUIETEST_SPEECH, ABOVE_NOISE * noise)
        self._frames += 1
        loud = level > self._threshold and not frame.host_sounding
        self._loud_run = (self._loud_run + 1) * loud
        self._quiet_frames = (self._quiet_frames + 1) * (self._loud_run < 2 * LOUD_RUN)
        with self._lock:
            self._arrived.append((frame.samples, level, loud))

    @property
    def quiet_seconds(self) -> float:
        return self._quiet_frames * FRAME_SECONDS

    def follow(self, speaker: int) -> None:
        self._speaker, self._voices = speaker, Voices(speaker, self._turns)
        self._doubted = None
        with self._lock:
            self._cutter, self._broken = Cutter(), False
            self._arrived = deque(self._arrived, maxlen=LONGEST_TURN)

    @property
    def progress(self) -> Progress:
        cutter = self._catch_up()
        if not (said := self._said(cutter)):
            return "speaking" if cutter.in_a_piece else "waiting"
        now = len(cutter.sound)
        wait = patience.seconds_to_wait(said, self._pauses.get(self._speaker))
        if self._voices.is_someone_elses(said[0]):
            wait = patience.LONGEST
        overdue = (now - said[-1].end) * FRAME_SECONDS - wait
        lull = (now - cutter.last_loud) * FRAME_SECONDS >= LULL_SECONDS
        if overdue < LONGEST_HUBBUB_SECONDS * (not lull):
            return "speaking"
        if not self._voices.is_a_strangers(said):
            return "finished"
        self._doubted = main_voice(said)
        return "doubtful"

    def trust(self) -> None:
        if self._doubted is not None:
            self._turns.append(Turn(self._speaker, self._doubted))

    def drop(self) -> None:
        with self._lock:
            self._cutter, self._arrived = None, deque(maxlen=LEAD_IN)

    def finish(self, *, keep_sound: bool) -> int:
        cutter = self._catch_up()
        self.drop()
        cutter.flush()
        self._count += 1
        pieces, said = cutter.pieces, self._said(cutter)
        if (voice := main_voice(said)) is None:
            return self._count
        earlier = self._pauses.get(self._speaker, 0.0)
        self._pauses[self._speaker] = max(0.8 * earlier, patience.longest_pause(said))
        self._turns.append(turn := Turn(self._speaker, voice))
        if keep_sound and not self._broken:
            offset = max(0, pieces[0].start - MARGIN)
            pcm = to_pcm(np.concatenate(cutter.sound[offset : pieces[-1].end + MARGIN])).tobytes()
            answer = Answer(turn, pieces, pcm, offset, len(cutter.sound), _laughter(pieces, said))
            self._keep(answer)
        return self._count

    def extent(self, number: int) -> range | None:
        """The frames that `clip` gives. Later answers may settle whose voice an earlier one was."""
        if (answer := self.answers.get(number)) is None:
            return None
        others = [turn for turn in self._turns if turn is not answer.turn]
        if not (run := Voices(answer.turn.speaker, others).answer_among(answer.pieces)):
            return None
        start, end = run[0].start, run[-1].end
        if start < EDGE or end > answer.length - EDGE or end - start > LONGEST_CLIP:
            return None
        return range(max(answer.offset, start - MARGIN), end + MARGIN)

    def clip(self, number: int) -> Clip | None:
        if (frames := self.extent(number)) is None:
            return None
        answer = self.answers[number]
        start, stop = (2 * FRAME * (each - answer.offset) for each in (frames.start, frames.stop))
        return Clip(answer.pcm[start:stop], len(frames) * FRAME_SECONDS, answer.laughter)

    def forget(self) -> None:
        self.answers = {}
        self._turns.clear()

    def _catch_up(self) -> Cutter:
        with self._lock:
            arrived, cutter = list(self._arrived), self._cutter
            self._arrived.clear()
        assert cutter is not None
        for heard in arrived:
            if heard is None or len(cutter.sound) >= LONGEST_TURN:
                self._broken |= bool(self._said(cutter)) or cutter.in_a_piece
                cutter = self._cutter = Cutter()
            else:
                cutter.add(*heard[:2], loud=heard[2])
        return cutter

    def _said(self, cutter: Cutter) -> list[Piece]:
        """Whatever may be theirs. Until they have been heard, they may just sound like another."""
        talk = [piece for piece in cutter.pieces if piece.is_talk]
        theirs = [piece for piece in talk if not self._voices.is_someone_elses(piece)]
        return theirs if theirs or self._voices.own_is_known else talk

    def _keep(self, answer: Answer) -> None:
        answers = self.answers | {self._count: answer}
        funniest = sorted(answers, key=lambda number: answers[number].laughter)[-FUNNIEST_KEPT:]
        kept = {*funniest, *list(answers)[-LATEST_KEPT:]}
        self.answers = {number: each for number, each in answers.items() if number in kept}


def _laughter(pieces: list[Piece], said: list[Piece]) -> float:
    """The seconds of uproar after they began, weighted by how loud it was beside them."""
    level = max(piece.level for piece in said)
    uproar = (p for p in pieces if not p.is_talk and p.start > said[0].start)
    return sum(piece.seconds * min(2.0, piece.level / level) for piece in uproar)
