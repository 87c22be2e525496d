"""The Print screen of a tournament of pairs."""

from dataclasses import replace

from sueca_torneio.reports.print_request import Document, PrintRequest, Sheets
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.worker import Progress
from sueca_torneio.ui.printing.choices import Choices
from sueca_torneio.ui.printing.documents import DocumentsScreen
from sueca_torneio.ui.printing.exporting import ExportDialog
from sueca_torneio.ui.printing.new_sheets import NewSheets, note_printed
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.sharing import share


class PrintingScreen(DocumentsScreen[Snapshot, Document, PrintRequest]):
    """The pairs' documents. It keeps note of the scoresheets that are printed."""

    session: Session
    choices: Choices

    def __init__(self, session: Session) -> None:
        super().__init__(session, list(Document), Choices())
        self._new_sheets = NewSheets(self, session)

    def wanted_now(self) -> Document:
        """Returns the ranking at the end, the sheets during play, and the list before it."""
        if progress(self.snapshot).task is Task.FINISHED:
            return Document.RANKING
        if self.snapshot.due:
            return Document.SCORESHEETS
        if self.snapshot.stages:
            return Document.STANDINGS
        return Document.PAIR_LIST if self.snapshot.pairs else Document.REGISTRATION_FORM

    def is_offered(self, document: Document) -> bool:
        """Keeps the treasurer's papers out of sight in an event that has no fee."""
        return self.snapshot.books.in_use or not document.needs_accounts

    def make(self, snapshot: Snapshot, request: PrintRequest, report: Progress) -> bytes:
        """Returns a document's PDF."""
        from sueca_torneio.reports.documents.make import make_pdf

        return make_pdf(snapshot, request, self.session.desk.history, report)

    def note_printed(self, snapshot: Snapshot, request: PrintRequest) -> None:
        """Notes the scoresheets that the document had."""
        note_printed(self.session, snapshot, request)

    def share(self) -> None:
        """Opens the Share dialog."""
        share(self, self.snapshot)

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
