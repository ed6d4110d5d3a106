"""Arrivals, rulings and changes of team reach the speaker, in step with what the TV is sent."""

import json

from tests.support.earshot import Earshot
from tests.support.live import BRISK
from tests.support.patience import eventually

FLAGS = ["--game", "would-you-rather", "--team", "Ana,Ben", "--team", "Cy,Di", "--steps", "1"]


def test_arrivals_rulings_and_teams_are_spoken_as_they_are_shown(room, serve):
    flags = [*FLAGS, "--seed", "1", "--timer", "off"]
    host = serve(*flags, settings="voice.rate = 2.0", room=room)
    while host.ask["kind"] != "invent":
        host.answer("1" if host.ask["options"] else "enter")
    tv, newcomer = host.browser().follow("/tv/events"), host.browser()

    def pick(*labels):
        for label in labels:
            host.answer(next(o["key"] for o in host.ask["options"] if o["label"].startswith(label)))

    def menu(*labels):
        host.say("okay narrator menu")
        pick(*labels)

    def captioned(words):
        """The first view with these words in its captions, and that caption."""
        views = map(json.loads, tv.views)
        found = ((view, each) for view in views for each in view["captions"])
        return next(((view, each) for view, each in found if words in each["text"]), None)

    def shown_as_spoken(change, words):
        """What the TV had as these words began. They are heard before the next caption comes."""
        speaker = room.record()
        change()
        view, caption = eventually(lambda: captioned(words))
        eventually(lambda: tv.view["captions"][-1]["id"] > caption["id"])
        with Earshot(speaker.stop(), BRISK) as earshot:
            assert earshot.missing(caption["text"]) == []
        return view

    def teams(view):
        return [team["members"] for team in view["teams"]]

    host.say("Would you rather hug a cactus or kiss a trout? Okay narrator, ready")
    menu("objection", "heard in an earlier game")
    host.answer("1")
    host.answer("1")
    view = shown_as_spoken(lambda: pick("forgive"), "forgiven")
    assert view["outcome"]["headline"].endswith("is forgiven")

    view = shown_as_spoken(lambda: newcomer.act("join", name="Ed"), "Welcome, Ed")
    assert teams(view) == [["Ana", "Ben", "Ed"], ["Cy", "Di"]]

    menu("change players", "swap", "Ana")
    view = shown_as_spoken(lambda: pick("Cy"), "change places")
    assert teams(view) == [["Cy", "Ben", "Ed"], ["Ana", "Di"]]
    assert view["outcome"]["headline"] == "That turn is void"
