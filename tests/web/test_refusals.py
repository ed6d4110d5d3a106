"""Whatever arrives gets a clear refusal, and the game goes on."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import psutil
import pytest

from tests.support.patience import eventually
from tests.support.served import ServedHost, new_game
from voicehost.web import limits

JSON = {"Content-Type": "application/json"}
SWITCH = b'{"type": "switch", "keypad": true}'


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with ServedHost(tmp_path_factory.mktemp("host"), *new_game("would-you-rather")) as host:
        yield host
        assert host.ask["kind"] == "prediction"
    assert (host.process.returncode, host.errors) == (0, "")


@pytest.fixture(scope="module")
def phone(host):
    return host.phone("Ana")


def connect(host, device="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", host.port), 30, source_address=(device, 0))


def read_refusal(link):
    reply = HTTPResponse(link)
    reply.begin()
    return reply.status, json.loads(reply.read())["message"]


def request_head(phone, line, *headers):
    cookie = f"Cookie: voicehost={phone.cookies['voicehost']}"
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", cookie, *headers, "", ""]).encode()


@pytest.mark.parametrize("cookie", ["", "voicehost=", "voicehost=" + "a" * 43, '"=;;voicehost'])
@pytest.mark.parametrize("route", ["GET /events", "GET /tv/events", "GET /qr.svg", "POST /act"])
def test_the_table_is_closed_to_a_browser_without_the_code(host, route, cookie):
    reply = host.browser(paired=False).request(*route.split(), headers={"Cookie": cookie})
    assert (reply.status_code, reply.json()["message"]) == (401, "Enter the table’s code first.")


def test_the_cookie_is_long_and_hidden_from_scripts_and_other_sites(host):
    browser = host.browser(paired=False)
    reply = browser.post("/pair", json={"code": host.code}, headers={"Cookie": "voicehost=short"})
    assert {"HttpOnly", "SameSite=strict"} <= set(reply.headers["set-cookie"].split("; "))
    assert len(browser.cookies["voicehost"]) == 43


@pytest.mark.parametrize("path", ["/", "/tv", "/static/phone/main.js", "/qr.svg", "/nothing"])
def test_every_reply_carries_the_strict_policy(phone, path):
    policy = phone.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Host": "example.com", "Origin": "http://example.com"}, 421),
        ({"X-Padding": "x" * limits.HEADER_BYTES}, 431),
    ],
)
@pytest.mark.parametrize("path", ["/act", "/pair"])
def test_other_sites_are_refused(phone, path, headers, status):
    assert phone.post(path, content=SWITCH, headers=JSON | headers).status_code == status


@pytest.mark.parametrize("name", ["party.local:8765", "10.42.0.1:8765"])
def test_a_local_name_or_a_hotspot_address_works(host, name):
    headers = {"Host": name, "Origin": f"http://{name}"}
    reply = host.browser(paired=False).post("/pair", json={"code": host.code}, headers=headers)
    assert reply.status_code == 200


def test_a_link_from_another_site_opens_the_page_but_not_the_table(phone):
    linked = {"Sec-Fetch-Site": "cross-site"}
    assert phone.get("/", headers=linked).status_code == 200
    assert phone.get("/events", headers=linked).status_code == 403


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff", b'{"type": "join", "name": "\xff"}', b"[" * 8000,
     b'{"type": "join", "name": "\\ud800"}', b'{"type": "cheat"}', b'{"type": "join", "name": 1}',
     b'{"type": "tap", "ask": 1e999, "key": "1"}', b'{"\\ud800": 1, "type": "join"}'],
)  # fmt: skip
def test_a_malformed_request_is_named_as_such(phone, body):
    reply = phone.post("/act", content=body, headers=JSON)
    assert reply.status_code == 400
    assert "malformed" in reply.json()["message"]


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "tap", "ask": 10**30, "key": "1"},
        {"type": "claim", "seat": -1},
        {"type": "order", "ask": 1, "command": "dance"},
        {"type": "arrange", "seats": [1, 1, 1]},
        {"type": "rename", "name": "x" * 25},
        {"type": "rename", "name": " "},
        {"type": "write", "ask": 1, "first": "a", "second": "b"},
    ],
)
def test_a_senseless_request_is_refused_with_a_reason(phone, request_):
    reply = phone.post("/act", json=request_)
    assert reply.status_code == 409
    assert reply.json()["message"]


@pytest.mark.parametrize("path", ["/static/%2e%2e/server.py", "/static/%00", "/static/"])
def test_only_the_pages_own_files_are_served(phone, path):
    assert phone.get(path).status_code == 404


def test_a_large_body_is_refused_before_it_is_sent(host, phone):
    with connect(host) as link:
        headers = ["Content-Type: application/json", "Content-Length: 1000000000"]
        link.sendall(request_head(phone, "POST /act", *headers))
        status, message = read_refusal(link)
    assert (status, str(limits.BODY_BYTES) in message) == (413, True)


def test_a_large_body_of_undeclared_length_is_refused(phone):
    assert phone.post("/act", content=iter([b" " * 1000] * 9), headers=JSON).status_code == 413


@pytest.mark.parametrize("sent", [b"\x16\x03\x01 hello\r\n\r\n", b"GET /" + b"x" * 20_000])
def test_what_is_not_http_is_refused(host, sent):
    with connect(host) as link:
        link.sendall(sent)
        assert read_refusal(link)[0] == 400


def test_too_many_connections_are_refused_and_a_greedy_device_leaves_room(serve):
    host = serve(*new_game("fly-high"))
    with ExitStack() as held:

        def fill(device):
            for _ in range(limits.CONNECTIONS_PER_DEVICE):
                last = held.enter_context(connect(host, device))
            last.sendall(b"GET /pair HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert last.recv(12) == b"HTTP/1.1 200"

        fill("127.0.0.2")
        assert read_refusal(held.enter_context(connect(host, "127.0.0.2")))[0] == 503
        fill("127.0.0.3")
        reply = host.browser(paired=False).post("/pair", content=b" " * 200_000)
        assert (reply.status_code, "too many connections" in reply.text) == (503, True)
        assert host.answer("1")["kind"] == "verdict"
    assert eventually(lambda: host.browser(paired=False).get("/").is_success)


def test_slow_and_stalled_clients_are_dropped_and_hold_nobody_up(host, phone):
    """One test, so that the waits overlap."""
    with (
        connect(host) as uploading,
        connect(host) as silent,
        connect(host) as trickling,
        connect(host) as bodiless,
    ):
        headers = ["Content-Type: application/octet-stream", "Content-Length: 11"]
        uploading.sendall(request_head(phone, "POST /questions", *headers))
        trickling.sendall(b"GET / HTTP/1.1\r\n")
        headers = ["Content-Type: application/json", "Content-Length: 9"]
        bodiless.sendall(request_head(phone, "POST /act", *headers))
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect(("127.0.0.1", host.port))
            stalled.sendall(request_head(phone, "GET /events"))
            for number in range(200):
                phone.act("rename", name=f"Ana {number}").raise_for_status()
                with suppress(OSError):
                    trickling.sendall(b"X: y\r\n" if number < 20 else b"")
            eventually(lambda: '"Ana 199"' in phone.views[-1])

            assert [read_refusal(link)[0] for link in (silent, trickling, bodiless)] == [408] * 3
            uploading.sendall(b"Who snores?")  # a file has longer
            assert read_refusal(uploading) == (200, "")
            served = psutil.Process(host.process.pid).net_connections
            eventually(lambda: stalled.getsockname() not in [link.raddr for link in served()])
    # The stream that kept up has outlived both deadlines.
    phone.act("rename", name="Ana").raise_for_status()
    eventually(lambda: phone.view["seats"][0]["name"] == "Ana")


def test_a_busy_port_is_explained_and_does_not_stop_a_keypad_game(host):
    command = [sys.executable, "-m", "voicehost", "play", "--text", *new_game("fly-high")]
    command += ["--bind", "127.0.0.1", "--port", str(host.port), "--events", "-"]
    played = subprocess.run(command, input="[1]\n", capture_output=True, text=True, timeout=60)
    assert played.returncode == 0
    assert f"port {host.port} is in use" in played.stdout + played.stderr
    assert '"verdict"' in played.stdout
