"""Putting a deck into the library and taking it out. Either all of it happens or none."""

from pathlib import Path

from filelock import FileLock
from msgspec import Struct

from voicehost.core.cards import Dilemma, QuestionCard, Rating
from voicehost.decks import limits
from voicehost.decks.deck import Deck
from voicehost.decks.deckfile import dumps
from voicehost.decks.importing import read_deck
from voicehost.decks.library import BOX, Library, deck_name, is_file
from voicehost.decks.merging import merged, questions_in, without
from voicehost.decks.vouching import count_unvouched, vouched_for
from voicehost.decks.wording import gist
from voicehost.errors import HostError, UsageError
from voicehost.files import write_whole
from voicehost.games import deck_for

# One deck may hold cards for both of these, since a card's shape tells which it is for.
_SHARING_A_DECK = {deck_for(Dilemma), deck_for(QuestionCard)}


class Import(Struct, frozen=True):
    """What importing a file would do. Nothing is changed until `keep`."""

    name: str
    file: Path
    deck: Deck
    before: bytes | None  # what `file` held when this was planned
    new: int  # questions
    left_over: int = 0  # stored questions that the file lacks, which stay


def plan_import(
    library: Library,
    source: Path,
    *,
    name: str | None = None,
    game: str | None = None,
    rating: Rating | None = None,
    replace: bool = False,
    add: bool = False,
    content: bytes | str | None = None,
    fit_for: Rating | None = None,
) -> Import:
    """Given `content`, `source` is only its name. With `add`, any questions may join a stored deck.

    `fit_for` vouches for the new questions, as `vouch` would. Raises HostError.
    """
    if name is not None and gist(name) in ("", BOX):
        raise UsageError(f'A deck cannot be called "{name}"; give --name another word or two.')
    name = deck_name(name or source.stem)
    file = library.file_of(name)
    before = _contents(file)
    taken = before is not None
    if taken and content is None and is_file(source) and file.samefile(source):
        raise HostError(f'{source} is the deck "{name}" itself. To copy it, give --name.')
    stored = _stored(library, name) if taken and not replace else None
    # An update must not turn an adult deck into a family one for want of a flag.
    if stored and stored.rating == "adult":
        rating = rating or "adult"
    deck = read_deck(source, library.language, game, rating, content=content)
    if fit_for:
        deck.cards = vouched_for(deck.cards, fit_for)
    given = questions_in(deck.cards)
    if stored is None or not given:
        return Import(name, file, deck, before, new=len(given))
    earlier = questions_in(stored.cards)
    is_related = 2 * len(earlier & given) >= min(len(earlier), len(given))
    may_mix = stored.game == deck.game or {stored.game, deck.game} <= _SHARING_A_DECK
    if not (may_mix and (add or is_related)):
        raise HostError(
            f'There is already a different deck called "{name}". '
            "Give --name to keep both, "
            + "--add to join them, " * may_mix
            + "or --replace to overwrite it."
        )
    if len(earlier | given) > limits.MAX_QUESTIONS:
        raise HostError(
            f'The deck "{name}" would have over {limits.MAX_QUESTIONS:,} questions. '
            "Give --name to keep both."
        )
    deck.cards = merged(deck.cards, stored.cards)
    return Import(name, file, deck, before, len(given - earlier), len(earlier - given))


def keep(planned: Import) -> None:
    planned.deck.require_cards()
    folder = planned.file.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(".decks.lock")):
            if _contents(planned.file) != planned.before:
                raise HostError(f'The deck "{planned.name}" has just changed. Try again.')
            write_whole(planned.file, dumps(planned.deck))
    except OSError as error:
        raise HostError(
            f"Cannot write in {folder}: {error.strerror}. Nothing was changed. "
            "Make room there, or give --data-dir a folder that you can write in."
        ) from error


def vouch(library: Library, wanted: str, rating: Rating) -> Deck:
    """Takes a person's word for a stored deck's questions that had none. Raises HostError."""
    name = library.named(wanted)
    if name == BOX:
        raise UsageError("The box is rated already; name a deck that was imported.")
    file = library.file_of(name)
    before, deck = _contents(file), _whole(library, file)
    if count_unvouched(deck.cards):
        deck.cards = vouched_for(deck.cards, rating)
        keep(Import(name, file, deck, before, new=0))
    return deck


def remove_questions(library: Library, name: str, questions: set[str]) -> None:
    """By their fingerprints. The deck goes with its last one. Raises HostError."""
    file = library.file_of(name)
    before, deck = _contents(file), _whole(library, file)
    deck.cards = without(deck.cards, questions)
    if deck.cards:
        keep(Import(name, file, deck, before, new=0))
    else:
        remove(library, name)


def remove(library: Library, wanted: str) -> str:
    """Returns the deck's own name."""
    name = library.named(wanted)
    if name == BOX:
        raise UsageError("The box cannot be removed. To play without it, give `play` a --deck.")
    try:
        library.file_of(name).unlink()
    except OSError as error:
        raise HostError(f"Cannot remove {error.filename}: {error.strerror}.") from error
    return name


def _stored(library: Library, name: str) -> Deck:
    try:
        return _whole(library, library.file_of(name))
    except HostError as error:
        raise HostError(
            f'There is already a deck called "{name}", which cannot all be read. {error} '
            "Give --name to keep it, or --replace to overwrite it."
        ) from error


def _whole(library: Library, file: Path) -> Deck:
    """Writing a deck again would drop any part of it that was left out."""
    deck = library.read(file)
    deck.require_cards()
    if faults := [problem for problem in deck.problems if problem.kind == "fault"]:
        raise HostError(str(faults[0]))
    return deck


def _contents(file: Path) -> bytes | None:
    """None only if there is no such file. One that cannot be read must not be taken for that."""
    try:
        return file.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}. Nothing was changed.") from error
