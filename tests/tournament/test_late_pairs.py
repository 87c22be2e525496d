"""A pair that comes after the draw takes a place that upsets nobody, or one that is chosen."""

import pytest

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.operations import absences, entries, late, pairs, registration
from sueca_torneio.tournament.operations.late import NoFreePlace
from tests.tournaments import SWISS, Tournament, applications

SEEDED = '[[stage]]\nseeding = "entry"\n'


def on_tables(tournament):
    return [state.pairs for state in tournament.snapshot.due if state.table]


def bye_of(tournament):
    return next(state.pairs[0] for state in tournament.snapshot.matches if state.is_bye)


def test_a_sixth_pair_takes_the_bye_whose_next_match_has_no_table_yet():
    tournament = Tournament(5, SEEDED).draw().do(pairs.register, applications(1))
    assert sorted(on_tables(tournament)) == [(1, 6), (2, 3), (4, 5)]


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ((pairs.remove_pair, 6), (pairs.register, applications(1))),
        ((absences.withdraw, 6), (absences.reinstate, 6)),
        ((registration.leave_out, [6]), (registration.admit, 6)),
    ],
)
def test_with_both_semi_finals_on_tables_the_organiser_chooses(away, back):
    tournament = Tournament(6, SEEDED).do(*away).draw().results("4 15-0 5")
    with pytest.raises(NoFreePlace, match="which pair it plays: 3 or 1"):
        tournament.do(*back)
    late_pair = max(tournament.do(*back, against=3).snapshot.pairs)
    assert sorted(on_tables(tournament)) == [(1, 4), (3, late_pair)]


def test_a_list_of_late_pairs_breaks_up_no_match_either():
    with pytest.raises(NoFreePlace):
        Tournament(5, SEEDED).draw().do(pairs.register, applications(2))


def test_no_choice_breaks_up_a_match_that_has_an_entry():
    tournament = Tournament(5, SEEDED).draw().results("4 15-0 5")
    tournament.do(entries.record, tournament.between(2, 3).id, PointsHand(70))
    with pytest.raises(NoFreePlace) as refused:
        tournament.do(pairs.register, applications(1))
    assert refused.value.rivals == (1,)
    with pytest.raises(Blocked):
        tournament.do(pairs.register, applications(1), against=3)
    with pytest.raises(Refusal, match="Pair 4 has no bye"):
        tournament.do(pairs.register, applications(1), against=4)


def test_a_late_pair_can_play_the_pair_with_the_bye_of_a_round_that_has_begun():
    tournament = Tournament(5, SWISS).draw().result(1, "15-3").do(pairs.register, applications(1))
    rival = bye_of(tournament)
    assert (rival, 6) in on_tables(tournament.do(late.take_bye, 6))
    assert {
        line.totals.played for line in tournament.finish().snapshot.outcome(1).standings[0]
    } == {5}


def test_the_bye_of_a_round_that_is_over_stays_a_win():
    tournament = Tournament(5, SWISS).draw().play_round().do(pairs.register, applications(1))
    with pytest.raises(Refusal, match="not sitting out"):
        tournament.do(late.take_bye, 6)


def test_with_every_round_drawn_a_late_pair_takes_all_the_byes_if_told_to():
    tournament = Tournament(5, SWISS + '\npairing = "lot"\nrounds = 3').draw(all_rounds=True)
    with pytest.raises(NoFreePlace):
        tournament.do(pairs.register, applications(1))
    tournament.do(pairs.register, applications(1), against=bye_of(tournament))
    assert len(tournament.snapshot.stage(1).opponents[6]) == 3
