"""Shows a list as it was read, and asks about its doubtful lines before anything is entered."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QTableView,
    QWidget,
)

from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.lists import grid_from_text
from sueca_torneio.lists.grid import Grid, Role
from sueca_torneio.lists.remarks import Remark
from sueca_torneio.tournament.operations.sign_ups import Effect, take_in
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
from sueca_torneio.ui.pairs.club_field import ClubField
from sueca_torneio.ui.pairs.grid_model import FIRST_CELL, READ_AS, STATUS, GridModel
from sueca_torneio.ui.pairs.list_box import ListBox
from sueca_torneio.ui.pairs.question_card import QuestionCard
from sueca_torneio.ui.session import Session
from sueca_torneio.views.regulation.words import club_caption
from sueca_torneio.views.sign_ups import other_effects

_MOST_WARNINGS = 200
_WIDEST_COLUMN = 340
_CHANGES = frozenset({Effect.NEW, Effect.WAITS, Effect.ALONE, Effect.UPDATES})


class ImportPreview(Dialog):
    """Shows a list as it was read, asks about it, lets it be mended, and takes it in.

    `text` goes in a box to edit, and is None for a file with columns. `read_sheet` gives another
    sheet of the same workbook, or None if that is cancelled.
    """

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        grid: Grid,
        text: str | None,
        read_sheet: Callable[[str], Grid | None],
    ) -> None:
        super().__init__(parent, _("Import a list"), _("Import"), width=1240, height=700)
        self._session, self._read_sheet = session, read_sheet
        self._model = GridModel(self, session.snapshot, grid)
        self._warnings: list[Remark] = []
        self._summary, self._question = Notice(), QuestionCard(self._model)
        self._sheet = Choice([(name, name) for name in grid.sheets], grid.sheet)
        self._sheet.setAccessibleName(_("Sheet"))
        sheets = boxed(row(label(_("Sheet")), self._sheet, 12))
        self._column = ElidedLabel()
        self._role = Choice([(role, self._model.role_name(role)) for role in Role])
        self._role.setAccessibleName(_("What this column holds"))
        caption = _("{club} for the whole list")
        caption = caption.format(club=club_caption(session.snapshot.regulation.words))
        self._club = ClubField(session.snapshot)
        self._club.setAccessibleName(caption)
        self._club.setPlaceholderText(_("optional"))
        self._club.setFixedWidth(px(200))
        self._box, self._cells = ListBox(text or ""), _cells_view(self._model)
        self._how = paragraph(style=Style.MUTED)
        self._list = QListWidget()
        self._list.setAccessibleName(_("Problems and warnings"))
        self._list.setFixedHeight(px(72))
        choosers = row(sheets, self._column, self._role, STRETCH, label(caption), self._club)
        both = row((self._box, 2), (self._cells, 3))
        self.add(self._summary, self._question, choosers, (both, 1), self._how, self._list)
        sheets.setVisible(len(grid.sheets) > 1)
        self._box.setVisible(text is not None)
        self._skip = self.add_button(_("Leave out every doubtful line"), self._leave_out_all)
        self._connect()
        self._report()
        self._fit_columns()
        (self._cells if grid.rows or text is None else self._box).setFocus()

    def _connect(self) -> None:
        self._model.reread.connect(self._report)
        self._model.modelReset.connect(self._fit_columns)
        self._box.edited.connect(lambda: self.attempt(self._read_box))
        self._club.textChanged.connect(lambda: self._model.give_club(self._club.value()))
        self._sheet.changed.connect(lambda: self.attempt(self._change_sheet))
        self._role.activated.connect(lambda: self._model.give_role(self._at(), self._role.value()))
        self._cells.selectionModel().currentChanged.connect(self._show_current)
        self._cells.horizontalHeader().sectionClicked.connect(self._offer_roles)
        self._cells.doubleClicked.connect(self._edit_in_box)
        self._list.currentRowChanged.connect(self._go_to_warning)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # The cursor was placed before the table had its width, which scrolled further than needed.
        self._cells.horizontalScrollBar().setValue(0)
        self._cells.scrollTo(self._cells.currentIndex())

    def submit(self) -> None:
        """Takes the list in, or goes to the first problem and refuses."""
        self._box.catch_up()
        if problems := self._model.parsed.problems:
            self._cells.setCurrentIndex(self._model.place_of(problems[0]))
            self._cells.setFocus()
            asked = _("Answer the question above first, or leave the line out.")
            raise Refusal(asked if self._model.questions else problems[0].text)
        self._session.do(take_in, self._model.sign_ups)

    def reject(self) -> None:
        """Closes, asking first if that would lose any mending."""
        text = _("Nobody has been entered, and what you mended here will be lost.")
        mended = self._model.mended or self._box.document().isModified()
        if not mended or ask(self, _("Leave without importing?"), text, _("Leave"), danger=True):
            super().reject()

    def _read_box(self) -> None:
        try:
            grid = grid_from_text(self._box.toPlainText())
        except Refusal:
            self._model.show(grid_from_text(""))
            raise
        self._model.show(grid)

    def _fit_columns(self) -> None:
        self._cells.resizeColumnsToContents()
        for column in range(self._model.columnCount()):
            least = {STATUS: 140, READ_AS: 220}.get(column, 110 if column else 0)
            width = max(self._cells.columnWidth(column) + px(16), px(least))
            self._cells.setColumnWidth(column, min(width, px(_WIDEST_COLUMN)))
        has_cells = self._model.columnCount() > FIRST_CELL
        self._cells.horizontalHeader().setStretchLastSection(not has_cells)
        self._how.setText(
            _("Double-click a cell to mend it. Untick a line to leave it out.")
            if has_cells
            else _("Mend the text on the left. Untick a line to leave it out.")
        )

    def _report(self) -> None:
        model, answering = self._model, self._question.isAncestorOf(self.focusWidget() or self)
        self.notice.clear()
        self._summarise()
        self._skip.setVisible(len(model.questions) > 1)
        # What became of a whole line is already beside it in the table.
        unseen = (
            each for each in model.parsed.warnings if each.column is not None or not each.line
        )
        self._warnings = [*islice(unseen, _MOST_WARNINGS)]
        self._list.clear()
        for warning in self._warnings:
            self._list.addItem(QListWidgetItem(icon("information", Colour.MUTED), warning.text))
        self._list.setVisible(bool(self._warnings))
        current = self._cells.currentIndex()
        if model.questions and (answering or not current.isValid()):
            self._cells.setCurrentIndex(model.place_of(model.parsed.problems[0]))
        elif not current.isValid():
            self._cells.setCurrentIndex(model.index(0, min(FIRST_CELL, model.columnCount() - 1)))
        self._show_current()
        if answering:
            (self._question.take_focus if model.questions else self._cells.setFocus)()

    def _summarise(self) -> None:
        model, new = self._model, self._model.effects.count(Effect.NEW)
        enter = ngettext("Enter {count} pair", "Enter {count} pairs", new).format(count=new)
        self.confirm_button.setText(enter if new else _("Import"))
        self.confirm_button.setEnabled(bool(_CHANGES & {*model.effects} or model.parsed.problems))
        found = ngettext("{count} new pair was found.", "{count} new pairs were found.", new)
        sentences = [found.format(count=new), *other_effects(model.effects)]
        if doubts := len(model.questions):
            asked = ngettext(
                "{count} line needs an answer.", "{count} lines need an answer.", doubts
            )
            self._summary.warn(" ".join([asked.format(count=doubts), *sentences]))
        elif model.parsed.problems:
            tell = self._summary.warn if model.grid.rows else self._summary.say
            tell(model.parsed.problems[0].text)
        elif model.grid.rival_sheets:
            self._summary.warn(_("Several sheets hold a list. Check that this is the right one."))
        elif model.grid.roles_in_doubt:
            self._summary.warn(_("The list has no header. Check what each column is read as."))
        else:
            self._summary.say(" ".join(sentences), "tick")

    def _at(self) -> int:
        """Returns the grid's column that the cursor is in, or is nearest to."""
        return max(self._cells.currentIndex().column() - FIRST_CELL, 0)

    def _show_current(self) -> None:
        """Shows the current line's question, or else the first, and the current column's role."""
        model, current = self._model, self._cells.currentIndex()
        verdict = model.verdict_at(current)
        first = next(iter(model.questions), None)
        self._question.ask(verdict if verdict and verdict.question else first)
        if current.isValid():
            self._box.point_to(model.grid.rows[current.row()].line)
        has_cells = model.columnCount() > FIRST_CELL
        self._role.setVisible(has_cells)
        self._column.setVisible(has_cells)
        if has_cells:
            label = model.grid.labels[self._at()]
            self._column.setText(_("Column “{column}” holds:").format(column=label))
            self._role.set_value(model.grid.roles[self._at()])

    def _offer_roles(self, section: int) -> None:
        if section < FIRST_CELL:
            return
        header, menu = self._cells.horizontalHeader(), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role in Role:
            add_action(
                menu,
                self._model.role_name(role),
                partial(self._model.give_role, section - FIRST_CELL, role),
            )
        below = QPoint(header.sectionViewportPosition(section), header.height())
        menu.popup(header.mapToGlobal(below))

    def _edit_in_box(self) -> None:
        if self._model.grid.message:
            self._box.setFocus()

    def _go_to_warning(self, number: int) -> None:
        if 0 <= number < len(self._warnings):
            self._cells.setCurrentIndex(self._model.place_of(self._warnings[number]))

    def _leave_out_all(self) -> None:
        self._model.leave_out(self._model.questions)

    def _change_sheet(self) -> None:
        wanted = self._sheet.value()
        try:
            if wanted != self._model.grid.sheet and (grid := self._read_sheet(wanted)):
                self._model.show(grid)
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
