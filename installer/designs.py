"""Finds rounds in which nobody meets anybody twice, for `individuals/mixing/found_designs.py`.

    python -m installer.designs TABLES SIZE ROUNDS [FIRST_SEED]

Each seed picks a group of symmetries at random, and searches only the schedules that have them: a
few tables then stand for all the others. It prints the first that it finds, with its seed.
"""

import sys
from collections.abc import Sequence
from functools import reduce
from itertools import combinations, count, product
from math import prod
from operator import or_
from random import Random

from sueca_torneio.individuals.mixing.found_designs import PLAYERS

Permutation = tuple[int, ...]
Group = list[Permutation]
Table = frozenset[int]
Round = frozenset[Table]

_LARGEST_GROUP = 700
_MOST_CHOICES = 10  # tables that the search has to choose, each standing for its images
_BUDGET = 3 * 10**9  # candidates looked at for one seed


def find(tables: int, size: int, rounds: int, seed: int) -> list[Round] | None:
    """Returns the schedule that one seed leads to, if any."""
    lot = Random(seed)
    group, subgroups = _groups(tables, size, rounds, lot)
    if not subgroups:
        return None
    of_subgroup = {
        each: _candidates(group, list(each), size) for each in set(map(tuple, subgroups))
    }
    candidates = [of_subgroup[tuple(subgroup)] for subgroup in subgroups]
    lists = [lot.sample(sorted(each), len(each)) for each in candidates]
    chosen = _Cover(tables * size).complete(lists, 0)
    if chosen is None:
        return None
    bases: list[set[Table]] = [set() for _subgroup in subgroups]
    for left, mask in chosen:
        bases[-left] |= candidates[-left][mask]
    images = {frozenset(_image(t, move) for t in base) for base in bases for move in group}
    return sorted(images, key=_in_order)


