"""Text and plates on the projector's picture."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from sueca_torneio.ui.kit.painting import ALIGNMENTS
from sueca_torneio.ui.kit.theme import Colour, font
from sueca_torneio.views.data_table import Align
from sueca_torneio.views.results.bracket_layout import halves

_SMALLEST = 0.62  # of the size asked for; a name that is still too long is cut


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: Colour = Colour.CARD,
    align: Align = Align.LEFT,
    *,
    bold: bool = False,
) -> float:
    """Paints text as large as fits, on two lines if need be, and returns the width taken."""
    face = font(bold=bold)
    face.setPixelSize(round(size))
    if (width := QFontMetricsF(face).horizontalAdvance(text)) > area.width():
        face.setPixelSize(int(size * max(0.97 * area.width() / width, _SMALLEST)))
    metrics = QFontMetricsF(face)
    two_fit = area.height() >= 2 * face.pixelSize()
    long = metrics.horizontalAdvance(text) > area.width()
    lines = halves(text) if long and two_fit else [text]
    painter.setFont(face)
    painter.setPen(QColor(colour))
    for index, line in enumerate(lines):
        cut = metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, area.width() + 1)
        place = area.translated(0, (index - (len(lines) - 1) / 2) * face.pixelSize())
        painter.drawText(place, ALIGNMENTS[align] | Qt.TextFlag.TextDontClip, cut)
    return min(metrics.horizontalAdvance(text), area.width())


def fill(painter: QPainter, area: QRectF, colour: Colour, radius: float = 8) -> None:
    """Paints a rounded rectangle."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)
