"""Synthetic voices through the real recognisers, in generated rooms and noise."""

from itertools import product

import numpy as np
import pytest
from scipy.signal import fftconvolve

from tests.support.hearings import outcomes
from tests.support.speech import CARD, CHATTER, FIGURES, VOICES, acts, hear, in_a_room, quiet, say
from voicehost.audio.timeline import RATE
from voicehost.core.hearing import WOKEN, Choice, Moment
from voicehost.errors import HostError, UsageError
from voicehost.hearing.frontend.talker import NearTalker
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.replay import replay
from voicehost.host.dialogue.policy import decide
from voicehost.understanding.interpreter import Interpreter


def test_answers_in_babble_are_mostly_right_never_wrong_and_soon(listener):
    answers = [
        (CARD, "we pick gravy", "2"),
        (CARD, "not the glitter", "2"),
        (CARD, "the first one", "1"),
        (CARD, "everybody here wants the glitter", "1"),
        (Moment("polar"), "it flies high", "1"),
        (Moment("polar"), "it doesn't fly high", "2"),
        (Moment("confirm"), "yes", "1"),
        (Moment("confirm"), "no", "2"),
        (FIGURES, "seven", "7"),
        (FIGURES, "number four", "4"),
    ]
    rng, delays = np.random.default_rng(1), []
    for (moment, text, key), voice in product(answers, ("rms", "awb")):
        listener.expect(moment)
        speech = say(text, voice)
        for at, heard in replay(listener, [in_a_room(speech, 12, rng)], invited=True):
            if (decision := decide(heard, moment)).outcome == "act":
                assert decision.intent.name == key, (text, voice)
                delays.append(at - 0.7 - len(speech) / RATE)
    assert len(delays) >= 17
    assert np.median(delays) < 0.55  # of audio, so the machine's speed plays no part


def test_a_debate_commits_nothing_until_the_host_is_called(listener):
    lines = (
        "We pick gravy, obviously.",
        "No, glitter! The first one!",
        "Okay, but gravy for a whole month?",
        "Ask the narrator to skip it.",
        "Fine, we're ready, flip a coin.",
        "Our final answer is glitter.",
    )
    debate = [say(line, VOICES[place % 4]) for place, line in enumerate(lines)]
    scene = np.concatenate([*debate, say("Okay narrator, we pick gravy.")])
    heard = acts(listener, CARD, in_a_room(scene, 20, np.random.default_rng(2)), invited=False)
    assert heard == ["wake", "2"]


@pytest.mark.parametrize(
    "text",
    [
        "Okay, I'd rather not.",
        "Okay, never mind.",
        "Okay, Nathan.",
        "Hey, waiter!",
        "Okay, operator.",
        "Okay, traitor.",
        "Okay, alligator.",
    ],
)
def test_a_near_miss_is_not_the_wake_phrase(listener, text):
    rng = np.random.default_rng(6)
    for voice in ("rms", "kal16"):
        assert acts(listener, CARD, in_a_room(say(text, voice), 20, rng), invited=False) == []


def test_unrelated_words_are_not_yes_or_no(listener):
    for word, voice in zip(("happy", "window", "table", "marvin"), VOICES, strict=True):
        assert acts(listener, Moment("confirm"), say(word, voice)) == []


@pytest.mark.parametrize(
    ("first", "pause", "rest", "meanings"),
    [
        ("glitter", 0.4, "no wait, gravy", ["2"]),
        ("anything but", 0.6, "glitter", []),
        ("we would rather", 0.6, "glitter", ["1"]),
        ("glitter, no, sorry", 0.6, "gravy", ["2"]),
        ("that is not fair", 0.1, "okay narrator, gravy", ["wake", "2"]),
        ("glitter", 0.2, "or gravy", []),
        ("I can't decide", 0.2, "what did you pick, Ben?", []),
    ],
)
def test_a_sentence_is_heard_to_its_end(listener, first, pause, rest, meanings):
    assert acts(listener, CARD, say(first), quiet(pause), say(rest)) == meanings


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("repeat", "repeat"),
        ("help", "help"),
        ("skip", "skip"),
        ("whose turn is it", "whose-turn"),
        ("more time please", "more-time"),
        ("we're ready", "ready"),
        ("flip a coin", "3"),
    ],
)
def test_commands_are_not_mistaken_for_answers(listener, text, meaning):
    assert acts(listener, CARD, say(text)) == [meaning]


