"""Every screen says what happened."""

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import TV, claim, drawn
from tests.support.party import Party


def screens(host, visit, name="Ben"):
    phone = visit(host.join_url, reduced_motion="reduce")
    claim(phone, name)
    return phone, visit(host.tv_url, TV, reduced_motion="reduce")


def expect_card(pages, tone, *texts):
    for page in pages:
        for text in texts:
            expect(page.locator("#reveal")).to_contain_text(text)
        expect(page.locator(f"#reveal .outcome.{tone}")).to_be_visible()


def test_rulings_setbacks_skips_and_undos_each_get_a_card(stage, visit):
    host = stage(Party().turn_of("Ana", Ana=4, Ben=3))
    pages = screens(host, visit)
    with host.scene() as party:
        party.press(1, "enter")
        party.menu("objection", "mere preference")
        party.seal(1, 1)
    expect_card(pages, "bad", "Guilty", "A new question is needed")

    with host.scene() as party:
        party.press("enter")
        party.menu("objection", "mere preference")
        party.seal(1)
        party.menu("change players", "carry on", party.ask["who"][0])
    expect_card(pages, "good", "Too few votes")

    with host.scene() as party:
        party.seal(1, 2)
        party.pick("send someone back", "Ben")
    expect_card(pages, "bad", "Ben is sent back")
    audit(pages[0])

    with host.scene() as party:
        party.press("-")
    expect_card(pages, "news", "Card skipped")
    with host.scene() as party:
        party.press(".")
    expect_card(pages, "news", "Undone: the skip")


def test_a_card_outlasts_a_quick_next_move_until_it_can_have_been_read(stage, visit):
    host = stage(Party().turn_of("Ana"))
    tv = visit(host.tv_url, TV)
    drawn(tv, host.ask)
    tv.clock.pause_at(tv.evaluate("Date.now() / 1000") + 1)
    with host.scene() as party:
        party.play_card(right=False)
    expect_card([tv], "bad", "Ana misread the room")
    with host.scene() as party:
        party.seal(1)
    expect(tv.locator("#ask h2")).to_have_text("Argue it out")
    expect(tv.locator("#reveal")).to_be_visible()

    tv.clock.fast_forward(8100)
    tv.clock.resume()
    with host.scene() as party:
        party.press("enter")
    expect(tv.locator("#reveal")).to_be_hidden()


def test_teams_pieces_go_by_colour_the_winner_is_called_so_and_captions_are_lines(stage, visit):
    host = stage(Party(players="Ana+Ben,Cy+Di").turn_of("Ana", Ana=12))
    phone, tv = screens(host, visit)
    expect(tv.locator(".piece text")).to_have_text(["R", "B"])
    expect(tv.locator("#places .note").first).to_have_text("Team Red, 1st, in the centre")
    expect(tv.locator("#turn")).to_contain_text("Team Red’s turn Ana and Ben")
    for page in (phone, tv):
        expect(page.locator("#places .name")).to_have_text(["Ana and Ben", "Cy and Di"])
    with host.scene() as party:
        party.press("enter")
        party.seal(1, 2)
        party.press(0, 0, 0)
    for page in (phone, tv):
        expect(page.locator("#places .note").first).to_have_text("Team Red, 1st, winner")
    expect(phone.locator("#captions .line")).to_have_count(3)
    expect(phone.locator("#captions .sound")).to_have_text(["Listening"])
