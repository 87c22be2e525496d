"""Shorthands for putting widgets in rows and columns that shrink or scroll, and never clip."""

from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

GAP = 10
MARGIN = 16
STRETCH = None

Part = QWidget | QLayout
# A part; a part with its share of the spare room; a gap in pixels; or STRETCH.
Item = Part | tuple[Part, int] | int | None

_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*items: Item, gap: int = GAP, margin: int = 0) -> QHBoxLayout:
    """Lays items out from left to right."""
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = GAP, margin: int = 0) -> QVBoxLayout:
    """Lays items out from top to bottom."""
    return _filled(QVBoxLayout(), items, gap, margin)


def page(*items: Item) -> QVBoxLayout:
    """Lays out the column of a whole screen or tab, with its margins."""
    return column(*items, gap=12, margin=MARGIN)


def boxed(layout: QLayout) -> QWidget:
    """Wraps a layout in a widget, which can be hidden, disabled or put in a tab."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def refill(layout: QBoxLayout, *items: Item) -> None:
    """Deletes what a row or column holds, and puts `items` in its place."""
    _empty(layout)
    _add(layout, items)


def scrolling(content: Part) -> QScrollArea:
    """Shrinks `content` as far as it will go, and from there on scrolls it."""
    area = QScrollArea()
    area.setObjectName("page")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(_Sheet(column(content)))
    return area


class _Sheet(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setObjectName("sheet")
        self._layout = layout
        self.setLayout(layout)

    def heightForWidth(self, width: int) -> int:
        # Left alone, a scroll area gives wrapped text and all beside it their preferred heights.
        return self._layout.totalMinimumHeightForWidth(width)


class Flow(QLayout):
    """A row of widgets that goes on to another line when it is out of room: a bar of buttons."""

    def __init__(self, *widgets: QWidget, gap: int = 8) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        """Tells Qt how many items there are."""
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _item, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        widths = [item.sizeHint().width() for item in self._items if not item.isEmpty()]
        width = sum(widths) + self._gap * max(len(widths) - 1, 0)
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        shown = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        line_height = max((wanted.height() for _item, wanted in shown), default=0)
        places, x, y = [], 0, 0
        for item, wanted in shown:
            size = wanted.boundedTo(QSize(width, line_height))
            if x and x + size.width() > width:
                x, y = 0, y + line_height + self._gap
            places.append((item, QRect(QPoint(x, y + (line_height - size.height()) // 2), size)))
            x += size.width() + self._gap
        return places


def _filled(layout: _Box, items: tuple[Item, ...], gap: int, margin: int) -> _Box:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    _add(layout, items)
    return layout


def _add(layout: QBoxLayout, items: tuple[Item, ...]) -> None:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _empty(inner)
            inner.deleteLater()
