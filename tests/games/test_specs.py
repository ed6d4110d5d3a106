"""Outside its own folder, no Python names a game, a variant or a kind of ask."""

import ast
from pathlib import Path

import voicehost
from tests.games.test_random_play import play
from voicehost.core.hearing import Command
from voicehost.games import GAMES

# The host has these words for its own purposes: a menu's entry, a column's heading, a command.
EVERYDAY = {"start", "question", *Command}


def kinds_of_ask():
    kinds = set()
    for game in GAMES.values():
        for seed in range(15 if game.spec.lengths else 0):
            play(game, seed, lambda table: table.ask and kinds.add(table.ask.kind))
    return kinds


def strings_outside_the_games():
    package = Path(voicehost.__file__).parent
    for file in package.rglob("*.py"):
        if file.relative_to(package).parts[0] != "games":
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield f"{file.relative_to(package)}:{node.lineno}", node.value


def test_no_other_package_names_a_game_or_its_kinds_of_ask():
    specs = [game.spec for game in GAMES.values()]
    names = {name for spec in specs for name in (spec.name, *spec.aliases, *spec.variants)}
    kinds = kinds_of_ask() - EVERYDAY
    assert {"debate", "reward", "verdict"} < kinds
    whole = kinds | names | {f"ask-{kind}" for kind in kinds}
    anywhere = {name for name in names if "-" in name}
    found = [
        (place, text)
        for place, text in strings_outside_the_games()
        if text in whole or any(name in text for name in anywhere)
    ]
    # A cookie's SameSite attribute, and the sentence model's own names for two kinds of prompt.
    homonyms = {("web", "strict"), ("understanding", "call"), ("understanding", "invent")}
    assert [each for each in found if (each[0].partition("/")[0], each[1]) not in homonyms] == []
