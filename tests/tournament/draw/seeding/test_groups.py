from collections import Counter
from itertools import combinations
from random import Random

import pytest

from sueca_torneio.tournament.draw.seeding.groups import circle_rounds, deal_into_groups
from sueca_torneio.tournament.draw.seeding.seed import Seed


def test_seeded_pairs_are_dealt_back_and_forth():
    seeds = [Seed(number, ranked=True) for number in range(1, 9)]
    assert deal_into_groups(seeds, 3, Random(1)) == [[1, 6, 7], [2, 5, 8], [3, 4]]


def test_groups_are_even_and_share_each_club_evenly():
    for code in range(400):
        lot = Random(code)
        count, clubs = lot.randint(2, 60), lot.randint(1, 12)
        seeds = [Seed(number, f"c{lot.randrange(clubs)}") for number in range(count)]
        groups = deal_into_groups(seeds, lot.randint(1, count // 2), lot)
        assert sorted(number for group in groups for number in group) == list(range(count))
        assert max(map(len, groups)) - min(map(len, groups)) <= 1
        for club, size in Counter(seed.club for seed in seeds).items():
            shares = [sum(seeds[number].club == club for number in group) for group in groups]
            assert max(shares) == -(-size // len(groups))


def test_nobody_is_drawn_with_a_seeded_clubmate():
    seeds = [Seed(1, "a", ranked=True), Seed(2, "b", ranked=True), Seed(3, "a"), Seed(4, "b")]
    for code in range(10):
        assert deal_into_groups(seeds, 2, Random(code)) == [[1, 4], [2, 3]]


@pytest.mark.parametrize("size", range(2, 22))
def test_everybody_meets_everybody_once_a_leg_and_changes_side_for_the_second(size):
    even = size + size % 2
    rounds = circle_rounds(size, 2)
    there, back = rounds[: even - 1], rounds[even - 1 :]
    assert all(sorted(i for match in r for i in match) == list(range(even)) for r in rounds)
    assert {tuple(sorted(m)) for r in there for m in r} == set(combinations(range(even), 2))
    assert back == [[(second, first) for first, second in matches] for matches in there]
