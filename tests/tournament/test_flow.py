"""Flow, dated rounds, rotating tables, calls and the clocks of the matches."""

import datetime as dt
from collections import Counter

import pytest

from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.game.plays import PointsHand
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import calls, entries, tables
from sueca_torneio.tournament.pace.calls import table_calls, tolerance_deadlines, unprinted
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.tournament.table_allocation import occupied_tables
from sueca_torneio.views.progress import situation
from tests.desk.invariants import nothing_is_booked_twice
from tests.evenings import MINUTE, START, Evening, groups
from tests.tournaments import LEAGUE, WINDOW

DAY = 24 * 60
TOMORROW = (START + DAY * MINUTE).replace(hour=21, tzinfo=None)


def hall(evening):
    return {table: state.id for table, state in occupied_tables(evening.snapshot).items()}


def printing(snapshot, *matches):
    return calls.note_printed(snapshot, map(snapshot.match, matches))


def calling(evening):
    return [call.state.id for call in table_calls(evening.clocks)]


def test_a_group_goes_on_without_waiting_for_the_rest_of_the_hall():
    def rounds_in_play(pace):
        evening = Evening(8, groups(2, 4, pace)).draw()
        for state in [state for state in evening.snapshot.due if state.match.group == 0]:
            evening.result(state.id, "15-3")
        return sorted((state.match.group, state.match.round) for state in evening.snapshot.due)

    assert rounds_in_play("rounds") == [(1, 1), (1, 1)]
    assert rounds_in_play("flow") == [(0, 2), (0, 2), (1, 1), (1, 1)]


@pytest.mark.parametrize(
    ("pairs", "count", "size"), [(5, 1, 1), (13, 2, 4), (23, 4, 8), (12, 3, 0)]
)
def test_a_flowing_hall_books_nothing_twice_idles_no_table_and_keeps_fixed_ones(pairs, count, size):
    evening = Evening(pairs, groups(count, size, "flow")).do(tables.fix_table, 3, 1)
    evening.play_out()
    for _time, snapshot in evening.moments:
        nothing_is_booked_twice(snapshot)
        playing = occupied_tables(snapshot)
        for state in snapshot.due:
            assert state.table or len(playing) == size or (3 in state.pairs and 1 in playing)
            earlier = (s for pair in state.pairs for s in snapshot.matches_of(pair))
            assert all(s.entries for s in earlier if s.match.round < state.match.round)
    assert {state.table for state in evening.snapshot.matches_of(3)} == {1}


def test_groups_that_flow_count_their_progress_over_the_whole_stage():
    snapshot = Evening(4, groups(1, 2, "flow")).draw().play_round().result(3, "15-3").snapshot
    assert situation(snapshot) == "Round 2 · 3 of 6 finished"


def test_a_postponed_match_does_not_hold_its_pairs_back():
    evening = Evening(4, groups(1, 2, "flow")).draw().do(tables.set_timing, 1, Timing.POSTPONED)
    assert hall(evening.result(2, "15-3")) == {1: 3, 2: 4}


def test_a_round_that_is_given_a_later_day_leaves_its_tables_until_then():
    evening = Evening(4, groups(1, 2, "flow")).draw().do(entries.record, 1, PointsHand(70))
    evening.do(tables.schedule_round, 1, 1, TOMORROW)
    assert hall(evening) == {1: 1}
    assert hall(evening.result(1, "15-3", "Typed from the sheet")) == {}
    assert hall(evening.do(tables.move, 2, 2)) == {2: 2}


def test_the_organiser_can_open_a_round_before_its_day():
    evening = Evening(4, groups(1, 2, "flow")).do(tables.schedule_round, 1, 1, TOMORROW).draw()
    assert (hall(evening), evening.snapshot.stage(1).open_rounds) == ({}, {2, 3})
    assert hall(evening.do(tables.open_round, 1, 1)) == {1: 1, 2: 2}


def test_when_its_day_comes_a_round_gets_its_tables_and_is_called_at_its_hour(tmp_path):
    evening = Evening(4, groups(1, 2, "flow"), tmp_path / "liga.sueca")
    desk = evening.do(tables.schedule_round, 1, 1, TOMORROW).draw().desk
    desk.keep_time()
    assert hall(evening) == {}
    evening.wait(DAY)
    desk.keep_time()
    assert (hall(evening), calling(evening)) == ({1: 1, 2: 2}, [])
    assert (desk.history()[0].action, desk.undoable().action) == ("new_day", "draw")
    evening.wait(6 * 60 + 10)
    assert calling(evening) == [1, 2]
    assert evening.clocks.minutes(evening.snapshot.match(1)) == 10
    evening.close()


