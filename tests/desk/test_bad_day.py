"""Any mixture of entries, corrections, absences, undo and reopening, over every format."""

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sueca_torneio.desk.backup_restore import check_file
from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs, read_snapshot
from sueca_torneio.desk.undo import UndoStack
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.history import Author, AuthorKind, Commit
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.consequences import consequences, requalified
from sueca_torneio.tournament.consolation import can_be_drawn
from sueca_torneio.tournament.draw.draft import waiting_draft
from sueca_torneio.tournament.kind import PAIRS
from sueca_torneio.tournament.operations import absences, event
from sueca_torneio.tournament.records import Seating
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.history.consequences import describe_consequences
from sueca_torneio.views.history.pairs import describe_change, history_table
from sueca_torneio.views.minutes.corrections import describe_corrections
from tests.desk import invariants, mishaps
from tests.tournaments import WINDOW, Tournament, record_all, records_of, typed

JUDGE = Author(AuthorKind.JUDGE, "Zé")
LOTS = st.integers(0, 10**6).map(Random)
MISHAPS = (
    mishaps.correction,
    mishaps.withdrawal,
    mishaps.reinstatement,
    mishaps.late_pair,
    mishaps.place_by_choice,
    mishaps.second_bracket,
    mishaps.end_or_resume,
    mishaps.new_regulation,
    mishaps.draw_trouble,
)


def the_whole_round(snapshot, lot):
    if not snapshot.due:
        return mishaps.go_on(snapshot, lot)
    return record_all(snapshot, snapshot.due, typed, lot)


def assert_it_can_be_finished(snapshot, lot, go_on=mishaps.go_on):
    if not snapshot.stages:
        for pair in snapshot.withdrawals:
            snapshot = snapshot.after(absences.reinstate(snapshot, pair).edits)
        snapshot = snapshot.after(event.set_regulation(snapshot, read_regulation("")).edits)
    for _ in range(500):
        if not snapshot.finished:
            snapshot = advance(snapshot, go_on(snapshot, lot).edits).snapshot
    assert snapshot.finished
    for holds in invariants.OF_A_SNAPSHOT:
        holds(snapshot)


class DeskInMemory:
    """The door and its undo without a file, which allows many times more steps."""

    def __init__(self, snapshot):
        self.snapshot, self._undo = snapshot, UndoStack(PAIRS)

    def do(self, operation, author):
        before, change = self.snapshot, operation(self.snapshot)
        if not change.edits:
            return Receipt(before, before, None)
        self.snapshot, follow_ons = advance(before, change.edits)
        self._undo.note(0, Commit(change, author, follow_ons), own=author == WINDOW)
        return Receipt(before, self.snapshot, change)

    def undo(self):
        before, (_line, change) = self.snapshot, self._undo.reversal(self.snapshot)
        self.snapshot = advance(before, change.edits).snapshot
        self._undo.drop_last()
        return Receipt(before, self.snapshot, change)


