"""A list in the preview's table: a tick for each line, what it gives, and its cells to mend."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor

from sueca_torneio.language import _
from sueca_torneio.language.text import clean_lines
from sueca_torneio.lists import read_grid
from sueca_torneio.lists.grid import Grid, Omission, Reading, Role, Row, heading
from sueca_torneio.lists.remarks import Remark
from sueca_torneio.lists.verdicts import Verdict
from sueca_torneio.tournament.operations import sign_ups
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.table_view import Index
from sueca_torneio.ui.kit.text import tooltip
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views.regulation.words import club_heading
from sueca_torneio.views.sign_ups import describe_sign_up, effect_name

LINE, STATUS, READ_AS, FIRST_CELL = range(4)

_ROOT = QModelIndex()
_Data = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    """An editable Qt model of a grid, which reads the list again after every change.

    A mend belongs to what a row says and not to its line, so it outlasts an edit of the text, and
    settles every copy of that line in a chat.
    """

    reread = Signal()

    def __init__(self, parent: QObject, snapshot: Snapshot, grid: Grid) -> None:
        super().__init__(parent)
        self._snapshot, self._as_read, self._club = snapshot, grid, ""
        self._mends: dict[tuple[object, ...], dict[str, Any]] = {}
        self._roles: dict[str, Role] = {}  # By the column's label and place.
        self._read()

    @property
    def mended(self) -> bool:
        """Whether anything has been answered or changed here."""
        return bool(self._mends or self._roles)

    def show(self, grid: Grid) -> None:
        """Replaces the grid with that of another sheet, or of the edited text."""
        self.beginResetModel()
        self._as_read = grid
        self._read()
        self.endResetModel()
        self.reread.emit()

    def give_club(self, club: str) -> None:
        """Gives a club or parish to every pair that has none."""
        self._club = club
        self._weigh()
        self._announce()

    def give_role(self, column: int, role: Role) -> None:
        """Says what a column holds."""
        self._roles[f"{column} {self.grid.labels[column]}"] = role
        self._mend(())

    def answer(self, verdict: Verdict, reading: Reading) -> None:
        """Settles a question with one of its readings."""
        self._mend([verdict.record.row.line], answer=reading)

    def leave_out(self, verdicts: Iterable[Verdict]) -> None:
        """Unticks the rows of some verdicts."""
        lines = [row.line for verdict in verdicts for row in verdict.record.rows]
        self._mend(lines, omitted=Omission.CHOICE, answer=None)

    def role_name(self, role: Role) -> str:
        """Returns what the preview calls a role, with the town's own word for a club."""
        return club_heading(self._snapshot.regulation.words) if role is Role.CLUB else heading(role)

    def verdict_at(self, index: Index) -> Verdict | None:
        """Returns the verdict on a row of the table; a header or an unticked row has none."""
        return self._verdicts.get(self.grid.rows[index.row()].line) if index.isValid() else None

    def place_of(self, remark: Remark) -> QModelIndex:
        """Returns the cell that a remark is about."""
        lines = [row.line for row in self.grid.rows]
        row = lines.index(remark.line) if remark.line in lines else 0
        in_cell = remark.column is not None and not self.grid.message
        return self.index(row, FIRST_CELL + (remark.column or 0) if in_cell else READ_AS)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        # A message is mended in its own box.
        cells = 0 if self.grid.message or not self.grid.rows else len(self.grid.roles)
        return 0 if parent.isValid() else FIRST_CELL + cells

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
        if role == _Data.DisplayRole:
            roles = map(self.role_name, self.grid.roles)
            return (_("Line"), _("Status"), _("Read as"), *roles)[section]
        offers_roles = role == _Data.DecorationRole and section >= FIRST_CELL
        return icon("down", Colour.BAIZE) if offers_roles else None

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        """Gives Qt a cell's text and tick, and marks it if it is asked about."""
        if not index.isValid():
            return None
        row, column = self.grid.rows[index.row()], index.column() - FIRST_CELL
        verdict = self.verdict_at(index)
        question = verdict.question if verdict else None
        used = bool(question or (verdict and verdict.sign_up))
        if role == _Data.DisplayRole or role == _Data.EditRole:
            text = row.cells[column] if column >= 0 else self._outcome(row, verdict)[column]
            return text.replace("\n", " / ")
        if role == _Data.CheckStateRole and index.column() == LINE:
            return Qt.CheckState.Checked if used else Qt.CheckState.Unchecked
        if role == _Data.ForegroundRole:
            unused = not used or (column >= 0 and self.grid.roles[column] is Role.UNUSED)
            return QColor(Colour.MUTED) if unused else None
        if question and (index.column() == STATUS or question.column == column):
            marks = {
                _Data.BackgroundRole: QColor(Colour.RED_TINT),
                _Data.DecorationRole: icon("warning", Colour.RED),
                _Data.ToolTipRole: tooltip(question.text),
            }
            return marks.get(_Data(role))
        return tooltip(self.data(index)) if role == _Data.ToolTipRole else None

    def setData(self, index: Index, value: Any, role: int = _Data.EditRole) -> bool:
        row, column = self.grid.rows[index.row()], index.column() - FIRST_CELL
        if role == _Data.CheckStateRole and Qt.CheckState(value) is Qt.CheckState.Checked:
            self._mend([row.line], omitted=None, listed=True)
        elif role == _Data.CheckStateRole:
            self._mend([row.line], omitted=Omission.CHOICE, answer=None)
        elif role == _Data.EditRole and column >= 0:
            cells = (*row.cells[:column], clean_lines(value), *row.cells[column + 1 :])
            self._mend([row.line], cells=cells, overflows=False, answer=None)
        else:
            return False
        return True

    def _mend(self, lines: Iterable[int], **changes: object) -> None:
        wanted = set(lines)
        for row in self._as_read.rows:
            if row.line in wanted:
                self._mends.setdefault(self._key(row), {}).update(changes)
        self._read()
        self._announce()

    def _key(self, row: Row) -> tuple[object, ...]:
        # Two rows of a sheet that read the same may be two different people.
        place = row.sender if self._as_read.message else (self._as_read.sheet, row.line)
        return place, *row.filled

    def _read(self) -> None:
        grid = self._as_read
        rows = (replace(row, **self._mends.get(self._key(row), {})) for row in grid.rows)
        labelled = enumerate(zip(grid.labels, grid.roles, strict=True))
        roles = tuple(self._roles.get(f"{at} {label}", role) for at, (label, role) in labelled)
        self.grid = replace(grid, rows=tuple(rows), roles=roles)
        if roles != grid.roles:
            self.grid = replace(self.grid, roles_inferred=False, roles_in_doubt=False)
        # What the command line would refuse as doubtful is here in front of somebody who can tell.
        self.parsed = read_grid(replace(self.grid, roles_in_doubt=False, rival_sheets=()))
        verdicts = self.parsed.verdicts
        self._verdicts = {row.line: each for each in verdicts for row in each.record.rows}
        self.questions = [verdict for verdict in verdicts if verdict.question]
        self._weigh()

    def _weigh(self) -> None:
        self.sign_ups = sign_ups.with_club([*self.parsed.sign_ups.values()], self._club)
        self.effects = sign_ups.effects(self._snapshot, self.sign_ups)
        self._places = {line: index for index, line in enumerate(self.parsed.sign_ups)}

    def _announce(self) -> None:
        last = self.columnCount() - 1
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last)
        if self.grid.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.grid.rows) - 1, last))
        self.reread.emit()

    def _outcome(self, row: Row, verdict: Verdict | None) -> tuple[str, str, str]:
        """Returns the texts of the first three columns."""
        line, own = str(row.line), row.text if self.grid.message else ""
        if (place := self._places.get(row.line)) is not None:
            read_as = describe_sign_up(self.sign_ups[place].application)
            return line, effect_name(self.effects[place]), read_as
        if verdict and verdict.question:
            return line, _("To be answered"), own
        if verdict and verdict.sign_up:
            gone = verdict.sign_up.place is sign_ups.Place.GONE
            status = effect_name(sign_ups.Effect.LEFT_OUT) if gone else _("Same pair")
            return line, status, describe_sign_up(verdict.sign_up.application)
        return line, _("Header") if row.omitted is Omission.HEADER else _("Not imported"), own
