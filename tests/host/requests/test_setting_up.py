import pytest

from tests.support.hearings import GARBLED, sure
from tests.support.party import FLY_HIGH, WYR, Party, TapeRecorder
from voicehost.core.hearing import Heard, Intent
from voicehost.host.output.cues import Say

FAMILY = ["Maya", "Ben", "Lily", "Grandma"]


@pytest.fixture
def party(interpreter):
    """A new table, with nothing to press."""
    return Party(None, "", steps=None, reader=interpreter, has_keys=lambda: False, paced=True)


def names(party):
    return [party.wording.name(seat) for seat in party.play.seating.seats]


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Me, I'm Maya, and then Ben, Lily and Grandma. Something short, Lily's got school.",
            "Go on then.",
        ],
        ["Maya, Ben, Lily and Grandma", "Would You Rather", "yes"],
        ["It's me, Ben, Lily and Grandma", "I'm Maya", "Would You Rather"],
        ["Fly High for Maya, Ben, Lily and Grandma", "start"],
    ],
)
def test_the_first_question_comes_after_three_things_said_and_forty_words(party, sentences):
    for words in sentences:
        party.say(words)
    spoken = " ".join(cue.text for cue in party.cues if isinstance(cue, Say))
    card = party.game.card
    opening = "Would you rather, one" if hasattr(card, "options") else card.questions[0]
    lead_up, found, _ = spoken.partition(opening)
    assert (bool(found), list(party.positions)) == (True, FAMILY)
    assert len(lead_up.split()) <= 40


def test_it_says_back_what_it_understood_and_no_takes_it_back(party):
    said = party.say("a quick Fly High for the five of us")
    assert "Blue, Green, Yellow and Purple. Fly High, about 15 minutes" in said
    assert party.say("no") == "Would You Rather, or Fly High?"


def test_what_is_said_before_the_players_is_kept(party):
    party.hear(sure("set-up", game=WYR, length="long", variant="out-and-back", clock="untimed"))
    assert party.kind == "count"
    party.say("three")
    party.say("start")
    rules = party.game.rules
    assert (rules.steps, rules.variants, rules.timer) == (20, ("out-and-back",), None)


@pytest.mark.parametrize(
    ("words", "minutes", "timer"),
    [
        ("and we've got twenty minutes", 20, 180),
        ("with two-minute debates", None, 120),
        ("with five minute rounds", None, 300),
        ("with five minutes for discussing", None, 300),
        ("and give us two minutes on the clock", None, 120),
        ("we've got half an hour, with one minute debates", 30, 60),
    ],
)
def test_a_debates_time_is_told_from_the_games(party, words, minutes, timer):
    party.say(f"okay narrator, Would You Rather for the five of us, {words}")
    assert (party.evening.plan.minutes, party.evening.plan.timer) == (minutes, timer)


def test_names_may_go_round_the_table_one_by_one(party):
    for name in FAMILY:
        assert party.hear(sure("name", names=(name,))).startswith(f"Welcome, {name}. Who else?")
    assert party.say("that's everyone") == "Would You Rather, or Fly High?"
    assert names(party) == FAMILY


def test_undo_takes_back_the_last_name_of_a_round(party):
    for name in ("Maya", "Ben", "Cake"):
        party.hear(sure("name", names=(name,)))
    assert party.say("undo").startswith("No Cake, then. Who else?")
    assert names(party) == ["Maya", "Ben"]


def test_doubtful_names_are_said_back_once_and_no_asks_for_them_again(party):
    said = party.hear(Heard({Intent("set-up", names=("Margaret", "David", "Susan")): 0.6}))
    assert said == "Margaret, David and Susan. Would You Rather, or Fly High?"
    assert party.say("no") == "Who's playing?"


@pytest.mark.parametrize(
    ("answer", "seated"), [("Jo", ["Jo", "Ruth", "Tom"]), ("Ruth", ["Ruth", "Tom"])]
)
def test_whoever_said_me_is_welcomed_and_has_one_seat(party, answer, seated):
    party.hear(sure("set-up", names=("", "Ruth", "Tom")))
    assert party.say(answer, typed=True).startswith(f"Welcome, {answer}.")
    assert names(party) == seated


