from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from sueca_torneio.tournament.draw.seeding.bracket import pair_by_lot, place_in_bracket
from sueca_torneio.tournament.draw.seeding.seed import Seed


def ranked(count):
    return [Seed(number, ranked=True) for number in range(1, count + 1)]


def from_clubs(count, clubs, lot):
    return [Seed(number, club=f"c{lot.randrange(clubs)}") for number in range(1, count + 1)]


def after_groups(groups, places, lot, best_next=0):
    order = [(g, p) for p in range(1, places + 2) for g in lot.sample(range(groups), groups)]
    order = order[: groups * places + best_next]
    return [Seed(n, group=g, place=p, ranked=True) for n, (g, p) in enumerate(order, 1)]


def ties(slots):
    return list(zip(slots[::2], slots[1::2], strict=True))


def with_byes(slots):
    return sorted(first or second for first, second in ties(slots) if None in (first, second))


def test_seeds_are_placed_the_standard_way():
    assert place_in_bracket(ranked(8), Random(1)) == [[1, 8, 4, 5, 2, 7, 3, 6]]
    assert place_in_bracket(ranked(5), Random(1)) == [[1, None, 4, 5, 2, None, 3, None]]


def test_a_knockout_that_stops_early_has_a_top_seed_in_each_part():
    assert place_in_bracket(ranked(5), Random(1), parts=3) == [[1, None], [2, 5], [3, 4]]
    assert place_in_bracket(ranked(2), Random(1), parts=2) == [[1], [2]]


@pytest.mark.parametrize("parts", [1, 2, 3, 6])
def test_every_pair_is_placed_once_and_byes_go_to_the_seeded(parts):
    for count in range(parts + 1, 131):
        lot = Random(count)
        seeds = ranked(count // 4) + from_clubs(count, 7, lot)[count // 4 :]
        brackets = place_in_bracket(seeds, lot, parts)
        slots = [slot for bracket in brackets for slot in bracket]
        assert len(brackets) == parts
        assert sorted(filter(None, slots)) == list(range(1, count + 1))
        assert (None, None) not in ties(slots)
        assert set(range(1, min(count // 4, len(slots) - count) + 1)) <= set(with_byes(slots))


def test_the_same_lot_gives_the_same_bracket_and_another_lot_another():
    seeds = from_clubs(24, 5, Random(0))
    assert place_in_bracket(seeds, Random(1)) == place_in_bracket(seeds, Random(1))
    assert place_in_bracket(seeds, Random(1)) != place_in_bracket(seeds, Random(2))


@pytest.mark.parametrize("count", [*range(3, 70), 2048])
def test_a_club_is_shared_evenly_between_halves_quarters_and_so_on(count):
    lot = Random(count)
    seeds = from_clubs(count, lot.randint(2, count), lot)
    [slots] = place_in_bracket(seeds, lot)
    sizes = Counter(seed.club for seed in seeds)
    width = len(slots) // 2
    while width > 1:
        for start in range(0, len(slots), width):
            here = Counter(seeds[n - 1].club for n in slots[start : start + width] if n)
            assert all(n <= -(-sizes[club] * width // len(slots)) for club, n in here.items())
        width //= 2


def test_a_seeded_pair_stays_put_and_its_clubmate_goes_to_the_other_half():
    seeds = [Seed(1, "Lousa", ranked=True), Seed(2, "Lousa"), *(Seed(n) for n in range(3, 9))]
    for code in range(20):
        [slots] = place_in_bracket(seeds, Random(code))
        assert slots[0] == 1
        assert 2 in slots[4:]


@pytest.mark.parametrize("places", [2, 3, 4])
def test_a_groups_first_two_start_in_opposite_halves_and_the_best_keep_their_byes(places):
    for groups in range(2, 18):
        for code in range(12):
            lot = Random(code)
            seeds = after_groups(groups, places, lot, best_next=code % groups)
            [slots] = place_in_bracket(seeds, lot)
            half = {(s.group, s.place): slots.index(s.number) < len(slots) // 2 for s in seeds}
            assert all(half[group, 1] != half[group, 2] for group in range(groups))
            assert with_byes(slots) == list(range(1, len(slots) - len(seeds) + 1))
            assert (slots.index(1) < len(slots) // 2) != (slots.index(2) < len(slots) // 2)
            played = [(seeds[a - 1], seeds[b - 1]) for a, b in ties(slots) if a and b]
            largest = max(Counter(seed.group for tie in played for seed in tie).values())
            unavoidable = max(largest - len(played), 0)
            assert sum(one.group == other.group for one, other in played) == unavoidable


@pytest.mark.parametrize("groups", [2, 4, 8, 512])
def test_four_from_a_group_get_a_quarter_each_and_winners_meet_fourths(groups):
    seeds = after_groups(groups, 4, Random(groups))
    [slots] = place_in_bracket(seeds, Random(1))
    quarters = {(seeds[n - 1].group, slot // groups) for slot, n in enumerate(slots)}
    assert len(quarters) == len(seeds)
    assert all(seeds[a - 1].place + seeds[b - 1].place == 5 for a, b in ties(slots))


def test_a_rematch_is_avoided_by_the_smallest_change():
    seeds = [Seed(1, met=frozenset({8}), ranked=True), *ranked(8)[1:]]
    assert place_in_bracket(seeds, Random(1)) == [[1, 7, 4, 5, 2, 8, 3, 6]]


@pytest.mark.parametrize("count", [2, 4, 6, 7])
def test_after_many_rounds_the_first_round_has_the_fewest_rematches_possible(count):
    for code in range(40):
        lot = Random(code)
        met = {both for both in combinations(range(1, count + 1), 2) if lot.random() < 0.6}
        seeds = [
            Seed(n, met=frozenset(b for a, b in met if a == n), ranked=True)
            for n in range(1, count + 1)
        ]
        [slots] = place_in_bracket(seeds, lot)
        orders = (ties(o) for o in permutations(range(len(slots) - count + 1, count + 1)))
        fewest = min(
            len(met.intersection(order))
            for order in orders
            if all(a < b for a, b in order) and (count == 2 or (1, 2) not in order)
        )
        assert len(met.intersection(ties(slots))) == fewest


def test_a_redrawn_round_pairs_clubmates_only_when_they_are_over_half_the_field():
    for code in range(300):
        lot = Random(code)
        seeds = from_clubs(2 * lot.randint(1, 12), lot.randint(1, 5), lot)
        drawn = pair_by_lot(seeds, lot)
        largest = max(Counter(seed.club for seed in seeds).values())
        assert sorted(n for tie in drawn for n in tie) == [seed.number for seed in seeds]
        derbies = sum(seeds[a - 1].club == seeds[b - 1].club for a, b in drawn)
        assert derbies == max(0, largest - len(drawn))
