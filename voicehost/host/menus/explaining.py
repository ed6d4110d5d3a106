"""Says what can be done just now, or what a term means. What a card means is left to the table."""

from dataclasses import dataclass

from voicehost.core.lines import Line, line
from voicehost.games import GAMES
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.prompter import Prompter

CARD = "card"


@dataclass
class Explainer:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _prompter: Prompter

    def say_help(self) -> None:
        """The most particular help that there is."""
        ask = self._agenda.ask
        topics = f"help-{ask.prompt[0].key.removeprefix('ask-')}", f"help-{ask.kind}", "help-menu"
        self._out.say(line(next(filter(self._out.wording.script.has, topics))))

    def explain(self, about: str, game: str, variant: str) -> None:
        """A game's name may be a term of that game too, as which it is meant only during it."""
        term = variant or (
            game if game and (about in ("", CARD) or not self._play.playing) else about
        )
        if lines := self._meaning(term) or self._meaning(about):
            with self._out.answering():
                self._out.say(*lines)
            self._prompter.listen_again()
        else:
            self._agenda.open_menu(self.menu())

    def menu(self) -> Dialog[bool]:
        """With no game in play, it offers the terms of them all."""
        script, table = self._out.wording.script, self._play.playing
        games = [table.game.spec.deck] if table else GAMES
        lists = filter(script.has, (f"terms-{name}" for name in games))
        terms = [CARD, *(term for key in lists for term in script.text(key, {}).split(" | "))]
        entries = [(line(f"term-{term}"), said) for term in terms if (said := self._meaning(term))]
        if not entries:
            self._out.say(line("nothing-to-explain"))
            return True
        chosen = yield from choose("explain", line("title-explain"), entries)
        self._out.say(*chosen or ())
        return chosen is not None

    def _meaning(self, term: str) -> list[Line]:
        """Empty if there is no such term, or no card that all may hear."""
        if term == CARD:
            card = self._play.question
            return [card.reading, line("card-is-yours")] if card and card.public else []
        keys = filter(self._out.wording.script.has, (f"meaning-{term}", f"variant-{term}-on"))
        return [line(key) for key in keys][:1]
