"""Two hosts get the same inputs, but for opposite secrets. Neither may stick, lose or leak."""

import os
import re
from itertools import takewhile

import msgspec
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from tests.support.party import FLY_HIGH, WYR, Party, TapeRecorder, small_box
from voicehost.core.cards import Dilemma
from voicehost.core.hearing import MISCOUNT, Command, Heard, Intent
from voicehost.core.signals import KEYS
from voicehost.host.controls import requests
from voicehost.host.output.cues import Say

PHONES = st.sampled_from(["p", "q", "r"])
SMALL = st.integers(0, 7)
OPPOSITE = {"1": "2", "2": "1"}
REVEALS = re.compile(r"\.\.\. \w|The votes are in|You both chose|The verdict:|Empty|That vote was")
SIXTEEN = "Ana,Ben,Di,Ed,Cy,Flo,Gus,Hal,Ivy,Jo,Kit,Lou,Max,Ned,Oz,Pat"
TABLES = [
    (WYR, "Ana,Ben,Cy"),
    (WYR, "Ana,Ben,Cy,Di,Ed"),
    (WYR, "Ana+Ben,Cy+Di"),
    (WYR, "Ana,Ben"),
    (WYR, SIXTEEN),
    (FLY_HIGH, "Ana,Ben,Cy,Di"),
    (FLY_HIGH, SIXTEEN),
    ("conversation", "Ana,Ben"),
    (None, ""),
]


class AnyEvening(RuleBasedStateMachine):
    @initialize(
        table=st.sampled_from(TABLES),
        variants=st.sets(st.sampled_from(["out-and-back", "strict", "choose-starts"])),
        steps=st.sampled_from([5, 1, 9]),
        timer=st.sampled_from([None, 10, 180]),
        audio=st.booleans(),
        secrets=st.sampled_from([None, "hands"]),
        seed=SMALL,
        head_start=st.sampled_from([4, 4, 0, 9]),
    )
    def sit_down(self, table, variants, steps, timer, audio, secrets, seed, head_start):
        flags = {"variants": variants, "steps": steps, "timer": timer, "seed": seed, "paced": audio}
        flags["cards"] = chatty_box()
        self.party, self.twin = (
            Party(*table, secrets=secrets, recorder=TapeRecorder() if audio else None, **flags)
            for _ in range(2)
        )
        # Quagmires are too far off for a short evening to reach by itself.
        if table[0] == WYR and head_start:
            for party in (self.party, self.twin):
                party.press(*[1, 2, 3, 4, 5][: len(party.positions)] * (party.kind == "start"))
                rival = "Cy" if "Cy" in table[1] else "Ben"
                party.turn_of("Ana", Ana=min(head_start, steps), **{rival: min(4, steps)})

    def both(self, act):
        """`act` gets a party, and a function that turns a key into that party's key."""
        party, twin, already = self.party, self.twin, len(self.party.cues)
        secret = party.ask["secret"]
        act(party, lambda key: key)
        act(twin, lambda key: OPPOSITE.get(key, key) if secret else key)
        if REVEALS.search(repr(party.cues[already:])):
            assert before_reveal(party.cues[already:]) == before_reveal(twin.cues[already:])
            # They may differ from here, so the twin starts again as a copy with opposite secrets.
            self.restart(copy=True)
            return
        assert party.cues[already:] == twin.cues[already:]

    @rule(choices=st.lists(SMALL, min_size=1, max_size=8))
    def play_on(self, choices):
        for choice in choices:
            ask = self.party.ask
            keys = [option["key"] for option in ask["options"]] or ["enter"]
            key = keys[choice % len(keys)]
            self.both(lambda party, own, key=key: party.press(own(key)))
            if ask["secret"]:
                self.both(lambda party, own: party.press("enter"))

    @precondition(lambda self: self.party.kind in ("paused", "confirm", "menu", "players"))
    @rule(choices=st.lists(SMALL, max_size=12))
    def get_back_to_the_game(self, choices):
        self.speak(Command.RESUME, 1.0)
        self.play_on(choices)

    @rule(key=st.sampled_from(sorted(KEYS)), physical=st.booleans())
    def press(self, key, physical):
        self.both(lambda party, own: party.press(own(key), physical=physical))

    @rule(times=st.integers(1, 4))
    def undo(self, times):
        self.both(lambda party, own: party.press(*"." * times))

    @rule(
        meaning=st.sampled_from([*Command, "wake", "1", "2", "3", "8", "12", "+1+3", MISCOUNT]),
        chance=st.sampled_from([1, 1, 1, 0.45, 0.1]),
    )
    def speak(self, meaning, chance):
        heard = Heard({Intent(meaning): chance}, addressed=True)
        self.both(lambda party, own: party.hear(heard))

    @rule(text=st.text(max_size=30) | st.just("eat a or b"), typed=st.booleans())
    def type_anything(self, text, typed):
        self.both(lambda party, own: party.say(text, typed=typed))

    @precondition(lambda self: self.party.kind in ("invent", "ballot"))
    @rule(choices=st.lists(SMALL, min_size=1, max_size=6))
    def object(self, choices):
        self.speak(Command.OBJECTION, 1.0)
        self.play_on(choices)

    @rule(entry=SMALL, seat=SMALL)
    def change_players(self, entry, seat):
        self.speak(Command.PLAYERS, 1.0)
        self.play_on([entry])
        for _ in range(6):
            if self.party.kind in ("seat", "team", "confirm", "name"):
                self.play_on([seat * (self.party.kind != "confirm")])

    @rule(seconds=st.sampled_from([2, 15, 50]))
    def wait(self, seconds):
        self.both(lambda party, own: party.wait(seconds))

    @rule(phone=PHONES, seat=SMALL, join=st.booleans())
    def take_a_seat(self, phone, seat, join):
        request = requests.Join(phone * (seat + 1)) if join else requests.Claim(seat)
        self.both(lambda party, own: party.phone(phone, request))

    @rule(phone=PHONES, key=st.sampled_from(["1", "2", "3", "enter"]), stale=st.booleans())
    def tap(self, phone, key, stale):
        before = self.state(self.party)
        asked = self.party.ask["id"] - stale
        self.both(lambda party, own: party.phone(phone, requests.Tap(asked, own(key))))
        assert not stale or self.state(self.party) == before

    @rule(phone=PHONES, which=st.integers(0, 2), flag=st.booleans())
    def fiddle_with_a_phone(self, phone, which, flag):
        order = tuple(seat.id for seat in reversed(self.party.view().seats))
        written = requests.Write(self.party.ask["id"], "hug a cactus", "kiss a trout")
        request = [requests.Switch(flag), requests.Arrange(order), written][which]
        self.both(lambda party, own: party.phone(phone, request))

    @rule()
    def restart(self, copy=False):
        party, twin = self.party, self.twin
        playing = party.play.playing
        before = msgspec.to_builtins(playing) if playing else None
        twin.store.records = {
            name: flip_secrets(value) if name.startswith("game/") else value
            for name, value in party.store.records.items()
        }
        for each in (party, twin):
            each.cues, each.now = [], party.now
            each.restart()
        assert party.cues == twin.cues
        if before:
            after = msgspec.to_builtins(party.play.table)
            clocks = [state["now"].pop("countdown") or {"left": 0} for state in (before, after)]
            for state in (before, after):
                del state["now"]["game"]["talk"], state["schedule"]
            if "was for adults" not in repr(party.cues):  # then another card is dealt
                assert after == before
                assert abs(clocks[0]["left"] - clocks[1]["left"]) <= 1
            if copy:
                self.both(lambda party, own: party.press("enter"))

    @invariant()
    def screens_and_the_voices_homework_know_no_secret(self):
        for phone in (None, "p", "q", "r"):
            assert self.party.view(phone) == self.twin.view(phone)
        assert self.party.rehearsed == self.twin.rehearsed

    @invariant()
    def commentary_knows_no_secret(self):
        ours, theirs = (each.play.saved for each in (self.party, self.twin))
        assert (ours and ours.chronicle) == (theirs and theirs.chronicle)

    @invariant()
    def no_sealed_voter_is_asked_again_and_no_awaited_one_is_forgotten(self):
        evening = self.party.evening
        if (ask := evening.play.ask) and ask.each:
            table = evening.play.table
            voters = set(table.game.voters(table.seating)) - set(
                table.now.sitting_out.get(ask.kind, ())
            )
            assert set(ask.who) == voters - set(table.sealed(ask.kind)) != set()

    @invariant()
    def with_hands_no_ask_is_secret(self):
        assert not (
            self.party.evening.equipment.in_hands
            and self.party.play.ask
            and self.party.play.ask.secret
        )

    def teardown(self):
        if hasattr(self, "party"):
            finish(self.party)

    @staticmethod
    def state(party):
        return msgspec.json.encode(party.play.table)


