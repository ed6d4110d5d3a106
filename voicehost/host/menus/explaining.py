"""Says what can be done just now, or what a term means. What a card means is left to the table."""

from dataclasses import dataclass

from voicehost.core.lines import Line, line
from voicehost.games import GAMES
from voicehost.host.actions import status
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.setup import Plan

CARD = "card"
GAMES_TOPIC, CHILDREN_TOPIC = "games", "children"


@dataclass
class Explainer:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _prompter: Prompter
    _plan: Plan

    def say_help(self) -> None:
        """The most particular help that there is."""
        ask = self._agenda.ask
        topics = f"help-{ask.prompt[0].key.removeprefix('ask-')}", f"help-{ask.kind}", "help-menu"
        topic = next(filter(self._out.wording.script.has, topics))
        self._out.say(Line(topic, ask.prompt[0].args, ask.prompt[0].variant))

    def explain(self, about: str, game: str, variant: str) -> None:
        """A game's name may be a term of that game too, as which it is meant only during it."""
        between_games = not self._play.playing
        if game and about in ("", CARD, *self._terms(game) * between_games):
            about = game
        elif about == CARD and between_games:
            about = GAMES_TOPIC
        if lines := self._meaning(variant) or self._meaning(about):
            with self._out.answering():
                self._out.say(*lines)
            self._prompter.listen_again()
        else:
            self._agenda.open_menu(self.menu())

    def menu(self) -> Dialog[bool]:
        """With no game in play, it offers the terms of them all."""
        table = self._play.playing
        games = [table.game.spec.deck] if table else GAMES
        terms = [CARD, *(term for game in games for term in self._terms(game))]
        entries = [(line(f"term-{term}"), said) for term in terms if (said := self._meaning(term))]
        if not entries:
            self._out.say(line("nothing-to-explain"))
            return True
        chosen = yield from choose("explain", line("title-explain"), entries)
        self._out.say(*chosen or ())
        return chosen is not None

    def _terms(self, game: str) -> list[str]:
        script, key = self._out.wording.script, f"terms-{game}"
        return script.text(key, {}).split(" | ") if script.has(key) else []

    def _meaning(self, term: str) -> list[Line]:
        """Empty if there is no such term, or no card that all may hear."""
        if term == CARD:
            card = self._play.question
            return [card.reading, line("card-is-yours")] if card and card.public else []
        keys = filter(self._out.wording.script.has, (f"meaning-{term}", f"variant-{term}-on"))
        if term == CHILDREN_TOPIC:
            return [Line(key, {}, "adult" * (self._play.dealer.rating == "adult")) for key in keys]
        table, seating = self._play.playing, self._play.seating
        game = table.game if table else None
        return [status.as_played(key, game, seating, self._plan.variants) for key in keys][:1]
