"""Taking a move back, and banning a card or letting it back in."""

from dataclasses import dataclass

from voicehost.core.cards import Dilemma
from voicehost.core.hearing import Command
from voicehost.core.lines import Phrase, line, who
from voicehost.host.archive import Archive
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.output.announcer import Announcer


@dataclass
class Moves:
    _play: Gameplay
    _out: Announcer
    _archive: Archive

    def undo(self) -> None:
        table, out = self._play.table, self._out
        if table is None or not table.history:
            out.refuse(line("nothing-to-undo"))
            return
        # Named now, since undoing a join takes the name away.
        seat = table.seating.find(table.history[-1].seat)
        name = out.wording.name(seat) if seat else None
        decision, told = table.undo(self._play.dealer.deal)
        if decision.what == Command.NEVER_AGAIN and table.game.card:
            self._archive.unban(table.game.card.id)
        what = line(f"undo-{decision.what}", name=name or who(decision.seat or 0))
        out.reveal = None
        out.say(line("undone-revealed") if decision.revealed else line("undone", what=what))
        self._play.move_on(told)
        self._play.replace_forbidden_card()

    def ban(self) -> None:
        table, dealer = self._play.playing, self._play.dealer
        if not (table and (card := table.game.card) and table.ask):
            self._out.refuse(line("cannot-skip"))
        elif dealer.allows(card) and dealer.count(table.game.spec.deck) < 2:
            self._out.refuse(line("last-card"))
        else:
            reminder = " / ".join(card.labels) if isinstance(card, Dilemma) else card.questions[0]
            self._archive.ban(card.id, reminder[:100])
            self._out.say(line("banned"))
            self._play.move_on(table.interrupt(Command.SKIP, dealer.deal, Command.NEVER_AGAIN))

    def unban(self) -> Dialog[bool]:
        banned = self._archive.banned
        entries: list[tuple[Phrase, list[str]]] = [(line("all-of-them"), list(banned))]
        entries += [(reminder, [card]) for card, reminder in reversed(banned.items())]
        if chosen := (yield from choose("unban", line("title-unban"), entries)):
            for card in chosen:
                self._archive.unban(card)
            self._out.say(line("unbanned", count=len(chosen)))
        return bool(chosen)
