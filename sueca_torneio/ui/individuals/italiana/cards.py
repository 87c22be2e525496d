"""A round of sueca italiana as a grid of cards: each table's players, with their totals."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, QStringListModel, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from sueca_torneio.game.written_scores import write_total
from sueca_torneio.individuals.sittings import ItalianaSitting, Sitting
from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.card_grid import CardGrid
from sueca_torneio.ui.kit.painting import RIGHT, write
from sueca_torneio.ui.kit.theme import Colour, font, px
from sueca_torneio.ui.tables.card_painter import Mood
from sueca_torneio.views.individuals.hands import how_far
from sueca_torneio.views.individuals.names import player_names, whereabouts

_CARD, _LINE = QSize(250, 168), 25


class ItalianaCards(CardGrid):
    """A card for each match, which emits `opened` with its number."""

    opened = Signal(int)

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__(_("Matches"), _CARD)
        self._session, self._snapshot = session, session.snapshot
        self._matches: list[ItalianaSitting] = []
        self._spoken = QStringListModel(self)
        self.setModel(self._spoken)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    def show_matches(self, matches: Sequence[Sitting]) -> None:
        """Shows these matches, keeping the cursor and the scroll position."""
        self._snapshot = snapshot = self._session.snapshot
        self._matches = [snapshot.italiana_match(match.id) for match in matches]
        lines = [
            dotted(
                whereabouts(match), how_far(snapshot, match), *player_names(snapshot, match.players)
            )
            for match in self._matches
        ]
        if len(lines) != self._spoken.rowCount():
            self._spoken.setStringList(lines)
        for row, line in enumerate(lines):
            self._spoken.setData(self._spoken.index(row), line)
        self.viewport().update()

    def paint_card(self, painter: QPainter, area: QRectF, row: int, focused: bool) -> None:
        """Paints a table's number, how far it has got, and a line for each seat."""
        match = self._matches[row]
        mood = Mood.FINISHED if match.finished else Mood.PLAYING if match.table else Mood.IDLE
        ground, edge, ink, _glyph = mood.value
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(Colour.BAIZE if focused else edge), 4 if focused else 1.5))
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(area, 8, 8)
        line = area.adjusted(px(10), px(5), -px(10), 0)
        line.setHeight(px(_LINE))
        heading = Colour.BAIZE if mood is Mood.PLAYING else Colour.MUTED
        taken = write(painter, line, whereabouts(match), font(1.1, bold=True), heading)
        status = how_far(self._snapshot, match)
        write(painter, line.adjusted(taken + px(8), 0, 0, 0), status, font(0.87), ink, RIGHT)
        totals, names = match.score.totals, player_names(self._snapshot, match.players)
        for seat, (name, total) in enumerate(zip(names, totals, strict=True), 1):
            line.translate(0, px(_LINE))
            figure = write_total(total) if match.begun else ""
            taken = write(painter, line, figure, font(1.05, bold=True), Colour.INK, RIGHT)
            write(painter, line, str(seat), font(0.87), Colour.MUTED)
            won = match.finished and total == max(totals)
            write(painter, line.adjusted(px(18), 0, -taken - 8, 0), name, font(bold=won))

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self._matches[index.row()].id)
