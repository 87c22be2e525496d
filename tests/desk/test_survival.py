"""What was acknowledged survives a kill, a full disk and a file that goes away."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sueca_torneio.desk.backup_restore import check_file, save_copy, save_elsewhere
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs, read_snapshot
from sueca_torneio.language import FileInUse, NotSaved, Refusal, SystemFailure
from sueca_torneio.system.atomic_write import journal_of
from sueca_torneio.tournament.operations import entries
from tests.tournaments import WINDOW, Tournament, records_of


def writer(*arguments):
    command = [sys.executable, "-m", "tests.desk.writer", *map(str, arguments)]
    root, pipe = Path(__file__).parents[2], subprocess.PIPE
    return subprocess.Popen(command, cwd=root, stdout=pipe, stderr=pipe, text=True)


def test_a_killed_writer_loses_nothing_that_it_acknowledged_and_leaves_no_lock(path):
    Tournament(0, path=path).close()
    for pause in (0, 0.0005, 0.002):
        with writer(path) as child:
            first = child.stdout.readline()
            while not journal_of(path).exists() and child.poll() is None:
                pass
            time.sleep(pause)
            child.kill()
            acknowledged = int((first + child.stdout.read()).split()[-1])
        assert len(check_file(path, EVENT_KINDS).pairs) - acknowledged in (0, 1)
        with open_pairs(path, WINDOW) as desk:
            assert len(desk.history()) == len(desk.snapshot.pairs) + 1


def test_a_full_disk_is_reported_and_the_tournament_goes_on_elsewhere(path, tmp_path):
    Tournament(0, path=path).close()
    with writer(path, tmp_path / "pen.sueca") as child:
        out, err = child.communicate()
    assert err.startswith(f"This change was not saved in {path.name}, because the disk is full")
    assert child.returncode == 0
    for saved in (path, tmp_path / "pen.sueca"):
        assert len(check_file(saved, EVENT_KINDS).pairs) == int(out.split()[-1])


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.rename(path.with_stem("moved")),
        lambda path: path.unlink(),
        lambda path: Path(shutil.copy(path, path.with_stem("synced"))).replace(path),
        lambda path: path.write_bytes(b"overwritten" * 999),
    ],
)
def test_a_file_that_goes_away_while_open_never_only_seems_saved(tournament, path, mishap):
    before = tournament.result(1, "15-3").snapshot
    mishap(path)
    with pytest.raises(NotSaved, match="save the tournament elsewhere"):
        tournament.result(2, "15-4")
    assert tournament.snapshot is before
    save_elsewhere(tournament.desk, path.with_stem("rescued"))
    assert records_of(tournament.result(2, "15-4").snapshot) == records_of(
        check_file(path.with_stem("rescued"), EVENT_KINDS)
    )


def test_a_second_writer_is_told_who_has_the_file_and_can_still_read(tournament, path):
    link = path.with_stem("shortcut")
    link.symlink_to(path)
    with pytest.raises(FileInUse, match=r"open since .* in a window"):
        open_pairs(link, WINDOW)
    with open_pairs(path, None) as reader, pytest.raises(Refusal, match="only for reading"):
        reader.do(lambda snapshot: entries.take_back(snapshot, 1))
    open_pairs(tournament.close(), WINDOW).close()
    assert not list(path.parent.glob("*.lock"))


def test_a_copy_of_the_open_file_is_whole_and_overwrites_nothing(tournament, tmp_path):
    save_copy(tournament.result(1, "15-3").desk, tmp_path / "copy.sueca")
    assert records_of(read_snapshot(tmp_path / "copy.sueca")) == records_of(tournament.snapshot)
    with pytest.raises(Refusal, match="already exists"):
        save_copy(tournament.desk, tmp_path / "copy.sueca")
    with pytest.raises(SystemFailure, match="folder is missing"):
        save_elsewhere(tournament.desk, tmp_path / "unplugged" / "copy.sueca")
