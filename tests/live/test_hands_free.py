"""From the greeting to a win and a rematch, with no key, no pages and only Vosk to listen."""

from tests.support.live import WAKE, LiveHost, Party
from tests.support.talkers import Talkers


def test_would_you_rather_for_two(room, model_path, players, tmp_path):
    with LiveHost(room.env, tmp_path, "--steps", 1, "--seed", 1, "--model", model_path) as host:
        table = Talkers(host, Party(host, room, players))
        table.answer("count", "Two of us")
        table.answer("game", "Would you rather")
        table.answer("setup", "Start")
        (first,) = table.ask["who"]
        for held in ("It was a coin", "It was empty", "It was a coin", "It was a coin"):
            table.answer("hide", "We're ready")
            table.answer("debate", f"{WAKE}, the first one")
            table.answer("show", held)
        table.answer("again", "Rematch")
        assert table.ask["kind"] == "hide"
    assert [event["winners"] for event in host.events if event["type"] == "over"] == [[first]]
    assert not any(event.get("secret") for event in host.events)


def test_fly_high_for_twelve(room, model_path, players, tmp_path):
    with LiveHost(room.env, tmp_path, "--steps", 1, "--seed", 1, "--model", model_path) as host:
        table = Talkers(host, Party(host, room, players))
        table.answer("count", "There are twelve of us")
        table.answer("game", "Fly high")
        table.answer("setup", "Start")
        table.answer("question", "Question two", "question two")
        while table.ask["kind"] == "hide":
            table.answer("hide", f"{WAKE}, we're ready")
        table.answer("call", "It flies high", "flies high")
        winners = [table.label(1), table.label(3)]
        table.answer("list", " and ".join(winners))
        table.answer("again", "Rematch")
        assert table.ask["kind"] == "question"
    (over,) = (event for event in host.events if event["type"] == "over")
    assert sorted(over["winners"]) == sorted(winners)
