import pytest

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import entries, tables
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.table_allocation import occupied_tables, queue
from tests.tournaments import LEAGUE, Tournament

TWO_TABLES = "venue.tables = 2\n"


def hall(tournament):
    return {table: state.id for table, state in occupied_tables(tournament.snapshot).items()}


def test_a_freed_table_goes_to_the_next_match_in_the_queue():
    tournament = Tournament(8, TWO_TABLES).draw()
    assert [state.id for state in queue(tournament.snapshot)] == [3, 4]
    assert hall(tournament.result(2, "15-0")) == {1: 1, 2: 3}
    assert tournament.snapshot.match(2).table == 2


def test_a_reopened_match_does_not_take_back_a_table_that_is_in_use_or_closed():
    tournament = Tournament(8, TWO_TABLES).draw().result(2, "15-0").do(entries.take_back, 2)
    assert hall(tournament) == {1: 1, 2: 3}
    tournament = Tournament(4).draw().result(2, "15-0").do(tables.close_table, 2)
    assert hall(tournament.do(entries.take_back, 2)) == {1: 1, 3: 2}


def test_a_league_round_opens_when_the_one_before_is_done_but_takes_results_at_any_time():
    tournament = Tournament(4, LEAGUE).draw().result(6, "15-0").result(1, "15-0")
    assert hall(tournament) == {2: 2}
    assert hall(tournament.result(2, "15-0")) == {1: 3, 2: 4}


def test_a_round_opened_early_waits_for_pairs_that_are_still_playing():
    tournament = Tournament(4, LEAGUE).draw().do(tables.open_round, 1, 2).result(1, "15-0")
    assert hall(tournament) == {2: 2}
    with pytest.raises(Refusal, match="playing at table 2"):
        tournament.do(tables.move, 3, 1)


def test_a_postponed_match_holds_up_nothing_until_it_is_called():
    tournament = Tournament(4, LEAGUE).draw().do(tables.set_timing, 1, Timing.POSTPONED)
    assert hall(tournament.play_round().play_round().play_round()) == {}
    assert hall(tournament.do(tables.set_timing, 1, Timing.BROUGHT_FORWARD)) == {1: 1}


def test_moving_to_a_busy_table_swaps_but_never_turns_out_a_match_that_has_begun():
    tournament = Tournament(8, TWO_TABLES).draw().do(entries.record, 1, PointsHand(70))
    assert hall(tournament.do(tables.move, 2, 1)) == {1: 2, 2: 1}
    with pytest.raises(Refusal, match="has begun"):
        tournament.do(tables.move, 3, 2)
    with pytest.raises(Refusal, match="from 1 to 2"):
        tournament.do(tables.move, 3, 3)


def test_a_closed_table_sends_its_match_to_the_queue():
    tournament = Tournament(4, TWO_TABLES).draw().do(tables.close_table, 1)
    assert hall(tournament) == {2: 2}
    assert hall(tournament.do(tables.reopen_table, 1)) == {1: 1, 2: 2}


def test_a_pair_with_a_fixed_table_always_plays_there():
    tournament = Tournament(8, TWO_TABLES + LEAGUE).do(tables.fix_table, 5, 2).draw()
    while not tournament.snapshot.stages[0].over:
        tournament.result(min(hall(tournament).values()), "15-0")
    assert [state.table for state in tournament.snapshot.matches_of(5)] == [2] * 7
