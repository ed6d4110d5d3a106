"""Two tables that differ only in their secrets must look alike from outside, until the reveal."""

import json

import pytest

from tests.support.patience import eventually
from tests.support.served import new_game

NAMES = ["Ana", "Ben", "Cy", "Di"]


class Table:
    def __init__(self, host):
        self.host = host
        self.phones = {name: host.phone(name) for name in NAMES}
        self.screens = [host.browser().follow("/tv/events"), host.browser().follow("/events")]
        self.screens += self.phones.values()
        self.replies = []
        self._catch_up()
        for screen in self.screens:
            screen.heard[:] = [("view", screen.views[-1])]  # joining went at its own pace

    def tap(self, key):
        ask = self.host.ask
        reply = self.phones[ask["who"][0]].act("tap", ask=ask["id"], key=key)
        self.replies.append((reply.status_code, reply.headers.raw, reply.content))
        self.host.after(ask)
        self._catch_up()

    def _catch_up(self):
        def public(view):
            return {**view, "own": None}

        now = self.screens[0].glance("/tv/events")
        eventually(lambda: all(public(screen.view) == now for screen in self.screens))

    def traffic(self):
        """All that was sent, but for the heartbeat, which holds only the port and the code."""
        invitation = {"address": f"127.0.0.1:{self.host.port}", "code": self.host.code}
        for screen in self.screens:
            others = [json.loads(data) for name, data in screen.heard if name != "view"]
            assert others == [invitation] * len(others)
        return [list(self.replies), *(screen.views for screen in self.screens)]


def predict(table, secret):
    table.tap(secret)
    table.tap("enter")
    assert table.host.ask["kind"] == "consensus"


def drop_hearts(table, secret):
    for key in ["1", secret, secret, secret]:
        table.tap(key)
    assert table.host.ask["kind"] == "call"


def vote(table, secret):
    while table.host.ask["kind"] != "invent":
        table.tap("1")
    for key in ["enter", secret, secret]:
        table.tap(key)
    assert (table.host.ask["kind"], len(table.host.ask["who"])) == ("ballot", 1)


@pytest.mark.parametrize(
    ("game", "seal"),
    [("would-you-rather", predict), ("would-you-rather", vote), ("fly-high", drop_hearts)],
)
def test_opposite_secrets_send_every_screen_the_same_bytes(serve, game, seal):
    before, revealed = [], []
    for secret in "12":
        table = Table(serve(*new_game(game, ",".join(NAMES)), "--timer", "off"))
        seal(table, secret)
        before.append(table.traffic())
        table.tap("1")
        revealed.append(table.screens[0].view["reveal"])
    assert before[0] == before[1]
    assert revealed[0] != revealed[1]


@pytest.mark.parametrize("game", ["would-you-rather", "fly-high"])
def test_a_private_question_reaches_one_phone_only(serve, game):
    table = Table(serve(*new_game(game, ",".join(NAMES)), settings='game.variants = ["strict"]'))
    # Fly High's first card was dealt before anyone had a phone.
    first_turn = len(table.host.events("turn"))
    while len(table.host.events("turn")) == first_turn:
        table.tap("2" if table.host.ask["secret"] else "1")
    reader = table.phones[table.host.ask["who"][0]]
    own = reader.view["own"]
    assert own["private"]
    for choice in own["choices"]:
        text = json.dumps(choice["detail"], ensure_ascii=False)[1:-1]
        told = [screen for screen in table.screens if text in "".join(screen.views)]
        assert told == [reader]
