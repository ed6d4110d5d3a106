"""Adding and keeping the table's own questions aloud."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voicehost.core.ask import Ask
from voicehost.core.lines import Line, line
from voicehost.decks.own import Change, OwnDeck
from voicehost.errors import HostError
from voicehost.host.actions.stock import Stock
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import Dialog, Take, confirm
from voicehost.host.output.announcer import Announcer
from voicehost.host.refusal import RefusedError, said_aloud
from voicehost.host.typed_options import bare_options

_Action = Callable[[OwnDeck, tuple[str, ...]], Change]


@dataclass
class QuestionMenu:
    _play: Gameplay
    _out: Announcer
    _equipment: Equipment
    _stock: Stock

    def add(self, text: str = "") -> Dialog[bool]:
        """With no text, it asks. The question is read back before it is kept."""
        with said_aloud(self._out.refuse):
            if text := text or (yield from _dictated()):
                found = self._attempt(OwnDeck.read_one, [text])
                question = " ".join(each.text for each in found.added)
                if (yield from confirm(line("sure-add", question=question))):
                    self._stock.restock(self._attempt(OwnDeck.add_one, [text]))
                    return True
            self._out.say(line("not-added"))
        return False

    def keep(self) -> Dialog[bool]:
        """The last invented one. A recording is never stored, so that has to be said again."""
        if self._play.last_invented == ():
            self._out.say(line("say-it-once-more"))
            return (yield from self.add())
        with said_aloud(self._out.refuse):
            self.keep_written()
            return True
        return False

    def keep_written(self) -> None:
        """Raises RefusedError."""
        if not self._play.last_invented:
            raise RefusedError(line("nothing-to-keep"))
        self._stock.restock(self._attempt(OwnDeck.add_one, self._play.last_invented))

    def say_how_to_add(self) -> None:
        self._out.say(line("how-to-add", phones=int(bool(self._equipment.address()))))

    def _attempt(self, action: _Action, texts: Sequence[str]) -> Change:
        """`texts`: two options, or one whole question."""
        if (deck := self._stock.own_deck) is None:
            raise RefusedError(line("no-own-deck"))
        if len(texts) == 2:
            texts = bare_options(texts[0], texts[1], self._out.wording.script.language)
        try:
            change = action(deck, tuple(texts))
        except HostError as error:
            raise RefusedError(line("questions-refused", detail=str(error))) from error
        if not (change.added or change.known):
            raise RefusedError(_why_not(change))
        return change


def _dictated() -> Dialog[str]:
    take = yield Ask(kind="new-question", prompt=(line("ask-new-question"),), dictated=True)
    if not isinstance(take, Take):
        return ""
    if take.audio and not take.text:
        raise RefusedError(line("not-written-down"))
    return take.text


def _why_not(change: Change) -> Line:
    faults = [problem.message for problem in change.problems if problem.kind == "fault"]
    return line("question-unusable", reason=faults[0]) if faults else line("not-a-question")
