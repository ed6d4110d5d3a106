"""Everything that is wrong with a deck, all at once."""

from collections.abc import Callable, Iterator

from msgspec import Struct, structs

from voicehost.core.cards import Dilemma
from voicehost.decks.boxrules import box_problems
from voicehost.decks.deck import Deck, Problem, RefusedFileError, questions_of, quoted
from voicehost.decks.importing import read_deck
from voicehost.decks.library import BOX, Library
from voicehost.language.speakable import speakable

UnknownWords = Callable[[str], list[str]]  # those of a phrase that the speech model lacks


class Verdict(Struct, frozen=True):
    questions: int
    problems: list[Problem]

    @property
    def faults(self) -> int:
        return sum(problem.kind == "fault" for problem in self.problems)


def check(
    library: Library, wanted: str, game: str | None, unknown_words: UnknownWords | None
) -> Verdict:
    name, files = library.find(wanted)
    decks, problems = [], []
    for file in files:
        try:
            own_game = None if library.is_own(file) else game
            deck = read_deck(file, library.language, own_game, "family" if name == BOX else None)
        except RefusedFileError as refusal:
            problems.append(refusal.problem)
            continue
        decks.append(deck)
        problems += deck.problems
        if not deck.cards:
            problems.append(Problem(deck.file, None, "it has no questions that can be used"))
        if unknown_words:
            problems += unheard_labels(deck, library.language, unknown_words)
    if name == BOX:
        problems = [structs.replace(problem, kind="fault") for problem in problems]
        problems += box_problems(decks, library.language)
    problems.sort(key=lambda problem: (problem.file, [problem.place] if problem.place else []))
    questions = sum(len(questions_of(card)) for deck in decks for card in deck.cards)
    return Verdict(questions, problems)


def unheard_labels(deck: Deck, language: str, unknown_words: UnknownWords) -> Iterator[Problem]:
    """Only notes: such an option is still read out, and can be chosen by its number."""
    for card in deck.cards:
        if card.id not in deck.places:  # it was stored, and is not in this file
            continue
        for label in card.labels if isinstance(card, Dilemma) else ():
            if unknown := unknown_words(speakable(label, language)):
                message = (
                    f"the speech model lacks {quoted(unknown[0])}, so the label {quoted(label)} "
                    'cannot be heard; players can say "the first one" or "the second one"'
                )
                yield Problem(deck.file, deck.places[card.id], message, "note")