def before_reveal(cues):
    said = (cue.text for cue in cues if isinstance(cue, Say))
    return list(takewhile(lambda text: not REVEALS.search(text), said))


def chatty_box():
    """Every card has lines of its own. A reaction is said while the prediction is still sealed."""
    return [
        replace(card, reactions=("Shiny.", "Savoury."))
        if isinstance(card, Dilemma)
        else replace(card, follow_ups=("One word.", "", "Last word."))
        for card in small_box()
    ]


def flip_secrets(saved):
    game = msgspec.json.decode(saved)
    table = game["table"]
    for position in (table["now"], *(decision["before"] for decision in table["history"])):
        for envelopes in position["envelopes"].values():
            envelopes.update({seat: OPPOSITE.get(key, key) for seat, key in envelopes.items()})
    return msgspec.json.encode(game)


def finish(party):
    """From wherever the evening has got to, the keypad alone must be able to end a game."""
    if party.play.playing is None or party.game.name == "conversation":
        return
    party.say("okay narrator resume")
    for presses in range(2000):
        if party.game.winners:
            return
        keys = [option["key"] for option in party.ask["options"]]
        if party.kind == "short-handed":
            party.pick("change players")
            party.press(1)
        elif party.ask["secret"]:
            party.seal(keys[presses % 2 if party.kind == "ballot" else 0])
        else:
            party.press(keys[-1] if party.kind == "team" else keys[0] if keys else "enter")
    raise AssertionError(f"Stuck at {party.ask}")


# Shrinking a failure takes minutes, and the steps that it prints are readable without.
AnyEvening.TestCase.settings = settings(
    max_examples=int(os.environ.get("EVENINGS", 30)),
    stateful_step_count=40,
    phases=[Phase.generate],
    report_multiple_bugs=False,
)
TestAnyEvening = AnyEvening.TestCase
if "EVENINGS" in os.environ:
    pytestmark = pytest.mark.timeout(0)  # The suite's limit is for the usual number.
