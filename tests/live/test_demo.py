import json
import re
import subprocess
import sys

import pytest
import soundfile
import soxr
import tomli_w

from tests.support.earshot import Earshot
from tests.support.hearings import outcomes
from tests.support.live import BRISK, HANG_SECONDS
from tests.support.room import RATE
from voicehost.app.demo.show import demo
from voicehost.app.demo.skit import load_skit
from voicehost.app.demo.venue import DirectInput
from voicehost.core.hearing import Choice, Moment
from voicehost.games import DECKS
from voicehost.settings import load_settings
from voicehost.understanding.interpreter import Interpreter

GAMES = ["would-you-rather", "fly-high"]
SHORTEST_GAME = ("--game", "fly-high", "--seed", "2")
SKIT = load_skit("en")


@pytest.fixture
def no_sound_card(room):
    room.kill()
    return room.env


@pytest.fixture
def brisk(tmp_path):
    (tmp_path / "settings.toml").write_text(tomli_w.dumps({"voice": BRISK}))


def run(*flags, env=None):
    command = [sys.executable, "-m", "voicehost", "demo", *map(str, flags)]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def events_in(text, kind):
    return [event for event in map(json.loads, text.splitlines()) if event["type"] == kind]


def play(tmp_path, game, seed, *, text=True, secrets=None, **settings):
    """In this process. Gives the event stream."""
    file = tmp_path / "events.jsonl"
    demo(
        load_settings(**settings),
        game,
        seed,
        text=text,
        events=str(file),
        wav=None,
        secrets=secrets,
    )
    return file.read_text()


@pytest.mark.parametrize("game", GAMES)
def test_every_seed_gives_a_short_game_with_a_winner(game, tmp_path, capsys):
    for seed in range(15):
        events = play(tmp_path, game, seed)
        [over] = events_in(events, "over")
        assert len(over["winners"]) == 1
        assert 2 <= len(events_in(events, "turn")) <= 7
        assert "again" not in [ask["kind"] for ask in events_in(events, "ask")]
        assert not re.search("Sorry|missed that|Did you say", capsys.readouterr().out)


@pytest.mark.parametrize("game", GAMES)
def test_with_hands_nobody_presses_anything(game, tmp_path, capsys):
    for seed in range(5):
        events = play(tmp_path, game, seed, secrets="hands")
        assert len(events_in(events, "over")[0]["winners"]) == 1
        assert not any(ask["secret"] for ask in events_in(events, "ask"))
        printed = capsys.readouterr().out
        assert "closes a fist" in printed
        assert not re.search("presses|Sorry|missed that", printed)


def test_a_seed_repeats_the_game_and_the_users_files_are_left_alone(tmp_path):
    once, twice = (run("--text", "--seed", 7, "--events", "-") for _ in range(2))
    assert once.returncode == 0
    assert (once.stdout, once.stderr) == (twice.stdout, twice.stderr)
    assert "Their answers are typed." in once.stderr
    assert list(tmp_path.iterdir()) == []
    assert once.stdout != play(tmp_path, GAMES[0], 8)


def test_each_scripted_answer_means_what_the_script_says():
    understand = Interpreter("en", "okay narrator").understand
    for debate in SKIT.act(DECKS["would-you-rather"]).debates:
        moment = Moment("options", tuple(map(Choice, "12", debate.labels, debate.options)))
        answer = debate.answer.format(wake="okay narrator")
        assert outcomes(understand(answer, moment, invited=False), moment) == ["wake", debate.means]


def test_the_wav_holds_the_host_and_players_who_were_heard(
    no_sound_card, brisk, model_path, players, tmp_path
):
    wav = tmp_path / "game.wav"
    done = run(*SHORTEST_GAME, "--wav", wav, "--model", model_path, env=no_sound_card)
    assert (done.returncode, done.stderr) == (0, "")
    assert "synthesised by flite" in done.stdout
    assert not re.search(r"presses \d", done.stdout)
    name, words = re.findall(r"^    (\w+): (.*)", done.stdout, re.MULTILINE)[-1]
    samples, rate = soundfile.read(wav, dtype="float32")
    with Earshot(soxr.resample(samples, rate, RATE), BRISK) as earshot:
        assert earshot.holds(players[SKIT.players.index(name)].speak(words))
        assert earshot.missing(f"{name} wins!", SKIT.notes["closing"]) == []


def test_it_plays_aloud_and_finishes_when_the_speaker_goes(room, brisk):
    speaker = room.record()
    command = [sys.executable, "-m", "voicehost", "demo", *SHORTEST_GAME]
    with subprocess.Popen(command, env=room.env, stdout=subprocess.PIPE, text=True) as process:
        opening, how = process.stdout.readline(), process.stdout.readline()
        recording = speaker.stop()
        assert room_recorders(room) == []
        room.kill()
        rest, _ = process.communicate(timeout=HANG_SECONDS)
    assert process.returncode == 0
    assert "typed, as I have no speech model" in how
    assert " wins!" in rest
    with Earshot(recording, BRISK) as earshot:
        assert earshot.missing(opening) == []


def room_recorders(room):
    listing = ["pactl", "list", "short", "source-outputs"]
    return subprocess.run(listing, env=room.env, capture_output=True, check=True).stdout.split()


def test_with_no_sound_card_or_voices_it_prints_a_typed_game(no_sound_card, model_path, tmp_path):
    done = run("--model", model_path, env=no_sound_card | {"PATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (0, "")
    assert "There's no speaker" in done.stdout
    assert "typed, as they have no voices. Install the package flite" in done.stdout
    assert " wins!" in done.stdout


@pytest.mark.parametrize("game", GAMES)
def test_players_who_are_never_heard_finish_by_keys(
    game, no_sound_card, model_path, tmp_path, monkeypatch, capsys
):
    for name, value in no_sound_card.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(DirectInput, "hear", lambda _input, _speech: [])
    events = play(tmp_path, game, 2, text=False, model=str(model_path))
    assert events_in(events, "over")[0]["winners"]
    assert re.search(r"presses \d", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--text", "--wav", "game.wav"], 2, "Give one or the other"),
        (["--wav", "game", "--events", "game"], 2, "the same file"),
        (["--wav", sys.prefix], 1, "Is a directory"),
        (["--model", sys.prefix], 1, "not a small Vosk model"),
    ],
)
def test_bad_flags_get_one_message(flags, status, cause):
    done = run(*flags)
    assert (done.returncode, done.stdout) == (status, "")
    [message] = done.stderr.splitlines()
    assert cause in message
