"""The Print screen: the documents, the one chosen as it will print, and what to do with it."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar, QStackedWidget

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import _
from sueca_torneio.reports.print_request import Document, PrintRequest, Sheets
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Look, button, shortcut
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, page, row, scrolling
from sueca_torneio.ui.kit.panels import EmptyState, separator
from sueca_torneio.ui.kit.theme import Colour, px
from sueca_torneio.ui.kit.worker import Progress, run_job
from sueca_torneio.ui.printing.choices import Choices
from sueca_torneio.ui.printing.exporting import ExportDialog
from sueca_torneio.ui.printing.new_sheets import NewSheets, note_printed
from sueca_torneio.ui.printing.preview import Preview, preview_pdf
from sueca_torneio.ui.printing.preview_worker import PreviewWorker
from sueca_torneio.ui.printing.printer import print_pdf, save_pdf
from sueca_torneio.ui.session import Screen, Session
from sueca_torneio.ui.tournament.sharing import share

_DOCUMENT = Qt.ItemDataRole.UserRole


class PrintingScreen(Screen):
    """The list of documents, the preview of the chosen one, and its choices and buttons."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wanted: Document | None = None
        self._asked: tuple[Snapshot, PrintRequest] | None = None
        self._same_document = False
        self.documents = _document_list()
        self.choices = Choices()
        self.preview = Preview()
        self.worker = PreviewWorker(self)
        self._new_sheets = NewSheets(self, session)
        self._nothing = EmptyState("printing", _("Preparing the document…"))
        self._middle = QStackedWidget()
        self._middle.addWidget(self._nothing)
        self._middle.addWidget(self.preview)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Preparing the document…"))
        self._bar.setFixedHeight(6)
        self._print = button(_("Print…"), self._print_chosen, Look.PRIMARY, icon="printing")
        self._save = button(_("Save as PDF…"), self._save_chosen, icon="save")
        choices = column(STRETCH)
        side = column(
            self._print,
            self._save,
            (scrolling(choices), 1),
            separator(),
            button(_("Export to Excel…"), self.export_workbook),
            button(_("Share…"), lambda: share(self, self.snapshot), icon="share"),
            gap=8,
        )
        middle = column((self._middle, 1), self._bar, gap=2)
        self.setLayout(page(row((self.documents, 25), (middle, 58), (boxed(side), 22), gap=14)))
        # Last, since Qt styles all its fields again each time that what holds them is moved.
        choices.insertWidget(0, self.choices)
        self.documents.currentRowChanged.connect(self._show_document)
        self.choices.changed.connect(self._show_document)
        self.worker.made.connect(self._made)
        self.worker.refused.connect(self._refused)
        self.worker.advanced.connect(self._advanced)
        for keys in ("Return", "Enter"):
            shortcut(self.documents, keys, self._print.click)
        shortcut(self, QKeySequence.StandardKey.Save, self._save.click)

    @property
    def document(self) -> Document:
        """The document that is chosen in the list."""
        return Document(self.documents.currentItem().data(_DOCUMENT))

    def showEvent(self, event: QShowEvent) -> None:
        """Turns to the document wanted now: only on opening, never under the organiser's hands."""
        wanted = _wanted_now(self.snapshot)
        if wanted is not self._wanted and not event.spontaneous():
            self._wanted = wanted
            self.choose(wanted)
        super().showEvent(event)

    def refresh(self) -> None:
        """Makes the preview again, if the tournament or the choices have changed."""
        self._hide_unused()
        self._show_document()

    def take_focus(self) -> None:
        """Gives the keyboard to the list of documents."""
        self.documents.setFocus()

    def shut_down(self) -> None:
        """Cancels any preview that is being made."""
        self.worker.stop()

    def choose(self, document: Document) -> None:
        """Selects `document` in the list, which shows it."""
        rows = range(self.documents.count())
        found = next(n for n in rows if self.documents.item(n).data(_DOCUMENT) == document)
        self.documents.setCurrentRow(found)

    def print_round(self) -> None:
        """Offers all the papers of the round in play, in a dialog."""
        self.preview_apart(self.choices.plain_request(Document.ROUND))

    def print_sheet(self, match: int) -> None:
        """Offers one match's scoresheet in a dialog, filled in if the match is over."""
        with showing_problems(self.window()):
            over = self.snapshot.match(match).status is Status.FINISHED
            document = Document.PLAYED if over else Document.SCORESHEETS
            self.preview_apart(self.choices.plain_request(document, match))

    def print_new_sheets(self) -> None:
        """Prints the sheets of the tables that have none yet."""
        self._new_sheets.print(self._unprinted(Sheets.NEW))

    def print_ahead(self) -> None:
        """Offers, in a dialog, every sheet not yet printed whose two pairs are known."""
        self.preview_apart(self._unprinted(Sheets.AHEAD))

    def export_workbook(self) -> None:
        """Opens the dialog that exports to Excel."""
        ExportDialog(self.window(), self.session).run()

    def _unprinted(self, sheets: Sheets) -> PrintRequest:
        return replace(self.choices.plain_request(Document.SCORESHEETS), sheets=sheets)

    def preview_apart(self, request: PrintRequest) -> None:
        """Offers a document in a dialog of its own."""
        snapshot = self.snapshot
        work = partial(_make, self.session.desk, snapshot, request)
        if preview_pdf(self.window(), self._name(request.document), work):
            with showing_problems(self.window()):
                note_printed(self.session, snapshot, request)

    def _hide_unused(self) -> None:
        """Keeps the treasurer's papers out of sight in an event that has no fee."""
        for item in map(self.documents.item, range(self.documents.count())):
            if (code := item.data(_DOCUMENT)) and Document(code).needs_accounts:
                item.setHidden(not self.snapshot.books.in_use)
        if (chosen := self.documents.currentItem()) and chosen.isHidden():
            self.choose(_wanted_now(self.snapshot))

    def _name(self, document: Document) -> str:
        return f"{document.label} - {self.snapshot.event.name}"

    def _show_document(self) -> None:
        snapshot = self.snapshot
        self.choices.offer(snapshot, self.document)
        request = self.choices.request(self.document)
        if self._asked == (snapshot, request):
            return
        self._same_document = self._asked is not None and self._asked[1] == request
        self._asked = snapshot, request
        work = partial(_make, self.session.desk, snapshot, request)
        self.worker.ask(work, abandon=not self._same_document)
        self._allow(True)

    def _made(self, pdf: bytes) -> None:
        self.preview.show_pdf(pdf, keep_place=self._same_document)
        self._middle.setCurrentWidget(self.preview)
        self._bar.hide()
        self._allow(True)

    def _refused(self, sentence: str) -> None:
        self._nothing.say(_("Nothing to print here yet"), sentence)
        self._middle.setCurrentWidget(self._nothing)
        self._bar.hide()
        self._allow(False)

    def _advanced(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        self._bar.setVisible(not self._same_document)

    def _allow(self, allowed: bool) -> None:
        self._print.setEnabled(allowed)
        self._save.setEnabled(allowed)

    def _chosen_pdf(self) -> bytes | None:
        """Returns the preview's PDF, or makes it afresh if the preview is out of date."""
        if not self.worker.busy and self._middle.currentWidget() is self.preview:
            return self.preview.pdf
        work = partial(_make, self.session.desk, self.snapshot, self.choices.request(self.document))
        return run_job(self, _("Preparing the document…"), work)

    def _print_chosen(self) -> None:
        with showing_problems(self):
            asked = self.snapshot, self.choices.request(self.document)
            if (pdf := self._chosen_pdf()) and print_pdf(self, self._name(self.document), pdf):
                note_printed(self.session, *asked)
                self.session.done.emit(_("Sent to the printer"), False)

    def _save_chosen(self) -> None:
        with showing_problems(self):
            name = self._name(self.document)
            asked = self.snapshot, self.choices.request(self.document)
            if (pdf := self._chosen_pdf()) and (path := save_pdf(self, name, pdf)):
                note_printed(self.session, *asked)
                self.session.done.emit(_("Saved: {file}").format(file=path), False)


def _make(desk: PairsDesk, snapshot: Snapshot, request: PrintRequest, report: Progress) -> bytes:
    from sueca_torneio.reports.documents.make import make_pdf

    return make_pdf(snapshot, request, desk.history, report)


def _wanted_now(snapshot: Snapshot) -> Document:
    if progress(snapshot).task is Task.FINISHED:
        return Document.RANKING
    if snapshot.due:
        return Document.SCORESHEETS
    if snapshot.stages:
        return Document.STANDINGS
    return Document.PAIR_LIST if snapshot.pairs else Document.REGISTRATION_FORM


def _document_list() -> QListWidget:
    made = QListWidget()
    made.setObjectName("documents")
    made.setAccessibleName(_("Documents"))
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setWordWrap(True)
    made.setMinimumWidth(px(120))
    for section, documents in groupby(Document, lambda document: document.section):
        label = QListWidgetItem(_(section).upper(), made)
        label.setFlags(Qt.ItemFlag.NoItemFlags)
        label.setForeground(QColor(Colour.BAIZE))
        font = label.font()
        font.setBold(True)
        label.setFont(font)
        for document in documents:
            QListWidgetItem(document.label, made).setData(_DOCUMENT, document.value)
    return made
