"""The text that Whisper is given: a prompt for each moment, and the phrases to score."""

import re

import msgspec

from voicehost import packs
from voicehost.core.hearing import Moment
from voicehost.language.words import PAUSE, Words
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.phrases import Templates, expand

LONGEST_LABEL = 6  # words; a longer one is no short answer


class _Wordings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """config/en/hearing.toml says what each field is for."""

    capitals: Words
    joint: str
    wake_prompt: str
    players: str
    respellings: dict[str, dict[str, str]]
    prompts: dict[str, str]
    answers: dict[str, Templates]


class Hints:
    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._wordings = packs.read(interpreter.language, "hearing.toml", _Wordings)

    def prompt(self, moment: Moment, *, sentence: bool) -> str:
        """`sentence`: the sound is too long for one word."""
        if (
            sentence
            and moment.kind == "menu"
            and any(x.label.isdecimal() for x in moment.choices[:1])
        ):
            return self._wordings.prompts["count"]
        joint = self._wordings.joint
        labels = [self._cased(label, moment) for label in self._short_labels(moment)]
        # With no answer to expect, a name is the word that is likeliest to be misspelt.
        names = moment.names if moment.kind == "wake" else ()
        players = self._wordings.players.format(names=", ".join(names)) if names else ""
        return players + self._wordings.prompts[moment.dictating or moment.kind].format(
            texts=joint.join(choice.text or choice.label for choice in moment.choices),
            labels=_capitalised(joint.join(labels)),
            list=" ".join(f"{_capitalised(label)}." for label in labels),
        )

    def wake_prompt(self) -> str:
        return self._wordings.wake_prompt.format(wake=" ".join(self._interpreter.wake))

    def answers(self, moment: Moment) -> list[Words]:
        templates, labels = self._wordings.answers[moment.kind], self._short_labels(moment)
        return [each for name in labels or [()] for each in expand(templates, name=name)]

    def wakes(self) -> list[Words]:
        wakes = self._interpreter.wakes
        return [*wakes, *((first, PAUSE, *rest) for first, *rest in wakes if rest)]

    def written(self, words: Words, moment: Moment) -> str:
        """As Whisper would write them, since any other spelling scores worse."""
        return _capitalised(self._cased(words, moment))

    def respelt(self, text: str, moment: Moment) -> str:
        for written, meant in self._wordings.respellings.get(moment.kind, {}).items():
            text = re.sub(rf"\b{written}\b", meant, text, flags=re.IGNORECASE)
        return text

    def _short_labels(self, moment: Moment) -> list[Words]:
        spell = self._interpreter.lexicon(moment).spell
        labels = (spell(choice.label) for choice in moment.choices)
        return [label for label in labels if 0 < len(label) <= LONGEST_LABEL]

    def _cased(self, words: Words, moment: Moment) -> str:
        names = (word for choice in moment.choices for word in choice.label.split())
        cased = {word.casefold(): word for word in (*self._wordings.capitals, *names)}
        written = [cased.get(word, word) for word in words]
        if words and words[-1] in self._interpreter.lexicon(moment).letters:  # as in "option A"
            written[-1] = words[-1].upper()
        return " ".join(written).replace(f" {PAUSE}", PAUSE)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
