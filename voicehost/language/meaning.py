"""From a sentence, spoken or typed, to what the host should do about it."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace
from rapidfuzz import fuzz

from voicehost.core.hearing import PASSWORD, WAKE, Command, Heard, Moment
from voicehost.errors import UsageError
from voicehost.language.counting import Counting
from voicehost.language.learned.verdict import Reading, certain, judge, judge_reply
from voicehost.language.lexicon import CARD, Lexicon, Role
from voicehost.language.mishearing import discounted
from voicehost.language.phrases import expand, load_phrases
from voicehost.language.reading import AGAIN, conclude
from voicehost.language.risk import cautious, is_plain, only_refuses
from voicehost.language.words import PAUSE, Words, bare, is_question, words

if TYPE_CHECKING:
    from voicehost.language.learned.model import SentenceModel

LONGEST_SENTENCE = 2000  # characters; no answer is longer, so a longer one is only talk
LONGEST_GUESSED = 60  # words; the model learned from none longer, and its time grows with them
LONGEST_WAKE = 6  # words
WAKE_NEAR_MISS = 90  # rapidfuzz's ratio: a slip of one letter in a long word

# The commands that no yes or no could be taken for.
_ASIDES = frozenset(Command) - {
    Command.READY,
    Command.RESUME,
    Command.NEITHER,
    Command.WRONG,
    Command.UNDO,
}


class Interpreter:
    """Reads a plain sentence by its templates, and any other with `model`, once there is one."""

    def __init__(self, language: str, wake: str) -> None:
        self.model: SentenceModel | None = None
        self.phrases = load_phrases(language)
        self.language = language
        self.lexicon = lru_cache(maxsize=8)(self._lexicon)
        self.counting = lru_cache(maxsize=4)(self._counting)
        spelt = self.lexicon(Moment("wake")).spell(wake[:LONGEST_SENTENCE])
        self.wake: Words = words(" ".join(spelt))
        if not 0 < len(self.wake) <= LONGEST_WAKE:
            raise UsageError(
                f'The wake phrase needs one to {LONGEST_WAKE} words, such as "okay narrator".'
            )
        usual, *others = self.phrases.wake_openings
        varied = len(self.wake) > 1 and self.wake[0] == usual
        self.wakes = (self.wake, *((other, *self.wake[1:]) for other in others if varied))
        for kind in ("confirm", "polar"):
            if self.interpret(self.wake, Moment(kind), addressed=False):
                raise UsageError(
                    f'"{" ".join(self.wake)}" is an answer or a command, so it cannot be the wake '
                    'phrase. Choose another, such as "okay narrator".'
                )

    def understand(self, sentence: str, moment: Moment, *, invited: bool) -> list[Heard]:
        """`invited`: a bare answer or command is welcome, with no wake phrase before it."""
        if len(sentence) > LONGEST_SENTENCE:
            return []
        said, asked = self.lexicon(moment).spell(sentence), is_question(sentence)
        if wake := self.find_wake(said):
            heard = self._read(said[wake.stop :], moment, addressed=True, asked=asked).heard
            return [Heard(WAKE), heard] if heard else [Heard(WAKE)]
        heard = self._read(said, moment, addressed=False, asked=asked).heard if invited else None
        return [heard] if heard else []

    def read(self, sentence: str, moment: Moment, *, addressed: bool) -> Reading:
        """Free text that the host may act on; `addressed` if the wake phrase came before it."""
        said = self.lexicon(moment).spell(sentence[:LONGEST_SENTENCE])
        return self._read(said, moment, addressed=addressed, asked=is_question(sentence))

    def interpret(
        self, said: Words, moment: Moment, *, addressed: bool, spoken: bool = False
    ) -> Heard | None:
        """By the templates alone, overlooking stray words as a grammar's transcripts need."""
        if corrected := self._correction(said, moment):
            return corrected
        if counted := self._counted(said, moment):
            return counted
        if (
            moment.password
            and not addressed
            and bare(words(" ".join(said))) == bare(words(moment.password))
        ):
            return Heard(Command.READY.value, about=PASSWORD)
        lexicon = self.lexicon(moment)
        if reply := lexicon.reply(said):
            return Heard(reply)
        terms = discounted(said, lexicon, self.phrases) if spoken else lexicon.read(said)
        return _with_subject(conclude(terms, lexicon, addressed=addressed), said, lexicon)

    def is_exact(self, said: Words, moment: Moment) -> bool:
        """Whether the templates account for every word."""
        lexicon = self.lexicon(moment)
        return bool(self._counted(said, moment) or lexicon.reply(said)) or is_plain(
            lexicon.read(said), lexicon
        )

    def find_wake(self, said: Words) -> range | None:
        """Where a wake phrase last occurs."""
        plain = bare(said)
        places = [place for place, word in enumerate(said) if word != PAUSE]
        for start in reversed(range(len(places) - len(self.wake) + 1)):
            span = places[start : start + len(self.wake)]
            for wake in self.wakes:
                pairs = zip(span, bare(wake), strict=True)
                if all(fuzz.ratio(plain[place], word) >= WAKE_NEAR_MISS for place, word in pairs):
                    return range(span[0], span[-1] + 1)
        return None

    @cached_property
    def reserved_words(self) -> frozenset[str]:
        """Command, carrier, number and negation words, which an option's label must avoid."""
        lexicon = self.lexicon(Moment("options", correcting=True))
        numbers = self.phrases.numbers
        return frozenset(self.wake + numbers.cardinals + numbers.ordinals).union(
            *expand(self.phrases.carriers),
            *(term.words for term in lexicon.terms if term.role is not Role.STRAY),
        )

    def _read(self, said: Words, moment: Moment, *, addressed: bool, asked: bool) -> Reading:
        lexicon = self.lexicon(moment)
        spoken = tuple(word for word in said if word != PAUSE)
        if key := lexicon.letters.get(" ".join(spoken)):
            return certain(Heard(key))
        if corrected := self._correction(said, moment):
            return certain(corrected)
        heard = self.interpret(said, moment, addressed=addressed)
        exact = self.is_exact(said, moment)
        settled = exact and _is_settled(heard, spoken, lexicon)
        if heard and not exact:
            heard = cautious(heard, lexicon.read(said), lexicon, addressed=addressed)
        if self.model and 0 < len(spoken) <= LONGEST_GUESSED and not settled:
            reading = self._guess(self.model, said, lexicon, addressed=addressed, asked=asked)
            guessed = _with_subject(reading.heard, said, lexicon)
            if guessed and guessed.about == CARD and not addressed and guessed != heard:
                # Players ask each other about the card all the time.
                return Reading(None, "question", reading.confidence, {})
            if heard and guessed and heard.outcome == "act" and heard.meaning == guessed.meaning:
                return reading._replace(heard=heard)  # The two agree, which settles any doubt.
            # Where the templates know every word and still ask again, it must be sure.
            if not (exact and heard) or (guessed and guessed.outcome == "act"):
                return reading._replace(heard=guessed)
        return certain(heard)

    def _guess(
        self, model: SentenceModel, said: Words, lexicon: Lexicon, *, addressed: bool, asked: bool
    ) -> Reading:
        guess = model.guess(lexicon.with_scores(said), lexicon, asked=asked)
        reading = judge(guess, lexicon, addressed=addressed)
        if reading.heard and only_refuses(reading.heard.meaning, lexicon.read(said), lexicon):
            return certain(AGAIN)
        aside = (
            reading.heard and reading.heard.outcome == "act" and reading.heard.meaning in _ASIDES
        )
        if lexicon.protestable and not aside and not lexicon.mentions(said):
            # Just after "Lizard?" or a read-back, it may be a yes or a no.
            reply = model.guess(said, self.lexicon(Moment("confirm")), asked=asked)
            return judge_reply(reply, lexicon.moment.suggested) or reading
        return reading

    def _correction(self, said: Words, moment: Moment) -> Heard | None:
        """As in "no, we said shadow", which is about the last answer and not about this one."""

        def opens_with(templates: tuple[str, ...], words_: Words) -> bool:
            return any(words_[: len(each)] == bare(each) for each in expand(templates))

        plain = bare(tuple(word for word in said if word != PAUSE))
        if not (moment.prior and opens_with(self.phrases.disputes, plain)):
            return None
        tails = (plain[at:] for at in range(len(plain)))
        if moment.revealing and any(opens_with(self.phrases.revelations, each) for each in tails):
            return None
        heard = self._read(said, moment.prior, addressed=True, asked=False).heard
        if heard and heard.outcome == "act" and heard.meaning[-1].isdigit():
            return Heard(Command.WRONG.value, about=heard.meaning)
        return None

    def _counted(self, said: Words, moment: Moment) -> Heard | None:
        return None if moment.form == "one" else self.counting(moment).read(said)

    def _counting(self, moment: Moment) -> Counting:
        return Counting(moment, self.phrases, self.language)

    def _lexicon(self, moment: Moment) -> Lexicon:
        if moment.form != "one":  # Its answers are for `counting`, which leaves the commands.
            moment = Moment("wake", correcting=moment.correcting, suggested=moment.suggested)
        return Lexicon(self.phrases, moment, self.language)


def _is_settled(heard: Heard | None, spoken: Words, lexicon: Lexicon) -> bool:
    """Whether the templates' reading of a plain sentence leaves the model nothing to add."""
    if heard:
        return heard != AGAIN
    # "Okay narrator, um" has yet to say anything, but after a question "okay" is a yes.
    questioned = lexicon.moment.kind == "confirm" or lexicon.moment.suggested
    return not questioned and lexicon.fillers.issuperset(bare(spoken))


def _with_subject(heard: Heard | None, said: Words, lexicon: Lexicon) -> Heard | None:
    if heard and (about := lexicon.subject(heard.meaning, said)):
        return replace(heard, about=about)
    return heard
