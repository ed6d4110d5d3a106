import pytest

from tests.support.party import Party, TapeRecorder
from voicehost.errors import HostError
from voicehost.host.controls import requests
from voicehost.host.output.cues import Say
from voicehost.host.seats.names import Names
from voicehost.language.script import Script

NAMES = Names(Script("en"))


def spoken(party):
    parts = (part for cue in party.cues if isinstance(cue, Say) for part in cue.spoken)
    return " ".join(part for part in parts if isinstance(part, str))


@pytest.mark.parametrize(
    "pair",
    ["Jon John", "Sara Sarah", "Ann Anne", "Katie Caty", "Steven Stephen", "Sean Shawn", "Jo Joe",
     "Philip Fillip", "Mark Marc", "Chris Kris", "Nick Nik", "Lyn Linn", "Claire Clare",
     "Brian Bryan", "Alan Allen", "Rachel Rachael", "Megan Meghan", "Neil Neal", "Lee Leigh",
     "Stuart Stewart", "Amy Aimee", "Catherine Kathryn", "Isabel Isobel", "Mohammed Muhammad",
     "Jane Jayne", "Gail Gale", "Aidan Ayden", "Ashley Ashleigh", "Alison Allyson", "Tanya Tania"],
)  # fmt: skip
def test_two_spellings_of_one_sound_are_one_name(pair):
    assert NAMES.alike(*pair.split())


@pytest.mark.parametrize(
    "pair",
    ["Jon Jane", "Jan Jane", "Tom Dom", "Ed Red", "Jess Jesse", "Ana Anne", "P1 P11", "Tom Tim",
     "Ann Anna", "Dan Don", "Ben Ken", "Alan Ellen", "Clare Clara", "Lee Leah", "Neil Nell",
     "Michael Michelle", "Joan Joanne", "Dean Deanne", "Di Dee", "Reed Red", "Simon Simone",
     "Colin Colleen", "Jamal Jamil", "Mia Maya", "Julia Julie", "Jon Joan", "Brian Ryan",
     "Mary Marie", "Eli Ellie"],
)  # fmt: skip
def test_names_that_sound_different_are_two(pair):
    assert not NAMES.alike(*pair.split())


@pytest.mark.parametrize("pair", [("Jon C", "Jon K"), ("Ben N", "Ben"), ("CJ", "KJ")])
def test_an_initial_tells_two_names_apart(pair):
    assert not NAMES.alike(*pair)


def test_a_name_that_sounds_like_another_is_refused_however_it_is_given():
    party = Party(players="Jon,Ben,Cy")
    party.claim("Ben")
    assert "sounds just like Jon" in party.phone("new", requests.Join("John")).message
    assert "sounds just like Jon" in party.phone("Ben", requests.Rename("John")).message
    assert "sounds just like Jon" in Party(None, "").say("Jon, John, Cy", typed=True)
    with pytest.raises(HostError, match="John sounds just like Jon"):
        Party(players="Jon,John,Cy")


def test_a_leavers_name_is_kept_for_as_long_as_an_undo_could_bring_them_back():
    party = Party(players="Ana,Ben,Cy,Di")
    party.claim("Cy")
    party.menu("change players", "someone leaves", "Ben", "yes")
    assert "only just left" in party.phone("Cy", requests.Rename("Ben")).message
    party.press(".")
    assert list(party.positions) == ["Ana", "Ben", "Cy", "Di"]


@pytest.mark.parametrize("name", ["Blue", "silver", "Team Blue", "Blue 2", "Greene"])
def test_no_one_is_called_by_another_seats_colour(name):
    party = Party()
    party.claim("Ana")
    assert "colour" in party.phone("Ana", requests.Rename(name)).message


def test_someone_called_blue_gets_blue():
    party = Party(players="Blue,Ana,Cy")
    party.phone("new", requests.Join("Silver"))
    assert [(seat.name, seat.colour) for seat in party.view().seats] == [
        ("Blue", "blue"), ("Ana", "red"), ("Cy", "green"), ("Silver", "silver")
    ]  # fmt: skip


def test_a_name_that_the_voice_cannot_say_is_shown_as_typed_and_spoken_as_a_colour():
    party = Party(players="李明,王芳,Zoë", paced=True)
    assert "with Red, Blue and Zoë" in spoken(party)
    assert "I'll call you Blue" in spoken(party)
    assert list(party.positions) == ["李明", "王芳", "Zoë"]
    party.claim("李明")
    party.phone("李明", requests.Rename("李华"))
    party.restart(resume=False)
    assert not set("李明王芳华") & set(spoken(party))


def test_it_is_spoken_by_its_recording_or_its_respelling_if_it_has_one():
    tape = TapeRecorder()
    party = Party(players="李明,王芳,Zoë", recorder=tape, pronounce={"王芳": "Wong Fong"})
    party.menu("change players", "name a player", "李明")
    tape.room = b"\1\2"
    party.press("enter")
    party.cues.clear()
    party.turn_of("李明").press("/")
    assert "Wong Fong" in spoken(party)
    assert any(b"\1\2" in cue.spoken for cue in party.cues if isinstance(cue, Say))


def test_a_saved_game_with_two_names_that_sound_alike_tells_them_apart_as_written():
    party = Party(players="Claire,Zed,Cy")
    records = party.store.records
    party.store.records = {name: raw.replace(b"Zed", b"Clare") for name, raw in records.items()}
    party.restart().menu("stop playing", "forget one person", "Clare", "yes")
    assert [seat.name for seat in party.view().seats] == ["Claire", "Blue", "Cy"]
    assert party.evening.regulars.known[0].people == ("Claire", "Cy")
    assert party.evening.roster.called("Clare").name == "Claire"
