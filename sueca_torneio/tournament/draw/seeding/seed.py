"""What a draw needs to know about one pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, slots=True)
class Seed:
    """A pair going into a draw. Lists of seeds come best first."""

    number: int
    club: str = ""  # empty when clubs need not be parted
    group: int | None = None  # the group it came from, and its place there, from 1
    place: int = 0
    met: frozenset[int] = frozenset()  # its opponents in a rounds stage just played
    ranked: bool = False  # its position in the list was earned, and is not left to the lot

    def has_met(self, other: "Seed") -> bool:
        """Whether the two played each other in the stage before."""
        return other.number in self.met or self.number in other.met


def in_drawn_order(seeds: Sequence[Seed], lot: Random) -> list[Seed]:
    """Returns the ranked seeds as they came, and then the others shuffled."""
    others = [seed for seed in seeds if not seed.ranked]
    lot.shuffle(others)
    return [seed for seed in seeds if seed.ranked] + others
