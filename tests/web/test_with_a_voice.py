"""What text mode cannot show: a recorded question on the phones, and captions that keep time."""

import numpy as np
from playwright.sync_api import expect

from tests.support.browsers import TV, choice, claim, press, shows, tap
from tests.support.earshot import Earshot
from tests.support.live import BRISK
from tests.support.patience import eventually
from tests.support.room import RATE
from tests.support.served import new_game

OPTIONS = ["Live with a hundred seagulls", "Share a bath with a walrus"]
NOTE_CAPTIONS = """() => new MutationObserver((changes) => noteCaptions(
    changes.flatMap((change) => [...change.addedNodes]).map((node) => node.textContent)
)).observe(document.getElementById("captions"), { childList: true })"""


def test_a_recorded_question_reaches_the_phones_and_captions_follow_the_voice(
    room, model_path, players, serve, visit
):
    flags = [*new_game("would-you-rather"), "--model", model_path, "--timer", "off"]
    host = serve(*flags, settings="voice.rate = 2.0", room=room)
    while host.ask["kind"] != "invent":
        host.answer("1" if host.ask["options"] else "enter")
    (author,) = host.ask["who"]
    phone, voter = visit(host.join_url), visit(host.join_url)
    claim(phone, author)
    claim(voter, next(name for name in ("Ana", "Ben") if name != author))
    host.press("0")

    takes = [np.pad(players[0].speak(option), (0, RATE // 4)) for option in OPTIONS]
    for take in takes:
        ask = host.ask
        shows(phone, ask)
        expect(phone.locator("#captions li").last).to_have_text("Listening")
        room.say(take)
        tap(phone, ask, "enter")
        host.after(ask)
    shows(voter, host.ask)
    expect(voter.locator("#question")).to_have_text(f"{author}'s own question")
    expect(choice(voter, "2")).to_contain_text("the second one")

    speaker, heard_by_then = room.record(), {}
    voter.expose_function(
        "noteCaptions", lambda texts: heard_by_then.update(dict.fromkeys(texts, speaker.samples))
    )
    voter.evaluate(NOTE_CAPTIONS)
    press(voter, "Repeat")
    second = "Two: (a recording)"
    eventually(lambda: voter.wait_for_timeout(50) or second in heard_by_then)
    with Earshot(heard_by_then[second], BRISK) as earshot:
        assert earshot.holds(takes[0])
    assert len(heard_by_then["One: (a recording)"]) < len(heard_by_then[second])


def test_a_ruling_an_arrival_and_a_swap_are_each_spoken_while_the_tv_shows_them(room, serve, visit):
    flags = ["--game", "would-you-rather", "--team", "Ana,Ben", "--team", "Cy,Di"]
    flags += ["--steps", "1", "--seed", "1", "--timer", "off"]
    host = serve(*flags, settings="voice.rate = 2.0", room=room)
    tv, newcomer = visit(host.tv_url, TV), host.browser()

    def pick(*labels):
        for label in labels:
            host.answer(next(o["key"] for o in host.ask["options"] if label in o["label"]))

    def menu(*labels):
        host.answer("*")
        host.answer("*")
        pick(*labels)

    def heard(words, act, where, shown):
        speaker, before = room.record(), len(host.events("say"))
        act()

        def said():
            return [each["text"] for each in host.events("say")[before:] if words in each["text"]]

        eventually(said)
        expect(tv.locator(where)).to_contain_text(shown)
        eventually(lambda: not watcher.view["speaking"])
        lines.append((speaker.samples, said()[0]))

    lines, watcher = [], host.browser().follow("/tv/events")
    while host.ask["kind"] != "invent":
        host.answer("1" if host.ask["options"] else "enter")
    menu("objection", "heard in an earlier game")
    host.answer("1")
    host.answer("1")
    heard("forgiven", lambda: pick("forgive"), "#reveal", "is forgiven")
    menu("change players", "swap", "Ben")
    heard("Ben and Di", lambda: pick("Di"), "#places", "Ana and Di")
    heard("Welcome, Eve", lambda: newcomer.act("join", name="Eve"), "#places", "Eve")

    for recording, line in lines:
        with Earshot(recording, BRISK) as earshot:
            assert earshot.missing(line) == []
