"""How near to the time asked for a game ends, at simulated tables of every size and speed.

A table's turns take from half to one and a half times the guess in config/boards.toml, and each
varies by about 30%. On a first evening the host knows nothing of that, and later it knows the pace.
In Fly High a player's turns are their answers, since a Leader cannot score.
"""

import random
from collections import Counter
from itertools import product

import click

from benchmarks.pairs import CARD, Forgetful
from voicehost.core import timekeeping
from voicehost.core.cards import QuestionCard
from voicehost.core.lines import Line
from voicehost.core.seats import COLOURS, Seat, Seating
from voicehost.core.signals import ENTER
from voicehost.core.story import TurnStarted
from voicehost.core.table import Position
from voicehost.games import FlyHigh, WouldYouRather
from voicehost.host.setup import USUAL_TIMER, Plan

QUESTIONS = QuestionCard("timing/card", ("Why?", "How?", "When?"))
DEBATED = 0.7  # of a turn, unless the clock cuts it short


def deal(draw):
    return QUESTIONS if draw.game == FlyHigh.spec.deck else CARD


def play(game, players, minutes, pace, seed, *, known, timer=USUAL_TIMER):
    """Gives the minutes that it took, each side's turns, and the lines that were said."""
    chance, seating = random.Random(seed), Seating([Seat(n, COLOURS[n]) for n in range(players)])
    plan, told = Plan(game, minutes=minutes, timer=timer), pace if known else None
    table = Forgetful(str(seed), Position(game(rules=plan.rules(seating, told)), seating))
    table.schedule = plan.schedule(seating, told)
    story, taken, turn, answers = table.start(deal), 0.0, 0, Counter()
    while ask := table.ask:
        if turn != table.game.turn:
            turn = table.game.turn
            out = table.game.left_out(seating)
            usual = game.spec.lengths.turn_seconds(players - len(out))
            length = pace * usual * chance.lognormvariate(-0.04, 0.3)
            due = length * (1 - DEBATED * game.spec.timed)
        elif ask.kind == "debate":
            due = min(table.now.countdown.left if timer else length, length * DEBATED)
        timekeeping.spend(table, due, playing=True, debating=table.now.countdown is not None)
        taken, due = taken + due, 0.0
        if ask.about is not None:
            answers[seating.find(ask.about).colour] += 1
        if ask.dictated:
            story += table.compose(None, deal)
        else:
            keys = [option.key for option in ask.options[:2]] or [ENTER]
            story += table.answer(chance.choice(keys), ask.who[0], deal)
    turns = answers or Counter(each.colour for each in story if isinstance(each, TurnStarted))
    lines = [each.key for each in story if isinstance(each, Line)]
    return taken / 60, [turns[colour] for colour in seating.colours], lines


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=300, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--untimed", is_flag=True, help="Debates have no clock.")
def main(games, seed, untimed):
    timer = None if untimed else USUAL_TIMER
    for game, known in product((WouldYouRather, FlyHigh), (False, True)):
        chance, counts = random.Random(seed), Counter()
        for _ in range(games):
            players, minutes = chance.randint(game.spec.fewest, 8), chance.choice([20, 30, 45, 60])
            pace = chance.uniform(0.5, 1.5)
            taken, turns, lines = play(
                game, players, minutes, pace, chance.random(), known=known, timer=timer
            )
            a_round = pace * game.spec.lengths.turn_seconds(players) * players / 60
            group = "short rounds" if a_round <= 0.4 * minutes else "long rounds"
            counts[group] += 1
            counts[f"{group}, within a fifth"] += abs(taken - minutes) <= minutes / 5
            counts["equal turns"] += len(set(turns)) == 1
            counts["board lengthened"] += "board-longer" in lines
        click.echo(f"{game.spec.name}, pace {'known' if known else 'unknown'}: {dict(counts)}")


if __name__ == "__main__":
    main()
