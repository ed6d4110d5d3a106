"""Telling open questions from the titles, prose and answers that are kept with them."""

import re
from collections.abc import Iterator

from voicehost.core.cards import Dilemma
from voicehost.decks.deck import quoted
from voicehost.decks.entries import Entry, Findings
from voicehost.decks.questions import Question, remarks_of, unshouted
from voicehost.decks.wording import gist
from voicehost.games import deck_for

_BLANK = re.compile(r"_{2,}|(?:\.\.\.|…)$")
# A line with fewer words in capitals than this may only hold a name.
TITLE_WORDS, TITLE_SHARE = 4, 0.8


def open_questions(entries: list[Entry], found: Findings) -> Iterator[Question]:
    splitter, judge = found.splitter, _Judge(entries, found)
    for entry in entries:
        if entry.shape == "pair" and not any(map(splitter.is_open_question, entry.texts)):
            reason = f"it is a pair of options; import it with --game {deck_for(Dilemma)}"
            found.left_out(entry.place, " / ".join(entry.texts), reason)
            continue
        for text, remark in zip(
            entry.texts, remarks_of(entry, len(entry.texts), found), strict=True
        ):
            if not judge.is_question(text, entry):
                found.passed_over(entry.place, text)
            elif "?" not in text and (judge.is_cut_off(text) or " " not in text):
                found.left_out(entry.place, text, "it is cut off; finish the question")
            else:
                yield Question(entry, (_as_asked(judge.unanswered(text, entry), found),), (remark,))


class _Judge:
    """A line is a question only if it shows itself to be one, in a way that suits its list."""

    def __init__(self, entries: list[Entry], found: Findings) -> None:
        self._found, self._wording = found, found.wording
        self._first = entries[0] if entries else None
        texts = [text for entry in entries for text in entry.texts]
        marked = sum("?" in text for text in texts)
        asking = sum(map(self._asks, texts))
        topics = sum(bool(self._wording.topic.match(gist(text))) for text in texts)
        self._marks_its_questions = 2 * marked > asking
        self._lists_topics = topics >= asking
        self._has_title_case = sum(map(_is_title_case, texts)) > max(2, len(texts) / 2)

    def is_question(self, text: str, entry: Entry) -> bool:
        wording, words = self._wording, gist(text)
        if not words or self._found.ours or entry.shape == "card":
            return bool(words)
        if text.endswith(":") and not self._prompts(text):
            return False
        if wording.about_the_list.search(words):
            return False
        if entry is self._first and _is_title_case(text) and not self._has_title_case:
            return False
        if entry.section.holds_answers:
            return "?" in text and self._found.splitter.is_open_question(text)
        if "?" in text:
            return True
        if wording.about_the_game.search(words):
            return False
        if self._found.splitter.is_open_question(text):
            # "How to play" and "When we were young, we hid." begin as questions do.
            finished = text.endswith((".", "!")) or self._marks_its_questions
            return bool(wording.inverted.search(words)) or not finished or self.is_cut_off(text)
        is_topic = self._lists_topics and wording.topic.match(words)
        return bool(self._asks(text) or is_topic)

    def is_cut_off(self, text: str) -> bool:
        return self._found.splitter.is_cut_off(text) and not _BLANK.search(text)

    def unanswered(self, text: str, entry: Entry) -> str:
        """Without an answer that shares its line."""
        question, _, rest = text.rpartition("? ")
        rest = rest.lstrip("-–—: ")
        is_answer = gist(rest) and "?" not in rest and not self._prompts(rest)
        if self._found.ours or not (gist(question) and is_answer):
            return text
        self._found.note(entry.place, f"took the question without {quoted(rest)}")
        return f"{question}?"

    def _asks(self, text: str) -> bool:
        splitter = self._found.splitter
        chooses = splitter.stem.search(text) and splitter.is_whole(text)
        return bool(
            "?" in text or self._prompts(text) or chooses or splitter.is_open_question(text)
        )

    def _prompts(self, text: str) -> bool:
        wording = self._wording
        sentences = [gist(each) for each in re.split(r"[.,:!] ", text)]
        openings = {each.partition(" ")[0] for each in (sentences[0], sentences[-1])}
        return bool(
            openings & wording.prompting
            or _BLANK.search(text)
            or wording.confession.match(sentences[0])
        )


def _is_title_case(text: str) -> bool:
    capitals = [word[0].isupper() for word in text.split() if word[0].isalpha()]
    return sum(capitals) >= max(TITLE_WORDS, TITLE_SHARE * len(capitals)) and not text.isupper()


def _as_asked(text: str, found: Findings) -> str:
    text = re.sub(r" ?\?+$", "?", unshouted(text, found) if text.isupper() else text)
    if text[-1].isalnum() and found.splitter.is_open_question(text):
        text += "?"
    return text[0].upper() + text[1:]
