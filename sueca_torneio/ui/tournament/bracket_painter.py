"""Paints a bracket's headings, lines and boxes, in the window's colours or the projector's."""

from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from sueca_torneio.ui.kit.painting import CENTRE, LEFT, RIGHT
from sueca_torneio.ui.kit.theme import Colour, font
from sueca_torneio.views.results.bracket import Box, Slot
from sueca_torneio.views.results.bracket_layout import LEADING, Drawing, Grid, Place, fit_name

HEADING = 1.9  # the height of a heading, in sizes of type

_SMALLEST = 0.55  # of the usual type; a name that is still too long is cut
_LEAST_SMALL_TYPE = 11  # pixels, for captions and numbers, unless the names are smaller still
_MEASURED_AT = 100


@dataclass(frozen=True, slots=True)
class Inks:
    """The colours of a bracket."""

    box: Colour = Colour.CARD
    shade: Colour = Colour.PAPER  # behind the scores
    rule: Colour = Colour.LINE
    line: Colour = Colour.EDGE
    text: Colour = Colour.INK
    quiet: Colour = Colour.MUTED
    accent: Colour = Colour.BAIZE
    on_accent: Colour = Colour.CARD
    tint: Colour = Colour.TINT  # behind headings and pairs' numbers
    path: Colour = Colour.SELECTED


