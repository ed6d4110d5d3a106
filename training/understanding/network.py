"""The network that reads the encoder's vectors, and its export for onnxruntime."""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from transformers import BertModel

from voicehost.understanding.model.encoder import SHARED_LAYERS
from voicehost.understanding.model.evidence import CLUES, PARTS, POINTERS, TAGS

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS, WIDTH, STANCES = 384, 256, 32


class Network(nn.Module):
    """Gives a sentence's kinds, each answer's score and each word's tags.

    Each word takes a stance, such as for or against, towards whichever answer it points at. An
    answer's score is the sum of those stances, so what is learned of one wording holds on any card.
    """

    def __init__(self, kinds: int) -> None:
        super().__init__()
        bert = BertModel.from_pretrained(
            ENCODER,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,  # It would add a fifth to the time; the inputs get it instead.
            attention_probs_dropout_prob=0.0,
        )
        self.upper, self.dropout = bert.encoder.layer[SHARED_LAYERS:], nn.Dropout(0.1)
        self.prompt = nn.Embedding(len(PARTS), DIMENSIONS)
        self.pointed = _two_layers(CLUES + POINTERS, 128, DIMENSIONS)
        for added in (self.prompt.weight, *self.pointed[-1].parameters()):
            nn.init.zeros_(added)
        self.levelled = nn.LayerNorm(DIMENSIONS)
        # The upper layers blur little words such as "not", so each word is also seen as it came.
        self.word = nn.Sequential(nn.Linear(2 * DIMENSIONS, WIDTH), nn.GELU())
        self.gist = nn.Sequential(nn.Linear(DIMENSIONS + WIDTH, WIDTH), nn.GELU())
        self.kinds, self.tags = nn.Linear(WIDTH, kinds), nn.Linear(WIDTH, len(TAGS))
        self.stance = nn.Linear(WIDTH, STANCES)
        self.pointing = _two_layers(CLUES + POINTERS, 64, STANCES)
        self.leaning = nn.Linear(WIDTH, len(PARTS))  # to an answer with no words, such as yes

    def forward(
        self, vectors: Tensor, clues: Tensor, parts: Tensor, owners: Tensor, firsts: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """`owners`: each answer's sentence. `firsts`: each sentence's first answer."""
        lead = clues[..., :POINTERS] - clues[..., POINTERS : 2 * POINTERS]
        clues, halfway = torch.cat([clues, 2 * lead], -1), self.dropout(vectors)
        marked = halfway[:, 1:-1] + self.pointed(clues[firsts]) / 2
        states = torch.cat([halfway[:, :1], marked, halfway[:, -1:]], 1)
        states = states + self.prompt(parts[firsts])[:, None] / 2
        for layer in self.upper:
            states = layer(states)
        states = self.levelled(states)
        words = self.word(torch.cat([states[:, 1:-1], halfway[:, 1:-1]], -1))
        gist = self.gist(self.dropout(torch.cat([states.mean(1), words.amax(1)], -1)))
        stances = (self.stance(words)[owners] * self.pointing(clues)).float().sum((1, 2))
        return self.kinds(gist), stances / 4 + self.leaning(gist)[owners, parts], self.tags(words)


def _two_layers(inputs: int, width: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, width), nn.GELU(), nn.Linear(width, outputs))


class _OneSentence(nn.Module):
    def __init__(self, network: Network, temperatures: tuple[float, float]) -> None:
        super().__init__()
        self.network, self.temperatures = network, temperatures

    def forward(self, vectors: Tensor, clues: Tensor, parts: Tensor) -> tuple[Tensor, ...]:
        kinds, scores, tags = self.network(vectors[None], clues, parts, parts * 0, parts[:1] * 0)
        logits = kinds[0], scores
        chances = ((x / t).softmax(0) for x, t in zip(logits, self.temperatures, strict=True))
        return *chances, tags[0].softmax(1)


def export(
    network: Network, temperatures: tuple[float, float], notes: dict[str, str], file: Path
) -> None:
    samples = torch.zeros(7, DIMENSIONS), torch.zeros(2, 5, CLUES), torch.zeros(2, dtype=torch.long)
    inputs = {"vectors": {0: "mark"}, "clues": {0: "answer", 1: "word"}, "parts": {0: "answer"}}
    outputs = {"kinds": {}, "answers": {0: "answer"}, "tags": {0: "word"}}
    torch.onnx.export(
        _OneSentence(network, temperatures).eval(),
        samples,
        file,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes=inputs | outputs,
        opset_version=17,
        dynamo=False,
    )
    upper = [node.name for node in onnx.load(file).graph.node if "/upper" in node.name]
    quantize_dynamic(
        file, file, ["MatMul"], per_channel=True, reduce_range=True, nodes_to_quantize=upper
    )
    model = onnx.load(file)
    onnx.helper.set_model_props(model, notes)
    for node in model.graph.node:
        node.doc_string = ""  # It holds the paths of this machine.
    onnx.save(model, file)
