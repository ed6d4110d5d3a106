"""How long a first-time table of four waits for its first question, answering by voice."""

from benchmarks.live.rig import launched, release_launcher
from tests.support.live import Party
from tests.support.room import Room
from tests.support.talkers import Talkers
from voicehost.speaking.voices.players import flite_voices

ANSWERS = {"count": "Four", "names": "Go on", "game": "Would you rather", "setup": "Start"}


def measure(launcher):
    """Seconds from the launch, and the host's words, before the question starts."""
    with Room() as room, launched(room.env, "pyttsx3", "--seed", 1, launcher=launcher) as host:
        table = Talkers(host, Party(host, room, flite_voices()))
        while (kind := table.ask["kind"]) in ANSWERS:
            table.answer(kind, ANSWERS[kind])
        question = host.next("say", text="Would you rather, one")
    before = host.lines[: host.lines.index(question["text"])]
    return question["at"] - host.launched_at, len(" ".join(before).split())


def main():
    for name, launcher in {"now": (), "the last release": release_launcher()}.items():
        seconds, words = measure(launcher)
        print(f"{name}: {seconds:.0f} s, {words} words")


if __name__ == "__main__":
    main()
