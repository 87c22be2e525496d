"""A bracket on the screen: it zooms, and a click or Enter opens a match."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.painting import LEFT, RIGHT, write
from sueca_torneio.ui.kit.theme import Colour, zoom
from sueca_torneio.views.results.bracket import Box, Tree

_WIDTH, _LINE, _CAPTION = 226, 24, 17
_COLUMN, _ROW = _WIDTH + 34, 2 * _LINE + _CAPTION + 9
_MARGIN, _HEADING = 16, 28
_SCALES = (0.4, 2.0)
_SMALLEST_FIT = 0.75
_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Placed(NamedTuple):
    area: QRectF
    box: Box
    onward: float | None  # the height at which its line meets the next column


class BracketView(QWidget):
    """A bracket that scrolls and zooms. It emits `opened` with a match's number."""

    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.canvas = BracketCanvas()
        self.canvas.opened.connect(self.opened)
        self.canvas.moved_to.connect(self._reveal)
        self._area = QScrollArea()
        self._area.setObjectName("card")
        self._area.setFocusProxy(self.canvas)
        self._area.setWidget(self.canvas)
        self._area.viewport().installEventFilter(self)
        self._fitting = True
        zooms = row(
            STRETCH,
            button(_("Smaller"), lambda: self._zoom_by(1 / 1.2), Look.QUIET, repeats=True),
            button(_("Larger"), lambda: self._zoom_by(1.2), Look.QUIET, repeats=True),
            button(_("Fit"), self._fit_whole, Look.QUIET),
            gap=0,
        )
        self.setLayout(column((self._area, 1), zooms, gap=2))

    def show_trees(self, trees: Sequence[Tree]) -> None:
        """Shows these trees, one under the other."""
        self.canvas.show_trees(trees)
        self._fit()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit()
        elif (
            isinstance(event, QWheelEvent)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self._zoom_by(1.001 ** event.angleDelta().y())
            return True
        return False

    def _fit(self) -> None:
        """Fits the width, as far as it stays legible, until the organiser zooms."""
        if self._fitting:
            room = self._area.width() - self._area.verticalScrollBar().sizeHint().width() - 6
            usual = zoom() / 100
            wanted = room / self.canvas.extent.x()
            self.canvas.set_scale(min(max(wanted, _SMALLEST_FIT * usual), 1.25 * usual))

    def _fit_whole(self) -> None:
        self._fitting = False
        room, extent = self._area.maximumViewportSize(), self.canvas.extent
        self.canvas.set_scale(min(room.width() / extent.x(), room.height() / extent.y()))

    def _zoom_by(self, factor: float) -> None:
        self._fitting = False
        self.canvas.set_scale(self.canvas.scale * factor)

    def _reveal(self, x: int, y: int) -> None:
        self._area.ensureVisible(x, y, round(_WIDTH * self.canvas.scale / 2), _ROW)


class BracketCanvas(QWidget):
    """Paints the trees, and lets the mouse or the arrow keys choose a match."""

    opened = Signal(int)
    moved_to = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0
        self.extent = QPointF(1, 1)
        self._boxes: list[_Placed] = []
        self._headings: list[tuple[QRectF, str, bool]] = []
        self._chosen: int | None = None
        self.setAccessibleName(_("Bracket"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def show_trees(self, trees: Sequence[Tree]) -> None:
        """Lays the trees out and repaints."""
        self._boxes, self._headings = [], []
        top: float = _MARGIN / 2
        for tree in trees:
            if tree.title:
                area = QRectF(_MARGIN, top, 3 * _COLUMN, _HEADING)
                self._headings.append((area, tree.title, True))
                top += _HEADING
            for index, each in enumerate(tree.columns):
                left = _MARGIN + index * _COLUMN
                self._headings.append((QRectF(left, top, _WIDTH, _HEADING), each.title, False))
                self._boxes += [_place(box, left, top + _HEADING) for box in each.boxes]
            top += _HEADING + tree.rows * _ROW + _MARGIN
        columns = max((len(tree.columns) for tree in trees), default=1)
        self.extent = QPointF(2 * _MARGIN + (columns - 1) * _COLUMN + _WIDTH, top)
        self.set_scale(self.scale)

    def set_scale(self, scale: float) -> None:
        """Zooms to `scale`, within limits."""
        self.scale = min(max(scale, _SCALES[0]), _SCALES[1])
        size = self.extent * self.scale
        self.setFixedSize(int(size.x()), int(size.y()))
        self.update()

    def matches(self) -> list[int]:
        """Lists the matches that have a box."""
        return [each.box.match for each in self._boxes if each.box.match]

    def centre_of(self, match: int) -> QPointF:
        """Returns the middle of a match's box, in the widget's pixels."""
        area = next(each.area for each in self._boxes if each.box.match == match)
        return area.center() * self.scale

    def paintEvent(self, event: QPaintEvent) -> None:
        top = event.rect().top() / self.scale - _ROW
        bottom = event.rect().bottom() / self.scale + _ROW
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(event.rect(), QColor(Colour.CARD))
            painter.scale(self.scale, self.scale)
            for area, text, large in self._headings:
                write(painter, area, text, _font(17 if large else 14, True), Colour.BAIZE)
            for placed in self._boxes:
                heights = placed.area.center().y(), placed.onward or placed.area.center().y()
                if max(heights) >= top and min(heights) <= bottom:
                    chosen = self.hasFocus() and placed.box.match == (self._chosen or 0)
                    _paint_box(painter, placed, chosen)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._match_at(event) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (match := self._match_at(event)):
            self._chosen = match
            self.opened.emit(match)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(*_STEPS[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._chosen:
            self.opened.emit(self._chosen)
        else:
            super().keyPressEvent(event)

    def _match_at(self, event: QMouseEvent) -> int | None:
        point = event.position() / self.scale
        return next((each.box.match for each in self._boxes if each.area.contains(point)), None)

    def _step(self, across: int, down: int) -> None:
        centres = {match: self.centre_of(match) for match in self.matches()}
        if self._chosen in centres:
            here = centres[self._chosen]
            offsets = {match: centre - here for match, centre in centres.items()}
            ahead = {
                match: 100 * abs(offset.x()) + abs(offset.y())
                for match, offset in offsets.items()
                if offset.x() * across + offset.y() * down > 0
            }
            self._chosen = min(ahead, key=ahead.__getitem__, default=self._chosen)
        else:
            self._chosen = next(iter(centres), None)
        if self._chosen:
            box = next(each.box for each in self._boxes if each.box.match == self._chosen)
            self.setAccessibleDescription(", ".join((box.caption, *(s.title for s in box.slots))))
            centre = self.centre_of(self._chosen).toPoint()
            self.moved_to.emit(centre.x(), centre.y())
            self.update()


def _place(box: Box, left: float, top: float) -> _Placed:
    def height(row_: float) -> float:
        return top + row_ * _ROW + _CAPTION / 2

    onward = None if box.leads_to is None else height(box.leads_to)
    return _Placed(QRectF(left, height(box.y) - _LINE, _WIDTH, 2 * _LINE), box, onward)


def _font(pixels: int, bold: bool = False) -> QFont:
    made = QFont()
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def _paint_box(painter: QPainter, placed: _Placed, chosen: bool) -> None:
    area, box, onward = placed
    painter.setPen(QPen(QColor(Colour.EDGE), 1.3))
    if onward is not None:
        start = QPointF(area.right(), area.center().y())
        bend = area.right() + (_COLUMN - _WIDTH) / 2
        end = QPointF(area.left() + _COLUMN, onward)
        painter.drawPolyline([start, QPointF(bend, start.y()), QPointF(bend, onward), end])
    edge = Colour.BAIZE if box.in_play or chosen else Colour.EDGE if box.match else Colour.LINE
    painter.setPen(QPen(QColor(edge), 3.5 if chosen else 2 if box.in_play else 1))
    painter.setBrush(QColor(Colour.TINT if box.in_play else Colour.CARD))
    painter.drawRoundedRect(area, 5, 5)
    painter.setPen(QColor(Colour.LINE))
    middle = area.center().y()
    painter.drawLine(QPointF(area.left() + 4, middle), QPointF(area.right() - 4, middle))
    caption = QRectF(area.left() + 2, area.top() - _CAPTION, _WIDTH, _CAPTION)
    write(painter, caption, box.caption, _font(12), Colour.MUTED)
    for index, slot in enumerate(box.slots):
        line = QRectF(area.left() + 4, area.top() + index * _LINE, _WIDTH - 12, _LINE)
        ink = Colour.INK if slot.pair else Colour.MUTED
        score = write(painter, line, slot.score, _font(14, slot.won), ink, RIGHT)
        number = line.adjusted(0, 0, 28 - line.width(), 0)
        write(painter, number, str(slot.pair or ""), _font(12), Colour.MUTED, RIGHT)
        name = line.adjusted(34, 0, -score - 4, 0)
        write(painter, name, slot.title, _font(14, slot.won), ink, LEFT)
