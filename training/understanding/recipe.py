"""Trains the model that reads sentences."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

import numpy as np
import torch
from tqdm import tqdm

from tests.support.model import fetch_encoder
from training.provenance import KEY
from training.understanding import corpus
from training.understanding.examples import Example, Examples
from training.understanding.fitting import UNTAUGHT, Lesson, calibrate, fit
from training.understanding.network import export
from voicehost.understanding.model import evidence
from voicehost.understanding.model.encoder import Encoder
from voicehost.understanding.model.evidence import Examiner, Span

LANGUAGE = "en"
_TAGS = {"@": evidence.NAME, ">": evidence.LANDMARK, "+": evidence.COUNTED, "_": evidence.PLAIN}
# Only these sentences have had their people marked.
_MARKED_KINDS = {"set-up", "name", "join", "leave", "away", "back", "forget-me"}
_MARKED_PROMPTS = ("count", "tally", "list", "name")


def train(public: Path, seed: int, made_from: str, file: Path) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # Any more would add up in another order from one run to the next.
    torch.set_flush_denormal(True)
    ours = [*corpus.read_sentences(LANGUAGE), *corpus.read_clinc(public / "sentences/clinc150.tsv")]
    remarks = corpus.read_meetings(public / "sentences/meetings.tsv", ours)
    kinds = sorted({kind for sentence in ours for kind in sentence.kinds})
    examples, examiner = (
        Examples(ours, LANGUAGE, seed),
        Examiner(Encoder(fetch_encoder()), LANGUAGE),
    )
    held_out = lessons(examples.held_out(remarks), kinds, examiner)
    network = fit(lessons(examples.taught(remarks), kinds, examiner), Random(seed))
    export(network, calibrate(network, held_out), {"kinds": " ".join(kinds), KEY: made_from}, file)


def lessons(examples: Iterable[Example], kinds: list[str], examiner: Examiner) -> list[Lesson]:
    made = []
    # By card, so that the examiner's memory of each is of use.
    ordered = sorted(dict.fromkeys(examples), key=lambda each: each.candidates)
    for example in tqdm(ordered, "Encoding", mininterval=60):
        text, marks = _unmarked(example.text)
        if shown := examiner.gather(text, example.prompt, example.candidates):
            answered = example.answer in shown.places
            marked = example.kinds[0] in _MARKED_KINDS or (
                example.kinds[0] == "decision" and example.prompt in _MARKED_PROMPTS
            )
            made.append(
                Lesson(
                    shown._replace(vectors=shown.vectors.astype(np.float16)),
                    np.array([kind in example.kinds for kind in kinds]),
                    shown.places.index(example.answer) if answered else UNTAUGHT,
                    np.array([_tag(span, marks) if marked else UNTAUGHT for span in shown.spans]),
                )
            )
    return made


def _unmarked(marked: str) -> tuple[str, dict[Span, int]]:
    """The text as it is said, and where each of its marks was."""
    text, marks = "", {}
    first, *rest = corpus.PERSON_MARK.split(marked)
    text += first
    for mark, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        marks[len(text), len(text + words)] = _TAGS[mark]
        text += words + after
    return text, marks


def _tag(word: Span, marks: dict[Span, int]) -> int:
    for (start, end), tag in marks.items():
        if start <= word[0] < end:
            return evidence.MORE_NAME if tag == evidence.NAME and word[0] > start else tag
    return evidence.PLAIN
