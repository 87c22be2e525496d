import datetime as dt
import shutil
from dataclasses import replace
from functools import partial

import pytest

from sueca_torneio.desk.backup_restore import (
    check_file,
    erase_contacts,
    recover,
    restore,
    save_elsewhere,
)
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs
from sueca_torneio.game.plays import Claim, PointsHand, Ruling, Side
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.ledger.records import Judge
from sueca_torneio.storage.backups import keeper
from sueca_torneio.storage.backups.folders import Backup, list_backups, own_folder, surplus
from sueca_torneio.storage.backups.recovery import replaced_files
from sueca_torneio.storage.errors import UnusableFile
from sueca_torneio.tournament.operations import entries, event, judges, pairs, registration
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from tests.tournaments import WINDOW, applications, records_of

JUDGE = Author(AuthorKind.JUDGE, "Marta")


def causes(path):
    return [backup.cause for backup in list_backups(path)]


@pytest.fixture
def pen(tournament, tmp_path):
    (tmp_path / "pen").mkdir()
    tournament.desk.backups.use_second_folder(tmp_path / "pen")
    return tmp_path / "pen"


def test_a_backup_is_taken_before_each_draw_and_correction(tournament, path):
    before = tournament.result(1, "15-3").result(2, "15-3").snapshot
    tournament.result(1, "3-15", "misread")
    assert causes(path) == ["correct_result", "draw", "routine"]
    assert records_of(check_file(list_backups(path)[0].path, EVENT_KINDS)) == records_of(before)


def test_a_backup_is_taken_every_few_minutes_of_change(tournament, path, monkeypatch):
    later = dt.datetime.now().astimezone() + dt.timedelta(minutes=6)
    monkeypatch.setattr(keeper, "_now", lambda: later)
    tournament.result(1, "15-3").result(2, "15-3")
    assert causes(path) == ["routine", "draw", "routine"]


def test_backups_thin_with_age_but_what_a_restore_replaced_stays(path):
    now = dt.datetime(2025, 6, 24, 22, tzinfo=dt.UTC)
    taken = [
        Backup(path, now - n * dt.timedelta(minutes=5), "routine", mark="ours") for n in range(600)
    ]
    taken[500] = replace(taken[500], cause="restore")
    spare = surplus(taken, now)
    kept = [backup for backup in taken if backup not in spare]
    assert kept[:20] == taken[:20]
    assert taken[500] in kept
    assert len(kept) < 55
    assert len({backup.time.hour for backup in kept}) == 24


def test_backups_reach_the_second_folder_and_its_removal_only_warns(tournament, path, pen):
    desk = tournament.result(1, "15-3").result(1, "15-4", "misread").desk
    desk.backups.finish_sending()
    (sent,) = pen.glob("*/*.sueca")
    assert check_file(sent, EVENT_KINDS).match(1).score.sets == ((15, 3),)
    shutil.rmtree(pen)
    warnings = desk.do(partial(entries.take_back, match=1)).warnings
    desk.backups.finish_sending()
    assert "did not reach" in "".join(warnings + desk.backups.collect_warnings())
    assert not pen.exists()
    assert check_file(path, EVENT_KINDS).match(1).score.sets == ((15, 3),)


def test_the_second_folder_follows_a_tournament_saved_elsewhere(tournament, path, pen):
    save_elsewhere(tournament.desk, path.with_stem("elsewhere"))
    assert tournament.desk.backups.second_folder == pen


def test_a_backup_is_taken_before_a_claim_overturns_a_result(tournament, path):
    for play in [PointsHand(120, True)] * 4 + [Claim(Side.FIRST, Ruling.UPHELD, 4)]:
        tournament.do(entries.record, 1, play)
    assert check_file(list_backups(path)[0].path, EVENT_KINDS).match(1).score.sets == ((15, 0),)


def test_a_backup_that_cannot_be_made_stops_nothing(tournament, path):
    shutil.rmtree(own_folder(path))
    own_folder(path).write_text("in the way")
    receipt = tournament.result(1, "15-3").desk.do(partial(entries.take_back, match=1))
    assert receipt.warnings[0].startswith("No backup was made.")


