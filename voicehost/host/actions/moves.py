"""What the table can do to the game in play, besides answering it."""

from voicehost.core.cards import Dilemma
from voicehost.core.hands import IN_HAND
from voicehost.core.hearing import Command
from voicehost.core.lines import line, who
from voicehost.host.evening import Evening
from voicehost.host.setup import Secrets


def undo(evening: Evening) -> None:
    table = evening.table
    if table is None or not table.history:
        evening.out.refuse(line("nothing-to-undo"))
        return
    last = table.history[-1]
    # Named now, since undoing a join takes the name away.
    seat = evening.seating.find(last.seat) or last.before.seating.find(last.seat)
    name = evening.wording.name(seat) if seat and evening.seating.find(seat.id) else None
    decision, told = table.undo(evening.dealer.deal)
    if decision.what == Command.NEVER_AGAIN and table.game.card:
        evening.archive.unban(table.game.card.id)
    what = line(f"undo-{decision.what}", name=name or who(decision.seat or 0))
    evening.out.reveal = None
    evening.out.say(line("undone-revealed") if decision.revealed else line("undone", what=what))
    evening.move_on(told)
    replace_forbidden_card(evening)


def interrupt(evening: Evening, command: Command) -> None:
    table = evening.playing
    if table is None or table.ask is None or command not in table.game.interruptions():
        evening.out.refuse(line(f"cannot-{command}"))
        return
    untimed = command is Command.MORE_TIME and table.game.rules.timer is None
    evening.out.say(line("did-more-time-untimed" if untimed else f"did-{command}"))
    evening.move_on(table.interrupt(command, evening.dealer.deal))


def never_again(evening: Evening) -> None:
    table = evening.playing
    card = table and table.game.card
    if not (table and card and table.ask):
        evening.out.refuse(line("cannot-skip"))
    elif evening.dealer.allows(card) and evening.dealer.count(table.game.spec.deck) < 2:
        evening.out.refuse(line("last-card"))
    else:
        reminder = " / ".join(card.labels) if isinstance(card, Dilemma) else card.questions[0]
        evening.archive.ban(card.id, reminder[:100])
        evening.out.say(line("banned"))
        evening.move_on(table.interrupt(Command.SKIP, evening.dealer.deal, Command.NEVER_AGAIN))


def carry_on_without(evening: Evening, seat: int) -> None:
    table = evening.playing
    if table and (ask := table.ask) and ask.each and seat in ask.who:
        evening.out.say(line("carried-on", name=who(seat)))
        evening.tell(table.excuse(seat, evening.dealer.deal))


def keep_secrets(evening: Evening, way: Secrets) -> None:
    """A secret that is already sealed or hidden stays where it is until its reveal."""
    evening.plan.secrets, table = way, evening.table
    evening.expire_ask()
    evening.out.say(line("secrets-in-hands" if way == "hands" else "secrets-on-devices"))
    if way == "devices" and not evening.has_devices:
        evening.out.say(line("no-devices-found"))
    if table:
        evening.tell(table.keep_secrets(evening.dealer.deal, in_hands=way == "hands"))
        kept = (key for envelopes in table.now.envelopes.values() for key in envelopes.values())
        if any((key == IN_HAND) != table.in_hands for key in kept):
            evening.out.say(line("sealed-ones-stay" if table.in_hands else "hidden-ones-stay"))


def read_card_aloud(evening: Evening) -> None:
    """The one way for a private card to become public early. Every private prompt warns of it."""
    if not (evening.table and evening.game_ask and evening.game_ask.private):
        return
    for seat in evening.seating.members(evening.table.game.player):
        evening.roster.phones.give_up_on(seat)
    evening.table.game.give_up_privacy()
    evening.expire_ask()


def replace_forbidden_card(evening: Evening) -> None:
    """A resume, an undo or a change of rating may have left one in play."""
    table = evening.playing
    if table and (card := table.game.card) and not evening.dealer.allows(card):
        banned = card.id in evening.archive.banned
        evening.out.say(line("banned-card-put-back" if banned else "adult-card-put-back"))
        evening.move_on(table.interrupt(Command.SKIP, evening.dealer.deal))
