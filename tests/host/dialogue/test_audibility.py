import pytest

from tests.support.party import Party
from voicehost.core.hearing import UNCLEAR, Command, Heard, Intent


def asks(meaning, quality):
    return Heard({Intent(meaning): 1.0}, addressed=True, quality=quality)


def test_sound_that_keeps_being_poor_gets_advice_once():
    party = Party().turn_of("Ana")
    qualities = ("faint", "clear", "faint", "faint", "faint", "faint")
    replies = [party.hear(asks(Command.SCORES, quality)) for quality in qualities]
    assert ["middle of the table" in reply for reply in replies] == [0, 0, 0, 1, 0, 0]


def test_faint_talk_among_the_players_gets_none():
    party = Party().turn_of("Ana")
    assert [party.hear(Heard({}, quality="faint")) for _ in range(5)] == [""] * 5


@pytest.mark.parametrize(
    ("quality", "reply"),
    [
        ("clear", "loud and clear"),
        ("clipped", "not well. You're too loud"),
        ("echoing", "not well. I hear a lot of echo"),
        (None, "Ask me aloud"),
    ],
)
def test_can_you_hear_me_gets_a_true_answer(quality, reply):
    assert reply in Party().turn_of("Ana").hear(asks(Command.SOUND_CHECK, quality))


@pytest.mark.parametrize(("first", "acted"), [("2", True), ("1", False)])
def test_a_second_try_adds_to_a_first_that_agrees(first, acted):
    party = Party().turn_of("Ana")
    party.press(2, "enter", "enter")
    party.hear(Heard({Intent(first): 0.45, Intent(UNCLEAR): 0.4}))
    reply = party.hear(Heard({Intent("2"): 0.85}))
    assert reply.startswith("Gravy." if acted else "Gravy?")
