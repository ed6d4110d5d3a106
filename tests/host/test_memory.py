import pytest

from tests.support.party import FLY_HIGH, Party, small_box
from voicehost.errors import HostError
from voicehost.host.output.cues import Tune


def dealt(party, count):
    cards = []
    for _ in range(count):
        cards.append(party.game.card)
        party.press("-")
    return cards


def test_no_card_repeats_across_evenings_until_the_deck_is_used_up():
    first = Party(FLY_HIGH)
    cards = [*dealt(first, 1), first.game.card]
    cards += dealt(Party(FLY_HIGH, store=first.store, seed=2), 8)
    assert len(set(cards[:5])) == len(set(cards[5:])) == 5
    assert cards[4] != cards[5]


def test_a_category_that_runs_out_borrows_unheard_cards():
    assert len(set(dealt(Party(), 25))) == 25


def test_adult_cards_need_asking_for_and_are_not_remembered():
    party = Party(FLY_HIGH)
    assert {card.rating for card in dealt(party, 12)} == {"family"}
    party.menu("cards", "add adult cards", "yes")
    assert "adult" in {card.rating for card in dealt(party, 7)}
    party.restart().press("enter", "-")
    assert {card.rating for card in dealt(party, 12)} == {"family"}


def test_a_deck_with_nothing_to_deal_is_refused_up_front():
    with pytest.raises(HostError, match="no cards for Fly High"):
        Party(FLY_HIGH, cards=small_box(1))


def test_never_again_is_kept_and_can_be_reversed():
    party = Party(FLY_HIGH)
    card = party.game.card
    party.say("okay narrator never ask that again")
    party = Party(FLY_HIGH, store=party.store)
    assert card not in dealt(party, 12)
    party.menu("cards", "bring cards back", card.questions[0])
    assert card in dealt(party, 10)


def test_the_last_card_cannot_be_banned():
    party = Party(FLY_HIGH, cards=small_box(2))
    assert "only card left" in party.menu("cards", "never ask this again")


def test_voice_settings_are_remembered():
    party = Party()
    for command in ("louder", "slower", "less talk"):
        party.say(f"okay narrator {command}")
    later = Party(store=party.store)
    assert later.cues[0] == Tune(0.85, 1.4)
    assert later.said.endswith(", predict.")


def test_a_resumed_game_is_paused_and_recapped_with_its_secret_time_roll_and_phones():
    games = [Party().turn_of("Ana", Ben=2) for _ in range(2)]
    for party in games:
        party.claim("Ben")
        party.seal(2)
        party.wait(30)
    crashed, unbroken = games
    assert (
        "Ana's turn. 2 minutes and 30 seconds left. In first place, Ben" in crashed.restart().said
    )
    assert crashed.kind == "paused"
    assert "sweat gravy" in crashed.press("enter")
    for party in games:
        assert party.tap("Ben", 2).accepted
    assert crashed.positions == unbroken.positions
    assert crashed.positions["Ana"] > 0


def test_an_unfinished_game_is_offered_and_a_new_one_does_not_destroy_it():
    party = Party()
    party.seal(1)
    party = Party(FLY_HIGH, "Di,Ed,Flo", store=party.store)
    assert "unfinished game stays saved" in party.said
    assert "unfinished game of Fly High, with Di, Ed and Flo" in party.restart(resume=False).said
    party.pick("no", "yes", "unfinished games", "Would You Rather, with Ana", "go on")
    party.press("enter")
    assert party.kind == "debate"


def test_discarding_a_saved_game_needs_a_confirmation():
    party = Party().restart(resume=False)
    party.pick("no", "yes", "unfinished games", "Would", "throw it away", "no")
    party.pick("unfinished games", "Would", "throw it away", "yes")
    assert "no saved game" in party.restart().said


def test_each_failure_to_save_and_each_recovery_is_announced_once_and_saving_catches_up():
    party = Party()
    for keys in ([2, "enter", 0], ["enter", 0]):
        party.store.full = True
        assert party.press(*keys).count("No space left") == 1
        party.store.full = False
        assert party.press(0, 0).count("I can save again") == 1
    assert "predicted... gravy" in party.restart().press("enter", 1)


def test_a_new_table_drops_what_only_an_old_one_needed():
    party = Party("conversation", "Ana,Ben")
    party.claim("Ana", "Ben")
    party = Party(players="Ben,Cy,Di", store=party.store)
    assert "unfinished" not in party.said
    assert list(party.archive.memory.phones) == ["phone of Ben"]


@pytest.mark.parametrize("how", ["resume", "undo"])
def test_an_adult_card_never_comes_back_to_a_family_table_unasked(how):
    party = Party(FLY_HIGH, rating="adult")
    while party.game.card.rating != "adult":
        party.press("-")
    party.press(1, 2, "enter")
    party.cues.clear()
    if how == "resume":
        assert party.restart(rating="family").view().question is None
        party.press("enter")
    else:
        party.menu("cards", "family cards only")
        party.press(".")
    assert "adult thing" not in repr(party.cues)
    party.menu("cards", "add adult cards", "yes")
    assert "adult thing" in party.press(".")
