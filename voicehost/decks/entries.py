"""What a reader finds in a file, before it is known which game the file is for."""

from typing import Literal

from msgspec import Struct, structs

from voicehost.decks import limits
from voicehost.decks.deck import QUESTIONS_A_CARD, Place, Problem, quoted
from voicehost.decks.splitting import splitter_for
from voicehost.decks.tidying import tidy
from voicehost.decks.wording import gist, wording_for

# Titles count as entries until the game is known.
MAX_ENTRIES = limits.MAX_QUESTIONS + 1_000


class Section(Struct, frozen=True):
    """What a heading, a key or a column says of its questions, in the file's own words."""

    category: str = ""
    rating: str = ""
    holds_answers: bool = False


class Entry(Struct, frozen=True):
    place: Place
    texts: tuple[str, ...]
    shape: Literal["sentence", "pair", "card"] = "sentence"
    section: Section = Section()
    id: str = ""
    labels: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # a dilemma's reactions, or a card's follow-ups

    @property
    def is_one_card(self) -> bool:
        return self.shape == "card" and len(self.texts) <= QUESTIONS_A_CARD


class Findings:
    """Everything that a reader passes over goes through `note` or `fault`, so none is silent."""

    def __init__(self, file: str, language: str) -> None:
        self.file = file
        self.wording = wording_for(language)
        self.splitter = splitter_for(language)
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.game = ""  # as the file declares it
        self.ours = False  # it declares our format, so a word not known there is a slip
        self.checked_labels = False  # as the file declares it
        self._mentioned: set[str] = set()
        self._surely_questions = 0

    def add(self, entry: Entry) -> None:
        sizes = list(map(len, entry.texts))
        if (sum(sizes) if entry.shape == "pair" else max(sizes)) > limits.MAX_CHARACTERS:
            raise limits.too_long(entry.place.line)
        self.entries.append(entry)
        self._surely_questions += entry.shape == "pair" or entry.texts[0].endswith("?")
        if len(self.entries) > MAX_ENTRIES or self._surely_questions > limits.MAX_QUESTIONS:
            raise limits.too_many_questions()

    def fault(self, place: Place | None, message: str) -> None:
        self._report(Problem(self.file, place, message))

    def note(self, place: Place | None, message: str) -> None:
        self._report(Problem(self.file, place, message, "note"))

    def left_out(self, place: Place, text: str, reason: str) -> None:
        self.fault(place, f"left out {quoted(text)}: {reason}")

    def passed_over(self, place: Place, text: str) -> None:
        self.note(place, f"passed over {quoted(text)}: it is not a question")

    def unknown(self, place: Place, message: str) -> None:
        """For a word that may recur on every line, so is reported only once."""
        if self.ours:
            self.fault(place, message)
        elif message not in self._mentioned:
            self._mentioned.add(message)
            self.note(place, message)

    def is_whole(self, text: str) -> bool:
        """Whether text, as it stands in the file, is a question by itself."""
        return self.splitter.is_whole(tidy(text[: limits.MAX_CHARACTERS], self.wording))

    def under(self, heading: str, outer: Section) -> Section:
        """The section that a heading opens, as "Food" and "Adult questions" do."""
        wording = self.wording
        words = wording.filler.sub("", gist(heading[: limits.MAX_CHARACTERS])).split()
        name = " ".join(words)
        if self.heads_answers(heading):
            return structs.replace(outer, holds_answers=True)
        if name in wording.categories:
            return structs.replace(outer, category=name)
        named = [word for word in (name, *words) if len(word) > 1 and word in wording.ratings]
        adult = [word for word in named if wording.ratings[word] == "adult"]
        if adult or name in named:
            return structs.replace(outer, rating=adult[0] if adult else name)
        return outer

    def heads_answers(self, heading: str) -> bool:
        """As "Answers we got:" does, and "Answer honestly" does not."""
        words = gist(heading[: limits.MAX_CHARACTERS])
        opening = self.wording.answering.match(words)
        return bool(
            opening and (opening.end() == len(words) or heading.rstrip("*_ ").endswith(":"))
        )

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) > 4 * MAX_ENTRIES:
            raise limits.too_many_questions()
