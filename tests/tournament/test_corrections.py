"""Mistakes, absences and late pairs."""

from dataclasses import replace
from functools import partial

import pytest

from sueca_torneio.game.plays import Claim, NoShow, PointsHand, Ruling, Side, TypedScore
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.consequences import consequences, requalified
from sueca_torneio.tournament.operations import (
    absences,
    corrections,
    entries,
    event,
    late,
    pairs,
    substitutions,
)
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.views.history.consequences import describe_consequences
from tests.tournaments import LEAGUE, SWISS, Tournament, applications

SEEDED = '[[stage]]\nseeding = "entry"\n'
QUARTER_FINALS = "1 15-0 8, 4 15-0 5, 2 15-0 7, 3 15-0 6"


def semi_finals(rules=""):
    """Match 5 is 1 against 4, and match 6 is 2 against 3."""
    return Tournament(8, SEEDED + rules).draw().results(QUARTER_FINALS)


def test_a_corrected_winner_takes_the_old_ones_place_and_the_table_is_pointed_out():
    tournament = semi_finals()
    before = tournament.snapshot
    with pytest.raises(Refusal, match="give a reason"):
        tournament.result(1, "0-15")
    after = tournament.result(1, "0-15", "read upside down").snapshot
    assert describe_consequences(before, after, consequences(before, after)) == [
        "Match 5: Equipa 8 in place of Equipa 1. "
        f"Play may have started at table {before.match(5).table}.",
        "Match 1: from 15–0 (winner: Equipa 1) to 0–15 (winner: Equipa 8).",
    ]


def test_a_correction_is_blocked_by_a_begun_match_until_the_way_is_cleared():
    tournament = semi_finals().results("4 15-0 1, 2 15-0 3, 2 15-0 4").result(1, "15-9", "misread")
    flip = partial(entries.record, match=1, play=TypedScore(((0, 15),)), reason="misread")
    with pytest.raises(Blocked, match="match 5") as blocked:
        tournament.do(flip)
    snapshot = tournament.do(corrections.clearing_the_way, flip, blocked.value.matches).snapshot
    assert [state.id for state in snapshot.matches if not state.entries] == [5, 7]


def test_a_corrected_hand_can_end_the_match_sooner_and_later_hands_are_kept():
    tournament = Tournament(2, "match.target = 4").draw()
    for points in (70, 20, 20):
        tournament.do(entries.record, 1, PointsHand(points))
    state = tournament.do(entries.correct, 1, 1, PointsHand(120, True), "misread").snapshot.match(1)
    assert (state.score.sets, len(state.entries)) == (((4, 0),), 3)


def test_a_claim_goes_on_naming_its_hand_when_an_earlier_one_is_struck_out():
    tournament = Tournament(2).draw()
    for play in (PointsHand(70), PointsHand(95), Claim(Side.FIRST, Ruling.UPHELD, 2)):
        tournament.do(entries.record, 1, play)
    with pytest.raises(Refusal, match="strike out the claim first"):
        tournament.do(entries.correct, 1, 2, None)
    assert tournament.do(entries.correct, 1, 1, None).snapshot.match(1).score.sets == ((0, 4),)


def test_swiss_rounds_stay_as_drawn_after_a_correction():
    tournament = Tournament(8, SWISS).draw().result(1, "15-3").play_round().draw()
    before, after = tournament.snapshot, tournament.result(1, "3-15", "misread").snapshot
    assert [state.pairs for state in after.due] == [state.pairs for state in before.due]
    assert consequences(before, after).rounds_stay


def test_a_change_in_who_qualified_is_pointed_out_and_not_applied():
    tournament = Tournament(3, f"{LEAGUE}\nqualify = 2\n[[stage]]").draw()
    tournament.results("1 15-0 2, 1 15-0 3, 2 15-0 3").draw().results("3 15-0 2", "misread")
    assert requalified(tournament.snapshot) == [(2, (3,), (2,), ())]
    assert tournament.snapshot.stages[1].pairs == {1, 2}


def test_scoring_can_change_after_the_draw_but_the_format_cannot():
    tournament = Tournament(4, LEAGUE).draw().do(entries.record, 1, PointsHand(120, True))
    before = tournament.snapshot
    tournament.do(event.set_regulation, read_regulation(f"match.target = 4\n{LEAGUE}\n[[stage]]"))
    assert [each.after.id for each in consequences(before, tournament.snapshot).rescored] == [1]
    with pytest.raises(Refusal, match="already drawn"):
        tournament.do(event.set_regulation, read_regulation(SWISS))


