"""Sends a PDF to a printer, or to a file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import SystemFailure, _
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.ui.kit.files import choose_destination
from sueca_torneio.ui.kit.worker import Progress, run_job

_DOTS_PER_INCH = 300
_POINTS_PER_INCH = 72


def open_pdf(pdf: bytes, parent: QObject | None = None) -> QPdfDocument:
    """Opens a PDF from memory, for Qt to show or to print."""
    document = QPdfDocument()
    document.setParent(parent)
    source = QBuffer(document)
    source.setData(QByteArray(pdf))
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


def save_pdf(parent: QWidget, name: str, pdf: bytes) -> Path | None:
    """Asks where to save `pdf`, and returns the path, or None if that was cancelled."""
    path = choose_destination(parent, _("Save as PDF"), _("PDF document"), name, ".pdf")
    if path:
        save_whole(path, pdf)
    return path


def print_pdf(parent: QWidget, name: str, pdf: bytes) -> bool:
    """Asks for the printer and the pages, and says whether they were sent."""
    printer = choose_printer(parent, name, open_pdf(pdf).pageCount())
    return bool(printer and run_job(parent, _("Printing…"), partial(send, printer, pdf)))


def choose_printer(parent: QWidget, name: str, pages: int) -> QPrinter | None:
    """Asks for the printer and the pages. Returns None if that is cancelled."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    dialog = QPrintDialog(printer, parent)
    dialog.setWindowTitle(_("Print"))
    dialog.setMinMax(1, pages)
    confirmed = dialog.exec()
    dialog.deleteLater()
    return printer if confirmed else None


def send(printer: QPrinter, pdf: bytes, progress: Progress) -> bool:
    """Prints the pages that `printer` asks for, and returns True, or raises `SystemFailure`.

    It sends a page at a time, since a page at the printer's own resolution can take 500 MB.
    """
    document, painter = open_pdf(pdf), QPainter()
    pages = _wanted_pages(printer, document.pageCount())
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF(), QPageLayout.Unit.Point)
    if not painter.begin(printer):
        raise _no_answer()
    try:
        for done, page in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise _no_answer()
            paper = QRectF(printer.paperRect(QPrinter.Unit.DevicePixel))
            image = _page_image(document, page, paper.width() > paper.height())
            size = QSizeF(image.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(QRectF(paper.topLeft(), size), image)
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() is QPrinter.PrinterState.Error:
        raise _no_answer()
    return True


def _wanted_pages(printer: QPrinter, count: int) -> Sequence[int]:
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _page_image(document: QPdfDocument, page: int, landscape: bool) -> QImage:
    size = (document.pagePointSize(page) * _DOTS_PER_INCH / _POINTS_PER_INCH).toSize()
    # Qt draws a page on a transparent ground, which some printers take for black.
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    if (size.width() > size.height()) != landscape:
        return image.transformed(QTransform().rotate(-90))
    return image


def _no_answer() -> SystemFailure:
    return SystemFailure(
        _("The printer did not take the document; check that it is on, or save a PDF instead.")
    )
