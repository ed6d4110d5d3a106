"""Saves from every released format must open whole, and play on as they did when written."""

import json
import shutil
from contextlib import closing

import pytest

from tests.store.phases import FIXTURES, PHASES, going_on
from tests.support.party import MemoryStore, Party
from voicehost.host.archive import check_records
from voicehost.store.formats import FORMAT
from voicehost.store.saves import Saves


def resumed(fixture, tmp_path):
    (tmp_path / "saves").mkdir()
    shutil.copy(fixture, tmp_path / "saves/saves-1.sqlite3")
    store = MemoryStore()
    with closing(Saves(tmp_path, check_records)) as saves:
        assert saves.unreadable == {}
        store.records = saves.records
    return Party(None, "", store=store, resume=True)


def test_todays_format_has_a_fixture_for_every_phase():
    assert {file.stem for file in (FIXTURES / str(FORMAT)).glob("*.sqlite3")} == set(PHASES)


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.glob("*/*.sqlite3")), ids=lambda f: f"{f.parent.name}/{f.stem}"
)
def test_a_saved_game_plays_on(fixture, tmp_path):
    expected = json.loads((fixture.parent / "expected.json").read_text())[fixture.stem]
    assert going_on(resumed(fixture, tmp_path)) == expected


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_phones_names_bans_settings_and_undo_come_through(version, tmp_path):
    party = resumed(FIXTURES / f"{version}/teams-and-phones.sqlite3", tmp_path)
    archive = party.archive
    assert party.view("Cy").own.seat == party.seat("Cy").id
    assert archive.names == {party.seat("Di").id: b"\1\2\3\4"}
    assert (len(archive.banned), archive.memory.volume) == (1, 1.0)
    assert set(archive.banned) < archive.heard
    assert party.press(".").startswith("Undone: Ben's prediction.")
