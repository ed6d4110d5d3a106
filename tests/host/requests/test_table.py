from functools import partial
from inspect import signature

import pytest

from tests.support.hearings import GARBLED
from tests.support.party import Party
from voicehost.core.hearing import Command, Intent
from voicehost.host.actions.reports import Reports
from voicehost.host.requests.menus import ROWS
from voicehost.host.requests.request import Entry, Query
from voicehost.host.requests.table import REQUESTS


def test_every_command_has_a_row_whose_slots_an_intent_has():
    assert [command for command in Command if command not in REQUESTS] == []
    slots = {slot for request in REQUESTS.values() for slot in request.slots}
    assert slots <= set(Intent.__struct_fields__)


def test_every_row_names_methods_of_parts_that_are_wired_in_and_that_take_its_slots():
    dispatcher = Party().evening.dispatcher
    for row in ROWS.values():
        signature(dispatcher.action(row, Intent(""))).bind()
        if row.menu and row.menu.does:
            signature(dispatcher.bind(row.menu.does)).bind()


def test_a_row_that_names_a_menu_is_in_it(monkeypatch):
    row = Query(partial(Reports.say, key="about-language"), menu=Entry("door", 0))
    monkeypatch.setitem(ROWS, Command.ABOUT_LANGUAGE, row)
    party = Party(has_pages=True)
    party.evening.agenda.open(party.evening.menus.open("door"))
    assert party.wait(1).endswith(
        "One, which languages. Two, close the door. Three, open the door."
    )
    assert party.press(1).startswith("I only speak English.")


def test_say_that_again_is_about_what_was_just_said(interpreter):
    party = Party(reader=interpreter)
    scores = party.say("okay narrator, scores")
    assert party.say("okay narrator, louder, and say that again") == f"Louder. {scores}"
    assert "Would you rather" in party.say("okay narrator, repeat the question")
    assert "Would you rather" in party.say("okay narrator, say that again")


def test_the_zero_key_always_repeats_the_prompt():
    party = Party()
    party.press(9)
    assert "Would you rather" in party.press(0)


@pytest.mark.parametrize(
    ("has_keys", "phone", "offer"),
    [(True, False, "Try the keys"), (False, True, "on a phone"), (False, False, "try numbers")],
)
def test_after_two_misses_the_table_is_offered_something_that_it_has(has_keys, phone, offer):
    party = Party("fly-high", has_keys=lambda: has_keys)
    if phone:
        party.claim(next(name for name in party.positions if name != party.player))
    party.hear(GARBLED)
    assert offer in party.hear(GARBLED)


class TestATurnWithNothingToPress:
    @pytest.fixture
    def party(self):
        """The table has heard the prompt in full twice."""
        party = Party(secrets="hands", paced=True, has_keys=lambda: False)
        for _ in range(2):
            for words in ("ready", "okay narrator, gravy", "coin"):
                party.say(words)
                party.wait(2)
        assert party.kind == "hide"
        return party

    def test_takes_only_the_answer_and_the_hand(self, party):
        player = party.player
        party.wait(6)
        for words in ("okay narrator, gravy", "coin"):
            party.say(words)
            party.wait(2)
        assert party.player != player

    @pytest.mark.parametrize("words", ["wait", "hang on", "give us a second"])
    def test_waits_for_someone_who_asks(self, party, words):
        party.say(words)
        party.wait(15)
        assert party.kind == "hide"

    def test_a_late_ready_does_not_end_the_debate(self, party):
        party.wait(7)
        party.say("okay narrator, ready")
        assert party.kind == "debate"
