"""A round's scoresheets against plain text from reportlab, and the other large documents."""

import io
import time
from collections.abc import Callable
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from sueca_torneio.reports.documents.make import make_pdf
from sueca_torneio.reports.excel.workbook import make_workbook
from sueca_torneio.reports.pdf.typeface import font
from sueca_torneio.reports.print_request import Document, PrintRequest
from tests.tournaments import SWISS, Tournament

_LINE = "Página {page}, linha {line}: Os Ases e Trunfo Seco jogam a quinze riscos na mesa sete."


def _plain_text(pages: int) -> None:
    """With the same font and the same settings of reportlab as the scoresheets."""
    canvas = Canvas(io.BytesIO(), pageCompression=1)
    for page in range(pages):
        canvas.setFont(font(False).fontName, 11)
        for line in range(50):
            canvas.drawString(40, 800 - 15 * line, _LINE.format(page=page, line=line))
        canvas.showPage()
    canvas.save()


def _best(work: Callable[[], object], runs: int = 7) -> float:
    times = []
    for _run in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _sheets(pairs: int, per_page: int) -> float:
    snapshot = Tournament(pairs, SWISS).draw().snapshot
    return _best(partial(make_pdf, snapshot, PrintRequest(Document.SCORESHEETS, per_page=per_page)))


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def run() -> None:
    plain = _best(partial(_plain_text, 206))
    print(f"206 fifty-line pages of plain text: {plain * 1000:.0f} ms")
    times = {per_page: _sheets(412, per_page) for per_page in (1, 2, 4)}
    for per_page, seconds in times.items():
        print(
            f"206 scoresheets, {per_page} to a page: {seconds * 1000:.0f} ms, "
            f"{seconds / plain:.2f} of that (at most 0.5: {_verdict(seconds <= plain / 2)})"
        )
    growth = _sheets(4 * 412, 1) / times[1]
    print(f"Four times the pages take {growth:.1f} times as long (about 4: {_verdict(growth < 5)})")
    knockout = Tournament(412).finish().snapshot
    for document in (Document.BRACKET, Document.REPORT):
        seconds = _best(partial(make_pdf, knockout, PrintRequest(document)), 3)
        print(f"{document} of 412 pairs: {seconds * 1000:.0f} ms")
    print(f"workbook of 412 pairs: {_best(partial(make_workbook, knockout), 3) * 1000:.0f} ms")
