"""A document is a sequence of pages; this gives each its head and foot, and makes the PDF."""

import datetime as dt
import io
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, cast

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sueca_torneio.language import _
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.reports.pdf.pen import DARK, FAINT, Area, Pen
from sueca_torneio.reports.pdf.typeface import POINT, font
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, cell_text
from sueca_torneio.views.names import dotted

# Called with how much is done, and of how much. It may raise, to cancel the work.
Progress = Callable[[int, int], None]

MARGIN = 12.0
_HEAD, _FOOT, _SPONSORS, _LOGO = 23.0, 5.0, 15.0, 26.0
_PROGRAM = "Sueca Torneio"

# Binary streams are a fifth smaller, and the ASCII encoder is slow.
rl_config.useA85 = 0

# reportlab reads a font through one shared cursor while it saves a document.
_saving = threading.Lock()


@dataclass(frozen=True, slots=True)
class Letterhead:
    name: str = ""
    details: str = ""
    logo: bytes | None = None
    sponsors: tuple[bytes, ...] = ()
    printed: dt.datetime = field(default_factory=dt.datetime.now)


@dataclass(frozen=True, slots=True)
class Page:
    """`draw` is given `body_area`. A page with no title has no head, and is given all the sheet."""

    draw: Callable[[Pen, Area], object]
    title: str = ""
    landscape: bool = False
    sponsored: bool = False
    numbered: bool = True


def letterhead_of(snapshot: Snapshot) -> Letterhead:
    event, pictures = snapshot.event, list(snapshot.ledger.all(Picture))
    return Letterhead(
        event.name,
        dotted(cell_text(event.date), event.place, event.organiser),
        next((each.png for each in pictures if each.use is PictureUse.LOGO), None),
        tuple(each.png for each in pictures if each.use is PictureUse.SPONSOR),
    )


def sheet_area(landscape: bool = False) -> Area:
    return Area(0, 0, 297, 210) if landscape else Area(0, 0, 210, 297)


def body_area(landscape: bool = False, sponsored: bool = False) -> Area:
    """What is left of a page between its head and its foot."""
    return sheet_area(landscape).inset(MARGIN).rows(_HEAD, 0, _FOOT + sponsored * _SPONSORS)[1]


def unwatched(_done: int, _total: int) -> None:
    """The progress of work that nobody is waiting for."""


def render(
    title: str, head: Letterhead, pages: Iterable[Page], progress: Progress = unwatched
) -> bytes:
    listed = []
    for page in pages:
        progress(0, 0)
        listed.append(page)
    output = io.BytesIO()
    # Left alone, reportlab names Helvetica on every page, and does not embed it.
    canvas = Canvas(output, pageCompression=1, initialFontName=cast(Any, font(False).fontName))
    canvas.setTitle(dotted(title, head.name))
    canvas.setAuthor(head.name)
    canvas.setSubject(title)
    canvas.setCreator(_PROGRAM)
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas)
    for number, page in enumerate(listed, 1):
        progress(number - 1, len(listed))
        sheet = sheet_area(page.landscape)
        canvas.setPageSize((sheet.width / POINT, sheet.height / POINT))
        canvas.addLiteral(f"1 0 0 1 0 {sheet.height / POINT:.2f} cm")
        if page.title:
            _draw_head(pen, head, page)
        page.draw(pen, body_area(page.landscape, page.sponsored) if page.title else sheet)
        if page.numbered:
            _draw_foot(pen, head, sheet, number, len(listed))
        canvas.showPage()
    with _saving:
        canvas.save()
    return output.getvalue()


def draw_sponsors(pen: Pen, area: Area, sponsors: tuple[bytes, ...]) -> None:
    if sponsors:
        width = min(area.width, 36 * len(sponsors))
        places = area.inset((area.width - width) / 2, 0).columns(*[0] * len(sponsors), gap=4)
        for place, png in zip(places, sponsors, strict=True):
            pen.picture(place, png)


def _draw_head(pen: Pen, head: Letterhead, page: Page) -> None:
    inside = sheet_area(page.landscape).inset(MARGIN)
    band = words = inside.rows(_HEAD - 4)[0]
    if head.logo:
        words, logo = band.columns(0, _LOGO, gap=4)
        pen.picture(logo.rows(0, 1.5)[0], head.logo)
    name, details, title = words.rows(5.5, 4, 0)
    pen.write(name, head.name, 12, bold=True)
    pen.write(details, head.details, 8.5, grey=DARK)
    pen.write(title, page.title, 19, bold=True)
    pen.underline(band, 1.4)
    if page.sponsored:
        draw_sponsors(pen, inside.rows(0, _SPONSORS - 3, 3)[1], head.sponsors)


def _draw_foot(pen: Pen, head: Letterhead, sheet: Area, number: int, count: int) -> None:
    right, baseline = sheet.right - MARGIN, sheet.bottom - 8

    def fixed() -> None:
        printed = _("Printed on {time}").format(time=cell_text(head.printed))
        pen.line(MARGIN, baseline - 3, right, baseline - 3, 0.4, FAINT)
        pen.text(MARGIN, baseline, dotted(printed, _PROGRAM), 7, grey=DARK)

    pen.stamp(("foot", sheet), fixed)
    folio = _("Page {page} of {pages}").format(page=number, pages=count)
    pen.text(right, baseline, folio, 7, align=Align.RIGHT, grey=DARK)
