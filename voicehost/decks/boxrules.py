"""The standards that the bundled decks are held to, and people's own are not."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz, process

from voicehost.core.cards import Card, Dilemma
from voicehost.core.hearing import Choice, Intent, Moment
from voicehost.decks.deck import QUESTIONS_A_CARD, Deck, Problem, questions_of, quoted
from voicehost.decks.deckfile import read_complete
from voicehost.decks.labels.labeller import MAX_LIKENESS, MIN_SYLLABLES, labeller_for, likeness
from voicehost.decks.wording import gist, wording_for
from voicehost.games import DECKS
from voicehost.language.speakable import speakable
from voicehost.language.word_list import label_words, syllables
from voicehost.language.words import words

FAMILY_SHARE = 0.7
MAX_WORDS = 29
MAX_REMARK_WORDS = 14
NEAR_REPEAT = 85  # rapidfuzz's ratio, on sorted words
MAX_REPEATED_SHARE = 0.02


def box_problems(decks: list[Deck], language: str) -> Iterator[Problem]:
    for deck in decks:
        kept = read_complete(Path(deck.file))
        if kept is None:
            yield Problem(deck.file, None, "every card needs its id, its labels and no other key")
        as_written = {card.id: card for card in kept.cards} if kept else {}
        for card in deck.cards:
            # The game plays what is written, and not what importing would mend it to.
            for message in _card_faults(as_written.get(card.id, card), language):
                yield Problem(deck.file, deck.places[card.id], message)
    yield from _shortfalls(decks)
    yield from _repeats(decks)


def _card_faults(card: Card, language: str) -> Iterator[str]:
    if isinstance(card, Dilemma):
        texts = [wording_for(language).sentence(card.options)]
        yield from _label_faults(card, language)
        if card.category is None:
            yield "it has no category"
    else:
        texts = list(card.questions)
        if len(texts) != QUESTIONS_A_CARD:
            yield f"it has {len(texts)} questions, and needs {QUESTIONS_A_CARD}"
    for text in texts:
        yield from _speaking_faults(text, MAX_WORDS, language)
    for remark in filter(None, card.reactions if isinstance(card, Dilemma) else card.follow_ups):
        yield from _speaking_faults(remark, MAX_REMARK_WORDS, language)


def _speaking_faults(text: str, most_words: int, language: str) -> Iterator[str]:
    if len(text.split()) > most_words:
        yield f"{quoted(text)} has {len(text.split())} words; cut it to {most_words}"
    if speakable(text, language) != text or re.search(r"\b[A-Z]{2,}\b", text):
        yield f"{quoted(text)} has a digit, symbol or abbreviation; write it out in words"


def _label_faults(card: Dilemma, language: str) -> Iterator[str]:
    listed, interpreter = label_words(language), labeller_for(language).interpreter
    sounds = ["".join(map(listed.sounds, words(label))) for label in card.labels]
    choices = tuple(map(Choice, "12", card.labels, card.options))
    understand = partial(interpreter.read, moment=Moment("options", choices), addressed=False)
    for choice, sound, other in zip(choices, sounds, reversed(card.options), strict=True):
        label = f"the label {quoted(choice.label)}"
        reserved = [word in interpreter.reserved_words for word in words(choice.label)]
        if syllables(sound) < MIN_SYLLABLES:
            yield f"{label} is one syllable; choose a longer one"
        if all(reserved):
            yield f"{label} is made of command and carrier words; choose another"
        elif any(reserved) and understand(choice.label) != {Intent(choice.key): 1}:
            yield f"{label} is not understood as its option; choose another"
        if f" {gist(choice.label)} " in f" {gist(other)} ":
            yield f"{label} is in the other option too; choose another"
    if likeness(*sounds) > MAX_LIKENESS:
        yield f"the labels {' and '.join(map(quoted, card.labels))} sound alike; change one"


def _shortfalls(decks: list[Deck]) -> Iterator[Problem]:
    piles: defaultdict[tuple[str, str | None], list[Card]] = defaultdict(list)
    for deck in decks:
        for card in deck.cards:
            piles[deck.game, card.category if isinstance(card, Dilemma) else None].append(card)
    for game, spec in DECKS.items():
        for category, wanted in spec.box.items():
            name, pile = category or game, piles[game, category]
            family = sum(card.rating == "family" for card in pile)
            if len(pile) < wanted:
                yield Problem("The box", None, f"{name} has {len(pile)} cards, and needs {wanted}")
            if family < FAMILY_SHARE * len(pile):
                share = f"{family} of {len(pile)} family cards, under {FAMILY_SHARE:.0%}"
                yield Problem("The box", None, f"{name} has {share}")


def _repeats(decks: list[Deck]) -> Iterator[Problem]:
    written = [
        (text, deck.file, deck.places[card.id])
        for deck in decks
        for card in deck.cards
        for texts in questions_of(card)
        for text in texts
    ]
    keys = [" ".join(sorted(gist(text).split())) for text, _, _ in written]
    scores = process.cdist(keys, keys, scorer=fuzz.ratio, score_cutoff=NEAR_REPEAT, dtype="uint8")
    pairs = [(one, two) for one, two in zip(*scores.nonzero(), strict=True) if one > two]
    repeated = {index for pair in pairs for index in pair}
    if repeated and len(repeated) >= MAX_REPEATED_SHARE * len(written):
        for one, two in pairs:
            (text, file, place), (_, other_file, other_place) = written[one], written[two]
            other = f"{Path(other_file).name}, {other_place}"
            yield Problem(file, place, f"{quoted(text)} nearly repeats {other}; rewrite one")
