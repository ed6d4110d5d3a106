import socket
from unittest.mock import Mock

import pytest

from voicehost.web import server
from voicehost.web.addresses import best_address, is_local_name, lan_address

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ([], "127.0.0.1"),
        ([LOOPBACK], "127.0.0.1"),
        ([LOOPBACK, ("docker0", "172.17.0.1"), ("eth0", "192.168.1.5")], "192.168.1.5"),
        ([("eth0", "192.168.1.5"), ("wlan0", "10.42.0.1")], "10.42.0.1"),
        (
            [("tailscale0", "100.64.0.3"), ("tun0", "10.8.0.2"), ("en0", "172.20.10.2")],
            "172.20.10.2",
        ),
        ([("wlan0", "169.254.3.3"), ("eth0", "192.168.1.5")], "192.168.1.5"),
        ([LOOPBACK, ("eth0", "169.254.3.3")], "169.254.3.3"),
    ],
)
def test_the_address_is_one_that_phones_can_reach(interfaces, expected):
    assert best_address(interfaces) == expected


def test_finding_the_address_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    assert socket.inet_aton(lan_address())


@pytest.mark.parametrize(
    "host",
    ["192.168.1.5:8765", "10.42.0.1", "[::1]:8765", "localhost:80", "raspberrypi:8765",
     "Party.local:8765", "party.local.:8765", "pi.lan", "pi.home.arpa"],
)  # fmt: skip
def test_local_names_are_believed(host):
    assert is_local_name(host)


@pytest.mark.parametrize(
    "host",
    ["", ":8765", "[::1", "example.com", "example.com.", "pi.local.example.com:8765",
     "192.168.1.5.example.com", "example.notlocal"],
)  # fmt: skip
def test_names_that_an_outsider_could_own_are_not(host):
    assert not is_local_name(host)


@pytest.mark.parametrize(("found", "spoken"), [("127.0.0.1", None), ("10.0.0.2", "10.0.0.2:80")])
def test_with_no_network_there_is_no_address_to_speak(monkeypatch, found, spoken):
    monkeypatch.setattr(server, "lan_address", lambda: found)
    unstarted = server.Pages(Mock(), "123456", bind="127.0.0.1", port=80)
    unstarted._everywhere = True  # as after starting on 0.0.0.0, which no test may do
    assert unstarted.address == spoken
