"""Vouching for an imported deck at the table, where there may be no terminal."""

from voicehost.core.cards import Rating
from voicehost.core.lines import Phrase, line
from voicehost.decks.own import OwnDeck
from voicehost.decks.wording import gist
from voicehost.errors import HostError
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Dialog, choose, confirm


def waiting(own_deck: OwnDeck | None) -> dict[str, int]:
    """How many questions of each deck nobody has vouched for."""
    if own_deck is None:
        return {}
    own_deck.library.cards()
    return own_deck.library.waiting


def check_a_deck(evening: Evening) -> Dialog[bool]:
    counts, own_deck = waiting(evening.own_deck), evening.own_deck
    name = next(iter(counts), None)
    if len(counts) > 1:
        names = [(gist(each), each) for each in counts]
        name = yield from choose("cards", line("title-check-which"), names)
    if name is None or own_deck is None:
        return False
    audiences: list[tuple[Phrase, Rating]] = [
        (line("entry-fit-for-family"), "family"),
        (line("entry-fit-for-adults"), "adult"),
    ]
    title = line("title-fit-for", deck=gist(name), count=counts[name])
    rating = yield from choose("cards", title, audiences)
    if rating is None or (rating == "family" and not (yield from confirm(line("sure-read")))):
        return False
    try:
        own_deck.vouch(name, rating)
        evening.dealer.use(evening.dealer.decks)
    except HostError as error:
        evening.out.refuse(line("fault-deck", detail=str(error)))
        return False
    evening.out.say(line(f"vouched-{rating}"))
    return True
