"""One pair in the judge's view: its score, its crosses, and the ways to give it a hand."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from sueca_torneio.game.plays import MarksHand, Side
from sueca_torneio.game.rules import MatchRules
from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.layout import STRETCH, Item, boxed, column, refill, row
from sueca_torneio.ui.kit.painting import CENTRE, write
from sueca_torneio.ui.kit.text import ElidedLabel, Style, label
from sueca_torneio.ui.kit.theme import Colour, font, px
from sueca_torneio.ui.match.score_fields import NumberBox
from sueca_torneio.views import names
from sueca_torneio.views.match import cross
from sueca_torneio.views.match.description import describe_match
from sueca_torneio.views.regulation.words import amount, capitalised, local_words

_TALLEST = 132
_LARGEST_CROSS = 76


class PairPanel(QFrame):
    """One pair's name, score and crosses, with the controls that give it a hand."""

    hand_given = Signal(object)

    def __init__(self, side: Side) -> None:
        super().__init__()
        self.setObjectName("card")
        self._side = side
        self._buttons_for: object = None
        self.name, self.players = ElidedLabel(style=Style.TITLE), ElidedLabel(style=Style.MUTED)
        self.score, self.crosses = label(style=Style.FIGURE), Crosses()
        self.points = NumberBox()
        self._marks = row(gap=6)
        self._controls = boxed(row(label(_("Points")), self.points, (self._marks, 1), gap=6))
        top = row((column(self.name, self.players, gap=0), 1), self.score)
        self.setLayout(column(top, (self.crosses, 1), self._controls, gap=6, margin=12))

    def show_state(self, snapshot: Snapshot, state: MatchState, playable: bool) -> None:
        """Shows the pair's side of a match; the controls only if it is `playable`."""
        side = self._side
        shown = describe_match(snapshot, state).sides[side]
        self.name.setText(shown.title)
        number = names.pair_number(shown.pair) if shown.pair and shown.badge else ""
        self.players.setText(names.dotted(_("Winner") if shown.won else "", number, shown.players))
        self.score.setText(shown.score or "0")
        self.crosses.show_state(state, side)
        self.points.setAccessibleName(_("Points of {pair}").format(pair=shown.title))
        self._controls.setVisible(playable)
        self._offer_marks(snapshot, state.rules.match, shown.title)

    def _offer_marks(self, snapshot: Snapshot, rules: MatchRules, title: str) -> None:
        words = snapshot.regulation.words
        if self._buttons_for == (rules, words, title):
            return
        self._buttons_for = rules, words, title
        texts = {marks: "+" + amount(marks, rules, words) for marks in rules.marks}
        if rules.marks[2] > rules.marks[1]:
            texts[rules.marks[2]] = f"{capitalised(local_words(words).bandeira)} +{rules.marks[2]}"
        buttons: list[Item] = []
        for marks, text in () if rules.by_points else texts.items():
            each = button(text, partial(self.hand_given.emit, MarksHand(self._side, marks)))
            each.setAccessibleName(f"{title}: {text}")
            each.setObjectName("marks")
            each.setMinimumHeight(px(44))
            buttons.append(each)
        refill(self._marks, *(buttons or [STRETCH]))


class Crosses(QWidget):
    """A row of crosses for each set, and a box for a debt."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: list[cross.SetCrosses] = []
        self.setAccessibleName(_("Crosses"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_state(self, state: MatchState, side: Side) -> None:
        """Shows a pair's crosses for the last three sets."""
        self.figures = cross.set_crosses(state.score, side, state.rules.match)[-3:]
        self.setAccessibleDescription(names.side_score(state, side))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = sum(figure.height for figure, _debt in self.figures)
        return QSize(px(120), px(min(height * _LARGEST_CROSS, _TALLEST)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.figures:
            return
        width = max(figure.width + bool(debt) for figure, debt in self.figures)
        height = sum(figure.height for figure, _debt in self.figures)
        unit, top = min(self.width() / width, self.height() / height), 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for figure, debt in self.figures:
                _paint_figure(painter, figure, unit, top)
                if debt:
                    box = QRectF(
                        (figure.width + 0.15) * unit, top + 0.2 * unit, 0.8 * unit, 0.6 * unit
                    )
                    painter.setPen(QPen(QColor(Colour.RED), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRect(box)
                    write(painter, box, f"−{-debt}", font(bold=True), Colour.RED, CENTRE)
                top += figure.height * unit


def _paint_figure(painter: QPainter, figure: cross.Figure, unit: float, top: float) -> None:
    radius = cross.DOT_RADIUS * unit
    for x, y, ink in figure.dots:
        painter.setPen(QPen(QColor(Colour.FADED if ink is cross.Ink.EMPTY else Colour.BAIZE), 1.3))
        painter.setBrush(QColor(Colour.BAIZE if ink is cross.Ink.WON else Colour.CARD))
        painter.drawEllipse(QPointF(x * unit, top + y * unit), radius, radius)
    painter.setPen(QPen(QColor(Colour.INK), max(unit / 40, 1.2)))
    for x1, y1, x2, y2 in figure.strokes:
        painter.drawLine(QPointF(x1 * unit, top + y1 * unit), QPointF(x2 * unit, top + y2 * unit))
