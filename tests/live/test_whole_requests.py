"""Setting up by voice, with names that Whisper has to spell."""

from tests.support.live import WAKE, LiveHost, Party
from tests.support.model import models_dir
from tests.support.talkers import Talkers


def test_a_table_gives_its_names_and_seats_a_latecomer(room, players, tmp_path):
    with LiveHost(room.env, tmp_path, "--seed", 1, "--models-dir", models_dir()) as host:
        party = Party(host, room, players)
        table = Talkers(host, party)
        table.answer("count", "It's Margaret, David and Susan")
        table.answer("game", "A quick game of Would You Rather")
        table.answer("setup", "Go on then")
        assert table.ask["kind"] == "hide"
        host.next("listening")
        party.tell(f"{WAKE}, Michael is here, he is next to David", "Welcome, Michael")
    board = next(event for event in host.events if event["type"] == "board")
    assert (list(board["positions"]), board["goal"]) == (["Margaret", "David", "Susan"], 6)
    assert "Welcome, Michael. You're in after David, from the next turn." in host.lines
