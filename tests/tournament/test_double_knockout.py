"""The shape of a double knockout: which match feeds which, and in which round."""

from collections import Counter
from random import Random

import pytest

from sueca_torneio.tournament.draw.seeding.seed import Seed
from sueca_torneio.tournament.formats.double_knockout import DoubleKnockout
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture, From
from sueca_torneio.tournament.records import Bracket
from sueca_torneio.tournament.regulation.settings import StandingsRules


def drawn(size):
    sheet = DrawSheet(StandingsRules(), [Seed(n, ranked=True) for n in range(size)], Random(1))
    DoubleKnockout(reset_final=False).draw(sheet)
    return sheet.fixtures


def played(fixtures, lot):
    """Each fixture's winner and loser."""
    results = []

    def pair(side):
        return results[side.fixture][not side.won] if isinstance(side, From) else side

    for fixture in fixtures:
        results.append(lot.sample([pair(fixture.first), pair(fixture.second)], 2))
    return results


def test_two_pairs_play_a_match_and_then_the_final():
    assert drawn(2) == [
        Fixture(0, 1, 0, 0, 1, Bracket.MAIN),
        Fixture(0, 2, 0, From(0), From(0, won=False), Bracket.FINAL),
    ]


@pytest.mark.parametrize("size", [4, 8, 16, 64, 2048])
def test_a_pair_leaves_at_its_second_loss_and_plays_once_a_round(size):
    ties = drawn(size)
    results = played(ties, Random(size))
    losses = Counter(loser for _, loser in results[:-1])
    assert {pair for pair in range(size) if losses[pair] != 2} == set(results[-1])
    assert sorted(losses[pair] for pair in results[-1]) == [0, 1]
    booked = [(tie.round, pair) for tie, both in zip(ties, results, strict=True) for pair in both]
    assert len(set(booked)) == len(booked)
    assert [tie.round for tie in ties] == sorted(tie.round for tie in ties)


@pytest.mark.parametrize(("size", "clean_rounds"), [(8, 3), (16, 4), (32, 5), (64, 6)])
def test_losers_drop_away_from_the_pairs_they_have_met(size, clean_rounds):
    ties = [tie for tie in drawn(size) if tie.round <= clean_rounds]
    for code in range(100):
        meetings = [frozenset(both) for both in played(ties, Random(code))]
        assert len(set(meetings)) == len(meetings)
