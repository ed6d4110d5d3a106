"""What the table is being asked: the game's ask, or that of a dialog on top of it."""

from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from voicehost.core.ask import Ask
from voicehost.core.hands import HIDE
from voicehost.core.lines import line, side
from voicehost.host.archive import Archive
from voicehost.host.equipment import Equipment
from voicehost.host.gameplay import Gameplay
from voicehost.host.inputs import Sender
from voicehost.host.menus.dialogs import Dialog, Dialogs, Reply, paused
from voicehost.host.output.announcer import Announcer


class Agenda:
    def __init__(
        self, play: Gameplay, out: Announcer, equipment: Equipment, archive: Archive
    ) -> None:
        self._play, self._out, self._equipment, self._archive = play, out, equipment, archive
        self._current_while: int | None = 0  # the game has ended this many asks
        self.dialogs = Dialogs()
        self.fill_gap: Callable[[], None] = lambda: None  # opens a dialog while `is_empty`
        self.pad: int | None = None  # who has the keypad, while they are awaited
        self.sender = Sender()  # of the input being handled
        self._answered: deque[tuple[object, str]] = deque(maxlen=2)  # decisions, with their keys

    def fork(self, play: Gameplay, out: Announcer, archive: Archive) -> "Agenda":
        twin = Agenda(play, out, self._equipment, archive)
        twin.pad = self.pad
        return twin

    @property
    def ask(self) -> Ask:
        seats = self._play.seating.seats
        if ask := self.dialogs.ask:
            return replace(ask, who=ask.who or tuple(seat.id for seat in seats))
        ask = self._play.ask
        assert ask is not None
        if ask.dictated or self._question_lost(ask):
            return self._dictation()
        if not ask.secret:
            return ask
        on_phone = {seat.id for seat in seats if seat.on_phone}
        queue = sorted(ask.who, key=lambda seat: (seat != self.pad, seat in on_phone))
        return replace(ask, who=tuple(queue))

    @property
    def is_empty(self) -> bool:
        """Only within an input, which has stopped the game or closed the last dialog."""
        return not self.dialogs and not self._play.ask

    @property
    def ask_id(self) -> int:
        return self._archive.memory.last_ask

    @property
    def ask_expired(self) -> bool:
        """The ask that was last put is over. The next is a new one, even if it looks the same."""
        return self._current_while != self._play.asks_ended or self.is_empty

    @property
    def in_game(self) -> bool:
        """Pausing stops the clock, but not requests."""
        top = self.dialogs.ask
        return self._play.playing is not None and (top is None or top.kind == "paused")

    @property
    def proposed(self) -> str | None:
        """The spoken answer that is being held for its read-back."""
        return self._play.table.proposed if self._play.table and not self.dialogs else None

    @property
    def last_answer(self) -> str:
        """The key of the decision that undo would take back, if it was lately given in public."""
        history = self._play.table.history if self._play.table else []
        return next((key for it, key in self._answered if history and it is history[-1]), "")

    def begin_ask(self) -> Ask:
        """For the prompter, which is about to put it."""
        self._archive.memory.last_ask += 1
        self._current_while, self.pad = self._play.asks_ended, None
        return self.ask

    def expire_ask(self) -> None:
        self._current_while = None

    def pass_pad(self, seat: int | None) -> None:
        self.pad = seat

    def take_input_from(self, sender: Sender) -> None:
        self.sender = sender

    def open(self, dialog: Dialog[object]) -> None:
        self.expire_ask()
        self.dialogs.open(dialog)

    def open_menu(self, menu: Dialog[bool]) -> None:
        """In place of any other. Once it has done something, it is back to the game."""

        def then_play() -> Dialog[None]:
            if (yield from menu):
                self.close_menus()

        self.leave_menus()
        self.open(then_play())

    def close_menus(self) -> None:
        """Back to the game or, between games, to the lobby."""
        self.expire_ask()
        self.dialogs.close(keep=0 if self._play.playing else 1)

    def leave_menus(self, *, pause: bool = False) -> None:
        """The same, but a game that was paused stays so."""
        pause = pause or self.dialogs.showing("paused")
        self.close_menus()
        if pause and self._play.playing:
            self.open(paused())

    def back_to_the_game(self) -> None:
        """Before a move, which ends any menu and any read-back, but no pause."""
        if not self.in_game:
            self.close_menus()
        self.propose(None)

    def reply(self, reply: Reply) -> None:
        self.expire_ask()
        self.dialogs.reply(reply)

    def propose(self, key: str | None) -> None:
        """Hold a spoken answer for its read-back. None withdraws it."""
        if self._play.table and not self.dialogs:
            self._play.table.proposed = key

    def answer(self, key: str, seat: int | None = None, *, read_back: bool = True) -> None:
        """A checked answer to the current ask. With no seat, it is the keypad holder's."""
        ask, play = self.ask, self._play
        if self.dialogs:
            self.reply(key)
            return
        assert play.table is not None
        option = ask.option(key)
        if option and read_back and ask.heard_as != "menu":
            self._out.say(line("read-back", label=option.label))
        if (option or ask.kind == HIDE) and not ask.keeps_reveal:
            self._out.reveal = None
        told = play.table.answer(key, ask.who[0] if seat is None else seat, play.dealer.deal)
        if not ask.secret:
            self._answered.extend((decision, key) for decision in play.table.history[-1:])
        # Phones vote all at once, and the chime is enough for them.
        if ask.secret and not (ask.each and seat is not None):
            one_of_many = ask.each or ask.about is not None
            told.insert(1, line("sealed-one-of-many" if one_of_many else "sealed"))
        if ask.each:
            play.tell(told)
        else:
            play.move_on(told)

    def _question_lost(self, ask: Ask) -> bool:
        """The voters need a recording that a restart has taken with it."""
        question, takes = self._play.question, self._play.takes
        spoken_only = question is not None and question.invented and not question.options
        return spoken_only and ask.secret and len(takes) < 2 and self._equipment.can_record

    def _dictation(self) -> Ask:
        table, equipment = self._play.table, self._equipment
        assert table is not None
        author, kind = table.game.player, table.game.spec.dictation
        # A question that can be recorded is taken an option at a time.
        part = "-second" if self._play.takes else "-first" if equipment.records_takes else ""
        part = part or "-whole" * equipment.can_spell
        prompt = line(f"ask-{kind}{part}", name=side(author))
        return Ask(kind=kind, prompt=(prompt,), who=table.seating.members(author), dictated=True)
