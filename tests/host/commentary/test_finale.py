import random

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.core.hearing import WOKEN
from voicehost.host.controls import requests
from voicehost.host.inputs import Press
from voicehost.host.output.cues import Cut
from voicehost.language.script import Script

EIGHT = "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal"


def about_to_win():
    """Ben leads, Ana passes him after a long argument, and her last voter has chosen."""
    party = Party(steps=7, paced=True).turn_of("Ben")
    party.play_card(right=True)
    party.turn_of("Ana", Ana=6).seal(1)
    party.wait(95)
    party.press("enter", 1)
    party.turn_of("Cy").play_card(right=False)
    party.turn_of("Ana").press("enter", 1, "enter", 2)
    return party


def in_the_finale():
    party = about_to_win()
    party.claim("Cy")
    party.handle(Press("enter", physical=False), finish=False)
    party.host.take_cues()
    return party


def test_it_gives_the_turning_point_and_the_longest_argument_even_after_a_restart():
    party = about_to_win().restart()
    party.press("enter")
    party.seal(2)
    turning_point, argument = party.view().finale.moments
    assert turning_point.endswith(": glitter.")
    assert argument.endswith("glitter or gravy, one minute and 35 seconds.")
    assert turning_point in party.said
    assert argument in party.said


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
def test_each_of_eight_players_gets_an_award_in_few_words(game):
    party, chance = Party(game, EIGHT, steps=4), random.Random(1)
    while party.kind != "again":
        key = chance.choice([option["key"] for option in party.ask["options"]] or ["enter"])
        party.press(key, *["enter"] * party.ask["secret"])
    finale = party.view().finale
    named = [award.split(", ")[1].split(":")[0] for award in finale.awards]
    assert sorted(named) == EIGHT.split(",")
    assert named[-1] in party.last("over")["winners"]
    assert len(" ".join(finale.moments + finale.awards).split()) <= 70


def test_an_award_is_true():
    party = Party(FLY_HIGH, steps=2)
    for _ in range(6):
        if party.kind == "question":
            party.press(1)
            while party.kind == "verdict":
                party.seal(1 if party.ask["about"] == "Ana" else 2)
            party.press(1)
    awards = dict(award.split(", ")[1].split(": ") for award in party.view().finale.awards)
    assert awards["Ana"] in wordings("flawless")
    for name in ("Ben", "Cy"):
        assert awards[name] in wordings("unlucky", "most-low", "low", "left-behind")


def wordings(*topics):
    script = Script("en")
    keys = (f"award-{topic}-{n}" for topic in topics for n in range(1, 9))
    return [f"{script.text(key, {})}." for key in keys if script.has(key)]


def test_an_award_names_what_its_winner_foresaw_or_backed_in_vain():
    party = about_to_win()
    party.press("enter")
    awards = dict(award.split(", ")[1].split(": ") for award in party.view().finale.awards)
    assert "glitter" in awards["Cy"]
    assert not any(word in " ".join(awards.values()) for word in ("once", "twice", "gravy"))


def test_a_power_cut_in_the_finale_plays_it_again_once():
    party = in_the_finale()
    finale = party.view().finale
    assert party.restart().said.startswith(" ".join((finale.headline, *finale.moments)))
    assert party.view().finale == finale
    assert "wins" not in party.restart().said


@pytest.mark.parametrize(
    "skip",
    [
        lambda party: party.press("-"),
        lambda party: (party.hear(WOKEN), party.hear(sure("skip"))),
        lambda party: party.phone("Cy", requests.Order(party.host.prompter.id, "skip")),
    ],
)
def test_it_can_be_skipped(skip):
    party = in_the_finale()
    before = len(party.cues)
    skip(party)
    assert Cut() in party.cues[before:]
    assert party.said.startswith("What now?")


def test_undoing_the_win_takes_it_off_the_screens():
    party = about_to_win()
    party.press("enter")
    party.press(".")
    assert party.view().finale is None
