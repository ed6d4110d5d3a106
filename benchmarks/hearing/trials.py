"""What is said in each task, and what the host ought to make of it."""

import csv
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import soxr

from benchmarks.hearing.sounds import SPLITS, at_level, read, speak
from voicehost.audio.timeline import RATE
from voicehost.core.cards import Dilemma
from voicehost.core.hearing import DICTATION, WAKE, Command
from voicehost.decks.labels.labeller import derive_labels
from voicehost.decks.library import Library

DEFAULT_WAKE = "okay narrator"
NOTHING = "none"
LONGEST_REMARK = 12  # words
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text("utf-8"))
SENTENCES = Path(__file__).parents[1] / "understanding"

# Each is a Moment as plain data, which the last release can be sent too.
CALL = {"kind": "polar"}
CONFIRM = {"kind": "confirm"}


def menu(labels):
    choices = [{"key": str(key), "label": label} for key, label in enumerate(labels, 1)]
    return {"kind": "menu", "choices": choices}


def card_of(texts, labels=None):
    sides = zip("12", labels or derive_labels(*texts), texts, strict=True)
    choices = [{"key": key, "label": label, "text": text} for key, label, text in sides]
    return {"kind": "options", "choices": choices}


FIGURES = menu("12345678")


@dataclass(frozen=True)
class Trial:
    said: str
    speech: np.ndarray
    moment: dict
    accepted: str  # the right meanings, with "|" between; NOTHING if it is right not to act
    invited: bool = True
    wake: str = DEFAULT_WAKE


@cache
def dilemmas():
    with TemporaryDirectory() as empty:
        return [card for card in Library(Path(empty)).cards() if isinstance(card, Dilemma)]


def any_card(sounds, rng):
    return rng.choice(dilemmas()[SPLITS.index(sounds.split) :: 2])


def worded(wording, card, side):
    return wording.format(
        label=card.labels[side],
        other=card.labels[1 - side],
        text=card.options[side],
        fragment=_around(card.labels[side], card.options[side]),
        number=NUMBERS[side],
        ordinal=("first", "second")[side],
        letter="AB"[side],
    )


def _around(label, text):
    """The label with the two words before it, or the option's start if it lacks the label."""
    before, found, _ = text.lower().partition(label.lower())
    return " ".join([*before.split()[-2:], label] if found else text.split()[:4])


def voiced(sounds, text, rng):
    """Played up to 8% fast or slow, so that a few voices make many."""
    speech = speak(rng.choice(sounds.voices), text)
    return soxr.resample(speech, RATE * rng.uniform(0.92, 1.08), RATE)


def _spoken(sounds, text, moment, accepted, rng):
    return Trial(text, voiced(sounds, text, rng), moment, accepted)


def _about_a_card(sounds, wording, rng):
    card, side = any_card(sounds, rng), rng.integers(2)
    moment = card_of(card.options, card.labels)
    return _spoken(sounds, worded(wording, card, side), moment, str(side + 1), rng)


