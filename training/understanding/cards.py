"""The cards that the sentences are moved between, and the ways to mention their options."""

import re
from collections import defaultdict
from itertools import takewhile
from random import Random

from training.understanding.corpus import OPTION_MARK, Sentence
from voicehost.understanding.model.evidence import Candidate, are_losses

Card = tuple[str, ...]

_BEFORE_A_VERB = ("we'll", "rather", "we'd", "sooner")
_NOT_VERBS = ("never", "always", "only", "no", "not", "a", "the")
_KEEPING_OR_LOSING = re.compile(
    r"(?i)\b(keep\w*|los[et]\w*|without|rid|\w*bye|never|no more|ditch|drop|bin|scrap|can go)\b"
)
_PLACES = {
    "1": {"number": "one", "letter": "A", "ordinal": "first", "ends": ("former", "top one")},
    "2": {"number": "two", "letter": "B", "ordinal": "second", "ends": ("latter", "last one")},
}


class Cards:
    def __init__(self, sentences: list[Sentence], language: str, chance: Random) -> None:
        self._language, self._chance = language, chance
        about_cards = [each for each in sentences if each.topic == "options"]
        self.taught = list(dict.fromkeys(each.card for each in about_cards if not each.held_out))
        self._alike: dict[bool, list[Card]] = defaultdict(list)
        for card in self.taught:
            self._alike[are_losses(card, language)].append(card)
        self._mentions: dict[tuple[Card, str, str], list[str]] = defaultdict(list)
        for sentence in about_cards:
            for mark in OPTION_MARK.finditer(sentence.text):
                *_, before = "", *sentence.text[: mark.start()].lower().split()
                if mark[3] and (sort := _sort(mark[2], before)):
                    self._mentions[sentence.card, mark[1], sort].append(mark[3].lower())

    def any(self) -> Card:
        return self._chance.choice(self.taught)

    def suited_to(self, text: str, written_for: Card) -> Card:
        """One on which the sentence keeps its sense, since "no more cheese" chooses a loss."""
        if not (written_for or _KEEPING_OR_LOSING.search(text)):
            return self.any()
        losses = bool(written_for) and are_losses(written_for, self._language)
        return self._chance.choice(self._alike[losses])

    def candidates(self, card: Card) -> tuple[Candidate, ...]:
        """With labels as a deck has them: mostly nouns, but an import's may be long, or places."""
        (style,) = self._chance.choices(["noun", "long", "place"], [60, 37, 3])
        labels = {
            "noun": [self.label(card, key) for key in "12"],
            "long": [_unshared(*card), _unshared(*reversed(card))],
            "place": [f"the {_PLACES[key]['ordinal']} one" for key in "12"],
        }
        return tuple(map(Candidate, (1, 2), zip(labels[style]), card))

    def label(self, card: Card, key: str) -> str:
        text, chance = card[int(key) - 1], Random(f"{card}/{key}")
        rival = card[2 - int(key)].lower()
        nouns = [noun for noun in self._mentions[card, key, "noun"] if noun not in rival]
        opening = " ".join(text.split()[:2])
        if chance.random() < 0.1 and opening.lower() not in rival:
            return opening
        return chance.choice(nouns) if nouns else text

    def mention(self, card: Card, key: str, sort: str, *, talk: bool) -> str:
        chance, text = self._chance, card[int(key) - 1]
        if sort == "v":
            opening = " ".join(text.split()[: chance.randint(3, 6)])
            return chance.choice([text, opening, *self._mentions[card, key, "verb"]])
        if not sort and chance.random() < 0.2:
            return self._part_of(card, key)
        other_words = self._mentions[card, key, "other words"]
        if other_words and chance.random() < (0.8 if sort == "~" else 0.1 if talk else 0.25):
            return chance.choice(other_words)
        nouns = self._mentions[card, key, "noun"] or [text.split()[-1]]
        name = chance.choice([self.label(card, key), chance.choice(nouns)])
        if chance.random() < 0.1:
            return name.removesuffix("s") if name.endswith("s") else name + "s"
        if len(name) > 5 and chance.random() < 0.05:  # as a recogniser or a finger may slip
            at = chance.randrange(1, len(name))
            return name[:at] + chance.choice(["", *"aeiourt"]) + name[at + 1 :]
        return name

    def _part_of(self, card: Card, key: str) -> str:
        """As in "seeing in the dark" or "itchy jumper", with some word that the other lacks."""
        chance, (verb, *rest) = self._chance, card[int(key) - 1].split()
        if verb not in _NOT_VERBS and chance.random() < 0.6:
            said = [_gerund(verb), *rest[: chance.choice([0, 1, 2, 3, 9, 9])]]
            source = [verb, *said[1:]]
        else:
            said = source = rest[chance.randrange(len(rest) or 1) :][: chance.randint(2, 4)]
        telling = {word for word in source if len(word) > 3} - set(card[2 - int(key)].split())
        return " ".join(said) if telling else self.label(card, key)

    def place(self, key: str, sort: str, *, bare: bool, after_article: bool) -> str:
        """The option by its number. `bare`: the sentence supplies the "one" of "first one"."""
        chance, words = self._chance, _PLACES[key]
        number, letter, ordinal = words["number"], words["letter"], words["ordinal"]
        if sort == "#n":
            return str(chance.choice([number, number, letter]))
        if sort == "#" and bare:
            return str(ordinal)
        named = [ordinal, *[f"{ordinal} one"] * 5, f"{ordinal} option", f"{ordinal} choice"]
        name = str(chance.choice([*named, *words["ends"]]))
        leads = ("option", "option", "number", "")
        numbered = [f"{lead} {each}" for lead in leads for each in (number, letter)]
        return name if after_article else chance.choice([f"the {name}"] * 3 + numbered)


def _unshared(text: str, rival: str) -> str:
    """Less the words that both options open with."""
    words = text.split()
    shared = sum(takewhile(bool, map(str.__eq__, words, rival.split())))
    return " ".join(words[shared:]) or text


def _gerund(verb: str) -> str:
    stem = re.sub(r"^([^aeiou]*[aeiou])([bdgmnpt])$", r"\1\2\2", verb)
    return re.sub(r"(?<=.[^e])e$", "", stem) + "ing"


def _sort(marked_as: str, before: str) -> str:
    if marked_as in ("v", "~") and before in _BEFORE_A_VERB:
        return "verb"
    if marked_as == "~":
        return "other words" if before in ("", "the") else ""
    return "" if marked_as else "noun"
