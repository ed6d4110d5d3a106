"""Getting a seat, and keeping it."""

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import TV, choice, claim, press, shows, tap
from tests.support.relay import Relay
from tests.support.served import new_game

MARKUP = "<img src=x onerror=a()>"


def join(phone, name):
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(phone.locator("#me")).to_contain_text(name)


def test_joining_by_address_and_code_then_putting_the_seats_in_order(serve, visit):
    host = serve()
    tv = visit(f"{host.origin}/tv", TV)
    tv.get_by_label("six-digit code").fill(host.code)
    audit(tv)
    press(tv, "Go")
    expect(tv.locator("#invitation .address")).to_have_text(f"127.0.0.1:{host.port}")
    expect(tv.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)

    phone = visit(host.origin)
    phone.get_by_label("six-digit code").fill("12")
    press(phone, "Go")
    expect(phone.get_by_role("alert")).to_contain_text("not this table’s code")
    audit(phone)
    assert tv.locator("#invitation .code").inner_text().replace(" ", "") == host.code
    phone.get_by_label("six-digit code").fill(" ".join(host.code))  # as it is spoken, or dictated
    press(phone, "Go")
    phone.get_by_label("Yes").check()
    audit(phone)
    phone.get_by_label("No", exact=True).check()
    join(phone, MARKUP)

    for name in ("Ben", "W" * 24):
        host.browser().act("join", name=name).raise_for_status()
    for summary in phone.locator("summary:visible").all():
        summary.click()
    press(phone, "Move Ben earlier")
    expect(tv.locator("#seats .name")).to_have_text(["Ben", MARKUP, "W" * 24])
    expect(phone.get_by_role("button", name="Move Ben earlier")).to_be_focused()
    audit(phone)
    audit(tv)

    phone.get_by_label("A new name").fill("Ben")
    press(phone, "Change name")
    expect(phone.locator("#problem")).not_to_be_empty()
    phone.get_by_label("A new name").fill("Ana")
    press(phone, "Change name")
    expect(tv.locator("#seats .name")).to_have_text(["Ben", "Ana", "W" * 24])


def test_a_replacement_phone_needs_consent_and_sees_no_sealed_choice(serve, visit):
    host = serve(*new_game("would-you-rather"))
    ask = host.ask
    old, new = visit(host.join_url), visit(host.join_url)
    claim(old, ask["who"][0])
    tap(old, ask, "2")
    debate = host.after(ask)

    new.get_by_text("Changed phones?").click()
    press(new, f"I’m {ask['who'][0]}")
    expect(new.locator("#consent")).to_be_visible()
    audit(new)
    host.after(debate)
    host.answer("1")
    expect(new.locator("#me")).to_contain_text(ask["who"][0])
    expect(new.locator("#choices [data-key]")).to_have_count(0)
    expect(old.get_by_role("heading", name="Take a seat")).to_be_visible()


def test_a_phone_and_the_tv_come_back_unaided_after_sleep_and_after_a_restart(serve, visit):
    host = serve(*new_game("fly-high"))
    tv = visit(host.tv_url, TV)
    with Relay(host) as wifi:
        phone = visit(wifi.join_url)
        phone.clock.install()
        phone.reload()
        claim(phone, host.ask["who"][0])

        wifi.silence_streams()
        ask = host.answer("1")
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone.locator("#move")).to_have_attribute("data-ask", str(ask["id"]))

        wifi.silence_streams()
        ask = host.answer("1")
        phone.clock.fast_forward(10_000)
        expect(phone.locator("#move")).to_have_attribute("data-ask", str(ask["id"]))

        host.stop()
        expect(tv.get_by_role("status")).to_contain_text("Reconnecting")
        host.start("--resume")
        expect(tv.locator("#ask h2")).to_have_text("Paused")
        audit(tv)
        tap(phone, host.ask, "enter")
        expect(choice(phone, "2")).to_be_visible()


def test_a_typed_question_reaches_every_screen_as_text(serve, visit):
    host = serve(*new_game("would-you-rather"))
    while host.ask["kind"] != "invent":
        host.answer("1" if host.ask["options"] else "enter")
    phone, tv = visit(host.join_url), visit(host.tv_url, TV)
    claim(phone, host.ask["who"][0])
    shows(phone, host.ask)
    options = [MARKUP, ("eat a very long sandwich " * 8).strip()]

    phone.get_by_label("Would you rather…", exact=True).fill(options[0])
    host.press("0")  # a new view must not wipe what has been typed
    phone.get_by_label("Or would you rather…").fill(options[1])
    press(phone, "Ask it")
    for page in (phone, tv):
        expect(page.locator("#question .label")).to_have_text(options)
    assert tv.locator("#now").evaluate("(node) => node.scrollHeight <= node.clientHeight + 1")


def test_last_weeks_phone_waits_at_the_code_until_its_player_is_in_a_game(serve, visit):
    host = serve(*new_game("would-you-rather"))
    phone = visit(host.join_url)
    claim(phone, "Ana")
    host.say("okay narrator end game")
    host.answer("1")
    host.stop()
    host.start()
    expect(phone.locator("#code")).to_be_visible()
    while not host.events("turn"):  # The same table, and the first game.
        host.answer("1")
    expect(phone.locator("#move")).to_have_attribute("data-ask", str(host.ask["id"]))
