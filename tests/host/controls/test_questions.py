"""Asking the host what something means, what just happened, or for one option again."""

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.core.hearing import QUESTION
from voicehost.host.controls import requests


def test_a_term_is_explained_even_during_a_secret():
    party = Party()
    assert party.hear(sure("explain", about="quagmire")).startswith("A Quagmire is a space")
    assert party.kind == "prediction"


def test_a_question_about_the_card_rereads_it_and_leaves_the_rest_to_the_table():
    said = Party().hear(sure("explain", about="card"))
    assert said.startswith("Would you rather, one, sneeze glitter")
    assert said.endswith("for the table to judge.")


def test_a_question_that_the_host_cannot_answer_is_not_taken_for_a_secret():
    assert Party().hear(sure(QUESTION)).startswith("That one's beyond me.")


@pytest.mark.parametrize("asked", [sure("explain", about="card"), sure("repeat", about="2")])
def test_a_private_card_is_not_given_away(asked):
    party = Party(variants=["strict"], has_pages=True)
    party.claim("Ana", "Ben", "Cy")
    party.turn_of("Ana")
    assert party.view("Ana").own.private
    assert "gravy" not in party.hear(asked)


def test_one_option_can_be_read_again():
    assert Party().hear(sure("repeat", about="2")) == "Two, sweat gravy."


@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
def test_every_term_can_be_explained_from_the_keypad(game):
    party = Party(game)
    waiting = party.kind
    party.menu("rules and help", "explain a word")
    terms = [option["label"] for option in party.ask["options"]]
    assert len(terms) >= 5
    for term in terms:
        party.menu("rules and help", "explain a word")
        assert len(party.pick(term).split()) > 15
        assert party.kind == waiting


def test_a_recap_gives_the_last_result_and_its_move():
    party = Party().turn_of("Ana")
    assert party.hear(sure("recap")) == "There's been no result yet."
    party.play_card(right=True)
    party.seal(1)
    said = party.hear(sure("recap"))
    assert said.startswith("The table chose: glitter. Ana predicted: glitter. Ana moved")
    assert said in party.menu("rules and help", "what just happened")


def test_a_recap_leaves_out_a_move_that_was_undone():
    party = Party().turn_of("Ana")
    party.play_card(right=True)
    party.press(".")
    assert "moved" not in party.hear(sure("recap"))


def test_a_phone_can_ask_for_both():
    party = Party(FLY_HIGH)
    party.claim("Ana")
    party.play_round([1, 1], 1)
    assert party.phone("Ana", requests.Order(party.ask["id"], "recap")).accepted
    assert "moved one step" in party.said
    assert party.phone("Ana", requests.Order(party.ask["id"], "explain")).accepted
    assert party.kind == "explain"