def test_a_game_chosen_from_the_menu_keeps_its_length(party):
    party.say("four")
    party.say("a quick Fly High")
    assert party.evening.plan.length == "quick"


@pytest.fixture
def regulars():
    party = Party(FLY_HIGH, ",".join(FAMILY), has_keys=lambda: False)
    party.say("okay narrator, end game")
    party.say("yes")
    return party.restart(resume=False)


@pytest.mark.parametrize("change", ["leave", "away"])
def test_to_say_who_is_missing_is_to_keep_the_rest_of_last_times_table(regulars, change):
    regulars.hear(sure(change, names=("Ben",)))
    present = [seat.name for seat in regulars.play.seating.present]
    assert (regulars.kind, present) == ("game", ["Maya", "Lily", "Grandma"])


def test_a_guest_and_a_game_leave_last_times_table_on_offer(regulars):
    regulars.hear(sure("join", names=("Priya",)))
    assert regulars.hear(sure("set-up", game=WYR)).endswith("Same table?")
    regulars.say("yes")
    assert (regulars.kind, names(regulars)) == ("setup", [*FAMILY, "Priya"])


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("four", "You're Red."),
        ("what are the rules", "In Would You Rather"),
        ("zib wug", "Who's playing?"),
        ("", "Who's playing?"),
    ],
)
def test_a_sentence_may_come_in_the_breath_that_ends_a_nap(party, words, reply):
    party.wait(200)
    assert f"{party.say(f'okay narrator, {words}')}{party.wait(1)}".startswith(reply)
    assert party.kind != "idle"


def test_a_host_that_is_woken_does_not_talk_over_the_rest_of_the_sentence(party):
    party.wait(200)
    assert party.say("okay narrator") + party.wait(8, considering=True) == ""
    party.hear(sure("set-up", names=tuple(FAMILY)))
    assert (party.kind, names(party)) == ("game", FAMILY)


@pytest.mark.parametrize("words", ["no thanks, we're done", "okay narrator, stop playing"])
def test_after_a_game_to_stop_is_to_say_goodbye(words):
    party = Party(FLY_HIGH, secrets="hands", steps=1)
    assert party.press(1, "enter", "enter", 1, 4).endswith("another game, or stop there?")
    assert (party.say(words).startswith("Goodbye!"), party.kind) == (True, "idle")


@pytest.mark.parametrize(
    ("words", "count"), [("four of us, Tom, Ann, Joe and Sue", 4), ("Tom and Ann plus three", 5)]
)
def test_a_count_takes_in_the_names_unless_it_is_added_to_them(party, words, count):
    party.say(f"okay narrator, {words}")
    assert (names(party)[:2], len(names(party))) == (["Tom", "Ann"], count)


def test_a_name_that_was_misheard_can_be_put_right(party):
    party.hear(sure("set-up", names=("Maya", "Ben", "Billy")))
    assert party.say("okay narrator, no, it's Lily, not Billy").startswith("Billy is now Lily.")


def test_whoever_said_me_may_answer_something_else(party):
    party.hear(sure("set-up", names=("", "Tom", "Ann")))
    party.hear(sure("set-up", game=FLY_HIGH))
    assert (party.kind, names(party)) == ("setup", ["Red", "Tom", "Ann"])


@pytest.mark.parametrize("listed", [("Jon", "John"), ("x" * 30, "Ann"), tuple("abcdefghijklmnopq")])
def test_names_that_will_not_do_seat_no_one(party, listed):
    party.hear(sure("set-up", names=listed))
    assert (party.sounds[0], party.kind, names(party)) == ("error", "count", [])


def test_a_typed_sentence_is_not_a_list_of_names(party):
    party.say("It's me, Tom, Sarah and Grandma", typed=True)
    party.say("It's Zoë", typed=True)
    assert names(party) == ["Zoë", "Tom", "Sarah", "Grandma"]


