"""The order of the standings' measures, changed by dragging, by buttons or by keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.regulation.settings import CRITERIA, Criterion, Regulation
from sueca_torneio.ui.kit.buttons import add_action, button, menu_button, shortcut
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.text import Style, paragraph, tooltip
from sueca_torneio.ui.kit.theme import px
from sueca_torneio.views.results.measures import describe_measure

_CRITERION = Qt.ItemDataRole.UserRole


class TieBreaks(QWidget):
    """The list of measures in order. It calls `reorder` on a change."""

    def __init__(self, reorder: Callable[[tuple[Criterion, ...]], object]) -> None:
        super().__init__()
        self._reorder = reorder
        self._regulation = Regulation()
        self._list = QListWidget()
        self._list.setAccessibleName(_("Ranked by, in this order"))
        self._list.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self._list.setFixedHeight(px(200))
        self._help = paragraph(style=Style.MUTED)
        self._add = menu_button(_("Add"))
        moves = (_("Move up"), "up", "Ctrl+Up", -1), (_("Move down"), "down", "Ctrl+Down", 1)
        buttons = column(gap=6)
        for text, sign, keys, step in moves:
            buttons.addWidget(button(text, partial(self._move, step), icon=sign, tip=keys))
            shortcut(self._list, keys, partial(self._move, step))
        buttons.addLayout(column(self._add, button(_("Remove"), self._remove), STRETCH, gap=6))
        shortcut(self._list, "Del", self._remove)
        self.setLayout(column(row((self._list, 1), buttons), self._help, gap=4))
        self._add.menu().aboutToShow.connect(self._offer)
        self._list.currentRowChanged.connect(self._explain)
        # The list is left to finish its drop before it is filled again.
        self._list.model().rowsMoved.connect(self._dragged, Qt.ConnectionType.QueuedConnection)

    def show_order(self, regulation: Regulation) -> None:
        """Shows the regulation's order, in its own words."""
        self._regulation = regulation
        chosen = max(self._list.currentRow(), 0)
        self._list.clear()
        for rank, criterion in enumerate(self._order(), 1):
            text = describe_measure(criterion, regulation)
            item = QListWidgetItem(f"{rank}. {text.label}", self._list)
            item.setData(_CRITERION, CRITERIA.index(criterion))
            item.setToolTip(tooltip(text.help))
        self._list.setCurrentRow(min(chosen, self._list.count() - 1))

    def _order(self) -> list[Criterion]:
        return list(self._regulation.standings.order)

    def _take(self, order: Sequence[Criterion], chosen: int) -> None:
        self._reorder(tuple(order))
        self._list.setCurrentRow(min(chosen, len(order) - 1))

    def _explain(self, index: int) -> None:
        if index >= 0:
            criterion = CRITERIA[self._list.item(index).data(_CRITERION)]
            self._help.setText(describe_measure(criterion, self._regulation).help)

    def _dragged(self) -> None:
        items = map(self._list.item, range(self._list.count()))
        self._take([CRITERIA[item.data(_CRITERION)] for item in items], self._list.currentRow())

    def _move(self, step: int) -> None:
        order, index = self._order(), self._list.currentRow()
        if 0 <= index + step < len(order):
            order.insert(index + step, order.pop(index))
            self._take(order, index + step)

    def _remove(self) -> None:
        order, index = self._order(), self._list.currentRow()
        if len(order) > 1:
            del order[index]
            self._take(order, index)

    def _offer(self) -> None:
        menu, order = self._add.menu(), self._order()
        menu.clear()
        for criterion in CRITERIA:
            if criterion not in order:
                text = describe_measure(criterion, self._regulation).label
                add_action(menu, text, partial(self._take, [*order, criterion], len(order)))
