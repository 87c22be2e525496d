from collections import Counter
from random import Random

import pytest

from sueca_torneio.tournament.draw.seeding.double import Loser, Place, Tie, Winner, double_knockout
from sueca_torneio.tournament.records import Bracket


def played(ties, lot):
    """Each tie's winner and loser."""
    results = []

    def pair(source):
        if isinstance(source, Place):
            return source.slot
        return results[source.tie][isinstance(source, Loser)]

    for tie in ties:
        results.append(lot.sample([pair(tie.first), pair(tie.second)], 2))
    return results


def test_two_pairs_play_a_match_and_then_the_final():
    assert double_knockout(2) == [
        Tie(Bracket.MAIN, 1, 0, Place(0), Place(1)),
        Tie(Bracket.FINAL, 2, 0, Winner(0), Loser(0)),
    ]


@pytest.mark.parametrize("size", [4, 8, 16, 64, 2048])
def test_a_pair_leaves_at_its_second_loss_and_plays_once_a_wave(size):
    ties = double_knockout(size)
    results = played(ties, Random(size))
    losses = Counter(loser for _, loser in results[:-1])
    assert {pair for pair in range(size) if losses[pair] != 2} == set(results[-1])
    assert sorted(losses[pair] for pair in results[-1]) == [0, 1]
    booked = [(tie.round, pair) for tie, both in zip(ties, results, strict=True) for pair in both]
    assert len(set(booked)) == len(booked)
    assert [tie.round for tie in ties] == sorted(tie.round for tie in ties)


@pytest.mark.parametrize(("size", "clean_waves"), [(8, 3), (16, 4), (32, 5), (64, 6)])
def test_losers_drop_away_from_the_pairs_they_have_met(size, clean_waves):
    ties = [tie for tie in double_knockout(size) if tie.round <= clean_waves]
    for code in range(100):
        meetings = [frozenset(both) for both in played(ties, Random(code))]
        assert len(set(meetings)) == len(meetings)
