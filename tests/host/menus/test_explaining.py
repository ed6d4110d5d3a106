"""Rules, meanings and scores are those of the game as this table is playing it."""

import re

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, WYR, Party

PAIR, THREE, TEAMS = "Ana,Ben", "Ana,Ben,Cy", "Ana+Ben,Cy+Di,Ed+Flo"


@pytest.mark.parametrize("game", [WYR, None])
@pytest.mark.parametrize(
    ("players", "variants", "rule"),
    [
        (PAIR, (), "predict two cards running, and then you win."),
        (PAIR, ("out-and-back",), "predict two cards running, and then you head for home."),
        (THREE, (), "table( there)?, and then you win."),
        (THREE, ("out-and-back",), "table( there)?, and then you head for home."),
    ],
)
def test_the_centre_is_explained_as_it_is_played(game, players, variants, rule):
    party = Party(game, players, variants=variants)
    assert re.search(rule, party.hear(sure("explain", about="centre")))
    assert re.search(rule, party.hear(sure("rules", game=WYR)))


def test_a_pairs_older_save_is_explained_by_its_own_rule():
    party = Party(WYR, PAIR)
    party.game.reads_needed = 0
    for request in (sure("explain", about="centre"), sure("rules")):
        assert "a question on which you two disagree" in party.hear(request)


@pytest.mark.parametrize(
    ("game", "players", "term", "meaning"),
    [
        (WYR, PAIR, "quagmire", "You both vote"),
        (WYR, PAIR, "objection", "You both vote"),
        (WYR, PAIR, "zobber", "what the other will"),
        (WYR, PAIR, "prediction", "what the other will"),
        (WYR, PAIR, "probation", "The other player may"),
        (WYR, TEAMS, "zobber", "the team whose turn"),
        (WYR, TEAMS, "prediction", "your team's"),
        (FLY_HIGH, TEAMS, "leader", "the team that asks"),
        (FLY_HIGH, TEAMS, "heart", "its one answer"),
    ],
)
def test_a_term_is_explained_for_a_pair_and_for_teams(game, players, term, meaning):
    assert meaning in Party(game, players).hear(sure("explain", about=term))
    assert meaning not in Party(game, THREE).hear(sure("explain", about=term))


@pytest.mark.parametrize("secrets", ["hands", "devices"])
def test_help_for_a_pair_names_the_other(secrets):
    party = Party(WYR, PAIR, secrets=secrets).turn_of("Ana")
    assert party.hear(sure("help")).startswith("Guess what Ben will choose.")


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
def test_the_rules_tell_of_teams_and_of_a_time_limit_only_where_there_are_some(game):
    party = Party(game, TEAMS)
    party.hear(sure("time-limit", seconds=1800))
    plain, said = Party(game).hear(sure("rules")), party.hear(sure("rules"))
    for note in ("A team shares one piece", "whoever's in front wins"):
        assert (note in plain, note in said) == (False, True)


def test_after_the_finale_the_scores_say_who_won():
    party = Party(FLY_HIGH, steps=1).turn_of("Ana")
    party.play_round([1, 2], 1)
    assert party.kind == "again"
    assert party.say("okay narrator, scores").startswith("The game went to Ben.")
