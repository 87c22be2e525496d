"""A tabu search that swaps players within a round until nobody meets anybody twice.

It is bounded by the number of swaps that it weighs, never by time, so that a seed repeats.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter
from random import Random

from sueca_torneio.individuals.mixing.room import Room, Two
from sueca_torneio.individuals.records import Tables

# What one more meeting costs two who have met so many times. Every repeat costs much the same, and
# the little extra spreads them over different people.
_MEETING = [0, *range(9, 256)]
_SAME_PARTNER = 1_000
_MOST_TABLES_TRIED = 32
_COST_OF_A_STEP = 20  # in swaps weighed
_PATIENCE = 8  # steps without a better plan, for each seat

_Move = tuple[int, tuple[tuple[int, int], ...]]  # a round, and the players who change places


def improve(room: Room, start: Sequence[Tables], budget: int, lot: Random) -> list[Tables]:
    """Returns the best plan found from `start`, with the same sizes of table and the same rests."""
    return _Search(room, start, lot).run(budget)


class _Search:
    """Players are renumbered from 0, to index the rows of counts."""

    def __init__(self, room: Room, start: Sequence[Tables], lot: Random) -> None:
        self._room, self._lot, count = room, lot, len(room.players)
        index = {player: number for number, player in enumerate(room.players)}
        self._met, self._partnered, self._to_join, self._to_part = (
            [bytearray(count) for _row in range(count)] for _matrix in range(4)
        )
        self._cost = self._weighed = 0
        self._planned: Counter[Two] = Counter()
        self._conflicts: dict[Two, None] = {}  # a set that keeps its order
        for (one, other), times in room.meetings.items():
            if one in index and other in index:
                self._set_met(index[one], index[other], times)
        for (one, other), times in room.partnerships.items():
            if one in index and other in index:
                self._set_partnered(index[one], index[other], times)
        self._rounds = [[[index[player] for player in seats] for seats in each] for each in start]
        self._table_of = [{p: seats for seats in each for p in seats} for each in self._rounds]
        for seats in (seats for each in self._rounds for seats in each):
            self._count(seats, 1)

    def run(self, budget: int) -> list[Tables]:
        best_cost, best = self._cost, self._copy()
        patience = _PATIENCE * sum(map(len, self._table_of))
        barred_until: dict[tuple[int, int], int] = {}
        step = best_step = 0
        while self._conflicts and self._weighed < budget and step - best_step < patience:
            step += 1
            self._weighed += _COST_OF_A_STEP + len(self._conflicts) // 100
            allowed = [
                (change, self._lot.random(), (number, swaps))
                for change, (number, swaps) in self._moves(self._lot.choice([*self._conflicts]))
                if self._cost + change < best_cost
                or all(barred_until.get((number, player), 0) < step for player in swaps[0])
            ]
            if not allowed:
                continue
            number, swaps = min(allowed)[2]
            for one, other in swaps:
                self._swap(number, one, other)
                until = step + self._lot.randint(2, 6)
                barred_until[number, one] = barred_until[number, other] = until
            if self._cost < best_cost:
                best_cost, best, best_step = self._cost, self._copy(), step
        players = self._room.players
        return [tuple(tuple(players[p] for p in seats) for seats in each) for each in best]

    def _copy(self) -> list[list[tuple[int, ...]]]:
        return [list(map(tuple, each)) for each in self._rounds]

    def _moves(self, conflict: Two) -> Iterator[tuple[int, _Move]]:
        """Yields the better ways to part two players, each with what it does to the cost."""
        one, other = conflict
        rounds = [n for n, at in enumerate(self._table_of) if other in at.get(one, ())]
        for number in self._lot.sample(rounds, min(len(rounds), 2)):
            tables = self._rounds[number]
            if len(tables) > _MOST_TABLES_TRIED:
                tables = self._lot.sample(tables, _MOST_TABLES_TRIED)
            for player in conflict:
                swaps = self._swaps(number, player, tables)
                self._weighed += len(swaps)
                for change, rival in sorted(swaps)[:4]:
                    yield change, (number, ((player, rival),))
                if self._room.has_partners and self._is_crowded:
                    yield from self._side_swaps(number, player, tables)

    @property
    def _is_crowded(self) -> bool:
        """Whether most players will have been partners, so that few single swaps avoid that."""
        return 2 * (len(self._room.earlier) + len(self._rounds)) > len(self._room.players)

    def _swaps(self, number: int, player: int, tables: list[list[int]]) -> list[tuple[int, int]]:
        """Returns what it would cost `player` to change places with each other player."""
        home, to_join, to_part = self._table_of[number][player], self._to_join, self._to_part
        at_home, own = itemgetter(*(each for each in home if each != player)), to_join[player]
        saved, swaps = sum(at_home(to_part[player])), []
        for table in tables:
            if table is not home:
                there = itemgetter(*table)
                moved = sum(there(own)) - saved
                swaps += [
                    (moved - own[p] + sum(at_home(to_join[p])) - sum(there(to_part[p])), p)
                    for p in table
                ]
        if not self._room.has_partners:
            return swaps
        partner, at, partnered = (
            home[home.index(player) - 2],
            self._table_of[number],
            self._partnered,
        )
        swaps += [(0, each) for each in home if each not in (player, partner)]
        mine, partners = partnered[player], partnered[partner]
        self._weighed += len(swaps) // 2
        return [
            (change + _SAME_PARTNER * (made - mine[partner] - partnered[p][theirs] + 2), p)
            for change, p in swaps
            for theirs in [at[p][at[p].index(p) - 2]]
            for made in [mine[theirs] + partners[p]]
        ]

    def _side_swaps(
        self, number: int, player: int, tables: list[list[int]]
    ) -> Iterator[tuple[int, _Move]]:
        """Yields the moves that take a whole partnership to another table."""
        home = self._table_of[number][player]
        seat = home.index(player) % 2
        ours, left = home[seat::2], home[1 - seat :: 2]
        for table, side in ((t, side) for t in tables if t is not home for side in (0, 1)):
            theirs, staying = table[side::2], table[1 - side :: 2]
            change = sum(
                self._to_join[mover][new] - self._to_part[mover][old]
                for movers, news, olds in ((ours, staying, left), (theirs, left, staying))
                for mover in movers
                for new, old in zip(news, olds, strict=True)
            )
            self._weighed += 4
            yield change, (number, tuple(zip(ours, theirs, strict=True)))

    def _swap(self, number: int, one: int, other: int) -> None:
        at = self._table_of[number]
        first, second = at[one], at[other]
        tables = [first] if first is second else [first, second]
        for seats in tables:
            self._count(seats, -1)
        here, there = first.index(one), second.index(other)
        first[here], second[there] = other, one
        at[one], at[other] = second, first
        for seats in tables:
            self._count(seats, 1)
        self._weighed += 2 * _COST_OF_A_STEP

    def _count(self, seats: Sequence[int], times: int) -> None:
        """Adds a planned table's meetings once, or with -1 takes them away."""
        for two in combinations(sorted(seats), 2):
            one, other = two
            self._cost += self._to_join[one][other] if times > 0 else -self._to_part[one][other]
            self._set_met(one, other, self._met[one][other] + times)
            self._planned[two] += times
            if self._met[one][other] > 1 and self._planned[two]:
                self._conflicts[two] = None
            else:
                self._conflicts.pop(two, None)
        for one, other in (seats[::2], seats[1::2]) if self._room.has_partners else ():
            before = self._partnered[one][other]
            self._set_partnered(one, other, before + times)
            self._cost += _SAME_PARTNER * (before if times > 0 else 1 - before)

    def _set_met(self, one: int, other: int, times: int) -> None:
        self._met[one][other] = self._met[other][one] = times
        self._to_join[one][other] = self._to_join[other][one] = _MEETING[times]
        self._to_part[one][other] = self._to_part[other][one] = _MEETING[max(times - 1, 0)]

    def _set_partnered(self, one: int, other: int, times: int) -> None:
        self._partnered[one][other] = self._partnered[other][one] = times
