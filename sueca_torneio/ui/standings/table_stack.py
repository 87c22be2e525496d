"""One or several data tables, each with its title and its notes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from sueca_torneio.ui.kit.layout import STRETCH, Item, column, refill, scrolling
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, heading, paragraph
from sueca_torneio.views.data_table import DataTable


class DataTableStack(QWidget):
    """Data tables one under another. One scrolls by itself; several scroll together."""

    opened = Signal(int)
    selected = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.views: list[DataTableView] = []
        self._titles: list[QLabel] = []
        self._notes = paragraph(style=Style.MUTED)
        self._page = column(gap=6)
        self.setLayout(column(scrolling(column((self._page, 1), self._notes, gap=6))))

    def show_tables(self, tables: Sequence[DataTable]) -> None:
        """Shows these, with their notes once at the foot."""
        if len(tables) != len(self.views):
            self._build(len(tables))
        for table, title, view in zip(tables, self._titles, self.views, strict=True):
            title.setText(table.title)
            view.setAccessibleName(table.title)
            view.show_table(table)
        notes = list(dict.fromkeys(note for table in tables for note in table.notes))
        self._notes.setText(" ".join(notes))
        self._notes.setVisible(bool(notes))

    def keys(self) -> list[int]:
        """Returns the keys of the selected rows."""
        return [key for view in self.views for key in DataTableView.keys(view)]

    def _build(self, count: int) -> None:
        self.views = [DataTableView("", several=True, whole=count > 1) for _each in range(count)]
        self._titles = [heading("") for _each in range(count)]
        items: list[Item] = []
        for title, view in zip(self._titles, self.views, strict=True):
            items += title, (view, 1)
            view.opened.connect(self.opened)
            view.selected.connect(partial(self._chosen_in, view))
        refill(self._page, *items, *([STRETCH] if count > 1 else []))
        if count == 1:
            self._titles[0].hide()

    def _chosen_in(self, chosen: DataTableView) -> None:
        for view in self.views:
            if view is not chosen and chosen.key() is not None:
                view.clearSelection()
        self.selected.emit()
