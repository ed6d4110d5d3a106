from contextlib import closing

import pytest

from tests.support.model import fetch_whisper
from voicehost.hearing.pipeline import Pipeline


@pytest.fixture(scope="module")
def pipeline(model_path):
    with closing(Pipeline(model_path)) as both:
        both.start_second_opinion([fetch_whisper("base")])
        yield both


@pytest.fixture
def listener(pipeline, interpreter):
    return pipeline.listener(interpreter)
