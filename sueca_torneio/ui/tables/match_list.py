"""The lists beside the tables: the matches that come next, and those that have ended."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.ui.kit.painting import RIGHT, write, write_name
from sueca_torneio.ui.kit.table_view import Index
from sueca_torneio.ui.kit.theme import Colour, font, px
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match

_ROOT = QModelIndex()
_LINE = 21

# What is said of a match: a mark beside it, such as its place in the queue, and a line under it.
Remarks = Callable[[MatchState], tuple[str, str]]


class MatchList(QListView):
    """A narrow list of matches, which emits `opened` with a match's number."""

    opened = Signal(int)

    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._rows = _Rows(session)
        self.setModel(self._rows)
        self.setItemDelegate(_RowPainter(self._rows))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    def show_matches(self, states: Sequence[MatchState], remarks: Remarks) -> None:
        """Shows these matches, keeping the cursor and the scroll position."""
        current, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self._rows.show(states, remarks)
        if current >= 0 and states:
            self.setCurrentIndex(self._rows.index(min(current, len(states) - 1)))
        self.verticalScrollBar().setValue(scrolled)

    def chosen(self) -> MatchState | None:
        """Returns the match under the cursor, if any."""
        index = self.currentIndex()
        return self._rows.states[index.row()] if index.isValid() else None

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self._rows.states[index.row()].id)


class _Rows(QAbstractListModel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.snapshot = session, session.snapshot
        self.states: Sequence[MatchState] = ()
        self.remarks: Remarks = lambda _state: ("", "")

    def show(self, states: Sequence[MatchState], remarks: Remarks) -> None:
        self.beginResetModel()
        self.snapshot, self.states, self.remarks = self._session.snapshot, states, remarks
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.states)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        state = self.states[index.row()]
        mark, remark = self.remarks(state)
        return names.dotted(mark, names.match_result(self.snapshot, state), remark)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(200), px(3 * _LINE + 8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        state = self._rows.states[index.row()]
        mark, remark = self._rows.remarks(state)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.fillRect(option.rect, QColor(Colour.SELECTED if focused else Colour.CARD))
        painter.setPen(QColor(Colour.LINE))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        line = QRectF(option.rect).adjusted(px(8), px(4), -px(8), 0)
        line.setHeight(px(_LINE))
        for side in describe_match(self._rows.snapshot, state).sides:
            ink = Colour.INK if side.pair else Colour.MUTED
            taken = write(painter, line, side.score, font(bold=side.won), ink, RIGHT)
            write_name(
                painter, line.adjusted(0, 0, -taken - 4, 0), side.title, 1, ink, bold=side.won
            )
            line.translate(0, px(_LINE))
        taken = write(painter, line, mark, font(0.87, bold=True), Colour.BAIZE)
        write(
            painter, line.adjusted(taken and taken + 6, 0, 0, 0), remark, font(0.87), Colour.MUTED
        )
        painter.restore()
