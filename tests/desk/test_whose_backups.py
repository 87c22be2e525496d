"""A backup belongs to one tournament, whatever becomes of names, clocks and versions."""

import datetime as dt
import resource
import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from sueca_torneio.desk.backup_restore import (
    erase_contacts,
    list_backups,
    restore,
    save_elsewhere,
    take_backup,
)
from sueca_torneio.desk.kinds import open_pairs, read_snapshot
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.records import Judge
from sueca_torneio.storage.backups import keeper
from sueca_torneio.storage.backups.folders import own_folder
from sueca_torneio.tournament.operations import judges, registration, substitutions
from tests.tournaments import WINDOW, Tournament, applications


@pytest.fixture
def closed(path):
    """A drawn tournament with a telephone number in it and in its two backups."""
    return (
        Tournament([replace(each, phone="912345601") for each in applications(4)], path=path)
        .draw()
        .close()
    )


def holders(folder):
    return [p for p in folder.rglob("*") if p.is_file() and b"9123456" in p.read_bytes()]


def set_version(path, version):
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {version}")


@pytest.mark.parametrize("name", ["outro nome.sueca", "arquivo/2026.sueca"])
def test_a_renamed_or_moved_file_keeps_its_backups_and_erases_them(closed, tmp_path, name):
    (tmp_path / "arquivo").mkdir()
    before, moved = list_backups(closed), closed.rename(tmp_path / name)
    assert list_backups(moved) == before != []
    with open_pairs(moved, WINDOW) as desk:
        assert erase_contacts(desk) == []
    assert holders(tmp_path) == []


def test_a_new_file_with_the_old_name_has_none_of_the_others_backups(closed, tmp_path):
    theirs, moved = list_backups(closed), closed.rename(tmp_path / "2025.sueca")
    with Tournament(2, path=closed).desk as desk:
        assert not set(list_backups(closed)) & set(theirs)
        with pytest.raises(Refusal, match="is of another tournament"):
            restore(desk, theirs[0].path)
        assert erase_contacts(desk) == []
    assert list_backups(moved) == theirs
    assert len(holders(own_folder(closed))) == len(theirs)


def test_a_copy_that_is_in_use_does_not_share_the_originals_backups(closed, tmp_path):
    assert list_backups(shutil.copy(closed, tmp_path / "copia.sueca")) == []


def test_the_second_folder_follows_a_rename(tournament, path, tmp_path):
    (tmp_path / "pen").mkdir()
    tournament.desk.backups.use_second_folder(tmp_path / "pen")
    with open_pairs(tournament.close().rename(path.with_stem("novo")), WINDOW) as desk:
        take_backup(desk)
    shutil.rmtree(own_folder(path))
    with open_pairs(desk.path, WINDOW) as desk:
        assert desk.backups.second_folder == tmp_path / "pen"
        shutil.rmtree(tmp_path / "pen")
        (tmp_path / "pen" / "fotografias").mkdir(parents=True)  # another pen, with the same letter
        assert str(tmp_path / "pen") in erase_contacts(desk)[0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda p: set_version(p, 99), "newer version"),
        (lambda p: p.write_bytes(p.read_bytes()[:-5000]), "damaged"),
    ],
)
def test_erasing_leaves_and_names_a_backup_that_it_cannot_read(closed, spoil, cause):
    backup = list_backups(closed)[0].path
    spoil(backup)
    data = backup.read_bytes()
    with open_pairs(closed, WINDOW) as desk:
        (warning,) = erase_contacts(desk)
    assert (str(backup) in warning, cause in warning) == (True, True)
    assert (backup.read_bytes(), holders(closed.parent)) == (data, [backup])


def test_erasing_on_a_full_disk_says_all_that_remains(closed):
    limit, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    with open_pairs(closed, WINDOW) as desk:
        compact = desk.file.compact

        def fill_the_disk_and_compact():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limit[1]))
            compact()

        desk.file.compact = fill_the_disk_and_compact
        try:
            warnings = erase_contacts(desk)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limit)
            signal.signal(signal.SIGXFSZ, handler)
        left = holders(closed.parent)
        assert len(left) >= 2
        assert all(any(str(each) in warning for warning in warnings) for each in [closed, *left])
        desk.file.compact = compact
        assert erase_contacts(desk) == []
    assert holders(closed.parent) == []


