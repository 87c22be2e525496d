"""Runs headings, paragraphs and rows down as many pages as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sueca_torneio.reports.pdf.pages import Page, body_area
from sueca_torneio.reports.pdf.pen import BLACK, DARK, Area, Pen
from sueca_torneio.reports.pdf.typeface import line_height, wrap
from sueca_torneio.views.data_table import Align

_SPACING = 1.12


@dataclass(frozen=True, slots=True)
class Strip:
    """A band across the page, which is never split. With no `draw` it is a gap."""

    height: float
    draw: Callable[[Pen, Area], object] | None = None
    keep: bool = False  # on the same page as the next
    head: tuple["Strip", ...] = ()  # drawn above it, should it come first on a page


NEW_PAGE = Strip(float("inf"))


def heading(text: str, size: float = 13) -> list[Strip]:
    def draw(pen: Pen, area: Area) -> None:
        pen.write(area, text, size, bold=True)

    return [Strip(size * 0.3), Strip(line_height(size) + 2, draw, keep=True)]


def paragraph(
    text: str,
    width: float,
    size: float = 10.5,
    *,
    mark: str = "",
    indent: float = 0,
    grey: float = BLACK,
) -> Iterator[Strip]:
    """`mark`, such as a number, hangs in the `indent`."""

    def draw(line: str, hanging: str, pen: Pen, area: Area) -> None:
        baseline = area.y + line_height(size) * 0.85
        if hanging:
            pen.text(area.x, baseline, hanging, size, grey=DARK)
        pen.text(area.x + indent, baseline, line, size, grey=grey)

    lines = wrap(text, width - indent, size)
    for index, line in enumerate(lines):
        keep = len(lines) > 1 and index in (0, len(lines) - 2)
        yield Strip(line_height(size) * _SPACING, partial(draw, line, "" if index else mark), keep)
    yield Strip(size * 0.1)


def draw_signatures(pen: Pen, area: Area, captions: Sequence[str], size: float = 8) -> None:
    for place, caption in zip(area.columns(*[0] * len(captions), gap=6), captions, strict=True):
        line, under = place.rows(0, line_height(size) + 1)
        pen.underline(line)
        pen.write(under, caption, size, align=Align.CENTRE, grey=DARK)


def signatures(*captions: str) -> Strip:
    return Strip(24, partial(draw_signatures, captions=captions, size=9))


def draw_strips(strips: Iterable[Strip], pen: Pen, area: Area) -> None:
    y = area.y
    for strip in strips:
        if strip.draw:
            strip.draw(pen, Area(area.x, y, area.width, strip.height))
        y += strip.height


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def paginate(
    title: str, strips: Iterable[Strip], *, landscape: bool = False, sponsored: bool = False
) -> Iterator[Page]:
    room = body_area(landscape, sponsored).height
    page: list[Strip] = []
    used = 0.0
    for run in _runs(strips, room):
        if page and used + height_of(run) > room:
            yield Page(partial(draw_strips, page), title, landscape, sponsored)
            page, used = [], 0
        if not page:
            run = [*run[0].head, *run] if run[0].draw else []
        page += run
        used += height_of(run)
    if page:
        yield Page(partial(draw_strips, page), title, landscape, sponsored)


def kept_together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(strip, keep=True) for strip in strips[:-1]), *strips[-1:]]


def _runs(strips: Iterable[Strip], room: float) -> Iterator[list[Strip]]:
    """Strips that go on one page together, unless together they are too tall for any."""
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.keep:
            fits = height_of((*run[0].head, *run)) <= room
            yield from [run] if fits else ([each] for each in run)
            run = []
    if run:
        yield run
