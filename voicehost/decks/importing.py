"""From anyone's question file to a deck: which game it is for, and a card for each question."""

import re
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from voicehost.core.cards import Card, Dilemma, QuestionCard, Rating
from voicehost.decks import limits
from voicehost.decks.deck import (
    Deck,
    Place,
    Problem,
    RefusedFileError,
    fingerprint,
    in_threes,
    quoted,
)
from voicehost.decks.deckfile import read_limited
from voicehost.decks.entries import Entry, Findings
from voicehost.decks.foreign import has_own_words, is_foreign, is_foreign_list
from voicehost.decks.labels.labeller import derive_labels, labeller_for
from voicehost.decks.limits import RefusedError
from voicehost.decks.prompts import open_questions
from voicehost.decks.questions import Question, dilemmas
from voicehost.decks.rating import rater_for
from voicehost.decks.readers import read_content
from voicehost.decks.spreadsheets import why_not_text
from voicehost.decks.tidying import is_garbled, tidy
from voicehost.decks.wording import gist
from voicehost.games import DECKS, deck_for
from voicehost.language.speakable.pictures import with_pictures_named

SAMPLE = 200  # entries, from which the game is told
STRAY_WORDS = 4  # among dilemmas, a shorter question such as "Why?" is only a remark
# A list with this many questions that look adult, and this share, was not written for families.
MANY_ADULT, MIXED_SHARE = 5, 0.05


def read_deck(
    file: Path,
    language: str,
    game: str | None = None,
    rating: Rating | None = None,
    *,
    content: bytes | str | None = None,
) -> Deck:
    """Given `content`, `file` is only its name. `rating` is for questions that give none.

    Unless `game` is given, dilemmas and open questions may be mixed, and each goes to its own.
    Whatever was left out or passed over is in the deck's `problems`. Raises RefusedFileError.
    """
    try:
        found = read_content(read_limited(file) if content is None else content, file, language)
        entries = _in_our_language(_tidied(found), found)
        main = _game(found, entries, game)
        questions = _distinct(_questions(entries, found, main, alone=game is not None), found)
    except RefusedError as error:
        place = Place(error.line) if error.line else None
        raise RefusedFileError(Problem(str(file), place, str(error))) from error
    deck = _DeckMaker(found, Deck(str(file), main, rating=rating)).make(questions)
    deck.checked_labels = found.checked_labels
    deck.problems = sorted(found.problems, key=lambda problem: problem.place or Place(0))
    return deck


def _tidied(found: Findings) -> list[Entry]:
    entries = []
    for entry in found.entries:
        texts = tuple(tidy(text, found.wording) for text in entry.texts)
        if reason := next(filter(None, map(why_not_text, texts)), None):
            found.left_out(entry.place, " ".join(texts), reason)
        elif any(map(is_garbled, entry.texts)):
            reason = "some of it is garbled; retype it, and save the file as UTF-8"
            found.left_out(entry.place, " ".join(entry.texts), reason)
        else:
            entries.append(structs.replace(entry, texts=texts))
    return _without_bare_numbers(entries)


def _in_our_language(entries: list[Entry], found: Findings) -> list[Entry]:
    wording, texts = found.wording, [" / ".join(entry.texts) for entry in entries]
    foreign = [is_foreign(text, wording) for text in texts]
    ours = [text for text, is_theirs in zip(texts, foreign, strict=True) if not is_theirs]
    mostly_foreign = 2 * sum(foreign) > len(texts) or is_foreign_list(texts, wording)
    if mostly_foreign and not has_own_words(ours, wording):
        raise RefusedError(
            f"it does not seem to be in {wording.name}, the language that the host speaks, "
            "so it could not be read aloud or rated; translate it first"
        )
    for entry, text in compress(zip(entries, texts, strict=True), foreign):
        found.left_out(entry.place, text, f"it does not seem to be in {wording.name}; translate it")
    return [entry for entry, is_theirs in zip(entries, foreign, strict=True) if not is_theirs]


def _without_bare_numbers(entries: list[Entry]) -> list[Entry]:
    """A figure with no mark after it is numbering only if the lines count up from one."""
    numbered = {
        index: match
        for index, entry in enumerate(entries)
        if (match := re.match(r"(\d{1,5}) (?=.)", entry.texts[0]))
    }
    counted = [int(match[1]) for match in numbered.values()]
    if len(counted) > max(1, len(entries) / 2) and counted == list(range(1, len(counted) + 1)):
        for index, match in numbered.items():
            first, *rest = entries[index].texts
            entries[index] = structs.replace(entries[index], texts=(first[match.end() :], *rest))
    return entries


