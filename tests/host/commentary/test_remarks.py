"""Each kind of remark is provoked in a real game, and must be true of it."""

import random
import re

import pytest

from tests.support.party import FLY_HIGH, WYR, Party, small_box
from voicehost.core.cards import Dilemma, QuestionCard
from voicehost.core.lines import Line
from voicehost.host.output.announcer import Announcer

NAMES = "Ana,Ben,Cy,Di"
GAMES_OF_EACH = 6


def varied_box():
    dilemmas = [
        Dilemma(f"t/{n}", (f"hug goat {n}", f"kiss trout {n}"), (f"goat {n}", f"trout {n}"))
        for n in range(400)
    ]
    return dilemmas + [card for card in small_box(40) if isinstance(card, QuestionCard)]


class Witness:
    """Plays at random, and keeps its own account from the keys that it pressed and the events."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.party = Party(WYR, NAMES, steps=9, timer=60, seed=seed, cards=varied_box())
        self.winners, self.chosen, self.remarks = [], [], []
        self._new_game()

    def _new_game(self):
        self.tries = {name: [] for name in NAMES.split(",")}
        self.table_tries, self.boards, self.grudges = [], [], []

    def play_turn(self, said):
        party, chance = self.party, self.chance
        said.clear()
        self.player, self.feat = party.player, None
        if party.kind == "dip":
            party.press(chance.choice([1, 1, 2]))
        {"prediction": self._card, "invent": self._quagmire, "question": self._round}[party.kind]()
        self.boards.append(party.positions)
        if party.kind == "again":
            self.winners.append(party.last("over")["winners"])
        self._check(said)
        if party.kind == "again":
            said.clear()
            if len(self.winners) == GAMES_OF_EACH:
                party.pick("another game", "Fly High")
            if party.kind != "question":
                party.press(1)
            self._check(said)
            self._new_game()

    def _card(self):
        party, right = self.party, self.chance.random() < 0.5
        self.seconds = self.chance.choice([0, 20, 20, 55])
        party.seal(1)
        party.wait(self.seconds)
        self.chosen.append(party.game.card.options[not right])
        party.press("enter", 1 if right else 2)
        self.tries[self.player].append(right)
        self.table_tries.append(right)

    def _quagmire(self):
        party, split = self.party, self.chance.random() < 0.6
        party.press("enter")
        party.seal(1, 1, 1 + split)
        self.feat = "split" if split else "unanimous"
        if party.kind == "reward":
            party.press(2)
            options = party.ask["options"]
            foes = [each for each in options if (each["label"], self.player) in self.grudges]
            target = self.chance.choice(foes or options)
            party.press(target["key"])
            self.grudges.append((self.player, target["label"]))

    def _round(self):
        party, self.hearts = self.party, {}
        party.press(1)
        while party.kind == "verdict":
            self.hearts[party.ask["about"]] = key = self.chance.choice("12")
            party.seal(key)
        (self.caller,), call = party.ask["who"], self.chance.choice("12")
        party.press(call)
        self.movers = [name for name, key in self.hearts.items() if key == call]
        for name in self.hearts:
            self.tries[name].append(name in self.movers)

    def _check(self, said):
        remarks = [each for each in said if each.key.startswith("remark-")]
        assert len(remarks) <= 1
        for remark in remarks:
            self.remarks.append(remark.key)
            args = {key: self.party.wording.text(arg) for key, arg in remark.args.items()}
            assert TRUTHS[topic(remark.key)](self, **args), (remark, self.boards[-3:])

    def front(self, turns_ago=0):
        return ends(self.boards[-1 - turns_ago], max)

    def on_match_point(self, name):
        return self.boards[-1][name] == (9 if self.party.game.name == WYR else 8)


def ends(board, extreme):
    return [name for name, steps in board.items() if steps == extreme(board.values())]


def topic(key):
    return re.fullmatch(rf"remark-(.*?)(-{WYR}|-{FLY_HIGH})?-\d+", key)[1]


def run_of(tries, outcome, count):
    count = int(count)
    return tries[-count:] == [outcome] * count and tries[-count - 1 : -count] != [outcome]


def broken_run(tries, outcome, count):
    return tries[-1] != outcome and run_of(tries[:-1], outcome, count)


def spared(w, name):
    return ends(w.boards[-1], min) != [name]


TRUTHS = {
    "streak": lambda w, name, count: run_of(w.tries[name], True, count),
    "drought": lambda w, name, count: run_of(w.tries[name], False, count),
    "streak-over": lambda w, name, count: broken_run(w.tries[name], True, count),
    "drought-over": lambda w, name, count: broken_run(w.tries[name], False, count),
    "hot-table": lambda w, count: run_of(w.table_tries, True, count),
    "cold-table": lambda w, count: run_of(w.table_tries, False, count),
    "new-leader": lambda w, name, rival: (
        w.front() == [name] != w.front(1) and [rival] in [ends(b, max) for b in w.boards]
    ),
    "caught-up": lambda w, name, rival: {*w.front()} == {name, rival} and w.front(1) == [rival],
    "comeback": lambda w, name: (
        w.front() == [name] and any(name in ends(b, min) and max(b.values()) for b in w.boards)
    ),
    "match-point": lambda w, name, names: w.on_match_point(name),
    "match-points": lambda w, name, names: all(map(w.on_match_point, re.split(", | and ", names))),
    "revenge": lambda w, name, rival: w.grudges[-1] == (name, rival) and (rival, name) in w.grudges,
    "sent-back": lambda w, name: w.grudges[-1] == (w.player, name) and spared(w, name),
    "chin-up": lambda w, name: not spared(w, name),
    "split": lambda w, name: (w.player, w.feat) == (name, "split"),
    "unanimous": lambda w, name: (w.player, w.feat) == (name, "unanimous"),
    "sank-all": lambda w, name: w.player == name and {*w.hearts.values()} == {"2"},
    "flew-all": lambda w, name: w.player == name and {*w.hearts.values()} == {"1"},
    "flew-solo": lambda w, name: w.movers == [name] == [w.caller],
    "left-behind": lambda w, name: (
        w.movers and w.caller == name not in w.movers and spared(w, name)
    ),
    "snap": lambda w, **_: w.seconds == 0,
    "buzzer": lambda w, **_: w.seconds == 55,
    "callback": lambda w, option, **_: option in w.chosen[:-1],
    "flashback": lambda w, option, **_: option in w.chosen and w.winners,
    "champion": lambda w, name: w.winners[-1] == [name],
    "photo-finish": lambda w, name: w.on_match_point(name) and name not in w.winners[-1],
    "shared-win": lambda w: len(w.winners[-1]) > 1,
    "wins-again": lambda w, name, count: sum(name in each for each in w.winners) == int(count),
    "tables-turned": lambda w, name, rival: w.winners[-2:] == [[rival], [name]],
}


@pytest.fixture
def said(monkeypatch):
    lines, say = [], Announcer.say

    def note(self, *spoken: Line):
        lines.extend(spoken)
        say(self, *spoken)

    monkeypatch.setattr(Announcer, "say", note)
    return lines


def test_every_kind_of_remark_comes_up_is_true_and_is_never_repeated(said):
    unheard = set(TRUTHS)
    for seed in range(1, 9):
        witness = Witness(seed)
        while len(witness.winners) < 2 * GAMES_OF_EACH:
            witness.play_turn(said)
        assert len(set(witness.remarks)) == len(witness.remarks)
        if not (unheard := unheard - set(map(topic, witness.remarks))):
            break
    assert not unheard


def test_less_talk_turns_it_all_off(said):
    witness = Witness(1)
    witness.party.say("okay narrator less talk")
    while not witness.winners:
        witness.play_turn(said)
    assert witness.remarks == []


def test_a_turn_that_is_undone_does_not_count_towards_a_run():
    party = Party(steps=99)
    for _ in range(5):
        party.play_card(right=False)
        party.press(".", ".", ".")
    assert party.play.saved.chronicle.turns == []


def with_lines():
    reactions = "Pack a brush.", "Bring a roll."
    best = Dilemma("t/best", ("sneeze glitter", "sweat gravy"), ("glitter", "gravy"), None)
    asked = QuestionCard("t/asked", ("Why?", "How?", "When?"), follow_ups=("", "Slowly.", ""))
    return [*small_box(), Dilemma(best.id, best.options, best.labels, reactions=reactions), asked]


def test_a_card_with_reactions_is_dealt_first_and_the_tables_pick_gets_its_own():
    said = Party(cards=with_lines()).play_card(right=False)
    assert re.search(r"Gravy\. Bring a roll\. \w+ predicted", said)
    assert "brush" not in said


def test_a_follow_up_closes_the_round_of_its_own_question():
    for pick, expected in ((1, False), (2, True)):
        party = Party(FLY_HIGH, cards=with_lines())
        party.press(pick)
        party.seal(1, 2)
        assert ("Slowly." in party.press(1)) == expected


def test_a_deck_with_no_such_lines_is_not_kept_waiting():
    box = [
        Dilemma(f"box/{n}", ("hop", "skip"), ("hop", "skip"), reactions=("Up.", "On."))
        for n in range(20)
    ]
    own = [Dilemma(f"mine/{n}", ("sit", "stand"), ("sit", "stand")) for n in range(20)]
    first = {Party(cards=box + own, seed=seed).game.card.id.split("/")[0] for seed in range(8)}
    assert first == {"box", "mine"}


def test_no_remark_or_award_depends_on_who_cast_which_vote():
    def whole_game(votes):
        party = Party(players=NAMES, steps=9, cards=varied_box())
        while party.kind != "again":
            key = next((option["key"] for option in party.ask["options"]), "enter")
            if party.kind == "ballot":
                party.seal(*votes)
            else:
                party.press(key, *["enter"] * party.ask["secret"])
        return party.cues

    assert whole_game([1, 1, 2]) == whole_game([2, 1, 1])
