import resource
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.support.process import THREE, TextHost, run
from voicehost.host.archive import check_records
from voicehost.store import formats
from voicehost.store.saves import Saves

GAME = ["--game", "would-you-rather", *THREE]
RECORDS = {"heard/a": b"", "banned/b": b"a reminder"}


@pytest.fixture
def folder(tmp_path):
    with closing(Saves(tmp_path / "data", check_records)) as saves:
        saves.write(RECORDS)
    return tmp_path / "data"


def reopened(folder):
    with closing(Saves(folder, check_records)) as saves:
        saves.write({})
        return saves


def sql(statement):
    def spoil(file):
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(statement)

    return spoil


SPOILERS = {
    "garbage": (lambda file: file.write_bytes(b"not a database" * 99), "damaged"),
    "emptied": (lambda file: file.write_bytes(b""), "damaged"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:4500]), "damaged"),
    "bit rot": (lambda f: f.write_bytes(f.read_bytes().replace(b"remind", b"rewind")), "damaged"),
    "no table": (sql("DROP TABLE records"), "damaged"),
    "newer": (sql(f"PRAGMA user_version = {formats.FORMAT + 1}"), "newer"),
}


@pytest.mark.parametrize("name", ["saves-1.sqlite3", "saves-1.spare.sqlite3"])
@pytest.mark.parametrize("how", SPOILERS)
def test_an_unreadable_file_is_named_and_left_alone_and_its_twin_is_used(folder, name, how):
    file, (spoil, why) = folder / "saves" / name, SPOILERS[how]
    spoil(file)
    spoilt = file.read_bytes()
    first, second = reopened(folder), reopened(folder)
    assert (first.unreadable, first.records) == ({file: why}, RECORDS)
    assert (second.unreadable, second.records) == ({}, RECORDS)
    assert file.read_bytes() == spoilt


def test_records_that_make_no_sense_count_as_damage(folder):
    with closing(Saves(folder, check_records)) as saves:
        saves.write({"game/1": b'{"id": "one"}'})
    assert list(reopened(folder).unreadable.values()) == ["behind", "damaged"]


def test_the_host_names_a_damaged_save_and_offers_the_last_good_one(tmp_path):
    run(*GAME, lines=["[1]", "[enter]"])
    file = tmp_path / "data/saves/saves-1.sqlite3"
    file.write_bytes(b"x" * 5000)
    said = run(lines=["yes", "[enter]"]).stdout
    assert f"left it as it is, at {file}" in said
    assert "3 minutes" in said


def test_an_older_format_goes_through_each_migration_once(folder, monkeypatch):
    monkeypatch.setattr(formats, "FORMAT", 3)
    for version in (1, 2):
        step = lambda records, v=version: {**records, "banned/b": records["banned/b"] + b"%d" % v}  # noqa: E731
        monkeypatch.setitem(formats.MIGRATIONS, version, step)
    assert [reopened(folder).records["banned/b"] for _ in range(2)] == [b"a reminder12"] * 2


def test_saves_are_readable_only_by_their_owner(folder):
    with closing(Saves(folder, check_records)) as saves:
        saves.write({"heard/c": b""})
        paths = [folder / "saves", *(folder / "saves").iterdir()]
        assert len(paths) > 4
        assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in paths} == {0}


def test_what_is_forgotten_leaves_no_trace_in_the_files(folder):
    with closing(Saves(folder, check_records)) as saves:
        saves.write({"name/1": b"a secret name" * 2000})
        saves.write({"name/1": None})
        saves.scrub()
        assert not any(b"secret name" in file.read_bytes() for file in (folder / "saves").iterdir())


def test_a_second_host_on_the_same_folder_is_refused():
    with TextHost(*GAME) as first:
        first.next("ask")
        second = run(*GAME)
        assert (second.returncode, second.stdout) == (1, "")
        assert "Another voicehost is already using" in second.stderr
        assert first.answer("[1]", "[enter]")["kind"] == "debate"


def test_a_folder_that_cannot_be_written_is_announced_once_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    played = run(
        *GAME, "--data-dir", tmp_path / "file/data", lines=["[1]", "[enter]", "[enter]", "[1]"]
    )
    assert (played.returncode, played.stdout.count("I can't save")) == (0, 1)
    assert "predicted" in played.stdout


def test_a_nearly_full_disk_still_takes_every_save():
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    played = run(*GAME, lines=["[-]"] * 40, preexec_fn=small_disk)
    assert (played.stdout.count("Skipped"), played.stdout.count("I can't save")) == (40, 0)
    assert "The game is saved" in played.stdout


def test_each_time_that_the_disk_fills_and_recovers_is_announced_once_and_spoils_nothing():
    with TextHost(*GAME) as host:
        host.next("ask")
        for room in (0, resource.RLIM_INFINITY) * 2:
            limits = room, resource.RLIM_INFINITY
            resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, limits)
            for _ in range(3):
                host.answer("[-]")
    news = [event["text"][:10] for event in host.events if "text" in event]
    assert [each for each in news if each.startswith("I can")] == ["I can't sa", "I can save"] * 2
    resumed = run("--resume").stdout
    assert "Welcome back" in resumed
    assert "damaged" not in resumed


def test_a_newer_save_comes_back_after_the_upgrade_beside_games_played_meanwhile(tmp_path):
    run(*GAME)
    files = list((tmp_path / "data/saves").glob("*.sqlite3"))
    for file in files:
        SPOILERS["newer"][0](file)
    assert "Upgrade to open it" in run("--game", "fly-high", *THREE).stdout
    for file in files:
        sql(f"PRAGMA user_version = {formats.FORMAT}")(file)
    for _ in range(2):
        _, games = check_records(reopened(tmp_path / "data").records)
        assert {saved.table.game.name for saved in games.values()} == {
            "would-you-rather",
            "fly-high",
        }