@pytest.mark.parametrize("pause", [1.2, 3])
@pytest.mark.parametrize("opening", ["definitely not", "anything but"])
def test_a_pause_for_thought_cannot_reverse_an_answer(listener, opening, pause):
    assert "1" not in acts(listener, CARD, say(opening), quiet(pause), say("the glitter"))


def test_a_soft_not_does_not_reverse_a_call(listener):
    rng = np.random.default_rng(8)
    for voice in VOICES:
        speech = np.concatenate([say("not", voice) / 3, say("fly high", voice)])
        assert "1" not in acts(listener, Moment("polar"), in_a_room(speech, 20, rng))


@pytest.mark.parametrize("text", ["yes, yes, yes, the gravy", "glitter, no, no, no, gravy"])
def test_a_repeated_word_loses_nothing(listener, text):
    assert hear(listener, CARD, say(text)) == ["2"]


@pytest.mark.parametrize("question", ["did we skip this one?", "did you undo that?"])
def test_a_question_changes_nothing(listener, question):
    heard = acts(listener, CARD, say(f"okay narrator, {question}"), invited=False)
    assert not {"skip", "undo"} & set(heard)


def test_laughter_and_a_word_played_backwards_mean_nothing(listener):
    assert acts(listener, CARD, say("ha ha ha")) == []
    assert acts(listener, Moment("confirm"), say("window")[::-1]) == []


def test_a_list_of_names_is_not_heard_as_a_figure(listener):
    assert acts(listener, FIGURES, say("We've got Ben, Sophie, Tom and Nina", "awb")) == ["set-up"]


def test_both_options_get_asked_again(listener):
    assert hear(listener, CARD, say("glitter and gravy")) == ["?"]


def test_no_reopens_an_answer(listener):
    assert acts(listener, Moment("options", CARD.choices, correcting=True), say("no")) == ["wrong"]


