"""The wake phrase, and where it stands in a sentence."""

import re

from rapidfuzz import fuzz

from voicehost.core.hearing import Moment
from voicehost.errors import UsageError
from voicehost.language.words import PAUSE, Words, bare, words
from voicehost.understanding import templates
from voicehost.understanding.lexicon import Lexicon
from voicehost.understanding.phrases import Phrases, pattern

LONGEST = 6  # words
NEAR_MISS = 90  # rapidfuzz's ratio: a slip of one letter in a long word


class WakePhrase:
    def __init__(self, text: str, phrases: Phrases, language: str) -> None:
        answers = [Lexicon(phrases, Moment(kind), language) for kind in ("confirm", "polar")]
        self._spell, self._mention = answers[0].spell, pattern(phrases.wake_mentions)
        wake, (usual, *others) = words(" ".join(self._spell(text))), phrases.wake_openings
        if not 0 < len(wake) <= LONGEST:
            raise UsageError(
                f'The wake phrase needs one to {LONGEST} words, such as "okay narrator".'
            )
        if any((it := templates.read(wake, each)).meaning and it.plain for each in answers):
            raise UsageError(
                f'"{" ".join(wake)}" is an answer or a command, so it cannot be the wake '
                'phrase. Choose another, such as "okay narrator".'
            )
        varied = len(wake) > 1 and wake[0] == usual
        self.forms = (wake, *((other, *wake[1:]) for other in others if varied))

    def find(self, said: Words) -> range | None:
        """Where it last occurs."""
        plain, length = bare(said), len(self.forms[0])
        places = [place for place, word in enumerate(said) if word != PAUSE]
        for start in reversed(range(len(places) - length + 1)):
            span = places[start : start + length]
            for wake in self.forms:
                pairs = zip(span, bare(wake), strict=True)
                if all(fuzz.ratio(plain[place], word) >= NEAR_MISS for place, word in pairs):
                    mentioned = self._mention.match(" ".join(said[span[-1] + 1 :]))
                    return None if mentioned else range(span[0], span[-1] + 1)
        return None

    def split(self, text: str) -> tuple[str, str] | None:
        """What comes before it and what after, as it was written."""
        pieces = re.split(r"(?<=[\s,.;:!?…—–])(?=\w)", text)
        spelt = [(at, word) for at, piece in enumerate(pieces) for word in self._spell(piece)]
        if not (wake := self.find(tuple(word for _, word in spelt))):
            return None
        return "".join(pieces[: spelt[wake[0]][0]]), "".join(pieces[spelt[wake[-1]][0] + 1 :])
