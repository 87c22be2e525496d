"""Draws the Windows icon and the installer's side picture from the program's own icon.

It needs Qt, so the build runs it in the checkout's environment, giving it a folder to fill.
"""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sueca_torneio.language.resources import resource

_ICON_SIDES = (256, 64, 48, 40, 32, 24, 20, 16)
_SIDE_PICTURE = (164, 314)
_BAIZE = "#1b5e43"


def draw(folder: Path) -> None:
    largest, *others = map(_icon, _ICON_SIDES)
    sizes = [(side, side) for side in _ICON_SIDES]
    largest.save(folder / "program.ico", sizes=sizes, append_images=others)
    picture, cards = Image.new("RGB", _SIDE_PICTURE, _BAIZE), _icon(_SIDE_PICTURE[0])
    picture.paste(cards, (0, 48), cards)
    picture.save(folder / "side.bmp")


def _icon(side: int) -> Image.Image:
    """Each size is drawn afresh, since a shrunken one is blurred."""
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icons", "program.svg"))).render(painter, QRectF(image.rect()))
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


if __name__ == "__main__":
    application = QGuiApplication(["pictures", "-platform", "offscreen"])
    draw(Path(sys.argv[1]))
