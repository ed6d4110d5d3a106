import msgspec
import pytest

from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.host.controls import requests
from voicehost.host.inputs import Connected
from voicehost.host.output.cues import Cut


@pytest.fixture
def voting():
    party = Party(players="Ana,Ben,Cy,Di")
    party.claim("Ana", "Ben")
    party.turn_of("Ana", Ana=12).press("enter")
    return party


def test_the_keypad_goes_round_those_without_a_phone_while_phones_vote_in_any_order(voting):
    assert voting.ask["who"] == ["Cy", "Di", "Ben"]
    voting.press(1)
    assert voting.tap("Ben", 2).accepted
    voting.press("enter")
    assert "2 for the first, 1 for the second" in voting.seal(1)


def test_a_seat_can_switch_in_mid_ballot_without_snatching_the_keypad(voting):
    voting.phone("Ben", requests.Switch(keypad=True))
    assert voting.ask["who"] == ["Cy", "Ben", "Di"]
    voting.press(1)
    voting.claim("Cy")
    voting.press("enter")
    assert voting.ask["who"] == ["Ben", "Di", "Cy"]


def test_a_double_tap_votes_once(voting):
    voting.tap("Ben", 2)
    assert voting.tap("Ben", 1).message == "Your vote is already sealed."
    assert "2 for the first, 1 for the second" in voting.seal(1, 1)


def test_a_stale_tap_never_answers_the_next_ask():
    party = Party(FLY_HIGH)
    party.claim(party.player)
    party.press(1)
    tap = requests.Tap(party.ask["id"], "1")
    assert [party.phone(party.player, tap).accepted for _ in range(2)] == [True, False]
    assert party.kind == "verdict"


@pytest.mark.parametrize(
    ("phone", "key"), [("Ana", 1), ("Stranger", 1), ("Ben", 3), ("Ben", "enter")]
)
def test_only_an_awaited_seat_can_vote_and_only_for_an_option(voting, phone, key):
    assert not voting.tap(phone, key).accepted
    assert len(voting.ask["who"]) == 3


def test_a_seated_phone_cannot_take_a_second_seat(voting):
    assert not voting.phone("Ben", requests.Claim(voting.seat("Cy").id)).accepted
    assert not voting.phone("Ben", requests.Join("Benny")).accepted


class TestTakingOverASeat:
    @pytest.fixture
    def party(self, voting):
        voting.tap("Ben", 2)
        voting.phone("spare", requests.Claim(voting.seat("Ben").id))
        assert (voting.view("spare").awaiting_consent, voting.view("spare").own) == (True, None)
        return voting

    def test_with_consent_the_old_phone_is_out_and_the_ballot_stays_sealed(self, party):
        party.say("yes")
        own = party.view("spare").own
        assert (own.sealed, own.choices, party.view("Ben").own) == (True, (), None)

    def test_the_new_phone_cannot_consent_for_itself(self, party):
        assert not party.tap("spare", 1).accepted

    @pytest.mark.parametrize("refuse", [lambda p: p.say("no"), lambda p: p.wait(46)])
    def test_without_it_the_game_goes_on_and_cannot_be_pestered(self, party, refuse):
        refuse(party)
        assert not party.phone("spare", requests.Claim(party.seat("Ben").id)).accepted
        assert (party.kind, party.view("spare").own) == ("ballot", None)

    def test_a_vote_already_on_its_way_is_not_taken_as_consent(self, party):
        party.press(1, physical=True)
        assert party.kind == "confirm"


def public_record(party):
    return repr(party.cues) + msgspec.json.encode([party.view(), party.view("Ben")]).decode()


def test_in_strict_play_only_the_zobbers_phone_has_the_question_until_the_prediction():
    party = Party(variants=["strict"])
    party.claim("Ana", "Ben", "Cy")
    party.cues.clear()
    party.turn_of("Ana").press(0, 9, "/")
    assert "gravy" in party.view("Ana").own.question.text
    assert "gravy" not in public_record(party)
    party.tap("Ana", 1)
    assert "sweat gravy" in party.said


LOSING_THE_PHONE = {
    "switch": lambda party: party.phone("Ana", requests.Switch(keypad=True)),
    "menu": lambda party: party.menu("change players", "move someone to the keypad", "Ana"),
    "restart": lambda party: party.restart().press("enter"),
}


@pytest.mark.parametrize("lose_the_phone", LOSING_THE_PHONE.values(), ids=LOSING_THE_PHONE)
@pytest.mark.parametrize(("game", "card_text"), [(WYR, "gravy"), (FLY_HIGH, "What is")])
def test_only_plus_reads_a_private_card_out_and_the_prompt_says_so(game, card_text, lose_the_phone):
    party = Party(game, variants=["strict"] if game == WYR else [])
    party.claim("Ana")
    party.cues.clear()
    party.turn_of("Ana")
    lose_the_phone(party)
    assert "plus" in party.press(0).lower()
    assert card_text not in public_record(party)
    assert card_text in party.press("+")


def test_a_teams_card_stays_private_when_the_one_with_the_phone_leaves():
    party = Party(players="Ana+Ben,Cy+Di,Ed", variants=["strict"])
    party.claim("Ana")
    party.turn_of("Ana").menu("change players", "someone leaves", "Ana", "yes")
    assert party.ask["who"] == ["Ben"]
    assert "gravy" not in party.press(0)


def test_the_first_strict_card_waits_for_a_phone_to_join():
    party = Party(variants=["strict"], has_pages=True)
    party.claim(party.player)
    assert "gravy" not in repr(party.cues)
    assert "gravy" in party.view(party.player).own.question.text


