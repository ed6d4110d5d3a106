"""Pausing, stopping, and what the entries of the menus do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicehost.core.ask import Ask, numbered
from voicehost.core.cards import Rating
from voicehost.core.hearing import Command
from voicehost.core.lines import Line, Phrase, line
from voicehost.games import GAMES, AnyGame
from voicehost.host.actions import moves, starting, status, voice
from voicehost.host.evening import Evening
from voicehost.host.menus import explaining
from voicehost.host.menus.dialogs import Dialog, choose, confirm
from voicehost.host.output.announcer import UNSAVED
from voicehost.host.output.cues import PowerOff
from voicehost.host.setup import Secrets

END_GAME_SECONDS = 30  # then no, in case it was misheard
VOICE_COMMANDS = (
    Command.LOUDER,
    Command.QUIETER,
    Command.FASTER,
    Command.SLOWER,
    Command.LESS_TALK,
    Command.MORE_TALK,
)

# An entry does something at once, or opens a dialog that says whether it did anything.
Entry = Callable[[Evening], Dialog[bool] | None]


def paused() -> Dialog[None]:
    yield Ask(kind="paused", prompt=(line("ask-paused"),))


def main_menu(evening: Evening) -> Dialog[None]:
    return then_play(evening, evening.menu("menu"))


def other_way(evening: Evening) -> Secrets:
    return "devices" if evening.in_hands else "hands"


def then_play(evening: Evening, dialog: Dialog[bool]) -> Dialog[None]:
    """Once it has done something, it is back to the game."""
    if (yield from dialog):
        evening.close_menus()


def short_handed(evening: Evening) -> Dialog[None]:
    pastimes = [game for game in GAMES.values() if game.spec.fewest == 1]
    entries: list[tuple[Phrase, Entry]] = [
        (line("entry-players"), lambda e: e.menu("players")),
        *((line(f"entry-{game.spec.name}"), partial(_play, game)) for game in pastimes),
        (line("command-save-game"), put_away),
        (line("entry-end-game"), end_game),
    ]
    table = evening.playing
    assert table is not None

    def prospects() -> tuple[bool, bool]:
        """Whether those who are here could play on, and whether they are enough sides to."""
        game, seating = table.game, table.seating
        return game.playable(seating), len(seating.playing) >= game.spec.fewest

    playable, enough_sides = prospects()
    if playable:
        entries.insert(1, (line("entry-go-on-short"), _go_on_short))
    title = line("title-lone-voter" if enough_sides and not playable else "title-short-handed")
    with evening.dialogs.depending_on(prospects):
        entry = yield from choose("short-handed", title, entries)
    if entry is None:
        moves.undo(evening)
    elif dialog := entry(evening):
        yield from dialog


def end_game(evening: Evening) -> Dialog[bool]:
    sure = bool((yield from confirm(line("sure-end-game"), seconds=END_GAME_SECONDS)))
    if sure:
        starting.end_game(evening)
    return sure


def practice(evening: Evening) -> Dialog[bool]:
    options = numbered(line("the-first"), line("the-second"))
    while True:
        key = yield Ask(
            kind="practice", prompt=(line("ask-practice"),), options=options, secret=True
        )
        if not isinstance(key, str):
            return False
        if not (yield from confirm(line("practised", number=int(key)))):
            return True


def say_rules(evening: Evening, game: str = "") -> None:
    """`game`: the one that was asked about, if any was."""
    playing, plan = evening.playing, evening.plan
    if game and not (playing and playing.game.name == game):
        playing, plan = None, replace(plan, game=GAMES[game])
    evening.out.say(*status.rules(playing, plan, evening.seating))


def say_recap(evening: Evening) -> None:
    evening.out.say(*evening.out.recap.lines)


def say_teams(evening: Evening) -> None:
    evening.out.say(*status.who_is_with_whom(evening.seating))


def explain(evening: Evening) -> Dialog[bool]:
    game = evening.playing.game.spec.deck if evening.playing else None
    return explaining.menu(game, evening.question, evening.out)


def say_address(evening: Evening) -> None:
    if evening.door.closed:
        evening.out.say(line("door-is-closed"))
    else:
        status.say_address(evening.setup.address(), evening.archive.memory.code, evening.out)


def close_door(evening: Evening) -> None:
    evening.door.close()
    evening.out.say(line("door-closed"))


def open_door(evening: Evening) -> None:
    evening.door.open()
    evening.out.say(line("door-opened"))


def adjust_voice(evening: Evening, command: Command) -> None:
    with evening.out.by_the_way():
        voice.adjust(command, evening.archive.memory, evening.setup, evening.out)


def say_volume(evening: Evening) -> None:
    volume = voice.tuning(evening.archive.memory, evening.setup).volume
    level = max(1, sum(each <= volume for each in voice.VOLUMES))
    evening.out.say(line("about-volume", level=level, most=len(voice.VOLUMES)))


def read_aloud(evening: Evening) -> Dialog[None]:
    """A card that is public already is simply read again."""
    question = evening.question
    if not (evening.game_ask and evening.game_ask.private):
        evening.out.say(question.reading if question and question.public else line("no-card"))
    elif (yield from confirm(line("sure-read-aloud"), seconds=END_GAME_SECONDS)):
        moves.read_card_aloud(evening)


def _go_on_short(evening: Evening) -> None:
    assert evening.playing is not None
    evening.move_on(evening.playing.go_on_short(evening.dealer.deal))


def put_away(evening: Evening) -> None:
    evening.out.say(line("put-away"))
    evening.leave_table()
    evening.dialogs.close()


def _play(game: type[AnyGame], evening: Evening) -> None:
    if obstacle := starting.obstacle(game, evening.seating, evening.dealer):
        evening.out.refuse(obstacle)
        return
    in_hands = evening.in_hands
    evening.leave_table()
    evening.plan.game = game
    starting.start_game(evening, in_hands=in_hands)


def unban(evening: Evening) -> Dialog[bool]:
    banned = evening.archive.banned
    entries: list[tuple[Phrase, list[str]]] = [(line("all-of-them"), list(banned))]
    entries += [(reminder, [card]) for card, reminder in reversed(banned.items())]
    chosen = yield from choose("unban", line("title-unban"), entries)
    for card in chosen or ():
        evening.archive.unban(card)
    if chosen:
        evening.out.say(line("unbanned", count=len(chosen)))
    return bool(chosen)


def set_rating(evening: Evening, rating: Rating) -> Dialog[bool]:
    dealer, table = evening.dealer, evening.playing
    if rating == "adult" != dealer.rating and not (yield from confirm(line("sure-adult"))):
        return False
    dealer.rating = rating
    if table and not dealer.count(table.game.spec.deck):
        dealer.rating = "adult"
        evening.out.refuse(line("no-family-cards"))
        return False
    evening.out.say(line(f"rating-{dealer.rating}"))
    moves.replace_forbidden_card(evening)
    return True


def power_off(evening: Evening) -> Dialog[bool]:
    if not (yield from confirm(Line("sure-power-off", {}, UNSAVED * evening.archive.behind))):
        return False
    evening.out.say(line("powering-off"))
    evening.out.cues.append(PowerOff())
    evening.close_menus()
    evening.open(idle(silent=True))
    return False


def idle(*, silent: bool = False) -> Dialog[None]:
    prompt = line("ask-idle-silent" if silent else "ask-idle")
    yield Ask(kind="idle", prompt=(prompt,), needs_wake=True)
