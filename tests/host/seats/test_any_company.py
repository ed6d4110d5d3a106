"""People come, go, object and undo at every kind of ask, and what the roster states must hold.

Each evening is judged from outside, by what is said and shown. `COMPANIES=2000` runs more of them.
"""

import os
import random
import re
from itertools import groupby

import pytest

from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.core.seats import COLOURS, even_teams
from voicehost.host.controls import requests
from voicehost.host.inputs import Connected
from voicehost.host.output.cues import Say

STEPS = 25
ANY_TIME = {
    "answer": 20, "undo": 2, "join": 4, "claim": 4, "rename": 2, "leave": 2, "step_away": 2,
    "come_back": 3, "swap": 2, "reorder": 1, "use_the_keypad": 3, "change_the_way": 1,
    "restart": 2, "recap": 1,
}  # fmt: skip
LIKELIER = {  # at a kind of ask
    "invent": {"pose": 60},
    "ballot": {"object": 8, "carry_on": 6, "leave": 6, "step_away": 6, "change_the_way": 6},
    "objection": {"convict": 20},
    "short-handed": {"join": 12, "come_back": 8},
    "confirm": {"join": 12, "claim": 12, "rename": 8},
    "game": {"step_away": 6, "join": 8, "undo": 6},
}
NAMES = ["Ana", "Ben", "Cy", "Di", "Jon", "John", "Zed", "Blue", "silver"]
TEA = "tea", "coffee"
TABLES = [
    (WYR, "Ana,Ben,Cy"),
    (WYR, "Ana,Ben,Cy,Di"),
    (WYR, "Ana,Ben"),
    (WYR, "Ana+Ben,Cy+Di"),
    (FLY_HIGH, "Ana,Ben,Cy,Di"),
    (None, ""),
    (WYR, "Ana,Ben,Cy,Di,Ed"),
    (None, "Ana,Ben,Cy"),
    (None, "Ana,Ben,Cy,Di,Ed,Flo,Gus,Hal,Ivy"),
]


def sound(name):
    return name.lower().replace("john", "jon")


