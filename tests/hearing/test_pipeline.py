"""A recogniser added by the recipe in docs/architecture.md, and how opinions are weighed."""

import pytest

from tests.support.hearings import outcomes
from tests.support.speech import CARD, hear, say
from voicehost.hearing.evidence import Evidence, Opinion
from voicehost.hearing.frontend.vad import Interval
from voicehost.hearing.pipeline import Pipeline
from voicehost.hearing.recognisers import Scope, Transcript
from voicehost.hearing.tuning import Tuning
from voicehost.hearing.weighing import weigh


class Stenographer:
    """Is sure that it heard one sentence, whatever the sound."""

    def __init__(self, sentence):
        self.sentence, self.asked = sentence, 0

    def prepare(self, moment, segment=None):
        pass

    def transcribe(self, segment, moment, scope, rivals=()):
        self.asked += 1
        others = [] if scope is Scope.OPEN else rivals
        unlikely = [Transcript(text, -15.0) for text in others if text != self.sentence]
        return [Transcript(self.sentence, -0.5), *unlikely] if self.sentence else []


@pytest.fixture(scope="module")
def doubtful(model_path):
    """It asks for the second opinion every time."""
    return Pipeline(model_path, Tuning(safe_alone_chance=2))


def heard_with(pipeline, interpreter, second, sound):
    listener = pipeline.listener(interpreter, second=second)
    return hear(listener, CARD, sound)


def acted_on(heard):
    return [each for each in heard if "?" not in each]


def test_opinions_that_agree_are_acted_on(doubtful, interpreter):
    second = Stenographer("we pick gravy")
    assert heard_with(doubtful, interpreter, second, say("we pick gravy")) == ["2"]
    assert second.asked


@pytest.mark.parametrize(
    "sentence", ["we pick glitter", "maybe gravy", "glitter or gravy", "my uncle once had gravy"]
)
def test_a_sure_second_opinion_stops_the_first_being_acted_on(doubtful, interpreter, sentence):
    heard = heard_with(doubtful, interpreter, Stenographer(sentence), say("we pick gravy"))
    assert acted_on(heard) == []


def test_a_meaning_that_the_first_opinion_contradicts_is_only_confirmed(interpreter):
    def outcome(*firsts):
        first = [Transcript(text, -float(place)) for place, text in enumerate(firsts)]
        second = [Transcript("we pick gravy", 0.0)]
        opinions = Opinion(first), Opinion(second, second)
        evidence = Evidence(CARD, Interval(0, 1), 20, False, *opinions)
        return outcomes([weigh(evidence, interpreter)], CARD)

    assert outcome("we pick gravy", "not the gravy") == ["2"]
    assert outcome("not the gravy", "we pick gravy") == ["2?"]


def test_with_no_second_opinion_the_first_decides(doubtful, interpreter):
    assert heard_with(doubtful, interpreter, Stenographer(""), say("we pick gravy")) == ["2"]


def test_what_the_second_opinion_invents_is_not_acted_on(doubtful, interpreter):
    laughter = say("ha ha ha ha ha")
    assert acted_on(heard_with(doubtful, interpreter, Stenographer("gravy"), laughter)) == []


def test_a_free_sentence_that_misleads_the_grammar_is_offered_back(doubtful, interpreter):
    sentence = "we would much rather have the sparkles, because gravy is gross"
    heard = heard_with(doubtful, interpreter, Stenographer(sentence), say(sentence))
    assert heard in (["1"], ["1?"])


def test_a_plain_answer_does_not_wait_for_the_second_opinion(pipeline, interpreter):
    second = Stenographer("we pick gravy")
    assert heard_with(pipeline, interpreter, second, say("we pick gravy")) == ["2"]
    assert not second.asked
