"""What holds of a tournament whatever has been done to it, and in whatever order."""

from sueca_torneio.game.score import Ending
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.records import Entry, Seating
from sueca_torneio.tournament.table_allocation import closed_tables

# What an organiser does in order to go on with the latest stage, or in the knowledge that it may.
_REOPENING = {
    "undo",
    "resume_stage",
    "take_back_draw",
    "set_regulation",
    "reinstate",
    "put_back",
    "take_out",
}


def a_withdrawn_pair_has_no_playable_match(snapshot):
    for state in snapshot.matches:
        if state.status is Status.READY and snapshot.withdrawals.keys() & state.pairs:
            assert state.recorded.ending and state.pending_claim, "only a ruling may be left"


def a_played_knockout_match_has_one_winner(snapshot):
    for state in snapshot.matches:
        score, rules = state.score, state.rules
        if not rules.needs_winner or len(state.pairs) < 2 or score.pending is not None:
            continue
        if state.status is Status.FINISHED:
            both_absent = score.ending is Ending.NO_SHOW and len(score.absent) == 2
            assert both_absent or {state.winner, state.loser} == {*state.pairs}
        elif not rules.match.hands:
            assert max(score.sets_won) < rules.match.sets_needed, "it is won, and still open"


def the_ranking_holds_each_drawn_pair_once(snapshot):
    if snapshot.finished:
        assert sorted(pair for _, pair in snapshot.ranking) == sorted(snapshot.stages[0].pairs)


def nothing_is_booked_twice(snapshot):
    seated = [s for s in snapshot.states.values() if s.table and s.status is not Status.FINISHED]
    for booked in (
        [*(state.table for state in seated), *closed_tables(snapshot)],
        [pair for state in seated for pair in state.pairs],
        [seating.match for seating in snapshot.ledger.all(Seating)],
    ):
        assert len(booked) == len(set(booked))
    assert all(state.status is Status.READY for state in seated)


OF_A_SNAPSHOT = (
    a_withdrawn_pair_has_no_playable_match,
    a_played_knockout_match_has_one_winner,
    the_ranking_holds_each_drawn_pair_once,
    nothing_is_booked_twice,
)


def a_finished_stage_never_reopens_by_itself(before, change, after):
    """Once another is drawn, only a correction of its own entries reopens it, or an undo."""
    written = {edit.record.match for edit in change.edits if isinstance(edit.record, Entry)}
    for old, new in zip(before.stages, after.stages, strict=False):
        if not old.over or new.over or written & {state.id for state in old.states}:
            continue
        if old is before.stages[-1]:
            assert change.action in _REOPENING
        elif change.action == "reinstate":
            # It left in a later stage, so only a correction can have given it a match in this one.
            assert before.withdrawals[change.facts["pairs"][0]].stage > old.number
        else:
            assert change.action == "undo"


def a_withdrawal_leaves_finished_stages_as_they_were(before, after):
    for old, new in zip(before.stages, after.stages, strict=True):
        assert not old.over or old.withdrawn.keys() == new.withdrawn.keys()


def no_match_on_a_table_is_broken_up(before, after):
    for old in before.matches:
        if old.table and old.status is Status.READY:
            assert (after.match(old.id).sides, after.match(old.id).table) == (old.sides, old.table)
