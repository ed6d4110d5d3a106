"""A host is killed in mid-game, and then one of its files is torn as an SD card would tear it."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from itertools import product

import pytest

from tests.store.phases import INVENTED
from tests.support.party import MemoryStore, Party
from tests.support.process import THREE, TextHost, keys_for, run
from voicehost.host.archive import check_records
from voicehost.store import count, database
from voicehost.store.copies import LEDGER
from voicehost.store.database import Database
from voicehost.store.folder import read_folder
from voicehost.store.saves import Saves

MAIN, SPARE = "saves-1.sqlite3", "saves-1.spare.sqlite3"
FILES = [copy + part for copy in (MAIN, SPARE) for part in ("", "-wal", "-shm")]
COUNT = "saves-1.writes"
SECTOR = 512


def cut_short(data, chance):
    return data[: chance.choice([0, len(data) // 2, chance.randrange(len(data))])]


def zeroed_to_the_end(data, chance):
    return cut_short(data, chance).ljust(len(data), b"\0")


def one_sector_scrambled(data, chance):
    at = chance.randrange(0, len(data), SECTOR)
    return data[:at] + chance.randbytes(SECTOR) + data[at + SECTOR :]


def play(folder, answers):
    flags = ["--game", "would-you-rather", *THREE, "--steps", 60, "--timer", "off", "--seed", 1]
    with TextHost(*flags, "--data-dir", folder) as host:
        ask = host.next("ask")
        for _ in range(answers):
            ask = host.answer(*keys_for(ask))
    return ask


class Release1Store(MemoryStore):
    """Writes both copies with no ledger, as release 1.0 did."""

    def __init__(self, folder):
        super().__init__()
        (folder / "saves").mkdir(parents=True)
        self.copies = [Database(folder / "saves" / name, {}) for name in (MAIN, SPARE)]

    def write(self, changes):
        super().write(changes)
        for copy in self.copies:
            copy.write(changes)

    def cut_power(self, folder):
        """Leaves in `folder` what a kill would."""
        shutil.copytree(folder.with_name("live"), folder)
        for copy in self.copies:
            copy.close()


@pytest.fixture(scope="module", params=[8, 150, "release 1.0"])
def killed(request, tmp_path_factory):
    """Before the journal's first checkpoint, after it, and with no ledger."""
    folder = tmp_path_factory.mktemp("killed") / "data"
    if request.param == "release 1.0":
        party = Party(store=Release1Store(folder.with_name("live")))
        for _ in range(20):
            party.press(*(key.strip("[]") for key in keys_for(party.ask)))
        party.store.cut_power(folder)
    else:
        play(folder, request.param)
    return folder


def opened(folder, changes=None):
    with closing(Saves(folder, check_records)) as saves:
        if changes is not None:
            saves.write(changes)
        return saves


def contents(folder, copy):
    files = [folder / "saves" / name for name in (copy, f"{copy}-wal")]
    return [file.read_bytes() for file in files]


@pytest.mark.parametrize("name", FILES)
def test_whichever_file_is_torn_nothing_is_lost(killed, name, tmp_path):
    whole = opened(shutil.copytree(killed, tmp_path / "whole")).records
    assert "game/1" in whole
    chance, copy = random.Random(name), name.removesuffix("-wal").removesuffix("-shm")
    for tear in [cut_short, zeroed_to_the_end, one_sector_scrambled] * 2:
        folder = shutil.copytree(killed, tmp_path / "torn")
        file = folder / "saves" / name
        file.write_bytes(tear(file.read_bytes(), chance))
        torn = contents(folder, copy)

        first = opened(folder, {})
        assert first.records == whole
        assert first.unreadable in ({}, {folder / "saves" / copy: "damaged"})
        if first.unreadable:
            assert contents(folder, copy) == torn
        opened(folder, {"game/1": None})
        later = opened(folder)
        assert (later.unreadable, later.records.keys()) == ({}, whole.keys() - {"game/1"})
        shutil.rmtree(folder)


@pytest.mark.parametrize(("copy", "kept"), [(MAIN, 0), (SPARE, 0.5)])
def test_the_host_names_the_torn_copy_and_goes_on_from_the_last_ask(copy, kept, tmp_path):
    asked = play(tmp_path / "data", 8)
    journal = tmp_path / "data/saves" / f"{copy}-wal"
    journal.write_bytes(journal.read_bytes()[: int(kept * journal.stat().st_size)])
    with TextHost("--resume") as host:
        host.next("ask")
        assert host.answer("[enter]") | {"id": 0} == asked | {"id": 0}
    named = [event["text"] for event in host.events if "damaged" in event.get("text", "")]
    assert len(named) == 1
    assert f"saves/{copy}," in named[0]
    assert "damaged" not in run("--resume").stdout


@pytest.fixture(scope="module")
def early(tmp_path_factory):
    folder = tmp_path_factory.mktemp("early") / "data"
    play(folder, 8)
    return folder


def test_with_both_copies_torn_a_loss_is_always_told(early, tmp_path):
    whole = opened(shutil.copytree(early, tmp_path / "whole")).records
    chance, losses = random.Random(1), 0
    for tear in [cut_short, zeroed_to_the_end, one_sector_scrambled] * 4:
        folder = shutil.copytree(early, tmp_path / "torn")
        for copy in (MAIN, SPARE):
            file = folder / "saves" / (copy + chance.choice(["", "-wal", "-wal"]))
            file.write_bytes(tear(file.read_bytes(), chance))
        first = opened(folder, {})
        assert ("behind" in first.unreadable.values()) == (first.records != whole)
        losses += first.records != whole
        later = opened(folder)
        assert (later.unreadable, later.records) == ({}, first.records)
        shutil.rmtree(folder)
    assert losses > 5


