"""A pretrained sentence encoder: words to vectors that lie close when their meanings do."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import BertWordPieceTokenizer

from voicehost.understanding.model.runtime import open_tapped

Vectors = NDArray[np.float32]

LONGEST_WORD = 8  # pieces
SHARED_LAYERS = 2  # our own network takes over after these, with retrained copies of the rest


class Encoding(NamedTuple):
    halfway: Vectors  # after SHARED_LAYERS: an opening mark, each word, and a closing mark
    words: Vectors  # each in its context, and of length 1
    whole: Vectors  # of length 1


class Encoder:
    """A BERT-style network in `folder`, with its WordPiece vocabulary."""

    def __init__(self, folder: Path) -> None:
        halfway = f"/encoder/layer.{SHARED_LAYERS - 1}/output/LayerNorm/Add_1_output_0"
        self._network = open_tapped(folder / "model_quantized.onnx", halfway)
        self._tokenizer = BertWordPieceTokenizer(str(folder / "vocab.txt"))
        self._marks = [[each] for each in self._tokenizer.encode("").ids]
        self.pieces = lru_cache(maxsize=8192)(self._pieces)
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def encode(self, sentence: tuple[str, ...]) -> Encoding:
        split = [self._marks[0], *map(self.pieces, sentence), self._marks[1]]
        ids = np.array([[piece for pieces in split for piece in pieces]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        last, halfway = (states[0] for states in self._network.run(None, inputs))
        counts = np.array([len(pieces) for pieces in split])

        def by_word(states: Vectors) -> Vectors:
            sums = np.add.reduceat(states, counts.cumsum() - counts)
            return np.asarray(sums / counts[:, None], np.float32)

        return Encoding(by_word(halfway), _unit(by_word(last)[1:-1]), _unit(last.mean(axis=0)))

    def _embed(self, word: str) -> Vectors:
        return self.encode((word,)).whole

    def _pieces(self, word: str) -> list[int]:
        """A lower number is a commoner piece."""
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:LONGEST_WORD] or [self._tokenizer.token_to_id("[UNK]")]


def _unit(vectors: Vectors) -> Vectors:
    """Of length 1, so that the product of two is their likeness."""
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32)
