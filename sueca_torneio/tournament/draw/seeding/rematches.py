"""Sparing the first round of a knockout the matches that were played in the stage before it.

A bracket here is a list of ranks, which index the field; a rank past its end is a bye.
"""

from collections.abc import Sequence
from itertools import combinations

from sueca_torneio.tournament.draw.seeding.seed import Seed
from sueca_torneio.tournament.draw.seeding.spreading import nearest

# Single swaps fail only where most pairs have met, and that takes a small field.
_MOST_FOR_THE_SOLVER = 64
_IN_OPPOSITE_HALVES = {1, 2}  # places in a group


def avoid_rematches(slots: list[int], field: Sequence[Seed]) -> None:
    """Reorders `slots` so that its first round has the fewest rematches. Byes stay put."""
    ties = [tie for tie in range(0, len(slots), 2) if max(slots[tie : tie + 2]) < len(field)]
    ties.sort(key=lambda tie: slots[tie])

    def repeated(tie: int) -> bool:
        return field[slots[tie]].has_met(field[slots[tie + 1]])

    for tie in ties:
        if repeated(tie) or _same_group(field[slots[tie]], field[slots[tie + 1]]):
            _change_opponent(slots, field, tie, ties)
    if 2 * len(ties) <= _MOST_FOR_THE_SOLVER and (left := sum(map(repeated, ties))):
        solved = _solve(sorted(slots[tie + side] for tie in ties for side in (0, 1)), field)
        if solved and sum(field[one].has_met(field[other]) for one, other in solved) < left:
            for tie, ranks in zip(ties, solved, strict=True):
                slots[tie : tie + 2] = ranks


def _change_opponent(slots: list[int], field: Sequence[Seed], tie: int, ties: list[int]) -> None:
    """Exchange the weaker pair of `tie` for the most similar one that suits both matches."""
    better, weaker = slots[tie : tie + 2]
    tie_of = {slots[other + 1]: other for other in ties}
    for rank in nearest(weaker, list(tie_of)):
        other = tie_of[rank]
        changes_half = (2 * tie < len(slots)) != (2 * other < len(slots))
        if changes_half and {field[weaker].place, field[rank].place} & _IN_OPPOSITE_HALVES:
            continue
        if not (_clash(field[better], field[rank]) or _clash(field[slots[other]], field[weaker])):
            slots[tie + 1], slots[other + 1] = rank, weaker
            return


def _clash(one: Seed, other: Seed) -> bool:
    same_club = one.club != "" and one.club == other.club
    return same_club or one.has_met(other) or _same_group(one, other)


def _same_group(one: Seed, other: Seed) -> bool:
    return one.group is not None and one.group == other.group


def _solve(ranks: list[int], field: Sequence[Seed]) -> list[tuple[int, int]]:
    """The pairing with fewest rematches, and then nearest to best against last; best tie first."""
    import networkx

    balanced = ranks[0] + ranks[-1]
    rematch = len(ranks) ** 3
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(ranks, 2):
        if (one, other) != (0, 1):  # the top two are kept for the final, whatever it costs
            cost = rematch * field[one].has_met(field[other]) + (one + other - balanced) ** 2
            graph.add_edge(one, other, weight=2 * rematch - cost)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(tie), max(tie)) for tie in matching)