def test_restoring_over_what_is_not_this_tournament_is_refused_untouched(closed, run, tmp_path):
    backup = list_backups(closed)[0].path
    (tmp_path / "ata.docx").write_bytes(b"PK\3\4" + b"ata" * 99)
    (tmp_path / "vazio.txt").touch()
    other, damaged = (
        Tournament(2, path=tmp_path / n).close() for n in ("outro.sueca", "mau.sueca")
    )
    damaged.write_bytes(damaged.read_bytes()[:9000])
    set_version(closed, 99)
    for target, cause in {
        tmp_path / "ata.docx": "is not a tournament",
        tmp_path / "vazio.txt": "is not a tournament",
        other: "is of another tournament",
        damaged: "is of another tournament",
        closed: "newer version",
    }.items():
        data, beside = target.read_bytes(), set(tmp_path.iterdir())
        assert cause in run("restore", target, backup, status=1).err
        assert (target.read_bytes(), set(tmp_path.iterdir())) == (data, beside)


@pytest.mark.parametrize("spoil", [lambda p: p.write_bytes(bytes(9000)), lambda p: p.unlink()])
def test_a_code_revoked_after_the_backup_does_not_come_back_with_it(tournament, run, spoil):
    backup = take_backup(tournament.do(judges.add_judge, "Marta", "LOST").desk)
    spoil(path := tournament.do(judges.revoke, 1).close())
    assert "codes no longer work" in run("restore", path, backup).err
    assert [judge.revoked for judge in read_snapshot(path).ledger.all(Judge)] == [True]


def test_with_the_clock_set_back_the_newest_backups_are_still_first_and_kept(
    tournament, path, monkeypatch
):
    for _ in range(21):
        take_backup(tournament.desk)
    monkeypatch.setattr(
        keeper, "_now", lambda: dt.datetime.now().astimezone() - dt.timedelta(days=1)
    )
    later = [take_backup(tournament.desk) for _ in range(5)]
    assert [backup.path for backup in list_backups(path)[:5]] == later[::-1]


def test_leaving_a_pair_out_after_the_draw_is_backed_up_first(tournament, path):
    tournament.do(registration.leave_out, [1])
    assert list_backups(path)[0].cause == "leave_out"


def test_two_threads_collect_each_warning_once_between_them(tournament):
    backups, wanted = tournament.desk.backups, [str(number) for number in range(20_000)]
    for warning in wanted:
        backups._warnings.put(warning)
    with ThreadPoolExecutor(2) as pool:
        collected = pool.map(lambda _thread: backups.collect_warnings(), range(2))
    assert sorted(each for own in collected for each in own) == sorted(wanted)


def test_a_reader_follows_the_file_and_only_while_it_is_the_same_tournament(tournament, path):
    with open_pairs(path, None) as reader:
        tournament.result(1, "15-3").do(substitutions.substitute, 1, 1, "Zé")
        reader.follow_file()
        assert (reader.snapshot.match(1).score.sets, reader.snapshot.pair(1).player1) == (
            ((15, 3),),
            "Zé",
        )
        followed = reader.snapshot
        tournament.close().rename(aside := path.with_stem("aside"))
        reader.follow_file()
        Tournament(2, path=path).close()
        reader.follow_file()
        assert reader.snapshot is followed
        aside.replace(path)


def test_erasing_says_so_when_the_first_backups_are_on_another_computer(
    closed, tmp_path, monkeypatch
):
    monkeypatch.setenv("SUECA_TORNEIO_HOME", str(tmp_path / "another computer"))
    (tmp_path / "arquivo").mkdir()
    with open_pairs(closed.rename(tmp_path / "arquivo" / closed.name), WINDOW) as desk:
        (warning,) = erase_contacts(desk)
    assert "first backups of this tournament were not found" in warning


def test_erasing_names_the_file_that_the_tournament_was_saved_away_from(closed, tmp_path):
    (tmp_path / "pen").mkdir()
    with open_pairs(closed, WINDOW) as desk:
        save_elsewhere(desk, tmp_path / "pen" / "salvo.sueca")
        assert f"remain in {closed}, a copy" in erase_contacts(desk)[0]


def test_an_emptied_file_is_not_offered_the_backups_of_the_last_one_with_its_name(closed):
    theirs, renamed = list_backups(closed), closed.rename(closed.with_stem("2025"))
    closed.touch()
    assert (list_backups(closed), list_backups(renamed)) == ([], theirs)


def test_a_file_that_was_renamed_and_then_overwritten_can_be_restored(closed, run):
    backup, renamed = list_backups(closed)[0].path, closed.rename(closed.with_stem("2025"))
    renamed.write_bytes(bytes(9000))
    run("restore", renamed, backup)
    assert len(read_snapshot(renamed).pairs) == 4