class BadDay(RuleBasedStateMachine):
    desk = None

    def open_desk(self, count, rules):
        return DeskInMemory(Tournament(count, rules).snapshot)

    @initialize(
        stages=st.sampled_from(mishaps.STAGES),
        rules=st.sampled_from(mishaps.SETTINGS),
        count=st.integers(5, 9),
        lot=LOTS,
    )
    def begin(self, stages, rules, count, lot):
        self.desk = self.open_desk(count, f"{rules}\nstage = {stages}")
        if count > 5 and lot.random() < 0.3:
            self.attempt(mishaps.withdrawal, lot)
        assert self.attempt(mishaps.go_on, lot)

    def attempt(self, operation, lot, author=WINDOW):
        before = self.desk.snapshot
        try:
            receipt = self.desk.do(partial(operation, lot=lot), author)
        except Refusal:
            assert self.desk.snapshot is before
            return None
        if operation is mishaps.late_pair:
            invariants.no_match_on_a_table_is_broken_up(before, receipt.after)
        return receipt.change and self.check(receipt.before, receipt.change, receipt.after)

    def check(self, before, change, after):
        for holds in invariants.OF_A_SNAPSHOT:
            holds(after)
        invariants.a_finished_stage_never_reopens_by_itself(before, change, after)
        if change.action == "draw" and len(after.stages) > len(before.stages):
            assert after.stages[-1].pairs.isdisjoint(after.withdrawals)
            assert len(after.stages) not in [each.stage for each in requalified(after)]
        if change.action in ("withdraw", "disqualify"):
            invariants.a_withdrawal_leaves_finished_stages_as_they_were(before, after)
        assert describe_change(after, change)
        assert all(describe_consequences(before, after, consequences(before, after)))
        return change

    @rule(lot=LOTS, steps=st.integers(1, 12))
    def play_on(self, lot, steps):
        for _ in range(steps):
            self.attempt(mishaps.go_on, lot)

    @rule(lot=LOTS)
    def the_beaten_pairs_want_to_play_on(self, lot):
        if can_be_drawn(self.desk.snapshot):
            assert self.attempt(mishaps.second_bracket, lot)

    @rule(lot=LOTS, author=st.sampled_from([WINDOW, JUDGE]))
    def write_an_entry(self, lot, author):
        self.attempt(mishaps.entry, lot, author)

    @rule(lot=LOTS, steps=st.integers(1, 4))
    def things_go_wrong(self, lot, steps):
        for _ in range(steps):
            self.attempt(lot.choice([*MISHAPS, mishaps.arrangement]), lot)

    @rule(lot=LOTS)
    def the_regulation_changes_in_mid_match(self, lot):
        self.attempt(mishaps.running_score, lot)
        self.attempt(mishaps.new_regulation, lot)

    @rule(lot=LOTS)
    def what_is_undone_at_once_leaves_no_trace(self, lot):
        before = records_of(self.desk.snapshot, but=Seating)
        if self.attempt(lot.choice([mishaps.go_on, *MISHAPS]), lot):
            self.desk.undo()
            assert records_of(self.desk.snapshot, but=Seating) == before

    @rule()
    def undo(self):
        with suppress(Refusal):
            receipt = self.desk.undo()
            self.check(receipt.before, receipt.change, receipt.after)

    @invariant()
    def what_was_worked_out_step_by_step_is_what_the_records_give(self):
        live = self.desk.snapshot
        assert list(Snapshot(live.ledger).states.items()) == list(live.states.items())

    def teardown(self):
        if self.desk:
            assert_it_can_be_finished(self.desk.snapshot, Random(1))


class BadDayInAFile(BadDay):
    def open_desk(self, count, rules):
        self.folder = tempfile.TemporaryDirectory()
        desk = Tournament(count, rules, Path(self.folder.name, "festa.sueca")).desk
        desk.forget_undo()
        return desk

    @rule()
    def reopen(self):
        draft = waiting_draft(self.desk.snapshot)
        self.desk.close()
        self.desk = open_pairs(self.desk.path, WINDOW)
        assert waiting_draft(self.desk.snapshot) == draft

    @invariant()
    def the_file_is_what_the_desk_shows(self):
        assert records_of(read_snapshot(self.desk.path)) == records_of(self.desk.snapshot)

    def teardown(self):
        if self.desk:
            with self.folder:
                with self.desk:
                    assert history_table(self.desk.snapshot, self.desk.history()).rows
                    told = describe_corrections(self.desk.snapshot, self.desk.history())
                    assert all(each.endswith(".") and "{" not in each for each in told)
                assert_it_can_be_finished(check_file(self.desk.path, EVENT_KINDS), Random(1))


@pytest.mark.parametrize("count", range(2, 41))
@pytest.mark.parametrize("stage", ['kind = "lives", lives = 2', "third_place = true"])
def test_second_chances_survive_a_bad_day_at_every_size(stage, count):
    day, lot = BadDay(), Random(count)
    day.desk = day.open_desk(count, f"venue.tables = 4\nstage = [{{ {stage} }}]")
    day.play_on(lot, 1)
    assert day.attempt(the_whole_round, lot)
    day.the_beaten_pairs_want_to_play_on(lot)
    day.play_on(lot, 3)
    day.attempt(mishaps.correction, lot)
    day.things_go_wrong(lot, 4)
    day.what_is_undone_at_once_leaves_no_trace(lot)
    day.what_was_worked_out_step_by_step_is_what_the_records_give()
    assert_it_can_be_finished(day.desk.snapshot, lot, the_whole_round)


TestBadDay, TestBadDayInAFile = BadDay.TestCase, BadDayInAFile.TestCase
TestBadDay.settings = settings(max_examples=100, stateful_step_count=30, phases=[Phase.generate])
TestBadDayInAFile.settings = settings(TestBadDay.settings, max_examples=7, stateful_step_count=20)
