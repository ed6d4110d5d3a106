"""Both games to a win with both recognisers, by free wording, with talk at every prompt."""

import subprocess
import sys

from tests.support.live import WAKE, LiveHost, Party
from tests.support.model import models_dir
from tests.support.talkers import Talkers

FLAGS = ("--secrets", "hands", "--steps", 1, "--seed", 1)
REMARKS = (
    "Can somebody pass me the water",
    "My cousin keeps a lizard in the garage",
    "Did we skip this one last time?",
    "No, the other cupboard",
    "Why would anyone want a hen?",
    "The rent there is far too high",
)
OWN_QUESTIONS = """\
Would you rather live with a noisy hen or live with a sleepy lizard?
Would you rather travel with a noisy hen or travel with a sleepy lizard?
"""


def has_second_opinion(host):
    return any("whisper" in " ".join(child.cmdline()) for child in host.family[1:])


def test_would_you_rather(room, players, tmp_path):
    (file := tmp_path / "ours.txt").write_text(OWN_QUESTIONS)
    subprocess.run([sys.executable, "-m", "voicehost", "decks", "import", file], check=True)
    game = "--game", "would-you-rather", "--players", "Ana,Ben,Lucy", "--deck", "ours"
    with LiveHost(room.env, tmp_path, *game, *FLAGS, "--models-dir", models_dir()) as host:
        table = Talkers(host, Party(host, room, players), REMARKS)
        table.answer("hide", f"{WAKE}, I have made up my mind, we can start")
        reasoned = "we would much rather have the chicken, because lizards are gross"
        table.answer("debate", f"{WAKE}, {reasoned}", "noisy hen")
        assert "Noisy hen." in host.lines
        assert "Sleepy lizard." not in host.lines
        table.answer("show", "I had gone for the noisy hen", "noisy hen")
        (winner,) = (name for name, at in last(host, "board")["positions"].items() if at)
        while table.ask["kind"] != "again":
            match table.ask["kind"]:
                case "hide":
                    table.answer("hide", f"{WAKE}, we're ready")
                case "debate":
                    table.answer(
                        "debate", f"{WAKE}, it has to be the first one for us", "noisy hen"
                    )
                case "show":
                    table.answer("show", "The second one", "sleepy lizard")
                case "invent":
                    table.answer("invent", "Would you rather eat a sock or hug a cactus")
                case _:
                    table.answer("tally", "One coin and one empty")
        assert has_second_opinion(host)
    assert last(host, "over")["winners"] == [winner]


def test_fly_high(room, players, tmp_path):
    game = "--game", "fly-high", "--players", "Ana,Ben,Lucy"
    with LiveHost(room.env, tmp_path, *game, *FLAGS, "--models-dir", models_dir()) as host:
        table = Talkers(host, Party(host, room, players), REMARKS)
        table.answer("question", "Let's have a go at the second question", "question two")
        while table.ask["kind"] == "hide":
            table.answer("hide", f"{WAKE}, everybody has finished, you can carry on")
        table.answer("call", "There is no way that one flies high", "doesn't fly high")
        assert any(line.startswith("Doesn't fly high") for line in host.lines)
        winner = table.label(1)
        table.answer("list", f"Only {winner}")
        assert has_second_opinion(host)
    assert last(host, "over")["winners"] == [winner]


def last(host, kind):
    return next(event for event in reversed(host.events) if event["type"] == kind)
