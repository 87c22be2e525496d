"""Pictures of the cards, and the whole pack laid out to be tapped."""

from collections.abc import Collection
from functools import cache, partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from sueca_torneio.game.cards import POINTS, Card, cards_of
from sueca_torneio.game.rules import Pack
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.theme import px
from sueca_torneio.views.match import card_faces
from sueca_torneio.views.match.cards import card_name

_CARD_HEIGHT, _SMALL_CARD_HEIGHT = 66, 44
_LOW_SCREEN = 640
_USED_OPACITY = 0.18


def card_picture(card: Card, pack: Pack, height: int) -> QLabel:
    """Makes a picture of one card."""
    picture = QLabel()
    picture.setPixmap(_icon(card_faces.face(card, pack)).pixmap(_size(height)))
    picture.setAccessibleName(card_name(card, pack))
    return picture


class PackView(QWidget):
    """The forty cards as buttons, a suit to a row."""

    tapped = Signal(object)

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self._buttons: dict[Card, QPushButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        low = self.screen().availableSize().height() < px(_LOW_SCREEN)
        size = _size(_SMALL_CARD_HEIGHT if low else _CARD_HEIGHT)
        for index, card in enumerate(cards_of(pack)):
            each = button("", partial(self.tapped.emit, card), tip=card_name(card, pack))
            each.setObjectName("playingCard")
            each.setIcon(_icon(card_faces.face(card, pack)))
            each.setIconSize(size)
            grid.addWidget(each, *divmod(index, len(POINTS[pack])))
            self._buttons[card] = each

    def grey_out(self, used: Collection[Card]) -> None:
        """Disables the cards that have been played, and enables the rest."""
        for card, each in self._buttons.items():
            each.setEnabled(card not in used)


def _size(height: int) -> QSize:
    return QSize(px(height * card_faces.WIDTH / card_faces.HEIGHT), px(height))


@cache
def _icon(svg: str) -> QIcon:
    made, drawing = QIcon(), QSvgRenderer(svg.encode())
    for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, _USED_OPACITY)):
        pixmap = QPixmap(3 * card_faces.WIDTH, 3 * card_faces.HEIGHT)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            drawing.render(painter)
        made.addPixmap(pixmap, mode)
    return made