def _game(found: Findings, entries: list[Entry], asked: str | None) -> str:
    if found.game in DECKS:
        if asked not in (None, found.game):
            raise RefusedError(f"it is a deck for {found.game}; leave out --game {asked}")
        return found.game
    if found.game and found.ours:
        known = " or ".join(map(quoted, DECKS))
        found.fault(None, f"game cannot be {quoted(found.game)}; use {known}")
    if asked:
        return asked
    splitter, lead = found.splitter, 0
    for entry in entries[:: len(entries) // SAMPLE + 1]:
        text = entry.texts[0]
        if entry.shape == "pair":
            lead += -1 if all(map(splitter.is_open_question, entry.texts)) else 1
        elif entry.shape == "card" or splitter.is_open_question(text):
            lead -= 1
        elif splitter.is_whole(text):
            lead += -1 if found.wording.confessing.match(gist(text)) else 1
        elif not splitter.stem.search(text):
            words, wording = gist(text), found.wording
            prompts = words.partition(" ")[0] in wording.prompting or wording.confession.match(
                words
            )
            lead -= bool("?" in text or prompts)
    return deck_for(Dilemma if lead >= 0 else QuestionCard)


def _questions(entries: list[Entry], found: Findings, game: str, *, alone: bool) -> list[Question]:
    """A line leaves the game that its list is for only if it is plainly the other's."""
    if DECKS[game].cards is Dilemma:
        read, read_strays, is_stray = dilemmas, open_questions, _is_plainly_open
    else:
        read, read_strays, is_stray = open_questions, dilemmas, _is_plainly_a_dilemma
    strays = [not alone and is_stray(entry, found) for entry in entries]
    own = [entry for entry, stray in zip(entries, strays, strict=True) if not stray]
    return [*read(own, found), *read_strays(list(compress(entries, strays)), found)]


def _is_plainly_open(entry: Entry, found: Findings) -> bool:
    splitter, wording, text = found.splitter, found.wording, entry.texts[0]
    if found.ours or entry.shape == "pair":
        return entry.shape == "card"
    words = gist(text)
    asks = "?" in text and splitter.is_open_question(text)
    prompts = words.partition(" ")[0] in wording.prompting and not splitter.stem.search(text)
    is_aside = wording.about_the_game.search(words) or wording.about_the_list.search(words)
    is_whole = len(words.split()) >= STRAY_WORDS and not text.endswith(":")
    return (asks or prompts) and is_whole and not is_aside and not splitter.offers_a_choice(text)


def _is_plainly_a_dilemma(entry: Entry, found: Findings) -> bool:
    """Only the usual stem counts: "What is worse, rain or snow?" is a fair open question."""
    splitter, wording, text = found.splitter, found.wording, entry.texts[0]

    def is_option(each: str) -> bool:
        prompts = gist(each).partition(" ")[0] in wording.prompting
        return splitter.reads_as_option(each) and not (prompts or "?" in each)

    if found.ours or entry.shape != "sentence":
        return entry.shape == "pair" and (found.ours or all(map(is_option, entry.texts)))
    return gist(text).startswith(gist(wording.stem)) and splitter.offers_a_choice(text)


def _distinct(questions: list[Question], found: Findings) -> list[Question]:
    if len(questions) > limits.MAX_QUESTIONS:
        raise limits.too_many_questions()
    firsts: dict[str, Question] = {}
    for question in questions:
        first = firsts.setdefault(_fingerprint(question.texts, found), question)
        if first is not question:
            reason = f"it is a duplicate of {first.entry.place}"
            found.left_out(question.entry.place, " / ".join(question.texts), reason)
    return list(firsts.values())


def _fingerprint(texts: tuple[str, ...], found: Findings) -> str:
    return fingerprint(tuple(with_pictures_named(text, found.wording.language) for text in texts))


class _Rated(NamedTuple):
    rating: Rating
    vouched: bool


class _DeckMaker:
    def __init__(self, found: Findings, deck: Deck) -> None:
        self._found = found
        self._deck = deck
        self._doubted = 0

    def make(self, questions: list[Question]) -> Deck:
        rated = [(question, self._rating(question)) for question in questions]
        if max(MANY_ADULT, MIXED_SHARE * len(questions)) <= self._doubted < len(questions):
            self._found.note(
                None,
                f"{self._doubted:,} of its questions look adult, so others may be innuendo; "
                "read them with `decks show`, or import it with --rating adult",
            )
        self._add_dilemmas([each for each in rated if len(each[0].texts) == 2])
        self._add_in_threes([each for each in rated if len(each[0].texts) == 1])
        return self._deck

    def _add_dilemmas(self, rated: list[tuple[Question, _Rated]]) -> None:
        for question, (rating, vouched) in rated:
            first, second = question.texts
            labels, category = self._labels(question), self._category(question.entry)
            card_id = self._id(question.entry.id, question.texts, question.entry.place)
            reactions = question.remarks[0], question.remarks[1]
            card = Dilemma(
                card_id, (first, second), labels, category, rating, reactions, vouched=vouched
            )
            self._add(card, question)

    def _add_in_threes(self, rated: list[tuple[Question, _Rated]]) -> None:
        # An adult question would take its card's family ones out of play with it.
        piles = [q.entry if q.entry.is_one_card else rating for q, rating in rated]
        for hand in in_threes(zip(rated, piles, strict=True)):
            texts, entry = tuple(each.texts[0] for each, _ in hand), hand[0][0].entry
            is_adult = any(each.rating == "adult" for _, each in hand)
            rating: Rating = "adult" if is_adult else "family"
            card_id = self._id(entry.id if entry.is_one_card else "", texts, entry.place)
            remarks = tuple(each.remarks[0] for each, _ in hand)
            follow_ups = remarks if any(remarks) else ()
            vouched = all(each.vouched for _, each in hand)
            self._add(QuestionCard(card_id, texts, rating, follow_ups, vouched=vouched), hand[0][0])

    def _add(self, card: Card, question: Question) -> None:
        self._deck.cards.append(card)
        self._deck.places[card.id] = question.entry.place

    def _id(self, given: str, texts: tuple[str, ...], place: Place) -> str:
        """Other files' ids are often row numbers, which would not survive reordering."""
        if not (self._found.ours and re.fullmatch(r"\w[^\0-\x1f]{0,99}", given)):
            return _fingerprint(texts, self._found)
        if taken := self._deck.places.get(given):
            self._found.fault(place, f"the id {quoted(given)} is taken by {taken}; change one")
            return _fingerprint(texts, self._found)
        return given

    def _labels(self, question: Question) -> tuple[str, str]:
        found, entry = self._found, question.entry
        given = [tidy(label[: limits.MAX_CHARACTERS], found.wording) for label in entry.labels]
        words = set(map(gist, given))
        if len(given) == len(words) == 2 and "" not in words and not any(map(is_garbled, given)):
            labels, (first, second) = (given[0], given[1]), question.texts
            # An id made from the words shows a deck that was kept by some release, and copied here.
            if found.ours and not found.checked_labels and re.fullmatch("[0-9a-f]{12}", entry.id):
                return labeller_for(found.wording.language).checked(labels, (first, second))
            return labels
        if given:
            found.unknown(entry.place, "labels must be two different names, so new ones were made")
        return derive_labels(question.texts[0], question.texts[1], found.wording.language)

    def _category(self, entry: Entry) -> str | None:
        named, wording = entry.section.category, self._found.wording
        category = wording.categories.get(gist(named))
        if named and not category and gist(named) not in wording.ratings:
            known = ", ".join(dict.fromkeys(wording.categories.values()))
            message = f"the category {quoted(named)} is not one of {known}, so is dealt in any"
            self._found.unknown(entry.place, message)
        return category

    def _rating(self, question: Question) -> _Rated:
        if given := self._given_rating(question.entry):
            return _Rated(given, vouched=True)
        return _Rated(self._rating_by_words(question), vouched=self._deck.rating is not None)

    def _given_rating(self, entry: Entry) -> Rating | None:
        found = self._found
        if rating := found.wording.rating(entry.section.rating):
            return rating
        if found.wording.rating(entry.section.category) == "adult":
            return "adult"
        if re.search(r"[^\W\d]", entry.section.rating):
            named = quoted(entry.section.rating)
            found.unknown(
                entry.place, f'the rating {named} is not "family" or "adult", so is taken as adult'
            )
            return "adult"
        return self._deck.rating if self._deck.rating == "adult" or found.ours else None

    def _rating_by_words(self, question: Question) -> Rating:
        found = self._found
        text = f" {found.wording.joiner} ".join(question.texts)
        if not (concern := rater_for(found.wording.language).concern(text)):
            return "family"
        self._doubted += 1
        if self._deck.rating:
            verdict = "rated family as you asked, in spite of"
        else:
            verdict = "rated adult, for" if concern.is_sure else "rated adult to be safe, for"
        review = "" if concern.is_sure and not self._deck.rating else "; review it"
        cause = f"{quoted(concern.words)} ({concern.kind})"
        found.note(question.entry.place, f"{quoted(text)} is {verdict} {cause}{review}")
        return self._deck.rating or "adult"
