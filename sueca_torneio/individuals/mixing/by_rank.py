"""Seats a round by the standings: the best at the first table, and so on down."""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations, islice
from random import Random

from sueca_torneio.individuals.mixing.room import Room, Two, sides_of
from sueca_torneio.individuals.mixing.search import improve
from sueca_torneio.individuals.records import RoundPlan, Seats, Tables

_REACH = 11  # how far down the standings a player's table-mates are looked for
_MOST_TRIES = 20_000
_BUDGET = 50_000
# Three of those next in rank, the nearest first.
_CHOICES = sorted(combinations(range(_REACH), 3), key=sum)


def seat_by_rank(room: Room, best_first: Sequence[int], lot: Random) -> RoundPlan:
    """Seats the players in order. Rests go by turn and lot, and old partners are kept apart."""
    turn = lot.sample(room.players, len(room.players))
    turn.sort(key=lambda player: (room.rests[player], player in room.newcomers))
    resting = tuple(sorted(turn[: room.rest_count]))
    seated = [player for player in best_first if player not in resting]
    in_order = iter(seated)
    tables = tuple(tuple(islice(in_order, size)) for size in room.sizes)
    if not room.has_partners:
        return RoundPlan(tuple(tuple(lot.sample(each, len(each))) for each in tables), resting)
    if found := _with_new_partners(seated, room.partnerships.keys()):
        return RoundPlan(found, resting)
    start = tuple(map(strongest_with_weakest, tables))
    return RoundPlan(improve(room, [start], _BUDGET, lot)[0], resting)


def strongest_with_weakest(four: Sequence[int]) -> Seats:
    """Seats four players, given best first, so that the first and the fourth are partners."""
    return four[0], four[1], four[3], four[2]


def _with_new_partners(players: list[int], known: Set[Two]) -> Tables | None:
    """Fills tables from the top, going back when those who are left have all been partners."""
    tables: list[Seats] = []
    levels = [(players, _tables_for_first(players, known))]
    for _try in range(_MOST_TRIES):
        left, options = levels[-1]
        if not left:
            return tuple(tables)
        if seats := next(options, None):
            left = [player for player in left if player not in seats]
            tables.append(seats)
            levels.append((left, _tables_for_first(left, known)))
        elif tables:
            del tables[-1], levels[-1]
        else:
            break
    return None


def _tables_for_first(players: Sequence[int], known: Set[Two]) -> Iterator[Seats]:
    first, *others = players[: _REACH + 1]
    for choice in (each for each in _CHOICES if each[-1] < len(others)):
        b, c, d = (others[index] for index in choice)
        ways = (first, b, d, c), (first, b, c, d), (first, c, b, d)
        yield from islice((seats for seats in ways if known.isdisjoint(sides_of(seats))), 1)
