"""Once a turn or a suspected wake phrase is over, asks the recognisers about it, and decides.

The first recogniser is always asked. The second starts work at the same time, but is waited for
only when the first leaves doubt.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from voicehost.core.hearing import Heard, Moment
from voicehost.hearing.evidence import Evidence, Opinion
from voicehost.hearing.frontend.isolation import Voice, isolate
from voicehost.hearing.frontend.recent import RecentSound
from voicehost.hearing.frontend.vad import Interval, speech_intervals
from voicehost.hearing.recognisers import Recogniser, Scope, Segment, Transcript, Word
from voicehost.hearing.tuning import Tuning
from voicehost.hearing.waking import WakeCheck
from voicehost.hearing.weighing import weigh
from voicehost.language.words import PAUSE, UNKNOWN
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.phrases import expand


class Verdict(Struct, frozen=True):
    heard: Heard | None = None
    words: tuple[Word, ...] = ()  # the talker's, in the first recogniser's likeliest transcript
    sure: bool = False


class SecondPass:
    """Times are seconds since the first audio."""

    def __init__(
        self,
        sound: RecentSound,
        first: Recogniser,
        second: Recogniser | None,
        interpreter: Interpreter,
        tuning: Tuning,
    ) -> None:
        self._sound, self._first, self._second = sound, first, second
        self._waking, self._interpreter, self._tuning = WakeCheck(interpreter), interpreter, tuning
        self._negations = {
            each[0] for each in expand(interpreter.phrases.negations) if len(each) == 1
        }
        self._moment = Moment("wake")

    def expect(self, moment: Moment) -> None:
        self._moment = moment
        self._first.prepare(moment)

    def wake(self, since: float) -> Interval | None:
        """The wake phrase, if it has just been said, and after `since`."""
        tuning, moment = self._tuning, self._moment
        voice = self._voice(self._sound.now - 1 - tuning.wake_word_s * len(self._interpreter.wake))
        rough = self._first.transcribe(Segment(voice.start, voice.samples), moment, Scope.WAKE)
        if not (phrase := self._waking.find_wake(rough, since, tuning.suspected_wake_share)):
            return None
        segment = _cut(voice, phrase, tuning.wake_margin_s, tuning.wake_margin_s)
        first = Opinion(
            self._first.transcribe(segment, moment, Scope.OPEN),
            self._first.transcribe(segment, moment, Scope.WAKE),
        )
        evidence = Evidence(moment, phrase, self._snr(phrase), False, first)
        chance = self._waking.wake_chance(evidence)
        if self._second and tuning.hopeless_wake_chance <= chance < tuning.safe_alone_chance:
            second = Opinion(closed=self._second.transcribe(segment, moment, Scope.WAKE))
            chance = self._waking.wake_chance(replace(evidence, second=second))
        needed = tuning.wake_chance if len(self._interpreter.wake) > 1 else tuning.wake_word_chance
        return phrase if chance >= needed else None

    def sentence(
        self, start: float, since: float, *, addressed: bool
    ) -> tuple[Interval | None, Verdict]:
        """Hears from `start` to now, and judges what came after `since` and any wake phrase."""
        tuning, moment = self._tuning, self._moment
        voice = self._voice(start - tuning.context_s).between(since, self._sound.now)
        spoken = speech_intervals(voice.presence, voice.start, self._sound, tuning, moment.kind)
        if not spoken:
            return None, Verdict()
        speech = Interval(spoken[0].start, spoken[-1].end)
        wide = _cut(voice, speech, tuning.wide_margin_s, tuning.wide_margin_s)
        if self._second:
            self._second.prepare(moment, wide)

        segment = _cut(voice, speech, tuning.margin_s, tuning.margin_s)
        whole = self._first.transcribe(segment, moment, Scope.OPEN)
        if wake := self._waking.find_wake(whole, since, tuning.sure_wake_share):
            speech, addressed = Interval(wake.end, speech.end), True
            wide = _cut(voice, speech, 0, tuning.wide_margin_s)
        first = Opinion([self._talkers_part(each, speech) for each in whole])
        words = first.open[0].words
        if wake and not words:
            return wake, Verdict()
        if not wake and (
            speech.end - speech.start < tuning.short_turn_s[moment.kind] or 0 < len(words) <= 2
        ):
            closed = self._first.transcribe(segment, moment, Scope.ANSWERS)
            first = Opinion(first.open, [self._talkers_part(each, speech) for each in closed])

        evidence = Evidence(moment, speech, self._snr(speech), addressed, first)
        heard = weigh(evidence, self._interpreter)
        if second := self._second_opinion(wide, first):
            heard = weigh(replace(evidence, second=second), self._interpreter)
        chance = max(heard.chances.values(), default=0.0)
        said = chance > tuning.faint_chance or (addressed and bool(words))
        return wake, Verdict(heard if said else None, words, chance >= tuning.sure_chance)

    def _second_opinion(self, segment: Segment, first: Opinion) -> Opinion | None:
        if not self._second or not (
            free := self._second.transcribe(segment, self._moment, Scope.OPEN)
        ):
            return None
        rivals = [*self._rivals(first.open), *self._rivals(first.closed)]
        closed = self._second.transcribe(segment, self._moment, Scope.ANSWERS, rivals)
        return Opinion(free, closed) if closed else None

    def _rivals(self, transcripts: Sequence[Transcript]) -> list[str]:
        known = (" ".join(w.text for w in each.words if w.text != UNKNOWN) for each in transcripts)
        return list(dict.fromkeys(filter(None, known)))[: self._tuning.rivals]

    def _talkers_part(self, transcript: Transcript, speech: Interval) -> Transcript:
        """Leaves out what the recogniser made of the room, and marks the talker's pauses."""
        tuning = self._tuning
        words: list[Word] = []
        said: list[str] = []
        for word in transcript.words:
            early = tuning.soft_negation_s if word.text in self._negations else tuning.overhang_s
            if speech.start - early < word.middle < speech.end + tuning.overhang_s:
                paused = words and word.start - words[-1].end > tuning.comma_s
                said += [PAUSE, word.text] if paused else [word.text]
                words.append(word)
        return Transcript(" ".join(said), transcript.score, tuple(words))

    def _voice(self, start: float) -> Voice:
        start = max(start, self._sound.oldest)
        return isolate(self._sound.samples(start), start)

    def _snr(self, speech: Interval) -> float:
        return self._sound.level(*speech) - self._sound.background()


def _cut(voice: Voice, speech: Interval, before: float, after: float) -> Segment:
    part = voice.between(speech.start - before, speech.end + after)
    return Segment(part.start, part.samples)
