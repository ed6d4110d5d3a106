import numpy as np
import pytest

from tests.support.speech import CHATTER, quiet, say
from voicehost.audio.echo import Frame
from voicehost.audio.timeline import FRAME, RATE, rms
from voicehost.hearing.answers.follower import Follower

ANA, BEN, CY = VOICES = ("slt", "rms", "awb")
OPENING, ENDING = "I would hide it in the piano", "and then blame the neighbour's dog"


def play(follower, *sounds, host=False):
    """Gives the seconds after which the answer was taken to be over, if it was."""
    sound = np.concatenate(sounds).astype(np.float32)
    sound += np.random.default_rng(0).normal(0, 5e-4, len(sound)).astype(np.float32)
    for start in range(0, len(sound) - FRAME, FRAME):
        samples = sound[start : start + FRAME]
        follower.add(Frame(start, samples, host, host, True), rms(samples))
        if not host and start % (10 * FRAME) == 0 and follower.progress == "finished":
            return start / RATE
    return None


def call(follower, voice):
    play(follower, quiet(0.1), host=True)
    follower.follow(VOICES.index(voice))


def clip_of(follower, voice, *sounds):
    call(follower, voice)
    play(follower, quiet(1), *sounds)
    return follower.clip(follower.finish(keep_sound=True))


@pytest.fixture
def follower():
    """It has heard each of them answer once, and so played nothing."""
    follower = Follower()
    for voice, words in zip(VOICES, CHATTER, strict=False):
        assert clip_of(follower, voice, say(words, voice), quiet(1)) is None
    return follower


@pytest.mark.parametrize("voice", VOICES)
def test_a_second_answer_is_kept_whole_with_its_pause(follower, voice):
    said = say(OPENING, voice), quiet(2), say(ENDING, voice)
    clip = clip_of(follower, voice, *said, quiet(6))
    assert clip.seconds == pytest.approx(sum(map(len, said)) / RATE + 0.4, abs=0.25)
    assert len(clip.pcm) == round(2 * RATE * clip.seconds)


def test_someone_elses_remark_neither_begins_an_answer_nor_gets_into_it(follower):
    own = say(OPENING, BEN)
    clip = clip_of(follower, BEN, say("Oh, this will be good", ANA), quiet(15), own, quiet(4))
    assert clip.seconds == pytest.approx(len(own) / RATE + 0.4, abs=0.25)


def test_a_strangers_talk_ends_no_go_until_the_table_has_taken_it_for_the_players(follower):
    talk = quiet(1), say(CHATTER[3], "kal16"), quiet(5)
    call(follower, ANA)
    assert (play(follower, *talk), follower.progress) == (None, "doubtful")
    follower.trust()
    follower.drop()
    call(follower, ANA)
    assert play(follower, *talk)


def test_an_answer_out_of_turn_is_never_played(follower):
    for _ in range(3):
        assert clip_of(follower, BEN, say(CHATTER[3], CY), quiet(1)) is None


def test_nor_is_one_that_was_cut_off_or_that_the_host_broke_into(follower):
    assert clip_of(follower, BEN, say(CHATTER[3], BEN)[: 2 * RATE]) is None
    call(follower, BEN)
    play(follower, quiet(1), say(OPENING, BEN), quiet(1))
    play(follower, quiet(1), host=True)
    play(follower, quiet(1), say(ENDING, BEN), quiet(1))
    assert follower.clip(follower.finish(keep_sound=True)) is None


def test_it_gives_longer_to_someone_who_has_only_begun_or_who_pauses(follower):
    def wait_after(*sounds):
        call(follower, BEN)
        over = play(follower, quiet(1), *sounds, quiet(10))
        follower.finish(keep_sound=False)
        return over - 1 - sum(map(len, sounds)) / RATE

    assert wait_after(say(OPENING, BEN)) == pytest.approx(3, abs=0.3)
    assert wait_after(say("Well", BEN), quiet(5), say(OPENING, BEN)) > 7
    assert wait_after(say(OPENING, BEN)) > 7


def test_a_table_of_one_voice_is_followed_but_never_replayed():
    follower = Follower()
    for turn in range(5):
        call(follower, VOICES[turn % 3])
        assert play(follower, quiet(1), say(CHATTER[turn % 4], BEN), quiet(10))
        assert follower.clip(follower.finish(keep_sound=True)) is None
