"""Once a turn or a suspected wake phrase is over, asks both recognisers what was said."""

import math
from collections.abc import Sequence

from msgspec import Struct

from voicehost.core.hearing import Command, Heard, Moment
from voicehost.hearing.clues import Transcripts, by_name, shares
from voicehost.hearing.frontend.quality import quality
from voicehost.hearing.frontend.recent import Interval, RecentSound
from voicehost.hearing.frontend.spectrum import HOPS_PER_SECOND
from voicehost.hearing.frontend.talker import Isolated, isolate, speech_intervals
from voicehost.hearing.recognisers import Recogniser, Scope, Segment, Transcript, Word
from voicehost.hearing.tuning import Tuning
from voicehost.hearing.weighing import doubted, overlapped, weigh
from voicehost.language.words import PAUSE, UNKNOWN, words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.lexicon import Role
from voicehost.understanding.phrases import expand

FAR = 8.0  # nats, past which a lead says no more
BARE = {"options": 2, "polar": 1}  # words, in an answer that is only a label
OPEN_ENDED = (Command.JOIN, Command.SET_UP)  # another name, or a seat, often follows a breath


class Utterance(Struct, frozen=True):
    heard: Heard | None = None
    sure: bool = False
    end: float = -math.inf  # of its last word
    due: float = -math.inf  # when it counts as finished, if no more is said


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
        self._interpreter, self._tuning, phrases = interpreter, tuning, interpreter.phrases
        self._negations = {*expand(phrases.negations), *expand(phrases.refusals)}
        self._lead_ins = {*expand(phrases.carriers), *expand(phrases.corrections)}
        self._moment = Moment("wake")
        self._negated_at = -math.inf  # when speech last broke off after a negation

    def expect(self, moment: Moment) -> None:
        self._moment = moment
        self._first.prepare(moment)

    def wake(self, since: float) -> Interval | None:
        """The wake phrase, if it has just been said, and after `since`."""
        tuning, moment, first = self._tuning, self._moment, self._first
        voice = self._voice(self._sound.now - 1 - tuning.wake_word_s * len(self._interpreter.wake))
        rough = first.transcribe(Segment(voice.start, voice.samples), moment, Scope.WAKE)
        if not (phrase := self._find_wake(rough, since, tuning.suspected_wake_share)):
            return None
        segment = _cut(voice, phrase, tuning.wake_margin_s, tuning.wake_margin_s)
        lead = self._wake_lead(first.transcribe(segment, moment, Scope.OPEN))
        second = self._second if abs(lead) < FAR else None
        if not (second and (free := second.transcribe(segment, moment, Scope.WAKE))):
            return phrase if lead >= tuning.wake_alone_nats else None
        # The second opinion can only object, as its prompt holds the phrase.
        lead = min(lead / 2, 1) + min(0, self._wake_lead(free))
        return phrase if lead >= tuning.wake_nats else None

    def utterance(
        self, start: float, since: float, *, addressed: bool, early: bool
    ) -> tuple[Interval | None, Utterance]:
        """Hears from `start` to now, and weighs what came after `since` and any wake phrase.

        `early`: the talker began over the host, or before we could hear.
        """
        tuning, moment, sound = self._tuning, self._moment, self._sound
        voice = self._voice(start - tuning.context_s).between(since, sound.now)
        spoken = speech_intervals(voice.presence, voice.start, sound, tuning, moment.kind)
        if not spoken:
            return None, Utterance()
        speech = Interval(spoken[0].start, spoken[-1].end)
        roomy = _cut(voice, speech, tuning.wide_margin_s, tuning.wide_margin_s)
        if self._second:
            self._second.prepare(moment, roomy)

        segment = _cut(voice, speech, tuning.margin_s, tuning.margin_s)
        whole = self._first.transcribe(segment, moment, Scope.OPEN)
        if wake := self._find_wake(whole, since, tuning.sure_wake_share):
            speech, addressed = Interval(wake.end, speech.end), True
            roomy = _cut(voice, speech, 0, tuning.wide_margin_s)
        wide = [self._talkers_part(each, speech) for each in whole]
        if wake and not wide[0].words:
            return wake, Utterance()
        short, narrow = speech.end - speech.start < tuning.short_turn_s[moment.kind], []
        if not wake and (short or 0 < len(wide[0].words) <= 2):
            answers = self._first.transcribe(segment, moment, Scope.ANSWERS)
            narrow = [self._talkers_part(each, speech) for each in answers]
        rivals = [*self._rivals(wide), *self._rivals(narrow)]
        free = self._second.transcribe(roomy, moment, Scope.OPEN, rivals) if self._second else ()

        transcripts = Transcripts(moment, addressed, speech, wide, narrow, free)
        heard = Heard(weigh(transcripts, self._interpreter), addressed, quality(sound, speech))
        if early and not addressed:
            heard = overlapped(heard)
        elif moment.kind in BARE and self._may_lack_a_negation(transcripts, voice):
            heard = doubted(heard)
        return wake, self._timed(heard, transcripts)

    def _may_lack_a_negation(self, heard: Transcripts, voice: Isolated) -> bool:
        """After "definitely not" and a pause, or a mumble, "the glitter" could be either answer."""
        tuning, placed, said = self._tuning, heard.wide[0].words, words(heard.best.text)
        if said and all(
            term.role is Role.YES for term in self._interpreter.lexicon(self._moment).read(said)
        ):
            return False  # A yes to "Gravy?" names nothing to negate.
        broke_off, enough = self._negated_at, tuning.unexplained_s * HOPS_PER_SECOND
        if (
            0.3 < heard.speech.end - broke_off < tuning.negation_reach_s
            and voice.between(broke_off, broke_off + 0.6).presence.sum() < enough
        ):
            return not self._moment.suggested
        label = max((len(words(each.label)) for each in self._moment.choices), default=1)
        if not placed or len(said) > min(label, 2) + 1 or said[:1] in self._negations:
            return False
        before = voice.between(placed[0].start - 0.5, placed[0].start - 0.05).presence
        return bool(before.sum() > enough)

    def _timed(self, heard: Heard, transcripts: Transcripts) -> Utterance:
        """A finished answer is due soonest, and words that lead up to one are waited on."""
        tuning, moment, placed = self._tuning, self._moment, transcripts.wide[0].words
        said, speech = words(transcripts.best.text), transcripts.speech
        endings = {said[start:] for start in range(len(said))}
        negated = moment.kind in BARE and bool(endings & self._negations)
        self._negated_at = speech.end if negated else self._negated_at

        name, chance = max(by_name(heard.chances).items(), key=lambda it: it[1], default=("", 0.0))
        sure = chance >= tuning.sure_chance
        if sure and name not in OPEN_ENDED and not (negated and name[-1].isdigit()):
            hold = tuning.bare_hold_s if len(said) <= BARE.get(moment.kind, 0) else tuning.hold_s
        elif negated or endings & self._lead_ins:
            hold = tuning.unfinished_hold_s
        else:
            hold = tuning.unsure_hold_s if placed or sure else 0
        end = placed[-1].end if placed else speech.end
        meant = chance > tuning.faint_chance or (heard.addressed and placed)
        due = min(end, self._sound.now - tuning.pause_s) + hold
        return Utterance(heard if meant else None, sure, end, due)

    def _wake_lead(self, heard: Sequence[Transcript]) -> float:
        """How much likelier the best with the wake phrase is than the best without."""
        find, spell = self._interpreter.find_wake, self._interpreter.lexicon(Moment("wake")).spell
        best = {find(spell(each.text)) is not None: each.score for each in reversed(heard)}
        return max(-FAR, min(FAR, best.get(True, -math.inf) - best.get(False, -math.inf)))

    def _find_wake(
        self, heard: Sequence[Transcript], since: float, least: float
    ) -> Interval | None:
        """Where the wake phrase is after `since`, if transcripts with that much share have it."""
        found, total = [], 0.0
        for transcript, share in zip(heard, shares(heard), strict=True):
            said = [word for word in transcript.words if word.middle > since]
            if places := self._interpreter.find_wake(tuple(word.text for word in said)):
                found.append(Interval(said[places[0]].start, said[places[-1]].end))
                total += share
        return found[0] if total >= least else None

    def _rivals(self, transcripts: Sequence[Transcript]) -> list[str]:
        known = (" ".join(w.text for w in each.words if w.text != UNKNOWN) for each in transcripts)
        return list(dict.fromkeys(filter(None, known)))[: self._tuning.rivals]

    def _talkers_part(self, transcript: Transcript, speech: Interval) -> Transcript:
        """Leaves out what the recogniser made of the room, and marks the talker's pauses."""
        tuning = self._tuning
        kept: list[Word] = []
        said: list[str] = []
        for word in transcript.words:
            early = tuning.soft_negation_s if (word.text,) in self._negations else tuning.overhang_s
            if speech.start - early < word.middle < speech.end + tuning.overhang_s:
                paused = kept and word.start - kept[-1].end > tuning.comma_s
                said += [PAUSE, word.text] if paused else [word.text]
                kept.append(word)
        return Transcript(" ".join(said), transcript.score, tuple(kept))

    def _voice(self, start: float) -> Isolated:
        start = max(start, self._sound.oldest)
        return isolate(self._sound.samples(start), start)


def _cut(voice: Isolated, speech: Interval, before: float, after: float) -> Segment:
    part = voice.between(speech.start - before, speech.end + after)
    return Segment(part.start, part.samples)
