"""Which decks are dealt, and what the table is told when its own questions change."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass

from voicehost.core.lines import AllOf, Phrase, line, who
from voicehost.decks.library import BOX
from voicehost.decks.own import OURS, Change, OwnDeck
from voicehost.decks.wording import gist
from voicehost.errors import HostError
from voicehost.games import DECKS
from voicehost.host.gameplay import Gameplay
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError

EVERY_DECK = ""
_LABELS = {EVERY_DECK: "deck-every", OURS: "deck-ours", BOX: "deck-box"}


@dataclass
class Stock:
    _play: Gameplay
    _out: Announcer
    own_deck: OwnDeck | None

    @property
    def is_dealing_ours(self) -> bool:
        return [gist(name) for name in self._play.dealer.decks] == [gist(OURS)]

    def decks(self) -> dict[str, Phrase]:
        """What `deal_from` takes, each with its name as a player would say it."""
        return {name: _label(name) for name in (EVERY_DECK, OURS, *self._stored())}

    def unchecked(self) -> dict[str, int]:
        """How many questions of each deck nobody has vouched for."""
        if self.own_deck is None:
            return {}
        self.own_deck.library.cards()
        return self.own_deck.library.waiting

    def deal_from(self, deck: str) -> None:
        """This deck alone, from the next card. Raises RefusedError."""
        # The library would take any other name for a file's path.
        if deck and deck not in self._stored():
            raise RefusedError(line("no-own-questions" if deck == OURS else "no-such-deck"))
        trial, wanted = copy(self._play.dealer), [deck] if deck else []
        trial.use(wanted)
        counts = {game: count for game in DECKS if (count := trial.count_questions(game))}
        spec = self._play.playing.game.spec if self._play.playing else None
        if not counts or (spec and spec.deck not in counts):
            raise RefusedError(
                line("deck-lacks-game", game=spec.title) if spec else line("deck-lacks-cards")
            )
        self._play.dealer.use(wanted)
        key = {EVERY_DECK: "dealing-every", OURS: "dealing-ours"}.get(deck, "dealing-deck")
        self._out.say(line(key, deck=_label(deck), questions=_by_game(counts)))

    def restock(self, change: Change, seat: int | None = None) -> None:
        """The table's own deck has changed. With no seat, it was by one question, said aloud."""
        out = self._out
        if change.added:
            counts = Counter(question.game for question in change.added)
            if seat is None:
                out.say(line("question-kept", game=DECKS[change.added[0].game].title))
            else:
                out.say(line("questions-added", name=who(seat), questions=_by_game(counts)))
            if adult := sum(question.rating == "adult" for question in change.added):
                out.say(line("some-for-adults", count=adult))
            if not self.is_dealing_ours:
                out.say(line("how-to-play-ours"))
        elif change.removed and seat is not None:
            out.say(line("questions-removed", name=who(seat), count=change.removed))
        elif seat is None:
            out.say(line("questions-known", count=change.known))
        self._deal_afresh()

    def _deal_afresh(self) -> None:
        """A game must never be left with nothing to draw."""
        dealer, table = self._play.dealer, self._play.playing
        with suppress(HostError):
            dealer.use(dealer.decks)
            if not table or dealer.count(table.game.spec.deck):
                return
        dealer.use([])
        self._out.say(line("dealing-every"))

    def _stored(self) -> list[str]:
        return self.own_deck.library.names() if self.own_deck else []


def _label(deck: str) -> Phrase:
    return line(_LABELS[deck]) if deck in _LABELS else gist(deck)


def _by_game(counts: Mapping[str, int]) -> AllOf:
    each = (line("questions-for", count=n, game=DECKS[game].title) for game, n in counts.items())
    return AllOf(tuple(each))
