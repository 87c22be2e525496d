"""Tables worked out by hand."""

import pytest

from sueca_torneio.game.plays import NoShow, Offence, OffenceKind, Side
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import absences, entries, standings
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.regulation.settings import Measure
from sueca_torneio.views.results.explanations import against_neighbour, why
from tests.tournaments import LEAGUE, SWISS, Tournament

ENTRY = '\nseeding = "entry"\n'
# 1, 2 and 3 beat each other in a ring. Among them 1 is +4 and the others −2; 3 did best against 4.
RING = "1 15-5 2, 2 15-7 3, 3 15-9 1, 1 15-14 4, 2 15-13 4, 3 15-0 4"
EVEN_RING = "1 15-10 2, 2 15-10 3, 3 15-10 1"


def league(results, rules="", count=4, stage=""):
    return Tournament(count, f"{rules}\n{LEAGUE}{ENTRY}{stage}").draw().results(results)


def table(tournament, group=0):
    return [(line.place, line.pair) for line in tournament.snapshot.outcome(1).standings[group]]


def column(tournament, measure):
    return {
        line.pair: line.totals.value(measure)
        for line in tournament.snapshot.outcome(1).standings[0]
    }


def test_without_restart_a_ring_reads_one_mini_table_and_goes_on_to_the_next_measures():
    tournament = league(RING)
    assert table(tournament) == [(1, 1), (2, 3), (3, 2), (4, 4)]
    assert why(tournament.snapshot, 1, 3, 1) == (
        "Why Equipa 1 is above Equipa 3: level on league points (7); then head-to-head "
        "(difference in marks), 4 against -2, among the pairs that were level."
    )
    assert "difference in marks, 13 against 0" in against_neighbour(tournament.snapshot, 1, 2)


def test_with_restart_the_two_still_level_are_parted_by_their_own_match():
    assert table(league(RING, "standings.restart = true")) == [(1, 1), (2, 2), (3, 3), (4, 4)]


def test_head_to_head_is_passed_over_until_the_level_pairs_have_all_met():
    tournament = league("1 15-14 2, 2 15-0 5, 4 15-14 1, 3 15-1 6, 4 15-14 3", count=6)
    assert table(tournament)[1:4] == [(2, 2), (3, 3), (4, 1)]


def test_every_measure_is_added_up():
    rules = "match = { target = 4, sets_to_win = 2 }"
    tournament = league("1 4-2 1-4 4-3 2, 3 4-0 4-1 1", rules, count=3)
    assert {measure.value: column(tournament, measure)[1] for measure in Measure} == {
        **{"league_points": 4, "wins": 1, "sets_for": 2, "sets_against": 3, "sets_diff": -1},
        **{"score_for": 10, "score_against": 17, "score_diff": -7, "best_match": 9, "buchholz": 4},
    }


def test_fewer_marks_against_is_better():
    rules = 'standings.order = ["wins", "score_against"]'
    assert table(league("1 15-9 2, 3 15-2 4", rules)) == [(1, 3), (2, 1), (3, 2), (3, 4)]


def test_a_draw_a_no_show_and_two_absent_pairs_get_their_own_points():
    tournament = league("1 3-3 2", "match.hands = 4")
    tournament.do(entries.record, tournament.between(3, 4).id, NoShow(None))
    state = tournament.between(1, 3)
    tournament.do(entries.record, state.id, NoShow(state.side_of(3)))
    assert column(tournament, Measure.LEAGUE_POINTS) == {1: 5, 2: 2, 3: 0, 4: 0}


def test_a_bye_is_a_walkover_win_that_adds_nothing_to_buchholz():
    tournament = Tournament(3, SWISS + ENTRY).draw()
    totals = tournament.snapshot.outcome(1).standings[0][0].totals
    assert table(tournament)[0] == (1, 3)
    assert (totals.played, totals.league_points, totals.score_for, totals.buchholz) == (1, 3, 15, 0)


def test_adjustments_and_offences_move_the_first_measure():
    tournament = league("", 'conduct = { warnings = 0, talk = 5, applies_to = "standings" }')
    state = tournament.between(1, 2)
    tournament.do(entries.record, state.id, Offence(state.side_of(1), OffenceKind.TALK))
    tournament.results("1 15-0 2").do(standings.adjust, 1, 3, 2, "helped to set up")
    assert column(tournament, Measure.LEAGUE_POINTS) == {1: -2, 2: 1, 3: 2, 4: 0}


def test_a_tie_for_the_podium_waits_for_its_negra():
    tournament = league(EVEN_RING, count=3)
    assert progress(tournament.snapshot).tie == (1, 2, 3)
    with pytest.raises(Refusal, match="give every one"):
        tournament.do(standings.settle, [2, 1])
    assert tournament.do(standings.settle, [3, 1, 2]).snapshot.ranking == ((1, 3), (2, 1), (3, 2))
    assert tournament.do(standings.settle, [2, 3, 1]).snapshot.ranking == ((1, 2), (2, 3), (3, 1))
    assert "the play-off decided" in why(tournament.snapshot, 1, 1, 2)


def test_a_tie_below_the_podium_is_shared():
    wins = [f"{a} 15-0 {b}" for a in (4, 5, 6) for b in range(1, a)]
    tournament = league(", ".join([EVEN_RING, *wins]), count=6)
    assert tournament.snapshot.ranking[2:] == ((3, 4), (4, 1), (4, 2), (4, 3))
    assert tournament.do(absences.withdraw, 6).snapshot.finished
    assert progress(tournament.do(absences.withdraw, 6, "cheated", True).snapshot).tie == (1, 2, 3)


