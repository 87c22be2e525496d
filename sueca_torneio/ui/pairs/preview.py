"""Shows a list as it was read, to be mended before anything is entered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QTableView,
    QWidget,
)

from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.lists import Grid, Omission, Remark, Role, heading
from sueca_torneio.tournament.operations import pairs
from sueca_torneio.ui.kit.boxes import ask
from sueca_torneio.ui.kit.buttons import add_action
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.layout import STRETCH, boxed, row
from sueca_torneio.ui.kit.painting import LEFT
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.text import ElidedLabel, Style, label, paragraph
from sueca_torneio.ui.kit.theme import Colour, px
from sueca_torneio.ui.pairs.grid_model import FIRST_CELL, GridModel
from sueca_torneio.ui.session import Session
from sueca_torneio.views.pair_list import known_already

_MOST_REMARKS = 200
_WIDEST_COLUMN = 300


class ImportPreview(Dialog):
    """Shows a list as it was read, lets it be mended, and enters its new pairs.

    `read_sheet` gives another sheet of the same workbook, or None if that is cancelled.
    """

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        grid: Grid,
        read_sheet: Callable[[str], Grid | None],
    ) -> None:
        super().__init__(parent, _("Import a list"), _("Import"), width=1180, height=660)
        self._session, self._read_sheet, self._as_read = session, read_sheet, grid
        self._model = GridModel(self, session.snapshot, grid)
        self._remarks: list[Remark] = []
        self._verdict = Notice()
        self._sheet = Choice([(name, name) for name in grid.sheets], grid.sheet)
        self._sheet.setAccessibleName(_("Sheet"))
        sheets = boxed(row(label(_("Sheet")), self._sheet, 12))
        self._column = ElidedLabel()
        self._role = Choice([(role, heading(role)) for role in Role])
        self._role.setAccessibleName(_("What this column holds"))
        self._cells = _cells_view(self._model)
        self._list = QListWidget()
        self._list.setWordWrap(True)
        self._list.setAccessibleName(_("Problems and warnings"))
        self._list.setFixedHeight(px(104))
        how = _("Double-click a cell to mend it. Untick a line to leave it out.")
        choosers = row(sheets, self._column, self._role, STRETCH)
        self.add(self._verdict, choosers, (self._cells, 1), paragraph(how, Style.MUTED), self._list)
        sheets.setVisible(len(grid.sheets) > 1)
        self._skip = self.add_button(_("Leave out the lines to be mended"), self._leave_out_faulty)
        self._model.reread.connect(self._report)
        self._sheet.changed.connect(lambda: self.attempt(self._change_sheet))
        self._role.activated.connect(lambda: self._assign(self._current(), self._role.value()))
        self._cells.selectionModel().currentChanged.connect(self._show_column)
        self._cells.horizontalHeader().sectionClicked.connect(self._offer_roles)
        self._list.currentRowChanged.connect(self._go_to)
        self._list.itemClicked.connect(lambda: self._cells.setFocus())
        self._report()
        self._begin()

    def submit(self) -> None:
        """Enters the new pairs, or goes to the first problem and refuses."""
        if problems := self._model.reading.problems:
            self._cells.setCurrentIndex(self._model.place_of(problems[0]))
            self._cells.setFocus()
            raise Refusal(problems[0].text)
        self._session.do(pairs.register, self._model.new)

    def reject(self) -> None:
        """Closes, asking first if that would lose any mending."""
        text = _("Nobody has been entered, and what you mended here will be lost.")
        mended = self._model.grid != self._as_read
        if not mended or ask(self, _("Leave without importing?"), text, _("Leave"), danger=True):
            super().reject()

    def _begin(self) -> None:
        self._cells.resizeColumnsToContents()
        for column in range(self._model.columnCount()):
            width = max(self._cells.columnWidth(column) + px(16), px(130) if column else 0)
            self._cells.setColumnWidth(column, min(width, px(_WIDEST_COLUMN)))
        faults = [fault for fault in self._model.reading.problems if fault.column is not None]
        start = self._model.place_of(faults[0]) if faults else self._model.index(0, FIRST_CELL)
        self._cells.setCurrentIndex(start)
        self._cells.setFocus()

    def _report(self) -> None:
        reading, new = self._model.reading, len(self._model.new)
        self.notice.clear()
        self._say_verdict()
        self.confirm_button.setText(
            ngettext("Enter {count} pair", "Enter {count} pairs", new).format(count=new)
        )
        self.confirm_button.setEnabled(bool(new or reading.problems))
        self._skip.setVisible(any(fault.line for fault in reading.problems))
        self._remarks = [*reading.problems, *reading.warnings][:_MOST_REMARKS]
        self._list.clear()
        for number, remark in enumerate(self._remarks):
            fault = number < len(reading.problems)
            sign = icon("warning", Colour.RED) if fault else icon("information", Colour.MUTED)
            self._list.addItem(QListWidgetItem(sign, remark.text))
        self._list.setVisible(bool(self._remarks))
        self._show_column()

    def _say_verdict(self) -> None:
        grid, reading, new = self._model.grid, self._model.reading, len(self._model.new)
        if faults := len(reading.problems):
            sentence = ngettext(
                "{count} thing has to be mended before the list can be entered.",
                "{count} things have to be mended before the list can be entered.",
                faults,
            )
            self._verdict.warn(sentence.format(count=faults))
        elif grid.rival_sheets:
            self._verdict.warn(_("Several sheets hold a list. Check that this is the right one."))
        elif grid.roles_in_doubt:
            self._verdict.warn(_("The list has no header. Check what each column is read as."))
        else:
            known = len(reading.pairs) - new
            text = ngettext("{count} new pair was found.", "{count} new pairs were found.", new)
            sentences = text.format(count=new), known_already(known) if known else ""
            self._verdict.say(" ".join(sentences).strip(), "tick")

    def _current(self) -> int:
        """Returns the grid's column that the cursor is in, or is nearest to."""
        return max(self._cells.currentIndex().column() - FIRST_CELL, 0)

    def _show_column(self) -> None:
        grid = self._model.grid
        self._role.setVisible(bool(grid.roles))
        if grid.roles:
            text = _("Column “{column}” holds:").format(column=grid.labels[self._current()])
            self._column.setText(text)
            self._role.set_value(grid.roles[self._current()])

    def _assign(self, column: int, role: Role) -> None:
        self._model.update_grid(self._model.grid.with_role(column, role))

    def _offer_roles(self, section: int) -> None:
        if section < FIRST_CELL:
            return
        header, menu = self._cells.horizontalHeader(), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role in Role:
            add_action(menu, heading(role), partial(self._assign, section - FIRST_CELL, role))
        menu.popup(
            header.mapToGlobal(QPoint(header.sectionViewportPosition(section), header.height()))
        )

    def _go_to(self, number: int) -> None:
        if 0 <= number < len(self._remarks):
            self._cells.setCurrentIndex(self._model.place_of(self._remarks[number]))

    def _leave_out_faulty(self) -> None:
        grid, lines = self._model.grid, {fault.line for fault in self._model.reading.problems}
        rows = (replace(r, omitted=Omission.CHOICE) if r.line in lines else r for r in grid.rows)
        self._model.update_grid(replace(grid, rows=tuple(rows)))

    def _change_sheet(self) -> None:
        wanted = self._sheet.value()
        try:
            if wanted != self._model.grid.sheet and (grid := self._read_sheet(wanted)):
                self._as_read = grid
                self._model.show(grid)
                self._begin()
        finally:
            self._sheet.set_value(self._model.grid.sheet)


def _cells_view(model: GridModel) -> QTableView:
    view = QTableView(wordWrap=False)
    view.setTabKeyNavigation(False)
    view.setModel(model)
    view.setAccessibleName(_("The list as it was read"))
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(px(32))
    view.horizontalHeader().setResizeContentsPrecision(30)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setDefaultAlignment(LEFT)
    view.setMinimumHeight(px(130))
    return view