def test_the_host_says_that_moves_are_lost_when_both_journals_are_halved(early, tmp_path):
    folder = shutil.copytree(early, tmp_path / "data") / "saves"
    for journal in folder.glob("*-wal"):
        journal.write_bytes(journal.read_bytes()[: journal.stat().st_size // 2])
    assert run("--resume").stdout.count("latest moves are lost") == 1
    assert "lost" not in run("--resume").stdout


def test_a_loss_is_told_when_both_copies_have_vanished(tmp_path):
    opened(tmp_path, {"heard/a": b""})
    for copy in (MAIN, SPARE):
        (tmp_path / "saves" / copy).unlink()
    assert opened(tmp_path, {}).unreadable == {tmp_path / "saves" / MAIN: "behind"}
    assert opened(tmp_path).unreadable == {}


def halve(file):
    os.truncate(file, file.stat().st_size // 2)


def test_whatever_befalls_the_five_files_nothing_is_lost_or_the_loss_is_told(early, tmp_path):
    whole = opened(shutil.copytree(early, tmp_path / "whole")).records
    harms = [lambda file: None, halve, lambda file: os.truncate(file, 0), os.unlink]
    five, losses = [MAIN, f"{MAIN}-wal", SPARE, f"{SPARE}-wal", COUNT], 0
    for chosen in product(harms, repeat=len(five)):
        if set(chosen) == {os.unlink}:
            continue  # That is a new folder.
        folder = shutil.copytree(early / "saves", tmp_path / "torn")
        for harm, name in zip(chosen, five, strict=True):
            harm(folder / name)
        found = read_folder(folder, check_records)
        told = {"behind", "unsure"} & set(found.unreadable.values())
        assert found.records == whole or told, chosen
        assert "behind" not in told or found.records != whole, chosen
        losses += found.records != whole
        shutil.rmtree(folder)
    assert losses > 500


def test_the_host_says_once_that_moves_may_be_lost_when_the_count_is_damaged_too(early, tmp_path):
    folder = shutil.copytree(early, tmp_path / "data") / "saves"
    for journal in folder.glob("*-wal"):
        halve(journal)
    (folder / COUNT).write_bytes(b"")
    assert run("--resume").stdout.count("latest moves may be lost") == 1
    assert "lost" not in run("--resume").stdout


def test_no_part_of_a_count_passes_for_a_count(early, tmp_path):
    whole, file = (early / "saves" / COUNT).read_bytes(), tmp_path / COUNT
    for at in range(len(whole)):
        for torn in (whole[:at], whole[:at] + b"0" + whole[at + 1 :]):
            file.write_bytes(torn)
            assert (count.read(file) is None) == (torn != whole)


def test_an_earlier_releases_count_is_still_read(early, tmp_path):
    file = shutil.copytree(early, tmp_path / "data") / "saves" / COUNT
    writes = count.read(file)
    file.write_text(str(writes))
    assert opened(tmp_path / "data", {}).unreadable == {}
    assert count.read(file) == writes + 1


def test_a_vote_survives_a_tear_under_release_1_though_the_ask_is_the_same(tmp_path):
    store = Release1Store(tmp_path / "live")
    party = Party(store=store).turn_of("Ana", Ana=4, Ben=2)
    party.press(1)
    party.say(INVENTED)
    party.press("enter")
    assert party.kind == "ballot"
    ask, journal = party.ask["id"], tmp_path / "live/saves" / f"{MAIN}-wal"
    before_the_vote = journal.read_bytes()
    party.press(1, "enter")
    assert party.ask["id"] == ask
    store.cut_power(tmp_path / "data")
    (tmp_path / "data/saves" / journal.name).write_bytes(before_the_vote)
    saves = opened(tmp_path / "data")
    assert saves.records == store.records
    assert saves.unreadable == {tmp_path / "data/saves" / MAIN: "damaged"}


def test_a_cut_between_the_two_copies_is_no_damage(tmp_path):
    spare = tmp_path / "saves" / SPARE
    opened(tmp_path, {"heard/a": b""})
    one_write_behind = spare.read_bytes()
    opened(tmp_path, {"heard/a": None})
    spare.write_bytes(one_write_behind)
    saves = opened(tmp_path, {})
    assert (saves.unreadable, saves.records) == ({}, {})
    assert database.read(spare).keys() == {LEDGER}


def test_the_journal_is_read_where_sqlite_cannot_make_its_index(killed, tmp_path):
    """As on a full disk. Without it an old state would open, and then overwrite the new one."""
    folder = shutil.copytree(killed, tmp_path / "data") / "saves"
    whole = database.read(folder / MAIN)
    (folder / f"{MAIN}-shm").unlink()
    (folder / f"{MAIN}-shm").symlink_to("nowhere/at/all")
    usual = sqlite3.connect(f"{(folder / MAIN).as_uri()}?mode=ro", uri=True)
    with closing(usual), pytest.raises(sqlite3.OperationalError):
        usual.execute("SELECT * FROM records")
    before = contents(tmp_path / "data", MAIN)
    assert database.read(folder / MAIN) == whole
    assert contents(tmp_path / "data", MAIN) == before
