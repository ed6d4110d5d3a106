"""The saves folder is missing, or is another folder, for part of an evening."""

import shutil
from contextlib import closing

import pytest

from tests.support.process import THREE, TextHost, run
from voicehost.host.archive import Archive, check_records
from voicehost.host.records import UnreadError
from voicehost.store.saves import Saves


def opened(data):
    return closing(Saves(data, check_records))


def archive_of(saves):
    return Archive(saves.records, saves, saves.generation)


def on_disk(data):
    with opened(data) as saves:
        assert saves.unreadable == {}
        return archive_of(saves)


def names(game):
    return [seat.name for seat in game.table.seating.seats]


@pytest.fixture(scope="module")
def last_week(tmp_path_factory):
    data = tmp_path_factory.mktemp("last-week")
    run("--game", "would-you-rather", *THREE, "--seed", 1, "--data-dir", data, lines=["[1]"])
    return data / "saves"


def mount(drive, at):
    if at.is_symlink():
        shutil.copytree(drive, at.readlink())
    else:
        at.rename(at.with_name("underneath"))
        shutil.copytree(drive, at)


@pytest.mark.parametrize("meanwhile", ["a link to nowhere", "an empty mount point"])
def test_a_drive_that_mounts_late_keeps_its_games_and_gains_tonights(
    meanwhile, last_week, tmp_path
):
    data = tmp_path / "data"
    data.mkdir(exist_ok=True)
    if meanwhile == "a link to nowhere":
        (data / "saves").symlink_to(tmp_path / "drive")
    with TextHost("--game", "fly-high", "--players", "Di,Ed,Flo", "--seed", 1) as host:
        host.next("ask")
        mount(last_week, data / "saves")
        host.send("[1]")
        while "saves are back" not in host.next("say")["text"]:
            pass
    assert ("can't read the saves" in str(host.events)) == (meanwhile == "a link to nowhere")

    archive, before = on_disk(data), on_disk(last_week.parent)
    tonight, earlier = archive.unfinished
    assert names(tonight) == ["Di", "Ed", "Flo"]
    assert tonight.table.ask.kind == "verdict"
    assert earlier.table == before.unfinished[0].table
    assert archive.heard > before.heard
    # Or one group's phones and recorded names would pass to the other.
    assert len({seat.id for game in archive.unfinished for seat in game.table.seating.seats}) == 6


def test_a_write_that_knows_nothing_of_the_folder_changes_nothing_in_it(last_week, tmp_path):
    (tmp_path / "saves").symlink_to(tmp_path / "drive")
    with opened(tmp_path) as saves:
        mount(last_week, tmp_path / "saves")
        with pytest.raises(UnreadError):
            saves.write({"game/1": None})
        saves.write({"heard/a": b""})
    assert names(on_disk(tmp_path).games[1]) == ["Ana", "Ben", "Cy"]


def test_a_drive_that_drops_out_and_returns_brings_back_nothing_that_was_dropped(
    last_week, tmp_path
):
    folder = shutil.copytree(last_week, tmp_path / "saves")
    with opened(tmp_path) as saves:
        archive = archive_of(saves)
        archive.hear("before")
        archive.save()
        drive = folder.rename(tmp_path / "drive")
        archive.drop_game(1)
        archive.save()
        mount(drive, folder)
        archive.hear("after")
        archive.save()
    assert on_disk(tmp_path).games == {}
    assert on_disk(tmp_path).heard >= {"before", "after"}


def test_a_journal_with_no_database_and_a_users_own_copy_are_left_alone(tmp_path):
    with opened(tmp_path) as saves:
        saves.write({"heard/a": b""})
    folder = tmp_path / "saves"
    (folder / "saves-1.sqlite3").unlink()
    kept = [folder / "saves-1.sqlite3-wal", folder / "saves-1.spare.sqlite3.backup"]
    for file in kept:
        file.write_text("unread")
    with opened(tmp_path) as saves:
        saves.write({})
        assert saves.unreadable == {folder / "saves-1.sqlite3": "damaged"}
    assert [file.read_text() for file in kept] == ["unread"] * 2
    assert on_disk(tmp_path).heard == {"a"}


def test_a_copy_that_was_unreadable_for_a_while_does_not_bring_back_what_was_erased(
    last_week, tmp_path
):
    main = shutil.copytree(last_week, tmp_path / "saves") / "saves-1.sqlite3"
    whole = main.read_bytes()
    main.write_bytes(b"x")
    with opened(tmp_path) as saves:
        saves.write({"game/1": None})
    main.write_bytes(whole)
    assert on_disk(tmp_path).games == {}
