import pytest

from tests.support.patience import eventually
from tests.support.served import new_game
from voicehost.web import limits
from voicehost.web.pairing import Guesses

GAME = new_game("would-you-rather")


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


@pytest.fixture
def clock():
    return [0.0]


def test_a_device_waits_for_its_oldest_wrong_guess_to_expire(clock):
    guesses = Guesses(lambda: clock[0])
    for _ in range(limits.WRONG_CODES_PER_DEVICE):
        assert guesses.seconds_to_wait("a") == 0
        guesses.note_wrong("a")
        clock[0] += 1
    assert (guesses.seconds_to_wait("a"), guesses.seconds_to_wait("b")) == (55, 0)
    clock[0] = 60
    assert guesses.seconds_to_wait("a") == 0


def guess_until_stopped(guesses, device):
    count = 0
    while not guesses.seconds_to_wait(device):
        guesses.note_wrong(device)
        count += 1
    return count


def test_changing_address_does_not_buy_unlimited_guesses(clock):
    guesses = Guesses(lambda: clock[0])
    made = sum(guess_until_stopped(guesses, str(device)) for device in range(500))
    assert limits.SPARED_CODES <= made <= limits.SPARED_CODES + limits.WRONG_CODES
    assert guesses.seconds_to_wait("new") == 60


def test_guessers_do_not_keep_out_a_phone_that_tried_last_weeks_code_first(clock):
    guesses = Guesses(lambda: clock[0])
    for device in range(50):
        guess_until_stopped(guesses, str(device))
    guesses.note_wrong("new")
    assert guesses.seconds_to_wait("new") == 0


def test_the_door_shuts_out_all_but_seats_and_the_tv_and_opening_it_ends_any_wait(serve):
    host = serve(*GAME)
    seated, tv = host.phone("Ana"), host.browser().follow("/tv/events")
    onlooker, late = host.browser(), host.browser(paired=False)
    assert host.printed.count("A new device has connected") == 3
    for _ in range(limits.WRONG_CODES_PER_DEVICE):
        late.post("/pair", json={"code": wrong(host.code)})
    assert late.post("/pair", json={"code": host.code}).status_code == 429

    def work_the_door(label):
        host.say("okay narrator menu")
        for each in ("rules and help", "the door for new phones", label):
            host.answer(next(o["key"] for o in host.ask["options"] if o["label"] == each))

    with onlooker.stream("GET", "/events") as stream:
        work_the_door("close the door")
        assert b"door is closed" not in stream.read()  # which returns once the host hangs up
    for browser in (onlooker, late):
        assert "closed its door" in browser.post("/pair", json={"code": host.code}).text
    staying = [each.get("/pair").json()["paired"] for each in (seated, tv, onlooker)]
    assert staying == [True, True, False]
    assert tv.act("join", name="Gus").status_code == 409

    work_the_door("open the door")
    late.post("/pair", json={"code": host.code}).raise_for_status()
    late.act("join", name="Gus").raise_for_status()


def test_guesses_are_limited_and_seated_phones_play_on(serve):
    host = serve(*GAME)
    seated, guesser = host.phone(host.ask["who"][0]), host.browser(paired=False)
    replies = [
        guesser.post("/pair", json={"code": code}, headers={"X-Forwarded-For": f"127.0.1.{number}"})
        for number, code in enumerate([wrong(host.code), "", "é", "1" * 99, "0", host.code])
    ]
    assert [reply.status_code for reply in replies] == [403] * 5 + [429]
    assert 0 < int(replies[-1].headers["retry-after"]) <= 60
    assert not guesser.cookies
    assert seated.act("tap", ask=host.ask["id"], key="1").json()["accepted"]


def test_a_seat_outlives_the_host_and_its_cookie_is_never_saved(serve, tmp_path):
    host = serve(*GAME)
    phone, onlooker, old_code = host.phone("Ben"), host.browser(), host.code
    tv = host.browser().follow("/tv/events")
    seat = phone.view["own"]["seat"]
    host.stop()
    saved = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"Ben" in saved
    assert phone.cookies["voicehost"].encode() not in saved

    host.start("--resume")
    phone.heard.clear()
    assert phone.follow("/events").view["own"]["seat"] == seat
    assert tv.get("/pair").json()["paired"]
    assert onlooker.get("/events").status_code == 401
    assert onlooker.post("/pair", json={"code": old_code}).status_code == 403


def test_a_phone_answers_only_for_its_own_seat_and_only_once(serve):
    host = serve(*GAME)
    ask = host.ask
    zobber = host.phone(ask["who"][0])
    other = host.phone(next(name for name in ("Ana", "Ben") if name not in ask["who"]))
    tap = {"ask": ask["id"], "key": "1"}

    assert other.act("tap", **tap).status_code == 409
    assert other.act("tap", **tap, seat=zobber.view["own"]["seat"]).status_code == 400
    assert host.browser().act("tap", **tap).status_code == 409
    assert host.ask["kind"] == "prediction"

    zobber.act("tap", **tap).raise_for_status()
    eventually(lambda: host.ask["kind"] == "debate")
    zobber.act("tap", **tap)
    assert other.act("tap", **tap).status_code == 409  # "1" would also answer the debate
    assert host.ask["kind"] == "debate"
