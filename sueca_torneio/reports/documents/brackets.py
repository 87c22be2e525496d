"""A bracket across as many pages as keep it legible, each saying where its winners go on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import listing
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.pdf.pages import Page
from sueca_torneio.reports.pdf.pen import BLACK, DARK, FAINT, GREY, TINT, WHITE, Area, Pen
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.format_words import words_for
from sueca_torneio.views.names import dotted, stage_title
from sueca_torneio.views.results.bracket import Box, Column, Slot, Tree, trees

_MOST_ROWS, _MOST_ROWS_ACROSS = 16, 8
_USUAL_PLACES = 16
_GAP, _CAPTION, _REFERENCE = 5.0, 3.0, 15.0
_WIDEST, _TALLEST = 85.0, 17.0


@dataclass(frozen=True, slots=True)
class _Part:
    """What one page shows: some of a tree's columns, between two heights."""

    tree: Tree
    columns: range
    top: float
    span: float
    rows: int

    def boxes(self, column: int) -> list[Box]:
        boxes = self.tree.columns[column].boxes
        return [box for box in boxes if self.shows(box.y)]

    def shows(self, y: float) -> bool:
        return self.top <= min(y, len(self.tree.columns[0].boxes) - 0.01) < self.top + self.span


def drawn(job: PrintJob) -> list[Page]:
    """Draws the brackets of the stages asked for. Refuses if none of them is a knockout."""
    pages: list[Page] = []
    for stage in job.stages():
        own = trees(job.snapshot, stage.number)
        if stage.plan.tiers and job.request.group is not None:
            own = [own[list(stage.groups).index(job.request.group)]]
        for tree in own:
            pages += _pages(stage_title(job.snapshot, stage.number), tree)
    if not pages:
        raise Refusal(_("No knockout has been drawn, so there is no bracket; print the standings."))
    return pages


