"""Our build of Whisper, on real speech."""

import numpy as np
import pytest

from tests.support.model import fetch_whisper
from voicehost.hearing.recognisers.whisper.network import HOP, Network
from voicehost.hearing.recognisers.whisper.process import GRAPHS
from voicehost.language.words import words

SENTENCE = "We would rather have the second one"


@pytest.fixture(scope="module", params=["base", "tiny"])
def network(request):
    folder = fetch_whisper(request.param)
    return Network(folder, folder / GRAPHS)


def test_it_transcribes_and_scores_what_was_said_highest(network, players):
    text, score, no_speech = network.transcribe(players[1].speak(SENTENCE), "")
    assert words(text) == words(SENTENCE)
    right, wrong = network.score([SENTENCE, SENTENCE.replace("second", "first")])
    assert right > score - 1
    assert right > wrong + 3
    assert no_speech < 0.1


def test_a_sentence_scores_the_same_alone_as_in_a_tree(network, players):
    sentences = [SENTENCE, "We would rather not", "We", "We Zoë 日本語 <|endoftext|>"]
    network.transcribe(players[1].speak(SENTENCE), "First or second?")
    alone = [network.score([each])[0] for each in sentences]
    # Eight-bit activations are scaled over the whole pass, so each token's score shifts a little.
    assert network.score(sentences) == pytest.approx(alone, rel=0.2, abs=0.3)


def test_the_short_window_hears_at_every_length(network, players):
    speech = players[1].speak("Thank you")
    for extra in range(0, 60, 6):
        text, *_ = network.transcribe(np.pad(speech, (0, extra * 2 * HOP)), "")
        assert words(text) == ("thank", "you"), extra


@pytest.mark.parametrize("said", ["No, no, no, gravy", "Yes, yes, yes, the gravy"])
def test_a_repeated_word_does_not_cut_the_sentence_short(network, players, said):
    text, *_ = network.transcribe(players[1].speak(said), "Glitter, or gravy?")
    assert words(text) == words(said)


def test_numbers_come_as_words(network, players):
    text, *_ = network.transcribe(players[1].speak("Option 2, not option 7."), "Option 1, or 3?")
    assert words(text) == ("option", "two", "not", "option", "seven")


def test_it_knows_noise_from_speech(network):
    hiss = np.random.default_rng(0).normal(0, 0.05, 24_000).astype(np.float32)
    assert network.transcribe(hiss, "Glitter, or gravy?")[2] > 0.3
