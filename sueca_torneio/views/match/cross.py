"""The one geometry of the cross and the comb, for the screen, the phone and the sheet.

Lengths are in units of one cross, and y runs downwards.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sueca_torneio.game.plays import Side
from sueca_torneio.game.rules import MatchRules
from sueca_torneio.game.score import Score

DOT_RADIUS = 0.1
MOST_MARKS = 200  # a higher score is only written, not drawn
_ARM = 0.27
_PITCH = 1.12
_TOOTH_PITCH = 0.3
_CLOCKWISE_FROM_TOP = ((0, -1), (1, 0), (0, 1), (-1, 0))
_MOST_OPEN_MARKS = 48


class Ink(StrEnum):
    """How the dot of one mark is drawn."""

    EMPTY = "empty"  # a faint ring, to be inked in
    WON = "won"
    LOST = "lost"  # won, and then lost to a penalty: a stroke goes through it


class Dot(NamedTuple):
    """The centre of one mark."""

    x: float
    y: float
    ink: Ink


class Stroke(NamedTuple):
    """A straight line."""

    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True, slots=True)
class Figure:
    """A drawing of strokes and dots, with its size."""

    width: float
    height: float
    strokes: tuple[Stroke, ...]
    dots: tuple[Dot, ...]


class SetCrosses(NamedTuple):
    """One pair's crosses in one set, and its `debt`: the score, if that is below zero."""

    figure: Figure
    debt: int


def capacity(rules: MatchRules) -> int:
    """Returns the marks that a pair's crosses must have room for."""
    if not rules.hands:
        return rules.target
    return min(-(-rules.hands * rules.marks[-1] // 4) * 4, _MOST_OPEN_MARKS)


def crosses(room: int, marks: int = 0, peak: int = 0, per_row: int = 8) -> Figure:
    """Draws one pair's crosses for one set. `peak` is the most that it has had."""
    room = max(room, marks, peak)
    count = -(-room // 4)
    strokes: list[Stroke] = []
    dots: list[Dot] = []
    for index in range(count * 4):
        row, column = divmod(index // 4, per_row)
        x, y = column * _PITCH + 0.5, row * _PITCH + 0.5
        dx, dy = _CLOCKWISE_FROM_TOP[index % 4]
        strokes.append(Stroke(x, y, x + dx * _ARM, y + dy * _ARM))
        end = Dot(
            x + dx * (_ARM + DOT_RADIUS), y + dy * (_ARM + DOT_RADIUS), _ink(index, marks, peak)
        )
        if index >= room:
            strokes += _crossed_out(end)
        else:
            dots.append(end)
    columns, rows = min(count, per_row), -(-count // per_row)
    return _figure((columns - 1) * _PITCH + 1, (rows - 1) * _PITCH + 1, strokes, dots)


def set_crosses(score: Score, side: Side, rules: MatchRules, per_row: int = 8) -> list[SetCrosses]:
    """Draws a pair's crosses for each set begun, and for the next if play goes on.

    There are none for a match of card points, or for a set with more than `MOST_MARKS`.
    """
    sets = list(zip(score.sets, score.peaks or score.sets, strict=True))
    if not (score.set_open or score.ending):
        sets.append(((0, 0), (0, 0)))
    return [
        SetCrosses(crosses(capacity(rules), marks[side], peak[side], per_row), min(marks[side], 0))
        for marks, peak in sets
        if not rules.by_points and max(*marks, *peak) <= MOST_MARKS
    ]


def comb(room: int, marks: tuple[int, int] = (0, 0), peaks: tuple[int, int] = (0, 0)) -> Figure:
    """Draws one set on one line: the first pair's marks above it, and the second's below."""
    room = max(room, *marks, *peaks)
    width = (room + 1) * _TOOTH_PITCH
    strokes, dots = [Stroke(0, 0.5, width, 0.5)], []
    for index in range(room):
        x = (index + 1) * _TOOTH_PITCH
        strokes.append(Stroke(x, 0.5 - _ARM, x, 0.5 + _ARM))
        for side, direction in enumerate((-1, 1)):
            y = 0.5 + direction * (_ARM + DOT_RADIUS)
            dots.append(Dot(x, y, _ink(index, marks[side], peaks[side])))
    return _figure(width, 1, strokes, dots)


def _ink(index: int, marks: int, peak: int) -> Ink:
    return Ink.WON if index < marks else Ink.LOST if index < peak else Ink.EMPTY


def _crossed_out(dot: Dot) -> list[Stroke]:
    reach = 0.7 * DOT_RADIUS
    return [
        Stroke(dot.x - reach, dot.y - slope, dot.x + reach, dot.y + slope)
        for slope in (reach, -reach)
    ]


def _figure(width: float, height: float, strokes: list[Stroke], dots: list[Dot]) -> Figure:
    reach = 1.3 * DOT_RADIUS
    struck = (
        Stroke(x - reach, y + reach, x + reach, y - reach) for x, y, ink in dots if ink is Ink.LOST
    )
    return Figure(width, height, (*strokes, *struck), tuple(dots))
