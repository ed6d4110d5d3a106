"""How large a question file may be. docs/decks.md states the same figures."""

MAX_BYTES = 20_000_000
MAX_QUESTIONS = 50_000
MAX_CHARACTERS = 1_000
MAX_DEPTH = 32
MAX_COLUMNS = 100
# Strings, lists and cells, with aliases expanded: room for twenty a question.
MAX_VALUES = 1_000_000
# A workbook is a zip archive. Real ones unpack to some ten times their size.
MAX_UNPACKED_BYTES = 60_000_000
MAX_EXPANSION = 100


class RefusedError(Exception):
    """The whole file cannot be read. The message is a clause: the reason, then the remedy."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


def too_many_questions() -> RefusedError:
    return RefusedError(f"it has over {MAX_QUESTIONS:,} questions; split it into smaller files")


def too_many_values() -> RefusedError:
    return RefusedError(
        f"it expands to over {MAX_VALUES:,} values, far more than {MAX_QUESTIONS:,} questions "
        "need; save the questions alone, in smaller files"
    )


def too_deep(line: int) -> RefusedError:
    return RefusedError(f"it is nested over {MAX_DEPTH} deep; save a plain list of questions", line)


def too_long(line: int) -> RefusedError:
    return RefusedError(
        f"a question is over {MAX_CHARACTERS:,} characters; shorten it, with one to a line", line
    )


def too_large(limit: int) -> RefusedError:
    return RefusedError(f"it is over {limit // 10**6} MB; split it into smaller files")
