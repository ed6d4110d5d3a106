"""The requests that are about the ask itself: to hear it again, go on from it, or go back."""

from voicehost.core.hands import HIDE
from voicehost.core.hearing import PROMPT, Command
from voicehost.core.lines import line
from voicehost.core.signals import ENTER
from voicehost.host.actions import moves
from voicehost.host.evening import Evening
from voicehost.host.menus import explaining, game_menu
from voicehost.host.prompting.prompter import Prompter


def in_game(evening: Evening) -> bool:
    """Pausing stops the clock, but not requests."""
    top = evening.dialogs.ask
    return evening.playing is not None and (top is None or top.kind == "paused")


def leave_menus(evening: Evening, *, pause: bool = False) -> None:
    """A game that was paused stays so."""
    pause = pause or evening.dialogs.showing("paused")
    evening.close_menus()
    if pause and evening.playing:
        evening.open(game_menu.paused())


def repeat(evening: Evening, prompter: Prompter, about: str) -> None:
    ask = evening.game_ask if in_game(evening) else evening.ask
    if ask and not ask.private and about.isdecimal() and (option := ask.option(about)):
        label = option.text.rstrip("?") or option.label
        evening.out.say(line("choice", number=int(about), label=label))
        prompter.listen_again()
    elif about != PROMPT and prompter.prompted and evening.out.answer_again():
        prompter.listen_again()
    else:
        prompter.repeat()


def say_help(evening: Evening) -> None:
    """The most particular help that there is."""
    ask = evening.ask
    topics = f"help-{ask.prompt[0].key.removeprefix('ask-')}", f"help-{ask.kind}", "help-menu"
    evening.out.say(line(next(filter(evening.wording.script.has, topics))))


def explain(evening: Evening, prompter: Prompter, about: str, game: str, variant: str) -> None:
    """A game's name may be a term of that game too, as which it is meant only during it."""
    term = variant or (
        game if game and (about in ("", explaining.CARD) or not evening.playing) else about
    )
    script = evening.wording.script
    if lines := explaining.explanation(term, evening.question, script) or (
        explaining.explanation(about, evening.question, script)
    ):
        with evening.out.answering():
            evening.out.say(*lines)
        prompter.listen_again()
    else:
        leave_menus(evening)
        evening.open(game_menu.then_play(evening, game_menu.explain(evening)))


def refuse_neither(evening: Evening, prompter: Prompter) -> None:
    evening.propose(None)
    evening.out.say(line("no-abstaining"))
    prompter.listen_again(invite=True)


def skip(evening: Evening, prompter: Prompter) -> None:
    if evening.playing:
        if not in_game(evening):
            evening.close_menus()
        evening.propose(None)
        moves.interrupt(evening, Command.SKIP)
        prompter.restate()
    elif evening.out.finale:
        prompter.repeat()  # Asking for it has cut the finale off, and the prompt with it.
    else:
        evening.out.refuse(line("no-game"))
        prompter.listen_again()


def go_back(evening: Evening, prompter: Prompter, about: str = "") -> None:
    """`about`: the answer to give in place of the one that is taken back."""
    if prompter.dictation.begun:
        prompter.dictation.scratch()
    elif not in_game(evening):
        evening.reply(None)
    elif evening.proposed:
        evening.propose(None)
        evening.out.say(line("reopened"))
        prompter.listen_again(invite=True)
    elif len(evening.takes) == 1:
        evening.set_takes([])
    else:
        moves.undo(evening)
    if about and not evening.dialogs and evening.ask.option(about):
        evening.propose(about)


def ready(evening: Evening, prompter: Prompter) -> None:
    ask = evening.ask
    if ask.dictated:
        prompter.dictation.finish()
    elif evening.playing and evening.dialogs and not ask.options:
        evening.close_menus()
    elif not ask.options:
        evening.answer(ENTER)
    elif ask.default:
        evening.answer(ask.default)
    else:
        prompter.repeat(question=False)


def wait(evening: Evening, prompter: Prompter) -> None:
    """A clock that is running is stopped. Otherwise there is no hurry anyway."""
    evening.propose(None)
    if evening.countdown and not evening.dialogs:
        pause(evening, prompter)
    else:
        evening.out.say(line("no-hurry-to-hide" if evening.ask.kind == HIDE else "no-hurry"))
        prompter.hold_on()


def more_choices(evening: Evening, prompter: Prompter) -> None:
    more = next((each for each in evening.ask.options if each.label == line("more")), None)
    if more and evening.dialogs:
        evening.reply(more.key)
    else:
        evening.out.say(line("no-more-choices"))
        prompter.repeat(question=False)


def resume(evening: Evening, prompter: Prompter) -> None:
    if evening.playing and evening.dialogs and not evening.ask.dictated:
        evening.close_menus()
    elif evening.dialogs or prompter.listening.moment.go_ahead:
        ready(evening, prompter)
    else:
        evening.out.say(line("not-paused"))
        prompter.listen_again()


def pause(evening: Evening, prompter: Prompter) -> None:
    leave_menus(evening, pause=True)
    if not evening.playing:
        evening.open(game_menu.main_menu(evening))


def open_menu(evening: Evening, prompter: Prompter) -> None:
    leave_menus(evening)
    evening.open(game_menu.main_menu(evening))


def end_game(evening: Evening, prompter: Prompter) -> None:
    if evening.playing:
        leave_menus(evening)
        evening.open(game_menu.then_play(evening, game_menu.end_game(evening)))
    else:
        evening.out.refuse(line("no-game"))
