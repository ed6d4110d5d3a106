"""Between games: an unfinished game, who is playing, which game, and how to play it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from voicehost.core.ask import Ask, Option
from voicehost.core.lines import AllOf, Everyone, Line, Phrase, Who, line
from voicehost.core.seats import COLOURS, MAX_PLAYERS
from voicehost.games import GAMES, AnyGame
from voicehost.host.evening import Evening
from voicehost.host.menus import planning
from voicehost.host.menus.dialogs import OFF_PAGE, Dialog, confirm, numbers, suggest
from voicehost.host.regulars.welcoming import offer_known_tables
from voicehost.host.setup import Secrets

# A step returns the one to take next, or None once a game is on the table.
Step = Callable[[Evening], "Dialog[Step | None]"]
SPEAKER_SECONDS = 8
ALL_HERE = str(OFF_PAGE)
LARGEST_CROWD = 50  # that is understood as a number, and told what is possible instead


def run(evening: Evening, step: Step | None) -> Dialog[None]:
    while step:
        evening.plan.awaits_players = step in (offer_saved, same_table, how_many)
        step = yield from step(evening)
    evening.plan.awaits_players = evening.plan.asked_enough = False


def restart(evening: Evening, step: Step) -> None:
    """In place of whatever was being asked."""
    evening.dialogs.close()
    evening.open(run(evening, step))


def first_step(evening: Evening) -> Step:
    if evening.archive.games:
        return offer_saved
    return same_table if len(evening.seating.seats) > 1 else how_many


def between_games(evening: Evening) -> Step:
    if evening.table:
        return after_game
    return pick_game if len(evening.seating.seats) > 1 else how_many


def find_speaker(evening: Evening) -> Dialog[None]:
    """On first boot, no one can say which output has the speaker on it but by hearing it."""
    speakers = evening.setup.speakers
    assert speakers is not None
    ask = Ask(kind="sound-check", prompt=(line("ask-sound-check"),), seconds=SPEAKER_SECONDS)
    while (yield ask) is None:
        speakers.try_next_speaker()
    evening.archive.memory.speaker = speakers.speaker_in_use()
    evening.out.say(line("hello"))


def offer_saved(evening: Evening) -> Dialog[Step | None]:
    return None if (yield from evening.saved_games.offer_latest()) else same_table


def saved_games(evening: Evening) -> Dialog[Step | None]:
    yield from evening.saved_games.browse()
    return None if evening.table else pick_game


def same_table(evening: Evening) -> Dialog[Step | None]:
    if len(evening.seating.seats) < 2:
        return how_many
    evening.roster.keep_table()
    last_time = tuple(seat.id for seat in evening.roster.from_last_time)
    question = line("same-table", names=Who(last_time) if last_time else Everyone())
    # To say that one of them is missing is to say that the rest are here.
    with evening.dialogs.depending_on(
        lambda: {seat.id for seat in evening.seating.present}.issuperset(last_time)
    ):
        same = yield from confirm(question)
    if same is None:
        return first_step(evening)
    if same:
        return which_game
    turned_down = evening.regulars.circle(evening.seating)
    evening.roster.start_afresh()
    return which_game if (yield from offer_known_tables(evening, turned_down)) else how_many


def how_many(evening: Evening) -> Dialog[Step | None]:
    """Names are not an answer but a request, as they may come at any moment."""
    crowd = tuple(map(str, range(MAX_PLAYERS + 1, LARGEST_CROWD + 1)))
    shortcuts = (
        Option("1", line("just-me"), aliases=("1",)),
        Option(crowd[0], line("a-crowd"), aliases=crowd),
    )
    prompt = line("ask-who" if evening.can_spell else "ask-count")
    ask = structs.replace(numbers("count", prompt, 2, MAX_PLAYERS), shortcuts=shortcuts)
    if evening.roster.come_forward and evening.can_spell:
        shortcuts_now = (*shortcuts, Option(ALL_HERE, line("all-here")))
        prompt = line("ask-who-else")
        ask = structs.replace(ask, prompt=(prompt,), shortcuts=shortcuts_now, default=ALL_HERE)
    reply = yield ask
    if not isinstance(reply, str):
        return first_step(evening)
    count = len(evening.roster.come_forward) if reply == ALL_HERE else int(reply)
    if count > MAX_PLAYERS:
        evening.out.say(line("too-high-count"))
        return how_many
    evening.roster.seat_count(count)
    if reply != ALL_HERE or evening.seating.teams:  # Otherwise each has just been welcomed.
        evening.out.say(*evening.roster.introductions())
    return which_game


def give_names(evening: Evening) -> Dialog[Step | None]:
    yield from evening.seat_menu.name_all()
    return pick_game


def which_game(evening: Evening) -> Dialog[Step | None]:
    """It is asked for only if nothing that the table has said settles it."""
    phones = any(seat.on_phone for seat in evening.seating.seats)
    if evening.setup.address() and not (phones or evening.in_hands or evening.seating.teams):
        evening.out.say(line("join-hint"))
    plan, seating = evening.plan, evening.seating
    game = plan.game
    if game is None and (plan.minutes or plan.length != evening.setup.plan.length):
        game = planning.best_fit(plan, seating)
        plan.asked_enough = False  # It is only the host's suggestion.
    if game and game.spec.fewest <= len(seating.present) and evening.dealer.count(game.spec.deck):
        return _plan_game(game, evening)
    return pick_game(evening)


def pick_game(evening: Evening) -> Dialog[Step | None]:
    def as_spoken() -> tuple[Line, list[Phrase]]:
        title, entries, _ = _games_on_offer(evening)
        return title, [label for label, _ in entries]

    title, entries, likeliest = _games_on_offer(evening)
    *most, last = (label for label, _ in entries[:likeliest])
    aloud = None
    if evening.in_hands and len(evening.seating.present) > 1:
        games: dict[str, Phrase] = {"title": title, "most": AllOf(tuple(most)), "last": last}
        aloud = Line("ask-game", games, "titled" * (title.key != "title-game"))
    with evening.dialogs.depending_on(as_spoken):
        step = yield from suggest("game", title, entries, likeliest=likeliest, aloud=aloud)
    if step is None:
        evening.plan.game = evening.setup.plan.game
    return step or how_many


def _games_on_offer(evening: Evening) -> tuple[Line, list[tuple[Phrase, Step]], int]:
    """The menu's title, its entries, and how many of them to read out."""
    seating = evening.seating
    present = max(1, len(seating.present))
    games = [game for game in GAMES.values() if game.spec.fewest <= present]
    extras: list[tuple[str, bool, Step]] = [
        ("players", True, change_players),
        ("saved-games", bool(evening.archive.games), saved_games),
        ("give-names", bool(evening.roster.unnamed), give_names),
        ("swap", seating.teams, _detour(lambda e: e.seat_menu.swap(), then=pick_game)),
    ]
    entries: list[tuple[Phrase, Step]] = [
        *((game.spec.title, partial(_plan_game, game)) for game in games),
        *((line(f"entry-{name}"), step) for name, usable, step in extras if usable),
    ]
    named_teams = seating.teams and any(seat.name for seat in seating.seats)
    left_out = [game.spec for game in GAMES.values() if game not in games]
    title = line("title-game-in-teams" if named_teams else "title-game")
    if left_out:
        needs = (line("game-needs", game=spec.title, fewest=spec.fewest) for spec in left_out)
        title = line("title-few", needs=tuple(needs), count=present)
    return title, entries, max(2, sum(not game.spec.variant_of for game in games))


