"""A whole game in which the sound server dies, then freezes, and comes back each time."""

from tests.support.earshot import Earshot
from tests.support.live import BRISK, LiveHost, Party
from voicehost.speaking.voices.sentences import sentences

FLAGS = ("--game", "fly-high", "--players", "Ana,Ben,Cy", "--steps", "1", "--seed", "1")
LOST = ["I've lost the microphone", "I've lost the speaker"]
BACK = ["I can hear you again", "The speaker is back"]


def test_a_whole_game_by_voice_through_faults(room, model_path, players, tmp_path):
    with LiveHost(room.env, tmp_path, *FLAGS, "--model", model_path) as host:
        party = Party(host, room, players)

        host.next("ask", kind="question")
        before_the_key = room.record()
        last_question = cut_the_card_short(host)
        party.tell("Number two, please", "Question (2|two)")
        first = host.next("ask", kind="verdict")["about"]
        cut_short = before_the_key.stop()

        room.kill()
        hear_of(host, LOST)
        host.press("2", "enter")
        second = host.next("ask", kind="verdict")["about"]
        room.start()
        hear_of(host, BACK)

        room.freeze()
        hear_of(host, LOST)
        host.press("1", "enter")
        assert host.next("ask")["kind"] == "call"
        room.thaw()
        hear_of(host, BACK)

        speaker = room.record()
        host.press("0")
        host.next("listening")
        party.tell("It doesn't fly high", "Doesn't fly high")
        assert host.next("board")["positions"][second] == 0
        assert host.next("over")["winners"] == [first]
        finale = speaker.stop()

    for fault in LOST + BACK:
        assert sum(line.startswith(fault) for line in host.lines) == 2
    with Earshot(finale, BRISK) as earshot:
        assert earshot.missing("Doesn't fly high.", f"{first} wins!") == []
    with Earshot(cut_short, BRISK) as earshot:
        assert earshot.missing("Question 2.", last_question) == list(sentences(last_question, "en"))


def cut_the_card_short(host):
    """Presses a key that means nothing here. Gives the question that is then only printed."""
    host.press("7")
    last_question = host.next("say", text=r"^Three\.")["text"].removeprefix("Three. ")
    host.next("listening")
    return last_question


def hear_of(host, faults):
    for _ in faults:
        host.next("say", text="|".join(faults))
