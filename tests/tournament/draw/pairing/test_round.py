"""Byes, clubs, rematches, the order of the tables and the lot."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from sueca_torneio.tournament.draw.pairing.round import Pairing, pair_round
from tests.tournament.draw.pairing import events
from tests.tournament.draw.pairing.events import (
    assert_lawful,
    every_round,
    make_field,
    measure,
    play,
)


def draw(field, seed=1, **options):
    return pair_round(field, 0, random.Random(seed), exact=True, **options)


def in_clubs(field, clubs):
    return [replace(one, club=club) for one, club in zip(field, clubs, strict=True)]


def test_an_empty_field_has_an_empty_round():
    assert pair_round([], 3, random.Random(1), exact=True) == Pairing((), None)


def test_a_field_of_one_gets_the_bye():
    assert pair_round(make_field([0]), 3, random.Random(1), exact=True) == Pairing((), 1)


def test_the_strongest_tables_come_first_and_the_higher_ranked_pair_at_each():
    field = make_field([9, 9, 5, 5, 1, 0])
    assert {draw(field, seed).matches for seed in range(10)} == {((1, 2), (3, 4), (5, 6))}


@pytest.mark.parametrize(
    ("marked", "bye"),
    [
        ({}, 5),
        ({"had_bye": {4, 5}}, 3),
        ({"bye_last": {5}}, 4),
        ({"had_bye": {2, 3, 4}, "bye_last": {5}}, 1),
        ({"had_bye": {1, 2, 5}, "bye_last": {3, 4}}, 4),
    ],
)
def test_the_bye_goes_to_the_lowest_pair_that_may_take_it(marked, bye):
    assert draw(make_field([4, 3, 2, 1, 0], **marked)).bye == bye


def test_the_bye_is_chosen_before_the_cost():
    assert draw(make_field([9, 0, 0])) == Pairing(((1, 2),), 3)


def test_the_bye_moves_up_to_leave_the_round_drawable():
    assert draw(make_field([2, 1, 0], [(1, 2)])) == Pairing(((1, 3),), 2)


def test_a_late_pair_takes_the_bye_if_no_other_leaves_the_round_drawable():
    assert draw(make_field([2, 1, 0], [(1, 2), (1, 3)], bye_last={1})).bye == 1


def test_a_second_bye_needs_leave_and_everybody_to_have_had_one():
    field = make_field([2, 1, 0], had_bye={1, 2, 3})
    assert draw(field) is None
    assert draw(field, allow_rematches=True) == Pairing(((1, 2),), 3)
    field = make_field([2, 1, 0], [(2, 3)], had_bye={2, 3})
    assert draw(field) is None
    assert draw(field, allow_rematches=True) == Pairing(((2, 3),), 1)


@pytest.mark.parametrize("exact", [True, False])
def test_a_big_field_with_a_pair_that_has_met_everybody_has_no_round(exact):
    field = make_field(range(50, 0, -1), [(1, rival) for rival in range(2, 51)])
    assert pair_round(field, 0, random.Random(1), exact=exact) is None


def test_the_fewest_rematches_come_before_the_bye_the_cost_and_the_clubs():
    dice = random.Random(1)
    for _ in range(200):
        numbers = range(1, dice.randint(2, 9) + 1)
        strengths = sorted((dice.randint(0, 3) for _ in numbers), reverse=True)
        density = dice.choice([0.2, 0.8])
        met = [match for match in combinations(numbers, 2) if dice.random() < density]
        field = in_clubs(make_field(strengths, met), dice.choices(["", "A", "B"], k=len(numbers)))
        best = {
            bye: min(measure(field, one) for one in every_round([n for n in numbers if n != bye]))
            for bye in (reversed(numbers) if len(numbers) % 2 else [None])
        }
        bye = min(best, key=lambda number: best[number][0])
        pairing = draw(field, allow_rematches=True)
        assert (pairing.bye, measure(field, pairing.matches)) == (bye, best[bye])
        assert draw(field) == (None if best[bye][0] else pairing)


@pytest.mark.parametrize(
    ("clubs", "together"),
    [("AB" * 100, 0), ("ABCDE" * 40, 0), ("A" * 100 + "BC" * 50, 0), ("A" * 130 + "B" * 70, 30)],
    ids=["two halves", "five fifths", "one half", "more than half"],
)
def test_a_first_round_keeps_clubs_apart_as_far_as_the_numbers_allow(clubs, together):
    field = in_clubs(make_field([0] * 200), clubs)
    for seed in range(5):
        assert measure(field, draw(field, seed).matches) == (0, 0, together)


def test_parting_clubs_in_a_big_field_costs_nothing_and_makes_no_rematch():
    for field, plain in play(200, 5, events.league_points, seed=1, exact=True):
        field = in_clubs(field, ["ABCD"[one.number % 4] for one in field])
        pairing = draw(field)
        assert_lawful(field, pairing)
        _, cost, together = measure(field, pairing.matches)
        assert cost == measure(field, plain.matches)[1]
        assert together < measure(field, plain.matches)[2] / 4


def test_the_same_lot_gives_the_same_event_and_another_lot_another():
    def event(seed):
        return tuple(pairing for _, pairing in play(11, 11, events.wins, seed, exact=False))

    assert event(1) == event(1)
    assert len({event(seed) for seed in range(5)}) == 5


def test_the_lot_can_give_any_of_the_rounds_that_cost_the_same():
    field = make_field([0] * 6)
    drawn = {draw(field, seed).matches for seed in range(150)}
    assert drawn == set(every_round([1, 2, 3, 4, 5, 6]))
