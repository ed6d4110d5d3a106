import pytest

from tests.support.party import Party, TapeRecorder
from voicehost.host.controls import requests
from voicehost.host.output.cues import Say

FIRST, SECOND = b"first option", b"second option"


@pytest.fixture
def tape():
    return TapeRecorder()


@pytest.fixture
def party(tape):
    return Party(recorder=tape, paced=True).turn_of("Ana", Ana=12)


def record(party, tape, *takes):
    for take in takes:
        tape.room = take
        party.press("enter")


def played_by_repeat(party):
    already = len(party.cues)
    party.press(0)
    said = (cue for cue in party.cues[already:] if isinstance(cue, Say))
    return [part for cue in said for part in cue.spoken if isinstance(part, bytes)]


def test_each_option_ends_with_enter_or_the_wake_phrase_and_repeat_plays_them(party, tape):
    party.wait(600)
    assert (party.kind, tape.running) == ("invent", True)
    record(party, tape, FIRST)
    tape.room = SECOND
    party.say("okay narrator")
    party.wait(2)
    assert (party.kind, tape.trimmed, tape.running, tape.limit) == ("ballot", True, False, 30)
    assert played_by_repeat(party) == [FIRST, SECOND]


def test_a_command_after_the_wake_phrase_does_not_end_the_option(party, tape):
    record(party, tape, FIRST)
    tape.room = b"half a thought"
    party.say("okay narrator scores")
    party.wait(5)
    record(party, tape, SECOND)
    assert played_by_repeat(party) == [FIRST, SECOND]


def test_the_wake_phrase_before_any_option_does_not_start_the_vote(party, tape):
    party.say("okay narrator")
    assert "first option" in party.wait(2)
    assert (party.kind, tape.running) == ("invent", True)


def test_the_prompt_that_is_rendered_ahead_is_the_one_that_is_said(tape):
    party = Party(recorder=tape).turn_of("Ana", Ana=4)
    ready = party.host.look_ahead()
    assert party.press(1) in ready


def test_undo_takes_back_the_first_option(party, tape):
    record(party, tape, b"a mistake")
    party.press(".")
    record(party, tape, FIRST, SECOND)
    assert played_by_repeat(party) == [FIRST, SECOND]


def test_the_first_option_outlasts_a_change_of_seats(party, tape):
    record(party, tape, FIRST)
    party.menu("change players", "add a player", "Ben")
    party.press("enter")  # The newcomer keeps their colour for a name.
    record(party, tape, SECOND)
    assert played_by_repeat(party) == [FIRST, SECOND]


def test_the_first_option_goes_with_its_author(tape):
    party = Party(players="Ana,Ben,Cy,Di", recorder=tape).turn_of("Ana", Ana=12, Ben=12)
    record(party, tape, FIRST)
    assert "Ben, say your first option" in party.menu("change players", "someone steps", "Ana")


def test_nothing_is_recorded_during_a_pause(party, tape):
    party.press("*")
    assert not tape.running


def test_recordings_are_never_saved_and_go_with_the_turn(party, tape):
    record(party, tape, FIRST, SECOND)
    party.seal(1)
    assert b"option" not in b"".join(party.store.records.values())
    party.seal(1)
    assert party.play.takes == []


def test_after_a_crash_the_question_is_said_again_and_ballots_are_kept(party, tape):
    record(party, tape, FIRST, SECOND)
    party.seal(1)
    assert "Ana will have to say the question again" in party.restart().said
    party.press("enter")
    record(party, tape, b"one", b"two")
    assert (party.ask["who"], played_by_repeat(party)) == (["Cy"], [b"one", b"two"])


def test_a_typed_question_is_read_to_the_voters(party):
    party.claim("Ana")
    party.phone("Ana", requests.Write(party.ask["id"], "hug a cactus", "kiss a trout"))
    assert party.said.startswith("Would you rather, one, hug a cactus, or two, kiss a trout?")
    assert party.kind == "ballot"


def test_the_table_is_told_if_a_typed_question_is_close_to_a_card_and_still_decides(party):
    party.say("Would you rather sweat gravy or sneeze glitter in family food land?", typed=True)
    assert "close to one of my cards" in party.said
    assert party.kind == "ballot"


@pytest.mark.parametrize("first", ["", " ", "x" * 201])
def test_an_empty_or_overlong_option_is_refused(party, first):
    party.claim("Ana")
    assert (
        "200 characters" in party.phone("Ana", requests.Write(party.ask["id"], first, "b")).message
    )
    assert party.kind == "invent"


def test_a_piped_option_can_end_with_the_wake_phrase():
    party = Party().turn_of("Ana", Ana=12)
    party.say("hug a cactus, okay narrator")
    assert "one, hug a cactus, or two, kiss a trout?" in party.say("kiss a trout okay narrator")
