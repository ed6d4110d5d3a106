"""The host's side of taking turns and replaying. tests/hearing/answers has the sound."""

import re

import pytest

from tests.support.party import FLY_HIGH, Party, TapeRecorder
from voicehost.core.answers import Clip
from voicehost.host.controls import requests
from voicehost.host.output.cues import Say

FOUR = "Ana,Ben,Cy,Di"


class Ears:
    """Each answer's sound names its speaker's seat. `laughs` and `unsure` are by seat too."""

    progress, quiet_seconds = "waiting", 0.0

    def __init__(self):
        self.kept, self.laughs, self.unsure, self._count = {}, {}, set(), 0

    def follow(self, speaker):
        self.speaker, self.progress = speaker, "waiting"

    def drop(self):
        self.progress = "waiting"

    def trust(self):
        self.trusted = self.speaker

    def finish(self, *, keep_sound):
        self._count, self.progress = self._count + 1, "waiting"
        if keep_sound and self.speaker not in self.unsure:
            self.kept[self._count] = Clip(sound(self.speaker), 3, self.laughs.get(self.speaker, 0))
        return self._count

    def clip(self, number):
        return self.kept.get(number)

    def forget(self):
        self.kept = {}


def sound(seat):
    return f"<the voice of {seat}>".encode()


def table(secrets="hands", **flags):
    party = Party(FLY_HIGH, FOUR, secrets=secrets, ears=Ears(), recorder=TapeRecorder(), **flags)
    party.ears = party.evening.equipment.ears
    party.press(1)
    return party


def answer(party):
    """Gives who it was."""
    name = party.ask["about"]
    party.wait(1)
    party.ears.progress = "finished"
    party.wait(0.5)
    return name


def lift(party, *names):
    party.press(1)
    party.pick(*names, "nobody else")


def replayed(party):
    said = (cue for cue in party.cues if isinstance(cue, Say))
    return [(cue.text, cue.spoken[-1]) for cue in said if ", with:" in cue.text]


def test_with_nothing_to_press_it_calls_each_by_name_and_waits_until_they_have_finished():
    party = table()
    first = party.ask["about"]
    assert party.wait(60).count(f"No hurry, {first}") == 1
    party.ears.progress = "speaking"
    party.wait(60)
    assert answer(party) == first
    assert party.ask["about"] in party.said
    assert len({first, answer(party), answer(party), party.player}) == 4
    assert party.kind == "call"


def test_talk_that_does_not_sound_like_the_player_is_asked_about_and_leaves_them_their_go():
    party = table()
    name = party.ask["about"]
    party.wait(1)
    party.ears.progress = "doubtful"
    assert party.wait(15).count(f"Still your go, {name}") == 1
    assert party.ask["about"] == name
    party.say("okay narrator, ready")
    assert (party.ask["about"] != name, party.ears.trusted) == (True, party.seat(name).id)


def test_any_voice_may_answer_for_a_team():
    ears = Ears()
    party = Party(FLY_HIGH, "A+B,C+D,E+F", secrets="hands", ears=ears, recorder=TapeRecorder())
    party.press(1)
    first = party.ask["about"]
    party.wait(1)
    ears.progress = "doubtful"
    assert "Still" not in party.wait(0.5)
    assert party.ask["about"] != first


@pytest.mark.parametrize("typed", [True, False])
def test_in_text_only_a_line_under_a_players_name_is_their_answer(typed):
    party = Party(FLY_HIGH, secrets="hands").turn_of("Ana")
    assert "after your name and a colon" in party.press(1)
    for talk in ("who wants crisps", "Ben, come on", "Ana: this will be good", "note: a goat"):
        assert (party.say(talk, typed=typed), party.ask["about"]) == ("", "Ben")
    assert party.say("Cy: my left sock", typed=typed) == ""
    said = party.say("ben: a goat", typed=typed)
    assert re.match("Ben says: a goat.*Cy says: my left sock", said)
    assert party.kind == "call"


@pytest.mark.parametrize("secrets", ["hands", "devices"])
def test_it_comes_back_to_one_who_passes_and_the_call_stays_where_it_was(secrets):
    party, order = table(secrets), []
    passer = party.ask["about"]
    assert f"I'll come back to you, {passer}" in party.press("+")
    while party.kind != "call":
        order.append(party.ask["about"])
        party.press(*[1] * party.ask["secret"], "enter")
    assert (order[2], party.ask["who"]) == (passer, [order[1]])


