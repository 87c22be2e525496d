"""The cash box, and what is offered for a pair or a match."""

from sueca_torneio.tournament.available import PairAction, other_timings, pair_actions
from sueca_torneio.tournament.operations import absences, payments, registration, tables
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import FeeBasis, Timing
from tests.tournaments import LEAGUE, Tournament, applications


def test_a_pair_that_left_owes_nothing_and_what_it_paid_stays_in_the_box():
    tournament = Tournament([*applications(3), Application("Eva", "Ivo", members=1)])
    assert not tournament.snapshot.books.tracks_payments
    tournament.do(registration.set_terms, 0, 1000, 500, FeeBasis.PAIR)
    tournament.do(payments.set_paid, [1], True).do(absences.withdraw, 1).do(absences.withdraw, 2)
    assert (tournament.snapshot.books.received, tournament.snapshot.books.owed) == (1000, 1750)


def test_what_is_offered_for_a_pair_follows_what_has_befallen_it():
    def offered():
        return {*pair_actions(tournament.snapshot, 1)} - {PairAction.FIX_TABLE}

    playing = {PairAction.SUBSTITUTE, PairAction.WITHDRAW, PairAction.DISQUALIFY}
    tournament = Tournament(4).do(registration.leave_out, [1])
    assert offered() == {PairAction.ADMIT, PairAction.SEED, PairAction.REMOVE}
    tournament.do(registration.admit, 1).draw()
    assert offered() == playing
    tournament.do(absences.withdraw, 1)
    assert offered() == {PairAction.DISQUALIFY, PairAction.UNDO_WITHDRAWAL}
    tournament.do(absences.withdraw, 1, "Insultos", True)
    assert offered() == {PairAction.UNDO_DISQUALIFICATION}


def test_a_match_is_offered_only_the_timings_that_would_change_something():
    snapshot = Tournament(4, LEAGUE).draw().do(tables.set_timing, 1, Timing.POSTPONED).snapshot
    assert [other_timings(snapshot, snapshot.match(match)) for match in (1, 2, 6)] == [
        [Timing.BROUGHT_FORWARD, Timing.WITH_ROUND],
        [Timing.POSTPONED],
        [Timing.POSTPONED, Timing.BROUGHT_FORWARD],
    ]
