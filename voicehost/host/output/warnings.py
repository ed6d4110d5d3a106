"""The question that a phone puts before a command which would lose something."""

from voicehost.core.hearing import Command
from voicehost.core.lines import Line, line
from voicehost.host.agenda import Agenda
from voicehost.host.gameplay import Gameplay


def warning(command: Command, play: Gameplay, agenda: Agenda) -> Line | None:
    table = play.table
    if table is None:
        return None
    if command is Command.NEVER_AGAIN:
        return line("sure-never-again")
    if command is Command.SKIP and table.now.envelopes:
        return line("sure-skip")
    # In a menu, undo only goes back, unless it is the menu that stands in for a halted game.
    halted = table.ask is None and len(agenda.dialogs) == 1
    undoes = halted or (agenda.in_game and not agenda.proposed)
    if command is not Command.UNDO or not undoes or not table.history:
        return None
    last = table.history[-1]
    if table.game.winners:
        return line("sure-undo-win")
    if last.revealed:
        return line("sure-undo-revealed")
    seat = table.seating.find(last.seat) or last.before.seating.find(last.seat)
    name = seat.name or line(f"colour-{seat.colour}") if seat else ""
    return line("sure-undo", what=line(f"undo-{last.what}", name=name))
