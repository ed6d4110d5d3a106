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

BATCH = 64
# Most lessons are learned at once, so each pass over all is followed by a few over the hardest. The
# last is over any, which leaves the network as sure of the easy ones as it should be.
PASSES = ("all", "hard", "hard", "all", "hard", "hard", "any")
SHARE, EASIEST = 0.25, 0.01  # of the lessons in a short pass; the least loss that one counts with
LEARNING_RATES = [1.5e-3, 2.5e-4]  # for new weights, and for pretrained ones
WARM_UP = 0.03  # of the lessons
SMOOTHING = 0.01
HALF_PRECISION = torch.cpu.get_capabilities().get("avx512_bf16", False)  # twice as fast
UNTAUGHT = -100  # an answer or a tag of which the lesson says nothing


class Lesson(NamedTuple):
    evidence: Evidence
    kinds: np.ndarray  # whether each is right
    answer: int  # its place among the evidence's candidates
    tags: np.ndarray


def fit(lessons: list[Lesson], chance: Random) -> Network:
    network = Network(len(lessons[0].kinds)).train()
    pretrained = set(network.upper.parameters())
    groups = [[each for each in network.parameters() if (each in pretrained) == x] for x in (0, 1)]
    optimiser = torch.optim.AdamW([{"params": x} for x in groups], weight_decay=0.05, fused=True)
    losses = torch.ones(len(lessons))
    sizes = [len(lessons) if each == "all" else round(SHARE * len(lessons)) for each in PASSES]
    progress = tqdm(desc="Fitting", total=sum(sizes), mininterval=60)
    for sort, size in zip(PASSES, sizes, strict=True):
        odds = losses.clamp(EASIEST, 1) if sort == "hard" else torch.ones(len(lessons))
        places = torch.multinomial(odds, size).tolist()
        for batch in _batches(lessons, places, chance):
            done, taught = progress.n / progress.total, [lessons[at] for at in batch]
            for group, rate in zip(optimiser.param_groups, LEARNING_RATES, strict=True):
                group["lr"] = rate * min(done / WARM_UP, 1 - done)
            kinds, scores, tags = _logits(network, taught)
            loss = (
                _kind_loss(kinds, taught) + _answer_loss(scores, taught) + _tag_loss(tags, taught)
            )
            optimiser.zero_grad()
            ((loss - SMOOTHING * kinds.log_softmax(1).mean(1)).sum() / BATCH).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            losses[batch] = loss.detach()
            progress.update(len(batch))
    return network.eval()


@torch.no_grad()
def calibrate(network: Network, lessons: list[Lesson]) -> tuple[float, float]:
    """The temperatures, for kinds and for answers, at which the chances are the truest."""
    places = _batches(lessons, list(range(len(lessons))), Random(0))
    batches = [[lessons[at] for at in batch] for batch in places]
    ordered = [lesson for batch in batches for lesson in batch]
    logits = [_logits(network, batch)[:2] for batch in batches]
    kinds, scores = map(torch.cat, zip(*logits, strict=True))
    steps = np.arange(0.6, 3, 0.05).tolist()
    return (
        min(steps, key=lambda t: _kind_loss(kinds / t, ordered).sum()),
        min(steps, key=lambda t: _answer_loss(scores / t, ordered).sum()),
    )


def _batches(lessons: list[Lesson], places: list[int], chance: Random) -> list[list[int]]:
    """Sentences of one length go together, so that none needs padding."""
    by_length = defaultdict(list)
    for place in chance.sample(places, len(places)):
        by_length[len(lessons[place].tags)].append(place)
    batches = [
        alike[at : at + BATCH] for alike in by_length.values() for at in range(0, len(alike), BATCH)
    ]
    return chance.sample(batches, len(batches))


def _logits(network: Network, batch: list[Lesson]) -> tuple[Tensor, Tensor, Tensor]:
    places, _, vectors, clues, parts = zip(*(lesson.evidence for lesson in batch), strict=True)
    owners = torch.tensor([owner for owner, own in enumerate(places) for _ in own])
    ranks = torch.tensor([rank for own in places for rank in range(len(own))])
    with torch.autocast("cpu", enabled=HALF_PRECISION):
        outputs = network(
            torch.from_numpy(np.stack(vectors)).float(),
            torch.from_numpy(np.concatenate(clues)),
            torch.from_numpy(np.concatenate(parts)),
            owners,
            (ranks == 0).nonzero()[:, 0],
        )
    kinds, score, tags = (each.float() for each in outputs)
    return (
        kinds,
        torch.full((len(batch), MOST_ANSWERS), -1e4).index_put((owners, ranks), score),
        tags,
    )


def _kind_loss(kinds: Tensor, batch: list[Lesson]) -> Tensor:
    right = torch.from_numpy(np.stack([lesson.kinds for lesson in batch]))
    return -kinds.log_softmax(1).masked_fill(~right, -1e4).logsumexp(1)


def _answer_loss(scores: Tensor, batch: list[Lesson]) -> Tensor:
    answers = torch.tensor([lesson.answer for lesson in batch])
    return cross_entropy(scores, answers, ignore_index=UNTAUGHT, reduction="none")


def _tag_loss(tags: Tensor, batch: list[Lesson]) -> Tensor:
    right = torch.from_numpy(np.stack([lesson.tags for lesson in batch]))
    return cross_entropy(tags.transpose(1, 2), right, ignore_index=UNTAUGHT, reduction="none").sum(
        1
    )
