"""Where secrets are kept, practising one, and giving up a private card."""

from dataclasses import dataclass

from voicehost.core.ask import Ask, numbered
from voicehost.core.hands import IN_HAND
from voicehost.core.lines import line
from voicehost.host.agenda import Agenda
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import DOUBT_SECONDS, Dialog, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.setup import Plan, Secrets


@dataclass
class Secrecy:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _equipment: Equipment
    _plan: Plan

    def keep(self, way: Secrets) -> None:
        """A secret that is already sealed or hidden stays where it is until its reveal."""
        self._plan.secrets, play, out = way, self._play, self._out
        self._agenda.expire_ask()
        out.say(line("secrets-in-hands" if way == "hands" else "secrets-on-devices"))
        if way == "devices" and not self._equipment.has_devices:
            out.say(line("no-devices-found"))
        if table := play.table:
            play.tell(table.keep_secrets(play.dealer.deal, in_hands=way == "hands"))
            kept = (key for envelopes in table.now.envelopes.values() for key in envelopes.values())
            if any((key == IN_HAND) != table.in_hands for key in kept):
                out.say(line("sealed-ones-stay" if table.in_hands else "hidden-ones-stay"))

    def practise(self) -> Dialog[bool]:
        options = numbered(line("the-first"), line("the-second"))
        ask = Ask(kind="practice", prompt=(line("ask-practice"),), options=options, secret=True)
        while isinstance(key := (yield ask), str):
            if not (yield from confirm(line("practised", number=int(key)))):
                return True
        return False

    def read_card(self) -> Dialog[None]:
        """A card that is public already is simply read again."""
        ask, question = self._play.ask, self._play.question
        if not (ask and ask.private):
            self._out.say(question.reading if question and question.public else line("no-card"))
        elif (yield from confirm(line("sure-read-aloud"), seconds=DOUBT_SECONDS)):
            self.make_card_public()

    def make_card_public(self) -> None:
        """The one way for a private card to be heard early. Every private prompt warns of it."""
        if (table := self._play.table) and table.ask and table.ask.private:
            for seat in table.seating.members(table.game.player):
                self._equipment.phones.give_up_on(seat)
            table.game.give_up_privacy()
            self._agenda.expire_ask()
