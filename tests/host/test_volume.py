import math
from itertools import pairwise

import pytest

from tests.support.party import Party
from voicehost.host.inputs import Press, VolumeButton
from voicehost.host.output.cues import Cut, Say, Tune


class Mixer:
    """From two steps below its starting point to two above."""

    steps, acts_on_its_buttons = 0, False

    def mixer_moved(self, *, up):
        return self.acts_on_its_buttons and self.step_mixer(up=up)

    def step_mixer(self, *, up):
        before, self.steps = self.steps, max(-2, min(2, self.steps + (1 if up else -1)))
        return self.steps != before


def gain(party):
    return next(cue.volume for cue in reversed(party.cues) if isinstance(cue, Tune))


@pytest.mark.parametrize("setting", [0.1, 0.6, 0.8, 0.9, 1.0])
def test_every_step_is_plainly_audible_whatever_the_setting(setting):
    party = Party(volume=setting)
    for command in ("louder", "quieter"):
        gains = [gain(party)]
        for _ in range(8):
            if party.say(f"okay narrator {command}").startswith(command.capitalize()):
                gains.append(gain(party))
        assert 1 < len(gains) < 8
        assert all(abs(20 * math.log10(b / a)) > 2.9 for a, b in pairwise(gains))


def test_the_mixer_goes_first_and_the_way_back_is_the_same():
    party = Party(speakers=(mixer := Mixer()))
    way = []
    for command in ["louder"] * 3 + ["quieter"] * 6 + ["louder"] * 2:
        party.say(f"okay narrator {command}")
        way.append((mixer.steps, gain(party)))
    assert way == [
        (1, 0.8), (2, 0.8), (2, 1.4),
        (2, 0.8), (1, 0.8), (0, 0.8), (-1, 0.8), (-2, 0.8), (-2, 0.45),
        (-2, 0.8), (-1, 0.8),
    ]  # fmt: skip


def test_a_button_is_answered_in_a_silence_and_leaves_a_secret_half_entered():
    party = Party()
    party.press(2)
    party.handle(VolumeButton(up=True))
    assert party.said.endswith("Louder.")
    party.press("enter")
    assert (party.kind, gain(party.restart())) == ("debate", 1.4)


@pytest.mark.parametrize("acts_on_its_buttons", [False, True])
def test_a_button_is_one_step_whoever_takes_it(acts_on_its_buttons):
    party = Party(speakers=(mixer := Mixer()))
    mixer.acts_on_its_buttons = acts_on_its_buttons
    party.handle(VolumeButton(up=True))
    assert (mixer.steps, gain(party), party.said.endswith("Louder.")) == (1, 0.8, True)


def test_a_button_does_not_interrupt_the_host():
    party = Party()
    party.handle(Press("0", physical=False), finish=False)
    assert any(isinstance(cue, Say) for cue in party.host.take_cues())
    party.handle(VolumeButton(up=False), finish=False)
    cues = party.host.take_cues()
    assert Tune(1.0, 0.45) in cues
    assert not any(isinstance(cue, Say | Cut) for cue in cues)
