import pytest

from tests.support.hearings import GARBLED, doubtful, sure
from tests.support.party import FLY_HIGH, Party, TapeRecorder
from voicehost.core.hearing import WOKEN
from voicehost.host.inputs import Hearing, Press
from voicehost.host.output.cues import Say


def deciding(**flags):
    party = Party(**flags).turn_of("Ana")
    party.press(2, "enter", "enter")
    return party


def test_a_debate_full_of_both_options_commits_nothing():
    party = Party().turn_of("Ana")
    party.seal(1)
    for talk in ("gravy", "we pick glitter", "the first one", "skip", "we're ready", "flip a coin"):
        assert party.say(talk) == ""
    assert party.kind == "debate"


@pytest.mark.parametrize("lines", [["okay narrator we pick gravy"], ["okay narrator", "gravy"]])
def test_the_wake_phrase_answers_straight_from_the_debate(lines):
    party = Party().turn_of("Ana")
    party.seal(2)
    assert [party.say(each) for each in lines][-1].startswith("Gravy. Ana predicted... gravy!")


def test_a_bare_answer_is_welcome_for_a_few_seconds_only():
    party = deciding()
    party.wait(11)
    assert party.say("gravy") == ""
    assert party.say("okay narrator gravy").startswith("Gravy.")


def test_talk_holds_the_window_open_but_not_for_ever():
    party = deciding()
    assert party.wait(25, considering=True) == ""
    assert party.say("gravy").startswith("Gravy.")
    party = deciding()
    party.wait(60, considering=True)
    assert party.say("gravy") == ""


def test_talk_does_not_hold_a_window_open_in_a_debate():
    party = Party().turn_of("Ana")
    party.seal(1)
    party.say("okay narrator")
    party.wait(12, considering=True)
    assert party.say("gravy") == ""


def test_never_mind_closes_the_exchange_and_is_no_miss():
    party = Party().turn_of("Ana")
    party.seal(1)
    party.say("okay narrator")
    assert party.hear(sure("dismiss")) == ""
    assert party.say("gravy") == ""
    assert party.hear(GARBLED).startswith("Sorry, was that")
    party.say("okay narrator menu")
    party.hear(sure("dismiss"))
    assert party.kind == "debate"


def test_a_table_that_cannot_agree_is_offered_the_coin():
    party = deciding()
    assert party.hear(doubtful("3")).startswith("Flip a coin?")
    assert "The coin says" in party.say("yes")


def test_a_person_at_the_keyboard_is_not_hurried():
    party = deciding()
    party.wait(20)
    assert party.say("gravy", typed=True).startswith("Gravy.")


def test_a_secret_is_never_taken_by_voice():
    party = Party()
    party.say("gravy")
    party.say("okay narrator gravy")
    assert "Not out loud" in party.hear(sure("2"))
    assert party.kind == "prediction"


@pytest.mark.parametrize("words", ["neither", "who cares", "I'd rather die"])
def test_abstaining_is_refused(words):
    party = deciding()
    assert party.say(words) in (
        "Nice try. You have to pick one.",
        "No wriggling out. One or the other.",
    )
    assert party.say("gravy").startswith("Gravy.")


def test_both_options_means_ask_again_and_two_misses_offer_the_keys():
    party = deciding()
    assert party.say("glitter gravy") == "Sorry, was that glitter, or gravy?"
    assert "Try the keys. One, glitter. Two, gravy." in party.hear(GARBLED)
    assert party.kind == "consensus"


class TestConfirming:
    @pytest.fixture
    def party(self):
        party = deciding()
        assert party.hear(doubtful("2")).startswith("Gravy?")
        assert (party.kind, party.ask["who"]) == ("confirm", ["Ben", "Cy"])
        return party

    def test_yes_reveals(self, party):
        assert party.say("yes").startswith("Gravy. Ana predicted")

    def test_no_asks_again(self, party):
        assert "predicted" not in party.say("no")
        assert party.kind == "consensus"

    def test_silence_does_not_hold_up_the_game(self, party):
        assert "predicted" not in party.wait(15)
        assert party.kind == "consensus"

    def test_a_doubtful_yes_is_not_a_yes(self, party):
        assert "predicted" not in party.hear(doubtful("2"))
        assert party.kind == "confirm"

    def test_the_other_answer_is_taken_instead(self, party):
        assert party.say("no, glitter").startswith("Glitter. Ana predicted")

    def test_the_keys_still_mean_yes_and_no(self, party):
        assert party.press(1).startswith("Gravy. Ana predicted")

    def test_a_command_is_about_the_game(self, party):
        assert party.say("more time").startswith("One more minute.")
        assert party.kind == "debate"

    def test_talk_does_not_use_up_the_time(self, party):
        party.wait(20, considering=True)
        assert party.say("yes").startswith("Gravy. Ana predicted")


