"""A whole game from an imported file, in a room whose microphone also hears the speaker."""

import subprocess
import sys

import numpy as np

from tests.support.earshot import Earshot
from tests.support.live import BRISK, PATIENCE_SECONDS, TRIES, WAKE, LiveHost, Party
from tests.support.patience import eventually
from tests.support.room import RATE

FLAGS = ("--game", "would-you-rather", "--players", "Ana,Ben,Cy", "--steps", "1", "--seed", "1")
OWN_QUESTIONS = """\
Would you rather sneeze glitter or sweat gravy?
Would you rather juggle pineapples or wrestle penguins?
Would you rather swallow marbles or tickle crocodiles?
"""


def test_a_whole_game_by_voice(echo_room, model_path, players, tmp_path):
    (file := tmp_path / "ours.txt").write_text(OWN_QUESTIONS)
    subprocess.run([sys.executable, "-m", "voicehost", "decks", "import", file], check=True)
    speaker = echo_room.record()
    with LiveHost(echo_room.env, tmp_path, *FLAGS, "--deck", "ours", "--model", model_path) as host:
        party = Party(host, echo_room, players)

        host.next("say", text="secretly predict")
        first, second = predict(host, "2")
        host.next("listening")
        # Had any of this debate counted, the next line would not be the right read-back.
        party.say(f"We pick {first}. No, {second}! It's {first}, the first one.")
        party.tell(f"{WAKE}, we pick {second}", second)
        assert host.next("board")["positions"] == {"Ana": 1, "Ben": 0, "Cy": 0}

        # On a busy machine a player may miss the beat, so the next turn is a second chance.
        if correct_in_the_beat(host, party, echo_room, speaker):
            hurry_through_a_turn(host)
        else:
            assert correct_in_the_beat(host, party, echo_room, speaker)

        takes = invent_a_question(host, party)
        help_line, over_help = ask_for_a_repeat_over_the_help(host, party, speaker)
        host.next("say", text="Secret vote")
        with host.interrupted():
            host.press("1", "enter", "2", "enter")
            host.next("say", text="The votes are in")
        assert host.next("over")["winners"] == ["Ana"]
        finished = host.lines_heard_out()
        recording = speaker.stop()

    with Earshot(recording, BRISK) as earshot:
        assert all(map(earshot.holds, takes))
        # A host that had woken itself would have cut one of these short.
        assert any(WAKE.lower() in line for line in finished)
        assert earshot.missing(*(line for line in finished if "(a recording)" not in line)) == []
    with Earshot(recording[over_help], BRISK) as earshot:
        assert earshot.holds(takes[0])
        assert help_line.endswith(earshot.missing(help_line)[-1])


def predict(host, key):
    """Seals a prediction over whatever the host is saying, and gives the card's labels."""
    with host.interrupted():
        host.press(key, "enter")
        host.next("say", text="Sealed")
    ask = next(event for event in reversed(host.events) if event.get("kind") == "prediction")
    return [option["label"] for option in ask["options"]]


def correct_in_the_beat(host, party, room, speaker):
    """The table gives the predicted answer, then takes it back. False if that came too late."""
    host.next("turn")
    first, second = predict(host, "1")
    correction = party.clip(f"No wait, {second}")
    host.next("listening")
    party.tell(f"{WAKE}, we choose {first}", first)
    eventually(lambda: sounding(speaker))
    eventually(lambda: not sounding(speaker))
    room.say(correction)
    reply = host.next("say")["text"]
    if "predicted" in reply or reply.lower() == f"{first}.":  # A confirmed answer has no beat.
        return False
    assert reply.lower() == f"{second}."
    assert host.next("say")["text"].endswith(f"predicted... {first}!")
    assert host.next("roll", "say")["type"] == "say"
    return True


def sounding(speaker):
    return np.abs(speaker.samples[-RATE // 4 :]).max() > 0.01


def hurry_through_a_turn(host):
    host.next("turn")
    with host.interrupted():
        host.press("1", "enter", "enter", "2")
        host.next("say", text="predicted")


def invent_a_question(host, party):
    """One option is ended by a key, and the other by the wake phrase."""
    host.next("ask", kind="invent")
    host.next("listening")
    first = party.say("Live with a hundred seagulls")
    host.press("enter")
    host.next("listening")
    second = party.say("Share a bath with a walrus")
    assert party.wake(then="ask")["kind"] == "ballot"
    host.next("say", text="Secret vote")
    return first, second


def ask_for_a_repeat_over_the_help(host, party, speaker):
    """Gives the help, and the stretch of the recording from the last time that it was begun."""
    with host.interrupted():
        for _ in range(TRIES):
            host.press("9")
            help_line = host.next("say", text="When I call your name")["text"]
            began = len(speaker.samples)
            party.say(f"{WAKE}, repeat the question")
            said = host.next_within(PATIENCE_SECONDS, "say", text="Ana's own|Did you say repeat")
            if said and said["text"].startswith("Did"):
                host.press("1")
                host.next("say", text="Ana's own question")
            if said:
                return help_line, slice(began, None)
    raise AssertionError("The host could not be interrupted.")
