import pytest

from tests.support.model import fetch_encoder, fetch_piper_voice, fetch_speech_model
from tests.support.room import Room
from voicehost.speaking.voices.players import flite_voices
from voicehost.understanding.interpreter import Interpreter
from voicehost.understanding.model.encoder import Encoder
from voicehost.understanding.model.network import SentenceModel, weights_file


@pytest.fixture(scope="session")
def model_path():
    return fetch_speech_model()


@pytest.fixture(scope="session")
def piper_voice():
    """The path of an .onnx file, as the setting voice.piper_voice takes."""
    return fetch_piper_voice()


@pytest.fixture(scope="session")
def sentence_model():
    return SentenceModel(Encoder(fetch_encoder()), weights_file("en"), "en")


@pytest.fixture(scope="session")
def interpreter(sentence_model):
    made = Interpreter("en", "okay narrator")
    made.model = sentence_model
    return made


@pytest.fixture(scope="session")
def players():
    """Four synthetic voices, each with `speak(text)`."""
    voices = flite_voices()
    assert voices, "flite is missing; scripts/test installs it."
    return voices


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def echo_room():
    with Room(echo_ms=60) as room:
        yield room
