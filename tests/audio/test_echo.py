from itertools import product

import numpy as np
import pytest
import soxr

from tests.support.overhearing import Scene, room_response, trimmed
from voicehost.audio.echo import EchoControl
from voicehost.audio.speex import load_library
from voicehost.audio.timeline import FRAME, RATE, PlaybackLog, StreamClock, rms, span


@pytest.fixture(scope="module")
def speech(players):
    text = (
        "Would you rather sneeze glitter for a year, or sweat gravy for a month? Think hard, "
        "argue loudly, and remember that the keypad goes round to the left when time is up."
    )
    return 0.5 * trimmed(players[0].speak(text))


def removed_db(heard, frames):
    return 20 * np.log10(rms(heard) / rms(np.concatenate([frame.samples for frame in frames])))


@pytest.mark.parametrize(("drift_ppm", "slip"), [(0, 0), (150, 0), (-150, 0), (0, 0.03)])
def test_the_echo_goes_even_if_clocks_drift_or_a_stream_slips(speech, drift_ppm, slip):
    played = np.resize(speech, span(16))
    heard = np.convolve(played, room_response(0.2, 1)[span(0.2) :][: span(0.1)])
    heard = soxr.resample(np.pad(heard, (span(0.2), 0)), RATE, RATE * (1 + drift_ppm / 1e6))
    heard = np.insert(heard, [span(9)] * span(slip), 0)
    playback = PlaybackLog()
    control = EchoControl(playback, load_library())
    frames = []
    for start in range(0, len(played), FRAME):
        playback.write(start, played[start : start + FRAME], speech=True)
        frames.append(control.process(start, heard[start : start + FRAME]))
    assert not frames[span(3) // FRAME].echo_free
    assert frames[-1].echo_free
    assert removed_db(heard[span(12) : span(16)], frames[span(12) // FRAME :]) > 25


@pytest.mark.parametrize(("delay", "gain"), [(0, 1), (0.2, 1), (0.5, 0.1), (0, 0)])
def test_the_host_counts_as_speaking_until_its_last_word_has_come_back(speech, delay, gain):
    scene = Scene(delay=delay, gain=gain, cancel=False)
    ends = scene.host(speech) + delay
    scene.wait(ends + 1)
    last = max(frame.start for frame in scene.frames if frame.host_speaking) / RATE
    assert ends < last < ends + 0.15


def test_a_player_who_answers_at_once_is_not_taken_for_an_echo(speech, players):
    for player, pause in product(players, (0.45, 0.55)):
        scene = Scene(gain=0)
        scene.wait(scene.host(speech[: span(2.5)]) + 1)
        ends = scene.host(speech[: span(0.2)])
        scene.player(trimmed(player.speak("Did we skip this one?")), after=ends + pause)
        scene.wait(1.5)
        assert scene.echo.converged


def test_a_new_room_is_learnt_afresh(speech):
    scene = Scene()
    scene.wait(scene.host(speech) + 1)
    assert scene.echo.converged
    scene.response = -room_response(0.3, 1, seed=5)
    scene.wait(scene.host(speech) + 1)
    scene.wait(scene.host(speech))
    assert scene.echo.converged
    assert removed_db(speech[-span(3) :], scene.frames[-span(3) // FRAME :]) > 20


def test_without_the_library_the_host_is_never_listened_through(speech):
    scene = Scene(cancel=False)
    scene.wait(scene.host(speech) + 1)
    assert not any(frame.echo_free for frame in scene.frames)


def test_the_clock_ignores_jitter_and_follows_a_real_slip():
    clock, rng = StreamClock(), np.random.default_rng(0)
    stamps = np.arange(200) * 0.02 + np.r_[0, rng.exponential(0.02, 199)]
    stamps[100:] += 0.5
    starts = [clock.place(stamp, FRAME) for stamp in stamps]
    assert starts[:100] == list(range(0, 100 * FRAME, FRAME))
    assert starts[-1] == pytest.approx(199 * FRAME + span(0.5), abs=span(0.01))
