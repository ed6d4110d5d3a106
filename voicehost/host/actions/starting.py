"""Putting a game on the table, new or saved, and taking it off again."""

from msgspec.structs import replace

from voicehost.core.lines import Line, Who, line, side, who
from voicehost.core.seats import COLOURS, Seat, Seating
from voicehost.core.story import Ended, Moved
from voicehost.core.table import Position, Table
from voicehost.errors import HostError
from voicehost.games import AnyGame
from voicehost.host.actions import status
from voicehost.host.actions.moves import replace_forbidden_card
from voicehost.host.archive import SavedGame
from voicehost.host.dealer import Dealer
from voicehost.host.evening import Evening


def obstacle(game: type[AnyGame], seating: Seating, dealer: Dealer) -> Line | None:
    """Why this game cannot start now, if it cannot."""
    if seating.teams and not game.spec.teams:
        return line("no-teams-in-game")
    if not game.playable(seating) and len(seating.playing) >= game.spec.fewest:
        return line("lone-voter")
    if not game.playable(seating):
        return line("too-few-players", game=game.spec.title, fewest=game.spec.fewest)
    if not dealer.count(game.spec.deck):
        return line("no-cards", game=game.spec.title)
    return None


def start_game(evening: Evening, *, in_hands: bool) -> None:
    plan, memory = evening.plan, evening.archive.memory
    assert plan.game is not None
    pace = evening.regulars.pace(plan.game.spec.name, evening.seating)
    game = plan.game(rules=plan.rules(evening.seating, pace))
    evening.out.say(*evening.regulars.greet(evening.seating))
    if in_hands or not evening.setup.has_pages:
        _read_cards_aloud(game, evening)
    memory.last_game += 1
    table = Table(f"{evening.setup.seed}/{memory.last_game}", Position(game, evening.seating))
    table.in_hands, table.schedule = in_hands, plan.schedule(evening.seating, pace)
    evening.out.say(*table.schedule.warning(game, evening.seating))
    if in_hands:
        plan.secrets = "hands"  # for the evening, even if someone then picks up a phone
    evening.out.say(
        *(line("is-away", name=who(s.id)) for s in evening.seating.seats if s.status == "away")
    )
    evening.archive.tidy()
    if evening.archive.games:
        evening.out.say(line("old-game-kept"))
    evening.saved = SavedGame(memory.last_game, table, evening.dealer.decks)
    evening.saved.chronicle = evening.story_so_far.fork()
    evening.dialogs.close()
    evening.roster.begin_game()
    evening.out.recap.clear()
    evening.move_on(table.start(evening.dealer.deal))


def _read_cards_aloud(game: AnyGame, evening: Evening) -> None:
    """There is no phone to wait for, or no plus key with which to stop waiting."""
    phoneless = Seat(0, COLOURS[0])
    if replace(game, player=phoneless.colour).deals_privately(Seating([phoneless])):
        evening.out.say(line("cards-read-aloud"))
    game.read_aloud = list(COLOURS)


def load_game(evening: Evening, saved: SavedGame) -> bool:
    """Put a saved game back on the table, and recap it."""
    dealer, game, out = evening.dealer, saved.table.game, evening.out
    if not evening.setup.decks and saved.decks != dealer.decks:
        try:
            dealer.use(saved.decks)
        except HostError:
            out.say(line("decks-missing"))
    if not dealer.count(game.spec.deck):
        dealer.use(())
    if not dealer.count(game.spec.deck):
        out.refuse(line("no-cards", game=game.spec.title))
        return False
    lobby = evening.seating
    evening.saved, out.finale = saved, None
    out.recap.clear()
    saved.chronicle.said = list(dict.fromkeys(saved.chronicle.said + evening.story_so_far.said))
    if way := evening.setup.resume_with:
        saved.table.in_hands = way == "hands"
    out.say(line("resumed", game=game.spec.title))
    evening.roster.resume_game(lobby)
    if board := game.board():
        out.tell([Moved(board)])
    replace_forbidden_card(evening)
    out.say(*status.where_we_are(saved.table))
    ask, question = saved.table.ask, game.question(evening.seating)
    if ask and ask.each and (sealed := saved.table.sealed(ask.kind)):
        out.say(line("already-sealed", names=Who(sealed)))
    if question and question.invented and not question.options:
        out.say(line("say-it-again", name=side(game.player)))
    return True


def end_game(evening: Evening) -> None:
    assert evening.saved is not None
    game_id = evening.saved.id
    evening.out.tell([line("game-ended"), Ended(())])
    evening.leave_table()
    evening.archive.drop_game(game_id)
    evening.dialogs.close()
