"""A link as a QR code on the screen."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.theme import Colour, px
from sueca_torneio.views.qr_code import qr_squares


class QrCode(QWidget):
    """A widget that paints a QR code, `side` pixels square."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._side = side
        self._image = QImage()
        self.link = ""
        self.setAccessibleName(_("QR code"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_link(self, link: str) -> None:
        """Shows the code of a link."""
        if link == self.link:
            return
        self.link, squares = link, qr_squares(link)
        self._image = QImage(len(squares), len(squares), QImage.Format.Format_RGB32)
        self._image.fill(QColor(Colour.CARD))
        for y, line in enumerate(squares):
            for x in (x for x, dark in enumerate(line) if dark):
                self._image.setPixel(x, y, 0xFF000000)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.link:
            # A whole number of pixels to a square, or a camera may not read it.
            squares = self._image.width()
            side = min(self.width(), self.height()) // squares * squares
            area = QRect(0, 0, side, side)
            area.moveCenter(self.rect().center())
            with QPainter(self) as painter:
                painter.drawImage(area, self._image)
