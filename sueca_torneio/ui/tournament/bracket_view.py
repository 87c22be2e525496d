"""A stage's brackets in the window, with what chooses a tree, a pair's path and the zoom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QScrollArea, QTabBar, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.pair_picker import PairPicker
from sueca_torneio.ui.kit.text import literal, tooltip
from sueca_torneio.ui.kit.theme import px
from sueca_torneio.ui.tournament.bracket_canvas import BracketCanvas
from sueca_torneio.views.results.bracket import Tree
from sueca_torneio.views.results.bracket_layout import Drawing, lay_out
from sueca_torneio.views.results.bracket_parts import some_rounds

_MOST_ROWS_TOGETHER = 5  # more, and each tree has a tab of its own
_ROWS_THAT_FIT, _ROUNDS_THAT_FIT = 8, 4
_ZOOM_STEP = 1.2


class BracketView(QWidget):
    """Brackets that fit their room, or else scroll. It emits `opened` with a match's number."""

    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._trees: Sequence[Tree] = ()
        self._drawings: list[Drawing] = []
        self._together = True
        self.canvas = BracketCanvas()
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(_("Which bracket"))
        self.start: Choice[int] = Choice()
        self.start.setAccessibleName(_("First round shown"))
        self.pair = PairPicker()
        self.pair.setPlaceholderText(_("Follow a pair"))
        self.pair.setAccessibleName(_("Follow a pair"))
        hint = _("Or click a pair's number in the bracket, or press Space on its match.")
        self.pair.setToolTip(tooltip(hint))
        self.pair.setMaximumWidth(px(300))
        self._area = QScrollArea()
        self._area.setObjectName("card")
        self._area.setFocusProxy(self.canvas)
        self._area.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._area.setWidget(self.canvas)
        self.canvas.setAutoFillBackground(False)
        self._area.viewport().installEventFilter(self)
        zooms = row(
            button(_("Smaller"), partial(self._zoom, 1 / _ZOOM_STEP), Look.QUIET, repeats=True),
            button(_("Larger"), partial(self._zoom, _ZOOM_STEP), Look.QUIET, repeats=True),
            button(_("Fit"), self._fit_whole, Look.QUIET),
            gap=0,
        )
        bar = row(self.tabs, self.start, (self.pair, 3), STRETCH, zooms)
        self.setLayout(column(bar, (self._area, 1), gap=4))
        self.canvas.opened.connect(self.opened)
        self.canvas.moved_to.connect(self._reveal)
        self.canvas.pair_chosen.connect(self._mark)
        self.tabs.currentChanged.connect(self._turn)
        self.start.changed.connect(self._lay_out)
        self.pair.changed.connect(self._seek)

    def show_trees(self, trees: Sequence[Tree]) -> None:
        """Shows these trees: together if they are small, and otherwise a tab for each."""
        another = _outline(trees) != _outline(self._trees)
        self._trees = trees
        self._together = len(trees) < 2 or (
            sum(lay_out(tree).rows for tree in trees) <= _MOST_ROWS_TOGETHER
        )
        self.tabs.setVisible(not self._together)
        with QSignalBlocker(self.pair):
            self.pair.set_pairs({pair.id: pair for t in trees for pair in t.pairs}.values())
        self.canvas.follow(self.pair.value())
        if another:
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for tree in trees:
                    self.tabs.addTab(literal(tree.title))
            self._turn()
        else:
            self._offer_starts()
            self._lay_out()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._fit(self.canvas.scale)
        elif (
            isinstance(event, QWheelEvent)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self._zoom(1.001 ** event.angleDelta().y())
            return True
        return False

    @property
    def _shown(self) -> Sequence[Tree]:
        return self._trees if self._together else [self._trees[self.tabs.currentIndex()]]

    def _turn(self) -> None:
        """Shows another tree; a tall one from the round in play."""
        if tall := self._offer_starts():
            with QSignalBlocker(self.start):
                latest = max(len(tall.rounds) - _ROUNDS_THAT_FIT, 0)
                self.start.set_value(min(tall.live_column, latest))
        self._lay_out()
        self._area.ensureVisible(0, 0)

    def _offer_starts(self) -> Tree | None:
        """Offers to leave out the first rounds of a tree that is too tall, and returns it."""
        tall = next((tree for tree in self._shown if lay_out(tree).rows > _ROWS_THAT_FIT), None)
        later = tall.rounds[1:-1] if tall else ()
        starts = [_("All the rounds"), *(_("From: {round}").format(round=each) for each in later)]
        self.start.set_options(enumerate(starts))
        self.start.setVisible(bool(later))
        return tall

    def _lay_out(self) -> None:
        self._drawings = [lay_out(some_rounds(tree, self.start.value())) for tree in self._shown]
        self._fit(self.canvas.scale)

    def _fit(self, scale: float) -> None:
        room = self._area.maximumViewportSize()
        self.canvas.show_drawings(self._drawings, room, scale)
        if self.canvas.height() > room.height():
            room.setWidth(room.width() - self._area.verticalScrollBar().sizeHint().width())
            self.canvas.show_drawings(self._drawings, room, scale)

    def _zoom(self, factor: float) -> None:
        self._fit(self.canvas.scale * factor)

    def _fit_whole(self) -> None:
        self._fit(1)
        room, size = self._area.maximumViewportSize(), self.canvas.size()
        self._fit(min(room.width() / size.width(), room.height() / size.height(), 1))

    def _mark(self, pair: int) -> None:
        """Follows a pair that was chosen in the bracket, which stays where it is."""
        self.canvas.follow(pair or None)
        self.pair.set_value(PairNumber(pair) if pair else None)

    def _seek(self) -> None:
        """Follows the pair that was typed, and brings its latest match into sight."""
        if (pair := self.pair.value()) == self.canvas.followed:
            return
        self.canvas.follow(pair)
        own = [
            (index, place.box)
            for index, tree in enumerate(self._trees)
            for _column, place in lay_out(tree).places()
            if place.box.has(pair)
        ]
        if not own:
            return
        index, box = max(own, key=lambda each: each[1].round)
        if not self._together:
            self.tabs.setCurrentIndex(index)
        if box.column < self.start.value():
            self.start.set_value(0)
        shown = (each for each in self.canvas.outlines() if each[1].has(pair))
        self._reveal(next(outline for outline, each in shown if each.match == box.match))

    def _reveal(self, outline: QRectF) -> None:
        centre = outline.center().toPoint()
        margins = round(0.6 * outline.width()), round(2 * outline.height())
        self._area.ensureVisible(centre.x(), centre.y(), *margins)


def _outline(trees: Sequence[Tree]) -> list[tuple[str, tuple[str, ...]]]:
    return [(tree.title, tree.rounds[:1]) for tree in trees]
