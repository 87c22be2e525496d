"""Cuts a tree that is too large for a page or a slide into smaller trees."""

from dataclasses import replace

from sueca_torneio.views.results.bracket import Box, Tree
from sueca_torneio.views.results.bracket_layout import BYE_COLUMNS, lay_out


def some_rounds(tree: Tree, start: int, stop: int | None = None) -> Tree:
    """Returns a tree of the rounds from `start`, up to but not including `stop`."""

    def pruned(box: Box) -> Box:
        feeders = tuple(pruned(feeder) for feeder in box.feeders if feeder.column >= start)
        return replace(box, feeders=feeders)

    if stop is None or stop >= len(tree.rounds):
        return replace(tree, last=tuple(map(pruned, tree.last)))
    last = tuple(pruned(box) for box in tree.boxes() if box.column == stop - 1)
    return replace(tree, last=last, third=None, byes=())


def slices(tree: Tree, most_rows: int) -> list[Tree]:
    """Cuts a tree across into halves, quarters and so on, until each has at most `most_rows`.

    It cuts only between the matches of the last round, so no line is broken.
    """
    if lay_out(replace(tree, third=None)).rows <= most_rows:
        return [tree]
    heights = [_rows(box) for box in tree.last]
    count = 1 << len(heights).bit_length()
    while count > 1 and any(
        sum(heights[start : start + count]) > most_rows for start in range(0, len(heights), count)
    ):
        count //= 2
    matches = [
        replace(tree, last=tree.last[start : start + count], byes=())
        for start in range(0, len(heights), count)
    ]
    most_byes = 2 * most_rows * BYE_COLUMNS
    return matches + [
        replace(tree, last=(), third=None, byes=tree.byes[start : start + most_byes])
        for start in range(0, len(tree.byes), most_byes)
    ]


def _rows(box: Box) -> int:
    return sum(map(_rows, box.feeders)) or 1
