"""The trained network: what kind of sentence this is, which answer it means, and who is in it."""

from pathlib import Path
from typing import NamedTuple

from voicehost import paths
from voicehost.understanding.model.encoder import Encoder, open_network
from voicehost.understanding.model.evidence import PLAIN, Candidate, Examiner, Span


class Tagged(NamedTuple):
    tag: int
    span: Span


class Guess(NamedTuple):
    kinds: dict[str, float]  # the chance of each, as training/sentences/README.md lists them
    answers: dict[int, float]  # by place, supposing that the sentence gives one
    tagged: list[Tagged]  # the words that name or count people
    tagging: float  # the chance that the least sure word is tagged rightly


def weights_file(language: str) -> Path:
    return paths.MODELS / f"understanding-{language}.onnx"


class SentenceModel:
    def __init__(self, encoder: Encoder, weights: Path, language: str) -> None:
        self._examiner = Examiner(encoder, language)
        self._network = open_network(weights)
        self._kinds = self._network.get_modelmeta().custom_metadata_map["kinds"].split()

    def guess(self, text: str, prompt: str, candidates: tuple[Candidate, ...] = ()) -> Guess | None:
        """None if the text has no words. `prompt` is one of `evidence.PARTS`."""
        if not (evidence := self._examiner.gather(text, prompt, candidates)):
            return None
        inputs = {name: getattr(evidence, name) for name in ("vectors", "clues", "parts")}
        kinds, answers, tags = self._network.run(None, inputs)
        tagged = map(Tagged, tags.argmax(axis=1).tolist(), evidence.spans)
        return Guess(
            dict(zip(self._kinds, kinds.tolist(), strict=True)),
            dict(zip(evidence.places, answers.tolist(), strict=True)),
            [each for each in tagged if each.tag != PLAIN and text[each.span[0]].isalnum()],
            float(tags.max(axis=1).min()),
        )
