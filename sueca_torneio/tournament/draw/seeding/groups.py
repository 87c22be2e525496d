"""Dealing pairs into groups, and the order in which a group's pairs meet."""

from collections.abc import Sequence
from random import Random

from sueca_torneio.tournament.draw.seeding.seed import Seed, in_drawn_order
from sueca_torneio.tournament.draw.seeding.spreading import spread_clubs


def deal_into_groups(seeds: Sequence[Seed], groups: int, lot: Random) -> list[list[int]]:
    """Deals the pairs into groups: the ranked back and forth, the rest by lot, clubs apart."""
    field = in_drawn_order(seeds, lot)
    rows = -(-len(field) // groups)
    slots = [
        row * groups + (groups - 1 - group if row % 2 else group)
        for group in range(groups)
        for row in range(rows)
    ]
    spread_clubs(slots, field, groups)
    return [
        [
            field[rank].number
            for rank in sorted(slots[group * rows : (group + 1) * rows])
            if rank < len(field)
        ]
        for group in range(groups)
    ]


def circle_rounds(size: int, legs: int) -> list[list[tuple[int, int]]]:
    """Returns rounds in which all meet, by index. If `size` is odd, index `size` is a rest."""
    turning = size + size % 2 - 1
    leg = []
    for turn in range(turning):
        # The index that stays still changes side every round, so all are first about as often.
        still = (turning, turn) if turn % 2 else (turn, turning)
        others = [
            ((turn + step) % turning, (turn - step) % turning)
            for step in range(1, (turning + 1) // 2)
        ]
        leg.append([still, *others])
    return [
        [(second, first) if number % 2 else (first, second) for first, second in matches]
        for number in range(legs)
        for matches in leg
    ]
