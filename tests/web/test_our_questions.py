"""A table's own questions, from a phone and with no terminal."""

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import TV, claim, press
from tests.support.patience import eventually
from tests.support.served import new_game
from voicehost.decks.limits import MAX_BYTES

CANOE = "Would you rather sleep in a canoe, or bathe in a café?"
GOLDFISH = "What would your goldfish say about you?"
FILE = {"content-type": "application/octet-stream"}


def test_a_list_is_pasted_on_a_phone_and_played(serve, visit):
    host = serve(*new_game("would-you-rather", steps=9))
    phone, tv = visit(host.join_url, reduced_motion="reduce"), visit(host.tv_url, TV)
    claim(phone, "Ben")
    phone.get_by_text("Our questions", exact=True).click()
    phone.get_by_label("Type or paste").fill(
        f"1. {CANOE}\n2. Would you rather hop or\n3. {GOLDFISH}"
    )
    press(phone, "Add them")
    expect(phone.locator("#our-report")).to_contain_text("Added 2 questions")
    expect(phone.locator("#our-report .fault")).to_contain_text("line 2: left out")
    expect(phone.locator("#our-list li")).to_contain_text([CANOE, GOLDFISH])
    assert "Ben added one question for Would You Rather and one question for Fly" in host.printed
    audit(phone)

    press(phone, "Play only our questions")
    expect(phone.locator("#our-play")).to_have_text("Play all the cards")
    host.press("-")
    expect(tv.locator("#question .label")).to_have_text(["sleep in a canoe", "bathe in a café"])

    upload = {"name": "more.csv", "mimeType": "text/csv", "buffer": b"A,B\nherd cats,count ants\n"}
    phone.get_by_label("Or pick a file").set_input_files(upload)
    press(phone, "Add them")
    expect(phone.locator("#our-count")).to_have_text("3 questions")
    press(phone, "Take them out again")
    phone.locator("#confirm-yes").click()
    expect(phone.locator("#our-count")).to_have_text("2 questions")
    press(phone, f"Remove: {GOLDFISH}")
    phone.locator("#confirm-yes").click()
    expect(phone.locator("#our-list li")).to_have_count(1)


def test_only_a_seat_may_add_within_the_importers_limits_and_adult_ones_stay_unseen(serve):
    host = serve(*new_game("would-you-rather"))
    stranger, ben = host.browser(), host.phone("Ben")
    refused = [
        stranger.get("/questions"),
        stranger.post("/questions", content=CANOE, headers=FILE),
        stranger.post("/questions/remove", json={}),
        ben.post("/questions", content=CANOE, headers={"content-type": "text/plain"}),
        ben.post("/questions?audience=cats", content=CANOE, headers=FILE),
        ben.post("/questions", content=b"%PDF-1.7", headers=FILE),
        ben.post("/questions", content=b"a" * (MAX_BYTES + 1), headers=FILE),
    ]
    assert [each.status_code for each in refused] == [403, 403, 403, 415, 400, 422, 413]
    assert "it is a PDF" in refused[-2].json()["message"]
    assert ben.get("/questions").json() == {"total": 0, "questions": []}

    listed = f"{CANOE}\nWould you rather be naked, or cold?".encode("cp1252")
    assert ben.post("/questions?audience=family", content=listed, headers=FILE).json()["added"] == 2
    eventually(lambda: "One is only for adult games" in host.printed)
    assert [each["text"] for each in ben.get("/questions").json()["questions"]] == [CANOE, ""]
    assert ben.get("/questions?find=naked").json()["total"] == 0
    assert ben.get("/questions?find=CAFE").json()["total"] == 1
