"""What is heard around the host's own speech, with the real recogniser on audio time."""

from functools import cache

import pytest

from tests.support.overhearing import Scene, trimmed
from voicehost.audio.timeline import RATE, rms
from voicehost.core.hearing import WAKE, Choice, Moment
from voicehost.core.signals import Sound
from voicehost.hearing.pipeline import Pipeline
from voicehost.speaking.sounds import synthesise
from voicehost.understanding.interpreter import Interpreter

OPTIONS = Moment("options", (Choice("1", "glitter"), Choice("2", "gravy")))
PROMPT = "Which do you choose, glitter or gravy"
LONG_LINE = (
    "Would you rather sneeze glitter for a year, or sweat gravy for a month? Think hard, "
    "argue loudly, and remember that the keypad goes round to the left when time is up."
)


@pytest.fixture(scope="module")
def pipeline(model_path):
    return Pipeline(model_path)


@pytest.fixture(scope="module")
def voice(players):
    @cache
    def speak(text, who=1):
        samples = trimmed(players[who].speak(text))
        return samples * (0.04 / rms(samples))

    return speak


@pytest.fixture
def stage(pipeline, voice):
    def stage(*, converged=False, **room):
        scene = Scene(**room)
        if converged:
            scene.wait(scene.host(voice(LONG_LINE, 0)) + 0.5)
            assert scene.echo.converged
        scene.listen_with(pipeline.listener(Interpreter("en", "okay narrator")))
        scene.gate.expect(OPTIONS)
        return scene

    return stage


@pytest.mark.parametrize("converged", [False, True])
@pytest.mark.parametrize("delay", [0.02, 0.4])
def test_the_prompts_last_word_is_not_an_answer(stage, voice, converged, delay):
    scene = stage(converged=converged, delay=delay, gain=3)
    scene.wait(scene.host(voice(PROMPT, 0)) - 0.06)
    scene.invite()
    scene.wait(2)
    assert scene.meanings == []


@pytest.mark.parametrize("converged", [False, True])
@pytest.mark.parametrize("invitation_lag", [0, 0.6])
def test_an_answer_right_after_the_prompt_is_heard(stage, voice, converged, invitation_lag):
    scene = stage(converged=converged, delay=0.01, gain=2)
    prompt = scene.host(voice(PROMPT, 0))
    scene.player(voice("glitter"), after=prompt + 0.15)
    scene.wait(prompt + invitation_lag)
    scene.invite()
    scene.wait(2.2)
    assert scene.meanings in ([["1"]] if converged else [["1"], ["1?"]])


@pytest.mark.parametrize("converged", [False, True])
def test_an_answer_that_lost_its_start_to_the_prompt_is_not_acted_on(stage, voice, converged):
    scene = stage(converged=converged, delay=0.01, gain=2)
    prompt = scene.host(voice(PROMPT, 0))
    scene.player(
        voice("certainly not the"), after=prompt + 0.1 - len(voice("certainly not the")) / RATE
    )
    scene.player(voice("glitter"), after=prompt + 0.1)
    scene.wait(prompt)
    scene.invite()
    scene.wait(2.2)
    assert scene.meanings in ([["1?"], ["2?"]] if converged else [["1?"]])


@pytest.mark.parametrize("converged", [False, True])
@pytest.mark.parametrize(
    ("words", "under_the_host"), [("did we skip this one last time?", 0.15), ("don't undo", 0.35)]
)
def test_the_tail_of_a_remark_is_no_request(stage, voice, converged, words, under_the_host):
    scene = stage(converged=converged, delay=0.01, gain=2)
    prompt = scene.host(voice(PROMPT, 0))
    scene.player(voice(words), after=prompt + (0.05 if converged else 0.13) - under_the_host)
    scene.wait(prompt)
    scene.invite()
    scene.wait(3)
    assert scene.meanings == []


def test_a_sentence_that_the_moment_changes_under_is_not_acted_on(stage, voice):
    scene = stage()
    scene.wait(scene.player(voice("certainly not the"), after=0.5))
    scene.gate.expect(OPTIONS)
    scene.invite()
    scene.wait(scene.player(voice("glitter")) + 1.5)
    assert scene.meanings == ["1?"]


@pytest.mark.parametrize("room", [{"cancel": False, "gain": 0.3}, {"converged": True, "gain": 2}])
def test_an_answer_begun_under_the_chime_is_heard(stage, voice, room):
    scene = stage(**room)
    scene.wait(scene.player(voice("okay narrator"), after=0.5) + 0.15)
    scene.host(synthesise(Sound.LISTENING, RATE), speech=False)
    scene.wait(scene.player(voice("we pick gravy"), after=0.1) + 1.5)
    assert scene.meanings == [WAKE, "2"]


@pytest.mark.parametrize(("converged", "expected"), [(True, [WAKE]), (False, [])])
def test_the_wake_phrase_cuts_in_only_once_converged(stage, voice, converged, expected):
    scene = stage(converged=converged, gain=2)
    scene.host(voice(LONG_LINE, 0))
    scene.wait(scene.player(voice("okay narrator"), after=1) + 0.5)
    assert scene.meanings[:1] == expected


def test_the_rest_of_an_interruption_is_heard(stage, voice):
    scene = stage(converged=True, gain=2)
    scene.host(voice(PROMPT, 0))
    scene.wait(scene.player(voice("okay narrator, we pick glitter"), after=0.5) + 1.5)
    assert scene.meanings == [WAKE, "1"]


def test_an_invitation_is_held_while_the_host_speaks_again(stage, voice):
    scene = stage(converged=True, gain=0)
    scene.wait(0.1)
    scene.invite()
    nudge = scene.host(voice(PROMPT, 0))
    scene.player(voice("gravy"), after=0.4)
    scene.wait(scene.player(voice("glitter"), after=nudge + 0.3) + 1.5)
    assert scene.meanings == ["1"]


@pytest.mark.parametrize(("deafened", "expected"), [(False, [WAKE]), (True, [])])
def test_deafening_guards_a_line_that_the_canceller_misses(stage, voice, deafened, expected):
    scene = stage(converged=True, gain=0)
    scene.deafened = deafened
    scene.player(voice("okay narrator"), after=0.5)  # as if it leaked from the line
    scene.wait(scene.host(voice(PROMPT, 0)) + 1)
    assert scene.meanings == expected


def test_the_wake_phrase_is_trimmed_off_a_recording(stage, voice):
    scene = stage()
    question = voice("would you rather fly or swim")
    scene.recorder.start(0, 20)
    scene.wait(scene.player(question, after=0.5))
    scene.wait(scene.player(voice("okay narrator, done"), after=0.4) + 0.5)
    assert WAKE in scene.meanings
    recording = scene.recorder.stop(cut_at=scene.gate.wake_began)
    assert len(question) <= len(recording) // 2 <= len(question) + 0.7 * RATE