class Company:
    """The people in the room, and what they know of the evening so far."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        game, players = TABLES[seed % len(TABLES)]
        variants = ["strict"] * (chance.random() < 0.4)
        self.party = Party(game, players, steps=1, variants=variants, seed=seed, has_pages=True)
        self.story = [f"{game} with {players} {variants}"]
        self.chose_teams = "+" in players
        self.welcomed = {}  # phone -> the name that it last gave, if any
        self.seen = set()  # phones, since the host started
        self.played = set()  # seats
        self.authors, self.convicted = set(), False  # of the question in play
        self.read_out = False  # this game has had a reveal
        self.view = self.party.view()
        if game == WYR and chance.random() < 0.8:
            self.do("Ana reaches the centre", self.party.turn_of, "Ana", Ana=1)

    def pass_the_evening(self):
        for _ in range(STEPS):
            weights = ANY_TIME | LIKELIER.get(self.view.ask.kind, {})
            (step,) = self.chance.choices(list(weights), list(weights.values()))
            getattr(self, step)()

    # What people do

    def answer(self):
        ask, party = self.view.ask, self.party
        keys = [each["key"] for each in party.ask["options"]] or ["enter"]
        if ask.kind == "count":
            self.count(self.chance.choice([3, 4, 9]))
        elif ask.kind == "short-handed" and "play on" in party.ask["options"][1]["label"]:
            self.do("play on", party.press, 2)
        elif ask.kind in ("setup", "again"):
            self.do("start", party.press, 1)
        elif ask.kind in ("game", "confirm"):
            self.do("choose", party.press, self.chance.choice(keys[:2]))
        elif ask.menu and ask.kind != "paused":
            self.back_to_the_game()
        elif ask.secret:
            self.seal(self.chance.choice("112"))
        else:
            self.do("answer", party.press, self.chance.choice(keys[:3]))

    def count(self, number):
        self.do("count", self.party.press, number)
        self.played.clear()
        self.chose_teams = False
        assert len(self.view.seats) == max(number, len(self.welcomed)), "a count seats that many"

    def seal(self, key):
        ask, party = self.view.ask, self.party
        readers = {own.seat for own in self.owns() if own.question}
        unseen = ask.kind == "prediction" and not self.view.question and not readers
        self.do("seal", party.seal, key)
        assert not unseen or self.view.ask.id == ask.id, "no one predicts a card unseen"
        if self.view.ask.id == ask.id and ask.kind == "prediction":
            self.do("plus", party.press, "+")

    def pose(self):
        was_convicted = self.convicted
        self.do("pose", self.party.say, f"Would you rather {TEA[0]} or {TEA[1]}?", typed=True)
        if was_convicted:
            assert self.view.ask.kind == "invent", "a convicted question is not put again"
            self.do("pose aloud", self.party.press, "enter")

    def object(self):
        self.order("objection")
        self.do("charge", self.party.press, 1)
        voters = {seat.id for seat in self.present if seat.id not in self.authors}
        assert voters <= set(self.view.ask.who), "everyone else votes on an objection"

    def convict(self):
        while self.view.ask.kind == "objection":
            self.seal("1")

    def carry_on(self):
        self.order("carry on without them")
        self.pick_anyone()

    def undo(self):
        self.do("undo", self.party.press, ".")
        assert "joining" not in self.party.said, "an arrival is no step to undo"

    def join(self):
        phone, name = self.spare_phone(), self.chance.choice(NAMES)
        seats = self.view.seats
        after = self.chance.choice([None, *(seat.id for seat in seats[:4])])
        vacant = [seat for seat in seats if self.is_vacant(seat)]
        comes_back = any(f"Goodbye, {name}" in each for each in self.story)
        if self.send(phone, requests.Join(name, after), expect=name):
            if vacant and not (comes_back or phone in self.leavers or name.lower() in COLOURS):
                assert len(self.view.seats) == len(seats), "a joiner takes a vacant seat"
            if self.view.seats[0].piece != self.view.seats[0].name and "Welcome" in self.party.said:
                assert re.search("[Tt]eam", self.party.said), "a newcomer is told their team"

    def claim(self):
        if not self.view.seats:
            return
        phone, seat = self.spare_phone(), self.chance.choice(self.view.seats)
        if not any(own.seat == seat.id for own in self.owns()):
            self.send(phone, requests.Claim(seat.id), expect="")
            assert self.own(phone), "a seat with no phone here can simply be taken"

    def rename(self):
        if phone := self.seated_phone():
            name = self.chance.choice(NAMES)
            self.send(phone, requests.Rename(name), expect=name)

    def leave(self):
        if self.players_menu("someone leaves") and self.pick_anyone():
            self.do("yes", self.party.press, 1)

    def step_away(self):
        if self.players_menu("someone steps away"):
            self.pick_anyone()

    def come_back(self):
        if any(seat.status == "away" for seat in self.view.seats):
            self.players_menu("someone is back")
            self.pick_anyone()

    def swap(self):
        if self.players_menu("swap"):
            self.chose_teams = True
            self.pick_anyone()
            self.pick_anyone()

    def reorder(self):
        if phone := self.seated_phone():
            order = [seat.id for seat in self.view.seats]
            self.chance.shuffle(order)
            self.send(phone, requests.Arrange(tuple(order)))

    def use_the_keypad(self):
        if phone := self.seated_phone():
            self.send(phone, requests.Switch(keypad=True))

    def change_the_way(self):
        self.order("use the keypad" if self.party.evening.equipment.in_hands else "use our hands")

    def restart(self):
        """A power cut, or else next week, when everyone has a new phone."""
        if self.chance.random() < 0.5:
            self.welcomed, self.seen, self.played = {}, set(), set()
            self.do("next week", self.party.restart, resume=False)
        elif self.view.stage in ("playing", "paused"):
            self.do("power cut", self.party.restart)
            for phone in sorted(self.seen):
                self.do("reconnect", self.party.handle, Connected(f"phone of {phone}"))

    def recap(self):
        self.order("what just happened")
        if self.view.stage == "playing" and not self.read_out:
            assert "went" not in self.party.said, "a recap is of this game"

    # How they do it

    def do(self, what, act, *args, **flags):
        party, before, mark = self.party, self.view, len(self.party.cues)
        result = act(*args, **flags)
        party.now += 6  # Fingers have settled.
        said = " ".join(cue.text for cue in party.cues[mark:] if isinstance(cue, Say))
        self.story.append(f"{what} {args}: {said}")
        self.view = party.view()
        self.take_note(before, said)
        self.check(before)
        return result

    def order(self, words):
        self.do("say", self.party.say, f"okay narrator, {words}")

    def send(self, phone, request, expect=None):
        def submit(request):
            receipt = self.party.phone(phone, request)
            if receipt.accepted and expect is not None and self.party.view(phone).own:
                self.welcomed[phone] = expect
                self.seen.add(phone)
                self.played.add(self.party.view(phone).own.seat)
            return receipt.accepted

        return self.do(phone, submit, request)

    def players_menu(self, entry):
        self.order("change players")
        if any(each["label"].startswith(entry) for each in self.party.ask["options"]):
            self.do("pick", self.party.pick, entry)
            return True
        self.do("back", self.party.press, ".")
        return False

    def pick_anyone(self):
        if self.view.ask.kind != "seat":
            return False
        self.do("who", self.party.press, self.chance.choice(self.party.ask["options"][:7])["key"])
        return True

    def back_to_the_game(self):
        if self.view.ask.kind == "short-handed":
            self.join()
        else:
            self.do("back", self.party.press, ".")

    def spare_phone(self):
        return self.chance.choice([*sorted(self.leavers), f"phone {len(self.story)}"])

    def seated_phone(self):
        return self.chance.choice(sorted(self.welcomed)) if self.welcomed else None

    def own(self, phone):
        return self.party.host.view_for(f"phone of {phone}", self.view).own

    def owns(self):
        return [own for phone in sorted(self.seen) if (own := self.own(phone))]

    @property
    def leavers(self):
        return {phone for phone in self.seen - set(self.welcomed) if not self.own(phone)}

    @property
    def present(self):
        return [seat for seat in self.view.seats if seat.status == "here"]

    def is_vacant(self, seat):
        taken = self.played | {own.seat for own in self.owns()}
        return seat.name.split()[0].lower() in COLOURS and seat.id not in taken

    # What they know, and what must hold

    def take_note(self, before, said):
        view = self.view
        answered = (before.ask.id, before.ask.who) != (view.ask.id, view.ask.who)
        if answered and before.ask.kind == "hide":
            self.played |= {seat.id for seat in before.seats}
        elif answered and before.ask.secret:
            self.played |= {*before.ask.who, before.ask.about}
        if "Welcome back to" in said:
            self.played |= {seat.id for seat in view.seats}
        if "Goodbye" in said or "sit it out" in said:
            self.welcomed = {p: name for p, name in self.welcomed.items() if self.own(p)}
        if "still" in said:  # The resumed game has someone of that name already.
            self.welcomed = dict.fromkeys(self.welcomed, "")
        turn = view.round.split("/")[:2]
        if turn[:1] != before.round.split("/")[:1]:
            self.read_out = False
        self.read_out |= bool(view.reveal)
        if turn != before.round.split("/")[:2] or "Undone" in said:
            self.authors, self.convicted = set(), False
        if view.ask.kind == "ballot" or (view.ask.kind == "invent" and not view.ask.menu):
            self.authors |= {seat.id for seat in view.seats if seat.colour == view.turn}
        if "Try another" in said and before.question and before.question.options == TEA:
            self.convicted = True

    def check(self, before):
        self.a_name_or_colour_means_one_seat()
        self.whoever_was_welcomed_is_seated()
        self.one_person_has_at_most_one_vote(before)
        self.the_lobby_is_up_to_date()
        self.a_card_is_private_to_those_with_a_phone(before)

    def a_name_or_colour_means_one_seat(self):
        seats = self.view.seats
        names = [sound(seat.name) for seat in seats]
        assert len(set(names)) == len(names), "a name means one seat"
        for name, seat in zip(names, seats, strict=True):
            assert name not in COLOURS or name == seat.colour, "a colour means one seat"
        if board := self.view.board:
            assert len(self.party.positions) == len(board.pieces), "the board has every piece"

    def whoever_was_welcomed_is_seated(self):
        names = {seat.id: seat.name for seat in self.view.seats}
        for phone, name in self.welcomed.items():
            own = self.own(phone)
            assert own, "whoever was welcomed is seated"
            if name and name.lower() not in COLOURS:
                assert sound(names[own.seat]) == sound(name), "a name is kept"

    def one_person_has_at_most_one_vote(self, before):
        view = self.view
        if view.ask.kind in ("ballot", "objection") and len(self.present) > 2:
            voted = {*view.ask.who, *view.sealed}
            assert not voted & self.authors, "the rule for two is only for two people"
            assert voted <= {seat.id for seat in view.seats}, "a vote leaves with its voter"
        if before.ask.kind == "tally" and view.reveal and view.reveal != before.reveal:
            counted = sum(int(votes) for _, votes in view.reveal.rows)
            assert counted == len(before.ask.choices) - 1, "no sealed vote is added to a count"

    def the_lobby_is_up_to_date(self):
        view = self.view
        if view.ask.kind == "game":
            offered = "Fly High" in [choice.label for choice in view.ask.choices]
            assert offered == (len(self.present) >= 3), "the list of games is current"
        if view.ask.kind in ("game", "setup") and not self.chose_teams:
            runs = [len(list(team)) for _, team in groupby(seat.colour for seat in view.seats)]
            count = len(view.seats)
            assert runs == (even_teams(count) if count > 8 else [1] * count), "teams are even"

    def a_card_is_private_to_those_with_a_phone(self, before):
        view, ask = self.view, self.view.ask
        if ask.kind == "question" and view.round != before.round and "Undone" not in self.story[-1]:
            with_phones = {own.seat for own in self.owns()}
            if {seat.id for seat in view.seats if seat.colour == view.turn} <= with_phones:
                assert not ask.choices[0].detail, "a Leader with a phone reads in private"
        if ask.kind == "hide" and "on your phone" in self.story[-1]:
            held = {phone.seat for phone in self.party.archive.memory.phones.values()}
            assert held & set(ask.who), "no one is sent to a phone that they lack"


@pytest.mark.parametrize("seed", range(int(os.environ.get("COMPANIES", 54))))
def test_what_the_roster_states_holds_all_evening(seed):
    company = Company(seed)
    try:
        company.pass_the_evening()
    finally:
        print(*company.story, sep="\n")
