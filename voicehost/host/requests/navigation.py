"""The requests that are about the ask itself: to hear it again, go on from it, or go back."""

from dataclasses import dataclass

from voicehost.core.hands import HIDE
from voicehost.core.hearing import PROMPT, Command
from voicehost.core.lines import line
from voicehost.core.signals import ENTER
from voicehost.host.actions.moves import Moves
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.dialogs import OpenMenu
from voicehost.host.output.announcer import Announcer
from voicehost.host.prompting.prompter import Prompter


@dataclass
class Navigation:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _prompter: Prompter
    _moves: Moves
    _menu: OpenMenu

    def repeat(self, about: str) -> None:
        ask = self._play.ask if self._agenda.in_game else self._agenda.ask
        if ask and not ask.private and about.isdecimal() and (option := ask.option(about)):
            label = option.text.rstrip("?") or option.label
            self._out.say(line("choice", number=int(about), label=label))
            self._prompter.listen_again()
        elif about != PROMPT and self._prompter.prompted and self._out.answer_again():
            self._prompter.listen_again()
        else:
            self._prompter.repeat()

    def refuse_neither(self) -> None:
        self._agenda.propose(None)
        self._out.say(line("no-abstaining"))
        self._prompter.listen_again(invite=True)

    def skip(self) -> None:
        if self._play.playing:
            self._agenda.back_to_the_game()
            self._play.interrupt(Command.SKIP)
            self._prompter.restate()
        elif self._out.finale:
            self._prompter.repeat()  # Asking for it has cut the finale off, and the prompt with it.
        else:
            self._out.refuse(line("no-game"))
            self._prompter.listen_again()

    def go_back(self, about: str = "") -> None:
        """`about`: the answer to give in place of the one that is taken back."""
        agenda = self._agenda
        if self._prompter.dictation.begun:
            self._prompter.dictation.scratch()
        elif not agenda.in_game:
            agenda.reply(None)
        elif agenda.proposed:
            agenda.propose(None)
            self._out.say(line("reopened"))
            self._prompter.listen_again(invite=True)
        elif len(self._play.takes) == 1:
            self._play.set_takes([])
        else:
            self._moves.undo()
        if about and not agenda.dialogs and agenda.ask.option(about):
            agenda.propose(about)

    def ready(self) -> None:
        agenda, ask = self._agenda, self._agenda.ask
        if ask.dictated:
            self._prompter.dictation.finish()
        elif self._play.playing and agenda.dialogs and not ask.options:
            agenda.close_menus()
        elif not ask.options:
            agenda.answer(ENTER)
        elif ask.default:
            agenda.answer(ask.default)
        else:
            self._prompter.repeat(question=False)

    def wait(self) -> None:
        """A clock that is running is stopped. Otherwise there is no hurry anyway."""
        self._agenda.propose(None)
        if self._play.countdown and not self._agenda.dialogs:
            self.pause()
        else:
            self._out.say(line("no-hurry-to-hide" if self._agenda.ask.kind == HIDE else "no-hurry"))
            self._prompter.hold_on()

    def more_choices(self) -> None:
        more = next((each for each in self._agenda.ask.options if each.label == line("more")), None)
        if more and self._agenda.dialogs:
            self._agenda.reply(more.key)
        else:
            self._out.say(line("no-more-choices"))
            self._prompter.repeat(question=False)

    def resume(self) -> None:
        if self._play.playing and self._agenda.dialogs and not self._agenda.ask.dictated:
            self._agenda.close_menus()
        elif self._agenda.dialogs or self._prompter.listening.moment.go_ahead:
            self.ready()
        else:
            self._out.say(line("not-paused"))
            self._prompter.listen_again()

    def pause(self) -> None:
        if self._play.playing:
            self._agenda.leave_menus(pause=True)
        else:
            self.open_menu()

    def open_menu(self) -> None:
        self._agenda.open_menu(self._menu("menu"))
