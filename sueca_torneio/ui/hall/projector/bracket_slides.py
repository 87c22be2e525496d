"""A bracket on the projector: its slides, and how one is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sueca_torneio.language import _
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.ui.tournament.bracket_painter import HEADING, BracketPainter, Inks
from sueca_torneio.views.names import stage_title
from sueca_torneio.views.results.bracket import Tree, trees
from sueca_torneio.views.results.bracket_layout import Drawing, Grid, lay_out
from sueca_torneio.views.results.bracket_parts import slices, some_rounds

_ROWS, _ROUNDS = 4, 3
_ROUNDS_IF_WHOLE = 4
_WIDEST_BRACKET = 32  # matches in a round; before that, who plays where says it better
_GAP, _WIDEST_BOX, _LARGEST_TYPE = 32, 760, 44
_INKS = Inks(
    box=Colour.BAIZE,
    shade=Colour.BAIZE,
    rule=Colour.DEEP,
    line=Colour.EDGE,
    text=Colour.CARD,
    quiet=Colour.SELECTED,
    accent=Colour.BRASS,
    on_accent=Colour.INK,
    tint=Colour.INK,
)


@dataclass(frozen=True, slots=True)
class BracketSlide:
    """A slide with a bracket, or with part of one."""

    title: str
    drawing: Drawing


def bracket_slides(snapshot: Snapshot) -> Iterator[BracketSlide]:
    """Yields the latest stage's brackets: a small one whole, and else from the round in play."""
    for stage in snapshot.stages_in_play:
        usual = (
            stage_title(snapshot, stage.number) if stage is snapshot.consolation else _("Bracket")
        )
        for tree in trees(snapshot, stage.number):
            for part in _parts(tree):
                yield BracketSlide(tree.title or usual, lay_out(part))


def _parts(tree: Tree) -> list[Tree]:
    if len(tree.rounds) <= _ROUNDS_IF_WHOLE and lay_out(tree).rows < _ROWS + 1:
        return [tree]
    start = max(min(tree.live_column, len(tree.rounds) - _ROUNDS), 0)
    shown = some_rounds(tree, start, start + _ROUNDS)
    return slices(shown, _ROWS) if lay_out(shown).rows <= _WIDEST_BRACKET else []


def draw_bracket(painter: QPainter, area: QRectF, slide: BracketSlide) -> None:
    """Paints a slide's bracket, as large as fits `area`."""
    count, rows = len(slide.drawing.columns), slide.drawing.rows
    width = min((area.width() + _GAP) / count - _GAP, _WIDEST_BOX)
    # A row is at least four and a half sizes of type high.
    size = min(width / 11, area.height() / (HEADING + 4.5 * rows), _LARGEST_TYPE)
    row, caption = min((area.height() - HEADING * size) / rows, 7 * size), size
    left = area.center().x() - (count * (width + _GAP) - _GAP) / 2
    slot = min((row - caption) / 2 - 3, 2.3 * size)
    grid = Grid(left, area.top() + HEADING * size, width, _GAP, row, slot, caption)
    bracket = BracketPainter(slide.drawing, grid, size, _INKS)
    bracket.paint_headings(painter, area.top())
    bracket.paint(painter, area)
