"""A bracket across as many pages as keep it legible, each saying where its winners go on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil

from reportlab.lib.units import mm

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import dotted, listing
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.pages import Page
from sueca_torneio.reports.pdf.pen import BLACK, DARK, FAINT, GREY, TINT, WHITE, Area, Pen
from sueca_torneio.reports.pdf.typeface import line_height, text_width
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.names import stage_title
from sueca_torneio.views.results.bracket import Box, Slot, Tree, blank_tree, tier_trees
from sueca_torneio.views.results.bracket_layout import LEADING, Drawing, Grid, fit_name, lay_out
from sueca_torneio.views.results.bracket_parts import slices, some_rounds

_USUAL_PLACES = 16
_MOST_ROWS, _MOST_COLUMNS = 16, 5  # on an upright page
_MOST_ROWS_ACROSS, _MOST_COLUMNS_ACROSS = 8, 6  # on a page that is turned
_HEADING, _REFERENCE = 7.0, 15.0
_WIDEST, _TALLEST_SLOT = 150.0, 20.0
_SMALLEST_NAME = 4.5  # points, on two lines; a longer name takes more lines


@dataclass(frozen=True, slots=True)
class _Sheet:
    """What one page shows of a tree, and the sheets, from 0, that it comes from and goes on to."""

    drawing: Drawing
    band: int  # sheets of the same rounds are turned the same way, and have boxes of one size
    comes_from: dict[Box, list[int]]
    goes_to: dict[Box, int]


def drawn(job: PrintJob) -> list[Page]:
    """Draws the brackets of the stages asked for. Refuses if none of them is a knockout."""
    pages: list[Page] = []
    for stage in (stage for stage in job.stages() if stage.plan.has_tree):
        asked = job.request.group if stage.plan.tiers else None
        for tier in stage.groups if asked is None else [asked]:
            for tree in tier_trees(job.snapshot, stage, tier):
                pages += _pages(stage_title(job.snapshot, stage.number), tree)
    if not pages:
        raise Refusal(_("No knockout has been drawn, so there is no bracket; print the standings."))
    return pages


def blank(job: PrintJob) -> Iterator[Page]:
    """Draws a bracket to fill in by pen, for `count` pairs or else for those that are playing."""
    pairs = job.request.count or len(job.snapshot.playing) or _USUAL_PLACES
    return _pages(_("Bracket"), blank_tree(pairs))


def _pages(title: str, tree: Tree) -> Iterator[Page]:
    sheets = _sheets(tree)
    upright = {sheet.band for sheet in sheets if sheet.drawing.rows > _MOST_ROWS_ACROSS}
    for index, sheet in enumerate(sheets):
        which = _("part {part} of {parts}").format(part=index + 1, parts=len(sheets))
        heading = dotted(title, tree.title, which if len(sheets) > 1 else "")
        yield Page(partial(_draw_sheet, sheets, index), heading, sheet.band not in upright)


def _sheets(tree: Tree) -> list[_Sheet]:
    """Cuts a tree into bands of rounds, and each band into as many sheets as its height needs."""
    count, short = len(tree.rounds), lay_out(tree).rows <= _MOST_ROWS_ACROSS
    bands = ceil(count / (_MOST_COLUMNS_ACROSS if short else _MOST_COLUMNS)) or 1
    parts = [
        (start, part)
        for start, stop in pairwise(band * count // bands for band in range(bands + 1))
        for part in slices(some_rounds(tree, start, stop), _MOST_ROWS)
    ]
    # Each part has copies of the tree's boxes, which come in the same order within a round.
    originals = [iter([box for box in tree.boxes() if box.column == n]) for n in range(count)]
    copies = {
        next(originals[copy.column]): (index, copy)
        for index, (_band, part) in enumerate(parts)
        for copy in part.boxes()
    }
    sheets = [_Sheet(lay_out(part), band, {}, {}) for band, part in parts]
    for box, (later, copy) in copies.items():
        for earlier, feeder in (copies[each] for each in box.feeders if each.goes_on):
            if earlier != later:
                sheets[earlier].goes_to[feeder] = later
                sheets[later].comes_from.setdefault(copy, []).append(earlier)
    return sheets


def _grid(sheets: Sequence[_Sheet], sheet: _Sheet, area: Area) -> Grid:
    """Spreads a sheet over `area`, in the largest boxes that each of `sheets` has room for."""

    def across(each: _Sheet) -> float:
        return area.width - bool(each.goes_to) * _REFERENCE

    # A gap is an eighth of a box.
    width = min(8 * across(each) / (9 * len(each.drawing.columns) - 1) for each in sheets)
    width = min(width, _WIDEST)
    least_row = area.height / max(each.drawing.rows for each in sheets)
    slot = min(0.385 * least_row, width / 4, _TALLEST_SLOT)
    caption = max(min(0.4 * slot, width / 17, 6), 2.8)
    gaps, spare = len(sheet.drawing.columns) - 1, across(sheet) - width * len(sheet.drawing.columns)
    left, gap = (area.x, spare / gaps) if gaps else (area.x + spare / 2, 0)
    return Grid(left, area.y, width, gap, area.height / sheet.drawing.rows, slot, caption)


def _draw_sheet(sheets: Sequence[_Sheet], index: int, pen: Pen, area: Area) -> None:
    sheet, first_page = sheets[index], pen.canvas.getPageNumber() - index
    heads, body = area.rows(_HEADING, 0, gap=1)
    grid = _grid([each for each in sheets if each.band == sheet.band], sheet, body)
    for number, column in enumerate(sheet.drawing.columns):
        head = heads._replace(x=grid.column_left(number), width=grid.width)
        _draw_heading(pen, head, column.heading)
    for number, place in sheet.drawing.places():
        box, outline = place.box, Area(*grid.box(number, place))
        above = Area(outline.x, outline.y - grid.caption, outline.width, grid.caption)
        if place.heading:
            _draw_heading(pen, above._replace(y=above.y - _HEADING, height=6), place.heading)
        pages = listing(sorted({first_page + each for each in sheet.comes_from.get(box, ())}))
        origin = pages and _("from p. {page}").format(page=pages)
        _draw_caption(pen, above, box, dotted(origin, box.note))
        _draw_box(pen, outline, box)
        for start, end in pairwise(grid.line(number, place)):
            pen.line(*start, *end, 0.7)
        if box in sheet.goes_to:
            onward = "→ " + _("p. {page}").format(page=first_page + sheet.goes_to[box])
            beside = outline._replace(x=outline.right + 1, width=_REFERENCE - 1)
            pen.write(beside, onward, 8.5, bold=True)


def _draw_heading(pen: Pen, area: Area, heading: str) -> None:
    pen.box(area, 0, fill=TINT)
    pen.write(area.inset(1, 0), heading, 11, bold=True, align=Align.CENTRE)


def _draw_caption(pen: Pen, area: Area, box: Box, note: str) -> None:
    length = text_width(box.caption, 1, box.in_play) + text_width(note and f"   {note}", 1)
    size = min(0.95 * area.height / line_height(1), area.width / (length or 1))
    pen.write(area, box.caption, size, bold=box.in_play, grey=BLACK if box.in_play else DARK)
    pen.write(area, note, size, align=Align.RIGHT, grey=DARK)


def _draw_box(pen: Pen, area: Area, box: Box) -> None:
    unplayed = box.match is None and any(slot.title for slot in box.slots)
    rows = area.rows(*[0] * len(box.slots))
    size = min(0.52 * rows[0].height, area.width / 14)  # in millimetres
    sets = 0 if unplayed else max(1, *(len(slot.score.split()) for slot in box.slots))
    cell = min(1.9 * size, 0.4 * area.width / (sets or 1))
    for row, slot in zip(rows, box.slots, strict=True):
        pen.box(row, 0.4, FAINT, fill=TINT if slot.won else WHITE)
        name, *cells = row.columns(0, *[cell] * sets)
        _draw_name(pen, name, slot, size)
        for index, place in enumerate(cells):
            pen.line(place.x, place.y, place.x, place.bottom, 0.4, FAINT)
            score = "".join(slot.score.split()[index : index + 1])
            pen.write(
                place.inset(0.3, 0), score, 1.1 * size * mm, bold=slot.won, align=Align.CENTRE
            )
    heavy = box.in_play or any(slot.champion for slot in box.slots)
    pen.box(area, 1.4 if heavy else 0.7, GREY if unplayed else BLACK)


def _draw_name(pen: Pen, area: Area, slot: Slot, size: float) -> None:
    area = area.inset(0.3 * size, 0.15)
    if slot.pair is None:
        # Small and in a corner, out of the way of a name written in by pen.
        corner = area._replace(height=min(max(size, 2.8), 4))
        pen.write(corner, slot.title, min(max(0.6 * size * mm, 6), 9), grey=DARK)
        return
    wide = max(1.5, 0.42 * len(str(slot.pair)) + 0.4) * size
    badge, area = area.columns(wide, 0, gap=0.3 * size)
    badge = badge.inset(0, (badge.height - 1.15 * size) / 2)
    pen.canvas.setFillGray(DARK)
    x, y, width, height = (length * mm for length in badge)
    pen.canvas.roundRect(x, -y - height, width, height, height / 2, stroke=0, fill=1)
    pen.write(badge, str(slot.pair), 0.72 * size * mm, bold=True, align=Align.CENTRE, grey=WHITE)
    measure = partial(text_width, size=mm, bold=slot.won)
    lines, size = fit_name(slot.title, area.width, area.height - 0.3, size, measure)
    if size * mm < _SMALLEST_NAME:
        pen.write(area, slot.title, _SMALLEST_NAME, bold=slot.won)
        return
    for index, line in enumerate(lines):
        shift = (index - (len(lines) - 1) / 2) * LEADING * size
        pen.write(area._replace(y=area.y + shift), line, size * mm, bold=slot.won)
