"""Who is to be seated, at which sizes of table, and how they have sat so far."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from sueca_torneio.individuals.records import RoundPlan, Seats, Tables
from sueca_torneio.individuals.regulation import SMALL_TABLE, Game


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

    def repeats(self, later: Iterable[Tables] = ()) -> Repeats:
        """Counts the repeats of the earlier rounds and these `later` ones together."""
        rounds = *(each.tables for each in self.earlier), *later
        tables = [seats for each in rounds for seats in each]
        met = [two for seats in tables for two in combinations(sorted(seats), 2)]
        sides = [side for seats in tables if self.has_partners for side in sides_of(seats)]
        return Repeats(len(sides) - len(set(sides)), len(met) - len(set(met)))


def table_sizes(players: int, game: Game) -> list[int]:
    """Seats as many as can be, at as many full tables as possible and fours for the rest."""
    full = game.full_table
    for seated in range(players, SMALL_TABLE - 1, -1):
        for fulls in range(seated // full, -1, -1):
            fours, left_over = divmod(seated - fulls * full, SMALL_TABLE)
            if not left_over:
                return [full] * fulls + [SMALL_TABLE] * fours
    return []


def sides_of(seats: Seats) -> tuple[frozenset[int], frozenset[int]]:
    """Returns the two partnerships of a table of four."""
    return frozenset(seats[::2]), frozenset(seats[1::2])
