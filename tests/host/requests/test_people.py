import pytest
from msgspec.structs import replace

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, Party
from voicehost.core.hearing import Heard, Intent


@pytest.fixture
def party(interpreter):
    return Party(players="Ana,Ben,Cy,Di", reader=interpreter).turn_of("Ana")


def names(party):
    return [seat.name for seat in party.play.seating.seats]


def test_a_latecomer_is_seated_in_one_sentence_and_the_prompt_is_not_read_again(party):
    said = party.say("Okay narrator, Priya's here, she's next to Ben.")
    assert said == "Welcome, Priya. You're in after Ben, from the next turn."
    assert (names(party), party.kind) == (["Ana", "Ben", "Priya", "Cy", "Di"], "prediction")


@pytest.mark.parametrize(
    ("between", "place"), [("Ben and Cy", 2), ("Cy and Ben", 2), ("Ana and Di", 4)]
)
def test_between_two_people_is_one_place_whichever_is_named_first(party, between, place):
    party.say(f"okay narrator, Priya is joining us, she's between {between}")
    assert names(party).index("Priya") == place


def test_their_place_may_follow_in_another(party):
    party.hear(sure("join", names=("Priya",)))
    party.hear(sure("players", about="join", beside="Ana"))
    assert names(party) == ["Ana", "Priya", "Ben", "Cy", "Di"]


def test_it_asks_for_a_name_that_was_not_given(party):
    assert party.hear(sure("players", about="join", beside="Cy")) == "Who's joining?"
    party.say("I'm Priya")
    assert names(party) == ["Ana", "Ben", "Cy", "Priya", "Di"]


@pytest.mark.parametrize(("played_on", "seated"), [(False, False), (True, True)])
def test_undo_takes_back_an_arrival_only_straight_away(party, played_on, seated):
    party.hear(sure("join", names=("Priya",)))
    if played_on:
        party.seal(1)
    party.say("okay narrator, undo")
    assert ("Priya" in names(party)) == seated


def test_leaving_is_said_back_and_can_be_undone(party):
    assert party.hear(sure("leave", names=("Cy",))).startswith("Goodbye, Cy.")
    party.say("okay narrator, undo")
    assert "Cy" in names(party)


@pytest.mark.parametrize(
    ("heard", "question"),
    [
        (sure("leave", names=("Benn E",)), "Take Ben off the board?"),
        (sure("leave", names=("Harold",)), "I have no one called Harold. Who's leaving?"),
        (sure("leave", names=("",)), "Who's leaving?"),
        (Heard({Intent("leave", names=("Ben",)): 0.6}, True), "Shall I take Ben out of the game?"),
    ],
)
def test_no_one_leaves_on_a_guess(party, heard, question):
    assert party.hear(heard).startswith(question)
    assert len(names(party)) == 4


def test_stepping_away_and_coming_back(party):
    party.hear(sure("away", names=("Ben", "Cy")))
    assert party.hear(sure("who-plays")).startswith("Ana and Di. Ben and Cy are away.")
    party.hear(sure("back", names=("Ben",)))
    assert (party.kind, len(party.play.seating.present)) == ("prediction", 3)


def test_in_a_game_it_asks_whose_name_that_is():
    party = Party(players="Red,Blue,Green")
    assert party.hear(sure("name", names=("Margaret",))).startswith("Which of you is Margaret?")
    assert party.say("blue").startswith("Blue is now Margaret.")


def test_a_name_is_known_in_a_list_however_it_is_spelt():
    party = Party(FLY_HIGH, "Ana,Priya,Catherine,Di", secrets="hands").turn_of("Ana")
    party.press(1, "enter", "enter", "enter", 1)
    assert party.say("Pria and Katharine").startswith("Priya and Catherine.")


@pytest.mark.parametrize(
    ("words", "seated"),
    [
        ("Priya's here, she's on Ben's right", "Ana Priya Ben Cy Di"),
        ("Priya's here, she's before Ben", "Ana Priya Ben Cy Di"),
        ("Ben and Di are swapping seats", "Ana Di Cy Ben"),
        ("Ben's swapping with Di", "Ana Di Cy Ben"),
        ("Priya is replacing Ben", "Ana Priya Cy Di"),
        ("Priya's taking over from Ben", "Ana Priya Cy Di"),
        ("Ben's gone and Priya's arrived", "Ana Cy Di Priya"),
        ("Priya's here, and Ben has to go", "Ana Cy Di Priya"),
    ],
)
def test_each_person_who_is_named_ends_up_where_the_sentence_puts_them(party, words, seated):
    party.say(f"okay narrator, {words}")
    if party.kind == "confirm":
        party.say("yes")
    assert names(party) == seated.split()


def test_two_doubtful_requests_are_both_put_to_the_table_and_both_done(party):
    both = Intent("join", names=("Priya",), then=Intent("leave", names=("Ben",)))
    said = party.hear(Heard({both: 0.6}, addressed=True))
    assert said.startswith("Shall I deal Priya in? Shall I take Ben out of the game?")
    party.say("yes")
    assert names(party) == ["Ana", "Cy", "Di", "Priya"]


@pytest.mark.parametrize("words", ["Ben has to leave at nine", "Ben has to go in ten minutes"])
def test_whoever_leaves_later_is_not_sent_away_now(party, words):
    party.say(f"okay narrator, {words}")
    assert len(party.play.seating.present) == 4


@pytest.mark.parametrize(
    ("first", "then", "kind", "said"),
    [
        (Intent("leave", names=("Ben",)), Intent("louder"), "short-handed", "Louder"),
        (Intent("away", names=("Ben",)), Intent("scores"), "short-handed", "All level"),
        (Intent("leave", names=("Ben",)), Intent("join", names=("Di",)), "prediction", "Welcome"),
        (Intent("save-game"), Intent("slower"), "game", "Slower"),
    ],
)
def test_a_sentence_goes_on_after_its_first_part_has_stopped_the_game(first, then, kind, said):
    party = Party()
    assert said in party.hear(Heard({replace(first, then=then): 1.0}, addressed=True))
    assert party.kind == kind
