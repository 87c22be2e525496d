"""What the pairing knows about a pair, and what it costs to seat two at a table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Contender:
    """A pair waiting to be drawn."""

    number: int
    # The first measure of the order; 0 for everybody under pairing by lot.
    strength: int
    # Opponents already drawn, named on both sides. Some may have left the field.
    met: frozenset[int]
    had_bye: bool = False
    # Entered late or has a no-show, so takes the bye only if no other can.
    bye_last: bool = False
    club: str = ""


# An even number of contenders in which 0 plays 1, 2 plays 3: seat `i` faces seat `i ^ 1`.
Seats = list[Contender]


def tables(seats: Sequence[Contender]) -> Iterator[tuple[Contender, Contender]]:
    """Returns the two contenders at each table."""
    return zip(seats[::2], seats[1::2], strict=True)


def cost(one: Contender, other: Contender) -> int:
    """Returns the price of a match: the square of the difference in strength."""
    return (one.strength - other.strength) ** 2


def total_cost(seated: Iterable[tuple[Contender, Contender]]) -> int:
    """Returns the price of a round."""
    return sum(cost(one, other) for one, other in seated)


def have_met(one: Contender, other: Contender) -> bool:
    """Whether the two have already been drawn against each other."""
    return other.number in one.met


def clubmates(one: Contender, other: Contender) -> bool:
    """Whether the two are of one club."""
    return bool(one.club) and one.club == other.club


def meetings(field: Sequence[Contender]) -> list[int]:
    """Returns how many of this field each of its contenders has met."""
    numbers = {contender.number for contender in field}
    return [len(contender.met & numbers) for contender in field]
