"""Hearing on real streams, with the speaker looped into the microphone."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from types import SimpleNamespace

import numpy as np
import pytest
import soxr

from tests.support.hearings import likeliest
from tests.support.overhearing import trimmed
from tests.support.patience import eventually
from tests.support.sound_card import WatchedCard, enter
from voicehost.app.log import LOG_FILE, logging_to
from voicehost.audio.card.speaker import Speaker
from voicehost.audio.timeline import RATE, now, rms, span
from voicehost.core.hearing import WAKE, Choice, Moment
from voicehost.hearing.worker import HearingWorker

OPTIONS = Moment("options", (Choice("1", "glitter"), Choice("2", "gravy")))
QUESTION = (
    "Would you rather sneeze glitter for a year, or sweat gravy for a month? Think hard, "
    "argue loudly, and when you have agreed, tell me whether it is glitter or gravy"
)


def at_level(samples, level):
    return trimmed(samples) * (level / rms(trimmed(samples)))


def test_the_host_hears_players_and_never_itself(echo_room, monkeypatch, listener, players):
    def host(text):
        return soxr.resample(at_level(players[0].speak(text), 0.1), RATE, Speaker.rate)

    def player(text):
        return at_level(players[1].speak(text), 0.05)

    def on_heard(tag, result):
        heard.append((tag, likeliest(result)))
        card.speaker.stop()

    heard = []
    question, answer, interruption = host(QUESTION), player("glitter"), player("okay narrator")
    enter(echo_room, monkeypatch)
    with (
        WatchedCard() as card,
        closing(HearingWorker(card, listener, on_heard, interruptions=True)) as hearing,
        ThreadPoolExecutor() as pool,
    ):
        hearing.expect(1, OPTIONS)
        card.speaker.play(question)
        hearing.invite(True)
        time.sleep(0.3)
        hearing.start_recording(5)
        echo_room.say(answer)
        assert eventually(lambda: heard) == [(1, "1")]
        assert len(hearing.stop_recording(trim_wake=False)) / 2 == pytest.approx(
            len(answer), abs=span(0.5)
        )
        assert hearing._echo.converged

        hearing.expect(2, Moment("wake"))
        hearing.deafen()
        card.speaker.play(host("Say okay narrator"))
        hearing.undeafen()
        playing = pool.submit(card.speaker.play, question)
        time.sleep(1.5)
        assert len(heard) == 1

        # A busy machine can make the streams slip, so the player tries again, as one would.
        calls = 0
        while len(heard) == 1 and not playing.done():
            calls += 1
            echo_room.say(np.pad(interruption, (0, span(0.6))))
        assert set(heard[1:]) == {(2, WAKE)}
        assert len(heard[1:]) <= calls
    assert card.faults == []


def test_a_stalled_decoder_drops_old_audio_and_keeps_the_moment(listener, players):
    def on_heard(tag, result):
        heard.append((tag, likeliest(result)))
        release.wait()

    def capture(samples):
        nonlocal position
        for at in range(0, len(samples), 640):
            card.microphone.on_audio(position + at, samples[at : at + 640])
        position += len(samples)

    def said(text):
        return np.pad(trimmed(players[1].speak(text)), (span(0.2), span(0.7)))

    heard, release, position = [], threading.Event(), 0
    card = SimpleNamespace(speaker=Speaker(), microphone=SimpleNamespace(name="test"))
    with closing(HearingWorker(card, listener, on_heard, interruptions=False)) as hearing:
        capture(said("okay narrator")[: span(2)])
        eventually(lambda: heard)
        assert hearing.dropped_seconds == 0
        capture(said("okay narrator, skip"))
        hearing.expect(7, Moment("wake"))
        # A second at a time, so that it is the decoder's queue that overflows.
        eventually(lambda: capture(np.zeros(span(1), np.float32)) or hearing.dropped_seconds > 5)
        assert hearing.considering
        release.set()
        time.sleep(0.5)
        capture(said("okay narrator")[: span(2)])
        assert eventually(lambda: heard[1:]) == [(7, WAKE)]


@pytest.mark.parametrize(("behind", "expected"), [(None, [WAKE]), ("hearing", []), ("voice", [])])
def test_a_host_that_falls_behind_skips_its_own_speech(listener, players, behind, expected):
    wake = np.pad(trimmed(players[1].speak("okay narrator")), (span(3), span(1.5)))
    card = SimpleNamespace(speaker=Speaker(), microphone=SimpleNamespace(name="test"))
    speech = np.random.default_rng(0).normal(0, 0.1, len(wake)).astype(np.float32)
    card.speaker.playback.write(0, speech, speech=True)
    heard = []
    with closing(
        HearingWorker(
            card, listener, lambda _, each: heard.append(likeliest(each)), interruptions=True
        )
    ) as hearing:
        hearing.give_way(voice_behind=behind == "voice")
        with (
            hearing._decoding._arrived if behind == "hearing" else nullcontext()
        ):  # holds the thread up
            for at in range(0, len(wake), 640):
                card.microphone.on_audio(at, wake[at : at + 640])
                eventually(lambda: behind == "hearing" or not hearing.lag)
        eventually(lambda: not hearing.lag)
        assert hearing.dropped_seconds == 0
    assert heard == expected


def test_a_stalled_decoder_does_not_hold_up_a_recording(listener, players):
    speech = np.pad(trimmed(players[1].speak("sneeze glitter")), span(1))
    card = SimpleNamespace(speaker=Speaker(), microphone=SimpleNamespace(name="test"))
    release = threading.Event()
    listener.expect = lambda _moment: release.wait()
    with closing(HearingWorker(card, listener, print, interruptions=False)) as hearing:
        hearing.expect(1, OPTIONS)
        hearing.start_recording(5)
        card.microphone.on_audio(now(), speech)
        eventually(lambda: not hearing._capturing.backlog_seconds)
        assert len(hearing.stop_recording(trim_wake=False)) > 2 * span(0.5)
        release.set()


def test_an_error_is_logged_announced_once_and_recovered_from(listener, players, tmp_path):
    def feed(block):
        if len(errors) < 3:
            errors.append(ZeroDivisionError("a bug"))
            raise errors[-1]
        return working(block)

    errors, faults, heard = [], [], []
    working, listener.feed = listener.feed, feed
    card = SimpleNamespace(speaker=Speaker(), microphone=SimpleNamespace(name="test"))
    hearing = HearingWorker(
        card,
        listener,
        lambda _, each: heard.append(likeliest(each)),
        interruptions=False,
        on_fault=faults.append,
    )
    with logging_to(tmp_path), closing(hearing):
        card.microphone.on_audio(0, np.pad(players[1].speak("okay narrator"), span(1)))
        assert eventually(lambda: heard) == [WAKE]
    assert faults == ["hearing"]
    assert "ZeroDivisionError: a bug" in (tmp_path / LOG_FILE).read_text()