def test_opening_the_file_on_the_day_gives_the_tables_and_a_reader_sees_them_unwritten(tmp_path):
    now = dt.datetime.now().astimezone()
    evening = Evening(4, groups(1, 2, "flow"), tmp_path / "liga.sueca", now=now - 7 * DAY * MINUTE)
    path = evening.do(tables.schedule_round, 1, 1, now.replace(tzinfo=None)).draw().close()
    for holder, last in ((None, "draw"), (WINDOW, "new_day")):
        with open_pairs(path, holder) as desk:
            assert [state.table for state in desk.snapshot.due] == [1, 2]
            assert desk.history()[0].action == last


def test_rotating_tables_keep_no_pair_at_one_table():
    def most_at_one_table(venue):
        snapshot = Evening(10, f"{venue}\n{LEAGUE}").finish().snapshot
        assert {state.table for state in snapshot.matches} == {1, 2, 3, 4, 5}
        return max(Counter((p, s.table) for s in snapshot.matches for p in s.pairs).values())

    assert most_at_one_table("") == 9
    assert most_at_one_table("venue.rotate_tables = true") <= 4


def test_a_call_stands_until_it_is_dismissed_or_play_begins_and_a_move_calls_again():
    evening = Evening(8, "venue.tables = 3").draw()
    assert calling(evening) == [1, 2, 3]
    evening.do(calls.dismiss_calls, [1]).do(entries.record, 2, PointsHand(70))
    assert calling(evening.wait(40).result(3, "15-3")) == [4]
    assert calling(evening.do(tables.move, 1, 2)) == [4, 1]


def test_an_undo_passes_over_dismissed_calls_and_printed_sheets(tmp_path):
    evening = Evening(8, "venue.tables = 2", tmp_path / "festa.sueca").draw().wait(40)
    evening.result(1, "15-3").do(calls.dismiss_calls, [3]).do(printing, 3)
    evening.desk.undo()
    assert hall(evening) == {1: 1, 2: 2}
    assert evening.clocks.minutes(evening.snapshot.match(1)) == 40
    assert 3 in calling(evening.result(2, "15-3"))
    evening.close()


def test_the_tolerance_runs_from_the_call_and_from_a_second_call():
    evening = Evening(4, "").draw().wait(6)
    evening.do(calls.start_tolerance, 1, evening.now)
    assert tolerance_deadlines(evening.snapshot) == {1: START + 15 * MINUTE}
    evening.do(calls.dismiss_calls, [1, 2]).do(calls.call_again, evening.now)
    assert tolerance_deadlines(evening.snapshot) == {1: START + 21 * MINUTE}
    assert calling(evening) == [1, 2]
    with pytest.raises(Refusal, match="has no table"):
        evening.do(calls.call_again, evening.now, 3)


def test_a_sheet_is_printed_once_unless_a_correction_changes_its_pairs():
    def to_print(ahead=False):
        return [state.id for state in unprinted(evening.snapshot, ahead)]

    evening = Evening(4, "venue.tables = 1").draw()
    assert (to_print(), to_print(ahead=True)) == ([1], [1, 2])
    evening.do(printing, 1, 2).result(1, "15-3")
    assert to_print() == []
    evening.result(2, "15-3").do(printing, 3)
    assert to_print() == []
    evening.result(1, "3-15", "Swapped")
    assert to_print() == [3]


def test_a_laptop_closed_for_a_week_shows_no_minutes_until_play_goes_on():
    evening = Evening(4, "").draw().wait(20).do(entries.record, 1, PointsHand(70)).wait(7 * DAY)
    assert [evening.clocks.minutes(state) for state in evening.snapshot.due] == [None, None]
    assert (calling(evening), evening.clocks.in_session) == ([], False)
    evening.do(entries.record, 1, PointsHand(70)).wait(5).result(2, "15-3")
    assert evening.clocks.minutes(evening.snapshot.match(1)) == 5
    assert (evening.clocks.timed, evening.clocks.tempo) == ([], 1)


@pytest.mark.parametrize(
    ("typed", "kept"), [('"1:30"', "01:30"), ("23:00:00", "23:00"), ('"24h00"', "00:00")]
)
def test_the_closing_hour_is_read_as_people_write_it(typed, kept):
    assert read_regulation(f"venue.closes = {typed}").venue.closes == kept


@pytest.mark.parametrize("typed", ['"25:00"', '"late"', "1", "true"])
def test_a_closing_hour_that_is_no_hour_is_refused(typed):
    with pytest.raises(Refusal, match="closes cannot be"):
        read_regulation(f"venue.closes = {typed}")
