"""A list whose rows are painted as cards, as many to a line as fit."""

from abc import abstractmethod

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sueca_torneio.ui.kit.table_view import Index
from sueca_torneio.ui.kit.theme import px


class CardGrid(QListView):
    """Give it a model, and override `paint_card`. A card is never smaller than `least`."""

    def __init__(self, name: str, least: QSize) -> None:
        super().__init__()
        self._least = self.card_size = least
        self.setObjectName("tables")
        self.setAccessibleName(name)
        self.setItemDelegate(_CardPainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @abstractmethod
    def paint_card(self, painter: QPainter, area: QRectF, row: int, focused: bool) -> None:
        """Paints the card of one row."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        across = max(room // px(self._least.width()), 1)
        self.card_size = QSize(room // across, px(self._least.height()))
        self.setGridSize(self.card_size)
        super().resizeEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.card_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        area = QRectF(option.rect.topLeft(), self._grid.card_size).adjusted(2, 2, -px(6), -px(6))
        painter.save()
        self._grid.paint_card(painter, area, index.row(), focused)
        painter.restore()
