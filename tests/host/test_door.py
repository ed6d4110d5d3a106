from tests.support.party import Party
from voicehost.host.inputs import Connected, Fault, Paired

BROWSERS = "phone of Ana", "the TV", "an onlooker"


def watched_game():
    party = Party(has_pages=True)
    for browser in BROWSERS:
        party.handle(Paired(browser))
    party.claim("Ana")
    party.handle(Connected("the TV", tv=True))
    return party


def admitted(party):
    return [browser for browser in BROWSERS if party.evening.door.admits(browser)]


def test_only_the_phones_and_the_tv_of_an_unfinished_game_need_no_code_after_a_restart():
    party = watched_game()
    assert admitted(party) == list(BROWSERS)
    assert admitted(party.restart().restart()) == ["phone of Ana", "the TV"]
    assert admitted(party.restart(resume=False)) == ["phone of Ana", "the TV"]
    party.pick("no", "no")  # Not that game, and not the same table.
    assert admitted(party) == []


def test_last_weeks_guests_need_the_code_once_their_game_is_over():
    party = watched_game()
    party.menu("stop playing", "end this game", "yes")
    assert admitted(party.restart()) == []


def test_another_groups_game_admits_no_one_from_an_unfinished_one():
    assert admitted(Party(players="Di,Ed,Flo", store=watched_game().store)) == []


def test_newcomers_are_announced_once_each_and_together_if_the_host_was_talking():
    party = Party()
    party.handle(Fault("saving-again"), finish=False)
    for browser in ("a", "b", "a"):
        party.handle(Paired(browser), finish=False)
    assert "device" not in party.wait(0.5)
    assert party.wait(1) == "2 new devices have connected."


def test_the_code_is_not_given_out_while_the_door_is_closed():
    party = Party(has_pages=True, address=lambda: "10.0.0.2:80")
    party.menu("rules and help", "the door", "close the door")
    assert "closed to new phones" in party.menu("rules and help", "how to join")