def by_differences() -> list[Round]:
    """Returns twelve rounds for twelve tables of five, from a difference matrix over Z2 × Z6.

    Each seat moves along the tables by its own row, and any two rows differ by every amount once.
    """
    minus = [[(a ^ b) % 2 + (a // 2 - b // 2) % 6 * 2 for b in range(12)] for a in range(12)]
    rows = [[0]]
    for turn in range(1, 12):
        rows = [
            [*row, move]
            for row in rows
            for used in [{minus[each][earlier] for earlier, each in enumerate(row)}]
            for move in range(12)
            if move not in row and minus[move][turn] not in used
        ]

    def apart(one: list[int], other: list[int]) -> bool:
        return len({minus[a][b] for a, b in zip(one, other, strict=True)}) == 12

    matrix = next(
        ([0] * 12, [*range(12)], third, fourth, fifth)
        for third in rows
        for fourth, fifth in combinations([row for row in rows if apart(third, row)], 2)
        if apart(fourth, fifth)
    )
    return [
        frozenset(
            frozenset(12 * seat + minus[table][row[turn]] for seat, row in enumerate(matrix))
            for table in range(12)
        )
        for turn in range(12)
    ]


def _groups(tables: int, size: int, rounds: int, lot: Random) -> tuple[Group, list[Group]]:
    """Returns a group, and for each base round the subgroup that leaves that round as it is.

    The group turns the base rounds into all the others. There are none if they would not add up.
    """
    players = tables * size
    group = _closure(_symmetries(players, tables, lot), players)
    for _attempt in range(5 if group else 0):
        subgroup = _closure(lot.choices(group, k=lot.randint(0, 4)), players)
        bases, left_over = divmod(rounds, len(group) // len(subgroup))
        if bases and left_over <= 1 and bases * tables <= _MOST_CHOICES * len(subgroup):
            return group, [group] * left_over + [subgroup] * bases
    return group, []


def _symmetries(players: int, tables: int, lot: Random) -> list[Permutation]:
    """Lays most players out as copies of an abelian group, which moves them by adding."""
    order = lot.choice([n for n in range(2, players + 1) if players % n <= tables])
    copies, fixed = divmod(players, order)
    moduli: list[int] = []
    while (left := order // prod(moduli)) > 1:
        moduli.append(lot.choice([n for n in range(2, left + 1) if left % n == 0]))
    elements = list(product(*map(range, moduli)))
    index = {element: number for number, element in enumerate(elements)}
    units = [[int(i == j) for j in range(len(moduli))] for i in range(len(moduli))]

    def move(
        matrix: Sequence[Sequence[int]], shift: Sequence[int], to: list[int], others: list[int]
    ) -> Permutation:
        images = [
            tuple(
                (shift[j] + sum(n * row[j] for n, row in zip(element, matrix, strict=True))) % m
                for j, m in enumerate(moduli)
            )
            for element in elements
        ]
        moved = (copy * order + index[image] for copy in to for image in images)
        return (*moved, *(copies * order + other for other in others))

    moves = [move(units, unit, [*range(copies)], [*range(fixed)]) for unit in units]
    for _extra in range(lot.randint(0, 2)):
        for _attempt in range(20):
            matrix = units if lot.random() < 0.15 else lot.choices(elements, k=len(moduli))
            cycle = lot.randint(1, max(copies, 1))
            extra = move(matrix, elements[0], _cycles(copies, cycle), _cycles(fixed, cycle))
            if len(set(extra)) == players:
                moves.append(extra)
                break
    return moves


def _cycles(points: int, length: int) -> list[int]:
    """Returns a permutation with as many cycles of that length as fit."""
    moved = points - points % length
    return [n - n % length + (n + 1) % length if n < moved else n for n in range(points)]


def _closure(generators: Sequence[Permutation], players: int) -> Group:
    """Returns the group that they generate, or nothing if it is too large."""
    group = [tuple(range(players))]
    known = set(group)
    for element in group:
        for generator in generators:
            if (new := tuple(map(generator.__getitem__, element))) not in known:
                known.add(new)
                group.append(new)
        if len(group) > _LARGEST_GROUP:
            return []
    return group


def _image(table: Table, move: Permutation) -> Table:
    return frozenset(map(move.__getitem__, table))


def _orbits(moves: Group) -> dict[Table, tuple[int, int]]:
    """Gives each two players a number for their orbit, above the players' own, and its size."""
    orbits: dict[Table, tuple[int, int]] = {}
    numbers = count(len(moves[0]))
    for two in map(frozenset, combinations(moves[0], 2)):
        if two not in orbits:
            orbit = {_image(two, move) for move in moves}
            orbits |= dict.fromkeys(orbit, (next(numbers), len(orbit)))
    return orbits


def _candidates(group: Group, subgroup: Group, size: int) -> dict[int, set[Table]]:
    """Returns each table that a base round could have, with its images in that round.

    The key has a bit for each player that they seat, and for each kind of meeting that they use up.
    """
    kind, within, turns = _orbits(group), _orbits(subgroup), len(group) // len(subgroup)
    lowest = [min(images) for images in zip(*subgroup, strict=True)]
    found = {}

    def extend(table: list[int], kinds: dict[int, int]) -> None:
        if len(table) == size:
            images = {_image(frozenset(table), move) for move in subgroup}
            if len(seated := set[int]().union(*images)) == len(images) * size:
                found[sum(1 << bit for bit in (*seated, *kinds))] = images
            return
        for new in (n for n in range(table[-1] + 1, len(lowest)) if lowest[n] >= table[0]):
            used = dict(kinds)
            # Otherwise the group would bring these two together in another round as well.
            if all(
                kind[two][1] == turns * within[two][1]
                and used.setdefault(kind[two][0], within[two][0]) == within[two][0]
                for two in (frozenset((old, new)) for old in table)
            ):
                extend([*table, new], used)

    for first in sorted(set(lowest)):
        extend([first], {})
    return found


class _Cover:
    """An exact cover: each base round seats everybody, and no kind of meeting is used twice."""

    def __init__(self, players: int) -> None:
        self._everybody, self._spent = (1 << players) - 1, 0

    def complete(self, lists: list[list[int]], taken: int) -> list[tuple[int, int]] | None:
        """Returns the candidates chosen, each with how many rounds were then left."""
        fitting, *later = lists
        if not (unseated := ~taken & self._everybody):
            taken &= ~self._everybody
            self._spent += sum(map(len, later))
            later = [[mask for mask in each if not mask & taken] for each in later]
            return self.complete(later, taken) if later else []
        if unseated & ~reduce(or_, fitting, 0):
            return None
        player = 1 << unseated.bit_length() - 1
        for mask in [each for each in fitting if each & player]:
            self._spent += len(fitting) + 20
            if self._spent > _BUDGET:
                return None
            rest = [each for each in fitting if not each & mask]
            if (found := self.complete([rest, *later], taken | mask)) is not None:
                return [(len(lists), mask), *found]
        return None


def _in_order(tables: Round) -> list[list[int]]:
    return sorted(map(sorted, tables))


def main(tables: int, size: int, rounds: int, first_seed: int = 0) -> None:
    """Tries seeds until one gives a schedule, and prints it with a letter for each player."""
    for seed in count(first_seed):
        wanted = tables, size, rounds
        if found := by_differences() if wanted == (12, 5, 12) else find(*wanted, seed):
            print(f"# {tables} {size} {rounds} {seed}")
            for each in map(_in_order, found):
                print(*("".join(PLAYERS[n] for n in table) for table in each))
            return


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
