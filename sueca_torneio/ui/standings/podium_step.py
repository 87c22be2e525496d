"""The card for one of the first places."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from sueca_torneio.ui.kit.layout import column
from sueca_torneio.ui.kit.panels import panel
from sueca_torneio.ui.kit.text import ElidedLabel, Style, paragraph
from sueca_torneio.views import names


def podium_step(place: int, title: str, detail: str) -> QWidget:
    """Makes a card with a place, whose it is, and a line under that."""
    figure = ElidedLabel(names.place_label(place), Style.FIGURE)
    return step_of(place, figure, paragraph(title, Style.TITLE), ElidedLabel(detail))


def step_of(place: int, *lines: QLabel) -> QWidget:
    """Makes a card of centred lines. The winner's stands out."""
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return panel("champion" if place == 1 else "card", column(*lines, gap=2, margin=10))
