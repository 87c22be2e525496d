"""The papers that carry a QR code: the judges' badges, and the poster for the public page."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sueca_torneio.language import _
from sueca_torneio.reports.pdf.pages import MARGIN, Page
from sueca_torneio.reports.pdf.pen import BLACK, DARK, GREY, Area, Pen
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.qr_code import qr_squares

_ACROSS, _DOWN = 2, 2
_OVERLAP = 0.03  # without it a viewer shows hairlines between the rows of a code


class Badge(NamedTuple):
    """What a judge's badge shows. Its QR code holds `link`."""

    name: str
    tables: str
    link: str
    address: str  # where the code can be typed instead
    code: str


def badge_pages(event: str, badges: Sequence[Badge]) -> Iterator[Page]:
    """Draws the judges' badges, four to a page."""
    for start in range(0, len(badges), _ACROSS * _DOWN):
        own = badges[start : start + _ACROSS * _DOWN]
        yield Page(partial(_draw_badges, event, own), numbered=False)


def poster_page(link: str, network: str = "") -> Page:
    """Draws the poster that leads phones to the public page.

    `network` says which Wi-Fi to join; left empty, there is a line to write it on.
    """
    title = _("Your table and the results, on your phone")
    return Page(partial(_draw_poster, link, network), title, sponsored=True, numbered=False)


def _draw_badges(event: str, badges: Sequence[Badge], pen: Pen, sheet: Area) -> None:
    rows = sheet.inset(MARGIN).rows(*[0] * _DOWN)
    places = [place for row in rows for place in row.columns(*[0] * _ACROSS)]
    for badge, place in zip(badges, places, strict=False):
        pen.box(place, 0.5, GREY)
        top, role, name, tables, code, typed, hint = place.inset(6).rows(9, 7, 14, 7, 0, 11, 13)
        centred = partial(pen.write, align=Align.CENTRE)
        centred(top, event, 11, bold=True)
        pen.underline(top, 1.2)
        centred(role, _("Judge"), 11, grey=DARK)
        centred(name, badge.name, 24, bold=True)
        centred(tables, badge.tables, 12)
        _draw_code(pen, code, badge.link)
        address, letters = typed.rows(5, 0)
        centred(address, badge.address, 10)
        centred(letters, badge.code, 13, bold=True)
        advice = _(
            "Join the organiser's Wi-Fi and scan the code. Keep this side hidden: "
            "whoever scans it can enter results in your name."
        )
        centred(hint, advice, 8.5, grey=DARK)


def _draw_poster(link: str, network: str, pen: Pen, area: Area) -> None:
    first, name, second, code, address = area.inset(0, 4).rows(16, 18, 22, 0, 18)
    pen.write(first, "1. " + _("Join this Wi-Fi network:"), 24, bold=True)
    pen.write(name.inset(9, 0), network, 24)
    if not network:
        pen.underline(name.inset(9, 2), 0.8, GREY)
    pen.write(second, "2. " + _("Point your camera at this code:"), 24, bold=True)
    _draw_code(pen, code, link)
    pen.write(address, link, 26, bold=True, align=Align.CENTRE)


def _draw_code(pen: Pen, area: Area, link: str) -> None:
    squares, side = qr_squares(link), min(area.width, area.height)
    left, top = area.x + (area.width - side) / 2, area.y + (area.height - side) / 2
    step = side / len(squares)
    for down, row in enumerate(squares):
        x = left
        for dark, run in groupby(row):
            width = step * len(list(run))
            if dark:
                pen.box(Area(x, top + down * step, width, step + _OVERLAP), 0, fill=BLACK)
            x += width
