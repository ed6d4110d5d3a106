"""What the model is asked and what it says, apart from it, since loading it takes a second."""

from enum import Enum, auto
from typing import NamedTuple

Answer = tuple[int, tuple[str, ...], str]  # its place from 1, its names, and its text in full


class Tag(Enum):
    NAME = auto()
    MORE_NAME = auto()  # a later word of one
    LANDMARK = auto()  # someone beside the point, as in "next to Ben"
    COUNTED = auto()


class Tagged(NamedTuple):
    tag: Tag
    span: tuple[int, int]


class Guess(NamedTuple):
    kinds: dict[str, float]  # the chance of each, as training/sentences/README.md lists them
    answers: dict[int, float]  # by place, supposing that the sentence gives one
    tagged: list[Tagged]  # the words that name or count people
    tagging: float  # the chance that the least sure word is tagged rightly
    grounds: float  # how near any word comes to an answer: 1 by name or place, less by meaning
    likeness: float  # in meaning, of the whole sentence to the nearest answer
