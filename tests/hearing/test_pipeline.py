"""A recogniser added by the recipe in docs/architecture.md, and how opinions are weighed."""

import pytest

from tests.support.hearings import outcomes
from tests.support.speech import CARD, hear, say
from voicehost.core.hearing import Heard
from voicehost.hearing.clues import Transcripts
from voicehost.hearing.frontend.recent import Interval
from voicehost.hearing.recognisers import Transcript
from voicehost.hearing.weighing import weigh


class Stenographer:
    """Is sure that it heard one sentence, whatever the sound."""

    def __init__(self, sentence):
        self.sentence, self.asked = sentence, 0

    def prepare(self, moment, segment=None):
        pass

    def transcribe(self, segment, moment, scope, rivals=()):
        self.asked += 1
        unlikely = [Transcript(text, -15.0) for text in rivals if text != self.sentence]
        return [Transcript(self.sentence, -0.5), *unlikely] if self.sentence else []


def heard_with(pipeline, interpreter, second, sound):
    listener = pipeline.listener(interpreter, second=second)
    return hear(listener, CARD, sound)


def acted_on(heard):
    return [each for each in heard if "?" not in each]


def test_opinions_that_agree_are_acted_on(pipeline, interpreter):
    second = Stenographer("we pick gravy")
    assert heard_with(pipeline, interpreter, second, say("we pick gravy")) == ["2"]
    assert second.asked


@pytest.mark.parametrize(
    "sentence", ["we pick glitter", "maybe gravy", "glitter or gravy", "my uncle once had gravy"]
)
def test_a_sure_second_opinion_stops_the_first_being_acted_on(pipeline, interpreter, sentence):
    heard = heard_with(pipeline, interpreter, Stenographer(sentence), say("we pick gravy"))
    assert acted_on(heard) == []


def weighed(interpreter, wide, free=(), seconds=1.0, no_speech=0.0, addressed=False):
    """Each recogniser's texts, with their scores."""
    wide, free = ([Transcript(*it, (), no_speech) for it in dict(x).items()] for x in (wide, free))
    heard = Transcripts(CARD, addressed, Interval(0, seconds), wide, (), free)
    return outcomes([Heard(weigh(heard, interpreter), addressed)], CARD)


def test_wordings_of_one_answer_add_up(interpreter):
    assert weighed(interpreter, {"gravy": 0, "the gravy": 0, "we pick gravy": 0}) == ["2"]
    assert weighed(interpreter, {"gravy": 0, "not gravy": -2}) == ["2?"]


def test_what_the_second_opinion_plainly_wrote_is_not_overruled(interpreter):
    assert weighed(interpreter, {"[unk] the little": 0}, {"Not the glitter": -0.5}) == ["2"]
    assert weighed(interpreter, {"glitter": 0}, {"Not glitter": -0.5, "Glitter": -0.6}) == ["1?"]


@pytest.mark.parametrize("free", [{}, {"Go back": -0.8}])
def test_everyday_words_are_no_surer_when_heard_than_when_typed(interpreter, free):
    assert weighed(interpreter, {"go back": 0}, free) == ["undo?"]
    assert weighed(interpreter, {"go back": 0}, free, addressed=True) == ["undo"]


def test_an_answer_among_garbled_words_is_heard_and_plain_talk_is_not(interpreter):
    garbled = {"Watching gravy, please": -4}
    assert weighed(interpreter, {"gravy please": 0}, garbled) in (["2"], ["2?"])
    talk = {"My nan makes great gravy": -0.2}
    assert weighed(interpreter, {"[unk] gravy": 0}, talk, seconds=1.6) == []


def test_the_wake_phrase_does_not_make_an_answer_of_a_far_fetched_transcript(interpreter):
    free = {"Yeah, I don't know": -4.2, "A": -9.7}
    assert acted_on(weighed(interpreter, {"": 0}, free, seconds=0.3, addressed=True)) == []


def test_words_written_for_a_noise_are_not_acted_on(interpreter):
    assert weighed(interpreter, {"": 0}, {"Gravy": -0.5}, no_speech=0.02) != []
    assert weighed(interpreter, {"": 0}, {"Gravy": -2}, no_speech=0.9) == []


def test_a_grammar_alone_is_believed_only_about_a_short_clear_phrase(interpreter):
    assert weighed(interpreter, {"gravy": 0}) == ["2"]
    assert weighed(interpreter, {"gravy": 0}, seconds=2.5) == ["2?"]
    assert weighed(interpreter, {"well okay we are going with the gravy please": 0}) == ["2?"]


def test_with_no_second_opinion_the_first_decides(pipeline, interpreter):
    assert heard_with(pipeline, interpreter, Stenographer(""), say("we pick gravy")) == ["2"]


def test_what_the_second_opinion_invents_is_not_acted_on(pipeline, interpreter):
    laughter = say("ha ha ha ha ha")
    assert acted_on(heard_with(pipeline, interpreter, Stenographer("gravy"), laughter)) == []


def test_a_free_sentence_that_misleads_the_grammar_is_offered_back(pipeline, interpreter):
    sentence = "we would much rather have the sparkles, because gravy is gross"
    heard = heard_with(pipeline, interpreter, Stenographer(sentence), say(sentence))
    assert heard in (["1"], ["1?"])
