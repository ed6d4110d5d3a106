"""Where someone votes says nothing of where they read, and no one predicts a card unseen."""

import pytest

from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.host.controls import requests
from voicehost.host.inputs import Connected

CARDS = [(WYR, "gravy"), (FLY_HIGH, "What is")]


def strict(game=WYR, players="Ana,Ben,Cy", **setup):
    return Party(game, players, variants=["strict"], has_pages=True, **setup)


def public(party):
    return repr(party.cues) + repr(party.view())


@pytest.mark.parametrize("how", ["phone", "menu"])
@pytest.mark.parametrize(("game", "text"), CARDS)
def test_someone_who_votes_on_the_keypad_still_reads_on_their_phone(game, text, how):
    party = strict(game)
    party.claim("Ana")
    if how == "phone":
        party.phone("Ana", requests.Switch(keypad=True))
    else:
        party.menu("change players", "move someone to the keypad", "Ana")
    party.restart().press("enter")
    party.cues.clear()
    party.turn_of("Ana").press(0)
    assert text not in public(party)
    assert text in repr(party.view("Ana").own)


@pytest.mark.parametrize(("players", "phones"), [("Ana,Ben,Cy", []), ("Ana+Ben,Cy+Di", ["Ben"])])
def test_the_keypad_takes_no_prediction_from_someone_who_has_not_seen_the_card(players, phones):
    party = strict(players=players)
    party.claim(*phones)
    assert "hasn't been read out" in party.turn_of("Ana").seal(1)
    assert party.kind == "prediction"
    assert "gravy" in party.press("+")
    party.seal(1)
    assert party.kind == "debate"


def test_it_takes_one_from_someone_who_has():
    party = strict(players="Ana+Ben,Cy+Di")
    party.claim("Ben")
    party.phone("Ben", requests.Switch(keypad=True))
    party.turn_of("Ana").seal(1)
    assert party.kind == "debate"


def test_a_newcomer_who_leads_at_once_is_welcomed_first_and_reads_in_private():
    party = Party(FLY_HIGH).turn_of("Cy")
    party.menu("change players", "someone leaves", "Cy", "yes")
    party.phone("Jon", requests.Join("Jon", after=party.seat("Ben").id))
    assert (party.player, party.said.startswith("Welcome, Jon.")) == ("Jon", True)
    assert "What is" not in party.said


def test_with_hands_and_no_phone_the_card_is_read_out():
    party = strict().turn_of("Ana")
    assert "gravy" in party.say("okay narrator, use our hands")
    assert "gravy" in repr(party.turn_of("Ben").view().question)
    party = strict().restart(resume_with="hands")
    assert "gravy" in party.say("okay narrator, resume")


@pytest.mark.parametrize(("game", "text"), CARDS)
@pytest.mark.parametrize("by_menu", [True, False])
def test_with_hands_the_host_reads_out_what_a_dead_phone_had(game, text, by_menu):
    party = strict(game, secrets="hands")
    party.claim("Ana")
    party.turn_of("Ana")
    assert "okay narrator, read" in party.say("okay narrator, help")
    if by_menu:
        assert text in party.menu("cards", "read this card out")
    else:
        assert text not in party.say("okay narrator, read it out")
        assert text in party.say("yes")


def test_a_phone_that_comes_back_gets_the_next_card_but_cannot_hide_this_one():
    party = strict(FLY_HIGH)
    party.claim("Ana")
    party.turn_of("Ana").press("+")
    party.handle(Connected("phone of Ana"))
    assert "What is" in repr(party.view())
    assert "What is" not in repr(party.turn_of("Ana").view())