def test_a_restore_keeps_what_it_replaces_and_the_history(tournament, path):
    desk, finished = tournament.desk, tournament.finish().snapshot
    restore(desk, list_backups(path)[0].path)
    assert (len(desk.snapshot.pairs), desk.snapshot.stages) == (8, ())
    assert [line.action for line in desk.history()[:2]] == ["restore", "record"]
    restore(desk, list_backups(path)[0].path)
    assert records_of(check_file(path, EVENT_KINDS)) == records_of(finished)
    assert desk.snapshot.ranking == finished.ranking


def test_a_damaged_file_is_replaced_by_a_backup_and_kept_beside_it(tournament, path):
    tournament.result(1, "15-3").result(1, "15-4", "misread").close()
    path.write_bytes(damaged := path.read_bytes()[:9000])
    with pytest.raises(UnusableFile, match="restore one of its backups") as refused:
        open_pairs(path, WINDOW)
    with recover(refused.value, refused.value.backups[0].path, WINDOW, EVENT_KINDS) as desk:
        assert desk.snapshot.match(1).score.sets == ((15, 3),)
    assert [each.read_bytes() for each in replaced_files(own_folder(path))] == [damaged]


def test_erased_contacts_are_in_no_byte_of_the_file_or_its_backups(tournament, tmp_path, pen):
    def holders():
        files = (each for each in tmp_path.rglob("*") if each.is_file())
        return [each for each in files if b"9123456" in each.read_bytes()]

    (listed,) = applications(1)
    tournament.do(pairs.edit, 1, replace(listed, phone="912345601", notes="912345602 " * 190))
    tournament.do(pairs.edit, 1, replace(listed, email="912345603@example.org"))
    tournament.do(registration.add_single, "Zé", phone="912345604")
    tournament.result(1, "15-3").result(1, "15-4", "misread").desk.backups.finish_sending()
    assert len(holders()) == 3
    assert erase_contacts(tournament.desk) == []
    assert holders() == []
    assert tournament.desk.undoable() is None
    assert all(
        check_file(backup.path, EVENT_KINDS).pairs for backup in list_backups(tournament.desk.path)
    )


def test_erasing_says_so_when_the_pen_drive_is_not_there(tournament, pen):
    shutil.rmtree(pen)
    (warning,) = erase_contacts(tournament.desk)
    assert str(pen) in warning


def test_a_warning_waits_for_the_desk_while_phones_write(tournament, path):
    shutil.rmtree(own_folder(path))
    own_folder(path).write_text("in the way")
    tournament.desk.backups.take_or_warn("routine")
    tournament.desk.do(partial(entries.record, match=1, play=PointsHand(61)), JUDGE)
    assert tournament.desk.backups.collect_warnings()[0].startswith("No backup was made.")


def test_a_restore_revives_no_revoked_code_and_drops_no_judge(tournament):
    desk = tournament.desk
    tournament.do(judges.add_judge, "Marta", "LOST")
    backup = desk.backups.take("routine")
    tournament.do(judges.revoke, 1)
    tournament.do(judges.add_judge, "Nuno", "GOOD")
    restore(tournament.result(1, "15-3").desk, backup)
    assert not desk.snapshot.match(1).entries
    assert [judge.revoked for judge in desk.snapshot.ledger.all(Judge)] == [True, False]


def test_a_restore_is_not_undone_over_hands_that_were_entered_again(tournament):
    desk, hand = tournament.desk, partial(entries.record, match=1, play=PointsHand(61))
    desk.do(hand, JUDGE)
    backup = desk.backups.take("routine")
    desk.do(hand, JUDGE)
    restore(desk, backup)
    desk.do(hand, JUDGE)
    with pytest.raises(Refusal, match="cannot be undone"):
        desk.undo()
    assert desk.snapshot.match(1).score.sets == ((2, 0),)


def test_a_regulation_is_not_undone_under_a_result_that_was_played_to_it(tournament):
    desk = tournament.desk
    tournament.do(event.set_regulation, read_regulation("[match]\ntarget = 4"))
    desk.do(partial(entries.record, match=1, play=PointsHand(120, True)), JUDGE)
    with pytest.raises(Refusal, match="cannot be undone"):
        desk.undo()