def test_in_strict_play_someone_with_no_phone_presses_plus_once_a_game():
    party = Party(variants=["strict"], has_pages=True).turn_of("Ana")
    assert "sweat gravy" in party.press("+")
    party.cues.clear()
    assert "sweat gravy" in repr(party.turn_of("Ana").cues)


@pytest.mark.parametrize("setup", [{}, {"has_pages": True, "secrets": "hands"}])
def test_with_no_pages_or_no_keys_strict_cards_are_read_out_after_a_warning(setup):
    _, warning, rest = Party(variants=["strict"], **setup).said.partition("will hear your card")
    assert warning
    assert "sweat gravy" in rest
    assert "will hear your card" not in Party(**setup).said + Party(FLY_HIGH, **setup).said


def test_a_leader_with_a_phone_picks_in_private():
    party = Party(FLY_HIGH, seed=2)
    party.claim("Ana", "Ben", "Cy")
    while party.player != "Cy":
        party.play_round([1, 1], 2)
    party.cues.clear()
    party.play_round([1, 1], 2)
    party.press(0)
    first, second, third = party.game.card.questions
    assert [choice.detail for choice in party.view("Ana").own.choices] == [first, second, third]
    party.tap("Ana", 2)
    assert [question in public_record(party) for question in (first, second, third)] == [0, 1, 0]


def test_a_phone_can_give_commands_and_a_repeat_does_not_skip_twice():
    party = Party()
    party.claim("Ben")
    skip = requests.Order(party.ask["id"], "skip")
    assert [party.phone("Ben", skip).accepted for _ in range(2)] == [True, False]
    assert not party.phone("Ben", requests.Order(party.ask["id"], "explode")).accepted


@pytest.mark.parametrize("name", ["", "  ", "\x1b\x07", "x" * 25, "ANA"])
def test_a_bad_name_is_refused_with_its_reason(name):
    party = Party()
    assert "name" in party.phone("new", requests.Join(name)).message
    assert len(party.view().seats) == 3


def test_seats_can_be_arranged_but_not_dropped(voting):
    ana, ben, cy, di = (seat.id for seat in voting.view().seats)
    assert not voting.phone("Ben", requests.Arrange((ana, ben, ben, di))).accepted
    voting.phone("Ben", requests.Arrange((ana, di, cy, ben)))
    assert [seat.name for seat in voting.view().seats] == ["Ana", "Di", "Cy", "Ben"]


def test_the_address_is_spelt_out_on_request():
    party = Party(address=lambda: "10.0.0.2:80")
    party.archive.memory.code = "012345"
    assert "10.0.0.2:80. The code is 0 1 2 3 4 5" in party.menu("rules and help", "how to join")
    assert any("1 0 dot 0 dot 0 dot 2 colon 8 0" in repr(cue) for cue in party.cues)


def test_repeat_gives_the_address_again_until_something_else_is_said():
    party = Party(address=lambda: "10.0.0.2:80")
    party.menu("rules and help", "how to join")
    assert "10.0.0.2:80" in party.press(0)
    assert "10.0.0.2:80" in party.press(0)
    party.press("*")
    assert "10.0.0.2:80" not in party.press(0)


def test_the_keypad_says_whose_vote_it_is_about_to_cast_for_a_phone_player(voting):
    voting.seal(1, 1)
    assert voting.press(2) == "That's Ben's vote. Enter seals it."


def test_a_phone_from_another_evening_counts_only_once_it_is_back():
    party = Party(FLY_HIGH)
    party.claim("Ana", "Ben", "Cy")
    party = Party(FLY_HIGH, store=party.store)
    assert party.game.card.questions[0] in party.said
    party.view("Cy")
    party.handle(Connected("phone of Ben"))
    assert [seat.on_keypad for seat in party.view().seats] == [True, False, True]


def test_the_keypad_alone_can_rescue_a_player_whose_phone_has_died():
    party = Party(FLY_HIGH)
    party.claim("Ana")
    party.turn_of("Ana").press("+")
    party.cues.clear()
    assert party.turn_of("Ana").game.card.questions[0] in repr(party.cues)


@pytest.mark.parametrize(("phones", "told"), [("Ana,Ben", True), ("Ana,Ben,Cy", False)])
def test_enter_is_mentioned_only_if_someone_uses_the_keypad(phones, told):
    party = Party()
    party.claim(*phones.split(","))
    assert ("Enter" in party.turn_of("Ana").said) == told
    party.turn_of("Ana", Ana=12)
    assert ("Enter" in party.press("enter")) == told


def test_a_table_that_joined_by_name_is_not_asked_for_names_and_can_still_go_back():
    party = Party(None, "")
    for name in ("Ana", "Ben", "Cy"):
        party.phone(name, requests.Join(name))
    assert party.press(3).startswith("Clockwise, it's Ana, Ben and Cy. Which game?")
    party.press(".")
    assert party.kind == "count"


def test_a_tap_stops_a_lobby_menu_but_not_a_card():
    party = Party(None)
    party.claim("Ana", "Ben", "Cy")
    party.tap("Ana", 1)
    party.tap("Ana", 1)
    assert party.cues.count(Cut()) == 2
    party.tap(party.player, 1)
    assert party.cues.count(Cut()) == 2


def test_the_screens_put_the_winner_ahead_of_others_in_the_centre():
    party = Party().turn_of("Ben", Ana=12, Ben=12)
    party.press("enter")
    party.seal(1, 2)
    places = [(each.name, each.place) for each in party.view().places]
    assert places == [("Ben", 1), ("Ana", 2), ("Cy", 3)]


def test_a_paused_phone_offers_resume_once(voting):
    voting.say("okay narrator, pause")
    own = voting.view("Ben").own
    assert [button.label for button in (*own.choices, *own.commands)].count("resume") == 1
