"""The matches as a grid of cards. One delegate paints them all, so hundreds cost nothing."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sueca_torneio.game.plays import SIDES
from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.painting import CENTRE, RIGHT, write
from sueca_torneio.ui.kit.table_view import Index
from sueca_torneio.ui.kit.theme import Colour, font, px
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names

_NARROWEST, _HEIGHT = 270, 118
_ROOT = QModelIndex()


class MatchCards(QListView):
    """A card for each match, which emits `opened` with the match's number."""

    opened = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("tables")
        self.setAccessibleName(_("Matches"))
        self.cards = _Cards(session)
        self.setModel(self.cards)
        self.setItemDelegate(_CardPainter(self.cards))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)
        session.tolerances.ticked.connect(self.viewport().update)

    def show_matches(self, snapshot: Snapshot, states: Sequence[MatchState]) -> None:
        """Shows these matches, keeping the cursor and the scroll position."""
        current, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.cards.show(snapshot, states)
        if current >= 0 and states and not self.currentIndex().isValid():
            self.setCurrentIndex(self.cards.index(min(current, len(states) - 1)))
        self.verticalScrollBar().setValue(scrolled)

    def chosen(self) -> MatchState | None:
        """Returns the match under the cursor, if any."""
        index = self.currentIndex()
        return self.cards.states[index.row()] if index.isValid() else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        self.cards.card_size = QSize(room // max(room // px(_NARROWEST), 1), px(_HEIGHT))
        self.setGridSize(self.cards.card_size)
        super().resizeEvent(event)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.cards.states[index.row()].id)


class _Cards(QAbstractListModel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._tolerances = session.tolerances
        self.snapshot = session.snapshot
        self.states: Sequence[MatchState] = ()
        self.card_size = QSize(_NARROWEST, _HEIGHT)
        self.due: set[int] = set()

    def show(self, snapshot: Snapshot, states: Sequence[MatchState]) -> None:
        """Takes new states, and repaints only the cards that changed where it can."""
        old, due = self.states, {int(state.id) for state in snapshot.due}
        if len(old) != len(states) or due != self.due or snapshot.pairs is not self.snapshot.pairs:
            self.beginResetModel()
            self.snapshot, self.states, self.due = snapshot, states, due
            self.endResetModel()
            return
        self.snapshot, self.states = snapshot, states
        for row, (before, after) in enumerate(zip(old, states, strict=True)):
            if before is not after:
                self.dataChanged.emit(self.index(row), self.index(row))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.states)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        state = self.states[index.row()]
        pairs = names.versus(self.snapshot, state)
        return names.dotted(self.heading(state), pairs, names.standing(state))

    def heading(self, state: MatchState) -> str:
        waits = _("Waiting for a table") if state.id in self.due else names.match_label(state.id)
        return names.table_label(state.table) or waits

    def alarm(self, state: MatchState) -> str:
        if state.status is not Status.READY:
            return ""
        if state.score.pending is not None:
            return names.match_status(state)
        return self._tolerances.text(state.id)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: _Cards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.card_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cards, state = self._cards, self._cards.states[index.row()]
        alarm = cards.alarm(state)
        live = state.status is Status.READY and state.table is not None
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        card = QRectF(option.rect.topLeft(), cards.card_size).adjusted(2, 2, -px(8), -px(8))
        edge = Colour.RED if alarm else Colour.BAIZE if live or focused else Colour.LINE
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), 4 if focused else 1.5))
        painter.setBrush(
            QColor(Colour.RED_TINT if alarm else Colour.CARD if live else Colour.STRIPE)
        )
        painter.drawRoundedRect(card, 8, 8)
        inner = card.adjusted(px(12), px(5), -px(12), -px(4))
        lines = [
            QRectF(inner.left(), inner.top() + px(25) * line, inner.width(), px(25))
            for line in range(4)
        ]
        self._paint_heading(painter, lines[0], state, alarm, live)
        for side in SIDES:
            line, won = lines[1 + side], state.winner == state.sides[side] != Vacancy.UNKNOWN
            score = names.side_score(state, side)
            taken = write(painter, line, score, font(1.15, bold=True), Colour.INK, RIGHT)
            pair = state.sides[side]
            badge = 0 if isinstance(pair, Vacancy) else _paint_badge(painter, line, pair)
            name = names.side_title(cards.snapshot, state, side)
            write(painter, line.adjusted(badge, 0, -taken - 8, 0), name, font(1.05, bold=won))
        place = names.dotted(names.match_label(state.id), names.match_round(cards.snapshot, state))
        write(painter, lines[3], place, font(0.87), Colour.MUTED)
        painter.restore()

    def _paint_heading(
        self, painter: QPainter, line: QRectF, state: MatchState, alarm: str, live: bool
    ) -> None:
        ink = Colour.BAIZE if live else Colour.MUTED
        taken = write(painter, line, self._cards.heading(state), font(1.1, bold=True), ink)
        quiet = state.id in self._cards.due and not state.entries
        status = alarm or ("" if quiet else names.match_status(state))
        ink = Colour.RED if alarm else Colour.MUTED
        room = line.adjusted(taken + px(28), 0, 0, 0)
        width = write(painter, room, status, font(0.87, bold=bool(alarm)), ink, RIGHT)
        if alarm or state.status is Status.FINISHED:
            place = QRectF(line.right() - width - px(20), line.top() + px(4), px(16), px(16))
            icon("warning" if alarm else "tick", ink).paint(painter, place.toRect())


def _paint_badge(painter: QPainter, line: QRectF, pair: int) -> int:
    """Paints a pair's number, and returns the width that it took."""
    badge = QRectF(line.left(), line.top() + px(3), px(30), line.height() - px(6))
    painter.setPen(QPen(QColor(Colour.EDGE), 1))
    painter.setBrush(QColor(Colour.STRIPE))
    painter.drawRoundedRect(badge, px(9), px(9))
    write(painter, badge, str(pair), font(0.8), Colour.MUTED, CENTRE)
    return px(36)
