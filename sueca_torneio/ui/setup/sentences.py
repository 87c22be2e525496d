"""A widget that shows sections of the regulation in words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sueca_torneio.ui.kit.layout import column, refill
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.views.regulation.full_text import Section, Topic

# What players ask about.
IN_BRIEF = Topic.FORMAT, Topic.MATCH, Topic.RENUNCIA, Topic.STANDINGS


class Sentences(QWidget):
    """Sections of the regulation, each a heading over a paragraph."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[Section] = ()
        self._column = column(gap=12)
        self.setLayout(self._column)

    def say(self, sections: Sequence[Section]) -> None:
        """Shows these sections in place of any others."""
        if sections != self._shown:
            self._shown = sections
            blocks = (
                column(paragraph(title, Style.STRONG), paragraph(" ".join(sentences)), gap=3)
                for title, sentences in sections
            )
            refill(self._column, *blocks)
