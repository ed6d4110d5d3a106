"""What a phone gives away, to the eye or to a screen reader, and which taps it believes."""

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import choice, claim, press, shows, tap
from tests.support.served import new_game

FLY_HIGH = new_game("fly-high", "Ana,Ben,Cy,Di")


def leading_phone(host, visit, way=None):
    phone = visit(host.join_url, reduced_motion="reduce")
    if way:
        phone.get_by_label("Yes").check()
        phone.get_by_label(way).check()
    claim(phone, host.ask["who"][0])
    return phone


def accessibility_tree(page):
    """All that Chromium tells a screen reader, the focus included, less its own numbering."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return [
        (
            node["role"]["value"],
            node.get("name", {}).get("value"),
            [
                (each["name"], each["value"].get("value"))
                for each in node["properties"]
                if each["name"] != "url"
            ],
        )
        for node in nodes
        if not node["ignored"]
    ]


def test_the_discreet_ballot_sounds_the_same_after_either_choice(serve, visit):
    trees, reveals = [], []
    for down_the_screen in (0.02, 0.98):
        host = serve(*new_game("would-you-rather"))
        phone = leading_phone(host, visit, "Discreet ballot")
        ask = host.ask
        shows(phone, ask)
        halves = phone.get_by_role("button", name="Ballot", exact=True)
        assert [half.bounding_box() for half in halves.all()] == [
            {"x": 0, "y": y, "width": 390, "height": 370} for y in (0, 370)
        ]
        assert halves.first.aria_snapshot() == halves.last.aria_snapshot()
        expect(phone.locator("#announcer")).to_have_text("Your move. Top is one, bottom is two.")
        phone.evaluate("document.getElementById('announcer').textContent = ''")

        phone.touchscreen.tap(195, 740 * down_the_screen)
        host.answer(host.after(ask) and "enter")  # end the debate, whose clock would differ
        shows(phone, host.ask)
        expect(phone.locator("#announcer")).to_have_text("Sealed.")
        trees.append(accessibility_tree(phone))

        host.answer("1")
        reveals.append(phone.locator("#reveal dd").last.inner_text())
    assert trees[0] == trees[1]
    assert reveals[0] != reveals[1]


def test_no_option_looks_chosen_before_or_after(serve, visit):
    pictures = []
    for key in "12":
        host = serve(*FLY_HIGH)
        phone = leading_phone(host, visit)
        ask = host.answer("1")
        shows(phone, ask)
        untouched = phone.screenshot()
        choice(phone, key).hover()
        phone.mouse.down()
        assert phone.screenshot() == untouched
        phone.mouse.up()
        shows(phone, host.after(ask))
        pictures.append(phone.screenshot())
    assert pictures[0] == pictures[1]


def test_a_finger_meant_for_one_verdict_never_gives_the_next(serve, visit):
    host = serve(*FLY_HIGH)
    phone = leading_phone(host, visit)
    first = host.answer("1")
    shows(phone, first)

    # Tap again the instant that the next verdict's buttons appear, however slow this machine.
    phone.evaluate(
        """(first) => new MutationObserver(([{ target }], observer) => {
            if (target.dataset.ask === first) return;
            observer.disconnect();
            document.querySelector("#choices [data-key='1']").click();
        }).observe(document.getElementById("move"), { attributeFilter: ["data-ask"] })""",
        str(first["id"]),
    )
    taps = []
    phone.on("request", lambda sent: taps.append(sent.post_data_json["ask"]))
    choice(phone, "1").tap()
    second = host.after(first)
    shows(phone, second)
    assert taps == [first["id"]]

    # A finger that landed before the ask changed, and lifts long after.
    choice(phone, "1").dispatch_event("pointerdown")
    host.press("*")
    host.after(second)
    third = host.answer("enter")
    shows(phone, third)
    choice(phone, "1").dispatch_event("click")
    tap(phone, third, "2")
    host.after(third)
    assert taps == [first["id"], third["id"]]


def test_a_ballot_does_not_move_when_someone_else_votes(serve, visit):
    host = serve(*new_game("would-you-rather"))
    while host.ask["kind"] != "ballot":
        host.answer("1" if host.ask["options"] else "enter")
    phone = visit(host.join_url, reduced_motion="reduce")
    claim(phone, host.ask["who"][1])
    shows(phone, host.ask)
    before, captions = choice(phone, "1").bounding_box(), phone.locator("#captions").inner_text()
    host.answer("1")
    expect(phone.locator("#captions")).not_to_have_text(captions, use_inner_text=True)
    assert choice(phone, "1").bounding_box() == before


def test_a_phone_that_speaks_keeps_private_questions_veiled_until_asked(serve, visit):
    host = serve(*FLY_HIGH)
    phone = leading_phone(host, visit, "Discreet ballot")
    shows(phone, host.ask)
    expect(phone.locator("#announcer")).to_have_text("Your move.")
    expect(phone.locator("#choices [data-key]")).to_have_count(0)
    audit(phone)

    phone.get_by_role("button", name="Show private text").click()
    expect(phone.locator("#choices [data-key]")).to_have_count(3)
    expect(phone.locator("#play")).to_be_focused()
    tap(phone, host.ask, "1")

    expect(phone.locator("#discreet")).to_be_visible()
    audit(phone)
    press(phone, "Hide ballot")
    audit(phone)
    press(phone, "Use the keypad instead")
    press(phone, "Vote on this phone instead")
    press(phone, "Open the discreet ballot")
    for news in ("Sealed. Your move. Top is one, bottom is two.", "Sealed. Your move."):
        ask = host.ask
        shows(phone, ask)
        phone.touchscreen.tap(195, 100)
        shows(phone, host.after(ask))
        expect(phone.locator("#announcer p").last).to_have_text(news)
    phone.reload()
    expect(phone.locator("#discreet")).to_be_visible()


def test_a_phone_that_speaks_may_use_the_keypad_or_labelled_buttons(serve, visit):
    phone = leading_phone(serve(*new_game("would-you-rather")), visit, "The keypad")
    expect(phone.locator("#choices")).to_contain_text("Vote on the keypad")
    phone.get_by_text("This phone", exact=True).click()
    phone.get_by_label("Labelled buttons").check()
    expect(phone.locator("#choices [data-key]")).to_have_count(2)


def test_focus_stays_put_and_only_one_thing_is_ever_announced(serve, visit):
    host = serve(*new_game("would-you-rather"))
    phone = visit(host.join_url)
    claim(phone, next(name for name in ("Ana", "Ben") if name not in host.ask["who"]))
    repeat = phone.locator("#commands button").first
    repeat.focus()
    host.answer("1")

    expect(phone.get_by_role("timer")).to_contain_text("2:58")
    expect(repeat).to_be_focused()
    live = phone.locator("[aria-live], [role=status], [role=alert], [role=log]")
    assert live.filter(visible=True).all_inner_texts() == ["Your move."]


def test_your_move_waits_until_the_host_has_finished_speaking(room, serve, visit):
    host = serve(*FLY_HIGH, settings="voice.rate = 2.0", room=room)
    phone = leading_phone(host, visit)
    host.press("1")
    expect(phone.locator("#question")).to_be_visible()
    moments = phone.evaluate(
        """() => new Promise((resolve) => {
            const moments = [];
            new EventSource("/tv/events").addEventListener("view", ({ data }) =>
                moments.push(JSON.parse(data).speaking ? "speaking" : "quiet"));
            new MutationObserver(([{ addedNodes: [said] }]) => {
                if (said) resolve([...moments, said.textContent]);
            }).observe(document.getElementById("announcer"), { childList: true });
        })"""
    )
    assert moments[0] == "speaking"
    assert moments[-2:] == ["quiet", "Your move."]

    # Nor is "Sealed" kept until after the next player is called, when it would be about them.
    phone.evaluate("document.getElementById('announcer').textContent = ''")
    tap(phone, host.ask, "1")
    expect(phone.locator("#announcer")).to_have_text("Your move.")
