"""Who is to be seated, at which sizes of table, and how they have sat so far."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations
from typing import NamedTuple

from sueca_torneio.individuals.records import RoundPlan, Seats, Tables
from sueca_torneio.individuals.regulation import SMALL_TABLE, Game

Two = tuple[int, int]  # two players, the lower number first


class Repeats(NamedTuple):
    """How often two players are together again. Fewer is better, the partners first."""

    partners: int
    table_mates: int


@dataclass(frozen=True)
class Room:
    """The players of the next round, and the `earlier` rounds, in which others may have sat."""

    game: Game
    players: tuple[int, ...]
    earlier: tuple[RoundPlan, ...] = ()

    @property
    def has_partners(self) -> bool:
        """Whether those who sit opposite are partners."""
        return self.game is Game.PARTNERS

    @cached_property
    def sizes(self) -> list[int]:
        """The size of each table, the largest first."""
        return table_sizes(len(self.players), self.game)

    @property
    def rest_count(self) -> int:
        """How many are left over in each round."""
        return len(self.players) - sum(self.sizes)

    @cached_property
    def rests(self) -> Counter[int]:
        """How often each player has rested."""
        return Counter(player for each in self.earlier for player in each.resting)

    @cached_property
    def newcomers(self) -> set[int]:
        """Those who were not in the round before, if there was one."""
        if not self.earlier:
            return set()
        return set(self.players).difference(*self.earlier[-1].tables, self.earlier[-1].resting)

    @cached_property
    def meetings(self) -> Counter[Two]:
        """How often each two have shared a table."""
        return Counter(_meetings(each.tables for each in self.earlier))

    @cached_property
    def partnerships(self) -> Counter[Two]:
        """How often each two have been partners."""
        return Counter(self._partnerships(each.tables for each in self.earlier))

    def repeats(self, later: Sequence[Tables]) -> Repeats:
        """Counts the repeats that these `later` rounds would add."""
        sides, met = [*self._partnerships(later)], [*_meetings(later)]
        new_sides = sum(side not in self.partnerships for side in set(sides))
        strangers = sum(two not in self.meetings for two in set(met))
        return Repeats(len(sides) - new_sides, len(met) - strangers)

    def _partnerships(self, rounds: Iterable[Tables]) -> Iterator[Two]:
        return chain.from_iterable(map(sides_of, chain(*rounds) if self.has_partners else ()))


def table_sizes(players: int, game: Game) -> list[int]:
    """Seats as many as can be, at as many full tables as possible and fours for the rest."""
    full = game.full_table
    for seated in range(players, SMALL_TABLE - 1, -1):
        for fulls in range(seated // full, -1, -1):
            fours, left_over = divmod(seated - fulls * full, SMALL_TABLE)
            if not left_over:
                return [full] * fulls + [SMALL_TABLE] * fours
    return []


def sides_of(seats: Seats) -> tuple[Two, Two]:
    """Returns the two partnerships of a table of four."""
    a, b, c, d = seats
    return (min(a, c), max(a, c)), (min(b, d), max(b, d))


def _meetings(rounds: Iterable[Tables]) -> Iterator[Two]:
    return chain.from_iterable(combinations(sorted(seats), 2) for seats in chain(*rounds))