def test_with_no_way_to_spell_names_it_asks_how_many():
    assert "How many are playing?" in Party(None, "", recorder=TapeRecorder()).said


def test_after_two_misses_it_asks_for_a_number_and_reads_out_none(party):
    party.hear(GARBLED)
    assert party.hear(GARBLED) == "Let's try a number. Say okay narrator, and how many you are."


@pytest.mark.parametrize("request_", [sure("set-up", game=FLY_HIGH), sure("rematch")])
def test_a_game_in_play_is_put_aside_only_on_a_yes_and_stays_saved(request_):
    party = Party()
    first = party.play.saved.id
    party.hear(request_)
    party.say("no")
    assert party.play.saved.id == first
    party.hear(request_)
    party.say("yes")
    assert party.play.saved is None or party.play.saved.id != first
    assert first in party.archive.games


def test_goodbye_ends_nothing():
    party = Party()
    assert "saved" in party.say("okay narrator, goodbye")
    assert party.wait(300) == ""
    party.say("okay narrator")
    party.say("resume")
    assert party.kind == "prediction"


@pytest.mark.parametrize(
    "words", ["if we stop now, can you save it?", "what if we call it a night"]
)
def test_wondering_about_stopping_stops_nothing(interpreter, words):
    party = Party(reader=interpreter)
    party.say(f"okay narrator, {words}")
    assert party.play.playing
    assert party.kind != "idle"


def test_all_the_cards_are_a_deck_and_not_a_game():
    party = Party(None, "")
    party.say("four")
    assert party.say("play all the cards").startswith("Back to all the cards.")
    assert party.kind == "game"


def test_more_names_are_added_to_those_that_came_first(party):
    party.hear(sure("set-up", names=("Maya",)))
    party.hear(sure("set-up", names=("Ben", "Lily", "Grandma")))
    assert names(party) == FAMILY


def test_two_players_swap_seats_in_one_sentence():
    party = Party(players="Ana,Ben,Cy,Di")
    party.say("okay narrator, don't swap Ana and Di")
    party.say("okay narrator, swap Ben and Cy round")
    assert names(party) == ["Ana", "Cy", "Ben", "Di"]


@pytest.mark.parametrize(("game", "other"), [(WYR, FLY_HIGH), (FLY_HIGH, WYR)])
def test_the_other_game_is_the_one_not_on_the_table(game, other):
    party = Party(game)
    moment = party.host.prompter.listening.moment
    assert party.reader.slots.fill("set-up", "that other game", (), moment).game == other


@pytest.mark.parametrize(
    ("words", "count"),
    [("six of us: Maya, Ben, Lily and Tom", 6), ("Maya, Ben and three others", 5)],
)
def test_those_who_are_counted_and_not_named_get_seats(party, words, count):
    party.say(words)
    assert (names(party)[:2], len(names(party))) == (["Maya", "Ben"], count)


@pytest.mark.parametrize("words", ["Tom, Tom and Sarah", "Tom, Sarah, Lily and another Tom"])
def test_a_namesake_is_not_dropped(party, words):
    assert "add an initial" in party.say(words)


def test_turning_a_game_down_leaves_the_players_seated(party):
    party.say("Maya, Ben and Lily")
    party.say("not Fly High")
    assert party.kind == "game"


@pytest.mark.parametrize(
    ("words", "kind", "seated"),
    [
        ("yes, Fly High", "setup", FAMILY),
        ("yes, a quick Would You Rather please", "setup", FAMILY),
        ("yes, plus Priya", "game", [*FAMILY, "Priya"]),
        ("yes, but Ben's not here, let's play Fly High", "setup", ["Maya", "Lily", "Grandma"]),
    ],
)
def test_whatever_follows_a_yes_is_taken_too(interpreter, words, kind, seated):
    party = Party(FLY_HIGH, ",".join(FAMILY), has_keys=lambda: False, reader=interpreter)
    party.say("okay narrator, end game")
    party.say("yes")
    party.restart(resume=False).say(words)
    assert (party.kind, [seat.name for seat in party.play.seating.present]) == (kind, seated)
