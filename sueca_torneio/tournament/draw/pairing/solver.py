"""The questions put to networkx's matching solver. It is slow, so each graph is kept small."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from sueca_torneio.tournament.draw.pairing.contender import (
    Contender,
    Seats,
    clubmates,
    cost,
    have_met,
    meetings,
)

# Two positions in a field, and the price of seating them together.
_Edge = tuple[int, int, int]


def least_cost(line: Sequence[Contender]) -> Seats | None:
    """Returns the cheapest seating with no rematch, if any. `line` is in order of strength.

    Only near neighbours are offered. A table that reaches over a contender can trade opponents
    with that contender's table at no loss, unless that makes a rematch. So some cheapest seating
    has no table that reaches over more contenders than its two pairs have met.
    """
    met = meetings(line)
    widest = max(met, default=0)
    edges = [
        (i, j, cost(one, line[j]))
        for i, one in enumerate(line)
        for j in range(i + 1, min(len(line), i + met[i] + widest + 2))
        if j - i - 1 <= met[i] + met[j] and not have_met(one, line[j])
    ]
    matching = _cheapest_matching(edges)
    return _seated(line, matching) if 2 * len(matching) == len(line) else None


def best_of_all(field: Sequence[Contender]) -> Seats:
    """Returns the seating with fewest rematches, then least cost, then fewest clubmates."""
    strengths = [contender.strength for contender in field]
    spread = max(strengths, default=0) - min(strengths, default=0)
    # Each price outweighs a whole round of the next.
    cost_price = len(field)
    rematch_price = len(field) * cost_price * (spread**2 + 1)
    edges = [
        (i, j, rematch_price * have_met(a, b) + cost_price * cost(a, b) + clubmates(a, b))
        for (i, a), (j, b) in combinations(enumerate(field), 2)
    ]
    return _seated(field, _cheapest_matching(edges))


def bye_for_fewest_rematches(field: Sequence[Contender], byes: Sequence[Contender]) -> Contender:
    """Returns the first of `byes` among those that leave the others fewest rematches."""
    position = {contender.number: i for i, contender in enumerate(field)}
    nobody = len(field)
    edges = [
        (i, j, len(byes) * have_met(a, b)) for (i, a), (j, b) in combinations(enumerate(field), 2)
    ]
    edges += [(position[bye.number], nobody, turn) for turn, bye in enumerate(byes)]
    return next(field[i] for i, j in _cheapest_matching(edges) if j == nobody)


def _cheapest_matching(edges: Sequence[_Edge]) -> list[tuple[int, int]]:
    """The cheapest of the largest matchings, in order."""
    import networkx

    ceiling = 1 + max((price for _, _, price in edges), default=0)
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((i, j, ceiling - price) for i, j, price in edges)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(edge), max(edge)) for edge in matching)


def _seated(field: Sequence[Contender], matching: Iterable[tuple[int, int]]) -> Seats:
    return [field[position] for table in matching for position in table]