def test_the_last_resort_can_be_a_lot_or_a_shared_place():
    by_lot = league(EVEN_RING, 'standings.last_resort = "lot"', count=3).snapshot
    shared = league(EVEN_RING, 'standings.last_resort = "shared"', count=3).snapshot
    assert [place for place, _ in by_lot.ranking] == [1, 2, 3]
    assert "the lot decided (seed 1)" in why(by_lot, 1, 1, 2)
    assert shared.ranking == ((1, 1), (1, 2), (1, 3))


def test_a_tie_across_the_qualifying_line_holds_up_the_draw_even_where_places_are_shared():
    tournament = league(EVEN_RING, 'standings.last_resort = "shared"', 3, "qualify = 2\n[[stage]]")
    with pytest.raises(Refusal, match="Pairs 1, 2 and 3 are level"):
        tournament.draw()
    assert tournament.do(standings.settle, [3, 1, 2]).draw().snapshot.stages[1].pairs == {1, 3}


def test_a_play_off_is_between_the_level_pairs_that_have_not_gone_home():
    tournament = Tournament(8, f"[[stage]]\nqualify = 2\n[[stage]]{ENTRY}").draw()
    tournament.do(absences.end_stage, "no time")
    gone, *others = progress(tournament.snapshot).tie
    tournament.do(absences.withdraw, gone).do(standings.settle, others)
    assert tournament.draw().snapshot.stages[1].pairs == set(others[:2])


def test_the_best_runner_up_is_chosen_per_match_played():
    tournament = league("", count=7, stage="groups = 2\nqualify = 1\nbest_next = 1\n[[stage]]")
    (a, b, c, d), (e, f, g) = tournament.snapshot.stages[0].groups.values()
    tournament.results(f"{a} 15-0 {b}, {a} 15-0 {c}, {a} 15-0 {d}, {b} 15-0 {c}, {b} 15-0 {d}")
    tournament.results(f"{c} 15-0 {d}, {e} 15-14 {f}, {e} 15-0 {g}, {f} 15-0 {g}")
    assert tournament.snapshot.outcome(1).going_on == ((a,), (e,), (b,))
    ranking = tournament.finish().snapshot.ranking
    assert ranking[3:] == ((4, f), (5, c), (6, g), (7, d))


def test_pairs_level_at_the_top_of_a_group_are_seeded_by_lot_and_not_by_number():
    firsts = set()
    for seed in range(12):
        rules = f'standings.order = ["wins"]\n{LEAGUE}{ENTRY}groups = 2\n[[stage]]'
        tournament = Tournament(6, rules).draw(seed)
        for a, b, c in tournament.snapshot.stages[0].groups.values():
            tournament.results(f"{a} 15-0 {b}, {b} 15-0 {c}, {c} 15-0 {a}")
        firsts.update(tournament.snapshot.outcome(1).going_on[0])
    assert len(firsts) > 3


@pytest.mark.parametrize(
    ("rule", "results", "points"),
    [
        ("keep", "4 15-0 1", {1: 1, 2: 3, 3: 3, 4: 3}),
        ("strike", "4 15-0 1, 4 15-0 2", {1: 0, 2: 0, 3: 0, 4: 0}),
        ("half", "4 15-0 1", {1: 0, 2: 0, 3: 0, 4: 0}),
        ("half", "4 15-0 1, 4 15-0 2", {1: 1, 2: 1, 3: 3, 4: 6}),
    ],
)
def test_a_pair_that_withdraws_is_last_and_its_matches_follow_the_rule(rule, results, points):
    tournament = league(results, f'standings.withdrawal = "{rule}"').do(absences.withdraw, 4)
    assert column(tournament, Measure.LEAGUE_POINTS) == points
    assert table(tournament)[-1] == (4, 4)


def test_a_pair_that_leaves_between_stages_keeps_its_results_and_gives_up_its_place():
    tournament = league(RING, stage="qualify = 2\n[[stage]]").do(absences.withdraw, 1).draw()
    assert table(tournament)[0] == (1, 1)
    assert tournament.snapshot.stages[1].pairs == {2, 3}


def test_a_knockout_ranks_by_round_with_the_absent_below_and_the_disqualified_last():
    tournament = Tournament(8, f"[[stage]]{ENTRY}").draw()
    tournament.do(entries.record, tournament.between(4, 5).id, NoShow(Side.SECOND))
    tournament.results("1 15-0 8, 2 15-0 7, 3 15-0 6, 1 15-0 4, 2 15-0 3, 1 15-0 2")
    ranking = ((1, 1), (2, 2), (3, 3), (3, 4), (5, 6), (5, 7), (5, 8), (8, 5))
    assert tournament.snapshot.ranking == ranking
    ranking = tournament.do(absences.withdraw, 1, "marked cards", True).snapshot.ranking
    assert (ranking[0], ranking[-1]) == ((1, 2), (8, 1))


def test_if_both_finalists_are_absent_there_is_no_champion():
    tournament = Tournament(4).draw().play_round().do(entries.record, 3, NoShow(None))
    assert progress(tournament.snapshot).task is Task.FINISHED
    assert [place for place, _ in tournament.snapshot.ranking] == [2, 2, 3, 3]
