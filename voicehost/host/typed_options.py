"""The two options of an invented question, as people say or type them."""

import re
from collections.abc import Sequence

from voicehost.core.lines import Line, line
from voicehost.decks.wording import gist, wording_for
from voicehost.host.controls.requests import MAX_OPTION_LENGTH
from voicehost.language.padding import say_the_same


def bare_options(first: str, second: str, language: str) -> tuple[str, str]:
    """Less the words and marks that the host will put round them."""
    wording = wording_for(language)
    joiner, marks = re.escape(wording.joiner), r"[\s,.…:?]"
    opening = re.compile(rf"^(?:{joiner}{marks}+)?(?:{wording.stems}{marks}*)?", re.IGNORECASE)

    def bare(option: str) -> str:
        text = opening.sub("", option).rstrip(" ,.…?")
        return text.removesuffix(f" {wording.joiner}").rstrip(" ,")

    return bare(first), bare(second)


def from_its_opening(text: str, language: str) -> str:
    """From "would you rather", with any condition before it. Empty if it has no such words.

    Only the last whole try counts, and what follows its question mark is talk.
    """
    wording = wording_for(language)
    if not (stems := list(re.finditer(wording.stems, text, re.IGNORECASE))):
        return ""
    joiner = re.compile(rf"\b{re.escape(wording.joiner)}\b", re.IGNORECASE)
    stem, *later = stems
    for again in reversed(later):
        second_half = gist(text[: again.start()]).split()[-1:] == [wording.joiner]
        if joiner.search(text, again.end()) and not second_half:
            return from_its_opening(text[again.start() :], language)
    if (middle := joiner.search(text, stem.end())) and (end := text.find("?", middle.end()) + 1):
        text = text if joiner.match(text[end:].lstrip()) else text[:end]
    before = gist(text[: stem.start()]).split()
    if before[-1:] == [wording.joiner]:  # "Or would you rather" opens only the second half.
        return ""
    return text if before[:1] and before[0] in wording.conditions else text[stem.start() :]


def join_options(options: tuple[str, str], language: str) -> str:
    """So that they can be parted in only one way."""
    return " | ".join(bare_options(*options, language))


def options_problem(
    options: tuple[str, str], struck_out: Sequence[tuple[str, str]], language: str
) -> Line | None:
    if not all(0 < len(option) <= MAX_OPTION_LENGTH for option in options):
        return line("options-needed", most=MAX_OPTION_LENGTH)
    if _plain(options[0]) == _plain(options[1]):
        return line("options-alike")

    def is_same(option: str, other: str) -> bool:
        return say_the_same(_plain(option), _plain(other), language)

    orders = (order for question in struck_out for order in (question, question[::-1]))
    repeated = any(all(map(is_same, options, order)) for order in orders)
    return line("struck-out") if repeated else None


def _plain(option: str) -> str:
    return gist(option) or option
