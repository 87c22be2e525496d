"""The sum of squared differences, against the solver on the complete graph."""

import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import networkx
import pytest

from sueca_torneio.tournament.draw.pairing.round import pair_round
from tests.tournament.draw.pairing import events
from tests.tournament.draw.pairing.events import (
    assert_lawful,
    make_field,
    measure,
    play,
    solver_cost,
)


@pytest.mark.parametrize(
    "score", [events.wins, events.favourite_wins, events.league_points, events.adjusted_wins]
)
@pytest.mark.parametrize("size", [4, 7, 10, 13, 16, 21, 26, 44, 59])
def test_every_round_of_an_event_costs_what_the_solver_finds(size, score):
    for field, pairing in play(size, min(size // 2, 9), score, seed=size, exact=True):
        assert measure(field, pairing.matches)[1] == solver_cost(field, pairing.bye)


def tangled_field(dice):
    """Large and tiny groups of one strength, where neighbours in tiny groups have mostly met."""
    levels = sorted(dice.sample(range(-6, 12), 7), reverse=True)
    strengths = [level for level in levels for _ in range(dice.choice([1, 1, 2, 3, 4, 9, 13]))]
    numbers = range(1, len(strengths) + 1)
    tiny = {number for number in numbers if strengths.count(strengths[number - 1]) < 5}
    met = [
        (a, b)
        for a, b in combinations(numbers, 2)
        if b - a <= 3 and dice.random() < (0.8 if {a, b} <= tiny else 0.4)
    ]
    return make_field(strengths, met)


def test_tangles_between_large_groups_cost_what_the_solver_finds():
    dice = random.Random(1)
    for _ in range(120):
        field = tangled_field(dice)
        pairing = pair_round(field, 0, dice, exact=True)
        assert_lawful(field, pairing)
        assert measure(field, pairing.matches)[1] == solver_cost(field, pairing.bye)


def test_by_card_points_the_cost_is_within_a_twentieth_of_the_least():
    found = least = 0
    for field, pairing in play(50, 12, events.card_points, seed=1, exact=False):
        found += measure(field, pairing.matches)[1]
        least += solver_cost(field, pairing.bye)
    assert least <= found <= 1.05 * least


def test_a_pair_that_has_met_all_its_neighbours_is_sent_as_far_as_it_must_go():
    field = make_field(range(600, 0, -10), [(1, rival) for rival in range(2, 60)])
    assert pair_round(field, 0, random.Random(1), exact=False).matches[0] == (1, 60)


@pytest.mark.parametrize(
    ("size", "score", "exact"),
    [
        (412, events.league_points, True),
        (1_023, events.adjusted_wins, True),
        (2_048, events.card_points, False),
    ],
)
def test_the_solver_sees_only_a_corner_of_a_big_field(size, score, exact, monkeypatch):
    seen = []
    solve = networkx.max_weight_matching

    def watched(graph, **options):
        seen.append(len(graph))
        return solve(graph, **options)

    monkeypatch.setattr(networkx, "max_weight_matching", watched)
    for seed in range(6):
        list(play(size, 5, score, seed, exact=exact))
    assert 0 < max(seen) <= 40


def test_the_solver_is_not_imported_for_an_easy_round():
    script = (
        "import random, sys\n"
        "from sueca_torneio.tournament.draw.pairing.contender import Contender\n"
        "from sueca_torneio.tournament.draw.pairing.round import pair_round\n"
        "field = [Contender(n, 0, frozenset({n ^ 1})) for n in range(412)]\n"
        "assert pair_round(field, 3, random.Random(1), exact=True)\n"
        "assert 'networkx' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
