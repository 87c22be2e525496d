"""The cheapest seating of an even field, with no rematch and no thought for later rounds.

Seating neighbours in order of strength costs the least that any round can. So if swaps between
level pairs undo its rematches, as they nearly always do, no solver is needed.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from sueca_torneio.tournament.draw.pairing.contender import (
    Contender,
    Seats,
    clubmates,
    have_met,
    meetings,
    tables,
)
from sueca_torneio.tournament.draw.pairing.solver import best_of_all, least_cost
from sueca_torneio.tournament.draw.pairing.swaps import part_clubmates, undo_rematches

# Up to this many pairs, the solver takes a whole field in a few hundredths of a second.
_SMALL_FIELD = 40
# How many seats either side of a rematch are first seated again.
_FIRST_REACH = 8


def line_up(field: Sequence[Contender], lot: random.Random) -> Seats:
    """Sorts the field with the strongest first, and level pairs by lot."""
    # Of a generator's methods, only random() is promised to repeat in every version of Python.
    return sorted(field, key=lambda contender: (-contender.strength, lot.random()))


def seat(field: Sequence[Contender], lot: random.Random, *, exact: bool) -> Seats | None:
    """Returns a cheapest seating (unless `exact`, a cheap one); None if each has a rematch."""
    small = len(field) <= _SMALL_FIELD
    line = line_up(field, lot)
    seats: Seats | None = line
    if not undo_rematches(line):
        seats = _cheapest(line) if exact or small else _mended(line)
    if seats is None:
        return None
    part_clubmates(seats)
    if small and any(clubmates(*table) for table in tables(seats)):
        return best_of_all(line)
    return seats


def _mended(seats: Seats) -> Seats | None:
    """Seats the tables round each rematch again, taking in more of them until that works."""
    for middle in range(0, len(seats), 2):
        reach = _FIRST_REACH
        while have_met(seats[middle], seats[middle + 1]):
            window = slice(max(0, middle - reach), middle + 2 + reach)
            solved = least_cost(sorted(seats[window], key=lambda contender: -contender.strength))
            if solved is not None:
                seats[window] = solved
            elif len(seats[window]) == len(seats):
                return None
            reach *= 2
    return seats


def _cheapest(line: Seats) -> Seats | None:
    """The exact minimum, with the solver kept to the stretches between crowded strengths.

    Forgetting whom the pairs of a crowded strength have met can only lower the minimum. So if
    swaps then undo the rematches, the true minimum is reached; where they cannot, it tries again
    remembering that strength's meetings.
    """
    crowded = {contender.strength for contender in line}
    while True:
        crowded = _crowded_among(line, crowded)
        seats = _cheapest_forgetting(line, crowded)
        if seats is None or undo_rematches(seats):
            return seats
        crowded -= {one.strength for table in tables(seats) if have_met(*table) for one in table}


def _crowded_among(line: Seats, strengths: set[int]) -> set[int]:
    """Those of the strengths with enough pairs to lend to a stretch on each side."""
    sizes = Counter(contender.strength for contender in line)
    while True:
        others = [contender for contender in line if contender.strength not in strengths]
        # One more than it lends may be needed to make whole tables.
        enough = 2 * (_most_lent(others) + 1)
        scarce = {strength for strength in strengths if sizes[strength] < enough}
        if not scarce:
            return strengths
        strengths = strengths - scarce


def _most_lent(uncrowded: Seats) -> int:
    """How many of these, at most, a crowded strength plays on one side of it.

    Any two of them would sooner play each other, so they must all have met.
    """
    return max(meetings(uncrowded), default=0) + 1


def _cheapest_forgetting(line: Seats, crowded: set[int]) -> Seats | None:
    """The cheapest seating if no pair of a crowded strength had met anybody."""
    forgotten = {contender.number for contender in line if contender.strength in crowded}
    seats = list(line)
    for stretch in _stretches(line, crowded):
        real = {contender.number: contender for contender in line[stretch]}
        part = [
            replace(one, met=frozenset() if one.number in forgotten else one.met - forgotten)
            for one in line[stretch]
        ]
        solved = part if undo_rematches(part) else least_cost(part)
        if solved is None:
            return None
        seats[stretch] = [real[contender.number] for contender in solved]
    return seats


def _stretches(line: Seats, crowded: set[int]) -> Iterator[slice]:
    """Whole tables: each run of uncrowded strengths, and the pairs that it may need either side.

    A crowded strength always has a table of its own left, and breaking that table is cheaper
    than reaching over it. So each stretch can be solved alone.
    """
    end = 0
    for is_crowded, members in groupby(line, lambda contender: contender.strength in crowded):
        run = list(members)
        start, end = end, end + len(run)
        if not is_crowded:
            lent = _most_lent(run)
            first, last = max(0, start - lent), end + lent
            yield slice(first - first % 2, last + last % 2)
