"""The real amixer moves the sound server's volume. Scales in decibels need a stand-in."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.hardware import Hardware
from tests.support.sound_card import WatchedCard, enter
from voicehost.audio.card.mixer import Mixer

# It knows card 2 alone, and keeps each PCM control's level and switch in a file.
AMIXER = """#!/bin/sh
[ "$2" = hw:2 ] || exit 1
show() {
    read level switch < "$0.PCM,$1"
    echo "Simple mixer control 'PCM',$1
  Capabilities: pvolume pvolume-joined pswitch pswitch-joined
  Playback channels: Mono
  Limits: Playback -10239 - 400
  Mono: Playback ${level}00 [$((96 + level))%] [$level.00dB] [$switch]"
}
if [ "$4" = scontents ]; then
    echo "Simple mixer control 'Mic',0
  Capabilities: pvolume pvolume-joined pswitch cvolume cvolume-joined
  Mono: Playback 1 [9%] [-50.00dB] [off] Capture 5 [71%] [3.00dB]"
    for file in "$0".PCM,*; do show "${file##*,}"; done
    exit
fi
read level switch < "$0.$5" || { touch "$0.misused"; exit 1; }
case "$6 $7" in
    "playback "*dB+) level=$((level + ${7%dB+})) ;;
    "playback "*dB-) level=$((level - ${7%dB-})) ;;
    "playback "*dB) level=${7%dB} level=${level%.0} ;;
    "playback unmute") switch=on ;;
esac
[ $level -le 4 ] || level=4
echo $level $switch > "$0.$5"
show "${5##*,}"
"""


@pytest.fixture
def controls(tmp_path, monkeypatch):
    """Sets the stand-in's controls, as "DECIBELS SWITCH", and gives them all."""
    (tmp_path / "amixer").write_text(AMIXER)
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")

    def controls(*states):
        for number, state in enumerate(states):
            (tmp_path / f"amixer.PCM,{number}").write_text(f"{state}\n")
        return [file.read_text().strip() for file in sorted(tmp_path.glob("amixer.PCM,*"))]

    yield controls
    assert not (tmp_path / "amixer.misused").exists()


def test_the_real_amixer_steps_to_the_top_and_stops_short_of_silence(room, monkeypatch):
    with Path(room.variables["ALSA_CONFIG_PATH"]).open("a") as configuration:
        configuration.write("ctl.hw { @args [ CARD ] @args.CARD.type string type pulse }\n")
    enter(room, monkeypatch)
    subprocess.run(["pactl", "set-sink-volume", "speaker", "40%"], check=True)

    def step(up):
        moved = Mixer(0).step(up=up)
        volume = subprocess.check_output(["pactl", "get-sink-volume", "speaker"], text=True)
        return moved, volume.split("/")[1].strip()

    assert [step(False) for _ in range(3)] == [(True, "25%"), (True, "10%"), (False, "10%")]
    assert [step(True) for _ in range(7)][-3:] == [(True, "85%"), (True, "100%"), (False, "100%")]

    subprocess.run(["pactl", "set-sink-volume", "speaker", "0%"], check=True)
    subprocess.run(["pactl", "set-sink-mute", "speaker", "1"], check=True)
    assert [(each.percent, each.muted) for each in Mixer(0).controls()] == [(0, True)]
    Mixer(0).make_audible()
    assert [(each.percent, each.muted) for each in Mixer(0).controls()] == [(50, False)]


@pytest.mark.parametrize(
    ("before", "up", "audible", "after"),
    [
        (-20, True, True, -15),
        (-20, False, True, -25),
        (3, True, False, 4),
        (-38, False, False, -38),
    ],
)
def test_a_step_is_five_decibels_within_limits(controls, before, up, audible, after):
    controls(f"{before} on")
    assert (Mixer(2).step(up=up), controls()) == (audible, [f"{after} on"])


def test_of_twin_controls_the_one_with_most_room_moves(controls):
    controls("4 on", "-30 on")
    assert (Mixer(2).step(up=True), controls()) == (True, ["4 on", "-25 on"])
    assert (Mixer(2).step(up=False), controls()) == (True, ["-1 on", "-25 on"])


def test_a_step_that_the_speakerphone_took_is_told_from_our_own(controls):
    controls("-20 on")
    (mixer := Mixer(2)).step(up=True)
    assert not mixer.moved_by_itself(up=True)
    controls("-12 on")
    assert [mixer.moved_by_itself(up=True) for _ in range(2)] == [True, False]
    controls("-9 on")
    assert not mixer.moved_by_itself(up=False)


def test_the_speaker_in_use_is_made_audible_and_is_the_one_that_moves(
    controls, tmp_path, monkeypatch
):
    controls("-10 off", "-60 on")
    hardware = Hardware(tmp_path, monkeypatch)
    hardware.plug("Headphones: Out", outputs=2)
    hardware.plug("Jabra SPEAK 410 USB: Audio", inputs=1, outputs=2)
    with WatchedCard() as card:
        assert controls() == ["-10 on", "-20 on"]
        assert card.step_mixer(up=True)
        card.use_speaker("Headphones: Out")
        assert not card.step_mixer(up=True)
    assert controls() == ["-10 on", "-15 on"]


def test_without_amixer_there_is_no_mixer(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert not Mixer(2).step(up=True)