def test_a_withdrawal_sends_the_opponent_through_and_can_be_taken_back():
    tournament = semi_finals().do(absences.withdraw, 4)
    assert tournament.snapshot.match(7).pairs == (1,)
    with pytest.raises(Refusal, match="decided by a withdrawal"):
        tournament.result(5, "15-0")
    assert tournament.do(absences.reinstate, 4).snapshot.match(5).table


def test_when_both_pairs_are_absent_their_next_opponent_goes_through():
    tournament = semi_finals("third_place = true").do(entries.record, 5, NoShow(None))
    ranking = tournament.result(6, "15-0").snapshot.ranking
    assert ranking[:4] == ((1, 2), (2, 3), (3, 1), (3, 4))


def test_a_finalist_who_has_gone_home_is_not_champion_by_default():
    tournament = semi_finals().result(5, "15-0").do(absences.withdraw, 1)
    assert tournament.do(entries.record, 6, NoShow(None)).snapshot.ranking[0].place == 2


def test_a_beaten_pair_is_put_back_and_the_one_that_left_ranks_by_where_it_left():
    tournament = semi_finals().do(absences.withdraw, 4)
    with pytest.raises(Refusal, match="not beaten"):
        tournament.do(late.put_back, 5, 2)
    tournament.do(late.put_back, 5, 5)
    with pytest.raises(Refusal, match="take it out first"):
        tournament.do(absences.reinstate, 4)
    ranking = tournament.results("5 15-0 1, 2 15-0 3, 5 15-0 2").snapshot.ranking
    assert ranking[:5] == ((1, 5), (2, 2), (3, 1), (3, 3), (5, 4))


def test_a_semi_finalist_put_back_into_the_final_leaves_the_third_place_match():
    tournament = semi_finals("third_place = true").play_round()
    before = [state.pairs for state in tournament.snapshot.due]
    (final,) = (state for state in tournament.snapshot.due if state.match.bracket == "main")
    gone, beaten = tournament.snapshot.match(5).winner, tournament.snapshot.match(5).loser
    tournament.do(absences.withdraw, gone).do(late.put_back, final.id, beaten)
    assert [state.pairs for state in tournament.snapshot.due] == [(beaten, final.pairs[1])]
    tournament.do(late.take_out, beaten).do(absences.reinstate, gone)
    assert [state.pairs for state in tournament.snapshot.due] == before


def test_a_late_pair_takes_the_lowest_seeds_bye_while_there_is_one():
    tournament = Tournament(6, SEEDED).draw().do(pairs.register, applications(1))
    assert tournament.between(2, 7).table
    tournament.results("4 15-0 5, 1 15-0 4")
    with pytest.raises(Refusal, match="too late"):
        tournament.do(pairs.register, applications(1))


def test_a_late_pair_takes_the_rest_in_a_group():
    tournament = Tournament(5, LEAGUE).draw().do(pairs.register, applications(1))
    assert len(tournament.snapshot.matches_of(6)) == 5
    with pytest.raises(Refusal, match="No group has a rest"):
        tournament.do(pairs.register, applications(1))


def test_a_late_pair_joins_the_next_round_with_no_points_and_is_not_given_the_bye():
    tournament = Tournament(8, SWISS).draw().play_round().do(pairs.register, applications(1)).draw()
    (state,) = tournament.snapshot.matches_of(9)
    assert (state.match.round, state.is_bye) == (2, False)


def test_a_stage_ended_early_is_ranked_as_it_stands_and_can_be_resumed():
    tournament = Tournament(4, LEAGUE).draw().results("1 15-0 2, 3 15-5 4")
    tournament.do(absences.end_stage, "the hall closes")
    assert tournament.snapshot.ranking == ((1, 1), (2, 3), (3, 4), (4, 2))
    dropped = min(set(range(1, 7)) - {state.id for state in tournament.snapshot.matches})
    with pytest.raises(Refusal, match="resume the stage"):
        tournament.result(dropped, "15-0")
    assert len(tournament.do(absences.resume_stage).snapshot.matches) == 6


def test_a_reserve_comes_in_on_the_record():
    tournament = Tournament([replace(applications(1)[0], reserve="Zé")])
    pair = tournament.do(substitutions.substitute, 1, 2, "Zé").snapshot.pair(1)
    assert (pair.players, pair.reserve) == ("Ana 1 / Zé", "")
