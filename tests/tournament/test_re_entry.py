"""A beaten pair that pays again, and takes a vacant place."""

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, update
from sueca_torneio.ledger.records import MB_WAY, Purpose
from sueca_torneio.tournament.operations import corrections, late, re_entry
from sueca_torneio.tournament.pair import Application
from sueca_torneio.views.results.bracket import trees
from sueca_torneio.views.situation.pairs import Situations
from tests.desk.invariants import OF_A_SNAPSHOT
from tests.tournaments import Tournament

SEEDED = '[[stage]]\nseeding = "entry"\n'


def charge(snapshot):
    return Change(Action.SET_TERMS, (update(snapshot.registration, re_entry_fee_cents=500),))


def six(path=None):
    """Pairs 1 and 2 have byes, and pair 6 has lost to pair 3."""
    return Tournament(6, SEEDED, path).do(charge).draw().results("3 15-0 6")


def test_it_takes_a_bye_pays_and_can_go_on_to_win_as_the_same_pair():
    tournament = six().do(re_entry.re_enter, 6, method="mbway")
    snapshot = tournament.snapshot
    (paid,) = snapshot.books.payments
    assert (paid.cents, paid.purpose, paid.method) == (500, Purpose.RE_ENTRY, MB_WAY)
    assert Situations(snapshot).of(6).opponents.pair == 1, "pair 2 is already at a table"
    assert sum("no. 6 put back" in box.caption for box in trees(snapshot, 1)[0].boxes()) == 1
    snapshot = tournament.results("6 15-0 1, 4 15-0 5, 6 15-0 4, 2 15-0 3, 6 15-0 2").snapshot
    assert snapshot.ranking == ((1, 6), (2, 2), (3, 3), (3, 4), (5, 1), (5, 5))
    assert snapshot.books.account(6).owed == 0


def test_the_fee_is_owed_for_each_time_and_not_once_it_is_taken_out():
    tournament = six().do(re_entry.re_enter, 6, method=None).results("1 15-0 6")
    assert tournament.do(re_entry.re_enter, 6, method=None).snapshot.books.owed == 1000
    snapshot = tournament.do(late.take_out, 6).snapshot
    assert snapshot.books.owed == 500
    assert snapshot.matches_of(2)[0].pairs == (2, 3)


def test_it_cannot_also_be_given_the_match_that_it_lost():
    tournament = six().do(re_entry.re_enter, 6)
    with pytest.raises(Refusal, match="two places"):
        tournament.do(corrections.swap_result, tournament.between(3, 6).id)


def test_a_pair_that_is_still_in_or_has_no_place_to_take_is_refused():
    with pytest.raises(Refusal, match="not out of a knockout"):
        six().do(re_entry.re_enter, 3)
    with pytest.raises(Refusal, match="no vacant place"):
        six().results("2 15-0 3").do(re_entry.re_enter, 3)
    with pytest.raises(Refusal, match="no vacant place"):
        six().results("4 15-0 5, 2 15-0 3, 1 15-0 4").do(re_entry.re_enter, 6)


def test_its_two_players_are_recognised_in_either_order_and_only_once_it_is_out():
    snapshot = six().snapshot
    assert re_entry.beaten_pair_of(snapshot, Application("RUI 6", "ána 6")) == 6
    assert re_entry.beaten_pair_of(snapshot, Application("Ana 3", "Rui 3")) is None


@pytest.mark.parametrize("count", range(3, 41, 2))
def test_with_every_bye_taken_each_pair_is_still_ranked_once(count):
    rules = (
        f"venue.tables = 3\n[[stage]]\nthird_place = true\nredraw = {str(count % 4 == 1).lower()}"
    )
    tournament = Tournament(count, rules).do(charge).draw()
    while not tournament.snapshot.finished:
        opening = [s for s in tournament.snapshot.due if s.match.round == 1]
        for state in opening:
            tournament.result(state.id, "15-3")
            if re_entry.open_places(tournament.snapshot):
                tournament.do(re_entry.re_enter, state.pairs[1])
        if not opening:
            tournament.step(at_once=True)
    snapshot, byes = tournament.snapshot, 2 ** count.bit_length() - count
    assert (len(snapshot.stages[0].put_back), snapshot.books.received) == (byes, 500 * byes)
    assert (snapshot.books.owed, snapshot.ranking[1].place) == (0, 2)
    for holds in OF_A_SNAPSHOT:
        holds(snapshot)
