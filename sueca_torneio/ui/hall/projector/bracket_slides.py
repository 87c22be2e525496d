"""A bracket on the projector: its slides, and how one is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from sueca_torneio.language import _
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.hall.projector.lettering import fill, write
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.results import bracket
from sueca_torneio.views.results.bracket import Box, Slot

_BOXES_DOWN = 4
_BRACKET_COLUMNS = 3
_WIDEST_BRACKET = 32  # matches in a round; before that, who plays where says it better


@dataclass(frozen=True, slots=True)
class BracketSlide:
    """A slide with part of a bracket. Every `y` is a share of the height."""

    title: str
    columns: Sequence[bracket.Column]


def bracket_slides(snapshot: Snapshot) -> Iterator[BracketSlide]:
    """Yields the latest stage's brackets, a part to a slide."""
    for tree in bracket.trees(snapshot, len(snapshot.stages)):
        live = (n for n, column in enumerate(tree.columns) if any(b.in_play for b in column.boxes))
        last_start = max(len(tree.columns) - _BRACKET_COLUMNS, 0)
        columns = tree.columns[min(next(live, last_start), last_start) :][:_BRACKET_COLUMNS]
        if len(columns[0].boxes) > _WIDEST_BRACKET:
            continue
        count = -(-len(columns[0].boxes) // _BOXES_DOWN)
        for band in range(count):
            height = tree.rows / count
            parts = [_within(column, band * height, height) for column in columns]
            yield BracketSlide(names.dotted(_("Bracket"), tree.title), parts)


def _within(column: bracket.Column, top: float, height: float) -> bracket.Column:
    def share(box: Box) -> Box:
        onward = None if box.leads_to is None else (box.leads_to - top) / height
        return replace(box, y=(box.y - top) / height, leads_to=onward)

    boxes = [share(box) for box in column.boxes if top <= box.y < top + height]
    if len(boxes) == 2 and boxes[0].leads_to is None and boxes[1].y - boxes[0].y < 1 / _BOXES_DOWN:
        # The third place hangs under the final, too close at this size.
        boxes[1] = replace(boxes[1], y=boxes[0].y + 1.1 / _BOXES_DOWN)
    return replace(column, boxes=tuple(boxes))


def draw_bracket(painter: QPainter, area: QRectF, slide: BracketSlide) -> None:
    """Paints a slide's part of a bracket in `area`."""
    gap, head = 44, 34
    pitch = (area.width() + gap) / len(slide.columns)
    for index, column in enumerate(slide.columns):
        place = QRectF(area.left() + index * pitch, area.top(), pitch - gap, area.height())
        title = QRectF(place.left(), place.top(), place.width(), head)
        write(painter, title, column.title, 26, Colour.SELECTED, bold=True)
        body = place.adjusted(0, head, 0, 0)
        for box in column.boxes:
            _draw_box(painter, body, box)
            if box.leads_to is not None and index + 1 < len(slide.columns):
                start, end = (body.top() + y * body.height() - 11 for y in (box.y, box.leads_to))
                turns = ((0, start), (gap / 2, start), (gap / 2, end), (gap, end))
                painter.setPen(QPen(QColor(Colour.FADED), 3))
                painter.drawPolyline([QPointF(body.right() + x, y) for x, y in turns])


def _draw_box(painter: QPainter, column: QRectF, box: Box) -> None:
    height = min(column.height() / 4 - 28, 110)
    middle = min(column.top() + box.y * column.height(), column.bottom() - height / 2 - 12) - 11
    card = QRectF(column.left(), middle - height / 2, column.width(), height)
    fill(painter, card, Colour.BAIZE)
    for side, slot in enumerate(box.slots):
        line = QRectF(card.left() + 12, card.top() + side * height / 2, card.width(), height / 2)
        _draw_slot(painter, line.adjusted(0, 0, -24, 0), slot, min(0.38 * height, 36))
    caption = QRectF(card.left() + 12, card.bottom(), card.width() - 12, 24)
    write(painter, caption, box.caption, 19, Colour.SELECTED)


def _draw_slot(painter: QPainter, line: QRectF, slot: Slot, size: float) -> None:
    colour = Colour.BRASS if slot.won else Colour.CARD if slot.pair else Colour.FADED
    taken = write(painter, line, slot.score, size, colour, Align.RIGHT, bold=True)
    write(painter, line.adjusted(0, 0, -taken - 12, 0), slot.title, size, colour, bold=slot.won)
