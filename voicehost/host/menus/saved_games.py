"""Offering the games that were left unfinished, and putting one back on the table."""

from dataclasses import dataclass, replace

from voicehost.core.lines import Line, Sides, Who, line, side
from voicehost.core.story import Moved
from voicehost.errors import HostError
from voicehost.host.actions import status
from voicehost.host.agenda import Agenda
from voicehost.host.archive import Archive, SavedGame
from voicehost.host.erasing.asking import Erasing
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose, confirm, paused
from voicehost.host.output.announcer import Announcer
from voicehost.host.seats.roster import Roster
from voicehost.host.setup import Setup


@dataclass
class SavedGames:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _roster: Roster
    _archive: Archive
    _erasing: Erasing
    _setup: Setup

    def __len__(self) -> int:
        return len(self._archive.games)

    @property
    def has_offer(self) -> bool:
        return bool(self._archive.on_offer)

    def offer_latest(self) -> Dialog[bool]:
        """True if it is back on the table."""
        latest, *older = self._archive.on_offer
        if (yield from confirm(line("offer-saved", game=self._describe(latest)))):
            return self.resume(latest)
        if older:
            self._out.say(line("more-saved", count=len(older)))
        return False

    def browse(self) -> Dialog[None]:
        entries = [(self._describe(saved), saved) for saved in self._archive.unfinished]
        if saved := (yield from choose("saved", line("title-saved"), entries)):
            fates = [(line("entry-go-on"), True), (line("entry-discard"), False)]
            if go_on := (yield from choose("saved", line("title-saved-game"), fates)):
                self.resume(saved)
            elif go_on is False and saved.id in self._archive.games:
                yield from self._erasing.discard(saved.id)

    def resume(self, saved: SavedGame) -> bool:
        """Recap it, and leave it paused. False if there are no cards for it."""
        play, out, table = self._play, self._out, saved.table
        if not self._find_cards(saved):
            out.refuse(line("no-cards", game=table.game.spec.title))
            return False
        lobby = play.seating
        play.bring_back(saved)
        if way := self._setup.resume_with:
            table.in_hands = way == "hands"
        out.say(line("resumed", game=table.game.spec.title))
        self._roster.resume_game(lobby)
        if board := table.game.board():
            out.tell([Moved(board)])
        play.replace_forbidden_card()
        out.say(*status.where_we_are(table))
        if (ask := table.ask) and ask.each and (sealed := table.sealed(ask.kind)):
            out.say(line("already-sealed", names=Who(sealed)))
        if (question := play.question) and question.invented and not question.options:
            out.say(line("say-it-again", name=side(table.game.player)))
        self._agenda.dialogs.close()
        self._agenda.open(paused())
        return True

    def _find_cards(self, saved: SavedGame) -> bool:
        dealer, deck = self._play.dealer, saved.table.game.spec.deck
        if not self._setup.decks and saved.decks != dealer.decks:
            try:
                dealer.use(saved.decks)
            except HostError:
                self._out.say(line("decks-missing"))
        if not dealer.count(deck):
            dealer.use(())
        return dealer.count(deck) > 0

    def _describe(self, saved: SavedGame) -> Line:
        seating = saved.table.seating
        wording = replace(self._out.wording, seating=lambda: seating)
        names = wording.text(Sides(tuple(seating.colours)))
        return line("saved-game", game=saved.table.game.spec.title, names=names)
