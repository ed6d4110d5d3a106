"""How well dilemmas are split and labelled, and what it costs to open, import and refuse decks.

Each run is a fresh process, timed by its CPU. The baseline only parses the same file with the
format's usual library. Name formats to time them in place of text: csv, json, yaml, xlsx.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

import openpyxl
import yaml

from tests.support.model import fetch_speech_model
from voicehost.core.cards import Dilemma
from voicehost.decks.keeping import vouch
from voicehost.decks.labels.labeller import derive_labels
from voicehost.decks.library import BOX, Library
from voicehost.decks.splitting import split_dilemma
from voicehost.hearing.pipeline import Pipeline
from voicehost.language.word_list import label_words, syllables
from voicehost.language.words import words

SIZES = (5_000, 50_000)
BASELINES = {
    "txt": "open(file).readlines()",
    "csv": "import csv; list(csv.reader(open(file)))",
    "json": "import json; json.load(open(file))",
    "yaml": "import yaml; yaml.load(open(file), yaml.CSafeLoader)",
    "xlsx": "import openpyxl; list(openpyxl.load_workbook(file, read_only=True).active.values)",
}
OPEN = "from voicehost.decks.library import *; Library(Path(file)).cards()"
PARSE_BOX = (
    "import tomllib; from voicehost.paths import DECKS;"
    "[tomllib.loads(each.read_text()) for each in DECKS.rglob('*.toml')]"
)
# A child's peak memory starts at its parent's, so a small go-between starts each one.
MEASURE = (
    "import os, subprocess, sys;"
    "child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL);"
    "_, status, used = os.wait4(child.pid, 0);"
    "print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss)"
)


def measure(*arguments, status=0):
    command = [sys.executable, "-c", MEASURE, sys.executable, *map(str, arguments)]
    environment = {key: value for key, value in os.environ.items() if "VOICEHOST" not in key}
    code, seconds, kilobytes = subprocess.check_output(command, env=environment).split()
    assert int(code) == status, arguments
    return f"{float(seconds):6.2f} s {int(kilobytes) / 1024:4.0f} MB"


def run(program, file):
    return measure("-c", f"import sys; file = sys.argv[1]; {program}", file)


def imported(file, data, status=0):
    return measure("-m", "voicehost", "decks", "import", file, "--data-dir", data, status=status)


def dilemmas(count, folder):
    """The box's options in new pairs, so that the words are as varied as real ones."""
    cards = Library(folder).cards([BOX])
    options = [text for card in cards if isinstance(card, Dilemma) for text in card.options]
    chance, pairs = random.Random(1), {}
    while len(pairs) < count:
        pair = chance.sample(options, 2)
        pairs[frozenset(pair)] = pair
    return list(pairs.values())


def save(pairs, file):
    sentences = [f"Would you rather {first}, or {second}?" for first, second in pairs]
    if file.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for pair in pairs:
            sheet.append(pair)
        book.save(file)
        return
    with file.open("w", encoding="utf-8", newline="") as stream:
        match file.suffix:
            case ".txt":
                stream.write("\n".join(sentences))
            case ".csv":
                csv.writer(stream).writerows(pairs)
            case ".json":
                json.dump([{"a": first, "b": second} for first, second in pairs], stream)
            case ".yaml":
                yaml.dump(sentences, stream, yaml.CSafeDumper)


def hostile_files(folder):
    line = "Would you rather hop or crawl?"
    aliases = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(12))
    for name, content in {
        "21-megabytes.txt": "x" * 21_000_000,
        "50001-questions.txt": "".join(f"{line[:-1]} {n}?\n" for n in range(50_001)),
        "500000-questions.txt": f"{line}\n" * 500_000,
        "500000-questions.json": json.dumps([line] * 500_000),
        "500000-questions.yaml": f"- {line}\n" * 500_000,
        "one-long-line.txt": "hop or " * 2_500_000,
        "deep.json": "[" * 10_000_000,
        "aliases.yaml": f"l0: &l0 [{line[:-1]}]\n{aliases}",
    }.items():
        (folder / name).write_text(content)
        yield folder / name
    with zipfile.ZipFile(folder / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 200_000_000)
    yield folder / "bomb.xlsx"


def quality(folder):
    """On the box's dilemmas, as if someone had typed them in with no labels or commas."""
    cards = [card for card in Library(folder).cards([BOX]) if isinstance(card, Dilemma)]
    splits = [split_dilemma("Would you rather {} or {}?".format(*card.options)) for card in cards]
    right = sum(split == card.options for split, card in zip(splits, cards, strict=True))
    print(f"Split rightly {right} of {len(cards)}; {splits.count(None)} reported as unclear")
    model, listed = Pipeline(fetch_speech_model()), label_words("en")
    written = [label for card in cards for label in card.labels]
    for name, labels in {
        "derived": [label for card in cards for label in derive_labels(*card.options)],
        "baseline, the last word": [words(text)[-1] for card in cards for text in card.options],
    }.items():
        known = sum(not model.unknown_words(label) for label in labels)
        long = sum(syllables("".join(map(listed.sounds, words(label)))) > 1 for label in labels)
        alike = sum(bool({*words(a)} & {*words(b)}) for a, b in zip(labels, written, strict=True))
        lengths = [len(words(label)) for label in labels]
        numbered = sum(label in derive_labels("", "") for label in labels)
        print(
            f"Labels, {name}: of {len(labels)}, {known} known to the model, "
            f"{long} of two syllables or more, {alike} share a word with the box's own, "
            f"{numbered} go by number; median {median(lengths):.0f} words"
        )


def main(kinds):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        quality(folder)
        print(f"Open the box   {run(OPEN, folder)}   baseline {run(PARSE_BOX, folder)}")
        for size in SIZES:
            pairs = dilemmas(size, folder)
            for kind in kinds:
                file, data = folder / f"deck.{kind}", folder / f"{kind}-{size}"
                save(pairs, file)
                cost = imported(file, data)
                kept = len(Library(data).cards(["deck"]))
                baseline = run(BASELINES[kind], file)
                print(f"{size:6} {kind:4}    {cost}   baseline {baseline}   {kept} cards")
            vouch(Library(data), "deck", "family")
            print(f"{size:6} opened, with the box {run(OPEN, data)}")
        for file in hostile_files(folder):
            print(f"Refuse {file.name:22} {imported(file, folder / 'none', status=1)}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["txt"])
