"""A withdrawal holds whatever is reopened, added or undone afterwards."""

import pytest

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import absences, draws, entries, event
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from tests.tournaments import LEAGUE, SWISS, Tournament

GROUPS_AND_KNOCKOUT = f"{LEAGUE}\ngroups = 2\nqualify = 2\n[[stage]]"
WHOLE_LEAGUE = "1 15-0 2, 1 15-0 3, 1 15-0 4, 2 15-0 3, 2 15-0 4, 3 15-0 4"


def assert_it_plays_no_more_and_is_last(tournament, pair):
    before = [state.entries for state in tournament.snapshot.matches_of(pair) if state.entries]
    assert all(pair not in state.pairs for state in tournament.snapshot.due)
    after = tournament.finish().snapshot
    assert [state.entries for state in after.matches_of(pair) if state.entries] == before
    assert after.ranking[-1] == (len(after.pairs), pair)


def ended_early_and_left():
    tournament = (
        Tournament(4, f'standings.last_resort = "lot"\n{LEAGUE}').draw().results("1 15-0 2")
    )
    return tournament.do(absences.end_stage, "the hall closes").do(absences.withdraw, 1)


def test_a_pair_that_leaves_after_an_early_end_changes_nothing():
    snapshot = ended_early_and_left().snapshot
    assert (len(snapshot.matches), snapshot.ranking[0]) == (1, (1, 1))


def test_a_pair_that_left_is_not_seated_when_the_stage_is_resumed():
    assert_it_plays_no_more_and_is_last(ended_early_and_left().do(absences.resume_stage), 1)


def test_ending_the_stage_a_second_time_does_not_bring_it_back():
    tournament = ended_early_and_left().do(absences.resume_stage).do(absences.end_stage, "again")
    assert tournament.snapshot.ranking[-1] == (4, 1)


def test_a_pair_that_left_after_the_last_result_is_not_seated_when_that_is_taken_back():
    tournament = Tournament(4, LEAGUE).draw().results(WHOLE_LEAGUE).do(absences.withdraw, 1)
    tournament.do(entries.take_back, tournament.between(1, 4).id)
    assert_it_plays_no_more_and_is_last(tournament, 1)


def test_a_winner_that_has_gone_home_stays_first_while_another_result_is_typed_again():
    tournament = Tournament(4, LEAGUE).draw().results(WHOLE_LEAGUE).do(absences.withdraw, 1)
    tournament.do(entries.take_back, tournament.between(3, 4).id).results("4 15-0 3")
    assert tournament.snapshot.ranking[0] == (1, 1)


def test_a_winner_that_was_given_a_walkover_stays_first_when_it_goes_home():
    tournament = Tournament(3, LEAGUE).draw().do(absences.withdraw, 3).results("1 15-0 2")
    assert tournament.do(absences.withdraw, 1).snapshot.ranking[0] == (1, 1)


def test_a_leader_that_left_does_not_finish_first_when_a_round_is_added():
    tournament = Tournament(8, f"{SWISS}\nrounds = 2").finish()
    leader = tournament.snapshot.ranking[0].pair
    tournament.do(absences.withdraw, leader)
    tournament.do(event.set_regulation, read_regulation(f"{SWISS}\nrounds = 3"))
    assert_it_plays_no_more_and_is_last(tournament.draw(), leader)


def test_a_pair_that_left_after_the_final_is_not_drawn_when_the_final_is_drawn_again():
    tournament = Tournament(4, f"{LEAGUE}\nqualify = 2\n[[stage]]").draw().results(WHOLE_LEAGUE)
    tournament.draw().play_round().do(absences.withdraw, 1).do(entries.clear, 7, "wrong pairs")
    assert tournament.do(draws.take_back).draw().snapshot.stage(2).pairs == {2, 3}


def test_a_pair_that_left_in_the_groups_cannot_return_once_the_knockout_is_drawn():
    tournament = Tournament(8, GROUPS_AND_KNOCKOUT).draw().do(absences.withdraw, 1).finish()
    with pytest.raises(Refusal, match="stage 1, which is closed"):
        tournament.do(absences.reinstate, 1)


def test_a_group_match_can_still_be_typed_again_for_a_pair_that_left_afterwards():
    tournament = Tournament(4, f"{LEAGUE}\nqualify = 2\n[[stage]]").draw().results(WHOLE_LEAGUE)
    tournament.draw().do(absences.withdraw, 4).do(entries.take_back, tournament.between(3, 4).id)
    assert tournament.do(absences.reinstate, 4).results("4 15-0 3").snapshot.stage(1).over


def test_a_longer_match_for_the_knockout_does_not_reopen_the_groups():
    stages = f"{LEAGUE}\nqualify = 2\n[[stage]]"
    tournament = Tournament(3, f"match.target = 4\n{stages}").draw()
    tournament.do(entries.record, 1, PointsHand(120, True))
    while len(tournament.snapshot.stages) < 2:
        tournament.step()
    with pytest.raises(Refusal, match="that stage is closed"):
        tournament.do(event.set_regulation, read_regulation(f"match.target = 8\n{stages}"))
    longer = read_regulation(f"match.target = 4\n{stages}\nmatch.target = 8")
    assert tournament.do(event.set_regulation, longer).snapshot.due[0].rules.match.target == 8


@pytest.mark.parametrize("disqualified", [False, True])
def test_a_pair_that_left_before_the_draw_is_not_ranked(disqualified):
    tournament = Tournament(3).do(absences.withdraw, 3, "ill", disqualified).finish()
    assert sorted(pair for _, pair in tournament.snapshot.ranking) == [1, 2]
