"""Ready-made rounds in which nobody meets anybody twice, for players numbered from 0."""

from collections.abc import Iterator
from itertools import islice

from sueca_torneio.individuals.mixing.finite_fields import field_of
from sueca_torneio.individuals.mixing.found_designs import FOUND, PLAYERS
from sueca_torneio.individuals.records import Tables


def design(tables: int, size: int, most: int) -> list[Tables]:
    """Returns the longest known run of such rounds for full tables, cut to `most`; maybe none."""
    if found := FOUND.get((tables, size)):
        rounds = (line.split() for line in found.strip().splitlines()[:most])
        return [tuple(tuple(map(PLAYERS.index, seats)) for seats in each) for each in rounds]
    return list(islice(_from_field(tables, size), most))


def round_robin(players: int) -> list[Tables]:
    """Returns rounds of fours in which each two players are partners at most once."""
    circle, rounds = players - 1 + players % 2, list[Tables]()
    for turn in range(circle):
        sides = [((turn + n) % circle, (turn - n) % circle) for n in range(1, circle // 2 + 1)]
        sides = [(turn, circle), *sides] if circle < players else sides
        facing = zip(sides[::2], sides[1::2], strict=False)
        rounds.append(tuple((a, c, b, d) for (a, b), (c, d) in facing))
    return rounds


def _from_field(tables: int, size: int) -> Iterator[Tables]:
    """Each seat has its own column of players, and moves along the tables at its own pace."""
    field = field_of(tables)
    if field is None or tables < size:
        if tables == 1:
            yield (tuple(range(size)),)
        return
    for turn in range(tables):
        moves = [0, *(field.power(turn + seat) if turn else 0 for seat in range(size - 1))]
        yield tuple(
            tuple(seat * tables + field.add(table, move) for seat, move in enumerate(moves))
            for table in range(tables)
        )
    # The players of one column have not met, and may fill tables by themselves.
    for within in design(tables // size, size, tables) if tables % size == 0 else ():
        yield tuple(
            tuple(seat * tables + player for player in seats)
            for seat in range(size)
            for seats in within
        )
