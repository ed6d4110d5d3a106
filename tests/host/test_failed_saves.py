"""Nothing is said to be saved, or erased, unless the disk has taken it."""

import re

import pytest

from tests.support.party import Party
from voicehost.host.inputs import Fault, Goodbye

PROMISE = re.compile(r"Saved\.|is saved|stays saved|[Ff]orgotten|Thrown away|for good\.")
DEEDS = {
    "put away": lambda party: party.menu("stop playing", "save this game"),
    "forget": lambda party: party.menu("stop playing", "forget us", "yes"),
    "erase": lambda party: party.menu("stop playing", "erase everything", "yes"),
    "ban": lambda party: party.say("okay narrator never ask that again"),
    "shut down": lambda party: party.menu("stop playing", "shut down"),
    "goodbye": lambda party: party.handle(Goodbye()),
    "no power-off": lambda party: party.handle(Fault("cannot-power-off", "refused")),
    "no right to": lambda party: party.handle(Fault("power-off-denied")),
}


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("deed", DEEDS)
def test_a_promise_is_made_only_if_it_is_true(deed, full):
    party = Party(appliance=True)
    party.store.full = full
    party.seal(1)
    DEEDS[deed](party)
    assert bool(PROMISE.search(party.said)) != full
    assert bool(re.search("not saved|not erased|switched off", party.said)) == full


def test_the_first_save_to_fail_is_no_exception():
    party = Party()
    party.menu("stop playing")
    party.store.full = True
    assert party.pick("save this game").startswith("That game is not saved")


def test_an_erasure_reaches_the_disk_by_itself_once_there_is_room():
    party = Party()
    party.store.full = True
    party.menu("stop playing", "forget us", "yes")
    party.store.full = False
    assert "I can save again" in party.wait(11)
    assert b"Ana" not in b"".join(party.store.records.values())
