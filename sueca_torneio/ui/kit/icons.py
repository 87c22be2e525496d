"""The drawings in resources/icons, in any of the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from sueca_torneio.language.resources import resource
from sueca_torneio.ui.kit.theme import Colour, px

_SIDES = (24, 64)


@cache
def icon(name: str, colour: Colour = Colour.INK, selected: Colour | None = None) -> QIcon:
    """Loads an icon of resources/icons. `selected` is its colour in a list's chosen row."""
    made = QIcon()
    for side in _SIDES:
        usual = _pixmap(name, colour, side)
        made.addPixmap(usual)
        made.addPixmap(_pixmap(name, selected, side) if selected else usual, QIcon.Mode.Selected)
        made.addPixmap(_pixmap(name, Colour.FADED, side), QIcon.Mode.Disabled)
    return made


class IconWidget(QWidget):
    """An icon that stands by itself, and follows the zoom."""

    def __init__(self, name: str, side: int = 22, colour: Colour = Colour.BAIZE) -> None:
        super().__init__()
        self._side = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.draw(name, colour)

    def draw(self, name: str, colour: Colour) -> None:
        """Changes the icon and its colour."""
        self._name, self._colour = name, colour
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _drawing(self._name, self._colour).render(painter, QRectF(self.rect()))


@cache
def _drawing(name: str, colour: Colour) -> QSvgRenderer:
    source = resource("icons", f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(source.replace(f'stroke="{Colour.INK}"', f'stroke="{colour}"').encode())


def _pixmap(name: str, colour: Colour, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _drawing(name, colour).render(painter)
    return pixmap