def _plan_game(game: type[AnyGame], evening: Evening) -> Dialog[Step | None]:
    planning.choose_game(evening, game)
    seating = evening.seating
    unfit = seating.teams and not (game.spec.teams and game.playable(seating))
    if unfit and len(seating.seats) <= len(COLOURS):
        evening.roster.disband_teams()
        evening.out.say(line("teams-unfit"), *evening.roster.introductions())
    if evening.plan.asked_enough:
        evening.plan.asked_enough = False
        evening.out.say(line("game-chosen", game=game.spec.title))
        return start(evening)
    return how_to_play(evening)


def how_to_play(evening: Evening) -> Dialog[Step | None]:
    plan = evening.plan
    other_way: Secrets = "devices" if evening.in_hands else "hands"
    assert plan.game is not None
    spec = plan.game.spec
    has_board = spec.lengths is not None
    entries: list[tuple[str, bool, Step]] = [
        ("start", True, start),
        ("rules", True, explain),
        ("length", has_board, _detour(planning.length)),
        ("variants", bool(spec.variants), _detour(planning.variants)),
        ("cards", True, _detour(lambda e: e.menu("cards"))),
        ("practice", has_board and not evening.in_hands, _detour(lambda e: e.secrecy.practise())),
        (other_way, has_board, partial(_keep_secrets, other_way)),
    ]
    title, aloud = line("title-setup", plan=spec.title), line("ask-begin-untimed", game=spec.title)
    if has_board:
        length = planning.describe_length(plan, evening).args
        title, aloud = line("title-planned", **length), line("ask-begin", game=spec.title, **length)
    offered = [(line(f"entry-{name}"), step) for name, usable, step in entries if usable]
    asking = aloud if evening.in_hands else None
    step = yield from suggest("setup", title, offered, likeliest=2, aloud=asking, proposing=True)
    return step or pick_game


def _keep_secrets(way: Secrets, evening: Evening) -> Dialog[Step | None]:
    evening.secrecy.keep(way)
    if way == "devices" and evening.setup.address():
        evening.door.say_address()
    return how_to_play(evening)


def after_game(evening: Evening) -> Dialog[Step | None]:
    entries: list[tuple[Phrase, Step]] = [
        (line("entry-rematch"), start),
        (line("entry-other-game"), pick_game),
        (line("entry-players"), change_players),
        (line("entry-stop-for-now"), stop_for_now),
    ]
    aloud = line("ask-again") if evening.in_hands else None
    step = yield from suggest("again", line("title-again"), entries, likeliest=3, aloud=aloud)
    if step is None:
        evening.moves.undo()
    elif step is not stop_for_now:
        evening.starter.make_way(same_rules=step is start)
    return step


def stop_for_now(evening: Evening) -> Dialog[Step | None]:
    yield from evening.stopping.say_goodbye()
    return after_game


def start(evening: Evening) -> Dialog[Step | None]:
    assert evening.plan.game is not None
    if evening.starter.try_to_start(evening.plan.game):
        return None
    return (yield from pick_game(evening))


def explain(evening: Evening) -> Dialog[Step | None]:
    evening.reports.rules()
    return how_to_play(evening)


def change_players(evening: Evening) -> Dialog[Step | None]:
    yield from evening.menu("players")
    return pick_game


def _detour(dialog: Callable[[Evening], Dialog[object]], then: Step | None = None) -> Step:
    def step(evening: Evening) -> Dialog[Step | None]:
        yield from dialog(evening)
        return then or how_to_play

    return step