def test_a_table_where_everyone_keeps_passing_gets_to_the_call():
    party = table()
    said = " ".join(party.say("okay narrator pass") for _ in range(6))
    assert said.count("No answer from") == 3
    assert party.kind == "call"


def test_the_best_received_in_the_lifted_roll_come_back_under_their_own_names():
    party = table()
    party.ears.laughs = {seat.id: seat.id % 10 + 1 for seat in party.play.seating.seats}
    seats = sorted((party.seat(answer(party)) for _ in range(3)), key=lambda seat: seat.id % 10)
    lift(party, seats[0].name, seats[1].name)
    assert replayed(party) == [
        (f"Flying high... {seats[1].name}, with: (a recording)", sound(seats[1].id)),
        (f"And {seats[0].name}, with: (a recording)", sound(seats[0].id)),
    ]


def test_nothing_is_played_of_an_unsure_voice_or_an_answer_ended_by_a_spoken_request():
    party = table()
    party.ears.unsure = {party.seat(party.ask["about"]).id}
    unsure, ended = answer(party), party.ask["about"]
    party.wait(1)
    party.say("okay narrator we're ready")
    answer(party)
    lift(party, unsure, ended)
    assert replayed(party) == []


def test_the_finale_has_the_biggest_laugh_and_then_the_sound_is_gone_and_was_never_saved():
    party = table("devices", steps=1)
    funniest = party.seat(party.ask["about"])
    party.ears.laughs = {funniest.id: 2}
    for verdict in (2, 1, 2):
        party.wait(1)
        party.seal(verdict)
    assert b"voice" not in b"".join(party.store.records.values())
    party.press(1)
    text, played = replayed(party)[-1]
    assert (f"biggest laugh went to {funniest.name}," in text, played) == (True, sound(funniest.id))
    assert party.ears.kept == {}


def test_it_says_so_once_and_can_be_turned_off_for_good():
    party = table()
    answer(party)
    party.menu("my voice", "don't play us back")
    assert party.ears.kept == {}
    party.restart().press("enter")
    names = [answer(party), answer(party)]
    lift(party, *names)
    assert (replayed(party), party.ears.kept) == ([], {})
    said = [cue.text for cue in party.cues if isinstance(cue, Say)]
    assert sum("gone when the game ends" in text for text in said) == 1


def test_a_typed_answer_is_read_in_its_turn_and_again_with_its_roll():
    party = table(paced=True)
    second = party.wording.name(party.play.seating.find(party.evening.agenda.ask.judged[1]))
    party.claim(second, party.player)
    assert not party.view(party.player).own.can_answer
    assert not party.phone(second, requests.Answer("x" * 201)).accepted
    assert party.phone(second, requests.Answer("A <b>goat</b>")).accepted
    assert "goat" not in party.said + repr(party.view())
    answer(party)
    assert re.search(f"{second}.* {second} says: A <b>goat</b>$", party.said)
    party.wait(2.5)
    answer(party)
    lift(party, second)
    assert replayed(party) == [(f"Flying high... {second}, with: A <b>goat</b>", "A <b>goat</b>")]


@pytest.mark.parametrize("words", ["turn the replays back on", "you can play us back"])
def test_replays_are_turned_on_again_by_voice(interpreter, words):
    party = Party(FLY_HIGH, reader=interpreter)
    party.say("okay narrator, don't play us back")
    assert party.say(f"okay narrator, {words}").startswith("I'll play answers back.")


@pytest.mark.parametrize("going", ["leave", "step-away"])
def test_the_typed_answer_of_one_who_has_gone_is_not_read(going):
    party = Party(FLY_HIGH, FOUR, secrets="hands").turn_of("Ana")
    party.press(1)
    party.say("Di: a goat")
    if going == "leave":
        said = party.menu("change players", "someone leaves", "Di", "yes")
    else:
        party.evening.roster.step_away(party.seat("Di").id)
        said = ""
    said += party.say("Ben: a sock") + party.say("Cy: a hat")
    assert (re.findall(r"says: (a \w+)", said), party.kind) == (["a sock", "a hat"], "call")


def test_a_typed_answer_comes_back_in_its_turn_if_the_leaving_is_undone():
    party = Party(FLY_HIGH, FOUR, secrets="hands").turn_of("Ana")
    party.press(1)
    party.say("Di: a goat")
    party.menu("change players", "someone leaves", "Di", "yes")
    assert "goat" not in party.press(".") + party.say("Ben: a sock")
    assert "Di says: a goat" in party.say("Cy: a hat")
