"""The decks that a table can draw from: the box, and those imported into the data folder."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path

from msgspec import structs

from voicehost import paths
from voicehost.core.cards import Card, Dilemma, Rating
from voicehost.decks.deck import Deck
from voicehost.decks.deckfile import read_complete
from voicehost.decks.vouching import count_unvouched, rated_today
from voicehost.decks.wording import gist
from voicehost.errors import HostError, UsageError
from voicehost.games import DECKS, deck_of

BOX = "box"
MAX_NAME = 60


class Library:
    def __init__(self, data_dir: Path, language: str = "en") -> None:
        self.folder = data_dir / "decks"
        self.language = language
        self.problems: list[str] = []  # what the last call of `cards` left out
        self.waiting: dict[str, int] = {}  # and how many questions of each deck, as unvouched
        self._parsed: dict[Path, tuple[object, Deck | None]] = {}

    def cards(self, names: Sequence[str] = ()) -> list[Card]:
        """Of all games and all ratings. A name may be a file's path.

        With no names it is the default deal: from every deck, the cards that are vouched for.
        """
        self.problems, self.waiting = [], {}
        cards: dict[str, Card] = {}
        for name in names or self.names():
            owner, files = self.find(name)
            for file in files:
                try:
                    deck = self._as_kept(file)
                    deck.require_cards()
                except HostError as error:
                    self.problems.append(str(error))
                    continue
                self.problems += [str(each) for each in deck.problems if each.kind == "fault"]
                if not names and (waiting := count_unvouched(deck.cards)):
                    self.waiting[owner] = waiting
                    deck.cards = [card for card in deck.cards if card.vouched]
                for card in self._up_to_date(deck).cards:
                    card_id = _full_id(owner, card)
                    game = "" if game_of(card, deck) == deck_of(card) else deck.game
                    cards[card_id] = structs.replace(card, id=card_id, game=game)
        return list(cards.values())

    def names(self) -> list[str]:
        return [BOX, *self._stored()]

    def find(self, name: str) -> tuple[str, list[Path]]:
        """A deck's name and its files, from that name or from a file's path."""
        if name not in self.names() and is_file(file := _path(name)):
            # Under the name that importing would give it, so that its history carries over.
            return deck_name(file.stem), [file]
        name = self.named(name)
        return name, self.box_files() if name == BOX else [self.file_of(name)]

    def named(self, wanted: str) -> str:
        """The name of a deck, however it was spaced and capitalised."""
        known = self.names()
        if alike := [name for name in known if gist(name) == gist(wanted)]:
            return wanted if wanted in alike else alike[0]
        raise UsageError(
            f'There is no deck or file called "{wanted}". The nearest deck is '
            f'"{_nearest(wanted, known)}"; `voicehost decks list` shows them all.'
        )

    def box_files(self) -> list[Path]:
        folders = (paths.DECKS / game / self.language for game in DECKS)
        return [file for folder in folders for file in sorted(folder.glob("*.toml"))]

    def file_of(self, name: str) -> Path:
        return self._stored().get(name, self.folder / f"{name}.toml")

    def is_own(self, file: Path) -> bool:
        return file.parent == self.folder or file.is_relative_to(paths.DECKS)

    def read(self, file: Path, game: str | None = None, rating: Rating | None = None) -> Deck:
        """A kept deck knows its own game and rating. Raises HostError for a refused file."""
        return self._up_to_date(self._as_kept(file, game, rating))

    def _as_kept(self, file: Path, game: str | None = None, rating: Rating | None = None) -> Deck:
        if own := self.is_own(file):
            game, rating = None, "family" if file.is_relative_to(paths.DECKS) else None
        if own and (deck := self._read_complete(file, rating)):
            return deck
        # Only a file that needs more work pays for the parsers and the labeller.
        from voicehost.decks.importing import read_deck

        return read_deck(file, self.language, game, rating)

    def _read_complete(self, file: Path, rating: Rating | None) -> Deck | None:
        """Parsed again only once it has changed, as decks are switched and added to during play."""
        try:
            status = file.stat()
        except OSError:
            return None
        version = status.st_ino, status.st_size, status.st_mtime_ns
        parsed = self._parsed.get(file)
        if parsed is None or parsed[0] != version:
            parsed = self._parsed[file] = version, read_complete(file, rating)
        return copy(parsed[1])

    def _up_to_date(self, deck: Deck) -> Deck:
        """A stored deck with today's ratings and labels. Its file is left as it is."""
        if Path(deck.file).parent != self.folder:
            return deck
        deck.cards = rated_today(deck.cards, self.language)
        if not deck.checked_labels:
            deck.cards = [self._with_sound_labels(card) for card in deck.cards]
        return deck

    def _with_sound_labels(self, card: Card) -> Card:
        if not isinstance(card, Dilemma):
            return card
        from voicehost.decks.labels.labeller import labeller_for

        labels = labeller_for(self.language).checked(card.labels, card.options)
        return structs.replace(card, labels=labels)

    def _stored(self) -> dict[str, Path]:
        try:
            files = sorted(self.folder.glob("[!.]*.toml"))
        except OSError:
            files = []
        return {file.stem: file for file in files if file.stem != BOX}


def game_of(card: Card, deck: Deck) -> str:
    return deck.game if isinstance(card, DECKS[deck.game].cards) else deck_of(card)


def deck_name(wanted: str) -> str:
    """A name that is safe as a file's, and easy to type after --deck."""
    name = gist(wanted).replace(" ", "-")[:MAX_NAME].strip("-") or "deck"
    return f"my-{name}" if name == BOX else name


def _full_id(deck: str, card: Card) -> str:
    # The box has a file for each category, and its ids need only differ within one.
    if deck == BOX and isinstance(card, Dilemma):
        return f"{deck}/{card.category}-{card.id}"
    return f"{deck}/{card.id}"


def _path(name: str) -> Path:
    return Path(name).expanduser() if name.startswith("~/") else Path(name)


def is_file(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except (OSError, ValueError):
        return False


def _nearest(name: str, known: list[str]) -> str:
    from rapidfuzz import fuzz

    return max(known, key=lambda each: fuzz.ratio(name.lower(), each))
