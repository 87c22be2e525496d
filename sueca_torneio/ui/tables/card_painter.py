"""Paints the card of a table or of a match."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.painting import CENTRE, RIGHT, write, write_name
from sueca_torneio.ui.kit.theme import Colour, font, px
from sueca_torneio.views import names
from sueca_torneio.views.match.description import MatchDescription

_LINE = 24


class Mood(Enum):
    """How a card looks: its ground, its edge, the ink of its status, and the icon beside that."""

    IDLE = Colour.STRIPE, Colour.LINE, Colour.MUTED, ""
    FINISHED = Colour.STRIPE, Colour.LINE, Colour.MUTED, "tick"
    PLAYING = Colour.CARD, Colour.BAIZE, Colour.MUTED, ""
    CALLED = Colour.BRASS_TINT, Colour.BRASS, Colour.INK, "right"
    SLOW = Colour.CARD, Colour.RED, Colour.RED, "history"
    ALARM = Colour.RED_TINT, Colour.RED, Colour.RED, "warning"


@dataclass(frozen=True, slots=True)
class Card:
    """All that is on a card. A table with no `match` has only its heading and status."""

    heading: str
    status: str
    mood: Mood
    match: MatchDescription | None = None


def paint_card(painter: QPainter, area: QRectF, card: Card, focused: bool) -> None:
    """Paints a card in `area`."""
    ground, edge, ink, glyph = card.mood.value
    pen = QPen(QColor(Colour.BAIZE if focused else edge), 4 if focused else 2 if glyph else 1.5)
    if card.match is None:
        pen.setStyle(Qt.PenStyle.DashLine)
        pen.setColor(QColor(Colour.BAIZE if focused else Colour.EDGE))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(area, 8, 8)
    inner = area.adjusted(px(10), px(4), -px(10), 0)
    top, *sides, foot = (
        QRectF(inner.left(), inner.top() + px(_LINE) * line, inner.width(), px(_LINE))
        for line in range(4)
    )
    live = card.match and card.match.state.on_a_table
    taken = write(
        painter, top, card.heading, font(1.1, bold=True), Colour.BAIZE if live else Colour.MUTED
    )
    if card.match is None:
        write(painter, area, card.status, font(1.1), Colour.MUTED, CENTRE)
        return
    urgent = ink is not Colour.MUTED
    room = top.adjusted(taken + px(24), 0, 0, 0)
    width = write(painter, room, card.status, font(0.87, bold=urgent), ink, RIGHT)
    if glyph:
        place = QRectF(top.right() - width - px(20), top.top() + px(4), px(16), px(16))
        icon(glyph, ink).paint(painter, place.toRect())
    for line, side in zip(sides, card.match.sides, strict=True):
        taken = write(painter, line, side.score, font(1.15, bold=True), Colour.INK, RIGHT)
        badge = _paint_badge(painter, line, side.badge) if side.badge else 0
        write_name(painter, line.adjusted(badge, 0, -taken - 4, 0), side.title, 1.05, bold=side.won)
    about = names.dotted(names.match_label(card.match.state.id), card.match.in_stage)
    write(painter, foot, about, font(0.87), Colour.MUTED)


def _paint_badge(painter: QPainter, line: QRectF, number: str) -> int:
    """Paints a pair's number, and returns the width that it took."""
    badge = QRectF(line.left(), line.top() + px(3), px(30), line.height() - px(6))
    painter.setPen(QPen(QColor(Colour.EDGE), 1))
    painter.setBrush(QColor(Colour.STRIPE))
    painter.drawRoundedRect(badge, px(9), px(9))
    write(painter, badge, number, font(0.8), Colour.MUTED, CENTRE)
    return px(36)
