"""Any mixture of entries, corrections, absences, undo and reopening, over every format."""

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sueca_torneio.desk.backup_restore import check_file
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs, read_snapshot
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations import absences
from sueca_torneio.tournament.records import Seating
from sueca_torneio.tournament.table_allocation import closed_tables
from sueca_torneio.views.history.pairs import history_table
from tests.desk import mishaps
from tests.tournaments import WINDOW, Tournament, records_of

JUDGE = Author(AuthorKind.JUDGE, "Zé")
LOTS = st.integers(0, 10**6).map(Random)


def assert_nothing_is_booked_twice(snapshot):
    seated = [s for s in snapshot.states.values() if s.table and s.status is not Status.FINISHED]
    for booked in (
        [*(state.table for state in seated), *closed_tables(snapshot)],
        [pair for state in seated for pair in state.pairs],
        [seating.match for seating in snapshot.ledger.all(Seating)],
    ):
        assert len(booked) == len(set(booked))
    assert all(state.status is Status.READY for state in seated)


def assert_it_can_be_finished(snapshot, lot):
    for pair in [] if snapshot.stages else snapshot.withdrawals:
        snapshot = snapshot.after(absences.reinstate(snapshot, pair).edits)
    for _ in range(500):
        if not snapshot.finished:
            snapshot = advance(snapshot, mishaps.go_on(snapshot, lot).edits).snapshot
    assert sorted(pair for _, pair in snapshot.ranking) == [pair.id for pair in snapshot.admitted]


class BadDay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path, self.desk = Path(self.folder.name, "festa.sueca"), None

    @initialize(
        stages=st.sampled_from(mishaps.STAGES),
        rules=st.sampled_from(mishaps.SETTINGS),
        count=st.integers(5, 9),
    )
    def begin(self, stages, rules, count):
        tournament = Tournament(count, f"{rules}\nstage = {stages}", self.path)
        self.desk = tournament.desk
        self.desk.forget_undo()
        tournament.draw()

    def attempt(self, operation, lot, author=WINDOW):
        before = self.desk.snapshot
        try:
            return self.desk.do(partial(operation, lot=lot), author).change
        except Refusal:
            assert self.desk.snapshot is before

    @rule(lot=LOTS, steps=st.integers(1, 5))
    def play_on(self, lot, steps):
        for _ in range(steps):
            self.attempt(mishaps.go_on, lot)

    @rule(lot=LOTS, author=st.sampled_from([WINDOW, JUDGE]))
    def write_an_entry(self, lot, author):
        self.attempt(mishaps.entry, lot, author)

    @rule(
        lot=LOTS, kind=st.sampled_from([mishaps.correction, mishaps.absence, mishaps.arrangement])
    )
    def something_goes_wrong(self, lot, kind):
        self.attempt(kind, lot)

    @rule(lot=LOTS, kind=st.sampled_from([mishaps.go_on, mishaps.correction, mishaps.absence]))
    def what_is_undone_at_once_leaves_no_trace(self, lot, kind):
        before = records_of(self.desk.snapshot, but=Seating)
        if self.attempt(kind, lot):
            self.desk.undo()
            assert records_of(self.desk.snapshot, but=Seating) == before

    @rule()
    def undo(self):
        with suppress(Refusal):
            self.desk.undo()

    @rule()
    def reopen(self):
        self.desk.close()
        self.desk = open_pairs(self.path, WINDOW)

    @invariant()
    def the_file_is_what_the_desk_shows(self):
        live, stored = self.desk.snapshot, read_snapshot(self.path)
        assert records_of(stored) == records_of(live)
        assert list(stored.states.items()) == list(live.states.items())
        assert_nothing_is_booked_twice(live)

    def teardown(self):
        with self.folder:
            if self.desk:
                with self.desk:
                    assert history_table(self.desk.snapshot, self.desk.history()).rows
                assert_it_can_be_finished(check_file(self.path, EVENT_KINDS), Random(1))


TestBadDay = BadDay.TestCase
TestBadDay.settings = settings(max_examples=25, stateful_step_count=25, phases=[Phase.generate])
