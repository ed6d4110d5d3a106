from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import TV, claim
from tests.support.party import FLY_HIGH, Party


def test_a_player_passes_and_then_types_an_answer_that_stays_text(stage, visit):
    party = Party(FLY_HIGH).turn_of("Ana")
    party.press(1)
    host = stage(party)
    phone, tv = visit(host.join_url, reduced_motion="reduce"), visit(host.tv_url, TV)
    claim(phone, "Ben")
    phone.locator("#timely-commands [data-command=pass]").click()
    expect(phone.locator("#captions")).to_contain_text("I'll come back to you, Ben")
    audit(phone)

    phone.get_by_label("Rather type your answer?").fill("A <b>goat</b>")
    phone.get_by_role("button", name="Read it out").click()
    expect(phone.locator("#answer-form")).to_be_hidden()
    expect(tv.locator("body")).not_to_contain_text("goat")
    with host.scene() as party:
        party.seal(1)
    expect(tv.locator("#reveal")).to_contain_text("Ben: A <b>goat</b>")
