"""What each phase waits for: a person, a roll, a card or the envelopes."""

from msgspec.structs import replace

from voicehost.core.ask import Ask, Option, numbered, read_out
from voicehost.core.countdown import EXTRA_SECONDS
from voicehost.core.game import Draw, Need, Open, Roll
from voicehost.core.lines import Line, line, side
from voicehost.core.seats import Seating
from voicehost.games.would_you_rather import dilemmas
from voicehost.games.would_you_rather.spec import CONSENSUS, DEBATE
from voicehost.games.would_you_rather.state import OFFENCES, State

COIN = Option("3", line("flip-a-coin"))
VERDICTS = numbered(line("guilty"), line("not-guilty"))


def next_need(game: State, seating: Seating) -> Need:
    match game.phase:
        case "first-roll":
            return Roll(f"first/{game.roll_round}/{game.roller(seating)}")
        case "start":
            return _start_need(game, seating)
        case "draw":
            return Draw(game.spec.deck, game.paths.category(game.player))
        case "coin":
            return Roll("coin", sides=2)
        case "advance" | "setback":
            return Roll("move")
        case "compare":
            return Open("prediction", dilemmas.as_options(game.dilemma))
        case "count":
            return Open("ballot", dilemmas.unlabelled(game.invented), "tally")
        case "judge":
            return Open("objection", VERDICTS, "tally")
        case "prediction" | "debate" | "consensus":
            return _card_ask(game, seating)
        case "dip" | "invent" | "ballot" | "reward" | "target":
            return _quagmire_ask(game, seating)
        case "offence" | "objection" | "mercy":
            return _objection_ask(game, seating)


def _start_need(game: State, seating: Seating) -> Need:
    colour, free = game.startless(seating)[0], game.paths.free_starts
    if "choose-starts" not in game.rules.variants or not seating.members(colour):
        return Roll(f"start/{colour}", sides=len(free))
    # Spaces of one category lead along the same path, and could not be told apart by voice.
    starts: dict[str, int] = {}
    for start in free:
        starts.setdefault(game.paths.category_at(start, 0), start)
    options = tuple(Option(str(n + 1), line(f"category-{name}")) for name, n in starts.items())
    prompt = line("ask-start", name=side(colour), choices=read_out(options))
    return Ask(kind="start", prompt=(prompt,), who=seating.members(colour), options=options)


def _card_ask(game: State, seating: Seating) -> Ask:
    card, zobber = game.dilemma, side(game.player)
    options = dilemmas.as_options(card)
    first, second = card.labels
    if game.phase == "prediction":
        hidden = game.is_hidden(seating)
        prompt = game.worded(seating, "ask-prediction", name=zobber, first=first, second=second)
        return Ask(
            kind="prediction",
            prompt=(line("ask-prediction-strict", name=zobber) if hidden else prompt,),
            who=seating.members(game.player),
            options=dilemmas.unlabelled(card.options) if hidden else options,
            secret=True,
            private=hidden,
        )
    others = seating.others(game.player)
    if game.phase == "consensus":
        prompt = game.worded(seating, "ask-consensus", first=first, second=second)
        return replace(CONSENSUS, prompt=(prompt,), who=others, options=(*options, COIN))
    seconds = game.rules.timer and (EXTRA_SECONDS if game.overtime else game.rules.timer)
    return replace(
        DEBATE,
        prompt=(game.worded(seating, "ask-debate", name=zobber, first=first, second=second),),
        who=others,
        shortcuts=(*options, COIN),
        seconds=seconds,
    )


def _quagmire_ask(game: State, seating: Seating) -> Ask:
    prompt = game.worded(seating, f"ask-{game.phase}", name=side(game.player))
    zobbers = seating.members(game.player)
    match game.phase:
        case "invent":
            return Ask(kind="invent", prompt=(prompt,), who=zobbers, dictated=True)
        case "ballot":
            return _vote(game, prompt, dilemmas.unlabelled(game.invented), seating)
        case "dip":
            options = numbered(line("invent-a-question"), line("take-a-card"))
        case "reward":
            options = numbered(line("move-ahead"), line("send-someone-back"))
        case _:
            options = game.targets(seating)
            prompt = line("ask-target", choices=read_out(options))
    won = game.phase != "dip"
    return Ask(kind=game.phase, prompt=(prompt,), who=zobbers, options=options, keeps_reveal=won)


def _objection_ask(game: State, seating: Seating) -> Ask:
    if game.phase == "objection":
        prompt = game.worded(seating, "ask-objection", offence=line(f"offence-{game.offence}"))
        return _vote(game, prompt, VERDICTS, seating)
    if game.phase == "offence":
        options = numbered(*(line(f"offence-{each}") for each in OFFENCES), line("withdraw"))
    else:
        options = numbered(line("forgive"), line("demand-another"), line("end-the-turn"))
    prompt = line(f"ask-{game.phase}", name=side(game.player), choices=read_out(options))
    others = seating.others(game.player)
    return Ask(kind=game.phase, prompt=(prompt,), who=others, options=options)


def _vote(game: State, prompt: Line, options: tuple[Option, ...], seating: Seating) -> Ask:
    voters = game.voters(seating)
    return Ask(
        kind=game.phase, prompt=(prompt,), who=voters, options=options, secret=True, each=True
    )
