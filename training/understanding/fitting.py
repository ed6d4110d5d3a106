"""Fits the network to the examples, and its confidence to those that were held out."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from training.understanding.network import Network
from voicehost.understanding.model.evidence import MOST_ANSWERS, Evidence

BATCH = 48
LEARNING_RATES = [2.5e-3, 2.2e-4]  # for new weights, and for pretrained ones
SMOOTHING = 0.01
UNTAUGHT = -100  # an answer or a tag of which the lesson says nothing


class Lesson(NamedTuple):
    evidence: Evidence
    kinds: np.ndarray  # whether each is right
    answer: int  # its place among the evidence's candidates
    tags: np.ndarray


def fit(epochs: list[list[Lesson]], chance: Random) -> Network:
    network = Network(len(epochs[0][0].kinds)).train()
    batches = [batch for lessons in epochs for batch in _batches(lessons, chance)]
    pretrained = set(network.upper.parameters())
    groups = [[each for each in network.parameters() if (each in pretrained) == x] for x in (0, 1)]
    optimiser = torch.optim.AdamW([{"params": x} for x in groups], weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATES, len(batches), pct_start=0.06, anneal_strategy="linear"
    )
    for batch in tqdm(batches, "Fitting", mininterval=60):
        kinds, scores, tags = _logits(network, batch)
        loss = _kind_loss(kinds, batch) + _answer_loss(scores, batch) + _tag_loss(tags, batch)
        optimiser.zero_grad()
        ((loss - SMOOTHING * kinds.log_softmax(1).mean(1).sum()) / BATCH).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return network.eval()


@torch.no_grad()
def calibrate(network: Network, lessons: list[Lesson]) -> tuple[float, float]:
    """The temperatures, for kinds and for answers, at which the chances are the truest."""
    batches = _batches(lessons, Random(0))
    ordered = [lesson for batch in batches for lesson in batch]
    logits = [_logits(network, batch)[:2] for batch in batches]
    kinds, scores = map(torch.cat, zip(*logits, strict=True))
    steps = np.arange(0.6, 3, 0.05).tolist()
    return (
        min(steps, key=lambda t: _kind_loss(kinds / t, ordered)),
        min(steps, key=lambda t: _answer_loss(scores / t, ordered)),
    )


def _batches(lessons: list[Lesson], chance: Random) -> list[list[Lesson]]:
    """Sentences of one length go together, so that none needs padding."""
    by_length = defaultdict(list)
    for lesson in chance.sample(lessons, len(lessons)):
        by_length[len(lesson.tags)].append(lesson)
    batches = [
        alike[at : at + BATCH] for alike in by_length.values() for at in range(0, len(alike), BATCH)
    ]
    return chance.sample(batches, len(batches))


def _logits(network: Network, batch: list[Lesson]) -> tuple[Tensor, Tensor, Tensor]:
    places, _, vectors, clues, parts = zip(*(lesson.evidence for lesson in batch), strict=True)
    owners = torch.tensor([owner for owner, own in enumerate(places) for _ in own])
    ranks = torch.tensor([rank for own in places for rank in range(len(own))])
    kinds, score, tags = network(
        torch.from_numpy(np.stack(vectors)).float(),
        torch.from_numpy(np.concatenate(clues)),
        torch.from_numpy(np.concatenate(parts)),
        owners,
        (ranks == 0).nonzero()[:, 0],
    )
    scores = torch.full((len(batch), MOST_ANSWERS), -1e4).index_put((owners, ranks), score)
    shares = scores.softmax(1)[owners, ranks].detach()
    pooled = torch.zeros(len(batch), kinds.shape[1]).index_add(0, owners, kinds * shares[:, None])
    return pooled, scores, tags


def _kind_loss(kinds: Tensor, batch: list[Lesson]) -> Tensor:
    right = torch.from_numpy(np.stack([lesson.kinds for lesson in batch]))
    return -kinds.log_softmax(1).masked_fill(~right, -1e4).logsumexp(1).sum()


def _answer_loss(scores: Tensor, batch: list[Lesson]) -> Tensor:
    answers = torch.tensor([lesson.answer for lesson in batch])
    return cross_entropy(scores, answers, ignore_index=UNTAUGHT, reduction="sum")


def _tag_loss(tags: Tensor, batch: list[Lesson]) -> Tensor:
    right = torch.from_numpy(np.stack([lesson.tags for lesson in batch]))
    return cross_entropy(tags.transpose(1, 2), right, ignore_index=UNTAUGHT, reduction="sum")