class BracketPainter:
    """Paints one drawing on a grid. `size` is the type of a name, and the rest goes by it."""

    def __init__(self, drawing: Drawing, grid: Grid, size: float, inks: Inks) -> None:
        self.drawing, self.grid, self._size, self._inks = drawing, grid, size, inks
        self.outlines = [(QRectF(*grid.box(n, place)), place) for n, place in drawing.places()]
        self._lines = [grid.line(n, place) for n, place in drawing.places()]
        numbers = (slot.pair or 0 for _outline, place in self.outlines for slot in place.box.slots)
        self._small = max(0.8 * size, min(0.95 * size, _LEAST_SMALL_TYPE))
        self._badge = self._small * max(2, 0.56 * len(str(max(numbers))) + 0.75)

    def paint(self, painter: QPainter, within: QRectF, followed: int | None = None) -> None:
        """Paints the lines and boxes that reach into `within`, with a pair's path picked out."""
        within = within.adjusted(-2, -self.grid.row, 2, self.grid.row)
        for on_path in (False, True):
            colour, weight = (self._inks.accent, 4) if on_path else (self._inks.line, 1)
            painter.setPen(self._pen(colour, weight))
            for corners, (_outline, place) in zip(self._lines, self.outlines, strict=True):
                heights = [y for _x, y in corners[1:3]]
                seen = heights and min(heights) < within.bottom() and max(heights) > within.top()
                if seen and place.carries(followed) == on_path:
                    painter.drawPolyline([QPointF(int(x) + 0.5, int(y) + 0.5) for x, y in corners])
        for outline, place in self.outlines:
            if outline.intersects(within):
                self._paint_place(painter, outline, place, followed)

    def paint_headings(self, painter: QPainter, top: float) -> None:
        """Paints the rounds' headings in a band that starts at `top`."""
        for index, column in enumerate(self.drawing.columns):
            self._paint_heading(painter, self.grid.column_left(index), top, column.heading)

    def badge_end(self, outline: QRectF) -> float:
        """Returns where, in a box, the pairs' numbers end and their names begin."""
        return outline.left() + self._badge + 0.7 * self._size

    def _paint_heading(self, painter: QPainter, left: float, top: float, text: str) -> None:
        area = QRectF(left, top, self.grid.width, (HEADING - 0.25) * self._size)
        _plate(painter, area, self._inks.tint, 0.35 * self._size)
        size = min(0.96 * self._size, 0.94 * area.width() / _width(text, True))
        write(painter, area, text, size, self._inks.accent, CENTRE, bold=True)

    def _paint_place(
        self, painter: QPainter, outline: QRectF, place: Place, followed: int | None
    ) -> None:
        box, inks, radius = place.box, self._inks, 0.35 * self._size
        # On whole pixels, so that thin lines stay sharp.
        outline = QRectF(outline.toRect()).translated(0.5, 0.5)
        above = QRectF(outline.left() + 2, 0, outline.width() - 4, self.grid.caption)
        above.moveBottom(outline.top())
        if place.heading:
            top = above.top() - HEADING * self._size
            self._paint_heading(painter, outline.left(), top, place.heading)
        self._paint_caption(painter, above, box)
        shape = QPainterPath()
        shape.addRoundedRect(outline, radius, radius)
        painter.fillPath(shape, QColor(inks.box))
        height = outline.height() / len(box.slots)
        for index, slot in enumerate(box.slots):
            row = QRectF(outline.left(), outline.top() + index * height, outline.width(), height)
            self._paint_slot(painter, shape, row, slot, slot.pair == (followed or 0))
            if index:
                painter.setPen(self._pen(inks.rule, 1))
                level = int(row.top()) + 0.5
                painter.drawLine(QPointF(row.left(), level), QPointF(row.right(), level))
        pen = self._pen(inks.accent, 2) if box.in_play else self._pen(inks.line, 1)
        if box.match is None:
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.strokePath(shape, pen)

    def _paint_caption(self, painter: QPainter, area: QRectF, box: Box) -> None:
        length = _width(box.caption, box.in_play) + _width(box.note and f"  {box.note}", False)
        size = min(self._small, area.width() / (length or 1))
        colour = self._inks.accent if box.in_play else self._inks.quiet
        write(painter, area, box.caption, size, colour, bold=box.in_play)
        write(painter, area, box.note, size, self._inks.quiet, RIGHT)

    def _paint_slot(
        self, painter: QPainter, shape: QPainterPath, row: QRectF, slot: Slot, followed: bool
    ) -> None:
        inks, size, sets = self._inks, self._size, slot.score.split()
        cell = min(1.85 * size, 0.4 * row.width() / max(len(sets), 1))
        scores = row.adjusted(row.width() - cell * len(sets), 0, 0, 0)
        if followed:
            _fill_within(painter, shape, row, inks.path)
        if sets:
            won = Colour.BRASS if slot.champion else inks.accent
            _fill_within(painter, shape, scores, won if slot.won else inks.shade)
        figures = Colour.INK if slot.champion else inks.on_accent if slot.won else inks.text
        for index, score in enumerate(sets):
            place = QRectF(scores.left() + index * cell, row.top(), cell, row.height())
            fitting = min(size, 0.9 * cell / _width(score, True))
            write(painter, place, score, fitting, figures, CENTRE, bold=slot.won)
        name = row.adjusted(0.5 * size, 0, -scores.width() - 0.3 * size, 0)
        if slot.pair:
            self._paint_badge(painter, row, slot.pair, followed)
            name.setLeft(self.badge_end(row))
        colour = inks.quiet if (slot.lost and not followed) or not slot.pair else inks.text
        usual = size if slot.pair else 0.87 * size
        measure = partial(_width, bold=slot.won)
        lines, fitting = fit_name(slot.title, name.width(), name.height(), usual, measure)
        fitting = int(max(fitting, _SMALLEST * size))
        for index, line in enumerate(lines):
            place = name.translated(0, (index - (len(lines) - 1) / 2) * LEADING * fitting)
            write(painter, place, line, fitting, colour, bold=slot.won)

    def _paint_badge(self, painter: QPainter, row: QRectF, pair: int, followed: bool) -> None:
        inks, size = self._inks, self._size
        badge = QRectF(row.left() + 0.35 * size, 0, self._badge, 1.1 * size)
        badge.moveTop(row.center().y() - badge.height() / 2)
        ground, ink = (inks.accent, inks.on_accent) if followed else (inks.tint, inks.accent)
        _plate(painter, badge, ground, badge.height() / 2)
        write(painter, badge, str(pair), self._small, ink, CENTRE, bold=True)

    def _pen(self, colour: Colour, weight: float) -> QPen:
        pen = QPen(QColor(colour), max(round(weight * self._size / 15), 1))
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: Colour,
    alignment: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    """Paints a line in type of `size` pixels, and ends it in "…" if it is too long for `area`."""
    if not text:
        return
    face = _face(max(int(size), 1), bold)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 2)
    painter.drawText(area, alignment | Qt.TextFlag.TextDontClip, shown)


@cache
def _face(pixels: int, bold: bool) -> QFont:
    face = font(bold=bold)
    face.setPixelSize(pixels)
    # Unhinted, a text's width is in proportion to its size, which is how names are fitted.
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return face


def _width(text: str, bold: bool) -> float:
    return QFontMetricsF(_face(_MEASURED_AT, bold)).horizontalAdvance(text) / _MEASURED_AT


def _plate(painter: QPainter, area: QRectF, colour: Colour, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def _fill_within(painter: QPainter, shape: QPainterPath, area: QRectF, colour: Colour) -> None:
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.fillPath(shape, QColor(colour))
    painter.restore()
