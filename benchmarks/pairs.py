"""How often a player who predicts 75% rightly beats one who predicts 50%, in a game for two.

A vote between two is a coin toss. So the better predictor always takes a card on a Quagmire, and
the other always invents a question, to send the leader back or else move ahead.
"""

import random

import click

from voicehost.core.cards import Dilemma
from voicehost.core.game import Rules
from voicehost.core.seats import Seat, Seating
from voicehost.core.signals import ENTER
from voicehost.core.spec import LENGTHS
from voicehost.core.table import Position, Table
from voicehost.games import WouldYouRather

SKILL = {"red": 0.75, "blue": 0.5}
CARD = Dilemma("pairs/card", ("hop", "skip"), ("hop", "skip"))


def deal(_draw):
    return CARD


class Forgetful(Table):
    """Undo's copies would be most of the cost."""

    def remember(self, *_):
        pass


def winner(steps, seed, *, old_rule):
    chance, game = random.Random(seed), WouldYouRather(rules=Rules(steps, None))
    table = Forgetful(str(seed), Position(game, Seating([Seat(1, "red"), Seat(2, "blue")])))
    table.start(deal)
    if old_rule:
        game.reads_needed = 0
    while ask := table.ask:
        if ask.dictated:
            table.compose(None, deal)
            continue
        behind = game.paths.to_go("blue") > game.paths.to_go("red")
        keys = {
            "prediction": "1" if chance.random() < SKILL[game.player] else "2",
            "debate": ENTER,
            "consensus": "1",
            "dip": "2" if game.player == "red" else "1",
            "ballot": chance.choice("12"),
            "reward": "2" if behind else "1",
        }
        table.answer(keys.get(ask.kind) or ask.options[0].key, ask.who[0], deal)
    return game.winners[0]


def share_won(steps, games, *, old_rule=False):
    return sum(winner(steps, seed, old_rule=old_rule) == "red" for seed in range(games)) / games


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=4000, show_default=True)
def main(games):
    for length in LENGTHS:
        steps = WouldYouRather.spec.lengths.steps_for(length, 2)
        now, before = (share_won(steps, games, old_rule=old) for old in (False, True))
        click.echo(f"{length}: {now:.1%}, and {before:.1%} with a vote in the centre")


if __name__ == "__main__":
    main()
