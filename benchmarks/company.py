"""How much the host says, and how often it repeats itself, beside the last release.

    python -m benchmarks.company [--transcripts DIR]

Five players play an evening of twelve games by keypad, choosing at random, through the command
line. A wording is a line of four words or more, with its names, numbers and card text taken out.
The finale is timed in Piper's voice, at a table of eight.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import closing
from pathlib import Path

from benchmarks.release import ROOT, release_tree
from tests.support.model import fetch_piper_voice
from voicehost.audio.timeline import RATE
from voicehost.speaking.voices.players import PiperPlayer

GAMES = 12
PLAYERS = ("Ana", "Ben", "Cy", "Di", "Ed")
NUMBERS = r"\d+|one|two|three|four|five|six|first|second|third|fourth|fifth|once|twice"
SHORTEST_WORDING = 4
PAUSE_SECONDS = 0.5  # more than the host leaves between lines


def play_evening(
    tree: Path, game: str, seed: int, players: tuple[str, ...] = PLAYERS
) -> list[dict]:
    """Every event, up to the end of the last game."""
    chance, events = random.Random(seed), []
    flags = f"--text --no-web --events - --game {game} --players {','.join(players)} --seed {seed}"
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            [sys.executable, "-m", "voicehost", *flags.split(), "--data-dir", data],
            cwd=tree,
            env={**os.environ, "PYTHONPATH": str(tree), "VOICEHOST_SETTINGS": os.devnull},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as host,
    ):
        finished = 0
        for event in map(json.loads, host.stdout):
            events.append(event)
            finished += event["type"] == "over"
            if finished == GAMES:
                break
            if event["type"] == "ask":
                print(_keys(event, chance), file=host.stdin, flush=True)
        host.communicate()
    return events


def _keys(ask: dict, chance: random.Random) -> str:
    keys = [option["key"] for option in ask["options"] if option["label"] != "flip a coin"]
    if not keys:
        return "[enter]"
    key = keys[0] if ask["kind"] == "again" else chance.choice(keys)
    return f"[{key}] [enter]" if ask["secret"] else f"[{key}]"


def card_text(tree: Path) -> re.Pattern[str]:
    texts = set()
    for file in (tree / "decks").rglob("*.toml"):
        deck = tomllib.loads(file.read_text("utf-8"))
        for card in deck.get("questions", []) + deck.get("cards", []):
            texts.update(*(value for value in card.values() if isinstance(value, list)))
    longest_first = sorted(filter(None, texts), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.IGNORECASE)


def wordings(said: list[str], cards: re.Pattern[str]) -> Counter[str]:
    name = "|".join(PLAYERS)
    found: Counter[str] = Counter()
    for text, times in Counter(said).items():
        text = re.sub(rf"\b(?:{name})\b(?:(?:,| and) (?:{name})\b)*", "NAME", text)
        text = re.sub(rf"\b(?:{NUMBERS})\b", "N", cards.sub("CARD", text), flags=re.IGNORECASE)
        if len(text.split()) >= SHORTEST_WORDING:
            found[text] += times
    return found


def words_a_turn(events: list[dict]) -> float:
    words = sum(len(event["text"].split()) for event in events if event["type"] == "say")
    return words / sum(event["type"] == "turn" for event in events)


def longest_finale(game: str, seed: int) -> float:
    """In seconds, from naming the winner to asking what comes next."""
    events = play_evening(ROOT, game, seed, (*PLAYERS, "Flo", "Gus", "Hal"))
    said = " | ".join(event.get("text", event["type"]) for event in events)
    finales = re.findall(r"(?<=\| )[^|]*(?<! to) wins?!.*?(?=\| ask)", said)
    lines = [each for each in max(finales, key=len).split(" | ") if " " in each]
    with closing(PiperPlayer(fetch_piper_voice())) as voice:
        return sum(len(voice.speak(line)) / RATE + PAUSE_SECONDS for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--transcripts", type=Path, help="a folder to write what was said to")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("| Game | Host | Words a turn | In the first game | Wordings | Lines that repeat one |")
    print("|---|---|---|---|---|---|")
    for game in ("would-you-rather", "fly-high"):
        for name, tree in (("This one", ROOT), ("The last release", release_tree())):
            events = play_evening(tree, game, given.seed)
            first = events[: [event["type"] for event in events].index("over")]
            said = [event["text"] for event in events if event["type"] == "say"]
            found = wordings(said, card_text(tree))
            print(
                f"| {game} | {name} | {words_a_turn(events):.0f} | {words_a_turn(first):.0f} "
                f"| {len(found)} | {1 - len(found) / found.total():.0%} |"
            )
            if given.transcripts and tree == ROOT:
                given.transcripts.mkdir(parents=True, exist_ok=True)
                (given.transcripts / f"{game}.txt").write_text("\n".join(said), "utf-8")
        print(f"The longest finale of {game} takes {longest_finale(game, given.seed):.0f} s.")


if __name__ == "__main__":
    main()
