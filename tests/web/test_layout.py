"""Nothing is cut off, overlapped or too small, with the most players and the longest names."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import claim, drawn, join
from tests.support.party import FLY_HIGH, WYR, Party
from voicehost.core.cards import CATEGORIES, Dilemma
from voicehost.core.seats import MAX_NAME_LENGTH
from voicehost.host.inputs import Press

MEASURE = (Path(__file__).parents[1] / "support/layout.js").read_text()
FULL_HD = {"viewport": {"width": 1920, "height": 1080}}
SMALLEST_ON_TV = 22  # pixels, at full HD
SCREENS = {
    "plain": ({"width": 390, "height": 740}, "100%"),
    "big text": ({"width": 390, "height": 740}, "200%"),
    "400% zoom": ({"width": 320, "height": 256}, "100%"),
}
OPTIONS = (
    "have all your food chewed for you by a pelican with a heavy cold",
    "lick every meal for a month off the back of a wet buffalo",
)


def names(count):
    surname = " Wolfeschlegel-Woodhammer"
    return [f"M{chr(ord('a') + n)}x{surname}"[:MAX_NAME_LENGTH] for n in range(count)]


def sides(count):
    everyone = names(count)
    if count <= 8:
        return ",".join(everyone)
    return ",".join("+".join(everyone[n : n + 2]) for n in range(0, count, 2))


class Screens:
    def __init__(self, host, visit, name=None):
        self._host = host
        self.tv = visit(host.tv_url, FULL_HD, reduced_motion="reduce")
        self.phone = visit(host.join_url, reduced_motion="reduce")
        if name:
            claim(self.phone, name)
        else:
            join(self.phone, "Ana")

    def faults(self):
        drawn(self.tv, self._host.ask)
        drawn(self.phone, self._host.ask)
        found = self._measure("tv", self.tv, smallest=SMALLEST_ON_TV, scrolls=False)
        if self.tv.locator("#spotlight").is_visible():
            self.tv.evaluate("document.getElementById('spotlight').hidden = true")
            found += self._measure("tv", self.tv, smallest=SMALLEST_ON_TV, scrolls=False)
        for screen, (size, text) in SCREENS.items():
            self.phone.set_viewport_size(size)
            self.phone.evaluate("(size) => document.documentElement.style.fontSize = size", text)
            found += self._measure(screen, self.phone, smallest=14, scrolls=True)
        return found

    def _measure(self, screen, page, **options):
        return [f"{screen}: {fault}" for fault in page.evaluate(MEASURE, options)]


@pytest.mark.parametrize("count", [3, 8, 16])
def test_would_you_rather_fits_from_the_lobby_to_a_reveal_and_the_rules(stage, visit, count):
    cards = [Dilemma(f"t/{c}", OPTIONS, ("pelican", "wet buffalo"), c) for c in CATEGORIES]
    host = stage(Party(None, sides(count), cards=cards))
    screens = Screens(host, visit, names(1)[0])
    assert screens.faults() == []

    with host.scene() as party:
        party.pick("Would You Rather", "start")
        party.turn_of(names(1)[0]).seal(1)
    assert screens.faults() == []

    with host.scene() as party:
        party.press("enter", 1)
    assert screens.faults() == []

    with host.scene() as party:
        party.say("okay narrator explain the game")
    expect(screens.tv.locator("#captions")).to_contain_text("On your turn")
    assert screens.faults() == []


@pytest.mark.parametrize("count", [3, 8, 16])
def test_fly_highs_reveal_and_a_shared_win_fit(stage, visit, count):
    host = stage(Party(FLY_HIGH, sides(count), steps=2))
    screens = Screens(host, visit, host.ask["who"][0])
    assert screens.faults() == []

    for call in (2, 1):
        with host.scene() as party:
            party.play_round([call] * (min(count, 8) - 1), call)
        drawn(screens.phone, host.ask)
        # The phone was left at 400%, where the card is all that there is room for.
        news = screens.phone.locator("#winners" if party.game.winners else "#reveal")
        expect(news).to_be_in_viewport(ratio=0.9)
        assert screens.faults() == []
    assert party.game.winners

    screens.tv.reload()  # which spares waiting for the winners' hearts to arrive
    for page in (screens.tv, screens.phone):
        for award in party.view().finale.awards:
            expect(page.locator("#finale").get_by_text(award)).to_be_visible()
    assert screens.faults() == []


def test_the_count_and_secrets_in_the_hand_fit(stage, visit):
    host = stage(Party(None, "", secrets="hands"))
    screens = Screens(host, visit)
    assert screens.faults() == []

    with host.scene() as party:
        party.press(3)
        party.pick("Would You Rather", "start")
        party.turn_of("Ana")
    assert screens.faults() == []

    with host.scene() as party:
        party.turn_of("Ana", Ana=party.game.rules.steps).press("enter", "enter")
        assert party.kind == "tally"
    assert screens.faults() == []

    host = stage(Party(FLY_HIGH, sides(8), secrets="hands").turn_of(names(1)[0]))
    screens = Screens(host, visit, names(1)[0])
    with host.scene() as party:
        party.press(1, *["enter"] * 7, 1)
        assert party.kind == "list"
    assert screens.faults() == []


def test_a_finale_that_a_power_cut_interrupted_is_shown_in_the_lobby(stage, visit):
    party = Party(FLY_HIGH, sides(8), steps=1)
    party.press(1, *[1, "enter"] * 7)
    party.handle(Press("1", False), finish=False)
    host = stage(party.restart())
    screens = Screens(host, visit, names(1)[0])
    expect(screens.tv.locator("#finale")).to_contain_text("win together")
    expect(screens.tv.get_by_alt_text("QR code")).to_be_visible()
    assert screens.faults() == []


def test_the_longest_typed_question_fits_the_tv(stage, visit):
    host = stage(Party(WYR, sides(8)).turn_of(names(1)[0], **{names(1)[0]: 12}))
    tv = visit(host.tv_url, FULL_HD, reduced_motion="reduce")
    with host.scene() as party:
        party.host.prompter.dictation.write(tuple((each * 4)[:200] for each in OPTIONS))
        party.wait(1)
    drawn(tv, host.ask)
    expect(tv.locator("#question .label")).to_have_count(2)
    assert tv.evaluate(MEASURE, {"smallest": SMALLEST_ON_TV, "scrolls": False}) == []


def test_a_long_line_is_paged_and_never_hides_the_board_or_the_way_in(stage, visit):
    host = stage(Party(secrets="hands"))
    tv = visit(host.tv_url, FULL_HD)
    drawn(tv, host.ask)
    tv.clock.install()
    with host.scene() as party:
        rules = party.say("okay narrator explain the game")
    expect(tv.locator("#captions")).to_contain_text(rules[:20])

    pages = []
    while not pages or not rules.endswith(pages[-1]):
        pages.append(tv.locator("#captions .line").inner_text().strip())
        assert tv.locator(".paths").is_visible()
        assert tv.locator(".code").is_visible()
        assert len(pages) < 6
        tv.clock.fast_forward(60_000)
    assert len(pages) > 1
    assert " ".join(pages) == rules


def test_free_starts_show_their_keys_and_categories_and_no_pieces_are_stacked(stage, visit):
    host = stage(Party(variants=["choose-starts"]))
    tv = visit(host.tv_url, FULL_HD, reduced_motion="reduce")
    expect(tv.locator(".free-start")).to_have_count(8)
    expect(tv.locator(".piece")).to_have_count(0)
    with host.scene() as party:
        party.press(3)
    expect(tv.locator(".piece")).to_have_count(1)
    for option in host.ask["options"]:
        start = tv.locator(".free-start", has_text=option["key"])
        expect(start).to_have_text(option["label"] + option["key"])
    assert tv.evaluate(MEASURE, {"smallest": SMALLEST_ON_TV, "scrolls": False}) == []
