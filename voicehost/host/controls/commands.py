"""What each command does, however it was given."""

from collections.abc import Callable
from functools import partial

from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.core.signals import ENTER
from voicehost.host.actions import moves, status
from voicehost.host.evening import Evening
from voicehost.host.menus import explaining, game_menu, seat_menu
from voicehost.host.menus.dialogs import Dialog
from voicehost.host.prompting.prompter import Prompter

_TELLING: dict[Command, Callable[[Evening], None]] = {
    Command.SCORES: lambda evening: evening.out.say(*status.scores(evening.table)),
    Command.WHOSE_TURN: lambda evening: evening.out.say(*status.whose_turn(evening.table)),
    Command.TIME_LEFT: lambda evening: evening.out.say(status.time_left(evening.countdown)),
    Command.RULES: game_menu.say_rules,
    Command.RECAP: game_menu.say_recap,
    Command.ADDRESS: game_menu.say_address,
    **{each: partial(game_menu.adjust_voice, command=each) for each in game_menu.VOICE_COMMANDS},
}
_ON_THE_GAME: dict[Command, Callable[[Evening], None]] = {
    Command.SKIP: partial(moves.interrupt, command=Command.SKIP),
    Command.OBJECTION: partial(moves.interrupt, command=Command.OBJECTION),
    Command.MORE_TIME: moves.more_time,
    Command.NEVER_AGAIN: moves.never_again,
}


def obey(command: Command, evening: Evening, prompter: Prompter, about: str = "") -> None:
    """`about` is as in `Heard`."""
    ask = evening.ask
    if about and (reply := _reply_about(command, about, evening)):
        evening.out.say(*reply)
        prompter.listen_again()
    elif command in _TELLING:
        _TELLING[command](evening)
        prompter.listen_again()
    elif command in _ON_THE_GAME and evening.playing:
        if not in_game(evening):
            evening.close_menus()
        evening.propose(None)
        _ON_THE_GAME[command](evening)
        prompter.restate()
    elif command is Command.SKIP and evening.out.finale:
        prompter.repeat()  # Asking for it has cut the finale off, and the prompt with it.
    elif command in _ON_THE_GAME:
        evening.out.refuse(line("no-game"))
        prompter.listen_again()
    elif command in (Command.HANDS, Command.DEVICES):
        moves.keep_secrets(evening, "hands" if command is Command.HANDS else "devices")
    elif command is Command.REPEAT:
        prompter.repeat()
    elif command is Command.HELP:
        # The most particular help that there is.
        topics = f"help-{ask.prompt[0].key.removeprefix('ask-')}", f"help-{ask.kind}", "help-menu"
        evening.out.say(line(next(filter(evening.wording.script.has, topics))))
        prompter.listen_again()
    elif command is Command.NEITHER:
        evening.propose(None)
        evening.out.say(line("no-abstaining"))
        prompter.listen_again(invite=True)
    elif command in (Command.UNDO, Command.WRONG):
        _go_back(evening, prompter)
        if about and not evening.dialogs and evening.ask.option(about):
            evening.propose(about)
    elif command in (Command.READY, Command.RESUME):
        _go_on(command, evening, prompter)
    else:
        _open_menu(command, evening)


def in_game(evening: Evening) -> bool:
    """Pausing stops the clock, but not commands."""
    top = evening.dialogs.ask
    return evening.playing is not None and (top is None or top.kind == "paused")


def available(evening: Evening) -> list[Command]:
    """Those worth a button on a phone, the most used first."""
    table, paused = evening.playing, evening.ask.kind == "paused"
    game_ask = table.ask if table and in_game(evening) else None
    allowed = table.game.interruptions() if table and game_ask else set()
    timed = bool(table and game_ask and table.now.countdown)
    usable = {
        Command.REPEAT: True,
        Command.PAUSE: bool(table) and not paused,
        Command.RESUME: bool(table and evening.dialogs) and not paused,  # whose own button it is
        Command.MORE_TIME: timed or Command.MORE_TIME in allowed,
        Command.OBJECTION: Command.OBJECTION in allowed,
        Command.SKIP: Command.SKIP in allowed or bool(evening.archive.memory.finale),
        Command.UNDO: bool(table and table.history) or bool(evening.dialogs and not paused),
        Command.CARRY_ON: bool(game_ask and game_ask.each),
        Command.SCORES: bool(evening.table),
        Command.WHOSE_TURN: bool(table),
        Command.TIME_LEFT: timed,
        Command.HELP: True,
        Command.RECAP: bool(evening.table),
        Command.EXPLAIN: True,
        Command.RULES: True,
        Command.NEVER_AGAIN: Command.SKIP in allowed,
        Command.PLAYERS: True,
        Command.ADDRESS: True,
        Command.DEVICES if evening.in_hands else Command.HANDS: True,
        **dict.fromkeys(game_menu.VOICE_COMMANDS, True),
        Command.MENU: True,
        Command.END_GAME: bool(table),
    }
    return [command for command, wanted in usable.items() if wanted]


def _reply_about(command: Command, about: str, evening: Evening) -> list[Line]:
    if command is Command.EXPLAIN:
        return explaining.explanation(about, evening.question, evening.wording.script)
    ask = evening.game_ask if in_game(evening) else evening.ask
    option = ask.option(about) if ask and not ask.private else None
    if command is Command.REPEAT and option and about.isdecimal():
        return [line("choice", number=int(about), label=option.text.rstrip("?") or option.label)]
    return []


def _go_back(evening: Evening, prompter: Prompter) -> None:
    if not in_game(evening):
        evening.reply(None)
    elif evening.proposed:
        evening.propose(None)
        evening.out.say(line("reopened"))
        prompter.listen_again(invite=True)
    elif len(evening.takes) == 1:
        evening.set_takes([])
    else:
        moves.undo(evening)


def _go_on(command: Command, evening: Evening, prompter: Prompter) -> None:
    ask = evening.ask
    if evening.playing and evening.dialogs and (command is Command.RESUME or not ask.options):
        if ask.dictated:
            prompter.dictation.finish()
        else:
            evening.close_menus()
    elif command is Command.RESUME and not (evening.dialogs or prompter.listening.moment.password):
        evening.out.say(line("not-paused"))
        prompter.listen_again()
    elif ask.dictated:
        prompter.dictation.finish()
    elif not ask.options:
        evening.answer(ENTER)
    elif ask.kind == "setup":
        evening.answer(ask.options[0].key)
    else:
        prompter.repeat(question=False)


def _open_menu(command: Command, evening: Evening) -> None:
    table = evening.playing
    if command is Command.END_GAME and table is None:
        evening.out.refuse(line("no-game"))
        return
    was_paused = evening.dialogs.showing("paused")
    voting = bool(evening.game_ask and evening.game_ask.each)
    evening.close_menus()
    if table and (was_paused or command is Command.PAUSE):
        evening.open(game_menu.paused())
    dialog: Dialog[bool]
    if command is Command.END_GAME:
        dialog = game_menu.end_game(evening)
    elif command is Command.EXPLAIN:
        dialog = game_menu.explain(evening)
    elif command is Command.CARRY_ON and voting:
        dialog = seat_menu.carry_on(evening)
    elif command in (Command.PLAYERS, Command.CARRY_ON):
        dialog = seat_menu.players(evening)
    else:
        if command is Command.MENU or table is None:
            evening.open(game_menu.main_menu(evening))
        return
    evening.open(game_menu.then_play(evening, dialog))