def test_an_answer_may_finish_after_the_invitation_but_not_begin_after_it(listener):
    listener.expect(CARD)
    listener.invite(True)
    opening, rest = np.split(say("we would rather sweat gravy"), [RATE // 2])
    listener.feed(np.concatenate([quiet(0.2), opening]))
    listener.invite(False)
    assert outcomes(listener.feed(np.concatenate([rest, quiet(1.5)])), CARD) == ["2"]
    assert listener.feed(np.concatenate([say("glitter"), quiet(1.5)])) == []
    assert not listener.considering


def test_the_wake_phrase_invites_one_answer_and_may_be_repeated(listener):
    wake = say("okay narrator")
    speech = [wake, quiet(1), wake, quiet(2), say("glitter"), quiet(1.5), say("gravy")]
    assert acts(listener, CARD, *speech, invited=False) == ["wake", "wake", "1"]


def test_it_says_when_the_wake_phrase_began(listener):
    wake = say("okay narrator")
    assert listener.feed(np.concatenate([quiet(1), wake, quiet(1)])) == [WOKEN]
    assert listener.wake_began == pytest.approx(1 + len(wake) / RATE, abs=0.15)


def test_reset_forgets_the_sentence_but_not_the_invitation(listener):
    listener.expect(CARD)
    listener.invite(True)
    listener.feed(np.concatenate([quiet(0.3), say("glitter")]))
    assert listener.considering
    listener.reset()
    heard = listener.feed(np.concatenate([quiet(1), say("gravy"), quiet(1.5)]))
    assert outcomes(heard, CARD) == ["2"]


@pytest.mark.parametrize("gain", [0.03, 8])
def test_level_hardly_matters(listener, gain):
    speech = say("okay narrator, gravy") * gain
    assert acts(listener, CARD, speech, invited=False) == ["wake", "2"]


def test_a_quiet_player_can_call_the_host_over_a_loud_one(listener):
    shout, call = 3 * say("It has to be glitter, come on!", "awb"), say("okay narrator, gravy")
    scene = in_a_room(np.concatenate([shout, quiet(0.2), call]), 30, np.random.default_rng(3))
    assert acts(listener, CARD, scene, invited=False) == ["wake", "2"]


def test_the_tail_of_an_echo_in_a_silent_room_is_not_acted_on(listener):
    rng = np.random.default_rng(5)
    for text, voice in product(("crocodiles", "gravy", "sealed"), VOICES):
        echoes = rng.normal(0, 0.03, RATE) * np.logspace(0, -4, RATE)
        tail = fftconvolve(say(text, voice), echoes)[len(say(text, voice)) + RATE // 10 :]
        assert acts(listener, CARD, tail, quiet(0.5)) == []


def test_the_end_of_a_long_remark_is_no_answer(listener):
    remark = say("my mother never could bring herself to tell the neighbours that")
    assert acts(listener, CARD, remark, quiet(0.3), say("we pick gravy")) == []


def test_a_sound_far_fainter_than_the_table_is_not_a_player(listener):
    assert acts(listener, CARD, say("gravy")) == ["2"]
    assert acts(listener, CARD, say("help") / 50) == []
    assert acts(listener, CARD, say("help") / 3) == ["help"]


def test_a_bang_on_the_table_does_not_hide_the_quiet_answer_after_it(listener):
    bang = np.random.default_rng(7).normal(0, 0.4, RATE // 4) * np.logspace(0, -2, RATE // 4)
    assert acts(listener, CARD, quiet(0.5), bang, quiet(1.5), say("gravy") / 20) == ["2"]


@pytest.mark.parametrize("voice", VOICES)
def test_a_hesitation_is_not_a_call(listener, voice):
    rng = np.random.default_rng(3)
    assert acts(listener, Moment("polar"), in_a_room(say("oh", voice), 20, rng)) == []


@pytest.mark.parametrize(
    ("refusal", "mostly"), [("we won't take gravy", ["1"]), ("I can't stand the gravy", [])]
)
def test_a_refusal_in_babble_is_never_heard_as_a_choice(listener, refusal, mostly):
    rng = np.random.default_rng(3)
    heard = [acts(listener, CARD, in_a_room(say(refusal, voice), 15, rng)) for voice in VOICES]
    assert ["2"] not in heard
    assert mostly in heard


@pytest.mark.parametrize("voice", VOICES)
def test_a_last_word_that_is_noticed_late_is_not_a_second_call(listener, monkeypatch, voice):
    speech = say("it doesn't fly high", voice)
    end, whole_turn = listener._now + len(speech) / RATE, NearTalker.turn

    def late_turn(talker, *arguments):
        turn = whole_turn(talker, *arguments)
        unnoticed = turn and turn.end > end - 0.35 and listener._now < end + 0.05
        return turn._replace(end=end - 0.35) if unnoticed else turn

    monkeypatch.setattr(NearTalker, "turn", late_turn)
    assert acts(listener, Moment("polar"), speech) == ["2"]


def test_a_crowd_answers_nothing(listener):
    talkers = [say(text, voice) for text, voice in product(CHATTER, VOICES)]
    rng = np.random.default_rng(4)
    crowd = sum(np.resize(np.roll(each, rng.integers(len(each))), 15 * RATE) for each in talkers)
    for moment in (Moment("confirm"), FIGURES):
        assert acts(listener, moment, crowd / 4) == []


def test_a_name_that_the_model_lacks_leaves_its_colour_and_number(listener, pipeline):
    assert pipeline.unknown_words("Zoë, QXZZY!") == ["qxzzy"]
    seats = Moment(
        "menu", (Choice("1", "Priya", aliases=("red",)), Choice("2", "Qxzzy", aliases=("blue",)))
    )
    for text, key in (("send Priya back", "1"), ("blue", "2"), ("number two", "2")):
        assert acts(listener, seats, say(text)) == [key]


def test_no_label_or_sample_upsets_the_recogniser(listener):
    labels = ['"]', "", "\0", "[unk]", "<eps> #0", "\ud800", "日本語 🎲", "{name} (a|b"]
    menu = Moment("menu", tuple(map(Choice, "12345678", labels)))
    rubbish = np.array([np.nan, np.inf, -np.inf, 1e30], np.float32)
    assert acts(listener, menu, rubbish, quiet(0), quiet(1), say("five")) == ["5"]


def test_an_unknown_wake_word_is_named(pipeline):
    with pytest.raises(UsageError, match="zobber"):
        pipeline.listener(Interpreter("en", "hey Zobber"))


@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
@pytest.mark.parametrize("kept", [None, 0, 100_000])
def test_a_damaged_model_is_refused(model_path, tmp_path, part, kept):
    for file in filter(lambda path: path.is_file(), model_path.rglob("*")):
        twin = tmp_path / file.relative_to(model_path)
        twin.parent.mkdir(parents=True, exist_ok=True)
        if twin != tmp_path / part:
            twin.symlink_to(file)
        elif kept is not None:
            twin.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(HostError, match="voicehost models download"):
        Pipeline(tmp_path)
