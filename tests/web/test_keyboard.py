"""The phone page with a keyboard and no finger."""

from playwright.sync_api import expect

from tests.support.browsers import choice, claim, press, shows
from tests.support.party import Party


def test_the_choices_are_one_tab_away_and_escape_closes_the_nearest_thing(stage, visit):
    host = stage(Party().turn_of("Ana"))
    phone = visit(host.join_url, reduced_motion="reduce")
    claim(phone, "Ben")
    with host.scene() as party:
        party.seal(1)
    for key in ("1", "1"):  # the table's choice, and then Ben's own prediction
        ask = host.ask
        shows(phone, ask)
        phone.keyboard.press("Tab")
        expect(choice(phone, key)).to_be_focused()
        phone.keyboard.press("Enter")
        expect(phone.locator("#move")).not_to_have_attribute("data-ask", str(ask["id"]))

    press(phone, "Undo")
    expect(phone.locator("#confirm")).to_be_visible()
    phone.keyboard.press("Escape")
    expect(phone.locator("#confirm")).to_be_hidden()
    assert host.ask["kind"] == "debate"

    phone.get_by_text("More commands").click()
    phone.locator("[data-command=menu]").click()
    expect(phone.locator("#situation")).to_have_text("Paused")
    phone.keyboard.press("Escape")
    expect(phone.locator("#more-commands")).to_be_hidden()
    assert host.ask["kind"] == "menu"
    phone.keyboard.press("Escape")
    expect(phone.locator("#prompt")).to_have_text("Argue it out")
