"""The two options of an invented question, as people type them."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from voicehost.core.lines import Line, line
from voicehost.decks.wording import gist, wording_for
from voicehost.host.controls.requests import MAX_OPTION_LENGTH

SAME_OPTION = 90  # of 100: a changed letter or word order does not make it a new one


def bare_options(first: str, second: str, language: str) -> tuple[str, str]:
    """Less the words and marks that the host will put round them."""
    wording = wording_for(language)
    joiner, marks = re.escape(wording.joiner), r"[\s,.…:?]"
    opening = re.compile(rf"^(?:{joiner}{marks}+)?(?:{wording.stems}{marks}*)?", re.IGNORECASE)

    def bare(option: str) -> str:
        text = opening.sub("", option).rstrip(" ,.…?")
        return text.removesuffix(f" {wording.joiner}").rstrip(" ,")

    return bare(first), bare(second)


def options_problem(options: tuple[str, str], struck_out: Sequence[tuple[str, str]]) -> Line | None:
    if not all(0 < len(option) <= MAX_OPTION_LENGTH for option in options):
        return line("options-needed", most=MAX_OPTION_LENGTH)
    first, second = (gist(option) or option for option in options)
    if first == second:
        return line("options-alike")
    orders = (order for question in struck_out for order in (question, question[::-1]))
    repeated = any(all(map(_is_same, (first, second), order)) for order in orders)
    return line("struck-out") if repeated else None


def _is_same(option_gist: str, other: str) -> bool:
    return fuzz.token_sort_ratio(option_gist, gist(other) or other) >= SAME_OPTION
