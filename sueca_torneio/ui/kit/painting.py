"""Alignments and a line of text, for widgets that paint themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views.data_table import Align

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
ALIGNMENTS = {Align.LEFT: LEFT, Align.CENTRE: CENTRE, Align.RIGHT: RIGHT}


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    colour: Colour = Colour.INK,
    alignment: Qt.AlignmentFlag = LEFT,
) -> int:
    """Paints one line, ending in "…" if it does not fit, and returns the width that it took."""
    if not text:
        return 0
    painter.setFont(font)
    painter.setPen(QColor(colour))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, alignment, shown)
    return metrics.horizontalAdvance(shown)
