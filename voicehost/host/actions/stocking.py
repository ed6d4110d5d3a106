"""Which decks are dealt, and what the table is told when its own questions change."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from voicehost.core.lines import AllOf, Line, Phrase, line, who
from voicehost.decks.library import BOX
from voicehost.decks.own import OURS, Change
from voicehost.decks.wording import gist
from voicehost.errors import HostError
from voicehost.games import DECKS
from voicehost.host.evening import Evening
from voicehost.host.refusal import RefusedError

EVERY_DECK = ""
_LABELS = {EVERY_DECK: "deck-every", OURS: "deck-ours", BOX: "deck-box"}


def decks(evening: Evening) -> dict[str, Phrase]:
    """What `play` takes, each with its name as a player would say it."""
    return {name: _label(name) for name in (EVERY_DECK, OURS, *_stored(evening))}


def play(evening: Evening, deck: str) -> None:
    """Deal from this deck alone, from the next card. Raises RefusedError."""
    # The library would take any other name for a file's path.
    if deck and deck not in _stored(evening):
        raise RefusedError(line("no-own-questions" if deck == OURS else "no-such-deck"))
    dealer, wanted = evening.dealer, [deck] if deck else []
    trial = dealer.fork(evening.archive)
    trial.use(wanted)
    counts = {game: count for game in DECKS if (count := trial.count_questions(game))}
    spec = evening.playing.game.spec if evening.playing else None
    if not counts or (spec and spec.deck not in counts):
        raise RefusedError(
            line("deck-lacks-game", game=spec.title) if spec else line("deck-lacks-cards")
        )
    dealer.use(wanted)
    key = {EVERY_DECK: "dealing-every", OURS: "dealing-ours"}.get(deck, "dealing-deck")
    evening.out.say(line(key, deck=_label(deck), questions=_by_game(counts)))


def is_playing_ours(evening: Evening) -> bool:
    return [gist(name) for name in evening.dealer.decks] == [gist(OURS)]


def restock(evening: Evening, change: Change, seat: int | None = None) -> None:
    """The table's own deck has changed. With no seat, it was by one question, said aloud."""
    out = evening.out
    if change.added:
        counts = Counter(question.game for question in change.added)
        if seat is None:
            out.say(line("question-kept", game=DECKS[change.added[0].game].title))
        else:
            out.say(line("questions-added", name=who(seat), questions=_by_game(counts)))
        if adult := sum(question.rating == "adult" for question in change.added):
            out.say(line("some-for-adults", count=adult))
        if not is_playing_ours(evening):
            out.say(line("how-to-play-ours"))
    elif change.removed and seat is not None:
        out.say(line("questions-removed", name=who(seat), count=change.removed))
    elif seat is None:
        out.say(line("questions-known", count=change.known))
    _deal_afresh(evening)


def _deal_afresh(evening: Evening) -> None:
    """A game must never be left with nothing to draw."""
    dealer, table = evening.dealer, evening.playing
    with suppress(HostError):
        dealer.use(dealer.decks)
        if not table or dealer.count(table.game.spec.deck):
            return
    dealer.use([])
    evening.out.say(line("dealing-every"))


def _stored(evening: Evening) -> list[str]:
    return evening.own_deck.library.names() if evening.own_deck else []


def _label(deck: str) -> Phrase:
    return line(_LABELS[deck]) if deck in _LABELS else gist(deck)


def _by_game(counts: Mapping[str, int]) -> AllOf:
    each: list[Line] = [
        line("questions-for", count=count, game=DECKS[game].title) for game, count in counts.items()
    ]
    return AllOf(tuple(each))
