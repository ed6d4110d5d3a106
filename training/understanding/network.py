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
DIMENSIONS, WIDTH = 384, 128


class Network(nn.Module):
    """Reads a sentence once for each answer, and gives its kinds, that answer's score and tags."""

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
        self.pointed = nn.Linear(POINTERS, DIMENSIONS, bias=False)
        for added in (self.prompt, self.pointed):
            nn.init.zeros_(added.weight)
        self.part = nn.Embedding(len(PARTS), 16)
        self.context = nn.Sequential(nn.Dropout(0.15), nn.Linear(DIMENSIONS, 96))
        # The upper layers blur little words such as "not", so each word is also seen as it came.
        self.word = nn.Linear(DIMENSIONS, 48)
        self.clues = nn.Sequential(nn.Linear(CLUES + 16, 64), nn.GELU(), nn.Linear(64, 48))
        self.sequence = nn.GRU(192, WIDTH // 2, 2, batch_first=True, bidirectional=True)
        self.gist = nn.Sequential(nn.Dropout(0.15), nn.Linear(DIMENSIONS, 192))
        self.kinds = nn.Sequential(
            nn.Linear(2 * WIDTH + 192, 256), nn.GELU(), nn.Linear(256, kinds)
        )
        self.score = nn.Sequential(nn.Linear(2 * WIDTH, 64), nn.GELU(), nn.Linear(64, 1))
        self.tags = nn.Linear(WIDTH + 96, len(TAGS))

    def forward(
        self, vectors: Tensor, clues: Tensor, parts: Tensor, owners: Tensor, firsts: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """`owners`: each answer's sentence. `firsts`: each sentence's first answer."""
        halfway = self.dropout(vectors)
        opening = halfway[:, :1] + self.prompt(parts[firsts])[:, None]
        # The upper layers are told which words point at an answer, but not at which.
        own, others = clues[firsts][..., :POINTERS], clues[firsts][..., POINTERS : 2 * POINTERS]
        marked = halfway[:, 1:-1] + self.pointed(torch.maximum(own, others)) / 2
        states = torch.cat([opening, marked, halfway[:, -1:]], 1)
        for layer in self.upper:
            states = layer(states)
        context = self.context(2 * states[:, 1:-1])
        words = torch.cat([context, self.word(halfway[:, 1:-1])], -1)[owners]
        part = self.part(parts)[:, None].expand(-1, clues.shape[1], -1)
        pointing = 2 * self.clues(torch.cat([clues, part], -1))
        read, _ = self.sequence(torch.cat([words, pointing], -1))
        pooled = torch.cat([read.amax(1), read.mean(1)], -1)
        gist = self.gist(12 * nn.functional.normalize(states.mean(1)))
        kinds = self.kinds(torch.cat([pooled, gist[owners]], -1))
        return kinds, self.score(pooled)[:, 0], self.tags(torch.cat([read[firsts], context], -1))


class _OneSentence(nn.Module):
    def __init__(self, network: Network, temperatures: tuple[float, float]) -> None:
        super().__init__()
        self.network, self.temperatures = network, temperatures

    def forward(self, vectors: Tensor, clues: Tensor, parts: Tensor) -> tuple[Tensor, ...]:
        kinds, scores, tags = self.network(vectors[None], clues, parts, parts * 0, parts[:1] * 0)
        logits = scores.softmax(0) @ kinds, scores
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
