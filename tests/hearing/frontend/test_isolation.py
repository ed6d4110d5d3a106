"""The shipped network, on voices and noise that it was not trained with."""

import numpy as np
import pytest

from voicehost.audio.timeline import RATE
from voicehost.hearing.frontend import spectrum
from voicehost.hearing.frontend.talker import isolate
from voicehost.speaking.voices.players import FlitePlayer

BEFORE, DURING = (0.1, 0.8), (1.3, 1.9)  # seconds


@pytest.fixture(scope="module")
def scene():
    """A second of a crowd, and then a near talker 12 dB over it."""
    near = FlitePlayer("rms").speak("We all want gravy.")
    near = np.pad(near / np.std(near), (RATE, 0))
    far = FlitePlayer("kal16").speak("Nobody knew where they had parked, so they all walked home.")
    crowd = sum(np.roll(far, talker * len(far) // 7)[: len(near)] for talker in range(7))
    return (0.05 * (near + crowd / np.std(crowd) / 4)).astype(np.float32)


def contrast(samples):
    before, during = (np.std(samples[int(a * RATE) : int(b * RATE)]) for a, b in (BEFORE, DURING))
    return 20 * np.log10(during / before)


def test_frames_add_up_to_the_sound_again(scene):
    again = spectrum.synthesised(spectrum.analysed(scene))
    inner = slice(spectrum.HOP, len(again) - spectrum.HOP)
    assert again[inner] == pytest.approx(scene[inner], abs=1e-5)


def test_the_near_talker_is_found_and_the_rest_turned_down(scene):
    voice = isolate(scene, 0.0)
    assert voice.between(*BEFORE).presence.mean() < 0.5
    assert voice.between(*DURING).presence.mean() > 0.9
    assert contrast(voice.samples) > contrast(scene) + 4


def test_the_microphones_gain_makes_no_difference(scene):
    assert isolate(scene / 20, 0.0).samples == pytest.approx(isolate(scene, 0.0).samples, abs=0.01)


def test_the_end_alone_is_the_same_as_the_end_of_the_whole(scene):
    whole, end = isolate(scene, 10.0), isolate(scene, 10.0, since=11.5)
    assert end.start == 11.5
    assert end.presence == pytest.approx(whole.between(11.5, 20).presence, abs=1e-4)


def test_silence_stays_silent():
    voice = isolate(np.zeros(RATE, np.float32), 0.0)
    assert not voice.samples.any()
    assert voice.presence.max() < 0.5