def blank(job: PrintJob) -> Iterator[Page]:
    """Draws a bracket to fill in by pen, for `count` pairs or else for those that are playing."""
    places = job.request.count or len(job.snapshot.playing) or _USUAL_PLACES
    depth = max(places - 1, 1).bit_length()
    columns = []
    for index in range(depth):
        step, last = 2**index, index == depth - 1
        boxes = [
            Box((n + 0.5) * step, leads_to=None if last else (n // 2 + 0.5) * step * 2)
            for n in range(2 ** (depth - index - 1))
        ]
        if last and depth > 1:
            boxes.append(Box(boxes[0].y + 1.4, caption=_("Third place")))
        title = words_for(Knockout()).round_title(index + 1, depth - index - 1)
        columns.append(Column(title, tuple(boxes)))
    return _pages(_("Bracket"), Tree("", tuple(columns)))


def _pages(title: str, tree: Tree) -> Iterator[Page]:
    parts = list(_parts(tree))
    for index, part in enumerate(parts):
        which = _("part {part} of {parts}").format(part=index + 1, parts=len(parts))
        heading = dotted(title, tree.title, which if len(parts) > 1 else "")
        yield Page(partial(_draw_part, parts, index), heading, part.rows <= _MOST_ROWS_ACROSS)


def _counts(tree: Tree) -> list[int]:
    """Counts the boxes of each column, leaving out the match for third place."""
    return [len(column.boxes) - bool(_third_place(tree, column)) for column in tree.columns]


def _third_place(tree: Tree, column: Column) -> Box | None:
    last = column is tree.columns[-1] and len(tree.columns) > 1
    beside_final = len(column.boxes) == 2 and column.boxes[0].y == len(tree.columns[0].boxes) / 2
    return column.boxes[1] if last and beside_final else None


def _parts(tree: Tree) -> Iterator[_Part]:
    counts = _counts(tree)
    halving = all(before == 2 * after for before, after in pairwise(counts))
    most = 5 if halving or counts[0] <= _MOST_ROWS_ACROSS else 4
    bands = -(-len(counts) // most)
    for band in range(bands):
        columns = range(band * len(counts) // bands, (band + 1) * len(counts) // bands)
        count = counts[columns.start]
        rows = min(count, _MOST_ROWS)
        span = rows * counts[0] / count
        for index in range(-(-count // rows)):
            yield _Part(tree, columns, index * span, span, rows)


def _lefts(part: _Part, area: Area) -> tuple[dict[int, float], float]:
    """Returns where each column starts, and the width of a box.

    On an upright page, a column is tucked between the boxes of the one before if they leave room.
    """
    counts, steps = _counts(part.tree), [0.0]
    for index, column in enumerate(part.columns[1:], 1):
        halves = index > 1 and counts[column - 2] == 2 * counts[column - 1] == 4 * counts[column]
        tucked = halves and part.rows > _MOST_ROWS_ACROSS and len(part.columns) > 3
        steps.append(steps[-1] + (0.5 if tucked else 1))
    pitch = min((area.width + _GAP) / (steps[-1] + 1), _WIDEST + _GAP)
    left = area.x + (area.width + _GAP - pitch * (steps[-1] + 1)) / 2
    lefts = {column: left + step * pitch for column, step in zip(part.columns, steps, strict=True)}
    return lefts, pitch - _GAP


def _draw_part(listed: Sequence[_Part], index: int, pen: Pen, area: Area) -> None:
    part, tree = listed[index], listed[index].tree
    parts = dict(enumerate(listed, pen.canvas.getPageNumber() - index))  # by their pages' numbers
    goes_on = part.columns.stop < len(tree.columns)
    heads, body = area.columns(area.width - goes_on * _REFERENCE)[0].rows(6, 0, gap=1)
    lefts, width = _lefts(part, body)
    height = min(body.height / part.rows - _CAPTION - 0.8, _TALLEST)

    def place(column: int, y: float) -> Area:
        middle = body.y + (y - part.top) / part.span * body.height + _CAPTION / 2
        return Area(lefts[column], middle - height / 2, width, height)

    for column in part.columns:
        left = lefts[column - 1] + width + _GAP if column - 1 in lefts else lefts[column]
        head = Area(left, heads.y, lefts[column] + width - left, heads.height)
        pen.box(head, 0, fill=TINT)
        pen.write(head.inset(1, 0), tree.columns[column].title, 9.5, bold=True, align=Align.CENTRE)
        third = _third_place(tree, tree.columns[column])
        for box in part.boxes(column):
            own = place(column, box.y)
            if box is third:
                own = own._replace(y=body.bottom - height)
            caption = box.caption
            if column == part.columns.start > 0 and box is not third:
                caption = dotted(caption, _comes_from(parts, tree, column, box))
            tucked = 0 < lefts[column] - lefts.get(column - 1, -width * 2) < width
            _draw_box(pen, own, box, caption, 0.47 if tucked and box is not third else 1)
            if box.leads_to is None:
                continue
            if column + 1 in lefts:
                _connect(pen, own, place(column + 1, box.leads_to))
            else:
                _refer(pen, own, _pages_with(parts, column + 1, [box.leads_to]))


def _pages_with(parts: Mapping[int, _Part], column: int, heights: Sequence[float]) -> str:
    return listing(
        number
        for number, part in parts.items()
        if column in part.columns and any(map(part.shows, heights))
    )


def _comes_from(parts: Mapping[int, _Part], tree: Tree, column: int, box: Box) -> str:
    feeders = [each.y for each in tree.columns[column - 1].boxes if each.leads_to == box.y]
    return _("from p. {page}").format(page=_pages_with(parts, column - 1, feeders))


def _refer(pen: Pen, box: Area, page: str) -> None:
    place = Area(box.right + 1, box.y, _REFERENCE - 1, box.height)
    pen.write(place, "→ " + _("p. {page}").format(page=page), 8.5, bold=True)


def _connect(pen: Pen, box: Area, onward: Area) -> None:
    start, end, bend = box.y + box.height / 2, onward.y + onward.height / 2, box.right + _GAP / 2
    pen.line(box.right, start, bend, start, 0.7)
    if onward.x < bend:
        pen.line(bend, start, bend, onward.y if start < end else onward.bottom, 0.7)
    else:
        pen.line(bend, start, bend, end, 0.7)
        pen.line(bend, end, onward.x, end, 0.7)


def _draw_box(pen: Pen, area: Area, box: Box, caption: str, caption_share: float) -> None:
    size = min(area.height * 0.8, 12)
    above = Area(area.x, area.y - _CAPTION, area.width * caption_share, _CAPTION)
    pen.write(above, caption, 7, bold=box.in_play, grey=BLACK if box.in_play else DARK)
    unplayed = box.match is None and any(slot.title for slot in box.slots)
    sets = max(len(slot.score.split()) for slot in box.slots)
    score_width = min(size * (0.3 + 0.42 * max(sets, 1)), area.width * 0.35)
    for half, slot in zip(area.rows(0, 0), box.slots, strict=True):
        pen.box(half, 0.4, FAINT, fill=TINT if slot.won else WHITE)
        _draw_slot(pen, half, slot, size, 0 if unplayed else score_width)
    pen.box(area, 1.3 if box.in_play else 0.7, GREY if unplayed else BLACK)


def _draw_slot(pen: Pen, area: Area, slot: Slot, size: float, score_width: float) -> None:
    if score_width:
        area, score = area.columns(0, score_width)
        pen.line(score.x, score.y, score.x, score.bottom, 0.4, FAINT)
        pen.write(score.inset(0.5, 0), slot.score, size, bold=slot.won, align=Align.CENTRE)
    if slot.pair is None:
        # Small, and out of the way of a name written in by pen.
        pen.write(area.inset(1.2, 0.2), slot.title, size * 0.72, grey=GREY)
        return
    number, title = area.inset(0.6, 0.2).columns(size * 0.52, 0, gap=1.2)
    pen.write(number, str(slot.pair), size * 0.8, align=Align.RIGHT, grey=DARK)
    pen.write(title, slot.title, size, bold=slot.won)
