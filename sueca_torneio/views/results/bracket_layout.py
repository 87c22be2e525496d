"""Where a tree's boxes go: the one geometry of the window, the paper, the projector and the page.

A box with no feeders takes a row of its own, and any other lies midway between its feeders.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sueca_torneio.language import _
from sueca_torneio.views.results.bracket import Box, Tree

BYE_COLUMNS = 3  # at most
LEADING = 1.08  # of a name on two lines

_THIRD_PLACE_DROP = 1.6  # rows under the final, which leaves room for its heading
_SHORTEST_BYE_COLUMN = 8
_ONE_LINE_SHRINK, _TWO_LINE_SHRINK = 0.86, 0.94


@dataclass(frozen=True, slots=True)
class Place:
    """A box in its column. Heights are those of a box's middle, in rows from the top."""

    box: Box
    y: float
    leads_to: float | None = None  # where its line meets the next column
    onward: Box | None = None  # the box that is there
    heading: str = ""  # its own, if its column's is not true of it

    def carries(self, pair: int | None) -> bool:
        """Says whether its line is part of `pair`'s path."""
        return self.onward is not None and self.box.has(pair) and self.onward.has(pair)


@dataclass(frozen=True, slots=True)
class Column:
    """A heading, and the boxes under it from the top down."""

    heading: str
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Drawing:
    """A tree, laid out."""

    title: str
    columns: tuple[Column, ...]
    rows: float

    def places(self) -> Iterator[tuple[int, Place]]:
        """Yields every place, after the index of its column."""
        for index, column in enumerate(self.columns):
            for place in column.places:
                yield index, place


def lay_out(tree: Tree) -> Drawing:
    """Places a tree's boxes so that none overlap and no lines cross, leaving out empty rounds."""
    rounds: list[list[Place]] = [[] for _heading in tree.rounds]
    rows: float = 0

    def settle(box: Box) -> float:
        nonlocal rows
        if not box.feeders:
            rows += 1
            return rows - 0.5
        heights = [settle(feeder) for feeder in box.feeders]
        y = sum(heights) / len(heights)
        for feeder, height in zip(box.feeders, heights, strict=True):
            place = Place(feeder, height, y, box) if feeder.goes_on else Place(feeder, height)
            rounds[feeder.column].append(place)
        return y

    for box in tree.last:
        y = settle(box)
        rounds[box.column].append(Place(box, y))
    if tree.third:
        y = rounds[-1][-1].y + _THIRD_PLACE_DROP
        rounds[-1].append(Place(tree.third, y, heading=_("Third place")))
        rows = max(rows, y + 0.5)
    columns = [Column(*each) for each in zip(tree.rounds, map(tuple, rounds), strict=True)]
    byes = list(_bye_columns(tree, rows))
    rows = max([rows, *(len(column.places) / 2 for column in byes)])
    return Drawing(tree.title, tuple(each for each in columns + byes if each.places), rows)


def _bye_columns(tree: Tree, rows: float) -> Iterator[Column]:
    """Lists the pairs that have no match yet beside the tree, two to a row."""
    length = max(int(2 * rows), _SHORTEST_BYE_COLUMN, ceil(len(tree.byes) / BYE_COLUMNS))
    for start in range(0, len(tree.byes), length):
        slots = enumerate(tree.byes[start : start + length])
        places = (Place(Box(len(tree.rounds), (slot,)), (n + 0.5) / 2) for n, slot in slots)
        yield Column(_("Byes"), tuple(places))


# Left, top, width and height.
Rectangle = tuple[float, float, float, float]


class Grid(NamedTuple):
    """Turns columns and rows into lengths, in pixels or millimetres. Every box has one size."""

    left: float
    top: float  # of the first row
    width: float  # of a box
    gap: float  # between columns
    row: float
    slot: float  # the height of half a box
    caption: float  # the height of the line above a box

    def column_left(self, column: int) -> float:
        """Returns where a column's boxes start."""
        return self.left + column * (self.width + self.gap)

    def box(self, column: int, place: Place) -> Rectangle:
        """Returns a box's outline, without its caption."""
        height = self.slot * len(place.box.slots)
        return self.column_left(column), self._level(place.y) - height / 2, self.width, height

    def line(self, column: int, place: Place) -> list[tuple[float, float]]:
        """Returns the corners of the line from a box to the next; none if it has no line."""
        if place.leads_to is None:
            return []
        x = self.column_left(column) + self.width
        start, end, bend = self._level(place.y), self._level(place.leads_to), x + self.gap / 2
        return [(x, start), (bend, start), (bend, end), (x + self.gap, end)]

    def _level(self, y: float) -> float:
        return self.top + y * self.row + self.caption / 2


def fit_name(
    name: str, width: float, height: float, size: float, measure: Callable[[str], float]
) -> tuple[list[str], float]:
    """Returns a name on one line or two, and the largest type up to `size` in which it is whole.

    `measure` gives the width of a text in type of size 1. A little shrinking beats a second line.
    """

    def largest(lines: list[str]) -> float:
        longest = max(map(measure, lines))
        return min(size, width / longest if longest else size, height / len(lines) / LEADING)

    on_one = largest([name])
    if on_one >= _ONE_LINE_SHRINK * size:
        return [name], on_one
    on_two = min(largest(lines := halves(name)), _TWO_LINE_SHRINK * size)
    return (lines, on_two) if on_two > on_one else ([name], on_one)


def halves(name: str) -> list[str]:
    """Splits a name between its two players, or else at the space nearest the middle."""
    first, between, second = name.partition(" / ")
    if between:
        return [first + " /", second]
    spaces = (index for index, letter in enumerate(name) if letter == " ")
    middle = min(spaces, key=lambda index: abs(2 * index - len(name)), default=None)
    return [name] if middle is None else [name[:middle], name[middle + 1 :]]
