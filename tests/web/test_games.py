"""Whole games in Chromium, against the real host."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import TV, choice, claim, press, shows, tap
from tests.support.relay import Relay
from tests.support.served import new_game

GAMES = ["would-you-rather", "fly-high"]
UNUSUAL_ASKS = {"start", "consensus", "dip", "offence", "objection", "mercy", "reward", "target"}


def pick(ask):
    """Everyone agrees, except in a Quagmire, where the last voter splits the table."""
    if not ask["options"]:
        return "1" if ask["kind"] == "debate" else "enter"
    return "2" if ask["kind"] == "ballot" and len(ask["who"]) == 1 else "1"


def play(host, phones, until=lambda ask: False):
    """Answer by phone where the player has one. Yields each ask just before it is answered."""
    while not host.events("over") and not until(ask := host.ask):
        yield ask
        if phone := phones.get(ask["who"][0]):
            tap(phone, ask, pick(ask))
            host.after(ask)
        else:
            host.answer(pick(ask) if ask["options"] else "enter")


def seat(visit, url, name):
    phone = visit(url)
    claim(phone, name)
    return phone


def expect_winners(host, pages):
    (over,) = host.events("over")
    for page in pages:
        for name in over["winners"]:
            expect(page.locator("#winners")).to_contain_text(name)


@pytest.mark.parametrize("game", GAMES)
def test_three_phones_and_the_tv_play_to_the_end_and_every_screen_passes_axe(serve, visit, game):
    host = serve(*new_game(game))
    phones = {name: seat(visit, host.join_url, name) for name in ("Ana", "Ben", "Cy")}
    tv = visit(host.tv_url, TV)
    audited = set()

    for ask in play(host, phones):
        expect(tv.locator("#stage")).to_have_attribute("data-ask", str(ask["id"]))
        expect(tv.locator(".awaited")).to_contain_text(ask["who"][0])
        audit_once(tv, ("tv", ask["kind"], tv.locator("#reveal").is_visible()), audited)
        for phone in phones.values():
            expect(phone.locator("#move")).to_have_attribute("data-ask", str(ask["id"]))
            form = phone.locator("#move").get_attribute("data-form")
            audit_once(phone, (form, form == "buttons" and ask["kind"]), audited)

    expect_winners(host, [tv, *phones.values()])
    expect(tv.locator("#reveal")).to_be_visible()
    audit(phones["Ana"])
    expect(tv.locator("#spotlight")).to_be_hidden()
    audit(tv)


def audit_once(page, screen, audited):
    if screen not in audited:
        audited.add(screen)
        audit(page)


@pytest.mark.parametrize(
    ("game", "ballot"), [("would-you-rather", "ballot"), ("fly-high", "verdict")]
)
def test_phones_and_keypad_mix_through_a_reload_and_a_dropped_connection(
    serve, visit, game, ballot
):
    host = serve(*new_game(game, "Ana,Ben,Cy,Di"))
    leader = host.events("turn")[0]["player"]
    others = [name for name in ("Ana", "Ben", "Cy", "Di") if name != leader]
    # The one who is to lose their connection must have a part in the ballot.
    unlucky, steady = (others[0], others[1]) if ballot == "ballot" else (leader, others[0])
    tv = visit(host.tv_url, TV)

    with Relay(host) as wifi:
        phones = {
            unlucky: seat(visit, wifi.join_url, unlucky),
            steady: seat(visit, host.join_url, steady),
        }
        phone = phones[unlucky]
        list(play(host, phones, until=lambda ask: ask["kind"] == ballot))
        ask = host.ask
        assert unlucky in ask["who"]

        phone.reload()
        shows(phone, ask)
        wifi.cut()
        expect(phone.locator("#trouble")).to_contain_text("Reconnecting")
        choice(phone, "1").tap()
        expect(phone.locator("#problem")).to_contain_text("Can’t reach the host")
        audit(phone)
        assert host.ask == ask

        wifi.is_up = True
        expect(phone.locator("#trouble")).to_be_empty()
        tap(phone, ask, "1")
        host.after(ask)
        expect(tv.locator(".count")).to_have_text("1 sealed")

        # The rest of this seat's game is on the keypad, beginning in mid-ballot.
        switcher = steady if ballot == "ballot" else unlucky
        switching = phones.pop(switcher)
        press(switching, "Use the keypad instead")
        expect(switching.locator("#choices")).to_contain_text("on the keypad")
        audit(switching)

        list(play(host, phones))
        expect_winners(host, [tv, phone, switching])


def test_the_screens_that_a_short_game_misses_pass_axe(serve, visit):
    host = serve("--players", "Ana,Ben,Cy", "--variant", "strict", "--seed", "1")
    phone, tv = seat(visit, host.join_url, "Ana"), visit(host.tv_url, TV)

    def pick_entry(label):
        ask = host.ask
        return host.answer(next(each["key"] for each in ask["options"] if each["label"] == label))

    pick_entry("Would You Rather")
    shows(phone, pick_entry("practice ballot"))
    audit(phone)
    choice(phone, "2").tap()
    expect(tv.locator("#ask h2")).to_contain_text("Two")
    pick_entry("no")
    pick_entry("start")
    while host.ask["who"] != ["Ana"] or host.ask["kind"] != "prediction":
        host.answer(pick(host.ask) if host.ask["options"] else "enter")
    expect(phone.locator("#choices")).to_contain_text("For your eyes only")
    expect(tv.locator("#question")).to_be_hidden()
    audit(phone)

    talk = serve("--players", "Ana,Ben", "--variant", "conversation")
    tv = visit(talk.tv_url, TV)
    expect(tv.locator("#question .label")).to_have_count(2)
    audit(tv)


def test_start_spaces_consensus_the_quagmire_and_objections_pass_axe(serve, visit):
    # With this seed, three right predictions leave Cy to start on a Quagmire.
    host = serve(*new_game("would-you-rather", steps=9, seed=3), "--variant", "choose-starts")
    phones = {name: seat(visit, host.join_url, name) for name in ("Ana", "Cy")}
    tv = visit(host.tv_url, TV)
    objection = ["objection", 3, 1, 1, 1]  # heard before, guilty twice, forgiven
    cards = [1, "enter", 1] * 3
    audited = set()

    for key in [1, 2, 3, *cards, 1, *objection, "enter", 1, 2, 2, 1]:
        ask = host.ask
        phone = next((phones[name] for name in ask["who"] if name in phones), None)
        if phone and ask["kind"] in UNUSUAL_ASKS - audited:
            audited.add(ask["kind"])
            shows(phone, ask)
            expect(tv.locator("#stage")).to_have_attribute("data-ask", str(ask["id"]))
            audit(phone)
            if ask["kind"] in ("start", "target"):  # The TV draws every ask alike.
                audit(tv)
        if key == "objection":
            host.say("okay narrator, objection")
        else:
            host.answer(key)
    assert audited == UNUSUAL_ASKS
