"""What a format is given to draw with, and where it writes the matches that it draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from sueca_torneio.tournament.draw.seeding.seed import Seed
from sueca_torneio.tournament.records import Bracket, PairNumber, Source
from sueca_torneio.tournament.regulation.settings import StandingsRules
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Outcome


class From(NamedTuple):
    """The winner or the loser of a fixture on the same sheet, which has no id yet."""

    fixture: int
    won: bool = True


class Fixture(NamedTuple):
    """A match as it is drawn, before it has a number."""

    group: int
    round: int
    slot: int
    first: Source | From
    second: Source | From
    bracket: Bracket = Bracket.MAIN


@dataclass(slots=True)
class DrawSheet:
    """What a format draws from, and the `fixtures` and `groups` that it fills in."""

    ranking_rules: StandingsRules
    seeds: Sequence[Seed]  # the pairs that can be drawn, best first
    lot: Random
    stage: Stage | None = None  # None for a stage's first draw
    outcome: Outcome | None = None  # how that stage stands
    all_rounds: bool = False
    allow_rematches: bool = False

    fixtures: list[Fixture] = field(default_factory=list)
    groups: dict[PairNumber, int] = field(default_factory=dict)  # where not group 0

    @property
    def round(self) -> int:
        """The first round to be drawn."""
        return self.stage.rounds_drawn + 1 if self.stage else 1

    @property
    def seeds_by_number(self) -> Mapping[int, Seed]:
        """The seeds, by their pair's number."""
        return {seed.number: seed for seed in self.seeds}

    def add(self, fixture: Fixture) -> int:
        """Adds a fixture, and returns the index by which `From` names it."""
        self.fixtures.append(fixture)
        return len(self.fixtures) - 1


def source(number: int | None) -> PairNumber | None:
    """Returns a place in a bracket as a side of a match. None is a bye."""
    return None if number is None else PairNumber(number)