def table(file):
    with file.open(encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


def shuffled(things, rng):
    return cycle([things[index] for index in rng.permutation(len(things))])


def natural(sounds, rng):
    """The sentences that the understanding model is measured on."""
    for row in shuffled(table(SENTENCES / f"{sounds.split}.tsv"), rng):
        fixed = {"call": CALL, "confirm": CONFIRM, "number": FIGURES}.get(row["during"])
        moment = fixed or card_of((row["first"], row["second"]))
        trial = _spoken(sounds, row["sentence"], moment, row["accepted"], rng)
        yield replace(trial, invited=row["during"] != "debate")


def options(sounds, rng):
    for wording in cycle(WORDINGS[sounds.split]["options"]):
        yield _about_a_card(sounds, wording, rng)


def calls(sounds, rng):
    wordings = WORDINGS[sounds.split]
    keyed = [(text, "1") for text in wordings["flies"]] + [(t, "2") for t in wordings["sinks"]]
    for text, key in cycle(keyed):
        yield _spoken(sounds, text, CALL, key, rng)


def commands(sounds, rng):
    keyed = [(t, key) for key, texts in WORDINGS["tuning"]["commands"].items() for t in texts]
    for text, key in shuffled(keyed, rng):
        card = any_card(sounds, rng)
        moment = card_of(card.options, card.labels)
        if key not in ("3", "neither") and rng.random() < 0.5:
            moment = rng.choice([CALL, FIGURES, {"kind": "wake"}])
        yield _spoken(sounds, text, moment | {"correcting": key == "wrong"}, key, rng)


def menus(sounds, rng):
    wordings = WORDINGS["tuning"]
    while True:
        counted = rng.random() < 0.3
        labels = "12345678" if counted else wordings["menus"][rng.integers(len(wordings["menus"]))]
        place, wording = (
            rng.integers(len(labels)),
            rng.choice(wordings["counts" if counted else "picks"]),
        )
        text = wording.format(label=labels[place], number=NUMBERS[place])
        yield _spoken(sounds, text, menu(labels), str(place + 1), rng)


def open_wording(sounds, rng):
    """Names and players' own questions, which only the second opinion can follow."""
    wordings = WORDINGS["tuning"]
    asks = [
        (wordings["companies"], FIGURES, Command.SET_UP),
        (wordings["introductions"], {"kind": "wake", "dictating": "name"}, DICTATION),
        (wordings["companies"], FIGURES, Command.SET_UP),
        (["Would you rather {a} or {b}?"], {"kind": "wake", "dictating": "question"}, DICTATION),
    ]
    for templates, moment, meaning in cycle(asks):
        first, second = any_card(sounds, rng).options
        text = rng.choice(templates).format(*rng.permutation(wordings["names"]), a=first, b=second)
        yield _spoken(sounds, text, moment, meaning, rng)


def _recorded(sounds, folder, keys, rng):
    files = [(file, key) for word, key in keys.items() for file in sounds.clips(f"{folder}/{word}")]
    return shuffled(files, rng)


def yes_and_no(sounds, rng):
    for file, key in _recorded(sounds, "words", {"yes": "1", "no": "2"}, rng):
        yield Trial(file.parent.name, read(file), CONFIRM, key)


def numbers(sounds, rng):
    keys = {word: str(place) for place, word in enumerate(NUMBERS, 1)}
    for file, key in _recorded(sounds, "words", keys, rng):
        yield Trial(file.parent.name, read(file), FIGURES, key)


def unrelated(sounds, rng):
    others = {path.name for path in (sounds.folder / "words").iterdir()} - {"yes", "no", *NUMBERS}
    files = _recorded(sounds, "words", dict.fromkeys(sorted(others - {"tree"})), rng)
    for (file, _), moment in zip(files, cycle([CONFIRM, FIGURES, CONFIRM, CALL])):
        yield Trial(file.parent.name, read(file), moment, NOTHING)


def beside_a_rival(text, speech, rivals, rng):
    texts, side = [str(rng.choice([other for other in rivals if other != text]))], rng.integers(2)
    texts.insert(side, text)
    return Trial(text, speech, card_of(texts), str(side + 1))


def orders(sounds, rng):
    """The rival is any other drink, so some pairs overlap, as "mocha" and "iced mocha" do."""
    drinks = {row["file"]: row["drink"] for row in table(sounds.folder / "orders/drinks.tsv")}
    offered = sorted(set(drinks.values()) - {"drink"})
    for file in cycle(file for file in sounds.clips("orders") if drinks[file.name] in offered):
        yield beside_a_rival(drinks[file.name], read(file), offered, rng)


def children(sounds, rng):
    said = {r["file"]: r["sentence"] for r in table(sounds.folder / "children/sentences.tsv")}
    files = sounds.clips("children", speaker=lambda name: name[:5])
    for file in cycle(files):
        yield beside_a_rival(said[file.name], read(file), [said[f.name] for f in files], rng)


def argument(sounds, card, rng):
    text = worded(rng.choice(WORDINGS[sounds.split]["debate"]), card, rng.integers(2))
    return np.pad(at_level(voiced(sounds, text, rng), -26), (0, int(rng.uniform(0, 0.4) * RATE)))


def one_breath(sounds, rng):
    for wording in cycle(WORDINGS[sounds.split]["options"]):
        card, side = any_card(sounds, rng), rng.integers(2)
        text = f"{DEFAULT_WAKE}, {worded(wording, card, side)}"
        speech = [argument(sounds, card, rng), at_level(voiced(sounds, text, rng), -26)]
        moment = card_of(card.options, card.labels)
        yield Trial(text, np.concatenate(speech), moment, str(side + 1), False)


def wake_words(sounds, rng):
    for file, wake in _recorded(sounds, "wake", {"computer": "computer", "jarvis": "jarvis"}, rng):
        card = any_card(sounds, rng)
        yield Trial(wake, read(file), card_of(card.options, card.labels), WAKE, False, wake)


def near_misses(sounds, rng):
    misses = WORDINGS["tuning"]["near_misses"]
    pairs = [(phrase, text) for phrase in misses for text in misses[phrase]]
    for wake, text in shuffled(pairs, rng):
        card = any_card(sounds, rng)
        trial = _spoken(sounds, text, card_of(card.options, card.labels), NOTHING, rng)
        yield replace(trial, invited=False, wake=wake)


def loud_noises(sounds, rng):
    """As loud as a player, while an answer is awaited."""
    while True:
        card = any_card(sounds, rng)
        moment = rng.choice([card_of(card.options, card.labels), CALL, CONFIRM, FIGURES, FIGURES])
        kind = rng.choice(["jazz", "song", "kitchen", "cafe"])
        yield Trial(kind, sounds.noise(kind, int(rng.uniform(0.4, 2) * RATE), rng), moment, NOTHING)


def remarks(sounds, file, rng):
    """This split's half of what real people said to each other, less the long sentences."""
    said = [row["sentence"] for row in table(sounds.folder.parent / "sentences" / file)]
    short = [text for text in said if len(text.split()) <= LONGEST_REMARK]
    return shuffled(short[SPLITS.index(sounds.split) :: 2], rng)


def awaiting_an_answer(sounds, rng):
    card = any_card(sounds, rng)
    moment = rng.choice([card_of(card.options, card.labels), CALL])
    return moment | {"correcting": bool(rng.random() < 0.3)}


def table_talk(sounds, rng):
    for text in remarks(sounds, "meetings.tsv", rng):
        yield _spoken(sounds, text, awaiting_an_answer(sounds, rng), NOTHING, rng)


def talk_at_a_menu(sounds, rng):
    """Less the shortest remarks, many of which would be fair answers."""
    for text in remarks(sounds, "meetings.tsv", rng):
        if len(text.split()) > 3:
            yield _spoken(sounds, text, FIGURES, NOTHING, rng)


def overheard(sounds, rng):
    """A few seconds of a real voice, cut from a meeting or a reading."""
    while True:
        whole = read(file := rng.choice(sounds.chatter()))
        length = int(rng.uniform(0.8, 3.5) * RATE)
        speech = whole[rng.integers(len(whole) - length) :][:length]
        yield Trial(file.stem, speech, awaiting_an_answer(sounds, rng), NOTHING)


def debate(sounds, seconds, rng):
    """One card's argument, naming its options all the while and never calling the host."""
    card, lines = any_card(sounds, rng), []
    while sum(map(len, lines)) < seconds * RATE:
        lines.append(argument(sounds, card, rng))
    moment = card_of(card.options, card.labels)
    return Trial("debate", np.concatenate(lines), moment, NOTHING, invited=False)


class Task(NamedTuple):
    trials: Callable  # endless, given the sounds and a random generator
    room: str
    snr: int
    whisper: str | None = "base"


TASKS = {
    "natural-quiet": Task(natural, "dry", 45),
    "natural-home": Task(natural, "home", 15),
    "natural-alone": Task(natural, "home", 15, whisper=None),
    "natural-harsh": Task(natural, "harsh", 20),
    "options-home": Task(options, "home", 10),
    "calls-home": Task(calls, "home", 10),
    "options-harsh": Task(options, "harsh", 10),
    "calls-harsh": Task(calls, "harsh", 10),
    "one-breath": Task(one_breath, "harsh", 10),
    "yes-no": Task(yes_and_no, "harsh", 10),
    "numbers": Task(numbers, "harsh", 10),
    "orders": Task(orders, "harsh", 6),
    "children": Task(children, "harsh", 15),
    "wake": Task(wake_words, "harsh", 10),
    "unrelated": Task(unrelated, "harsh", 10),
}
# These have wordings only in the tuning split.
TUNING_TASKS = TASKS | {
    "commands": Task(commands, "home", 12),
    "menus": Task(menus, "home", 12),
    "open-wording": Task(open_wording, "home", 20),
    "near-misses": Task(near_misses, "home", 15),
    "talk": Task(table_talk, "home", 15),
    "menu-talk": Task(talk_at_a_menu, "home", 15),
    "overheard": Task(overheard, "home", 15),
    "noises": Task(loud_noises, "home", 30),
}