class TestTheHoldAfterAReadBack:
    @pytest.fixture
    def party(self):
        party = deciding(paced=True)
        assert party.say("glitter") == "Glitter."
        return party

    def test_the_answer_stands_if_no_one_objects(self, party):
        assert party.wait(1) == ""
        assert party.wait(1).startswith("Ana predicted... gravy!")

    @pytest.mark.parametrize("correct", [lambda p: p.say("no"), lambda p: p.press(".")])
    def test_no_or_undo_reopens_it(self, party, correct):
        correct(party)
        assert "predicted" not in party.wait(5)
        assert party.say("gravy") == "Gravy."

    def test_naming_the_other_option_replaces_it(self, party):
        assert party.say("no, gravy") == "Gravy."
        party.wait(2)
        assert party.positions["Ana"] > 0

    @pytest.mark.parametrize("words", ["more time", "neither"])
    def test_second_thoughts_withdraw_it(self, party, words):
        party.say(words)
        assert "predicted" not in party.wait(10)

    def test_it_comes_back_if_its_reason_was_taken_for_the_other_option(self, party):
        assert party.hear(doubtful("2")).startswith("Gravy?")
        assert party.say("no").endswith(". Glitter.")
        assert party.wait(2).startswith("Ana predicted")

    @pytest.mark.parametrize(("guess", "reply"), [("3", "no"), ("skip", "no"), ("2", "hmm")])
    def test_it_stays_withdrawn_if_it_may_have_been_corrected(self, party, guess, reply):
        party.hear(doubtful(guess))
        assert party.kind == "confirm"
        assert "predicted" not in party.say(reply) + party.wait(20)

    def test_something_unclear_withdraws_it(self, party):
        party.hear(GARBLED)
        assert "predicted" not in party.wait(10)

    def test_it_waits_for_someone_who_is_still_talking_but_not_for_ever(self, party):
        assert party.wait(3, considering=True) == ""
        assert "predicted" in party.wait(3, considering=True)

    def test_it_waits_for_what_follows_the_wake_phrase(self, party):
        party.say("okay narrator")
        assert party.wait(3) == ""

    def test_a_pause_holds_it_and_it_is_read_back_again(self, party):
        party.press("*")
        assert "predicted" not in party.wait(30)
        assert party.press("enter").endswith("Glitter.")

    def test_it_survives_a_power_cut(self, party):
        assert party.restart().press("enter").endswith("Glitter.")


def test_words_heard_for_one_ask_cannot_answer_the_next():
    party = Party(FLY_HIGH)
    old = party.host.prompter.listening.tag
    party.play_round([1, 1], 1)
    party.handle(Hearing(old, sure("1")))
    assert party.kind == "question"


def test_an_ask_comes_before_its_listening_and_a_secret_one_has_none():
    party = Party()
    assert party.events("listening") == []
    party.seal(1)
    assert party.cues[-1].event == {"type": "listening"}


def test_a_name_that_the_model_lacks_gets_its_colour_and_number_offered():
    party = Party(players="Ana,Siobhán,Cy", can_hear=str.isascii, recorder=TapeRecorder())
    assert "by ear. For Siobhán, say Blue, or seat 2" in party.said
    assert "by ear" not in party.play_card(right=True)


def test_a_name_is_printed_as_spelt_and_spoken_as_it_sounds():
    party = Party(players="Ana,Siobhan,Cy", pronounce={"siobhan": "shiv awn"})
    welcome = next(cue for cue in party.cues if isinstance(cue, Say))
    assert welcome.spoken == (welcome.text.replace("Siobhan", "shiv awn"),) != (welcome.text,)


def test_names_stay_text():
    assert "with { $x }, <b>B</b> and {0}%s" in Party(players="{ $x },<b>B</b>,{0}%s").said


@pytest.fixture
def reading():
    """The host is in the middle of a new card."""
    party = Party(paced=True)
    party.handle(Press("-"), finish=False)
    party.host.take_cues()
    return party


def test_a_question_that_the_wake_phrase_cut_off_is_read_again_once(reading):
    reading.say("okay narrator")
    assert reading.wait(10, considering=True) == ""
    assert reading.wait(30).count("Would you rather") == 1


def test_a_late_repeat_of_the_last_answer_does_not_cost_the_table_the_next_question(reading):
    reading.hear(WOKEN)
    said = reading.hear(GARBLED)
    assert said.startswith("Not out loud!")
    assert "Would you rather" in said


@pytest.mark.parametrize(
    ("reply", "times"),
    [
        *((it, 1) for it in ("yes", "yes, go back", "go back", "undo", "yes, undo and louder")),
        *((it, 0) for it in ("undo?", "go back to your seat", "no, go back to the game")),
    ],
)
def test_a_request_that_is_checked_is_done_once_if_it_is_plainly_said_again(reply, times):
    party = Party(secrets="hands").turn_of("Ana")
    party.say("ready")
    party.say("okay narrator, we're ready")
    assert "Did you say undo?" in party.say("go back")
    assert party.say(reply).count("Undone") == times


def test_a_ban_at_the_check_of_a_skip_is_of_the_same_card():
    party = deciding()
    assert "Did you say skip?" in party.say("maybe skip")
    assert party.say("yes, never ask that again").count("Would you rather") == 1


def test_whose_turn_it_is_is_no_leaving(interpreter):
    assert "out of the game" not in deciding(reader=interpreter).say("it's Ben's turn")


@pytest.mark.parametrize("words", ["two, sorry", "nothing, sorry"])
def test_an_apology_for_a_hand_does_not_reopen_the_tables_answer(interpreter, words):
    party = Party(secrets="hands", reader=interpreter).turn_of("Ana")
    party.say("ready")
    party.say("okay narrator, glitter")
    assert "Undone" not in party.say(words)
