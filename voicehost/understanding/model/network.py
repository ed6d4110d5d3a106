"""The trained network: what kind of sentence this is, which answer it means, and who is in it."""

from pathlib import Path

from voicehost import paths
from voicehost.understanding.model import evidence
from voicehost.understanding.model.encoder import Encoder
from voicehost.understanding.model.evidence import LABEL, LIKE_WORD, OWN, PLACE, STEMMED
from voicehost.understanding.model.guess import Answer, Guess, Tag, Tagged
from voicehost.understanding.model.runtime import open_network

_TAGS = {getattr(evidence, tag.name): tag for tag in Tag}
_NAMING = [LABEL, OWN, STEMMED, PLACE]
_LIKE_SENTENCE = evidence.IN_CONTEXT.start + 1


def weights_file(language: str) -> Path:
    return paths.MODELS / f"understanding-{language}.onnx"


class SentenceModel:
    def __init__(self, encoder: Encoder, weights: Path, language: str) -> None:
        self._examiner = evidence.Examiner(encoder, language)
        self._network = open_network(weights)
        self._kinds = self._network.get_modelmeta().custom_metadata_map["kinds"].split()

    def guess(self, text: str, prompt: str, answers: tuple[Answer, ...] = ()) -> Guess | None:
        """None if the text has no words. `prompt` is one of `evidence.PARTS`."""
        candidates = tuple(map(evidence.Candidate._make, answers))
        if not (shown := self._examiner.gather(text, prompt, candidates)):
            return None
        inputs = {name: getattr(shown, name) for name in ("vectors", "clues", "parts")}
        kinds, shares, tags = self._network.run(None, inputs)
        tagged = zip(tags.argmax(axis=1).tolist(), shown.spans, strict=True)
        return Guess(
            dict(zip(self._kinds, kinds.tolist(), strict=True)),
            dict(zip(shown.places, shares.tolist(), strict=True)),
            [
                Tagged(_TAGS[n], span)
                for n, span in tagged
                if n in _TAGS and text[span[0]].isalnum()
            ],
            float(tags.max(axis=1).min()),
            float(max(shown.clues[..., _NAMING].max(), shown.clues[..., LIKE_WORD].max() / 2)),
            float(shown.clues[..., _LIKE_SENTENCE].max() / 2),
        )
