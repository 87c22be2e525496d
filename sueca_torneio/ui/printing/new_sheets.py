"""Prints the scoresheets that have not been printed yet, and keeps note of those that have."""

from functools import partial

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _, ngettext
from sueca_torneio.reports.print_request import PrintRequest
from sueca_torneio.tournament.operations import calls
from sueca_torneio.tournament.pace.calls import unprinted
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.worker import Progress, run_job
from sueca_torneio.ui.printing.printer import choose_printer, send
from sueca_torneio.ui.session import Session


class NewSheets:
    """Asks for the printer the first time, and after that prints at once."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        self._parent, self._session = parent, session
        self._printer: QPrinter | None = None

    def print(self, request: PrintRequest) -> None:
        """Prints the request's sheets. If the printer fails, it is asked for again next time."""
        snapshot, window = self._session.snapshot, self._parent.window()
        count = len(unprinted(snapshot))
        if not count:
            self._session.done.emit(_("Every table's sheet has been printed."), False)
            return
        printer, self._printer = self._printer, None
        with showing_problems(window):
            pages = -(-count // request.per_page)
            printer = printer or choose_printer(window, request.document.label, pages)
            if printer and run_job(
                window, _("Printing…"), partial(_send, printer, snapshot, request)
            ):
                note_printed(self._session, snapshot, request)
                sent = ngettext(
                    "{count} sheet sent to the printer", "{count} sheets sent to the printer", count
                )
                self._session.done.emit(sent.format(count=count), False)
                # A file would be written over, and a range of pages would not fit the next sheets.
                if not printer.outputFileName() and printer.pageRanges().isEmpty():
                    self._printer = printer


def note_printed(session: Session, snapshot: Snapshot, request: PrintRequest) -> None:
    """Notes the scoresheets in a document that was made from `snapshot`, and printed or saved."""
    from sueca_torneio.reports.documents.print_job import sheets_in

    if not session.read_only and (sheets := sheets_in(snapshot, request)):
        session.do(calls.note_printed, sheets)


def _send(printer: QPrinter, snapshot: Snapshot, request: PrintRequest, report: Progress) -> bool:
    from sueca_torneio.reports.documents.make import make_pdf

    return send(printer, make_pdf(snapshot, request), report)
