"""A list in the preview's table: a tick for each line, cells to mend, and what each line gives."""

from collections import Counter
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor

from sueca_torneio.language import _
from sueca_torneio.lists import Grid, Omission, Remark, Role, Row, heading, read_grid
from sueca_torneio.tournament.operations.pairs import not_yet_registered
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.table_view import Index
from sueca_torneio.ui.kit.text import tooltip
from sueca_torneio.ui.kit.theme import Colour

LINE, VERDICT, FIRST_CELL = range(3)

_ROOT = QModelIndex()
_Data = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    """An editable Qt model of a grid, which reads the pairs again after every change."""

    reread = Signal()

    def __init__(self, parent: QObject, snapshot: Snapshot, grid: Grid) -> None:
        super().__init__(parent)
        self._snapshot = snapshot
        self._read(grid)

    def show(self, grid: Grid) -> None:
        """Replaces the grid with another sheet's, which may have another shape."""
        self.beginResetModel()
        self._read(grid)
        self.endResetModel()
        self.reread.emit()

    def update_grid(self, grid: Grid) -> None:
        """Replaces the grid with an edited one of the same shape."""
        self._read(grid)
        last = self.columnCount() - 1
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last)
        if grid.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(grid.rows) - 1, last))
        self.reread.emit()

    def place_of(self, remark: Remark) -> QModelIndex:
        """Returns the cell that a remark is about."""
        lines = [row.line for row in self.grid.rows]
        row = lines.index(remark.line) if remark.line in lines else 0
        return self.index(row, LINE if remark.column is None else FIRST_CELL + remark.column)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else FIRST_CELL + len(self.grid.roles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Tells Qt that a line can be ticked, and that the list's own cells can be edited."""
        flags = super().flags(index)
        if index.column() == LINE:
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() >= FIRST_CELL else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < self.columnCount():
            return None
        if section < FIRST_CELL:
            return (_("Line"), _("Status"))[section] if role == _Data.DisplayRole else None
        if role == _Data.DecorationRole:
            return icon("down", Colour.BAIZE)
        return heading(self.grid.roles[section - FIRST_CELL]) if role == _Data.DisplayRole else None

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        """Gives Qt a cell's text and tick, and marks it if it has a problem."""
        if not index.isValid():
            return None
        row, column = self.grid.rows[index.row()], index.column() - FIRST_CELL
        if role == _Data.DisplayRole or role == _Data.EditRole:
            text = row.cells[column] if column >= 0 else (row.line, self._verdict(row))[column]
            return str(text).replace("\n", " / ")
        if role == _Data.CheckStateRole and index.column() == LINE:
            return Qt.CheckState.Unchecked if row.omitted else Qt.CheckState.Checked
        if role == _Data.ForegroundRole:
            unused = row.omitted or (column >= 0 and self.grid.roles[column] is Role.UNUSED)
            return QColor(Colour.MUTED) if unused else None
        faults = [
            fault
            for fault in self._faults.get(row.line, ())
            if index.column() == VERDICT or fault.column == column
        ]
        if faults and role == _Data.BackgroundRole:
            return QColor(Colour.RED_TINT)
        if faults and role == _Data.DecorationRole:
            return icon("warning", Colour.RED)
        return tooltip(faults[0].text) if faults and role == _Data.ToolTipRole else None

    def setData(self, index: Index, value: Any, role: int = _Data.EditRole) -> bool:
        if role == _Data.CheckStateRole and index.column() == LINE:
            used = Qt.CheckState(value) is Qt.CheckState.Checked
            self.update_grid(self.grid.with_row_used(index.row(), used))
        elif role == _Data.EditRole and index.column() >= FIRST_CELL:
            self.update_grid(self.grid.with_cell(index.row(), index.column() - FIRST_CELL, value))
        else:
            return False
        return True

    def _read(self, grid: Grid) -> None:
        self.grid = grid
        # What the command line would refuse as doubtful is here in front of somebody who can tell.
        self.reading = read_grid(replace(grid, roles_in_doubt=False, rival_sheets=()))
        self.new = not_yet_registered(self._snapshot, self.reading.applications)
        self._faults: dict[int | None, list[Remark]] = {}
        for fault in self.reading.problems:
            self._faults.setdefault(fault.line, []).append(fault)
        unclaimed = Counter(self.new)
        self._is_new: dict[int, bool] = {}
        for pair in reversed(self.reading.pairs):
            self._is_new[pair.line] = unclaimed[pair.application] > 0
            unclaimed[pair.application] -= 1

    def _verdict(self, row: Row) -> str:
        if row.omitted:
            return _("Header") if row.omitted is Omission.HEADER else _("Not imported")
        if row.line in self._faults:
            return _("To be mended")
        if row.line in self._is_new:
            return _("New pair") if self._is_new[row.line] else _("Already entered")
        return ""
