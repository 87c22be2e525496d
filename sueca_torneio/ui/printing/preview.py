"""Shows a PDF as it will print: as a pane, or as a dialog from which to print or save it."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import column, row
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.kit.worker import Progress, run_job
from sueca_torneio.ui.printing.printer import open_pdf, print_pdf, save_pdf

_GROUND = "#8d968f"


class Preview(QWidget):
    """A pane that shows the pages of a PDF, which it keeps in `pdf`."""

    def __init__(self) -> None:
        super().__init__()
        self.pdf = b""
        self._document: QPdfDocument | None = None
        self._view = QPdfView()
        self._view.setAccessibleName(_("Preview"))
        self._view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._view.setPageMode(QPdfView.PageMode.MultiPage)
        self._view.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self._view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._view.setDocumentMargins(QMargins(12, 12, 12, 12))
        self._view.setPageSpacing(12)
        self._view.setMinimumSize(200, 120)
        palette = self._view.palette()
        palette.setColor(QPalette.ColorRole.Dark, QColor(_GROUND))
        self._view.setPalette(palette)
        self._folio = ElidedLabel("", Style.MUTED)
        self._zoom = button(_("Whole page"), self._toggle_zoom, Look.QUIET, icon="search")
        self.setLayout(column((self._view, 1), row((self._folio, 1), self._zoom), gap=2))
        self._view.pageNavigator().currentPageChanged.connect(self._show_folio)

    def show_pdf(self, pdf: bytes, *, keep_place: bool = False) -> None:
        """Shows `pdf` from its start or, with `keep_place`, scrolled as the last one was."""
        place = self._view.verticalScrollBar().value() if keep_place else 0
        old, self._document, self.pdf = self._document, open_pdf(pdf, self), pdf
        self._view.setDocument(self._document)
        self._view.verticalScrollBar().setValue(place)
        self._show_folio()
        if old:
            old.deleteLater()

    def _show_folio(self) -> None:
        count = self._document.pageCount() if self._document else 0
        page = min(self._view.pageNavigator().currentPage() + 1, count)
        self._folio.setText(_("Page {page} of {pages}").format(page=page, pages=count))

    def _toggle_zoom(self) -> None:
        whole = self._view.zoomMode() is QPdfView.ZoomMode.FitToWidth
        mode = QPdfView.ZoomMode.FitInView if whole else QPdfView.ZoomMode.FitToWidth
        self._view.setZoomMode(mode)
        self._zoom.setText(_("Page width") if whole else _("Whole page"))


class PreviewDialog(Dialog):
    """Shows a PDF, with buttons to print it and to save it.

    `title` is also the name offered for the file. `beside` holds any choices.
    """

    def __init__(
        self, parent: QWidget | None, title: str, pdf: bytes, beside: QWidget | None = None
    ) -> None:
        super().__init__(parent, title, _("Print…"), width=1040 if beside else 820, height=700)
        self.preview = Preview()
        self.kept = False  # it has been printed or saved
        if pdf:
            self.preview.show_pdf(pdf)
        self.add((row(*([beside] if beside else []), (self.preview, 1), gap=16), 1))
        self.add_button(_("Save as PDF…"), self._save)
        self.cancel_button.setText(_("Close"))
        self.confirm_button.setFocus()

    def accept(self) -> None:
        """Prints, and closes once the pages have been sent."""
        self.attempt(self._print)

    def _print(self) -> None:
        if print_pdf(self, self.windowTitle(), self.preview.pdf):
            self.kept = True
            self.done(Dialog.DialogCode.Accepted)

    def _save(self) -> None:
        if path := save_pdf(self, self.windowTitle(), self.preview.pdf):
            self.kept = True
            self.notice.say(_("Saved: {file}").format(file=path), "tick")


def preview_pdf(parent: QWidget | None, title: str, make: Callable[[Progress], bytes]) -> bool:
    """Makes a document on a worker, offers to print or save it, and says whether that was done."""
    with showing_problems(parent):
        if pdf := run_job(parent, _("Preparing the document…"), make):
            dialog = PreviewDialog(parent, title, pdf)
            dialog.run()
            return dialog.kept
    return False
