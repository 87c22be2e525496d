"""Slips that are printed several to a page, and cut apart."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from sueca_torneio.reports.pdf.pages import Letterhead, Page, sheet_area
from sueca_torneio.reports.pdf.pen import DARK, GREY, Area, Pen
from sueca_torneio.views.data_table import Align

T = TypeVar("T")

# By slips to a page: how many across, how many down, and the scale at which each is drawn.
_GRIDS = {1: (1, 1, 1.3), 2: (1, 2, 1.0), 4: (2, 2, 0.8)}
_SIDE, _TOP, _BOTTOM = 8.0, 8.0, 13.0


def slip_area(per_page: int) -> Area:
    """The room that each slip has, from its own corner."""
    across, down, scale = _GRIDS[per_page]
    sheet = sheet_area()
    width, height = sheet.width / across - 2 * _side(per_page), sheet.height / down - _TOP - _BOTTOM
    return Area(0, 0, width / scale, height / scale)


def cut_pages(
    slips: Sequence[T], per_page: int, draw: Callable[[Pen, T], object]
) -> Iterator[Page]:
    """Cut all the pages at once and put each stack under the one before: the slips are in order."""
    count = -(-len(slips) // per_page)
    for index in range(count):
        yield Page(partial(_draw_page, slips[index::count], per_page, draw))


def draw_slip_head(pen: Pen, area: Area, head: Letterhead, title: str) -> Area:
    """The logo, the event and the slip's `title`. Returns the line under the event's name."""
    if head.logo:
        logo, area = area.columns(area.height * 1.15, 0, gap=3)
        pen.picture(logo, head.logo)
    kind, name, line = area.rows(3.6, 0, 5.2)
    pen.write(kind, title.upper(), 7.5, bold=True, grey=DARK)
    pen.write(name, head.name, 13, bold=True)
    return line


def draw_blank(pen: Pen, area: Area, caption: str) -> None:
    """A line to write on, with its caption under it."""
    line, under = area.rows(0, 3.8)
    pen.underline(line, 0.5, GREY)
    pen.write(under, caption, 7.5, grey=DARK)


def draw_number_box(pen: Pen, area: Area, caption: str) -> Area:
    """Returns the place for the number."""
    pen.box(area, 1)
    top, number = area.inset(1, 0.6).rows(3.6, 0)
    pen.write(top, caption, 8, align=Align.CENTRE, grey=DARK)
    return number


def _side(per_page: int) -> float:
    return _SIDE if per_page == 4 else 12


def _draw_page(
    slips: Sequence[T], per_page: int, draw: Callable[[Pen, T], object], pen: Pen, sheet: Area
) -> None:
    across, down, scale = _GRIDS[per_page]
    width, height = sheet.width / across, sheet.height / down
    if down > 1:
        pen.line(0, height, sheet.width, height, 0.4, GREY, dashed=True)
    if across > 1:
        pen.line(width, 0, width, sheet.height, 0.4, GREY, dashed=True)
    for index, slip in enumerate(slips):
        row, column = divmod(index, across)
        with pen.moved(column * width + _side(per_page), row * height + _TOP, scale):
            draw(pen, slip)
