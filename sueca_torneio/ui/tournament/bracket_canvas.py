"""The sheet on which the window's brackets are drawn, and what the mouse and the keys do on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QMoveEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ui.kit.theme import Colour, zoom
from sueca_torneio.ui.tournament.bracket_painter import HEADING, BracketPainter, Inks, write
from sueca_torneio.views.results.bracket import Box
from sueca_torneio.views.results.bracket_layout import Drawing, Grid

# Type, in pixels at the usual zoom: the least to which a bracket shrinks to fit, and so on.
_LEAST_TYPE, _USUAL_TYPE, _MOST_TYPE = 10.5, 15, 19
_SCALES = (0.4, 2.0)
# Lengths, in sizes of type.
_MARGIN, _TITLE, _GAP, _CAPTION = 0.6, 1.8, 1.4, 1.0
_LEAST_ROW, _TWO_LINE_ROW, _USUAL_ROW, _MOST_ROW, _MOST_SLOT = 4.2, 5.0, 5.4, 8.0, 2.5
_LEAST_BOX, _ONE_LINE_BOX, _USUAL_BOX, _MOST_BOX = 12, 17, 18, 27
_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Sizes(NamedTuple):
    """The size of type in pixels; and a row's height and a box's width, in sizes of type."""

    type: float
    row: float
    box: float


class BracketCanvas(QWidget):
    """Paints brackets one under another, and lets the mouse or the keys choose a match or a pair.

    It emits `opened` with a match's number, `pair_chosen` with a pair's or with 0 for none, and
    `moved_to` with the box that the arrow keys have reached.
    """

    opened = Signal(int)
    pair_chosen = Signal(int)
    moved_to = Signal(QRectF)

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0  # the organiser's zoom, on top of what fits
        self.followed: int | None = None
        self._drawings: Sequence[Drawing] = ()
        self._painters: list[BracketPainter] = []
        self._type: float = _USUAL_TYPE
        self._chosen: int | None = None
        self._pointed_at: int | None = None
        self.setAccessibleName(_("Bracket"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def show_drawings(self, drawings: Sequence[Drawing], room: QSize, scale: float) -> None:
        """Lays the drawings out to fill `room`, if they stay legible, and zooms by `scale`."""
        self._drawings, self.scale = drawings, min(max(scale, _SCALES[0]), _SCALES[1])
        size, row, box = self._fitted(QSizeF(room))
        self._type = size = size * self.scale
        across = size * (self._columns * (box + _GAP) - _GAP + 2 * _MARGIN)
        left = top = _MARGIN * size
        slot = min((row - _CAPTION - 0.2) / 2, _MOST_SLOT)
        self._painters = []
        for drawing in drawings:
            top += size * (HEADING + self._title_height)
            grid = Grid(left, top, *(size * each for each in (box, _GAP, row, slot, _CAPTION)))
            self._painters.append(BracketPainter(drawing, grid, size, Inks()))
            top += size * (drawing.rows * row + _MARGIN)
        self.setFixedSize(int(across), int(top))
        self.update()

    def follow(self, pair: int | None) -> None:
        """Picks out a pair's path, or nobody's."""
        self.followed = pair
        self.update()

    def outlines(self) -> Iterator[tuple[QRectF, Box]]:
        """Yields every box after its outline, a tree at a time and a round at a time."""
        for each in self._painters:
            for outline, place in each.outlines:
                yield outline, place.box

    def matches(self) -> list[int]:
        """Lists the matches that have a box."""
        return [box.match for _outline, box in self.outlines() if box.match]

    def centre_of(self, match: int) -> QPointF:
        """Returns the middle of a match's box."""
        return next(outline for outline, box in self.outlines() if box.match == match).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._type
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each in self._painters:
                each.paint(painter, QRectF(event.rect()), self.followed or self._pointed_at)
            if self.hasFocus() and (chosen := self._chosen_box()):
                painter.setPen(QPen(QColor(Colour.INK), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(chosen[0], 0.35 * size, 0.35 * size)
            for each in self._painters:
                top = each.grid.top - HEADING * size
                if self._title_height:
                    title = QRectF(each.grid.left, top - _TITLE * size, self.width(), _TITLE * size)
                    write(painter, title, each.drawing.title, 1.15 * size, Colour.INK, bold=True)
                else:
                    # The headings stay in sight while a tall bracket scrolls under them.
                    band = QRectF(0, -self.y(), self.width(), each.grid.top).adjusted(6, 0, -6, 0)
                    painter.fillRect(band, QColor(Colour.CARD))
                    top -= self.y()
                each.paint_headings(painter, top)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box, pair, _on_badge = self._at(event.position())
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if box else shapes.ArrowCursor)
        self._point_at(pair)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        box, pair, on_badge = self._at(event.position())
        if box and box.match and not (pair and on_badge):
            self._chosen = box.match
            self.opened.emit(box.match)
        else:
            self.pair_chosen.emit(pair or 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._point_at(None)
        chosen = self._chosen_box()
        if event.key() in _STEPS:
            self._step(*_STEPS[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and chosen:
            self.opened.emit(self._chosen)
        elif event.key() == Qt.Key.Key_Space and chosen:
            turns = [*(slot.pair for slot in chosen[1].slots if slot.pair), 0]
            now = turns.index(self.followed) if self.followed in turns else -1
            self.pair_chosen.emit(turns[now + 1])
        else:
            super().keyPressEvent(event)

    @property
    def _columns(self) -> int:
        return max((len(drawing.columns) for drawing in self._drawings), default=1)

    @property
    def _title_height(self) -> float:
        return _TITLE if len(self._drawings) > 1 else 0

    def _fitted(self, room: QSizeF) -> _Sizes:
        """Chooses sizes that fill `room`; or, for a bracket that must scroll, the usual ones."""
        least, usual, most = (n * zoom() / 100 for n in (_LEAST_TYPE, _USUAL_TYPE, _MOST_TYPE))
        rows = sum(drawing.rows for drawing in self._drawings) or 1
        heads = _MARGIN + len(self._drawings) * (HEADING + self._title_height + _MARGIN)
        gaps = (self._columns - 1) * _GAP + 2 * _MARGIN

        def largest(row: float, box: float) -> float:
            down, across = heads + rows * row, gaps + self._columns * box
            return min(room.height() / down, room.width() / across)

        # Where boxes are narrow, names take two lines and need taller rows.
        tightest = max(largest(_LEAST_ROW, _ONE_LINE_BOX), largest(_TWO_LINE_ROW, _LEAST_BOX))
        size = min(tightest, max(largest(_USUAL_ROW, _USUAL_BOX), usual), most)
        if size >= least:
            row = min((room.height() / size - heads) / rows, _MOST_ROW)
        else:
            size, row = usual, _USUAL_ROW
        box = (room.width() / size - gaps) / self._columns
        return _Sizes(size, row, min(box, _MOST_BOX) if box > _LEAST_BOX - 0.01 else _USUAL_BOX)

    def _at(self, point: QPointF) -> tuple[Box | None, int | None, bool]:
        """Returns the box and the pair at a point, and whether it is on the pair's number."""
        for each in self._painters:
            if not self._title_height and point.y() + self.y() < each.grid.top:
                break  # on the headings
            for outline, place in each.outlines:
                if outline.contains(point):
                    slot = place.box.slots[0 if point.y() < outline.center().y() else -1]
                    return place.box, slot.pair, point.x() < each.badge_end(outline)
        return None, None, False

    def _point_at(self, pair: int | None) -> None:
        if pair != self._pointed_at:
            self._pointed_at = pair
            self.update()

    def _chosen_box(self) -> tuple[QRectF, Box] | None:
        return next(
            (each for each in self.outlines() if each[1].match == (self._chosen or 0)), None
        )

    def _step(self, across: int, down: int) -> None:
        matches = [(outline, box) for outline, box in self.outlines() if box.match]
        if chosen := self._chosen_box():
            offsets = ((each[0].center() - chosen[0].center(), each) for each in matches)
            ahead = [each for each in offsets if each[0].x() * across + each[0].y() * down > 0]
            ahead.sort(key=lambda each: (abs(each[0].x()), abs(each[0].y())))
            matches = [each for _offset, each in ahead]
        if matches:
            outline, box = matches[0]
            self._chosen = box.match
            sides = (dotted(slot.title, slot.score) for slot in box.slots)
            self.setAccessibleDescription(", ".join(filter(None, (box.caption, *sides, box.note))))
            self.moved_to.emit(outline)
            self.update()
