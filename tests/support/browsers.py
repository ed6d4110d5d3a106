"""Chromium, showing the real pages as a phone or a TV."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}}
_STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]
# This replaces Playwright's own list, so it repeats those that matter here. The last three draw an
# address bar for each page, which takes more of the processor than the page does.
_UNWANTED = (
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,AimEnabled,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is missing: install Debian's chromium package."
    expect.set_options(timeout=20_000)  # only turns a hang into a failure
    with sync_playwright() as playwright:
        flags = [*_STAY_OFFLINE, f"--disable-features={_UNWANTED}"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")


def claim(page, name):
    press(page, f"I’m {name}")
    expect(page.locator("#me")).to_contain_text(name)


def shows(page, ask):
    """Wait until a phone has drawn this ask, and would take a tap."""
    _wait_for(page, f"body:not(.settling) #move[data-ask='{ask['id']}']")


def drawn(page, ask):
    """Wait until a phone or the TV has drawn this ask."""
    _wait_for(page, f"[data-ask='{ask['id']}']")


def _wait_for(page, selector):
    # One long wait in the page, since Playwright's own polling backs off to half a second.
    page.evaluate(
        """(selector) => new Promise((resolve, reject) => {
            const look = () => document.querySelector(selector) ? resolve() : setTimeout(look, 20);
            look();
            setTimeout(() => reject(new Error(`Never saw ${selector}`)), 20000);
        })""",
        selector,
    )


def choice(page, key):
    return page.locator(f"#choices [data-key='{key}']")


def tap(page, ask, key):
    shows(page, ask)
    choice(page, key).tap()
