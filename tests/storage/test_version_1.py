"""version-1.sueca was saved by the first release. It is never made again, only read."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sueca_torneio.desk.backup_restore import check_file
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs
from sueca_torneio.ledger.changes import Record
from sueca_torneio.storage.schema.pairs import PLAYS
from sueca_torneio.tournament.operations import absences
from sueca_torneio.tournament.regulation.settings import Measure
from sueca_torneio.views.history.lines import history_table
from tests.tournaments import WINDOW, Tournament, records_of


@pytest.fixture
def saved(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("version-1.sueca"), tmp_path))


def test_it_uses_every_kind_of_record_and_of_entry(saved):
    snapshot = check_file(saved, EVENT_KINDS)
    kinds = {
        k for k in Record.__subclasses__() if k.__name__ != "Player" and "__slots__" in vars(k)
    }
    assert set(records_of(snapshot)) == kinds
    assert {type(play) for state in snapshot.matches for play in state.plays} == {*PLAYS.values()}


def test_it_has_the_standings_that_it_was_saved_with(saved):
    snapshot = check_file(saved, EVENT_KINDS)
    table = [
        (line.place, line.pair, line.totals.value(Measure.LEAGUE_POINTS), line.totals.score_diff)
        for line in snapshot.outcome(1).standings[0]
    ]
    assert table == [(1, 3, 7, 15), (2, 1, 7, 15), (3, 2, 7, 15), (4, 4, 3, -45)]
    assert snapshot.ranking == ((1, 2), (2, 3), (3, 1), (4, 4))


def test_its_history_can_be_read_and_added_to(saved):
    with open_pairs(saved, WINDOW) as desk:
        desk.do(absences.resume_stage)
        rows = history_table(desk.snapshot, desk.history()).rows
    assert (rows[-1].cells[2], rows[0].cells[2]) == (
        "Tournament created",
        "Stage resumed · Stage 2: Knockout",
    )


def test_a_new_file_has_the_same_tables_or_the_version_must_change(saved, tmp_path):
    def shape(path):
        with closing(sqlite3.connect(path)) as database:
            marks = database.execute("SELECT * FROM pragma_application_id, pragma_user_version")
            columns = database.execute(
                "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            )
            return marks.fetchall(), set(columns)

    assert shape(Tournament(path=tmp_path / "new.sueca").close()) == shape(saved)
