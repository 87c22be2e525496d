"""The first round of a knockout: standard seed positions and byes, then who is kept apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sueca_torneio.tournament.draw.seeding.rematches import avoid_rematches
from sueca_torneio.tournament.draw.seeding.seed import Seed, in_drawn_order
from sueca_torneio.tournament.draw.seeding.spreading import spread


def place_in_bracket(seeds: Sequence[Seed], lot: Random, parts: int = 1) -> list[list[int | None]]:
    """Places the pairs in `parts` brackets of one size. Slots 0 and 1 meet; None is a bye."""
    field = in_drawn_order(seeds, lot)
    size = 1
    while size * parts < len(field):
        size *= 2
    slots = _standard_order(size * parts)
    if size > 1:
        spread(slots, field, _odd_factor(parts))
        avoid_rematches(slots, field)
    numbers = [field[rank].number if rank < len(field) else None for rank in slots]
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def pair_by_lot(seeds: Sequence[Seed], lot: Random) -> list[tuple[int, int]]:
    """Pairs an even field by lot, parting clubmates unless a club has over half the field."""
    if len(seeds) % 2:
        raise ValueError("only an even field can be paired")
    field = in_drawn_order([replace(seed, ranked=False) for seed in seeds], lot)
    ties = [[field[index], field[index + 1]] for index in range(0, len(field), 2)]
    derbies = defaultdict(list)
    for tie in ties:
        if tie[0].club and tie[0].club == tie[1].club:
            derbies[tie[0].club].append(tie)
    for club, own in derbies.items():
        free = [tie for tie in ties if club not in (tie[0].club, tie[1].club)]
        lot.shuffle(free)
        for tie in own:
            if free and tie[0].club == tie[1].club:
                other = free.pop()
                tie[1], other[1] = other[1], tie[1]
    return [(first.number, second.number) for first, second in ties]


def _standard_order(total: int) -> list[int]:
    """The rank, from 0, that belongs in each slot: the best meets the last in every round."""
    order = list(range(_odd_factor(total)))
    while len(order) < total:
        last = 2 * len(order) - 1
        order = [rank for better in order for rank in (better, last - better)]
    return order


def _odd_factor(number: int) -> int:
    return number // (number & -number)
