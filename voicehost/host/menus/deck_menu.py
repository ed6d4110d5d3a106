"""Choosing a deck and a rating, and vouching for an imported deck where there is no terminal."""

from dataclasses import dataclass

from voicehost.core.cards import Rating
from voicehost.core.lines import Phrase, line
from voicehost.decks.wording import gist
from voicehost.errors import HostError
from voicehost.host.actions.stock import Stock
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import said_aloud


@dataclass
class DeckMenu:
    _play: Gameplay
    _out: Announcer
    _stock: Stock

    def choose_deck(self) -> Dialog[bool]:
        entries = [(label, name) for name, label in self._stock.decks().items()]
        if (deck := (yield from choose("deck", line("title-deck"), entries))) is not None:
            with said_aloud(self._out.refuse):
                self._stock.deal_from(deck)
                return True
        return False

    def set_rating(self, rating: Rating) -> Dialog[bool]:
        dealer, table = self._play.dealer, self._play.playing
        if rating == "adult" != dealer.rating and not (yield from confirm(line("sure-adult"))):
            return False
        dealer.rating = rating
        if table and not dealer.count(table.game.spec.deck):
            dealer.rating = "adult"
            self._out.refuse(line("no-family-cards"))
            return False
        self._out.say(line(f"rating-{dealer.rating}"))
        self._play.replace_forbidden_card()
        return True

    def check_a_deck(self) -> Dialog[bool]:
        counts, own_deck = self._stock.unchecked(), self._stock.own_deck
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
            self._play.dealer.use(self._play.dealer.decks)
        except HostError as error:
            self._out.refuse(line("fault-deck", detail=str(error)))
            return False
        self._out.say(line(f"vouched-{rating}"))
        return True
